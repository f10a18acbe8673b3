"""Whether a Redis is ready for work. A large one spends its first seconds loading."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager

from redis.exceptions import RedisError

from services.local.errors import CannotStart
from services.store.errors import Loading, StoreAway
from services.store.topology import Lone, topology_at

POLL = 0.02
TIMEOUT = 5.0

_SCHEMES = {"cluster": "redis+cluster://", "sentinel": "redis+sentinel://"}


async def trouble(url: str) -> Exception | None:
    """Why this Redis, or one of these masters, cannot work now."""
    try:
        async with aclosing(topology_at(url)) as topology:
            for master in await topology.masters():
                mode = (await master.ask("INFO", "server", patience=TIMEOUT)).get("redis_mode")
                if isinstance(topology, Lone) and mode in _SCHEMES:
                    return StoreAway(f"it runs in {mode} mode, so its URL starts {_SCHEMES[mode]}")
                await master.ask("DBSIZE", patience=TIMEOUT)
    except (StoreAway, RedisError) as error:
        return error
    return None


@asynccontextmanager
async def loaded_redis(url: str, patience: float = 0) -> AsyncIterator[str]:
    """Somebody else's Redis, once it has loaded. It may be away for `patience` seconds first."""
    deadline = time.monotonic() + patience
    while error := await trouble(url):
        if not isinstance(error, Loading) and time.monotonic() > deadline:
            cause = str(error.__cause__ or "") or str(error)
            raise CannotStart(f"Redis cannot be used: {cause.rstrip('.')}.") from error
        await asyncio.sleep(POLL)
    yield url
