"""`meadhall import`: take in a finished game from its export."""

from pathlib import Path

import click

from domain.games import TITLES
from domain.proof.report import Contents, Report, Unreadable, fingerprint
from domain.proof.verify import verify_export
from domain.words import counted
from services.cli import flags
from services.cli.verify import exit_code, headline, printable, read_file
from services.local.folder import DataFolder
from services.play.errors import Rejected
from services.signing import signature_holds


class NotImported(click.ClickException):
    def __init__(self, reason: str, exit_code: int = 1) -> None:
        super().__init__(f"Nothing was imported. {printable(reason)}")
        self.exit_code = exit_code  # type: ignore[misc]


@click.command("import")
@click.argument("file", type=click.Path(path_type=Path, allow_dash=True))
@flags.data
@flags.redis("The Redis that holds the games, if it is not the data folder's.")
@flags.replicas
def import_game(file: Path, data: Path, redis_url: str | None, replicas: int) -> None:
    """Verify a finished game's export, and add it to this server. A server may be running.

    \b
    FILE may be - for standard input. Exit codes:
      0  imported, or here already
      1  altered, or its id belongs to another history, or the store is away
      2  unreadable, or not all of it could be checked
    """
    from services.cli.running import run
    from services.play.importing import check_importable

    redis_url = flags.chosen_redis(redis_url)
    try:
        report = verify_export(read_file(file), TITLES, signature_holds)
    except Unreadable as error:
        report = Report("unreadable", str(error))
    if (game := report.contents) is None:
        raise NotImported(headline(report), exit_code(report))
    try:
        check_importable(game)
        new = run(_store(game, DataFolder(data), redis_url, replicas), "warning")
    except Rejected as error:
        raise NotImported(str(error)) from error
    table = game.table
    what = f"{table.title.name}, {counted(len(game.entries), 'commit')}"
    click.echo(headline(report))
    click.echo(f"Key fingerprint: {fingerprint(table.state.public_key)}")
    click.echo(f"{'Imported' if new else 'Already here'}: {what}, at /tables/{table.id}")


async def _store(game: Contents, folder: DataFolder, redis_url: str | None, replicas: int) -> bool:
    from services.local.own_redis import borrowed_redis
    from services.local.redis_state import loaded_redis
    from services.play.clock import wall_clock
    from services.play.importing import import_table
    from services.store.store import open_store

    redis = loaded_redis(redis_url) if redis_url else borrowed_redis(folder, create=True)
    async with redis as url, open_store(url, replicas) as store:
        return await import_table(store, game, wall_clock)
