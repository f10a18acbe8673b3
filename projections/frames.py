"""A frame: all that one viewer is shown of a table at one commit."""

from datetime import datetime
from functools import partial
from typing import Any

from msgspec import Struct

from domain.bots import Sight
from domain.options import Option
from domain.receipts import Receipt
from domain.secrecy import Seat, Viewer
from domain.table import routines
from domain.table.aggregate import Table
from domain.table.matters import Role
from domain.table.offers import table_options
from domain.table.state import Party, Status
from domain.table.terms import Clock, Origin
from domain.table.texts import Texts
from projections import affairs
from projections.moments import moment
from projections.people import Seated, named_options, players_of, seat_names, with_names
from projections.timers import TimerShown, timers_of


class Prompt(Struct, frozen=True):
    id: str
    text: str
    rule: str
    options: list[Option]


class FittingOrder(Struct, frozen=True):
    """A standing order that would answer the prompt, whether or not it has been given."""

    order: str
    text: str
    answer: str
    """The label of the option that it would choose."""


class Frame(Struct, kw_only=True, omit_defaults=True):
    table: str
    game: str
    variant: str
    settings: dict[str, Any]
    clock: Clock | None
    timers: list[TimerShown | None]
    """By seat. `null` with no clock, and where no person plays."""
    origin: Origin | None
    """Of a practice table: the position that it was forked from."""
    seq: int
    """The latest commit, counted from 1."""
    hash: str
    at: datetime
    status: Status
    seat: Seat | None
    """The viewer's."""
    role: Role | None
    """The viewer's, for a referee or commentator."""
    players: list[Seated | None]
    """By seat. `null` while it is free."""
    officials: list[affairs.OfficialShown]
    waiting_on: tuple[Seat, ...]
    """The seats that must act, not those that merely may."""
    view: Any
    """The game's own view. Empty until it starts."""
    scores: list[int]
    winners: tuple[Seat, ...]
    prompt: Prompt | None
    """What the viewer is asked, with every answer."""
    last_move: int | None
    """The viewer's latest move that stands."""
    undone: list[tuple[int, int]]
    """The first and last `seq` of each run of undone moves."""
    motions: list[affairs.MotionShown]
    disputes: list[affairs.DisputeShown]
    paused_until: datetime | None
    table_options: list[Option]
    """What the viewer may do about the table, such as resigning or voting."""
    fitting_orders: tuple[FittingOrder, ...] = ()
    may_queue: bool = False
    """The viewer has a turn ahead, and can choose its move now."""
    imported: bool = False
    """The game was played on another server."""
    open: bool = False
    """Anybody may sit down, without the invite."""
    cancelled: bool = False
    """It finished without having started."""
    receipt: Receipt | None = None
    """Only in the reply to a command."""


def frame_of(table: Table, who: Viewer | Role, texts: Texts) -> Frame:
    state, view, names = table.state, table.view(who), seat_names(table.state, texts)
    seat = who if isinstance(who, int) and who in state.players else None
    role = next((each for each in state.officials if each == who), None)
    party: Party | None = role or seat
    prompt = None if seat is None else _prompt(table, seat, names)
    return Frame(
        table=table.id,
        game=state.terms.game,
        variant=state.terms.variant,
        settings=state.terms.settings,
        clock=state.terms.clock,
        timers=timers_of(state),
        origin=state.terms.origin,
        seq=state.seq,
        hash=state.hash,
        at=moment(state.at),
        status=state.status,
        seat=seat,
        role=role,
        players=players_of(state, names),
        officials=affairs.officials_of(state, texts),
        waiting_on=state.waiting_on,
        view={} if view is None else view,
        scores=table.totals(),
        winners=state.winners,
        prompt=prompt,
        last_move=None if seat is None else state.players[seat].last_move,
        undone=state.undone,
        motions=affairs.motions_of(state, texts, names),
        disputes=affairs.disputes_of(state, texts),
        paused_until=moment(state.paused_until) if state.paused_until > state.at else None,
        table_options=[] if party is None else table_options(state, party, names),
        fitting_orders=_fitting(table, seat, view, prompt.options)
        if prompt and seat is not None
        else (),
        may_queue=seat is not None and routines.may_queue(table, seat),
        imported=table.imported,
        open=state.terms.open,
        cancelled=state.cancelled,
    )


def _prompt(table: Table, seat: Seat, names: list[str]) -> Prompt | None:
    question, player = table.question(seat), table.state.players[seat]
    if question is None or player.forfeited:
        return None
    options = named_options(table.options(seat), names)
    return Prompt(str(player.prompt), with_names(question.text, names), question.rule, options)


def _fitting(
    table: Table, seat: Seat, view: Any, options: list[Option]
) -> tuple[FittingOrder, ...]:
    sight = Sight(seat, table.pack.components, lambda: view, options, partial(table.narrow, seat))
    found = routines.answers(table, sight)
    return tuple(FittingOrder(order.id, order.words, label) for order, _, label in found)
