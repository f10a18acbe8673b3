"""Whether a Redis is ready for work. A large one spends its first seconds loading."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from redis.asyncio import Redis
from redis.exceptions import BusyLoadingError, RedisError

from services.local.errors import CannotStart

POLL = 0.02
TIMEOUT = 5.0


async def trouble(url: str) -> Exception | None:
    """Why this Redis cannot work now, if it cannot."""
    try:
        async with Redis.from_url(
            url, socket_timeout=TIMEOUT, socket_connect_timeout=TIMEOUT
        ) as redis:
            await redis.dbsize()
    except (RedisError, OSError) as error:
        return error
    return None


@asynccontextmanager
async def loaded_redis(url: str, patience: float = 0) -> AsyncIterator[str]:
    """Somebody else's Redis, once it has loaded. It may be away for `patience` seconds first."""
    deadline = time.monotonic() + patience
    while error := await trouble(url):
        if not isinstance(error, BusyLoadingError) and time.monotonic() > deadline:
            raise CannotStart(f"Redis cannot be used: {str(error).rstrip('.')}.") from error
        await asyncio.sleep(POLL)
    yield url
