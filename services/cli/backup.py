"""`meadhall backup`: the whole store in one file, once or on a schedule."""

import asyncio
import os
import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING

import click

from domain.words import counted
from services.backup import files
from services.backup.errors import BackupError
from services.cli import flags
from services.cli.progress import ProgressLines
from services.cli.urls import without_passwords
from services.cli.verify import printable
from services.local.errors import CannotStart
from services.local.folder import DataFolder
from services.play.clock import wall_clock
from services.store.errors import StoreAway

if TYPE_CHECKING:
    from services.backup.checking import Tally

RETRY_SECONDS = 60
_UNITS = {"s": 1, "m": 60, "h": 3600, "d": 86400}


def interval(text: str) -> int:
    if not (match := re.fullmatch(r"([1-9][0-9]{0,5})([smhd])", text)):
        raise click.BadParameter("give a number and s, m, h or d, such as 6h.")
    return int(match[1]) * _UNITS[match[2]]


def holdings(tally: "Tally") -> str:
    return (
        f"{counted(tally.tables, 'table')} ({tally.running} running),"
        f" {counted(tally.commits, 'commit')} and {counted(tally.accounts, 'account')}"
    )


def list_damage(tally: "Tally") -> str:
    """Print each fault, and give their number in words, or nothing."""
    for table, reason in tally.damaged.items():
        click.echo(printable(f"Table {table} is damaged. {reason}"), err=True)
    for id in tally.damaged_accounts:
        click.echo(printable(f"Account {id} is damaged. Its record cannot be read."), err=True)
    counts = {"damaged table": len(tally.damaged), "damaged account": len(tally.damaged_accounts)}
    return " and ".join(counted(count, what) for what, count in counts.items() if count)


@click.command()
@click.argument("target", metavar="[FILE|DIR]", default="./meadhall-backups/")
@flags.data
@flags.redis("The Redis that holds the games, if it is not the data folder's.")
@flags.flag("--every", type=interval, metavar="TIME", help="Go on backing up this often, as in 6h.")
@flags.flag(
    "--keep", type=click.IntRange(1), metavar="N", help="Then delete all but DIR's newest N."
)
def backup(
    target: str, data: Path, redis_url: str | None, every: int | None, keep: int | None
) -> None:
    """Save every game, account and key to one file. A server may be running.

    In a DIR, the file is named by the time. The default is ./meadhall-backups/.
    With --every or --keep, it is always a DIR.
    """
    from services.cli.running import run

    path = flags.folder(target).absolute()
    is_folder = bool(every or keep) or target.endswith(os.sep) or os.path.isdir(path)  # noqa: PTH112
    job = _Job(DataFolder(data), flags.chosen_redis(redis_url), path, is_folder, keep)
    if every is None:
        run(job.once(), "warning")
        return
    with suppress(click.Abort):
        run(job.repeatedly(every), "warning")


@dataclass
class _Job:
    data: DataFolder
    redis_url: str | None
    target: Path
    is_folder: bool
    keep: int | None

    async def once(self) -> None:
        try:
            path, tally = await self._save()
            click.echo(f"Saved {holdings(tally)} to {path}")
            if damage := list_damage(tally):
                raise _Damaged(
                    f"The store has {damage}."
                    " The backup holds everything, and no earlier one was deleted."
                )
            if self.keep and (tally.tables or tally.accounts):  # an empty store may be a lost one
                files.prune(self.target, self.keep, path)
        except BackupError as error:
            raise click.ClickException(f"No backup was made. {error}") from error
        except OSError as error:
            raise self._unwritable(error) from error

    async def repeatedly(self, seconds: int) -> None:
        """Counted from the folder's newest, so that restarts neither skip nor crowd out any."""
        try:
            self.target.mkdir(mode=0o700, parents=True, exist_ok=True)
            newest = max(map(files.time_of, files.dated_in(self.target)), default=0)
        except OSError as error:
            raise self._unwritable(error) from error
        due = min(newest, wall_clock()) + seconds * 1000
        if due > wall_clock():
            at = datetime.fromtimestamp(due // 1000, UTC)
            click.echo(f"The next backup is due at {at:%Y-%m-%d %H:%M:%S} UTC.", err=True)
        while True:
            await asyncio.sleep((due - wall_clock()) / 1000)
            due = wall_clock() + seconds * 1000
            try:
                await self.once()
            except (click.ClickException, CannotStart, StoreAway) as error:
                click.echo(f"Error: {without_passwords(str(error))}", err=True)
                if not isinstance(error, _Damaged):
                    due = wall_clock() + min(seconds, RETRY_SECONDS) * 1000

    async def _save(self) -> tuple[Path, "Tally"]:
        from services.backup.saving import save_backup
        from services.local.own_redis import borrowed_redis
        from services.local.redis_state import loaded_redis
        from services.store.store import open_store

        redis = loaded_redis(self.redis_url) if self.redis_url else borrowed_redis(self.data)
        async with redis as url, open_store(url) as store:
            path = self._path()
            with files.appearing(path) as file:
                tally = await save_backup(store, file, wall_clock, ProgressLines())
        return path, tally

    def _path(self) -> Path:
        if self.is_folder:
            self.target.mkdir(mode=0o700, parents=True, exist_ok=True)
            return self.target / files.dated_name(wall_clock())
        if self.target.exists() and not _is_backup(self.target):
            raise BackupError(f"{self.target} exists, and is not a backup to replace.")
        return self.target

    def _unwritable(self, error: OSError) -> click.ClickException:
        return click.ClickException(f"{self.target} cannot be written: {error.strerror}.")


def _is_backup(path: Path) -> bool:
    """An empty file counts, such as `mktemp` makes."""
    from services.backup.format import Reader

    if not path.is_file():
        return False
    with suppress(BackupError), path.open("rb") as file:
        return not file.peek(1) or bool(Reader(file).header)
    return False


class _Damaged(click.ClickException):
    pass
