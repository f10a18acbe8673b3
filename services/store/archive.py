"""Compaction. Redis holds everything in memory, so an old game's commits become one value.

The stream keeps its last commit, so whatever asks where a chain ends need not know.
"""

import zlib
from collections.abc import Sequence
from typing import Final

import msgspec

from domain.table.codec import UnknownFormat
from services.store.keys import SHARDS, table_keys
from services.store.link import Link, Script
from services.store.outbox import due_tables

Stored = tuple[bytes, str]
"""A commit's exact bytes, and its hash."""

ARCHIVE_FORMAT: Final = 1
COMPACT_AFTER_MS: Final = 7 * 86_400_000
AWAKE_MS: Final = 86_400_000
"""For how long a compacted table has all its read models, once somebody has asked for one."""

_COMPACT = Script("compact")
_COMMITS = msgspec.msgpack.Decoder(list[Stored])


def packed(commits: Sequence[Stored]) -> bytes:
    """A byte for the format, and then the commits as MessagePack, deflated by zlib."""
    return bytes([ARCHIVE_FORMAT]) + zlib.compress(msgspec.msgpack.encode(commits))


def unpacked(archive: bytes) -> list[Stored]:
    """A damaged one has no commits, which is how a check of its chain finds it."""
    if archive and archive[0] != ARCHIVE_FORMAT:
        reads = f"this release reads format {ARCHIVE_FORMAT}"
        raise UnknownFormat(f"archive format {archive[0]} is unknown: {reads}")
    try:
        return _COMMITS.decode(zlib.decompress(archive[1:]))
    except (zlib.error, msgspec.DecodeError):
        return []


class Archives:
    """A write that a failover loses is only done again, so none waits for replicas."""

    def __init__(self, link: Link) -> None:
        self._link = link

    async def expect(self, table: str, ended_at: int) -> None:
        key = table_keys(table).shard.resting
        await self._link.call("ZADD", key, "NX", ended_at + COMPACT_AFTER_MS, table)

    async def postpone(self, table: str, until: int) -> None:
        await self._link.call("ZADD", table_keys(table).shard.resting, "GT", until, table)

    async def due(self, now: int) -> list[str]:
        return await due_tables(self._link, [shard.resting for shard in SHARDS], now)

    async def holds(self, table: str) -> bool:
        return bool(await self._link.call("EXISTS", table_keys(table).archive))

    async def compact(self, table: str, commits: Sequence[Stored], now: int) -> bool:
        """Store the commits as one value, if any are given, and drop the larger read models.

        False if the workers are not done with the table, it has been woken, or the commits are
        not its stream.
        """
        keys = table_keys(table)
        own = (keys.commits, keys.archive, keys.retries, keys.models, keys.standings)
        whole = (len(commits), commits[-1][1], packed(commits)) if commits else ()
        args = (table, now, *whole)
        return bool(
            await self._link.run(_COMPACT, (*own, keys.shard.behind, keys.shard.resting), args)
        )

    async def keep_awake(self, table: str, now: int) -> None:
        """If it is compacted, the read models that are built next stay for a while."""
        if await self.holds(table):
            await self.postpone(table, now + AWAKE_MS)
