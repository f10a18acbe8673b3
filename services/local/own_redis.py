"""The durable Redis that lives in a data folder."""

import asyncio
import time
from asyncio.subprocess import DEVNULL, STDOUT, Process
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from pathlib import Path
from typing import IO

from redis.asyncio import Redis
from redis.exceptions import RedisError

from services.local.errors import CannotStart
from services.local.folder import SOCKET, DataFolder, FolderInUse, try_lock
from services.local.redis_binary import redis_server
from services.local.redis_state import POLL, TIMEOUT, loaded_redis, trouble
from services.local.supervisor import supervised
from services.local.tether import tethered
from services.local.torn_file import cut_torn_write

DURABLE = {
    "appendonly": "yes",
    "appendfsync": "always",
    "maxmemory-policy": "noeviction",
    "save": "",
}
PRIVATE = {"port": "0", "unixsocket": SOCKET, "unixsocketperm": "600"}
"""The socket is named from Redis's working folder, so no folder's name ever needs quoting."""

PATIENCE = 60.0
"""Seconds to wait for a Redis that is neither answering nor loading."""


class OwnRedis:
    """A child for the supervisor. The folder must have been claimed."""

    name = "redis"
    grace = 60.0

    def __init__(self, folder: DataFolder, binary: Path) -> None:
        self.url = folder.redis_url()
        self._folder = folder
        self._binary = binary
        self._log = folder.redis / "redis.log"

    async def spawn(self) -> Process:
        """Redis inherits a lock of its own, so two never write the same files."""
        flags = [part for key, value in (DURABLE | PRIVATE).items() for part in (f"--{key}", value)]
        with (self._folder.redis / "redis.lock").open("w") as lock, self._log.open("a") as output:
            await self._displace_leftover(lock)
            await asyncio.to_thread(cut_torn_write, self._folder.redis, self._binary)
            return await asyncio.create_subprocess_exec(
                *tethered(str(self._binary), *flags),
                cwd=self._folder.redis,
                stdin=DEVNULL,
                stdout=output,
                stderr=STDOUT,
                pass_fds=[lock.fileno()],
                start_new_session=True,
            )

    async def ready(self, process: Process) -> None:
        while await trouble(self.url):
            if process.returncode is not None:
                raise CannotStart(f"Redis stopped as it started: {self._log} ends {self._last()}.")
            await asyncio.sleep(POLL)

    async def _displace_leftover(self, lock: IO[str]) -> None:
        """Stop a Redis that outlived the Meadhall that started it."""
        deadline = time.monotonic() + PATIENCE
        while not try_lock(lock):
            if time.monotonic() > deadline:
                raise CannotStart(
                    f"A Redis left from an earlier run holds {lock.name} and will not stop: "
                    "end that process, and start again."
                )
            with suppress(RedisError, OSError):
                async with Redis.from_url(self.url, socket_timeout=TIMEOUT) as redis:
                    await redis.shutdown()
            await asyncio.sleep(POLL)

    def _last(self) -> str:
        line = self._log.read_text(errors="replace").strip().rpartition("\n")[2]
        return repr(" ".join(line.split()))


@asynccontextmanager
async def running_redis(folder: DataFolder, binary: Path) -> AsyncIterator[str]:
    """Run a claimed folder's Redis, and give its URL once it has loaded its data."""
    redis = OwnRedis(folder, binary)
    async with supervised(redis):
        yield redis.url


@asynccontextmanager
async def borrowed_redis(folder: DataFolder, *, create: bool = False) -> AsyncIterator[str]:
    """The URL of a folder's Redis: its server's if one runs, or else one started for the while."""
    if not create:
        folder.require_store()
    async with AsyncExitStack() as stack:
        try:
            stack.enter_context(folder.claimed())
        except FolderInUse:
            redis = loaded_redis(folder.redis_url(), PATIENCE)
        else:
            redis = running_redis(folder, redis_server())
        yield await stack.enter_async_context(redis)
