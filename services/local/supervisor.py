"""Keeping a child process running."""

import asyncio
import time
from asyncio.subprocess import Process
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Protocol

import structlog

from services.local.errors import CannotStart

log = structlog.get_logger()

FIRST_PAUSE = 0.1
LONGEST_PAUSE = 10.0
"""Seconds between restarts. A child that lived longer than this starts again from the first."""


class Child(Protocol):
    name: str
    grace: float
    """The seconds that it gets between SIGTERM and SIGKILL."""

    async def spawn(self) -> Process: ...

    async def ready(self, process: Process) -> None:
        """Return once it is at work. Raises `CannotStart` if it dies first."""


@asynccontextmanager
async def supervised(child: Child) -> AsyncIterator[None]:
    """The first start must succeed. After that, the child is started again whenever it dies."""
    keeper = asyncio.create_task(_keep(child, await _start(child)))
    try:
        # A task that is cancelled before its first step never runs its `finally`.
        await asyncio.sleep(0)
        yield
    finally:
        keeper.cancel()
        with suppress(asyncio.CancelledError):
            await keeper


async def _start(child: Child) -> Process:
    try:
        process = await child.spawn()
    except OSError as error:
        raise CannotStart(f"The {child.name} process could not be started: {error}.") from error
    try:
        await child.ready(process)
    except BaseException:
        await _stop(child, process)
        raise
    log.info("child started", child=child.name, pid=process.pid)
    return process


async def _keep(child: Child, process: Process) -> None:
    pause = FIRST_PAUSE
    try:
        while True:
            began = time.monotonic()
            log.error("child died", child=child.name, status=await process.wait())
            if time.monotonic() - began > LONGEST_PAUSE:
                pause = FIRST_PAUSE
            while process.returncode is not None:
                await asyncio.sleep(pause)
                pause = min(pause * 2, LONGEST_PAUSE)
                try:
                    process = await _start(child)
                except CannotStart as error:
                    log.error("child not started", child=child.name, cause=str(error))
    finally:
        await _stop(child, process)


async def _stop(child: Child, process: Process) -> None:
    if process.returncode is not None:
        return
    with suppress(ProcessLookupError):
        process.terminate()
    try:
        await asyncio.wait_for(process.wait(), child.grace)
    except TimeoutError:
        with suppress(ProcessLookupError):
            process.kill()
    log.info("child stopped", child=child.name, status=await process.wait())
