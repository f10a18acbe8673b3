"""A commit as one viewer may read it, with its arithmetic; and the story that it is part of."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from domain.commits import Entry
from domain.game import Scores
from domain.messages import Voice
from domain.reckoning import Moment, Reckoning, Sum, Term, total_of
from domain.secrecy import Viewer, redact
from domain.table.aggregate import Table
from domain.table.events.history import rewinds_in
from domain.table.matters import Role
from domain.table.texts import Texts
from projections.audit.history import History
from projections.audit.report import Glimpse, Rewound, ScoreChange, Story, Told
from projections.log import log_of
from projections.people import seat_names

UNEXPLAINED = "Counted otherwise under the rules of the time"


def told_of(history: History, seq: int, who: Viewer | Role, texts: Texts) -> Told:
    table, entry, before = history.table, history.entries[seq], history.at(seq - 1)
    [logged], say = log_of(table, [entry], who, texts), voice_of(table, texts, seq - 1)
    return Told(
        seq=seq,
        seat=logged.seat,
        name=None if logged.seat is None else say.seat(logged.seat),
        by_bot=logged.by_bot,
        at=logged.at,
        move=logged.move,
        undone=logged.undone,
        said=logged.said,
        events=logged.events,
        reckonings=list(reckon(before, entry, table.sees_as(who, seq), say)),
    )


def story_of(history: History, seq: int, who: Viewer | Role, texts: Texts) -> Story | None:
    if (thread := history.thread_of(seq)) is None:
        return None
    first, *rest = (told_of(history, each, who, texts) for each in history.commits_of(thread))
    if history.thread_of(first.seq) != thread:  # it ended another story, and has that one's sums
        first = replace(first, reckonings=[])
    then = history.at(thread.began)
    title = then.title.story(then.game, voice_of(then, texts, thread.began)) or thread.title
    return Story(title, history.is_ongoing(thread), [first, *rest])


def rewound_by(history: History, seq: int, who: Viewer | Role, texts: Texts) -> Rewound | None:
    for rewind in rewinds_in([history.entries[seq]]):
        seen = {each.move: each.by for each in rewind.seen if each.move in history.entries}
        logged = log_of(history.table, (history.entries[move] for move in seen), who, texts)
        return Rewound(rewind.to, [Glimpse(n.seq, seen[n.seq], n.events) for n in logged])
    return None


def score_changes(before: Scores, after: Scores, *, final: bool) -> list[ScoreChange]:
    """For the seats whose points changed, or at the end for all."""
    return [
        ScoreChange(
            seat,
            sum(old.values()),
            sum(new.values()),
            {
                category: points
                for category in new | old
                if any(points := (old.get(category, 0), new.get(category, 0)))
            },
        )
        for seat, (old, new) in enumerate(zip(before, after, strict=False))
        if final or any(old.get(each, 0) != new.get(each, 0) for each in old | new)
    ]


def voice_of(table: Table, texts: Texts, seq: int) -> Voice[Any]:
    return table.voice(seat_names(table.state, texts, seq))


def reckon(table: Table, entry: Entry, viewer: Viewer, say: Voice[Any]) -> Iterator[Reckoning]:
    """Steps `table` through the commit, so that each event is reckoned on the position it met."""
    seen = tuple(redact(event, viewer) for event in entry.commit.events)
    for place, event in enumerate(entry.commit.events):
        if table.state.status == "playing":
            moment = Moment(table.game, seen[:place], seen[place + 1 :])
            for reckoning in table.title.reckon(seen[place], moment, say):
                yield replace(reckoning, sums=tuple(map(_balanced, reckoning.sums)))
        table.apply(event)


def _balanced(sum: Sum) -> Sum:
    """The terms come from today's rules and the total from the event. A gap is never hidden."""
    gap = sum.total - total_of(sum.terms)
    return replace(sum, terms=(*sum.terms, Term(gap, UNEXPLAINED))) if gap else sum
