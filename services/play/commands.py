"""Everything that changes a table: opening it, sitting down, moving, and the server's own moves."""

import asyncio
import secrets
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple

import msgspec

from domain.commits import Entry, salted_hash
from domain.messages import Command
from domain.packs import Pack
from domain.receipts import Receipt, Signer
from domain.refusals import Refused
from domain.secrecy import Seat
from domain.table.aggregate import Table
from domain.table.commands import CallTime, OpenTable, TakeSeat
from domain.table.events import SeatTaken
from domain.table.state import Terms
from domain.title import Title
from projections.frames import Frame, frame_of
from services.play import credentials, luck
from services.play.clock import Now, wall_clock
from services.play.committer import Proposal, commit, own_retry
from services.play.credentials import digest
from services.play.decoding import read_command
from services.play.errors import NotYours, StalePrompt, TableFull, TooLarge
from services.play.names import new_name
from services.play.tables import Held, Tables
from services.store.journal import Beside, Retry, opening_fields, seating_fields

PLAN_LIMIT = 16 * 1024


class Opened(NamedTuple):
    table: str
    invite: str


class Seating(NamedTuple):
    seat: Seat
    token: str
    receipt: Receipt


class Commands:
    def __init__(self, tables: Tables, signer: Signer, now: Now = wall_clock) -> None:
        self._tables = tables
        self._signer = signer
        self._now = now

    async def open(self, title: Title, pack: Pack, terms: Terms, bots: Sequence[str]) -> Opened:
        id = credentials.new_table_id()
        seed, pepper = luck.new_seed(), secrets.token_bytes(32)
        held = Held(
            Table(id, title, pack, seed), Beside("", title.id, pack.hash, seed, pepper, {}, {})
        )
        command = OpenTable(terms, tuple(bots), self._signer.public_key)
        entry = held.table.propose(None, command, self._now())
        await self._tables.store.keep_pack(pack)
        proposal = Proposal(entry, opening_fields(title.id, pack.hash, seed, pepper))
        await commit(self._tables, held, own_retry(), lambda: proposal)
        return Opened(id, credentials.invite_of(pepper))

    async def join(
        self, id: str, invite: str, typed_name: str, nonce: str | None, key: str | None
    ) -> Seating:
        name = new_name(typed_name)
        key = key or secrets.token_urlsafe(32)
        fingerprint = digest(name.text, repr(nonce))
        async with self._tables.hold(id) as held:
            if not credentials.invite_matches(held.beside.pepper, invite):
                raise NotYours("That invite is not for this table.")
            token = credentials.token_of(held.beside.pepper, key, fingerprint)

            def propose() -> Proposal:
                if held.table.state.status != "open":
                    raise TableFull("Every seat at this table is taken.")
                command = TakeSeat(salted_hash(name.salt, name.text), nonce)
                entry = held.table.propose(None, command, self._now())
                fields = seating_fields(entry.commit.seq, name, digest(token), _seat_taken(entry))
                return Proposal(entry, fields)

            retry = Retry(digest("join", key), fingerprint)
            entry = await commit(self._tables, held, retry, propose)
            await self._tables.catch_up(held)
        return Seating(_seat_taken(entry), token, self._receipt(id, entry))

    async def rejoin(self, id: str, token: str) -> Seating:
        """What joining gave the holder of this token, who must not take a second seat."""
        async with self._tables.hold(id) as held:
            seat = held.seat_of(token)
            joined = held.table.state.players[seat].joined
            (entry,) = await self._tables.entries(held.table, joined - 1, joined)
        return Seating(seat, token, self._receipt(id, entry))

    async def move(
        self, id: str, token: str, body: bytes, prompt: str | None, key: str | None
    ) -> Frame:
        async with self._tables.hold(id, fresh=False) as held:
            try:
                seat = held.seat_of(token)
            except NotYours:
                await self._tables.catch_up(held)
                seat = held.seat_of(token)
            command = read_command(held.table, body)

            def propose() -> Proposal:
                if prompt not in (None, str(held.table.state.players[seat].prompt)):
                    raise StalePrompt("The game has moved on since that prompt.")
                return Proposal(held.table.propose(seat, command, self._now()))

            retry = own_retry()
            if key is not None:
                fingerprint = digest(msgspec.json.encode((command, prompt)))
                retry = Retry(digest(str(seat), key), fingerprint)
            entry = await commit(self._tables, held, retry, propose)
            frame = frame_of(held.table, seat, held.beside.names)
        frame.receipt = self._receipt(id, entry)
        return frame

    async def keep_plan(self, id: str, token: str, plan: dict[str, Any] | None) -> None:
        """Replace a seat's plan. This is no commit."""
        async with self._tables.hold(id) as held:
            seat = held.seat_of(token)
        if plan is None:
            await self._tables.store.plans.drop(id, seat)
        elif len(body := msgspec.json.encode(plan)) > PLAN_LIMIT:
            raise TooLarge(f"The plan is larger than {PLAN_LIMIT // 1024} KB.")
        else:
            await self._tables.store.plans.keep(id, seat, body)

    async def move_bot(self, id: str) -> bool:
        """Make one move for a bot, if the table waits for one."""
        async with self._tables.hold(id) as held:
            state = held.table.state
            if not (seats := state.bots_to_move()):
                return False
            seat, prompt = seats[0], state.players[seats[0]].prompt
            bot = held.table.title.bots[state.bot_for(seat) or ""]
            whim = luck.whim(held.table)
            command: Command = await asyncio.to_thread(bot, held.table.sight(seat), whim)

            def propose() -> Proposal:
                state = held.table.state
                if state.players[seat].prompt != prompt or seat not in state.bots_to_move():
                    raise StalePrompt("Somebody else has answered.")
                return Proposal(held.table.propose(seat, command, self._now(), by_bot=True))

            with suppress(StalePrompt):
                await commit(self._tables, held, own_retry(), propose)
        return True

    async def call_time(self, id: str) -> None:
        """Record the deadlines that have passed. The append decides between a move and this."""
        async with self._tables.hold(id) as held:

            def propose() -> Proposal:
                return Proposal(held.table.propose(None, CallTime(), self._now()))

            with suppress(Refused):
                await commit(self._tables, held, own_retry(), propose)

    def _receipt(self, id: str, entry: Entry) -> Receipt:
        return Receipt.issue(self._signer, id, entry.commit.seq, entry.hash)


def _seat_taken(entry: Entry) -> Seat:
    return next(event.seat for event in entry.commit.events if isinstance(event, SeatTaken))
