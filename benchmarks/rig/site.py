"""A whole server on a durable Redis that the benchmark can also reach."""

import tempfile
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path
from typing import NamedTuple

import click

from benchmarks.rig.gauges import allow_many_sockets
from domain.games import TITLES
from domain.title import Title
from services.local.own_redis import DURABLE
from services.local.redis_binary import redis_server
from services.store.store import Store, open_store
from tests.support.served import Running, Served


class OwnRedis(NamedTuple):
    url: str
    pid: int


class Site(NamedTuple):
    served: Served
    redis: OwnRedis
    store: Store
    key: str
    """The server's public key, which a table's first commit names."""

    @property
    def pids(self) -> list[int]:
        return [self.served.process.pid, self.redis.pid]


@contextmanager
def durable_redis(folder: Path) -> Iterator[OwnRedis]:
    """With the settings that `meadhall serve` gives its own."""
    folder.mkdir(exist_ok=True)
    settings = DURABLE | {"dir": str(folder), "port": "0", "unixsocket": str(folder / "sock")}
    flags = (part for key, value in settings.items() for part in (f"--{key}", value))
    with Running(redis_server(), *flags) as redis:
        redis.wait_for("(?i)ready to accept connections")
        yield OwnRedis(f"unix://{folder / 'sock'}", redis.process.pid)


@asynccontextmanager
async def open_site() -> AsyncIterator[Site]:
    allow_many_sockets()
    with (
        tempfile.TemporaryDirectory() as folder,
        durable_redis(Path(folder)) as redis,
        Served(Path(folder), "--redis", redis.url, "--rate-limits", "off") as served,
    ):
        async with open_store(redis.url) as store:
            yield Site(served, redis, store, (await store.server_key()).public_key)


def _titles(_: click.Context, __: click.Parameter, games: tuple[str, ...]) -> list[Title]:
    return [TITLES[game] for game in games or TITLES]


games_argument = click.argument(
    "titles", metavar="[GAME]...", nargs=-1, type=click.Choice(list(TITLES)), callback=_titles
)
