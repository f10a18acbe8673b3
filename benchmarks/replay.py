"""The slowest replayed frame of each title's longest game, and the time to verify its export.

The longest game is picked from seeded self-play of every variant at its most seats, by each bot.
It is stored in a real Redis, and every frame is asked of a real `meadhall serve`, as everything
and as the seat that was to move. A frame's time is the median of three requests, from before
each is sent until its reply has been read. Verifying is timed in this process's CPU time.
"""

import asyncio
import statistics
import tempfile
import time
from pathlib import Path

import aiohttp
import click
import uvloop

from domain.commits import Entry
from domain.games import TITLES
from domain.proof.verify import verify_export
from domain.table.aggregate import Table
from domain.table.selfplay import SelfPlay
from domain.table.terms import Terms
from domain.title import Title
from services.catalogue import shipped_pack
from services.play.committer import own_retry
from services.play.credentials import new_table_id
from services.signing import signature_holds
from services.store.journal import opening_fields
from services.store.store import Store, open_store
from tests.support.redis_server import RedisServer
from tests.support.served import Served

FRAME_AIM_MS = 20
VERIFY_AIM_SECONDS = 2

Game = tuple[Table, list[Entry]]


def longest_game(title: Title, key: str, seeds: int, bots: list[str]) -> Game:
    def play(variant: str, seats: int, bot: str, seed: int) -> Game:
        terms = Terms(game=title.id, variant=variant, seats=seats)
        game = SelfPlay(title, shipped_pack(title), terms, [bot] * seats, str(seed), key)
        game.table.id = new_table_id()
        return game.table, list(game)

    games = (
        play(variant.id, variant.max_seats, bot, seed)
        for variant in title.variants
        for bot in bots
        for seed in range(seeds)
    )
    return max(games, key=lambda game: len(game[1]))


async def store_game(store: Store, table: Table, entries: list[Entry]) -> None:
    """Returns once the workers have built its keyframes."""
    await store.keep_pack(table.pack)
    previous, beside = "", opening_fields(table.title.id, table.pack.hash, table.seed, bytes(32))
    for entry in entries:
        await store.journal.append(table.id, previous, entry, own_retry(), "", beside)
        previous, beside = entry.hash, {}
    async with asyncio.timeout(120):
        while True:
            head = await store.models.head(table.id)
            if head.body and head.seq == len(entries):
                return
            await asyncio.sleep(0.05)


async def fetch(session: aiohttp.ClientSession, path: str) -> tuple[float, bytes]:
    sent = time.perf_counter()
    async with session.get(path, raise_for_status=True) as reply:
        body = await reply.read()
    return time.perf_counter() - sent, body


async def measure(session: aiohttp.ClientSession, game: Game, quick: bool) -> str:
    table, entries = game
    path, times = f"/api/v1/tables/{table.id}", {}
    for commit, _, _ in entries[:: 31 if quick else 1]:
        for eyes in ("all", *commit.waiting_on[:1]):
            frame = f"{path}/frames/{commit.seq}?as={eyes}"
            tries = [(await fetch(session, frame))[0] for _ in range(3)]
            times[commit.seq, eyes] = 1000 * statistics.median(tries)
    slowest = max(times, key=times.__getitem__)

    _, export = await fetch(session, f"{path}/export")
    began = time.process_time()
    report = verify_export(export, TITLES, signature_holds)
    seconds = time.process_time() - began
    if report.verdict != "sound":
        raise click.ClickException(f"The export of {table.title.id} is {report.verdict}.")
    return (
        f"{table.title.id}: {len(entries):,} commits;"
        f" median frame {statistics.median(times.values()):.1f} ms,"
        f" slowest {times[slowest]:.1f} ms at {slowest[0]} (aim {FRAME_AIM_MS});"
        f" verified {len(export) // 1000:,} KB in {seconds:.2f} s (aim {VERIFY_AIM_SECONDS})"
    )


async def run(url: str, redis_url: str, titles: list[Title], seeds: int, quick: bool) -> None:
    async with open_store(redis_url) as store:
        key = (await store.server_key()).public_key
    for title in titles:
        bots = ["random"] if quick else list(title.bots)
        game = longest_game(title, key, 1 if quick else seeds, bots)
        async with open_store(redis_url) as store, aiohttp.ClientSession(url) as session:
            await store_game(store, *game)
            click.echo(await measure(session, game, quick))


@click.command(help=__doc__)
@click.argument("game", type=click.Choice(list(TITLES)), required=False)
@click.option("--seeds", type=click.IntRange(min=1), default=3, show_default=True)
@click.option("--quick", is_flag=True, help="One game a variant, and a sample of its frames.")
def main(game: str | None, seeds: int, quick: bool) -> None:
    titles = [TITLES[game]] if game else list(TITLES.values())
    with tempfile.TemporaryDirectory() as folder, RedisServer() as redis:
        flags = ("--redis", redis.url, "--rate-limits", "off")
        with Served(Path(folder), *flags) as served:
            uvloop.run(run(served.url, redis.url, titles, seeds, quick))


if __name__ == "__main__":
    main()
