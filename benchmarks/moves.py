"""A move's latency over HTTP, from a real `meadhall serve` with the fsync and the workers on.

    uv run python -m benchmarks.moves [--game ravens] [--tables 1] [--seconds 10]

Each table is a closed loop of random legal moves. Only the `commands` request is timed, from
before it is sent until its reply has been read.
"""

import argparse
import asyncio
import random
import statistics
import tempfile
import time
from pathlib import Path
from typing import Any

import aiohttp
import msgspec
import uvloop

from benchmarks.rig.gauges import fsync_ms
from domain.games import TITLES
from tests.support.served import Served


class Client:
    def __init__(self, session: aiohttp.ClientSession, game: str, seed: int) -> None:
        self.session, self.game, self.rng = session, game, random.Random(seed)
        self.seconds: list[float] = []

    async def call(self, path: str, body: object = None, token: str | None = None) -> Any:
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        method, data = ("GET", None) if body is None else ("POST", msgspec.json.encode(body))
        async with self.session.request(method, path, data=data, headers=headers) as reply:
            reply.raise_for_status()
            return msgspec.json.decode(await reply.read())

    async def play_until(self, deadline: float) -> None:
        while time.monotonic() < deadline:
            await self._play_one_game(deadline)

    async def _play_one_game(self, deadline: float) -> None:
        seats = TITLES[self.game].variants[0].max_seats
        table = await self.call("/api/v1/tables", {"game": self.game, "seats": seats})
        path, tokens = f"/api/v1/tables/{table['id']}", []
        for seat in range(seats):
            join = {"name": f"Player {seat}", "invite": table["invite"]}
            tokens.append((await self.call(f"{path}/seats", join))["token"])
        frame = await self.call(path, token=tokens[0])
        while frame["waiting_on"] and time.monotonic() < deadline:
            if frame["seat"] not in frame["waiting_on"]:
                frame = await self.call(path, token=tokens[frame["waiting_on"][0]])
            token, prompt = tokens[frame["seat"]], frame["prompt"]
            option = self.rng.choice(prompt["options"])
            while option["draft"]:
                narrowed = await self.call(f"{path}/options", {"command": option["command"]}, token)
                option = self.rng.choice(narrowed["options"])
            move, sent = {"command": option["command"], "prompt": prompt["id"]}, time.perf_counter()
            frame = await self.call(f"{path}/commands", move, token)
            self.seconds.append(time.perf_counter() - sent)


async def measure(url: str, game: str, tables: int, seconds: float) -> list[float]:
    async with aiohttp.ClientSession(url) as session:
        clients = [Client(session, game, seed) for seed in range(tables)]
        await asyncio.gather(*(each.play_until(time.monotonic() + seconds) for each in clients))
    return [taken for each in clients for taken in each.seconds]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--game", choices=TITLES, default=next(iter(TITLES)))
    parser.add_argument("--tables", type=int, default=1)
    parser.add_argument("--seconds", type=float, default=10)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        fsync = fsync_ms(Path(folder))
        with Served(Path(folder, "data"), "--rate-limits", "off") as served:
            times = uvloop.run(measure(served.url, args.game, args.tables, args.seconds))
    percentiles = statistics.quantiles(times, n=100)
    print(
        f"{args.game}, tables: {args.tables}, {len(times) / args.seconds:.0f} moves/s,"
        f" p50 {percentiles[49] * 1000:.2f} ms, p99 {percentiles[98] * 1000:.2f} ms,"
        f" a bare fsync {fsync:.2f} ms"
    )


if __name__ == "__main__":
    main()
