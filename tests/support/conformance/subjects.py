"""What the suite is run on: a game, on one set of terms, with a share of the work to spend."""

import os
from dataclasses import dataclass, replace
from itertools import cycle

import msgspec
from msgspec import inspect

from domain.packs import Pack
from domain.table.terms import Terms
from domain.title import Title
from services.catalogue import TABLE_PACKAGE, rule_texts, shipped_pack

COMMITS = 4000
"""For each title. Every subject plays at least one whole game, however long."""
POSITIONS = 160 * int(os.environ.get("FUZZ_TIMES", 1))
"""For each title: how many of its positions get the costly checks."""


@dataclass(frozen=True, eq=False)
class Subject:
    title: Title
    pack: Pack
    rules: frozenset[str]
    terms: Terms
    bot: str = "random"
    commits: int = 0
    positions: int = 0

    def __str__(self):
        terms = self.terms
        settings = [f"{name}={value}" for name, value in terms.settings.items()]
        return "-".join([self.title.id, terms.variant, str(terms.seats), *settings, self.bot])


def subjects_of(title, pack=None, rules=None, commits=COMMITS, positions=POSITIONS):
    """Every variant at every seat count: once plain, and once with every setting changed.

    The changed settings take their other values in turn, until each has been tried. Random bots
    play those. One more has `standard` bots, who get further into a game.
    """
    pack = pack or shipped_pack(title)
    rules = frozenset({*(rules or rule_texts(title.package)), *rule_texts(TABLE_PACKAGE)})
    tables = [
        Terms(game=title.id, variant=variant.id, seats=seats)
        for variant in title.variants
        for seats in range(variant.min_seats, variant.max_seats + 1)
    ]
    if others := _other_values(title.settings):
        count = max(len(tables), *map(len, others.values()))
        for n, plain in zip(range(count), cycle(tables[::-1])):
            settings = {name: values[n % len(values)] for name, values in others.items()}
            tables.append(msgspec.structs.replace(plain, settings=settings))
    share = {"commits": commits // len(tables), "positions": -(-positions // (len(tables) + 1))}
    subjects = [Subject(title, pack, rules, terms, **share) for terms in tables]
    return [*subjects, replace(subjects[0], bot="standard", commits=0)]


def _other_values(kind):
    defaults = msgspec.to_builtins(kind())
    values = {field.encode_name: _values(field.type) for field in inspect.type_info(kind).fields}
    others = {name: [x for x in each if x != defaults[name]] for name, each in values.items()}
    return {name: each for name, each in others.items() if each}


def _values(kind):
    match kind:
        case inspect.Metadata():
            return _values(kind.type)
        case inspect.UnionType():
            return [value for member in kind.types for value in _values(member)]
        case inspect.BoolType():
            return [False, True]
        case inspect.LiteralType():
            return list(kind.values)
        case inspect.EnumType():
            return [member.value for member in kind.cls]
        case _:
            return []
