"""Tasks in the background, and how they are ended."""

import asyncio
from collections.abc import AsyncIterator, Collection, Coroutine
from contextlib import asynccontextmanager
from typing import Any


@asynccontextmanager
async def in_background(
    *work: Coroutine[Any, Any, None],
) -> AsyncIterator[list[asyncio.Task[None]]]:
    tasks = [asyncio.create_task(each) for each in work]
    try:
        yield tasks
    finally:
        await _cancel(tasks)
        await asyncio.gather(*tasks, return_exceptions=True)


async def wind_up(tasks: Collection[asyncio.Task[None]], seconds: float) -> None:
    """Give them this long, then cancel them. `tasks` may be a live view that they leave."""
    if tasks:
        await asyncio.wait(tasks, timeout=seconds)
    await _cancel(tasks)


async def _cancel(tasks: Collection[asyncio.Task[None]]) -> None:
    """One cancel is not enough: redis-py loses it if it arrives just as a write completes."""
    while running := [task for task in tasks if task.cancel()]:
        await asyncio.wait(running, timeout=0.1)
