"""Bots that sit at a table as guests do, so that they can take their time, and dispute a move."""

import asyncio
from typing import NamedTuple, Self

import msgspec

from domain.messages import Command
from domain.packs import Pack
from domain.secrecy import Seat
from domain.table.commands import AnswerDispute, Dispute
from domain.table.terms import Terms
from domain.title import Title
from services.play import luck
from services.play.commands import Commands
from services.play.doors import Doors
from services.play.tables import Tables

NAMES = ("Astrid", "Bjorn", "Gudrun", "Leif", "Sigrid", "Ulf")


class Venue(NamedTuple):
    tables: Tables
    commands: Commands
    doors: Doors


class Made(NamedTuple):
    seat: Seat
    seq: int


class Troupe:
    """The players of one listed table. They have no accounts, so their game is not rated."""

    def __init__(self, venue: Venue, table: str, tokens: list[str]) -> None:
        self._venue, self._table, self._tokens = venue, table, tokens

    @classmethod
    async def sit_down(cls, venue: Venue, title: Title, pack: Pack, seats: int) -> Self:
        """With as near to so many seats as the game allows."""
        variant = title.variants[0]
        seats = min(max(seats, variant.min_seats), variant.max_seats)
        terms = Terms(game=title.id, variant=variant.id, seats=seats, listed=True)
        table, invite, _ = await venue.commands.open(title, pack, terms, ())
        seatings = [
            await venue.doors.join(table, invite, f"{name} (bot)", None, None)
            for name in NAMES[:seats]
        ]
        return cls(venue, table, [each.token for each in seatings])

    async def move(self) -> Made | None:
        """Make the `standard` bot's move for a seat that is awaited. `None` once the game ends."""
        async with self._venue.tables.hold(self._table) as held:
            table = held.table
            if not table.state.waiting_on:
                return None
            seat, bot = table.state.waiting_on[0], table.title.standard_bot
            command = await asyncio.to_thread(bot, table.sight(seat), luck.whim(table))
        return await self._send(seat, command)

    async def play(self, moves: int) -> Made | None:
        """So many moves at full speed. Gives the last, unless the game ends first."""
        made = None
        for _ in range(moves):
            made = await self.move()
        return made

    async def finish(self, pause: float = 0) -> None:
        while await self.move():  # noqa: ASYNC110
            await asyncio.sleep(pause)

    async def dispute(self, move: Made) -> None:
        """The next seat doubts a move, and then all agree that it stands."""
        doubter = (move.seat + 1) % len(self._tokens)
        raised = await self._send(doubter, Dispute(move.seq, "Do the rules really allow that?"))
        for seat in sorted(range(len(self._tokens)), key=doubter.__eq__):
            said = "So they do. Play on." if seat == doubter else "They do: open the move's audit."
            await self._send(seat, AnswerDispute(raised.seq, "uphold", said))

    async def _send(self, seat: Seat, command: Command) -> Made:
        token, body = self._tokens[seat], msgspec.json.encode(command)
        receipt = await self._venue.commands.move_only(self._table, token, body, None, None)
        return Made(seat, receipt.seq)
