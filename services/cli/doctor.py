"""`meadhall doctor`: the store's settings, every chain, and whatever is stuck."""

import sys
from typing import TYPE_CHECKING

import click

from domain.words import counted
from services.cli import flags, urls
from services.cli.operating import as_json, echo_json, with_store
from services.cli.rebuild import STEPS
from services.cli.verify import printable

if TYPE_CHECKING:
    from services.operating.doctor import Finding
    from services.store.store import Store


@click.command()
@flags.flag("--broker", type=urls.redis_url, metavar="URL", help="The workers' own Redis, if any.")
@as_json
@with_store
async def doctor(store: "Store", broker: str | None, as_json: bool) -> int:
    """Check the store's settings and every chain. A server may be running.

    \b
    Exit codes:
      0  all is well
      1  a chain or account is damaged, a table is failing, or the store is away
      3  only warnings: a setting could lose moves, or workers are behind
    """
    from services.operating.doctor import examine
    from services.play.clock import wall_clock
    from services.store.store import open_bus

    async with open_bus(store, broker) as bus:
        with click.progressbar(
            length=STEPS, label="Checking", file=sys.stderr, hidden=not sys.stderr.isatty()
        ) as bar:
            found = await examine(
                store, bus, wall_clock, lambda done, of: bar.update(STEPS * done // of - bar.pos)
            )
    faults = sum(finding.level == "fault" for finding in found.findings)
    warnings = len(found.findings) - faults
    if as_json:
        echo_json(found)
    else:
        for finding in found.findings:
            echo_finding(finding)
        checked = f"{counted(found.tables, 'table')} and {counted(found.commits, 'commit')}"
        verdict = f"{counted(faults, 'fault')}, {counted(warnings, 'warning')}"
        click.echo(f"Checked {checked}: {verdict if found.findings else 'all is well'}.")
    return 1 if faults else 3 if warnings else 0


def echo_finding(finding: "Finding") -> None:
    about = f" at table {finding.table}" if finding.table else ""
    click.echo(f"{finding.level.capitalize()}{about}: {printable(finding.text)}")
