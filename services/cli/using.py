"""A gateway's or worker's use of a store, which a restore ends: its caches and keys are void."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from services.local.errors import CannotStart
from services.local.redis_state import loaded_redis
from services.store.restores import UNFINISHED, as_user
from services.store.store import open_store


@asynccontextmanager
async def using_store(redis_url: str) -> AsyncIterator[None]:
    task, was_restored = asyncio.current_task(), False

    def stop() -> None:
        nonlocal was_restored
        was_restored = bool(task and task.cancel())

    try:
        async with (
            loaded_redis(redis_url),
            open_store(redis_url) as store,
            as_user(store.link, stop) as restore,
        ):
            if restore and not restore.finished:
                raise CannotStart(UNFINISHED)
            yield
    finally:
        if was_restored:
            raise CannotStart("The store is being restored from a backup: start again after that.")
