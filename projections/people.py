"""Who sits at a table, and who sat there at any earlier commit."""

import re
from collections.abc import Iterable, Sequence
from datetime import datetime

from msgspec import Struct

from domain.options import Option
from domain.secrecy import Seat
from domain.table.state import Seating, TableState
from domain.table.texts import Texts, said_at
from domain.words import seated
from projections.moments import moment

_SEAT = re.compile(r"\bSeat \d\b")


class Seated(Struct, frozen=True):
    name: str
    joined: int
    """The `seq` at which the seat came into these hands."""
    bot: str | None
    forfeited: bool
    vacant: bool
    offered: bool
    """A substitute may take it."""
    late: bool
    overdue: bool
    deadline: datetime | None


def players_of(state: TableState, names: Sequence[str]) -> list[Seated | None]:
    deadlines = state.deadlines()
    players: list[Seated | None] = [None] * state.terms.seats
    for seat, player in state.players.items():
        players[seat] = Seated(
            name=names[seat],
            joined=player.joined,
            bot=player.bot,
            forfeited=player.forfeited,
            vacant=player.vacant,
            offered=player.offered is not None,
            late=player.late,
            overdue=player.overdue,
            deadline=moment(deadlines[seat]) if seat in deadlines else None,
        )
    return players


def seat_names(state: TableState, texts: Texts, seq: int | None = None) -> list[str]:
    """By seat, as of a commit or else the latest. A seat has its first name from the start."""
    holders: dict[Seat, Seating] = {}
    for seating in state.seatings:
        if seq is None or seating.seq <= seq or seating.seat not in holders:
            holders[seating.seat] = seating
    return [_name(seat, holders, texts) for seat in range(state.terms.seats)]


def with_names(label: str, names: Sequence[str]) -> str:
    """A game's label, with the player's name wherever it says `seated(seat)`."""
    known = {seated(seat): name for seat, name in enumerate(names)}
    return _SEAT.sub(lambda found: known.get(found[0], found[0]), label)


def named_options(options: Iterable[Option], names: Sequence[str]) -> list[Option]:
    return [
        Option(with_names(each.label, names), each.command, each.draft)
        if "Seat " in each.label
        else each
        for each in options
    ]


def _name(seat: Seat, holders: dict[Seat, Seating], texts: Texts) -> str:
    holder = holders.get(seat)
    if holder and holder.bot:
        twins = [n for n in sorted(holders) if holders[n].bot == holder.bot]
        return f"{holder.bot.title()} bot" + (f" {twins.index(seat) + 1}" if len(twins) > 1 else "")
    name = said_at(texts, holder.seq) if holder and holder.named else None
    return name or seated(seat)
