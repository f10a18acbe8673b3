"""What a finished game takes in Redis, and what a gateway and a worker hold after it.

    uv run python -m benchmarks.size

One game of each title, with all its seats, is played at random against a real `meadhall serve`.
"""

import math
import subprocess
import tempfile
import time
from pathlib import Path

import aiohttp
import uvloop
from redis import Redis

from benchmarks.moves import Client
from domain.games import TITLES
from services.local.folder import DataFolder
from tests.support.served import Served


async def play(url: str, game: str) -> int:
    async with aiohttp.ClientSession(url) as session:
        client = Client(session, game, seed=0)
        await client.play_one_game(math.inf)
    return len(client.seconds)


def table_bytes(store: Redis) -> int:
    """Of every table's keys and read models, once the worker has caught up."""
    while any(store.scan_iter("meadhall:*:behind")):
        time.sleep(0.1)
    keys = set(store.scan_iter("meadhall:*:table:*")) | set(store.scan_iter("meadhall:*:model:*"))
    return sum(store.memory_usage(key, samples=0) or 0 for key in keys)


def resident_mb(pid: int) -> int:
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(pid)])) // 1024


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        Served(Path(folder), "--rate-limits", "off") as served,
        Redis.from_url(DataFolder(Path(folder)).redis_url()) as store,
    ):
        for game in TITLES:
            before, moves = table_bytes(store), uvloop.run(play(served.url, game))
            print(f"{game}: {moves} moves, {(table_bytes(store) - before) // 1024} KB", flush=True)
        (worker,) = (pid for pid, command in served.children().items() if " worker" in command)
        print(f"gateway {resident_mb(served.process.pid)} MB, worker {resident_mb(worker)} MB")


if __name__ == "__main__":
    main()
