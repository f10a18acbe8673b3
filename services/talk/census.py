"""Counting who is at each table, across gateways.

Arrivals and departures are only noted. A tick writes the tallies that changed and tells followers
of the sums that changed, so a crowd's arrival costs each socket one message a tick.
"""

import asyncio
import secrets
from collections import Counter
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial

import msgspec
import structlog
from msgspec import Struct

from domain.secrecy import Seat
from services.play.clock import Now
from services.store.channels import Channels
from services.store.errors import StoreAway
from services.store.keys import talk_keys
from services.store.link import Link
from services.store.tallies import KEPT_SECONDS, Tallies

log = structlog.get_logger()

TICK_SECONDS = 0.5
RENEW_MS = 10_000
LEASE_MS = 30_000
"""A killed gateway's sockets are counted for at most this long."""
REWRITE_MS = KEPT_SECONDS * 1000 // 4

Follower = Callable[[bytes], Awaitable[None]]
"""Gets a table's encoded `Presence`, and must not wait."""


class Presence(Struct, tag="presence"):
    watchers: int
    """Open sockets that hold no seat."""
    seats: list[Seat]
    """The seats with an open socket."""


_PRESENCE = msgspec.json.Decoder(Presence)


class Census:
    def __init__(self, link: Link, channels: Channels, now: Now) -> None:
        self._tallies, self._channels, self._now = Tallies(link), channels, now
        self._gateway = secrets.token_hex(8)
        self._here: dict[str, Counter[Seat | None]] = {}
        self._followers: dict[str, set[Follower]] = {}
        self._told: dict[str, bytes] = {}
        self._unwritten: set[str] = set()
        self._unread: set[str] = set()
        self._renew_at = self._rewrite_at = 0

    async def presence(self, tables: Sequence[str]) -> list[Presence]:
        sums = []
        for stored in await self._tallies.read(tables, self._now()):
            tallies = [_PRESENCE.decode(tally) for tally in stored]
            seats = {seat for tally in tallies for seat in tally.seats}
            sums.append(Presence(sum(tally.watchers for tally in tallies), sorted(seats)))
        return sums

    def last_told(self, table: str) -> bytes | None:
        return self._told.get(table)

    @contextmanager
    def counting(self, table: str, seat: Seat | None) -> Iterator[None]:
        here = self._here.setdefault(table, Counter())
        here[seat] += 1
        self._unwritten.add(table)
        try:
            yield
        finally:
            here[seat] -= 1
            self._unwritten.add(table)
            if not here.total():
                del self._here[table]

    @contextmanager
    def following(self, table: str, follower: Follower) -> Iterator[None]:
        channel = talk_keys(table).tallied
        if not (followers := self._followers.setdefault(table, set())):
            self._channels.listen(channel, partial(self._on_tally, table))
        followers.add(follower)
        try:
            yield
        finally:
            followers.remove(follower)
            if not followers:
                del self._followers[table]
                self._told.pop(table, None)
                self._channels.leave(channel)

    async def run(self) -> None:
        while True:
            await asyncio.sleep(TICK_SECONDS)
            try:
                await self.tick()
            except StoreAway:
                pass
            except Exception:
                log.exception("census failed")

    async def tick(self) -> None:
        if self._here and self._now() >= self._renew_at:
            await self._renew()
        if self._unwritten:
            await self._write()
        if self._unread:
            await self._tell()

    async def sign_off(self) -> None:
        """Once every socket has closed, so that none is counted here and where it went."""
        if self._unwritten:
            with suppress(StoreAway):
                await self._write()

    async def _on_tally(self, table: str, _: bytes | None) -> None:
        self._unread.add(table)

    async def _renew(self) -> None:
        now = self._now()
        held = await self._tallies.renew(self._gateway, now, now + LEASE_MS)
        if not held or now >= self._rewrite_at:
            self._unwritten.update(self._here)
            self._rewrite_at = now + REWRITE_MS
        # A killed gateway says nothing, and a nudge can be lost.
        self._unread.update(self._followers)
        self._renew_at = now + RENEW_MS

    async def _write(self) -> None:
        with _taken(self._unwritten) as tables:
            await self._tallies.write(self._gateway, {each: self._tally(each) for each in tables})

    async def _tell(self) -> None:
        with _taken(self._unread) as tables:
            sums = await self.presence(tables)
        for table, presence in zip(tables, sums, strict=True):
            message = msgspec.json.encode(presence)
            if table in self._followers and self._told.get(table) != message:
                self._told[table] = message
                for follower in list(self._followers[table]):
                    await follower(message)

    def _tally(self, table: str) -> bytes | None:
        if (here := self._here.get(table)) is None:
            return None
        seats = [seat for seat in +here if seat is not None]
        return msgspec.json.encode(Presence(here[None], seats))


@contextmanager
def _taken(pending: set[str]) -> Iterator[list[str]]:
    """Empties a set of pending work, and puts the work back if it fails."""
    taken = list(pending)
    pending.clear()
    try:
        yield taken
    except BaseException:
        pending.update(taken)
        raise
