"""`meadhall serve`: everything on one machine."""

import socket
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, ExitStack, asynccontextmanager
from dataclasses import replace
from pathlib import Path

import click

from services.catalogue import Corrected
from services.cli import flags
from services.cli.gateway import announced_gateway
from services.cli.settings import as_variables, with_settings
from services.local.folder import DataFolder
from services.local.listening import listen, local_url
from services.settings import Settings


@click.command()
@flags.host
@flags.port
@flags.data
@flags.redis("Keep the games in this Redis, and leave the data folder alone.")
@flags.packs()
@with_settings
@flags.log_level
def serve(
    host: str,
    port: int,
    data: Path,
    redis_url: str | None,
    packs: Path | None,
    settings: Settings,
    log_level: str,
) -> None:
    """Run the gateway, a worker and a durable Redis."""
    from services.cli.running import run_service
    from services.local.own_redis import running_redis
    from services.local.redis_binary import redis_server
    from services.local.redis_state import loaded_redis

    if settings.replicas and redis_url is None:
        raise click.UsageError("--replicas needs --redis: the data folder's Redis has none.")
    corrected = flags.corrected_packs(packs)
    with ExitStack() as held:
        listener = held.enter_context(listen(host, port))
        if redis_url is None:
            folder = DataFolder(data)
            held.enter_context(folder.claimed())
            store = running_redis(folder, redis_server())
        else:
            store = loaded_redis(redis_url)
        run_service(_everything(store, listener, settings, corrected, log_level), log_level)


@asynccontextmanager
async def _everything(
    store: AbstractAsyncContextManager[str],
    listener: socket.socket,
    settings: Settings,
    corrected: Corrected,
    log_level: str,
) -> AsyncIterator[str]:
    """They stop in the opposite order, so that each can finish what it has begun."""
    from services.local.own_worker import OwnWorker
    from services.local.supervisor import supervised

    # A worker has no request to take the address for its links from.
    linking = replace(settings, public_url=settings.public_url or local_url(listener))
    async with (
        store as redis_url,
        supervised(OwnWorker(redis_url, log_level, as_variables(linking))),
        announced_gateway(redis_url, listener, settings, corrected) as announcement,
    ):
        yield announcement
