"""How workers learn of commits: each shard's outbox, and its marks on tables that are behind."""

import asyncio
from collections.abc import Sequence
from typing import Final, NamedTuple

from redis.exceptions import ResponseError

from services.store.keys import SHARDS, ShardKeys, failures_key, table_keys
from services.store.link import Link, Script

SWEEP_AFTER_MS: Final = 2000
"""How long a table may be behind before its message counts as lost."""

_SETTLE = Script("settle")
_GROUP = "relay"
_BATCH = 500
_BLOCK_MS = 2000


class Note(NamedTuple):
    """One commit's entry in an outbox."""

    table: str
    seq: int
    request: str
    outbox: bytes
    id: bytes


class Outbox:
    def __init__(self, link: Link) -> None:
        self._link = link

    def readers(self) -> list[Sequence[ShardKeys]]:
        """The shards that can be waited on together. One read cannot span a Cluster's slots."""
        return [(shard,) for shard in SHARDS] if self._link.topology.has_slots else [SHARDS]

    async def take(self, shards: Sequence[ShardKeys] = SHARDS) -> list[Note]:
        """Wait a while for notes. Each goes to one relay, at most once: the marks cover a loss."""
        call = (
            *("XREADGROUP", "GROUP", _GROUP, _GROUP, "COUNT", _BATCH, "BLOCK", _BLOCK_MS, "NOACK"),
            *("STREAMS", *(shard.outbox for shard in shards), *(">" for _ in shards)),
        )
        try:
            reply = await self._link.block(call, _BLOCK_MS / 1000)
        except ResponseError as error:
            if not any(word in str(error) for word in ("NOGROUP", "XGROUP", "UNBLOCKED")):
                raise
            await asyncio.gather(*map(self._create_group, shards))
            return []
        return [
            Note(note[b"table"].decode(), int(note[b"seq"]), note[b"request"].decode(), outbox, id)
            for outbox, notes in reply or ()
            for id, note in notes
        ]

    async def forget(self, notes: Sequence[Note]) -> None:
        """With them go any earlier ones, which were taken by a relay that may have died."""
        last = {note.outbox: note.id.split(b"-") for note in notes}
        await self._link.calls(
            [("XTRIM", key, "MINID", b"%b-%d" % (ms, int(n) + 1)) for key, (ms, n) in last.items()]
        )

    async def overdue(self, now: int) -> list[str]:
        """Tables that have been behind for too long. They are not given again for a while."""
        tables = await due_tables(self._link, [shard.behind for shard in SHARDS], now)
        if tables:
            await self.postpone(tables, now + SWEEP_AFTER_MS)
        return tables

    async def postpone(self, tables: Sequence[str], until: int) -> None:
        await self._link.calls(
            [("ZADD", table_keys(table).shard.behind, "XX", until, table) for table in tables]
        )

    async def mark(self, table: str, now: int) -> None:
        """Have the next sweep bring this table to the workers."""
        await self._link.call("ZADD", table_keys(table).shard.behind, "NX", now, table)

    async def settle(self, table: str, hash: str, now: int) -> None:
        """The workers have nothing left to do for this table, as of the commit with this hash."""
        keys = table_keys(table)
        args = (table, hash, now + SWEEP_AFTER_MS)
        await self._link.run(
            _SETTLE, (keys.beside, keys.shard.behind, failures_key(keys.shard)), args
        )

    async def backlog(self) -> int:
        return sum(await self._link.calls([("ZCARD", shard.behind) for shard in SHARDS]))

    async def _create_group(self, shard: ShardKeys) -> None:
        try:
            await self._link.call("XGROUP", "CREATE", shard.outbox, _GROUP, 0, "MKSTREAM")
        except ResponseError as error:
            if "BUSYGROUP" not in str(error):
                raise


async def due_tables(link: Link, sorted_sets: Sequence[str], now: int) -> list[str]:
    """Some of the members whose time has come."""
    calls = [("ZRANGEBYSCORE", key, "-inf", now, "LIMIT", 0, 100) for key in sorted_sets]
    return [table.decode() for tables in await link.calls(calls) for table in tables]
