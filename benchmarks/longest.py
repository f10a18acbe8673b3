"""What the length of a game costs: opening it, replaying it, verifying it, and one more move.

Each title's longest game is picked from seeded play of every variant at its most seats, by each
bot. A request is timed from before it is sent until its reply has been read.
"""

import asyncio
import statistics
import time

import click
import uvloop

from benchmarks.rig.site import Site, games_argument, open_site
from benchmarks.rig.stock import Game, Stocked, longest_game, stock, token_of
from benchmarks.rig.wire import Failed, Http
from domain.games import TITLES
from domain.proof.verify import verify_export
from domain.title import Title
from services.signing import signature_holds
from tests.support.served import MEADHALL, Running

EARLY, LATE, COMPARED = 20, 2000, 60


async def milliseconds(http: Http, path: str, body: bytes | None = None, token: str = "") -> float:
    sent = time.perf_counter()
    await http.request(path, body, token)
    return 1000 * (time.perf_counter() - sent)


async def cold_open(site: Site, game: Game, tries: int) -> float:
    """A player's frame just before the end, as the first request that a new gateway gets."""
    table, times = await stock(site.store, game, -1), []
    for _ in range(tries):
        with Running(*MEADHALL, "gateway", "--redis", site.redis.url, "--port", "0") as gateway:
            http = await Http.connect(int(gateway.wait_for(r"http://\S+:(\d+)\s")[1]))
            times.append(
                await milliseconds(http, table.path, token=token_of(game.entries[-1].commit.seat))
            )
            http.close()
    return statistics.median(times)


async def replayed_frames(http: Http, game: Game, table: Stocked, step: int) -> list[float]:
    """As everything, and as the seat that was to move. Each is the median of three requests."""
    paths = (
        f"{table.path}/frames/{commit.seq}?as={eyes}"
        for commit, _, _ in game.entries[::step]
        for eyes in ("all", *commit.waiting_on[:1])
    )
    return [statistics.median([await milliseconds(http, path) for _ in range(3)]) for path in paths]


def verifying_seconds(export: bytes) -> float:
    began = time.process_time()
    if (report := verify_export(export, TITLES, signature_holds)).verdict != "sound":
        raise Failed(f"The export is not sound: {report}")
    return time.process_time() - began


async def early_and_late(site: Site, http: Http, title: Title) -> list[float]:
    """The same moves, in turn, at two tables that differ only in the length of their history."""
    tables = []
    for start in (EARLY, LATE):
        game = Game(title, title.variants[0], site.key, 0).play(until=EARLY).pad(start - EARLY)
        tables.append(await stock(site.store, game.play(until=start + COMPARED), start))
    times: list[list[float]] = [[], []]
    for pair in zip(*(table.to_come for table in tables), strict=True):
        for table, move, taken in zip(tables, pair, times, strict=True):
            taken.append(await milliseconds(http, f"{table.path}/commands", move.body, move.token))
            await asyncio.sleep(0.02)
    return [statistics.median(taken) for taken in times]


async def measure(site: Site, title: Title, quick: bool) -> str:
    game = longest_game(title, site.key, *((1, ["random"]) if quick else (3, list(title.bots))))
    opening = await cold_open(site, game, 1 if quick else 3)
    table, http = await stock(site.store, game), await Http.connect(site.served.port)
    frames = await replayed_frames(http, game, table, 31 if quick else 1)
    export = await http.request(f"{table.path}/export")
    early, late = await early_and_late(site, http, title)
    http.close()
    return (
        f"{title.id}: {len(game.entries):,} commits; cold open {opening:.1f} ms;"
        f" replayed frame {statistics.median(frames):.1f} ms, at worst {max(frames):.1f};"
        f" verified {len(export) // 1000:,} KB in {verifying_seconds(export):.2f} s;"
        f" a move at {EARLY} {early:.2f} ms, at {LATE:,} {late:.2f} ms"
    )


@click.command(help=__doc__)
@games_argument
@click.option("--quick", is_flag=True, help="One game a variant, and a sample of its frames.")
def main(titles: list[Title], quick: bool) -> None:
    async def run() -> None:
        async with open_site() as site:
            for title in titles:
                click.echo(await measure(site, title, quick))

    uvloop.run(run())


if __name__ == "__main__":
    main()
