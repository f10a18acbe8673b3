"""How far the workers are behind. It takes a few round trips, however many tables there are."""

from collections.abc import Sequence
from typing import Any, Final

from domain.commits import time_of
from services.store.keys import AGENDA, DEAD_LETTERS, SHARDS, table_keys
from services.store.link import Link

DEAD_LETTER_MS: Final = 3_600_000
"""How long the broker keeps a message that no worker could take."""
_SAMPLE = 16
"""How many of a shard's tables are looked at for the lag: those next in line for the sweep."""


class Backlog:
    """Times are in milliseconds."""

    def __init__(self, link: Link) -> None:
        self._link = link

    async def outbox_age(self, now: int) -> int:
        """Of the oldest note that no relay has taken. A dead relay leaves those that it took."""
        lengths = await self._link.calls([("XLEN", shard.outbox) for shard in SHARDS])
        keys = [shard.outbox for shard, length in zip(SHARDS, lengths, strict=True) if length]
        groups = await self._link.calls([("XINFO", "GROUPS", key) for key in keys])
        starts = zip(keys, map(_first_untaken, groups), strict=True)
        notes = await self._link.calls([("XRANGE", *start, "+", "COUNT", 1) for start in starts])
        return max([0, *(now - int(id.split(b"-")[0]) for first in notes for id, _ in first)])

    async def tables(self, sample: int = 0) -> list[str]:
        """Those that workers have yet to finish: all, or so many of each shard."""
        calls = [("ZRANGE", shard.behind, 0, sample - 1) for shard in SHARDS]
        return [table.decode() for shard in await self._link.calls(calls) for table in shard]

    async def projection_lag(self, now: int) -> int:
        return max(await self.lags(await self.tables(_SAMPLE), now), default=0)

    async def lags(self, tables: Sequence[str], now: int) -> list[int]:
        """For each, the age of the first commit that its read models do not have, or 0."""
        keys = [table_keys(table) for table in tables]
        checkpoints = await self._link.calls([("HGET", own.models, "checkpoint") for own in keys])
        firsts = await self._link.calls(
            [
                ("XRANGE", own.commits, int(at.split()[1]) + 1 if at else 1, "+", "COUNT", 1)
                for own, at in zip(keys, checkpoints, strict=True)
            ]
        )
        times = (time_of(first[0][1].get(b"body", b"")) if first else None for first in firsts)
        return [0 if at is None else max(0, now - at) for at in times]

    async def notices_due(self, now: int) -> int:
        return int(await self._link.call("ZCOUNT", AGENDA, "-inf", now))


async def dead_letters(bus: Link, now: int) -> int:
    """`bus` leads to the broker's Redis."""
    return int(await bus.call("ZCOUNT", DEAD_LETTERS, now - DEAD_LETTER_MS, "+inf"))


def _first_untaken(groups: list[Any]) -> bytes:
    if not groups:
        return b"-"
    group = groups[0]
    fields = group if isinstance(group, dict) else dict(zip(group[::2], group[1::2], strict=True))
    return b"(%b" % fields[b"last-delivered-id"]
