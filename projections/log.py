"""The log: commits as one viewer may read them."""

from collections.abc import Iterable
from datetime import datetime
from typing import Any

import msgspec
from msgspec import Struct

from domain.chance import Draw
from domain.commits import Entry
from domain.messages import Event, Voice
from domain.secrecy import ALL, Seat, Viewer, may_see, redact
from domain.table.aggregate import Table
from projections.frames import Names, moment, seat_name


class LogCommit(Struct, kw_only=True, omit_defaults=True):
    seq: int
    seat: Seat | None
    at: datetime
    hash: str
    by_bot: bool
    events: list[dict[str, Any]]
    """Each has its `type`, `rule` and fields, with a sentence in `text` and that one's `weight`."""
    command: Any = None
    """For the mover alone until the game ends."""
    draws: tuple[Draw, ...] = ()
    """Once the game has ended."""


def log_of(table: Table, entries: Iterable[Entry], viewer: Viewer, names: Names) -> list[LogCommit]:
    """`table` is at or past the last of the entries."""
    viewer = table.sees_as(viewer)
    seats = [seat_name(table, seat, names) for seat in range(table.state.terms.seats)]
    say = Voice(seats, table.pack.components)
    return [
        LogCommit(
            seq=commit.seq,
            seat=commit.seat,
            at=moment(commit.at),
            hash=hash,
            by_bot=commit.by_bot,
            events=[_line(redact(event, viewer), say) for event in commit.events],
            command=commit.command if _moved(viewer, commit.seat) else None,
            draws=commit.draws if viewer == ALL else (),
        )
        for commit, _, hash in entries
    ]


def _moved(viewer: Viewer, seat: Seat | None) -> bool:
    return may_see(viewer) if seat is None else may_see(viewer, seat)


def _line(event: Event, say: Voice[Any]) -> dict[str, Any]:
    line: dict[str, Any] = msgspec.to_builtins(event)
    line["text"] = event.describe(say)
    line["weight"] = event.weight
    return line
