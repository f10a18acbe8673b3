"""`meadhall serve`: everything on one machine."""

import socket
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, ExitStack, asynccontextmanager, nullcontext
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import click
from click.core import ParameterSource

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
@flags.flag(
    "--demo",
    is_flag=True,
    help="Open a hall of bots' games to watch, replay and audit. Nothing in it is kept.",
)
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

    if settings.demo:
        settings, redis_url, log_level = _apart(settings), None, _quieter(log_level)
    if settings.replicas and redis_url is None:
        raise click.UsageError("--replicas needs --redis: the data folder's Redis has none.")
    corrected = flags.corrected_packs(packs)
    with ExitStack() as held:
        listener = held.enter_context(listen(host, port))
        if settings.demo:
            data = Path(held.enter_context(TemporaryDirectory(prefix="meadhall-demo-")))
        if redis_url is None:
            folder = DataFolder(data)
            held.enter_context(folder.claimed())
            store = running_redis(folder, redis_server())
        else:
            store = loaded_redis(redis_url)
        run_service(_everything(store, listener, settings, corrected, log_level), log_level)


def _apart(settings: Settings) -> Settings:
    """A demo touches no real store, though the variables of a real site may be set."""
    context = click.get_current_context()
    for flag in context.command.params:
        is_typed = context.get_parameter_source(flag.name or "") is ParameterSource.COMMANDLINE
        if is_typed and flag.name in ("data", "redis_url", "broker", "replicas"):
            raise click.UsageError(f"--demo has a store of its own: leave out {flag.opts[0]}.")
    return replace(settings, broker=None, replicas=0)


def _quieter(log_level: str) -> str:
    """A line for each of the bots' moves would bury the address."""
    source = click.get_current_context().get_parameter_source("log_level")
    return "warning" if source is ParameterSource.DEFAULT else log_level


@asynccontextmanager
async def _demo(redis_url: str, corrected: Corrected) -> AsyncIterator[None]:
    from services.demo.show import demo_games
    from services.store.store import open_store

    async with open_store(redis_url) as store, demo_games(store, corrected):
        yield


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
        _demo(redis_url, corrected) if settings.demo else nullcontext(),
        announced_gateway(redis_url, listener, settings, corrected) as announcement,
    ):
        yield announcement
