"""`meadhall worker`: the background work alone."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import click

from services.cli import flags
from services.cli.settings import with_settings
from services.settings import Settings


@click.command()
@flags.redis("The Redis that holds the games.", required=True)
@with_settings
@flags.log_level
@click.option("--supervised", is_flag=True, hidden=True, help="Exit when stdin closes.")
def worker(redis_url: str, settings: Settings, log_level: str, supervised: bool) -> None:
    """Run read models, bots and clocks alone. Any number can share a Redis."""
    from services.cli.running import run_service
    from services.local.tether import exit_when_stdin_closes

    if supervised:
        exit_when_stdin_closes()
    run_service(_announced_worker(redis_url, settings), log_level)


@asynccontextmanager
async def _announced_worker(redis_url: str, settings: Settings) -> AsyncIterator[str]:
    from services.cli.using import using_store
    from services.workers.worker import worker

    async with using_store(redis_url), worker(redis_url, settings):
        yield "Meadhall's worker is running (Ctrl-C stops it)"
