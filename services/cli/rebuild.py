"""`meadhall rebuild`: every read model, made again from the commits."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from domain.words import counted, listed
from services.cli import flags
from services.local.folder import DataFolder

if TYPE_CHECKING:
    from services.workers.rebuild import Rebuilt

STEPS = 1000
"""The progress bar's length, which is fixed before the number of tables is known."""


@click.command()
@flags.data
@flags.redis("The Redis that holds the games, if it is not the data folder's.")
def rebuild(data: Path, redis_url: str | None) -> None:
    """Rebuild every read model from the commits. A server may be running."""
    from services.cli.running import run

    done = run(_rebuild(DataFolder(data), flags.chosen_redis(redis_url)), "warning")
    click.echo(f"Rebuilt {counted(done.tables, 'table')} from {counted(done.commits, 'commit')}.")
    if done.failed:
        raise click.ClickException(
            f"{counted(len(done.failed), 'table')} could not be rebuilt: {listed(done.failed)}."
        )


async def _rebuild(folder: DataFolder, redis_url: str | None) -> "Rebuilt":
    from services.local.own_redis import borrowed_redis
    from services.local.redis_state import loaded_redis
    from services.workers.rebuild import rebuild

    async with loaded_redis(redis_url) if redis_url else borrowed_redis(folder) as url:
        with click.progressbar(
            length=STEPS, label="Rebuilding", file=sys.stderr, hidden=not sys.stderr.isatty()
        ) as bar:
            return await rebuild(
                url, lambda done, total: bar.update(STEPS * done // max(total, 1) - bar.pos)
            )
