"""Record a golden game: `uv run python -m tests.golden.record GAME [VARIANT]`."""

from pathlib import Path

import click

from domain.games import TITLES
from tests.support.exports import played
from tests.support.histories import busy_game

SEEDS = 10


@click.command()
@click.argument("game", type=click.Choice(list(TITLES)))
@click.argument("variant", required=False)
@click.option("--business", is_flag=True, help="With votes, a dispute, a time-out and the like.")
def record(game, variant, business):
    """Write the shortest of a few whole games, under today's rules revision."""
    title = TITLES[game]
    variants = {each.id: each for each in title.variants}
    variant = variant or title.variants[0].id
    if variant not in variants:
        raise click.BadParameter(f"choose one of {', '.join(variants)}", param_hint="VARIANT")
    path = Path(__file__).with_name(
        f"{game}-{'business' if business else variant}-r{title.revision}.jsonl"
    )
    if path.exists():
        raise click.ClickException(f"{path.name} exists, and a released golden game must stay.")
    games = (played(title, variant=variants[variant], people=1, seed=n) for n in range(SEEDS))
    path.write_bytes(
        min((each.export() for each in ([busy_game(title)] if business else games)), key=len)
    )
    click.echo(f"Wrote {path.name}.")


if __name__ == "__main__":
    record()
