"""The rules and the cards that an audit rests on, and how far each is the published game."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache

from domain.messages import Event
from domain.options import Question
from domain.packs import Pack, records_in
from domain.reckoning import Term
from domain.table.aggregate import Table
from domain.title import Title
from projections.audit.report import CitedCard, CitedRule, Told

_RULING = re.compile(r"\*\([^)]*\bruling\b")


def rules_cited(
    moves: Sequence[Told], question: Question | None, texts: Mapping[str, str]
) -> list[CitedRule]:
    ids = [event["rule"] for move in moves for event in move.events]
    ids += (reckoning.rule for move in moves for reckoning in move.reckonings)
    ids += (term.rule for term in _terms(moves) if term.rule)
    ids += [question.rule] if question else []
    cited = {id: texts.get(id, "Today's rules no longer have this rule.") for id in ids}
    return [CitedRule(id, text, bool(_RULING.search(text))) for id, text in cited.items()]


def cards_cited(table: Table, seen: Iterable[Event], moves: Sequence[Told]) -> list[CitedCard]:
    """`seen` are the commit's events, redacted."""
    ids = [id for event in seen for id in (*table.title.cards_used(event), event.cause)]
    ids += (term.card for term in _terms(moves))
    cards = _cards(table.title, table.pack.body)
    return [cards[id] for id in dict.fromkeys(ids) if id and id in cards]


@lru_cache(maxsize=16)
def _cards(title: Title, pack_body: bytes) -> dict[str, CitedCard]:
    pack = Pack.decode(pack_body, title.components).components
    names, texts, cards = getattr(pack, "names", {}), title.card_texts(pack), {}
    for record in records_in(pack):
        if id := getattr(record, "id", None):
            name = getattr(record, "name", None) or names.get(id) or id.replace("_", " ")
            cards[id] = CitedCard(id, name, texts.get(id), record.basis)
    return cards


def _terms(moves: Sequence[Told]) -> Iterator[Term]:
    for move in moves:
        for reckoning in move.reckonings:
            for sum in reckoning.sums:
                yield from sum.terms
