"""Quiet hours and vacations, for all of an account's games at once."""

import asyncio

import msgspec

from domain.refusals import Refused
from domain.table.commands import Rest, SetQuietHours
from domain.table.rest import hours_of
from services.accounts.seats import OwnSeat, Seats
from services.play.clock import Now
from services.play.commands import Commands
from services.play.doors import Doors
from services.play.errors import NotFound, NotYours
from services.play.tables import Tables
from services.play.zones import look_up_zone

_AT_ONCE = 16


class Applied(msgspec.Struct, frozen=True):
    table: str
    refusal: str | None
    """Why that table's rules did not allow it."""


class Resting:
    def __init__(
        self, tables: Tables, commands: Commands, doors: Doors, seats: Seats, now: Now
    ) -> None:
        self._tables, self._commands, self._doors = tables, commands, doors
        self._seats, self._now = seats, now

    async def apply(self, account: str, command: Rest) -> list[Applied]:
        """Send the command to each running game with a clock. Each decides for itself."""
        if isinstance(stored := look_up_zone(command, self._now()), SetQuietHours):
            hours_of(stored)  # bad hours are refused once, and even with no game
        room, body = asyncio.Semaphore(_AT_ONCE), msgspec.json.encode(command)

        async def send(own: OwnSeat) -> Applied | None:
            async with room:
                return await self._send(own, body)

        sent = await asyncio.gather(*map(send, await self._seats.seats_of(account)))
        return [applied for applied in sent if applied]

    async def _send(self, own: OwnSeat, body: bytes) -> Applied | None:
        try:
            async with self._tables.hold(own.table) as held:
                state = held.table.state
                if not (state.status == "playing" and state.terms.clock):
                    return None
                if own.seat not in state.voters():
                    return None
            token = await self._doors.grant(*own, purpose="account")
            await self._commands.move(own.table, token, body, None, None)
        except (NotFound, NotYours):
            return None
        except Refused as refusal:
            return Applied(own.table, refusal.reason)
        return Applied(own.table, None)
