"""Aggregates: loaded from the store, cached, and caught up from their streams."""

import asyncio
from collections import OrderedDict
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from functools import lru_cache

import structlog

from domain.commits import Entry, Mark
from domain.games import TITLES
from domain.secrecy import PUBLIC, Seat, Viewer
from domain.table.aggregate import Table
from domain.table.events.history import rewinds_in
from domain.table.matters import Role
from domain.table.state import Party, TableState
from domain.words import quoted
from projections.replay import keyframe_before
from services.play.clock import wall_clock
from services.play.credentials import TABLE_ID, digest
from services.play.errors import LinkEnded, NotFound, NotYours
from services.store.errors import StoreAway
from services.store.journal import Beside
from services.store.store import Store

log = structlog.get_logger()

CACHE_SIZE = 2000
QUEUE_SECONDS = 10.0
"""The longest wait for a table. If Redis hangs, its time-outs would add up along the queue."""

_token_hash = lru_cache(1024)(digest)


@dataclass
class Held:
    """A cached aggregate. Its lock keeps readers from seeing a move before it is stored."""

    table: Table
    beside: Beside
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)

    def party(self, token: str) -> Party:
        """Whose token this is. One who has resigned still has theirs, but it shows no secret."""
        state, given = self.table.state, self.beside.passes.get(_token_hash(token))
        if given is None or given.since > state.seq:
            raise NotYours("That token does not belong to a seat at this table.")
        if isinstance(given.party, int):
            player = state.players.get(given.party)
            if player is None or given.since < player.joined:
                raise _changed_hands(state, given.party, given.since)
            if given.since < player.keyed:
                raise LinkEnded("That link has been replaced by a new one.", "TBL-1.5")
        elif (now := state.officials.get(given.party)) is None or now.joined != given.since:
            rule = "TBL-8.1" if given.party == "referee" else "TBL-8.3"
            raise LinkEnded(f"That {given.party}'s place at this table has ended.", rule)
        return given.party

    def seat_of(self, token: str) -> Seat:
        """The seat of somebody who has not left the game."""
        if not isinstance(seat := self.party(token), int):
            raise NotYours(f"That token is the {seat}'s, not a seat's.")
        if self.table.state.players[seat].forfeited:
            raise NotYours("You have left this game.")
        return seat

    def viewer(self, token: str | None) -> Viewer | Role:
        return PUBLIC if token is None else self.party(token)

    def viewer_or_public(self, token: str) -> Viewer | Role:
        """For the reply to a command, which may be the one that ended the token."""
        try:
            return self.party(token)
        except NotYours:
            return PUBLIC


