"""A move's latency over HTTP at one table, with the fsync and the workers on.

The loop is closed, and its moves are those of seeded games of random bots. A move is timed from
before it is sent until its reply has been read.
"""

import time

import click
import uvloop

from benchmarks.rig.gauges import Spread
from benchmarks.rig.site import Site, games_argument, open_site
from benchmarks.rig.stock import Game, stock
from benchmarks.rig.wire import Http
from domain.title import Title


async def measure(site: Site, title: Title, moves: int) -> Spread:
    http, waits = await Http.connect(site.served.port), list[float]()
    while len(waits) < moves:
        game = Game(title, title.variants[0], site.key, len(waits)).play()
        table = await stock(site.store, game, game.table.state.terms.seats + 1)
        for _, token, body in table.to_come:
            sent = time.perf_counter()
            await http.request(f"{table.path}/commands", body, token)
            waits.append(time.perf_counter() - sent)
    http.close()
    return Spread.of(waits)


@click.command(help=__doc__)
@games_argument
@click.option("--moves", type=click.IntRange(min=1), default=2000, show_default=True)
def main(titles: list[Title], moves: int) -> None:
    async def run() -> None:
        async with open_site() as site:
            for title in titles:
                click.echo(f"{title.id}: p50 / p99 ms, {await measure(site, title, moves)}")

    uvloop.run(run())


if __name__ == "__main__":
    main()
