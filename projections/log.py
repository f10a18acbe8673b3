"""The log: commits as one viewer may read them."""

from collections.abc import Iterable, Iterator
from datetime import datetime
from typing import Any

import msgspec
from msgspec import Struct

from domain.chance import Draw
from domain.commits import Commit, Entry
from domain.secrecy import ALL, Seat, Viewer, may_see, redact
from domain.table.aggregate import Table
from domain.table.commands import TakeOver, TakeSeat
from domain.table.events.seats import BotSeated, SeatTaken, SubstituteSeated
from domain.table.matters import Role
from domain.table.takebacks import is_move
from domain.table.texts import Texts, said_at
from projections.moments import moment
from projections.people import seat_names

_SEATINGS = (SeatTaken, SubstituteSeated, BotSeated)


class LogCommit(Struct, kw_only=True, omit_defaults=True):
    seq: int
    seat: Seat | None
    at: datetime
    hash: str
    by_bot: bool
    move: bool
    """A move in the game, which can be disputed and undone, rather than table business."""
    events: list[dict[str, Any]]
    """Each has its `type`, `rule` and fields, with a sentence in `text` and that one's `weight`."""
    undone: bool = False
    said: str | None = None
    """A reason, an answer, or the name of an official."""
    command: Any = None
    """For the mover alone until the game ends."""
    draws: tuple[Draw, ...] = ()
    """Once the game has ended."""


def log_of(
    table: Table, entries: Iterable[Entry], who: Viewer | Role, texts: Texts
) -> list[LogCommit]:
    """`table` is at or past the last of the entries."""
    return [_commit(table, entry, table.sees_as(who, entry.commit.seq), texts) for entry in entries]


def _commit(table: Table, entry: Entry, viewer: Viewer, texts: Texts) -> LogCommit:
    commit, move = entry.commit, is_move(entry.commit)
    seating = isinstance(commit.command, (TakeSeat, TakeOver))
    return LogCommit(
        seq=commit.seq,
        seat=commit.seat,
        at=moment(commit.at),
        hash=entry.hash,
        by_bot=commit.by_bot,
        move=move,
        events=list(_lines(table, commit, viewer, texts)),
        undone=move and table.state.is_undone(commit.seq),
        said=None if seating else said_at(texts, commit.seq),
        command=commit.command if _moved(viewer, commit.seat) else None,
        draws=commit.draws if table.state.status == "finished" else (),
    )


def _moved(viewer: Viewer, seat: Seat | None) -> bool:
    return viewer == ALL if seat is None else may_see(viewer, seat)


def _lines(
    table: Table, commit: Commit[Any, Any], viewer: Viewer, texts: Texts
) -> Iterator[dict[str, Any]]:
    """Each sentence names whoever held a seat at that point."""
    say = table.voice(seat_names(table.state, texts, commit.seq - 1))
    for event in commit.events:
        if isinstance(event, _SEATINGS):
            say = table.voice(seat_names(table.state, texts, commit.seq))
        shown = redact(event, viewer)
        line = msgspec.to_builtins(shown)
        line["text"], line["weight"] = shown.describe(say), event.weight
        yield line
