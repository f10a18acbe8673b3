"""Record the golden files: `uv run python -m tests.golden.record [GAME [VARIANT]] [--again]`."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import click

from domain.games import TITLES
from tests.golden.record_backup import record_backup
from tests.support.backups import GOLDEN
from tests.support.exports import played
from tests.support.histories import busy_game

SEEDS = 10


def record_game(title, variant, path):
    """The shortest of a few whole games."""
    games = (played(title, variant=variant, people=1, seed=n) for n in range(SEEDS))
    path.write_bytes(min((each.export() for each in games), key=len))


def record_business(title, path):
    path.write_bytes(busy_game(title).export())


def goldens() -> Iterator[tuple[tuple[str, str], str, Callable[[Path], None]]]:
    """Each of today's: the words that choose it, its file's name, and what writes it."""
    for id, title in TITLES.items():
        writers = {each.id: partial(record_game, title, each) for each in title.variants}
        if id == "ravens":
            writers["business"] = partial(record_business, title)
        for kind, write in writers.items():
            yield (id, kind), f"{id}-{kind}-r{title.revision}.jsonl", write
    yield ("backup", ""), GOLDEN.name, record_backup


@click.command()
@click.argument("words", metavar="[GAME [VARIANT] | backup]", nargs=-1)
@click.option("--again", is_flag=True, help="Replace those that exist. Never after their release.")
def record(words, again):
    """Write the golden exports and backup that are missing, or only those named."""
    chosen = [(name, write) for its, name, write in goldens() if its[: len(words)] == words]
    if not chosen:
        known = ", ".join(" ".join(its).strip() for its, _, _ in goldens())
        raise click.UsageError(f"Choose from: {known}.")
    for name, write in chosen:
        if (path := GOLDEN.with_name(name)).exists() and not again:
            click.echo(f"Kept {name}: --again replaces it.")
        else:
            write(path)
            click.echo(f"Wrote {name}.")


if __name__ == "__main__":
    record()
