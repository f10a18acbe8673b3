"""`meadhall restore`: check a backup, and make a store hold it."""

from contextlib import AsyncExitStack
from datetime import UTC, datetime
from pathlib import Path
from typing import IO, TYPE_CHECKING

import click

from services.backup.errors import BackupError
from services.cli import flags
from services.cli.backup import holdings, list_damage
from services.cli.progress import ProgressLines
from services.cli.verify import printable
from services.local.folder import DataFolder

if TYPE_CHECKING:
    from services.backup.checking import Checker


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@flags.data
@flags.redis("The Redis to restore into, if it is not the data folder's.")
@flags.replicas
@flags.flag("--force", is_flag=True, help="Replace the games and accounts that the store holds.")
@flags.flag("--check", is_flag=True, help="Only check the file. No store is needed.")
@flags.flag("--skip-damaged", is_flag=True, help="Leave out damaged tables and accounts.")
def restore(
    file: Path,
    data: Path,
    redis_url: str | None,
    replicas: int,
    force: bool,
    check: bool,
    skip_damaged: bool,
) -> None:
    """Check a backup, and restore it. Stop every gateway and worker first.

    If it is interrupted, run it again.
    """
    from services.backup.checking import check_backup
    from services.cli.running import run

    redis_url = flags.chosen_redis(redis_url)
    if replicas and redis_url is None:
        raise click.UsageError("--replicas needs --redis: the data folder's Redis has none.")
    try:
        with _opened(file) as source:
            checked = check_backup(source, ProgressLines())
            tally = checked.tally
            if (damage := list_damage(tally)) and not skip_damaged:
                raise BackupError(
                    f"The backup has {damage}:"
                    " use an earlier one, or restore the rest with --skip-damaged."
                )
            if not check:
                run(_restore(source, checked, data, redis_url, replicas, force), "warning")
    except BackupError as error:
        raise click.ClickException(printable(str(error))) from error
    made = datetime.fromtimestamp(tally.at // 1000, UTC)
    done = "Checked" if check else "Restored"
    click.echo(f"{done} {holdings(tally)}, as of {made:%Y-%m-%d %H:%M:%S} UTC.")


def _opened(file: Path) -> IO[bytes]:
    try:
        if file.exists() and not file.is_file():
            raise BackupError(f"{file} is not a file.")
        return file.open("rb")
    except OSError as error:
        raise BackupError(f"{file} cannot be read: {error.strerror}.") from error


async def _restore(
    file: IO[bytes],
    checked: "Checker",
    data: Path,
    redis_url: str | None,
    replicas: int,
    force: bool,
) -> None:
    from services.backup.restoring import restore_backup
    from services.local.own_redis import running_redis
    from services.local.redis_binary import redis_server
    from services.local.redis_state import loaded_redis
    from services.play.clock import wall_clock
    from services.store.store import open_store

    async with AsyncExitStack() as stack:
        if redis_url:
            redis = loaded_redis(redis_url)
        else:
            folder = DataFolder(data)
            stack.enter_context(folder.claimed())
            redis = running_redis(folder, redis_server())
        async with redis as url, open_store(url, replicas) as store:
            await restore_backup(store, file, checked, wall_clock, ProgressLines(), force=force)
