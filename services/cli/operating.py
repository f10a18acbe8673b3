"""What the operator's commands share: reaching the store, and printing what they find."""

from collections.abc import Awaitable, Callable, Sequence
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
import msgspec

from domain.refusals import Refused
from services.cli import flags, urls
from services.cli.verify import printable
from services.local.folder import DataFolder
from services.play.errors import Rejected

if TYPE_CHECKING:
    from services.store.store import Store

as_json = flags.flag("--json", "as_json", is_flag=True, help="Print one line of JSON.")
yes = flags.flag("--yes", is_flag=True, help="Do not ask first.")
public_url = flags.flag(
    "--public-url",
    type=urls.public_url,
    metavar="URL",
    help="The address that players use. Without it, a link is printed from its first slash on.",
)


def with_store(work: Callable[..., Awaitable[int | None]]) -> Callable[..., None]:
    """Adds the store's flags, and runs `work` on it. What it returns is the exit status."""

    async def opened(folder: DataFolder, url: str | None, replicas: int, given: Any) -> int | None:
        from services.local.own_redis import borrowed_redis
        from services.local.redis_state import loaded_redis
        from services.store.store import open_store

        redis = loaded_redis(url) if url else borrowed_redis(folder)
        store: Store
        async with redis as found, open_store(found, replicas) as store:
            return await work(store, **given)

    @flags.data
    @flags.redis("The Redis that holds the games, if it is not the data folder's.")
    @flags.replicas
    @wraps(work)
    def command(data: Path, redis_url: str | None, replicas: int, **given: Any) -> None:
        from services.cli.running import run

        url = flags.chosen_redis(redis_url)
        try:
            status = run(opened(DataFolder(data), url, replicas, given), "warning")
        except Rejected as error:
            raise click.ClickException(printable(str(error))) from error
        except Refused as error:
            raise click.ClickException(error.reason) from error
        if status:
            raise click.exceptions.Exit(status)

    return command


def echo_json(value: object) -> None:
    click.echo(msgspec.json.encode(value))


def echo_rows(headings: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    cells = [[printable(str(cell)) for cell in row] for row in (headings, *rows)]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        click.echo("  ".join(map(str.ljust, row, widths)).rstrip())


def echo_link(public_url: str | None, path: str) -> None:
    click.echo((public_url or "").rstrip("/") + path)
    if not public_url:
        click.echo("Put the site's address before this, or give --public-url.", err=True)
