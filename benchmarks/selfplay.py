"""Commands a second through the whole table aggregate, with random bots and no server.

Each command includes listing the options, deciding, encoding the commit and hashing it.
"""

import time

import click

from domain.games import TITLES
from domain.table.selfplay import MOVE_LIMIT, SelfPlay
from domain.table.terms import Terms
from domain.title import Title
from services.catalogue import shipped_pack


def play(title: Title, terms: Terms, seed: str, check: bool) -> int:
    """Plays one game, and gives the number of its commits."""
    game = SelfPlay(title, shipped_pack(title), terms, ["random"] * terms.seats, seed)
    table = game.table
    for _ in game:
        if check and (broken := list(title.broken_invariants(table.game))):
            where = f"{title.id}, seed {seed}, commit {table.state.seq}"
            raise click.ClickException(f"{where}: {'; '.join(broken)}")
    if check and table.state.status != "finished":
        why = "is still going" if table.state.seq >= MOVE_LIMIT else "waits for nobody"
        raise click.ClickException(f"{title.id}, seed {seed} {why} at commit {table.state.seq}")
    return table.state.seq


@click.command(help=__doc__)
@click.argument("game", type=click.Choice(list(TITLES)), required=False)
@click.option("--games", type=click.IntRange(min=1), default=200, show_default=True)
@click.option("--check", is_flag=True, help="Assert the invariants and that every game ends.")
def main(game: str | None, games: int, check: bool) -> None:
    for title in [TITLES[game]] if game else TITLES.values():
        tables = [
            Terms(game=title.id, variant=variant.id, seats=seats)
            for variant in title.variants
            for seats in range(variant.min_seats, variant.max_seats + 1)
        ]
        began = time.process_time()
        commands = sum(play(title, tables[n % len(tables)], str(n), check) for n in range(games))
        seconds = time.process_time() - began
        click.echo(
            f"{title.id}: {games} games, {commands:,} commands in {seconds:.2f} s of CPU:"
            f" {commands / seconds:,.0f} a second{', with checks' if check else ''}"
        )


if __name__ == "__main__":
    main()
