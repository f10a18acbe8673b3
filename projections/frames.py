"""A frame: all that one viewer is shown of a table at one commit."""

from collections.abc import Mapping
from datetime import UTC, datetime, timedelta
from typing import Any

from msgspec import Struct

from domain.options import Option
from domain.receipts import Receipt
from domain.secrecy import Seat, Viewer
from domain.table.aggregate import Table
from domain.table.state import Clock, Name, Status

Names = Mapping[int, Name]
"""Players' names, by the `seq` at which each took a seat."""

_EPOCH = datetime.fromtimestamp(0, UTC)


class Seated(Struct, frozen=True):
    name: str
    bot: str | None
    forfeited: bool
    late: bool
    deadline: datetime | None
    joined: int
    """The `seq` at which the seat came into these hands."""


class Prompt(Struct, frozen=True):
    id: str
    text: str
    rule: str
    options: list[Option]


class Frame(Struct, kw_only=True, omit_defaults=True):
    table: str
    game: str
    variant: str
    settings: dict[str, Any]
    clock: Clock | None
    seq: int
    hash: str
    at: datetime
    status: Status
    seat: Seat | None
    """The viewer's."""
    players: list[Seated | None]
    """By seat. `null` while it is free."""
    waiting_on: tuple[Seat, ...]
    view: Any
    """The game's own view. Empty until it starts."""
    scores: list[int]
    winners: tuple[Seat, ...]
    prompt: Prompt | None
    table_options: list[Option]
    receipt: Receipt | None = None
    """Only in the reply to a command."""


def frame_of(table: Table, viewer: Viewer, names: Names) -> Frame:
    state, view = table.state, table.view(viewer)
    seat = viewer if isinstance(viewer, int) and viewer in state.players else None
    return Frame(
        table=table.id,
        game=state.terms.game,
        variant=state.terms.variant,
        settings=state.terms.settings,
        clock=state.terms.clock,
        seq=state.seq,
        hash=state.hash,
        at=moment(state.at),
        status=state.status,
        seat=seat,
        players=players_of(table, names),
        waiting_on=state.waiting_on,
        view={} if view is None else view,
        scores=table.totals(),
        winners=state.winners,
        prompt=None if seat is None else _prompt(table, seat),
        table_options=[] if seat is None else table.table_options(seat),
    )


def players_of(table: Table, names: Names) -> list[Seated | None]:
    state, deadlines = table.state, table.state.deadlines()
    players: list[Seated | None] = [None] * state.terms.seats
    for seat, player in state.players.items():
        deadline = moment(deadlines[seat]) if seat in deadlines else None
        name = seat_name(table, seat, names)
        players[seat] = Seated(
            name, player.bot, player.forfeited, player.late, deadline, player.joined
        )
    return players


def seat_name(table: Table, seat: Seat, names: Names) -> str:
    players = table.state.players
    player = players.get(seat)
    if player and player.bot:
        twins = [n for n in sorted(players) if players[n].bot == player.bot]
        return f"{player.bot.title()} bot" + (f" {twins.index(seat) + 1}" if len(twins) > 1 else "")
    if player and player.joined in names:
        return names[player.joined].text
    return f"Seat {seat + 1}"


def moment(milliseconds: int) -> datetime:
    return _EPOCH + timedelta(milliseconds=milliseconds)


def _prompt(table: Table, seat: Seat) -> Prompt | None:
    question, player = table.question(seat), table.state.players[seat]
    if question is None or player.forfeited:
        return None
    return Prompt(str(player.prompt), question.text, question.rule, table.options(seat))
