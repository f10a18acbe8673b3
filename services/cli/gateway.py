"""`meadhall gateway`: the web server alone."""

import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

import click

from services.catalogue import Corrected
from services.cli import flags
from services.cli.settings import with_settings
from services.local.listening import listen, local_url
from services.settings import Settings


@click.command()
@flags.host
@flags.port
@flags.redis("The Redis that holds the games.", required=True)
@flags.packs()
@with_settings
@flags.log_level
def gateway(
    host: str, port: int, redis_url: str, packs: Path | None, settings: Settings, log_level: str
) -> None:
    """Run the web server alone. Any number can share a Redis."""
    from services.cli.running import run_service

    corrected = flags.corrected_packs(packs)
    with listen(host, port) as listener:
        run_service(announced_gateway(redis_url, listener, settings, corrected), log_level)


@asynccontextmanager
async def announced_gateway(
    redis_url: str, listener: socket.socket, settings: Settings, corrected: Corrected
) -> AsyncIterator[str]:
    """A running gateway, and the line that tells the operator where it is."""
    from services.cli.using import using_store
    from services.gateway import server

    known_as = f" for {settings.public_url}" if settings.public_url else ""
    announcement = f"Meadhall is serving at {local_url(listener)}{known_as} (Ctrl-C stops it)"
    async with using_store(redis_url), server.gateway(redis_url, listener, settings, corrected):
        yield announcement
