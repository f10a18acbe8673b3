"""The tables at which code has crashed, for the operator. A record holds nothing of the game."""

from contextlib import suppress
from typing import Final, Literal

import msgspec

from services.crashes import places_of
from services.store.errors import StoreAway
from services.store.keys import SHARDS, failures_key, table_keys
from services.store.link import Link

Doing = Literal["models", "bot", "orders", "notices", "clock", "request"]

KEPT_MS: Final = 30 * 86_400_000
_RETRIED: Final = ("models", "bot", "orders", "notices")
"""Workers do these again until they succeed, which ends the failure. Any other ends when the
table has moved on."""
_PLACES = 6


class Failure(msgspec.Struct, frozen=True):
    table: str
    seq: int
    """The table's latest commit at the time."""
    doing: Doing
    error: str
    """The exception's type."""
    where: list[str]
    """The last calls, outermost first."""
    since: int
    at: int
    times: int


class Failures:
    """A value is the hash at which its failure lasts, or a dash, and then JSON. See settle.lua."""

    def __init__(self, link: Link) -> None:
        self._link = link

    async def note(self, table: str, doing: Doing, error: BaseException, now: int) -> None:
        """If the store is away, the log alone has it."""
        keys = table_keys(table)
        key = failures_key(keys.shard)
        with suppress(StoreAway):
            latest = ("XREVRANGE", keys.commits, "+", "-", "COUNT", 1)
            hash, last, stored = await self._link.calls(
                [("HGET", keys.beside, "hash"), latest, ("HGET", key, table)]
            )
            seq = int(last[0][0].split(b"-")[0]) if last else 0
            earlier = _failure(stored) if stored else None
            if not seq or (earlier and earlier.doing in _RETRIED and doing not in _RETRIED):
                return
            since, times = (earlier.since, earlier.times + 1) if earlier else (now, 1)
            kind, where = type(error).__name__, places_of(error)[-_PLACES:]
            body = msgspec.json.encode(Failure(table, seq, doing, kind, where, since, now, times))
            lasts = hash if hash and doing not in _RETRIED else b"-"
            await self._link.calls(
                [("HSET", key, table, lasts + b" " + body), ("PEXPIRE", key, KEPT_MS)]
            )

    async def of(self, table: str) -> Failure | None:
        stored = await self._link.call("HGET", failures_key(table_keys(table).shard), table)
        return _failure(stored) if stored else None

    async def all(self) -> list[Failure]:
        """The oldest first."""
        shards = await self._link.calls([("HVALS", failures_key(shard)) for shard in SHARDS])
        return sorted((_failure(each) for shard in shards for each in shard), key=lambda f: f.since)

    async def count(self) -> int:
        return sum(await self._link.calls([("HLEN", failures_key(shard)) for shard in SHARDS]))

    async def forget(self, table: str) -> None:
        await self._link.call("HDEL", failures_key(table_keys(table).shard), table)


def _failure(stored: bytes) -> Failure:
    return msgspec.json.decode(stored.partition(b" ")[2], type=Failure)
