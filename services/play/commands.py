"""What changes a table: opening it, moving, and the server's own moves."""

import asyncio
import secrets
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple

import msgspec

from domain.messages import Command, Event
from domain.packs import Pack
from domain.receipts import Receipt, Signer
from domain.refusals import Refused
from domain.secrecy import Seat
from domain.table.aggregate import Table
from domain.table.commands import REFEREE_COMMANDS, CallTime, CancelTable, OpenTable
from domain.table.opening import game_events
from domain.table.seating import host_of
from domain.table.state import Party
from domain.table.terms import Clock, Origin, Terms
from domain.title import Title
from projections.frames import Frame, frame_of
from services.play import credentials, luck
from services.play.business import check_business
from services.play.clock import Now, wall_clock
from services.play.committer import Proposal, commit, own_retry
from services.play.credentials import digest
from services.play.decoding import read_command
from services.play.errors import Conflict, NotFound, NotYours, StalePrompt, TooLarge
from services.play.invites import official_invite
from services.play.tables import Held, Tables
from services.play.texts import new_name, set_words_aside
from services.play.zones import look_up_zone
from services.store.journal import Beside, Retry, opening_fields, text_field

PLAN_LIMIT = 16 * 1024


class Opened(NamedTuple):
    table: str
    invite: str
    referee_invite: str | None


class Commands:
    def __init__(self, tables: Tables, signer: Signer, now: Now = wall_clock) -> None:
        self._tables = tables
        self._signer = signer
        self._now = now

    async def open(
        self,
        title: Title,
        pack: Pack,
        terms: Terms,
        bots: Sequence[str | None],
        referee: str | None = None,
        inherited: Sequence[Event] = (),
        id: str | None = None,
    ) -> Opened:
        """Of several who open a table under one `id`, the first does, and all are given that."""
        id, name = id or credentials.new_table_id(), None if referee is None else new_name(referee)
        seed, pepper = luck.new_seed(), secrets.token_bytes(32)
        held = Held(
            Table(id, title, pack, seed), Beside("", title.id, pack.hash, seed, pepper, {}, {})
        )
        command = OpenTable(
            terms, tuple(bots), self._signer.public_key, name.hashed() if name else None
        )
        entry = held.table.propose(None, command, self._now(), inherited=inherited)
        await self._tables.store.keep_pack(pack)
        fields = opening_fields(title.id, pack.hash, seed, pepper) | text_field(1, name)
        await commit(self._tables, held, Retry("open", "-"), lambda: Proposal(entry, fields))
        pepper = held.beside.pepper
        referee_invite = official_invite(pepper, "referee", 1) if name else None
        return Opened(id, credentials.invite_of(pepper), referee_invite)

    async def fork(
        self, id: str, seq: int, bots: Sequence[str | None], clock: Clock | None
    ) -> Opened:
        async with self._tables.hold(id) as held:
            state, beside = held.table.state, held.beside
            if state.status != "finished":
                raise Conflict("A game can be forked once it has ended: a fork opens its secrets.")
            if not 1 <= seq <= state.seq:
                raise NotFound(f"There is no commit {seq}: this table has 1 to {state.seq}.")
        then = await self._tables.as_of(id, beside, seq)
        inherited = game_events(await self._tables.entries(then, 0, seq), then.state)
        origin = Origin(id, seq, then.state.hash)
        terms = msgspec.structs.replace(
            state.terms, listed=False, open=False, clock=clock, origin=origin
        )
        return await self.open(then.title, then.pack, terms, bots, inherited=inherited)

    async def cancel(self, id: str, token: str | None = None) -> None:
        """For the host, or with no token for the server. Safe to repeat."""
        async with self._tables.hold(id) as held:
            seat = None if token is None else held.seat_of(token)

            def propose() -> Proposal:
                state = held.table.state
                if state.status == "open" and seat not in (None, host_of(state)):
                    raise NotYours("Only the host can cancel the table, but you can leave it.")
                return Proposal(held.table.propose(None, CancelTable(), self._now()))

            await commit(self._tables, held, Retry("cancel", "-"), propose)

    async def move(
        self, id: str, token: str, body: bytes, prompt: str | None, key: str | None
    ) -> Frame:
        """A seat's or referee's command, about the game or the table."""
        async with self._tables.hold(id, fresh=False) as held:
            receipt = await self._take(held, token, body, prompt, key)
            frame = frame_of(held.table, held.viewer_or_public(token), held.beside.texts)
        frame.receipt = receipt
        return frame

    async def move_only(
        self, id: str, token: str, body: bytes, prompt: str | None, key: str | None
    ) -> Receipt:
        """`move`, for a sender who gets the new frame in another way."""
        async with self._tables.hold(id, fresh=False) as held:
            return await self._take(held, token, body, prompt, key)

    async def _take(
        self, held: Held, token: str, body: bytes, prompt: str | None, key: str | None
    ) -> Receipt:
        try:
            party = held.party(token)
        except NotYours:
            await self._tables.catch_up(held)
            if digest(token) not in held.beside.passes:
                raise
            # A token that has ended may still be retrying the command that ended it.
            party = held.beside.passes[digest(token)].party
        sent = read_command(held.table, body)
        command, text = set_words_aside(look_up_zone(sent, self._now()))

        def propose() -> Proposal:
            seat = _sender(held.party(token), command)
            players = held.table.state.players
            if seat is not None and prompt not in (None, str(players[seat].prompt)):
                raise StalePrompt("The game has moved on since that prompt.")
            check_business(held.table.state, seat, command)
            entry = held.table.propose(seat, command, self._now())
            return Proposal(entry, text_field(entry.commit.seq, text))

        if key is None:
            retry = own_retry()
        else:
            fingerprint = digest(msgspec.json.encode((sent, prompt)))
            retry = Retry(digest(str(party), key), fingerprint)
        entry = await commit(self._tables, held, retry, propose)
        if text:
            await self._tables.catch_up(held)
        return Receipt.issue(self._signer, held.table.id, entry.commit.seq, entry.hash)

    async def keep_plan(self, id: str, token: str, plan: dict[str, Any] | None) -> None:
        """Replace a seat's plan. This is no commit."""
        async with self._tables.hold(id) as held:
            joined = held.table.state.players[held.seat_of(token)].joined
        if plan is None:
            await self._tables.store.plans.drop(id, joined)
        elif len(body := msgspec.json.encode(plan)) > PLAN_LIMIT:
            raise TooLarge(f"The plan is larger than {PLAN_LIMIT // 1024} KB.")
        else:
            await self._tables.store.plans.keep(id, joined, body)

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

    async def call_time(self, id: str) -> int | None:
        """Record whatever has fallen due, and say when more will.

        The append decides between a move and this.
        """
        async with self._tables.hold(id) as held:

            def propose() -> Proposal:
                return Proposal(held.table.propose(None, CallTime(), self._now()))

            with suppress(Refused):
                await commit(self._tables, held, own_retry(), propose)
            return held.table.state.next_due()


def _sender(party: Party, command: Command) -> Seat | None:
    """A referee's commit has no seat."""
    if isinstance(party, int):
        return party
    if party == "referee" and isinstance(command, REFEREE_COMMANDS):
        return None
    raise NotYours(f"A {party} cannot send that command.")
