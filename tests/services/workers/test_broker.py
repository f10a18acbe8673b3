"""With the idle poll out of the way, the bell alone must bring every message to its actor."""

import asyncio
import threading

import dramatiq
import pytest

from services.workers import broker as brokers
from tests.support.hall import eventually

PREFETCH = 4


class Bus:
    def __init__(self, link):
        self.broker, self.heard, self.fetches = brokers.NudgeBroker(link), [], 0
        self.may_work = threading.Event()
        self.may_work.set()
        self._actor = dramatiq.actor(self._hear, actor_name="hear", broker=self.broker)
        self._fetch, self.broker.do_fetch = self.broker.do_fetch, self._counted_fetch

    async def send(self, numbers):
        for number in numbers:
            await asyncio.to_thread(self._actor.send, number)
        self.broker.ring("default")

    def _hear(self, number):
        self.may_work.wait()
        self.heard.append(number)

    def _counted_fetch(self, queue, count):
        found = self._fetch(queue, count)
        self.fetches += queue == "default"
        return found


@pytest.fixture
async def bus(real_site, monkeypatch):
    monkeypatch.setattr(brokers, "_IDLE_POLL_SECONDS", 3600)
    bus = Bus(real_site.store().link)
    threads = dramatiq.Worker(bus.broker, worker_threads=2, worker_timeout=20)
    threads.queue_prefetch = PREFETCH
    threads.start()
    await eventually(lambda: bus.fetches)
    yield bus
    bus.may_work.set()
    bus.broker.stop_idling()
    await asyncio.to_thread(threads.stop)


@pytest.mark.parametrize("count", [1, PREFETCH - 1, PREFETCH, PREFETCH + 1, 10 * PREFETCH])
async def test_one_ring_brings_a_burst_of_any_size(bus, count):
    await bus.send(range(count))

    await eventually(lambda: len(bus.heard) >= count)
    assert sorted(bus.heard) == list(range(count))


async def test_a_ring_is_not_lost_while_there_is_no_room(bus):
    bus.may_work.clear()
    for number in range(3 * PREFETCH):
        await bus.send([number])
    bus.may_work.set()

    await eventually(lambda: len(bus.heard) >= 3 * PREFETCH)
    assert sorted(bus.heard) == list(range(3 * PREFETCH))


async def test_a_lone_message_costs_one_fetch(bus):
    for number in range(10):
        await bus.send([number])
        await eventually(lambda number=number: number in bus.heard)

    assert bus.fetches == 1 + 10
