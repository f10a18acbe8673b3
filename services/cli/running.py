"""Running a command's asynchronous part, which a signal stops in good order."""

import asyncio
import gc
import signal
from collections.abc import Coroutine
from contextlib import AbstractAsyncContextManager, suppress
from typing import Any, TypeVar

import click
import uvloop

from services.local.errors import CannotStart
from services.logs import configure_logging
from services.store.errors import StoreAway

T = TypeVar("T")


def run(work: Coroutine[Any, Any, T], log_level: str) -> T:
    """Do some work. A signal cancels it, and raises `click.Abort` once it has tidied up."""
    configure_logging(log_level)
    settle_collector()
    try:
        return uvloop.run(_until_signalled(work))
    except asyncio.CancelledError:
        raise click.Abort from None
    except StoreAway as error:
        raise CannotStart(str(error)) from error


def run_service(service: AbstractAsyncContextManager[str], log_level: str) -> None:
    """Open the service, print the line that it gives, and keep it open until a signal comes."""

    async def keep_open() -> None:
        async with service as announcement:
            settle_collector()
            click.echo(announcement)
            with suppress(asyncio.CancelledError):
                await asyncio.Event().wait()

    with suppress(click.Abort):
        run(keep_open(), log_level)


def settle_collector() -> None:
    """Collections are what the slowest requests wait for. What start-up made is never garbage."""
    gc.freeze()
    gc.set_threshold(20_000, 10, 10)


async def _until_signalled(work: Coroutine[Any, Any, T]) -> T:
    task, loop = asyncio.create_task(work), asyncio.get_running_loop()
    signalled = False

    def stop() -> None:
        """Only once: a terminal and a launcher such as `uv run` may each pass the signal on."""
        nonlocal signalled
        if not signalled:
            signalled = True
            task.cancel()

    loop.add_signal_handler(signal.SIGINT, stop)
    loop.add_signal_handler(signal.SIGTERM, stop)
    if signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # as it is under nohup
        loop.add_signal_handler(signal.SIGHUP, stop)
    return await task