class Tables:
    """The cache is only a speed-up: any process serves any table, and the store settles races."""

    def __init__(self, store: Store, cache_size: int = CACHE_SIZE) -> None:
        self.store = store
        self._cache: OrderedDict[str, Held] = OrderedDict()
        self._cache_size = cache_size

    async def exists(self, id: str) -> bool:
        return bool(TABLE_ID.fullmatch(id)) and await self.store.journal.exists(id)

    @asynccontextmanager
    async def hold(
        self, id: str, *, fresh: bool = True, latest: Mark | None = None
    ) -> AsyncIterator[Held]:
        """Sole use of a table. A writer can do without `fresh`: the append checks the version.

        Given the `latest` commit that has been heard of, the table is fresh if it has that one.
        """
        if held := self._cache.get(id):
            self._cache.move_to_end(id)
        else:
            held, fresh, latest = self._keep(await self._load(id)), True, None
        await _acquire(held.lock)
        try:
            if fresh and not (latest and held.table.has_lately(latest)):
                await self.catch_up(held)
            yield held
        finally:
            held.table.past.forget()
            held.lock.release()

    def at_hand(self, id: str, latest: Mark) -> Held | None:
        """The table, if it is cached, free and has this commit. For a reader that never awaits."""
        held = self._cache.get(id)
        return held if held and not held.lock.locked() and held.table.has_lately(latest) else None

    async def catch_up(self, held: Held) -> bool:
        """Fold in what other processes have stored. True if there was anything.

        If the store has lost a commit that the aggregate holds, as a failover or a restore can
        cause, the table starts again from the stream.
        """
        table, journal = held.table, self.store.journal
        stored, beside = await journal.news(table.id, table.state.seq, table.state.hash)
        if stored is None and beside:
            log.warning("history changed", table=table.id, seq=table.state.seq)
            table = await self.restore(table.id, beside, None)
            stored, beside = await journal.news(table.id, 0, "")
        try:
            if beside is None or stored is None:
                raise _no_table(table.id)
            entries = [table.codec.entry(body, hash) for body, hash in stored]
            await self.prepare(table, beside, entries)
            for entry in entries:
                table.fold(entry)
        except Exception:
            self._cache.pop(table.id, None)
            table.abandon()
            raise
        held.table, held.beside = table, beside
        return bool(stored)

    async def entries(self, table: Table, after: int, until: int | None) -> list[Entry]:
        stored = await self.store.journal.read(table.id, after, until)
        return [table.codec.entry(body, hash) for body, hash in stored]

    async def as_of(self, id: str, beside: Beside, seq: int) -> Table:
        """A private copy of the table at an earlier commit, folded from the nearest keyframe."""
        keyframe = await self.store.models.keyframe(id, keyframe_before(seq))
        if keyframe is None and keyframe_before(seq):
            await self.ask_for_models(id)
        return await self._fold_from(keyframe, id, beside, seq, {})

    async def prepare(self, table: Table, beside: Beside, entries: Sequence[Entry]) -> None:
        """Before folding these entries, lend the table each position that they go back to."""
        await self._lend(table, beside, entries, {})

    async def recall(self, table: Table, beside: Beside, seq: int) -> None:
        """Lend a table what `PastNeeded` asks for."""
        then = await self.as_of(table.id, beside, seq)
        table.past.lend(seq, then.snapshot(), await self.entries(table, seq, table.state.seq))

    async def ask_for_models(self, id: str) -> None:
        """One that was wanted is missing, and the stream has to answer for it."""
        now = wall_clock()
        with suppress(StoreAway):  # a Redis that takes no writes can still be read
            await self.store.archives.keep_awake(id, now)
            await self.store.outbox.mark(id, now)

    async def beside(self, id: str) -> Beside:
        if not TABLE_ID.fullmatch(id) or not (beside := await self.store.journal.beside(id)):
            raise _no_table(id)
        return beside

    async def restore(self, id: str, beside: Beside, snapshot: bytes | None) -> Table:
        title = TITLES[beside.game]
        table = Table(id, title, await self.store.pack(title, beside.pack), beside.seed, snapshot)
        table.imported = beside.seal is not None
        return table

    async def _fold_from(
        self, keyframe: bytes | None, id: str, beside: Beside, seq: int, known: dict[int, bytes]
    ) -> Table:
        table = await self.restore(id, beside, keyframe)
        entries = await self.entries(table, table.state.seq, seq)
        await self._lend(table, beside, entries, known)
        for entry in entries:
            table.fold(entry)
        return table

    async def _lend(
        self, table: Table, beside: Beside, entries: Sequence[Entry], known: dict[int, bytes]
    ) -> None:
        """`known` keeps a position from being worked out twice where rewinds cross each other."""
        for rewind in rewinds_in(entries):
            if not table.past.reaches(to := rewind.to) and to < table.state.seq:
                if to not in known:
                    keyframe = await self.store.models.keyframe(table.id, keyframe_before(to))
                    then = await self._fold_from(keyframe, table.id, beside, to, known)
                    known[to] = then.snapshot()
                table.past.lend(to, known[to])

    async def _load(self, id: str) -> Held:
        beside = await self.beside(id)
        head = await self.store.models.head(id)
        return Held(await self.restore(id, beside, head.body), beside)

    def _keep(self, held: Held) -> Held:
        held = self._cache.setdefault(held.table.id, held)
        if len(self._cache) > self._cache_size:
            self._cache.popitem(last=False)
        return held


async def _acquire(lock: asyncio.Lock) -> None:
    if not lock.locked():  # and a time-out would cost more than the rest of `hold`
        await lock.acquire()
        return
    try:
        async with asyncio.timeout(QUEUE_SECONDS):
            await lock.acquire()
    except TimeoutError:
        raise StoreAway("The table is too busy.") from None


def _changed_hands(state: TableState, seat: Seat, since: int) -> LinkEnded:
    change = next(each for each in state.seatings if each.seat == seat and each.seq > since)
    if not (starters := state.starters()) or change.seq < starters[-1].seq:
        return LinkEnded("You left this table before its game started.", "TBL-1.7")
    if change.voted_out:
        how, rule = "You were overdue, and the other players voted you out", "TBL-3.5"
    else:
        how, rule = "You left it, and it went to a bot or a substitute", "TBL-3.4"
    return LinkEnded(f"That seat has changed hands. {how} at move {change.seq}.", rule)


def _no_table(id: str) -> NotFound:
    return NotFound(f"There is no table {quoted(id)}.")
