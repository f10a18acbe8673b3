"""Who is at each table, as each gateway last said, and which gateways are still alive.

A tally is written only when it changes. It counts for as long as its gateway renews one lease, so
a killed gateway's sockets drop out, and idle ones cost no writes.
"""

from collections.abc import Mapping, Sequence

from services.store.keys import GATEWAYS, talk_keys
from services.store.link import Call, Link

KEPT_SECONDS = 24 * 3600
"""These keys are deleted this long after their last write."""


class Tallies:
    def __init__(self, link: Link) -> None:
        self._link = link.unconfirmed

    async def renew(self, gateway: str, now: int, until: int) -> bool:
        """False if the gateway had no lease, so that its tallies may be lost or ignored."""
        _, added, _ = await self._link.calls(
            [
                ("ZREMRANGEBYSCORE", GATEWAYS, "-inf", now),
                ("ZADD", GATEWAYS, until, gateway),
                ("EXPIRE", GATEWAYS, KEPT_SECONDS),
            ]
        )
        return not added

    async def living(self, now: int) -> set[bytes]:
        return set(await self._link.call("ZRANGEBYSCORE", GATEWAYS, now + 1, "+inf"))

    async def write(self, gateway: str, tallies: Mapping[str, bytes | None]) -> None:
        """By table. `None` where the gateway has nobody left."""
        calls: list[Call] = []
        for table, tally in tallies.items():
            keys = talk_keys(table)
            calls += [
                ("HSET", keys.tallies, gateway, tally)
                if tally
                else ("HDEL", keys.tallies, gateway),
                ("EXPIRE", keys.tallies, KEPT_SECONDS),
                ("PUBLISH", keys.tallied, ""),
            ]
        await self._link.calls(calls)

    async def read(self, tables: Sequence[str], now: int) -> list[list[bytes]]:
        """For each table, the tallies of living gateways."""
        found = await self._link.calls([("HGETALL", talk_keys(table).tallies) for table in tables])
        living = await self.living(now)
        return [[each[gateway] for gateway in each.keys() & living] for each in found]
