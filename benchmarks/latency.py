"""How long a move takes at a steady rate, and how soon a spectator sees it.

The loop is open: moves are due at random moments, whatever the server does, and each is timed from
when it was due. They go over HTTP to tables at every stage of the game, each with one spectator.
Then single moves are made, each after the server has been idle.
"""

import asyncio
import random
import time
from collections import deque

import click
import msgspec
import uvloop

from benchmarks.rig.gauges import Spread, cpu_seconds, cpu_since
from benchmarks.rig.site import Site, games_argument, open_site
from benchmarks.rig.stock import Game, Stocked, stock
from benchmarks.rig.wire import Http, WebSocket
from domain.title import Title

MOVES_A_TABLE = 30


class _Update(msgspec.Struct):
    seq: int


class Watched:
    """A table with its players' connection, and a spectator's."""

    def __init__(self, table: Stocked, http: Http, socket: WebSocket) -> None:
        self._table, self._http, self._socket = table, http, socket
        self._acknowledged: dict[int, float] = {}
        self._seen: dict[int, float] = {}
        self._seq = 0
        socket.on_message = self._see

    @classmethod
    async def open(cls, port: int, table: Stocked) -> "Watched":
        socket = await WebSocket.open(port, f"{table.path}/live")
        await socket.receive()
        return cls(table, await Http.connect(port), socket)

    async def move(self) -> None:
        seq, token, body = next(self._table.to_come)
        await self._http.request(f"{self._table.path}/commands", body, token)
        self._acknowledged[seq] = time.perf_counter()

    async def delays(self) -> list[float]:
        """From each acknowledgement since the last call, to the spectator's message."""
        while self._seq < max(self._acknowledged, default=0):  # noqa: ASYNC110
            await asyncio.sleep(0.05)
        moves, self._acknowledged = self._acknowledged, {}
        seen = (min(at for until, at in self._seen.items() if until >= seq) for seq in moves)
        return [
            max(0, at - acknowledged) for at, acknowledged in zip(seen, moves.values(), strict=True)
        ]

    def close(self) -> None:
        self._http.close()
        self._socket.close()

    def _see(self, message: bytes) -> None:
        self._seq = msgspec.json.decode(message, type=_Update).seq
        self._seen[self._seq] = time.perf_counter()


async def open_loop(tables: list[Watched], rate: int, seconds: float) -> list[float]:
    """Tables take turns. If every one has a move under way, the next is late, and that counts."""
    whim, free, waits = random.Random(0), deque(tables), list[float]()
    room = asyncio.Semaphore(len(tables))

    async def move(due: float) -> None:
        due = min(due, time.perf_counter())  # a timer may fire a little early
        async with room:
            await (table := free.popleft()).move()
            waits.append(time.perf_counter() - due)
            free.append(table)

    due = time.perf_counter()
    async with asyncio.TaskGroup() as group:
        for _ in range(int(rate * seconds)):
            due += whim.expovariate(rate)
            await asyncio.sleep(due - time.perf_counter())
            group.create_task(move(due))
    return waits


async def measure(
    site: Site, title: Title, rate: int, seconds: float, idle: tuple[int, float]
) -> str:
    games = [Game(title, title.variants[0], site.key, seed).play() for seed in range(4)]
    whim, spare = random.Random(0), 2 * MOVES_A_TABLE
    starts = [whim.choice(games) for _ in range(int(rate * seconds / MOVES_A_TABLE) + 1)]
    stocked = await asyncio.gather(
        *(
            stock(site.store, game, whim.randint(7, max(7, len(game.entries) - spare)))
            for game in starts
        )
    )
    tables = [await Watched.open(site.served.port, table) for table in stocked]

    before = cpu_seconds(site.pids)
    waits = await open_loop(tables, rate, seconds)
    delays = [delay for table in tables for delay in await table.delays()]
    spent = cpu_since(before, site.pids)

    after_rest = []
    for table in tables[: idle[0]]:
        await asyncio.sleep(idle[1])
        await table.move()
        after_rest += await table.delays()
    for table in tables:
        table.close()
    cpu = " + ".join(f"{part} {1e6 * used / len(waits):,.0f}" for part, used in spent.items())
    return (
        f"{title.id}: p50 / p99 ms, move {Spread.of(waits)}; to a spectator {Spread.of(delays)};"
        f" the same after {idle[1]:g} s idle, at worst {1000 * max(after_rest):.1f};"
        f" CPU µs a move: {cpu}"
    )


@click.command(help=__doc__)
@games_argument
@click.option("--rate", type=click.IntRange(min=1), default=300, show_default=True)
@click.option("--seconds", type=click.FloatRange(min=0.1), default=10.0, show_default=True)
@click.option("--rests", type=click.IntRange(min=1), default=5, show_default=True)
@click.option("--rest-seconds", type=click.FloatRange(min=0), default=5.0, show_default=True)
def main(titles: list[Title], rate: int, seconds: float, rests: int, rest_seconds: float) -> None:
    async def run() -> None:
        for title in titles:
            async with open_site() as site:
                click.echo(await measure(site, title, rate, seconds, (rests, rest_seconds)))

    uvloop.run(run())


if __name__ == "__main__":
    main()
