"""`meadhall serve`: everything on one machine."""

import socket
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, ExitStack, asynccontextmanager
from pathlib import Path

import click

from services.catalogue import Corrected
from services.cli import flags
from services.cli.gateway import announced_gateway
from services.local.folder import DataFolder
from services.local.listening import listen


@click.command()
@flags.host
@flags.port
@flags.data
@flags.redis("Keep the games in this Redis, and leave the data folder alone.")
@flags.packs()
@flags.public_url
@flags.log_level
def serve(
    host: str,
    port: int,
    data: Path,
    redis_url: str | None,
    packs: Path | None,
    public_url: str | None,
    log_level: str,
) -> None:
    """Run the gateway, a worker and a durable Redis."""
    from services.cli.running import run_service
    from services.local.own_redis import running_redis
    from services.local.redis_binary import redis_server
    from services.local.redis_state import loaded_redis

    corrected = flags.corrected_packs(packs)
    with ExitStack() as held:
        listener = held.enter_context(listen(host, port))
        if redis_url is None:
            folder = DataFolder(data)
            held.enter_context(folder.claimed())
            store = running_redis(folder, redis_server())
        else:
            store = loaded_redis(redis_url)
        run_service(_everything(store, listener, public_url, corrected, log_level), log_level)


@asynccontextmanager
async def _everything(
    store: AbstractAsyncContextManager[str],
    listener: socket.socket,
    public_url: str | None,
    corrected: Corrected,
    log_level: str,
) -> AsyncIterator[str]:
    """They stop in the opposite order, so that each can finish what it has begun."""
    from services.local.own_worker import OwnWorker
    from services.local.supervisor import supervised

    async with (
        store as redis_url,
        supervised(OwnWorker(redis_url, log_level)),
        announced_gateway(redis_url, listener, public_url, corrected) as announcement,
    ):
        yield announcement
