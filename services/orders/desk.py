"""A player's requests about their own orders. None is a commit, though an answer may follow."""

from collections.abc import Callable
from typing import Any

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import replace

from domain.options import Option
from domain.refusals import Refused
from domain.secrecy import Seat
from domain.table import routines
from domain.table.aggregate import Table
from domain.table.rules import check_unfinished
from domain.words import quoted
from projections.people import named_options, seat_names, with_names
from services.orders.clerk import Clerk
from services.orders.sheet import OrderReport, Queued, Sheet
from services.play.clock import Now
from services.play.decoding import read_command
from services.play.errors import Conflict, NotFound
from services.play.tables import Held, Tables
from services.store.errors import StoreAway
from services.store.orders import Orders

_ATTEMPTS = 20


class OrderShown(Struct):
    id: str
    text: str
    given: bool


class QueuedShown(Struct):
    label: str
    command: Raw


class OwnOrders(Struct):
    seq: int
    standing: list[OrderShown]
    """All that the seat can give now."""
    resting: bool
    """They have answered so often in a row that they wait for a move of the player's own."""
    queued: QueuedShown | None
    reports: list[OrderReport]
    """What they have done lately, oldest first."""
    taken_over: bool
    """The seat had another player, whose orders, if any, lapsed."""


class TurnAhead(Struct):
    """The seat's next turn, as if it began now."""

    seq: int
    view: Any
    options: list[Option]


class OrderDesk:
    def __init__(self, tables: Tables, now: Now) -> None:
        self._tables, self._now = tables, now
        self._orders, self._clerk = Orders(tables.store.link), Clerk(tables, now)

    async def read(self, id: str, token: str) -> OwnOrders:
        """What is due is answered first, so that the reply never lags behind the table."""
        async with self._tables.hold(id) as held:
            joined = held.table.state.players[held.seat_of(token)].joined
        await self._clerk.answer(id)
        stored = await self._orders.read(id, joined)
        async with self._tables.hold(id) as held:
            return _shown(held, held.seat_of(token), Sheet.read(stored, held.table))

    async def give(self, id: str, token: str, order: str) -> OwnOrders:
        """It replaces any other on its topic."""

        def change(table: Table, seat: Seat, sheet: Sheet) -> None:
            orders = table.title.standing_orders(routines.sight_of(table, seat))
            topics = {each.id: each.topic or each.id for each in orders}
            if order not in topics:
                raise NotFound(f"You have no standing order {quoted(order)} to give.")
            others = (id for id in sheet.standing if id in topics and topics[id] != topics[order])
            sheet.standing, sheet.streak = [*others, order], 0

        return await self._amend(id, token, change)

    async def withdraw(self, id: str, token: str, order: str) -> OwnOrders:
        def change(_table: Table, _seat: Seat, sheet: Sheet) -> None:
            sheet.standing = [each for each in sheet.standing if each != order]

        return await self._amend(id, token, change)

    async def turn_ahead(self, id: str, token: str) -> TurnAhead:
        async with self._tables.hold(id) as held:
            sight = routines.sight_ahead(held.table, held.seat_of(token))
            return TurnAhead(
                held.table.state.seq, sight.view(), named_options(sight.options, _names(held))
            )

    async def narrow(self, id: str, token: str, draft: bytes) -> list[Option]:
        async with self._tables.hold(id) as held:
            sight = routines.sight_ahead(held.table, held.seat_of(token))
            return named_options(sight.narrow(read_command(held.table, draft)), _names(held))

    async def queue(self, id: str, token: str, body: bytes, seq: int) -> OwnOrders:
        """The move means what it meant at `seq`, when the player saw it."""
        async with self._tables.hold(id) as held:
            seat, beside = held.seat_of(token), held.beside
            joined, command = held.table.state.players[seat].joined, read_command(held.table, body)
            if not joined <= seq <= held.table.state.seq:
                raise NotFound(f"You have seen no commit {seq} at this table.")
        then = await self._tables.as_of(id, beside, seq)
        trail = routines.trail_to(command, routines.sight_ahead(then, seat))
        if not (trail and then.title.foresight):
            raise Refused("TBL-2.5", "That move would not be among your choices.")
        queued = Queued(
            Raw(msgspec.json.encode(command)), trail, then.title.foresight.round(then.game)
        )

        def change(table: Table, seat: Seat, sheet: Sheet) -> None:
            moved = (table.state.players[seat].last_move or 0) > seq
            if moved or table.state.rewound_at > seq:
                raise Conflict("Since then you have moved, or a move was taken back. Choose again.")
            sheet.queued = queued

        return await self._amend(id, token, change)

    async def cancel(self, id: str, token: str) -> OwnOrders:
        def change(_table: Table, _seat: Seat, sheet: Sheet) -> None:
            sheet.queued = None

        return await self._amend(id, token, change)

    async def _amend(
        self, id: str, token: str, change: Callable[[Table, Seat, Sheet], None]
    ) -> OwnOrders:
        """The mark brings a worker if this process dies before it has answered."""
        for _ in range(_ATTEMPTS):
            async with self._tables.hold(id) as held:
                joined = held.table.state.players[held.seat_of(token)].joined
                stored = await self._orders.read(id, joined)
                await self._tables.catch_up(held)
                check_unfinished(held.table)
                held.table.running_game()
                change(held.table, held.seat_of(token), sheet := Sheet.read(stored, held.table))
            if await self._orders.swap(id, joined, stored, msgspec.json.encode(sheet)):
                await self._tables.store.outbox.mark(id, self._now())
                return await self.read(id, token)
        raise StoreAway("The table is too busy.")


def _names(held: Held) -> list[str]:
    return seat_names(held.table.state, held.beside.texts)


def _shown(held: Held, seat: Seat, sheet: Sheet) -> OwnOrders:
    table, names = held.table, _names(held)
    state, queued = table.state, sheet.queued
    playing = state.status == "playing"
    orders = table.title.standing_orders(routines.sight_of(table, seat)) if playing else ()
    return OwnOrders(
        seq=state.seq,
        standing=[OrderShown(o.id, o.words, o.id in sheet.standing) for o in orders],
        resting=sheet.is_resting(state.players[seat].last_move),
        queued=QueuedShown(with_names(queued.trail[-1], names), queued.command) if queued else None,
        reports=[replace(each, label=with_names(each.label, names)) for each in sheet.reports],
        taken_over=sum(each.seat == seat for each in state.seatings) > 1,
    )
