"""`meadhall accounts`: the operator's commands for accounts."""

from typing import TYPE_CHECKING

import click

from services.cli.operating import (
    as_json,
    echo_json,
    echo_link,
    echo_rows,
    public_url,
    with_store,
    yes,
)
from services.cli.verify import printable
from services.play.clock import wall_clock

if TYPE_CHECKING:
    from services.operating.accounts import Registrar
    from services.store.store import Store


def _text(typed: str) -> str:
    if any("\ud800" <= letter <= "\udfff" for letter in typed):
        raise click.BadParameter("it is not UTF-8.")
    return typed


who = click.argument("who", type=_text)


@click.group()
def accounts() -> None:
    """Look after accounts. WHO is a name, a confirmed address or an id. A server may be running."""


@accounts.command("list")
@as_json
@with_store
async def list_accounts(store: "Store", as_json: bool) -> None:
    """List every account."""
    members = await (await _registrar(store)).members()
    if as_json:
        echo_json({"accounts": members})
        return
    rows = [
        (it.id, it.name, it.email or "", it.created, it.seats, "disabled" * it.disabled)
        for it in members
    ]
    echo_rows(("ID", "NAME", "ADDRESS", "CREATED", "SEATS", ""), rows)


@accounts.command()
@click.argument("name", type=_text)
@public_url
@with_store
async def create(store: "Store", name: str, public_url: str | None) -> None:
    """Make an account, even if sign-ups are closed. Prints a link that sets its password."""
    _echo_link(public_url, await (await _registrar(store)).create(name))


@accounts.command()
@who
@public_url
@with_store
async def reset(store: "Store", who: str, public_url: str | None) -> None:
    """Print a link that sets a new password. It works once, within three days."""
    _echo_link(public_url, await (await _registrar(store)).reset(who))


@accounts.command()
@who
@with_store
async def disable(store: "Store", who: str) -> None:
    """End an account's log-ins and API tokens, and refuse new ones. It keeps its seats."""
    record = await (await _registrar(store)).set_disabled(who, True)
    click.echo(f"Disabled {printable(record.account.name)}.")


@accounts.command()
@who
@with_store
async def enable(store: "Store", who: str) -> None:
    """Let a disabled account log in again."""
    record = await (await _registrar(store)).set_disabled(who, False)
    click.echo(f"Enabled {printable(record.account.name)}.")


@accounts.command()
@who
@yes
@with_store
async def delete(store: "Store", who: str, yes: bool) -> None:
    """Erase an account, its names and its messages, and resign its games."""
    registrar = await _registrar(store)
    account = (await registrar.find(who)).account
    if not yes:
        click.confirm(f"Erase {printable(account.name)} and resign their games?", abort=True)
    await registrar.delete(account.id)
    click.echo(f"Deleted {printable(account.name)}.")


async def _registrar(store: "Store") -> "Registrar":
    from services.accounts.accounts import Accounts
    from services.operating.accounts import Registrar
    from services.play.tables import Tables

    return Registrar(Accounts(Tables(store), await store.server_key(), wall_clock))


def _echo_link(public_url: str | None, ticket: str) -> None:
    echo_link(public_url, f"/account/reset#{ticket}")
