"""The lobby read model: one card for each table."""

from datetime import datetime

from msgspec import Struct

from domain.secrecy import Seat
from domain.table.aggregate import Table
from domain.table.state import Status
from domain.table.texts import Texts
from projections.moments import moment
from projections.people import Seated, players_of


class TableCard(Struct, frozen=True):
    id: str
    game: str
    variant: str
    status: Status
    seq: int
    at: datetime
    players: list[Seated | None]
    waiting_on: tuple[Seat, ...]
    scores: list[int]
    winners: tuple[Seat, ...]


def card_of(table: Table, texts: Texts) -> TableCard:
    state = table.state
    return TableCard(
        table.id,
        state.terms.game,
        state.terms.variant,
        state.status,
        state.seq,
        moment(state.at),
        players_of(state, texts),
        state.waiting_on,
        table.totals(),
        state.winners,
    )
