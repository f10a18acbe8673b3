"""What `/metrics` shows. No label holds anything that a client chose, or a table's id."""

import asyncio
import math
from collections.abc import Awaitable, Callable

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

from services.store.backlog import dead_letters
from services.store.errors import StoreAway
from services.store.link import Link
from services.store.store import Store

SURVEY_MS = 1000
"""The store is asked no more often than this, however many ask us."""
SURVEY_SECONDS = 2.0
"""The longest that a scrape waits for it."""
_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)


class Metrics:
    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.requests = Counter(
            "meadhall_requests", "Requests answered.", ["route", "status"], registry=registry
        )
        self.refusals = Counter(
            "meadhall_refusals", "Requests refused under a rule.", ["rule"], registry=registry
        )
        self.move_seconds = Histogram(
            "meadhall_move_seconds", "Time to take a move.", buckets=_SECONDS, registry=registry
        )
        self.sockets = Gauge("meadhall_sockets", "Open live sockets.", registry=registry)


class Survey:
    """The figures that come from the store. One that cannot be read is NaN, never stale."""

    def __init__(self, store: Store, bus: Link, registry: CollectorRegistry) -> None:
        def gauge(name: str, meaning: str) -> Gauge:
            return Gauge(f"meadhall_{name}", meaning, registry=registry)

        async def store_up(_: int) -> int:
            await store.check_writable()
            return 1

        async def outbox_age(now: int) -> float:
            return await store.backlog.outbox_age(now) / 1000

        async def projection_lag(now: int) -> float:
            return await store.backlog.projection_lag(now) / 1000

        self._up = gauge("store_up", "1 if the store takes writes.")
        self._readers: dict[Gauge, Callable[[int], Awaitable[float]]] = {
            self._up: store_up,
            gauge("outbox_age_seconds", "Age of the oldest commit not relayed."): outbox_age,
            gauge("projection_lag_seconds", "Age of the oldest not projected."): projection_lag,
            gauge("tables_behind", "Tables that workers have yet to finish."): (
                lambda _: store.outbox.backlog()
            ),
            gauge("tables_failing", "Tables at which code has crashed."): (
                lambda _: store.failures.count()
            ),
            gauge("dead_letters", "Messages of the last hour that no worker could take."): (
                lambda now: dead_letters(bus, now)
            ),
            gauge("notices_due", "Notices that wait for a worker."): store.backlog.notices_due,
        }
        self._readings: dict[Gauge, asyncio.Task[float | None]] = {}
        self._began = 0

    async def refresh(self, now: int) -> None:
        if not 0 <= now - self._began < SURVEY_MS:
            self._began = now
            for gauge, read in self._readers.items():
                if gauge not in self._readings or self._readings[gauge].done():
                    self._readings[gauge] = asyncio.create_task(_unless_away(read(now)))
        await asyncio.wait(self._readings.values(), timeout=SURVEY_SECONDS)
        for gauge, reading in self._readings.items():
            value = reading.result() if reading.done() else None
            gauge.set(value if value is not None else 0 if gauge is self._up else math.nan)

    def stop(self) -> None:
        for reading in self._readings.values():
            reading.cancel()


async def _unless_away(reading: Awaitable[float]) -> float | None:
    try:
        return await reading
    except StoreAway:
        return None
