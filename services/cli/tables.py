"""`meadhall tables`: finding and freeing tables that are stuck."""

from typing import TYPE_CHECKING

import click
import msgspec

from domain.words import quoted
from services.cli import flags
from services.cli.doctor import echo_finding
from services.cli.operating import (
    as_json,
    echo_json,
    echo_link,
    echo_rows,
    public_url,
    with_store,
    yes,
)
from services.play.clock import wall_clock
from services.play.credentials import TABLE_ID
from services.play.errors import Conflict, NotFound

if TYPE_CHECKING:
    from services.operating.tables import Steward, Summary
    from services.store.store import Store


def _table_id(text: str) -> str:
    """A table's address will do too."""
    if not (found := TABLE_ID.fullmatch(text.partition("#")[0].rpartition("/")[2])):
        raise click.BadParameter("it must be a table's id, of 20 letters and digits.")
    return found[0]


table_id = click.argument("id", type=_table_id, metavar="TABLE")


@click.group()
def tables() -> None:
    """Find and free tables that are stuck. A server may be running."""


@tables.command("list")
@flags.flag("--all", "every", is_flag=True, help="Every table, stuck or not.")
@as_json
@with_store
async def list_tables(store: "Store", every: bool, as_json: bool) -> None:
    """List the stuck tables. Code has crashed at them, or workers are late with them."""
    steward = await _steward(store)
    ids = [id async for id in store.journal.tables()] if every else await steward.stuck()
    summaries = [summary async for summary in steward.summaries(ids)]
    summaries.sort(key=lambda summary: (summary.at, summary.id))
    if as_json:
        echo_json({"tables": summaries})
    elif summaries:
        _echo_summaries(summaries)
    else:
        click.echo("There are no tables." if every else "No table is stuck.")


@tables.command()
@table_id
@as_json
@with_store
async def show(store: "Store", id: str, as_json: bool) -> None:
    """Show a table's players and faults. It checks the chain, and shows no secret."""
    from services.operating.doctor import examine_table, stored_public_key

    if not await store.journal.exists(id):
        raise NotFound(f"There is no table {quoted(id)}.")
    summary = await _summary(await _steward(store), id)
    _, findings = await examine_table(store, id, await stored_public_key(store), wall_clock())
    if as_json:
        echo_json(msgspec.structs.asdict(summary) | {"findings": findings})
        return
    _echo_summaries([summary])
    seats = [(n, name, "yes" * (n in summary.waiting_on)) for n, name in enumerate(_names(summary))]
    click.echo()
    echo_rows(("SEAT", "PLAYER", "WAITED FOR"), seats)
    click.echo("" if findings else "\nNothing is wrong with it.")
    for finding in findings:
        echo_finding(finding)
        for place in finding.failure.where if finding.failure else ():
            click.echo(f"    {place}")


@tables.command()
@table_id
@with_store
async def retry(store: "Store", id: str) -> None:
    """Build a table's read models and move its bot, now. Exits 1 if it still crashes."""
    await _retry(store, id, afresh=False)


@tables.command()
@table_id
@with_store
async def rebuild(store: "Store", id: str) -> None:
    """Like retry, but from the table's first commit."""
    await _retry(store, id, afresh=True)


@tables.command("link")
@table_id
@click.argument("seat", type=click.IntRange(0))
@public_url
@with_store
async def new_link(store: "Store", id: str, seat: int, public_url: str | None) -> None:
    """Print a new link for a seat, counted from 0. Its old links end, and the log says so."""
    steward = await _steward(store)
    await _loadable(store, steward, id)
    echo_link(public_url, f"/tables/{id}#seat={await steward.new_link(id, seat)}")


@tables.command()
@table_id
@yes
@with_store
async def end(store: "Store", id: str, yes: bool) -> None:
    """End a game for good, with no scores and no winner. The log says that the operator did."""
    steward = await _steward(store)
    summary = await _loadable(store, steward, id)
    if not yes:
        _echo_summaries([summary])
        click.confirm("End this game for good, and open its secrets?", abort=True)
    click.echo(f"Ended table {id} with commit {(await steward.end(id)).seq}.")


async def _retry(store: "Store", id: str, *, afresh: bool) -> None:
    from services.operating.doctor import in_words

    if failure := await (await _steward(store)).retry(id, afresh=afresh):
        raise Conflict(f"It still fails. {in_words(failure)}")
    click.echo(f"Table {id} is up to date.")


async def _steward(store: "Store") -> "Steward":
    from services.operating.tables import Steward
    from services.play.tables import Tables

    return Steward(Tables(store), await store.server_key(), wall_clock)


async def _summary(steward: "Steward", id: str) -> "Summary":
    (summary,) = [each async for each in steward.summaries([id])]
    return summary


async def _loadable(store: "Store", steward: "Steward", id: str) -> "Summary":
    if not await store.journal.exists(id):
        raise NotFound(f"There is no table {quoted(id)}.")
    if (summary := await _summary(steward, id)).status == "unreadable":
        raise Conflict(f"Its commits do not load. See `meadhall tables show {id}`.")
    return summary


def _names(summary: "Summary") -> list[str]:
    return [name or "(free)" for name in summary.players]


def _echo_summaries(summaries: "list[Summary]") -> None:
    rows = [(it.id, it.game, it.status, it.seq, it.at, ", ".join(_names(it))) for it in summaries]
    echo_rows(("TABLE", "GAME", "STATUS", "COMMITS", "LAST COMMIT", "PLAYERS"), rows)
