"""A worker process: the relay, the sweeps, and the Dramatiq threads."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from functools import partial
from itertools import starmap

import dramatiq
import structlog

from domain.receipts import Signer
from services.background import in_background
from services.notices.herald import Herald
from services.notices.office import Office
from services.notices.seal import Seal
from services.play.clock import Now, wall_clock
from services.play.commands import Commands
from services.play.tables import Tables
from services.settings import Settings
from services.store.errors import StoreAway
from services.store.keys import ShardKeys
from services.store.link import Link
from services.store.outbox import SWEEP_AFTER_MS
from services.store.store import Store, open_bus, open_store
from services.workers import compactor
from services.workers.broker import NudgeBroker
from services.workers.errands import Errands
from services.workers.news import Attendant, Cause
from services.workers.outdated import mark_outdated
from services.workers.pace import Pace
from services.workers.timekeeper import Timekeeper

log = structlog.get_logger()

QUEUE = "tables"
SWEEP_SECONDS = 1.0
TABLES_A_MESSAGE = 32
_THREADS = 8
_THREAD_IDLE_MS = 1000
"""How often a thread with no work looks whether it should stop."""
_PREFETCH = 16

News = Mapping[str, Sequence[Cause]]
"""By table."""


class Worker:
    """Dramatiq's threads hand each message to this event loop, where all store access lives."""

    def __init__(
        self, tables: Tables, herald: Herald, broker: NudgeBroker, signer: Signer, now: Now
    ) -> None:
        self._store, self._broker, self._now = tables.store, broker, now
        commands = Commands(tables, signer, now)
        self._attendant = Attendant(tables, commands, herald, now)
        self.timekeeper = Timekeeper(tables.store, commands, now)
        self._loop = asyncio.get_running_loop()
        declare = dramatiq.actor(actor_name="tables_have_news", queue_name=QUEUE, broker=broker)
        self._actor = declare(self._on_message)
        self._pace = Pace()
        self._sender = ThreadPoolExecutor(1, "sender")  # so that no message queues behind bots

    async def relay(self, shards: Sequence[ShardKeys]) -> None:
        if notes := await self._store.outbox.take(shards):
            news: dict[str, list[Cause]] = {}
            for note in notes:
                news.setdefault(note.table, []).append((note.seq, note.request))
            await self._send(news)
            await self._store.outbox.forget(notes)
            await asyncio.sleep(self._pace.pause_after(len(notes), self._loop.time()))

    async def sweep(self) -> None:
        """Send again for tables whose message was lost."""
        if behind := await self._store.outbox.overdue(self._now()):
            await self._send(dict.fromkeys(behind, ()))

    async def _send(self, news: News) -> None:
        tables = list(news.items())
        for start in range(0, len(tables), TABLES_A_MESSAGE):
            some = dict(tables[start : start + TABLES_A_MESSAGE])
            await self._loop.run_in_executor(self._sender, self._actor.send, some)
            self._broker.ring(QUEUE)

    def _on_message(self, news: News) -> None:
        asyncio.run_coroutine_threadsafe(self._attend_all(news), self._loop).result()

    async def _attend_all(self, news: News) -> None:
        """At once, so that they share round trips and none waits for another's bot."""
        await asyncio.gather(*starmap(self._attendant.attend, news.items()))


@asynccontextmanager
async def worker(redis_url: str, settings: Settings) -> AsyncIterator[None]:
    async with open_store(redis_url, settings.replicas) as store:
        await store.warn_of_risks()
        async with (
            open_bus(store, settings.broker) as bus,
            working(store, bus, settings),
            in_background(mark_outdated(store, wall_clock)),
        ):
            yield


@asynccontextmanager
async def working(
    store: Store, bus: Link, settings: Settings, now: Now = wall_clock
) -> AsyncIterator[None]:
    """`bus` leads to the broker's Redis, which may be another than the store's."""
    broker = NudgeBroker(bus)
    tables = Tables(store)
    office = Office(tables, await Seal.load(store.link), settings, now)
    this = Worker(tables, office.herald, broker, await store.server_key(), now)
    errands = Errands(store.agenda, office, broker, QUEUE, now)
    threads = dramatiq.Worker(broker, worker_threads=_THREADS, worker_timeout=_THREAD_IDLE_MS)
    threads.queue_prefetch = _PREFETCH
    threads.start()
    try:
        readers = store.outbox.readers()
        relays = [_for_ever(partial(this.relay, shards), 0) for shards in readers]
        async with in_background(
            *relays,
            _for_ever(this.sweep, SWEEP_AFTER_MS / 1000),
            _for_ever(this.timekeeper.sweep_deadlines, SWEEP_SECONDS),
            _for_ever(errands.sweep_errands, SWEEP_SECONDS),
            _for_ever(partial(compactor.sweep_finished, tables, now), compactor.SWEEP_SECONDS),
        ):
            yield
    finally:
        broker.stop_idling()
        await asyncio.to_thread(threads.stop, 10_000)
        await this.timekeeper.finish()
        await errands.close()


async def _for_ever(step: Callable[[], Awaitable[None]], pause: float) -> None:
    doing, was_away = getattr(step, "func", step).__name__, False
    while True:
        try:
            await step()
            was_away = False
            await asyncio.sleep(pause)
        except StoreAway as error:
            if not was_away:
                log.warning("store away", doing=doing, cause=str(error))
            was_away = True
            await asyncio.sleep(SWEEP_SECONDS)
        except Exception:
            log.exception("worker loop failed", doing=doing)
            await asyncio.sleep(SWEEP_SECONDS)
