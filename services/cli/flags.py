"""The flags that commands share. Each flag can also be set by its `MEADHALL_…` variable."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

from services.catalogue import Corrected
from services.cli import urls
from services.packs.folders import load_packs
from services.packs.mistakes import FaultyPack

Decorator = Callable[[Callable[..., None]], Callable[..., None]]


def flag(name: str, *parameter: str, **settings: Any) -> Decorator:
    variable = "MEADHALL_" + name.removeprefix("--").replace("-", "_").upper()
    return click.option(
        name, *parameter, envvar=variable, show_envvar=True, show_default=True, **settings
    )


def redis(help: str, required: bool = False) -> Decorator:
    return flag(
        "--redis", "redis_url", type=urls.redis_url, metavar="URL", required=required, help=help
    )


def chosen_redis(redis_url: str | None) -> str | None:
    """For a command that takes `--data` or `--redis`. A typed `--data` beats the variable."""
    source, typed = click.get_current_context().get_parameter_source, ParameterSource.COMMANDLINE
    if source("data") is not typed:
        return redis_url
    if source("redis_url") is typed:
        raise click.UsageError("Give --data or --redis, not both.")
    return None


def folder(text: str) -> Path:
    """An empty name, as from an unset shell variable, would mean the working folder."""
    if not text:
        raise click.BadParameter("it must name a folder.")
    try:
        return Path(text).expanduser()
    except RuntimeError:
        return Path(text)


def packs(help: str = "Give new tables the corrected packs in this folder.") -> Decorator:
    return flag("--packs", type=folder, metavar="DIR", help=help)


def corrected_packs(packs: Path | None) -> Corrected:
    """Read once, before anything starts: later edits and changes of folder have no effect."""
    try:
        return {} if packs is None else load_packs(packs)
    except FaultyPack as error:
        raise click.ClickException(f"--packs has {error}") from error


data = flag(
    "--data",
    type=folder,
    metavar="DIR",
    default="./meadhall-data",
    help="The folder that holds every game.",
)
replicas = flag(
    "--replicas",
    type=click.IntRange(0, 16),
    metavar="N",
    default=0,
    help="Acknowledge a write only once this many of Redis's replicas have it.",
)
host = flag(
    "--host",
    metavar="ADDRESS",
    default="127.0.0.1",
    help="Where to listen; 0.0.0.0 lets other machines in.",
)
port = flag(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="N",
    default=8000,
    help="0 takes any free port.",
)
log_level = flag(
    "--log-level",
    type=click.Choice(["debug", "info", "warning", "error"], case_sensitive=False),
    default="info",
    help="The least that is logged, as JSON lines on stderr.",
)
