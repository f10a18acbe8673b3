"""The lobby read model: one card for each table. A card holds only what the public may see."""

from collections.abc import Iterator
from datetime import datetime
from functools import cache
from typing import Any, Literal

import msgspec
from msgspec import Struct

from domain.secrecy import Seat
from domain.table.aggregate import Table
from domain.table.disputes import wish_of
from domain.table.motions import yet_to_vote
from domain.table.state import Party, Status, TableState
from domain.table.texts import Texts
from domain.table.wording import clock_in_words
from domain.title import Title
from domain.words import capital, listed
from projections.moments import moment
from projections.people import Seated, players_of, seat_names


class Need(Struct, frozen=True):
    """Something that a table waits for from one person."""

    what: Literal["move", "vote", "dispute"]
    deadline: datetime | None
    late: bool = False

    def urgency(self) -> tuple[bool, float]:
        """The least is the most urgent."""
        return not self.late, self.deadline.timestamp() if self.deadline else float("inf")


class Place(Struct, frozen=True):
    """A seat or office that a person holds."""

    party: Party
    joined: int
    keyed: int
    """Tokens made before this `seq` are void."""
    need: Need | None
    """The most urgent."""


class TableCard(Struct, frozen=True):
    id: str
    game: str
    variant: str
    terms: list[str]
    """The variant, the settings that are not the usual ones, and the clock, in words."""
    status: Status
    cancelled: bool
    seq: int
    at: datetime
    players: list[Seated | None]
    places: list[Place]
    waiting_on: tuple[Seat, ...]
    scores: list[int]
    winners: tuple[Seat, ...]


def card_of(table: Table, texts: Texts) -> TableCard:
    state = table.state
    return TableCard(
        id=table.id,
        game=state.terms.game,
        variant=state.terms.variant,
        terms=list(_terms_in_words(table)),
        status=state.status,
        cancelled=state.cancelled,
        seq=state.seq,
        at=moment(state.at),
        players=players_of(state, seat_names(state, texts)),
        places=list(_places(state)),
        waiting_on=state.waiting_on,
        scores=table.totals(),
        winners=state.winners,
    )


def is_public(table: Table) -> bool:
    return table.state.terms.listed and not (table.imported or table.state.cancelled)


def list_of(table: Table) -> Status | None:
    """Which of the lobby's lists shows it. An open table needs somebody to play with."""
    state = table.state
    if state.status == "open":
        return "open" if state.terms.open and state.voters() else None
    return state.status if is_public(table) else None


def _places(state: TableState) -> Iterator[Place]:
    for seat, player in sorted(state.players.items()):
        if not (player.bot or player.vacant):
            need = min(_needs(state, seat), key=Need.urgency, default=None)
            yield Place(seat, player.joined, player.keyed, need)
    for role, official in state.officials.items():
        if official.joined:
            lapses = min((each.lapses for each in state.disputes.values()), default=None)
            need = Need("dispute", moment(lapses)) if lapses and role == "referee" else None
            yield Place(role, official.joined, official.joined, need)


def _needs(state: TableState, seat: Seat) -> Iterator[Need]:
    player = state.players[seat]
    if not player.present:
        return
    if seat in state.waiting_on and not state.bot_for(seat):
        deadline = state.deadlines().get(seat)
        yield Need("move", moment(deadline) if deadline else None, player.late)
    for motion in state.motions.values():
        if seat in yet_to_vote(state, motion):
            yield Need("vote", moment(motion.lapses))
    for dispute in state.disputes.values():
        if not wish_of(state, dispute, seat):
            yield Need("dispute", moment(dispute.lapses))


def _terms_in_words(table: Table) -> Iterator[str]:
    terms = table.state.terms
    if terms.origin:
        yield "Practice table"
    yield from (each.name for each in table.title.variants if each.id == terms.variant)
    for name, value in terms.settings.items():
        schema = _setting_schemas(table.title).get(name, {})
        if msgspec.json.encode(value) != msgspec.json.encode(schema.get("default")):
            yield f"{schema.get('title') or _spelled(name)}: {_value(value)}"
    yield _spelled(clock_in_words(terms.clock))


@cache
def _setting_schemas(title: Title) -> dict[str, dict[str, Any]]:
    _, schemas = msgspec.json.schema_components([title.settings])
    fields: dict[str, dict[str, Any]] = schemas[title.settings.__name__]["properties"]
    return fields


def _value(value: Any) -> str:
    if isinstance(value, bool):
        return "Yes" if value else "No"
    return listed(map(_value, value)) if isinstance(value, list) else _spelled(str(value))


def _spelled(id: str) -> str:
    return capital(id.replace("_", " "))
