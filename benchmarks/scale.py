"""What many stored tables cost, and many idle sockets.

Two servers are filled with copies of a listed game of Odin's Ravens that waits after 20 commits.
Requests go to each in turn, so that both meet the same noise. Start-up is that of a gateway and a
worker on a running Redis.
"""

import asyncio
import statistics
import time
from collections.abc import Awaitable, Callable, Sequence
from itertools import pairwise

import click
import uvloop

from benchmarks.rig.gauges import cpu_seconds, cpu_since, megabytes
from benchmarks.rig.site import Site, open_site
from benchmarks.rig.stock import Game, stock, token_of
from benchmarks.rig.wire import Http, WebSocket
from domain.games import TITLES
from projections.models import project
from services.play.credentials import new_table_id
from services.play.tables import Tables
from services.store.imports import store_whole

RAVENS = TITLES["ravens"]
_AT_ONCE = 250


def new_game(site: Site, until: int | None = None) -> Game:
    return Game(RAVENS, RAVENS.variants[0], site.key, 0, listed=True).play(until=until)


async def fill(site: Site, count: int) -> list[str]:
    """The models are built once and copied, and the worker is left with nothing to do."""
    store, game = site.store, new_game(site, 20)
    first, tables = (await stock(store, game, 20)).id, Tables(store)
    beside = await tables.beside(first)
    built = project(await tables.restore(first, beside, None), game.entries, beside.texts)

    async def copy(id: str) -> str:
        frame, card = (
            each.replace(first.encode(), id.encode()) for each in (built.frame, built.card)
        )
        await store_whole(store.link, id, game.entries, game.beside, sweep_at=2**50)
        await store.models.save(id, b"", built._replace(frame=frame, card=card))
        await store.outbox.settle(id, built.hash, 0)
        return id

    ids = [first]
    while coming := min(_AT_ONCE, count - len(ids)):
        ids += await asyncio.gather(*(copy(new_table_id()) for _ in range(coming)))
    while (await store.link.call("INFO", "persistence"))["aof_rewrite_in_progress"]:  # noqa: ASYNC110
        await asyncio.sleep(0.2)
    return ids


async def in_turn(steps: Sequence[Callable[[], Awaitable[object]]], times: int) -> list[float]:
    """The median milliseconds of each."""
    taken: list[list[float]] = [[] for _ in steps]
    for _ in range(times):
        for step, own in zip(steps, taken, strict=True):
            began = time.perf_counter()
            await step()
            own.append(1000 * (time.perf_counter() - began))
            await asyncio.sleep(0.01)
    return [statistics.median(own) for own in taken]


class Visitor:
    def __init__(self, site: Site) -> None:
        self._site = site

    async def arrive(self) -> None:
        self._table = await stock(self._site.store, new_game(self._site), 3)
        self._http = await Http.connect(self._site.served.port)

    async def move(self) -> None:
        _, token, body = next(self._table.to_come)
        await self._http.request(f"{self._table.path}/commands", body, token)

    async def lobby(self) -> None:
        await self._http.request("/api/v1/tables")


def start_up_ms(sites: Sequence[Site], times: int) -> list[float]:
    taken: list[list[float]] = [[] for _ in sites]
    for _ in range(times):
        for site, own in zip(sites, taken, strict=True):
            site.served.stop()
            began = time.perf_counter()
            site.served.start()
            own.append(1000 * (time.perf_counter() - began))
    return [statistics.median(own) for own in taken]


async def visit(site: Site, ids: Sequence[str]) -> float:
    """The gateway's megabytes once a player has opened each of these."""

    async def some(share: Sequence[str]) -> None:
        http = await Http.connect(site.served.port)
        for id in share:
            await http.request(f"/api/v1/tables/{id}", token=token_of(0))
        http.close()

    await asyncio.gather(*(some(ids[start::16]) for start in range(16)))
    return megabytes(site.served.process.pid)


async def idle_sockets(site: Site, ids: Sequence[str], count: int) -> str:
    """Two players at each table, asking for all that the page does."""

    async def sit(number: int) -> WebSocket:
        path = f"/api/v1/tables/{ids[number // 2 % len(ids)]}/live?talk=table,private&presence=true"
        socket = await WebSocket.open(site.served.port, path, token_of(number % 2))
        await socket.receive()
        socket.on_message = lambda _: None
        return socket

    sockets: list[WebSocket] = []
    while coming := min(100, count - len(sockets)):
        sockets += await asyncio.gather(*(sit(len(sockets) + n) for n in range(coming)))
    await asyncio.sleep(5)
    pid, seconds = site.served.process.pid, 30 if count > 1000 else 1
    before = cpu_seconds([pid])
    await asyncio.sleep(seconds)
    share = cpu_since(before, [pid])["server"] / seconds
    return f"{len(sockets):,} idle sockets: {megabytes(pid):.0f} MB, {share:.0%} of a core"


async def run(few: int, many: int, sockets: int) -> None:
    async with open_site() as small, open_site() as large:
        await fill(small, few)
        ids = await fill(large, many)
        visitors = [Visitor(small), Visitor(large)]
        for visitor in visitors:
            await visitor.arrive()
        rows = {
            "A move": await in_turn([each.move for each in visitors], 80),
            "The lobby": await in_turn([each.lobby for each in visitors], 80),
            "Start-up": start_up_ms([small, large], 3),
        }
        for name, (less, more) in rows.items():
            click.echo(
                f"{name}: {less:,.2f} ms with {few:,} tables,"
                f" {more:,.2f} with {many:,} ({more / less - 1:+.0%})"
            )
        sizes = [megabytes(large.served.process.pid)]
        marks = [0, many // 20, many // 10, many // 5]
        for start, end in pairwise(marks):
            sizes.append(await visit(large, ids[start:end]))
        grown = (f"{size:.0f} MB at {mark:,}" for size, mark in zip(sizes, marks, strict=True))
        click.echo(f"The gateway, by tables opened: {', '.join(grown)}")
        click.echo(await idle_sockets(large, ids, sockets))


@click.command(help=__doc__)
@click.option("--few", type=click.IntRange(min=1), default=1000, show_default=True)
@click.option("--many", type=click.IntRange(min=20), default=100_000, show_default=True)
@click.option("--sockets", type=click.IntRange(min=1), default=10_000, show_default=True)
def main(few: int, many: int, sockets: int) -> None:
    uvloop.run(run(few, many, sockets))


if __name__ == "__main__":
    main()
