"""What a game takes in Redis, and how fast its read models are built again.

Sizes are the mean of seeded games of the default variant at its most seats, summing `MEMORY USAGE`
over all the keys of a table. A waiting game is stored up to half its moves.
"""

import asyncio
import statistics
import time

import click
import uvloop

from benchmarks.rig.site import Site, games_argument, open_site
from benchmarks.rig.stock import Game, Stocked, stock
from benchmarks.rig.wire import Http
from domain.title import Title
from services.cli.running import settle_collector
from services.logs import configure_logging
from services.play.clock import wall_clock
from services.play.tables import Tables
from services.store.archive import COMPACT_AFTER_MS
from services.store.store import Store
from services.workers.compactor import sweep_finished
from services.workers.rebuild import rebuild_store

COPIES = 20
"""Of each game, so that a rebuild is not timed on a store of six tables."""


async def played(site: Site, game: Game, until: int) -> Stocked:
    """By real moves, which also leave their idempotency records."""
    start = game.table.state.terms.seats + 1
    table, http = await stock(site.store, game, start), await Http.connect(site.served.port)
    for _ in range(until - start):
        _, token, body = next(table.to_come)
        await http.request(f"{table.path}/commands", body, token)
    http.close()
    return table


async def kilobytes(store: Store, tables: list[Stocked]) -> str:
    while await store.outbox.backlog():  # noqa: ASYNC110
        await asyncio.sleep(0.1)
    sizes = []
    for table in tables:
        keys = {key async for some in store.servers.walk(f"*:{table.id}*") for key in some}
        used = await store.link.calls([("MEMORY", "USAGE", key, "SAMPLES", 0) for key in keys])
        sizes.append(sum(used) / 1000)
    return f"{statistics.mean(sizes):,.0f} KB (at most {max(sizes):,.0f})"


async def commits_a_second(store: Store) -> float:
    """By the clock, so with Redis's share."""
    settle_collector()  # as `meadhall rebuild` does
    began, commits = time.perf_counter(), 0
    while (taken := time.perf_counter() - began) < 2:
        commits += (await rebuild_store(store, lambda *_: None)).commits
    return commits / taken


async def measure(site: Site, title: Title, count: int) -> str:
    store = site.store
    games = [
        Game(title, title.variants[0], site.key, seed).play("standard") for seed in range(count)
    ]
    waiting = [await played(site, game, len(game.entries) // 2) for game in games]
    over = [await played(site, game, len(game.entries)) for game in games]
    halfway, finished = await kilobytes(store, waiting), await kilobytes(store, over)
    await asyncio.gather(*(stock(store, game, len(game.entries)) for game in games * COPIES))
    rate = await commits_a_second(store)
    await sweep_finished(Tables(store), lambda: wall_clock() + COMPACT_AFTER_MS)
    return (
        f"{title.id}: {statistics.mean(len(game.entries) for game in games):,.0f} commits;"
        f" waiting {halfway}, finished {finished}, compacted {await kilobytes(store, over)};"
        f" rebuilt {rate:,.0f} commits a second"
    )


@click.command(help=__doc__)
@games_argument
@click.option("--games", type=click.IntRange(min=1), default=3, show_default=True)
def main(titles: list[Title], games: int) -> None:
    async def run() -> None:
        for title in titles:
            async with open_site() as site:
                click.echo(await measure(site, title, games))

    configure_logging("warning")
    uvloop.run(run())


if __name__ == "__main__":
    main()
