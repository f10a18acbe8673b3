"""The two closed loops that every contender is put through."""

import asyncio
import time
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from benchmarks.rig.gauges import Spread, cpu_seconds, cpu_since
from benchmarks.rig.wire import WebSocket

WARM_UP_SECONDS = 1.0


class Lane(ABC):
    """Two players who play one game after another."""

    @abstractmethod
    async def start(self) -> None:
        """Open a game and seat both."""

    @abstractmethod
    async def move(self) -> float:
        """Returns once both have the new position. Gives the seconds that the mover waited."""

    @property
    @abstractmethod
    def is_over(self) -> bool: ...

    @abstractmethod
    def close(self) -> None: ...

    async def watcher(self) -> WebSocket:
        """A spectator who has the position, and will get one message for each move."""
        raise NotImplementedError


class Contender(ABC):
    pids: Sequence[int]
    """Of every process that serves it."""

    @abstractmethod
    async def lane(self, number: int) -> Lane: ...


class Rate(NamedTuple):
    per_second: int
    waited: Spread
    cpu_us: dict[str, float]
    """For each move or delivery, by process."""


async def moves(contender: Contender, tables: int, seconds: float) -> Rate:
    """Many tables at once. Opening games and seating players count against the rate."""
    lanes = [await contender.lane(number) for number in range(tables)]
    waits: list[float] = []
    is_measuring = True

    async def play(lane: Lane) -> None:
        while is_measuring:
            await lane.start()
            while is_measuring and not lane.is_over:
                waits.append(await lane.move())
        lane.close()

    async with asyncio.TaskGroup() as group:
        for lane in lanes:
            group.create_task(play(lane))
        await asyncio.sleep(WARM_UP_SECONDS)
        before, began = cpu_seconds(contender.pids), time.perf_counter()
        waits.clear()
        await asyncio.sleep(seconds)
        taken, samples, is_measuring = time.perf_counter() - began, list(waits), False
        spent = cpu_since(before, contender.pids)
    return _rate(len(samples), taken, samples, spent)


async def fan_out(contender: Contender, spectators: int, seconds: float) -> Rate:
    """One table. The next move waits until every spectator has the last. Seating is not timed."""
    lane, rounds, spent = await contender.lane(0), list[float](), dict[str, float]()
    left, everybody_has_it = 0, asyncio.Event()

    def delivered(_: bytes) -> None:
        nonlocal left
        if not (left := left - 1):
            everybody_has_it.set()

    while sum(rounds) < seconds:
        await lane.start()
        crowd: list[WebSocket] = []
        while coming := min(100, spectators - len(crowd)):
            crowd += await asyncio.gather(*(lane.watcher() for _ in range(coming)))
        for watcher in crowd:
            watcher.on_message = delivered
        before = cpu_seconds(contender.pids)
        while not lane.is_over and sum(rounds) < seconds:
            left, began = spectators, time.perf_counter()
            everybody_has_it.clear()
            await lane.move()
            await everybody_has_it.wait()
            rounds.append(time.perf_counter() - began)
        for part, used in cpu_since(before, contender.pids).items():
            spent[part] = spent.get(part, 0) + used
        for watcher in crowd:
            watcher.close()
    lane.close()
    return _rate(len(rounds) * spectators, sum(rounds), rounds, spent)


def _rate(count: int, seconds: float, waits: list[float], spent: dict[str, float]) -> Rate:
    cpu = {part: round(1e6 * used / count, 1) for part, used in spent.items()}
    return Rate(round(count / seconds), Spread.of(waits), cpu)
