"""`python -m tests.faults`: a run of any length. See docs/faults.md."""

import os
import sys
from collections import Counter
from collections.abc import Iterator

import click
import uvloop

from services.logs import configure_logging
from tests.faults.run import Plan, Report, run
from tests.faults.stores import STORES

_SHOWN = 30


@click.command(context_settings={"show_default": True})
@click.option("--moves", type=click.IntRange(1), default=5000, help="At least this many.")
@click.option("--faults", type=click.IntRange(0), help="Without it, one round of every kind.")
@click.option("--seed", type=int, default=1)
@click.option("--topology", type=click.Choice(list(STORES)), default="lone")
@click.option("--own-broker/--shared-broker", default=True, help="A Redis for Dramatiq alone.")
@click.option("--tables-a-game", type=click.IntRange(1), help="Without it, more of cheap games.")
def main(**plan) -> None:
    """Play all the games while things break, then check that nothing was lost."""
    configure_logging("warning")
    report = uvloop.run(run(Plan(**plan), click.echo))
    click.echo(f"\nSet-up: {plan['topology']}, seed {plan['seed']}, {os.cpu_count()} cores")
    click.echo("\n".join(summary(report)))
    sys.exit(1 if report.verdict.findings else 0)


def summary(report: Report) -> Iterator[str]:
    ledger, verdict = report.ledger, report.verdict
    yield from _tally("Moves with a receipt", ledger.games)
    yield from _tally("Of those, take-backs, votes and disputes", ledger.business)
    yield from _tally("Faults", report.faults)
    yield from _tally("Setbacks that clients met", ledger.setbacks)
    yield (
        f"\nChecked {verdict.commits:,} commits ({verdict.by_bots:,} by the server's bots) at"
        f" {verdict.tables:,} tables ({verdict.finished:,} finished), {len(ledger.watched):,}"
        f" sockets and {verdict.models:,} keys of read models. It all took {report.seconds:.0f} s."
    )
    yield from (f"  {kind}: {text}" for kind, text in verdict.findings[:_SHOWN])
    yield f"FAILED: {len(verdict.findings):,} findings." if verdict.findings else "Nothing lost."


def _tally(title: str, counts: Counter[str]) -> Iterator[str]:
    yield f"\n{title}: {counts.total():,}"
    yield from (f"{count:9,}  {name}" for name, count in sorted(counts.items()) if count)


if __name__ == "__main__":
    main()
