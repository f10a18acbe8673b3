"""Each client's requests and open sockets, counted in memory.

No request waits for the store. Gateways tell each other about their busy clients by pub/sub, which
writes nothing to disk, and while the store is away each one simply goes by its own count.
"""

import asyncio
import math
import secrets
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple

import msgspec

from services.play.clock import Now
from services.play.errors import TooFast
from services.store.errors import StoreAway
from services.store.keys import TRAFFIC_CHANNEL
from services.store.link import Link

BURST_MS = 20_000
"""A client that has been quiet may spend this long's requests at once."""
REPORT_SECONDS = 1.0
FORGET_MS = 10_000
"""The sockets of a gateway that has been silent for this long no longer count."""
_WORTH_TELLING = 0.01
"""The share of a limit below which a client is left out of a report."""


class Report(msgspec.Struct):
    gateway: str
    requests: dict[str, int]
    """Since the last report."""
    sockets: dict[str, int]


class _Heard(NamedTuple):
    at: int
    sockets: dict[str, int]


class Traffic:
    def __init__(self, link: Link, now: Now, requests_a_second: int, sockets: int) -> None:
        self._link, self._now = link, now
        self._rate, self._socket_limit = requests_a_second, sockets
        self._gateway = secrets.token_hex(8)
        self._whole_at: dict[str, float] = {}
        """When each client's allowance of requests will be whole again."""
        self._untold: Counter[str] = Counter()
        self._sockets: Counter[str] = Counter()
        self._others: dict[str, _Heard] = {}
        self._told_of_sockets = False

    def count_request(self, client: str) -> None:
        now = self._now()
        debt = self._debt(client, now) + 1000 / self._rate
        if debt > BURST_MS:
            reason = f"Too many requests: one address may make {self._rate} a second."
            raise TooFast(reason, math.ceil((debt - BURST_MS) / 1000))
        self._whole_at[client] = now + debt
        self._untold[client] += 1

    @contextmanager
    def socket(self, client: str) -> Iterator[None]:
        since = self._now() - FORGET_MS
        elsewhere = sum(o.sockets.get(client, 0) for o in self._others.values() if o.at > since)
        if self._sockets[client] + elsewhere >= self._socket_limit:
            reason = f"Too many sockets: one address may have {self._socket_limit} open."
            raise TooFast(reason, FORGET_MS // 1000)
        self._sockets[client] += 1
        try:
            yield
        finally:
            self._sockets[client] -= 1
            if not self._sockets[client]:
                del self._sockets[client]

    async def run(self) -> None:
        while True:
            await asyncio.sleep(REPORT_SECONDS)
            await self.tell()

    async def tell(self) -> None:
        """Report to the other gateways, and forget whoever has gone quiet."""
        now = self._now()
        requests = _at_least(self._untold, self._rate * _WORTH_TELLING)
        sockets = _at_least(self._sockets, self._socket_limit * _WORTH_TELLING)
        self._untold.clear()
        self._whole_at = {client: at for client, at in self._whole_at.items() if at > now}
        self._others = {id: o for id, o in self._others.items() if o.at > now - FORGET_MS}
        if requests or sockets or self._told_of_sockets:
            self._told_of_sockets = bool(sockets)
            report = msgspec.json.encode(Report(self._gateway, requests, sockets))
            with suppress(StoreAway):
                await self._link.call("PUBLISH", TRAFFIC_CHANNEL, report)

    async def hear(self, message: bytes | None) -> None:
        if message is None:
            return
        report, now = msgspec.json.decode(message, type=Report), self._now()
        if report.gateway != self._gateway:
            self._others[report.gateway] = _Heard(now, report.sockets)
            for client, count in report.requests.items():
                self._whole_at[client] = now + self._debt(client, now) + count * 1000 / self._rate

    def _debt(self, client: str, now: int) -> float:
        """Capped, so that neither many gateways nor a clock set back shut a client out for long."""
        debt = self._whole_at.get(client, now) - now
        if debt > 2 * BURST_MS:
            debt, self._whole_at[client] = 2 * BURST_MS, now + 2 * BURST_MS
        return max(debt, 0)


def _at_least(counts: Counter[str], least: float) -> dict[str, int]:
    return {client: count for client, count in counts.items() if count >= least}
