"""`meadhall simulate`: bots playing each other, with no server."""

import sys
import time
from collections.abc import Iterable, Sequence
from pathlib import Path

import click
import msgspec
from msgspec.structs import asdict

from domain.games import TITLES
from domain.packs import Pack
from domain.refusals import Refused
from domain.table.opening import settle_terms
from domain.table.selfplay import SelfPlay
from domain.table.terms import Terms
from domain.title import Title
from domain.words import counted, listed, quoted
from services.catalogue import offered_pack
from services.cli import flags
from services.cli.flags import flag


class Tally(msgspec.Struct, kw_only=True):
    games: int = 0
    finished: int = 0
    commands: int = 0
    seconds: float = 0.0
    wins: list[int]
    """By position in `--bots`. A shared win counts for each who shares it."""
    slowest: float = 0.0
    """The most CPU seconds that one move took to choose and to make."""


@click.command()
@click.argument("game")
@flag("--variant", metavar="ID", help="The game's first, unless given.")
@flag("--seats", type=int, metavar="N", help="The fewest that seat every bot, unless given.")
@flag("--games", type=click.IntRange(1, 10**9), metavar="N", default=100, help="How many to play.")
@flag("--seed", default="0", help="The same seed plays the same games.")
@flag(
    "--bots",
    metavar="A,B",
    help="Who plays: random or standard. A short list is repeated. All random, unless given.",
)
@flags.packs("Play with the corrected pack in this folder.")
@flag("--json", "as_json", is_flag=True, help="Print one line of JSON.")
def simulate(
    game: str,
    variant: str | None,
    seats: int | None,
    games: int,
    seed: str,
    bots: str | None,
    packs: Path | None,
    as_json: bool,
) -> None:
    """Let bots play GAME, with no server. They change seats after each game."""
    if (title := TITLES.get(game)) is None:
        raise click.UsageError(f"There is no game {quoted(game)}: choose {listed(TITLES, 'or')}.")
    if not seed.isprintable():
        raise click.UsageError("The seed must be printable text.")
    named = [] if bots is None else [name.strip() for name in bots.split(",")]
    terms = _terms(title, variant, seats, named)
    players = named or ["random"] * terms.seats
    pack = offered_pack(title, flags.corrected_packs(packs))
    quiet = as_json or not sys.stderr.isatty()
    with click.progressbar(range(games), file=sys.stderr, hidden=quiet) as numbers:
        tally = play(title, pack, terms, players, seed, numbers)
    line = {name: value for name, value in asdict(tally).items() if name != "slowest"}
    click.echo(msgspec.json.encode(line) if as_json else _summary(title, terms, players, tally))


def play(
    title: Title, pack: Pack, terms: Terms, bots: Sequence[str], seed: str, numbers: Iterable[int]
) -> Tally:
    """Each game moves the bots one seat on, so that none gains from where it sits."""
    tally, began = Tally(wins=[0] * len(bots)), time.perf_counter()
    for number in numbers:
        positions = [(seat + number) % len(bots) for seat in range(terms.seats)]
        game = SelfPlay(title, pack, terms, [bots[at] for at in positions], f"{seed} {number}")
        spent = time.process_time()
        for entry in game:
            before, spent = spent, time.process_time()
            tally.commands += entry.commit.seat is not None
            tally.slowest = max(tally.slowest, spent - before)
        tally.games += 1
        tally.finished += game.table.state.status == "finished"
        for position in {positions[seat] for seat in game.table.state.winners}:
            tally.wins[position] += 1
    tally.seconds = round(time.perf_counter() - began, 6)
    return tally


def _terms(title: Title, variant: str | None, seats: int | None, bots: Sequence[str]) -> Terms:
    variant = title.variants[0].id if variant is None else variant
    if seats is None:
        limits = next((each for each in title.variants if each.id == variant), title.variants[0])
        seats = min(max(limits.min_seats, len(bots)), limits.max_seats)
    try:
        return settle_terms(title, Terms(game=title.id, variant=variant, seats=seats), bots)
    except Refused as refusal:
        raise click.UsageError(refusal.reason) from refusal


def _summary(title: Title, terms: Terms, bots: Sequence[str], tally: Tally) -> str:
    lines = [
        f"{title.name} ({terms.variant}, {counted(terms.seats, 'seat')}): "
        f"{tally.finished} of {counted(tally.games, 'game')} finished.",
        f"{tally.commands:,} commands in {tally.seconds:.2f} s, "
        f"{tally.commands / tally.seconds:,.0f} a second. "
        f"The slowest move took {tally.slowest:.3f} s of CPU.",
    ]
    for position, (bot, wins) in enumerate(zip(bots, tally.wins, strict=True), start=1):
        lines.append(f"  {position}. {bot}: {counted(wins, 'win')} ({wins / tally.games:.0%})")
    return "\n".join(lines)
