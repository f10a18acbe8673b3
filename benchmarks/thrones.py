"""A Game of Thrones: the slowest options call, and how often a game waits on one player.

A wait begins whenever the game needs somebody whom it did not need just before. Houses that are
asked at once share one wait, and a house that is asked twice running causes no second one.
"""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from statistics import mean

import click

from domain.chance import Chance
from domain.games import TITLES
from domain.games.thrones.state import Force, Laid
from domain.games.thrones.steps import Marching
from domain.games.thrones.vocabulary import Unit
from domain.messages import Command
from domain.options import Option
from domain.table.aggregate import Table
from domain.table.selfplay import SelfPlay
from domain.table.terms import Terms
from services.catalogue import shipped_pack

TITLE = TITLES["thrones"]
_SEAS = "shipbreaker_bay narrow_sea shivering_sea east_summer_sea west_summer_sea sunset_sea"
_CROWD: dict[str, tuple[Unit, ...]] = {
    "kingswood": ("footman", "footman", "knight", "siege_engine"),
    "dragonstone": ("footman", "footman", "footman"),
    "crackclaw_point": ("knight", "knight"),
    "reach": ("footman", "footman"),
    **dict.fromkeys(_SEAS.split(), ("ship",)),
}


@dataclass
class Stopwatch:
    """Lists a seat's options and follows one draft to its end, keeping the slowest call."""

    seconds: float = 0
    question: str = ""
    chance: Chance = field(default_factory=lambda: Chance(b"stopwatch"))

    def probe(self, table: Table, seat: int) -> None:
        text = asked.text if (asked := table.question(seat)) else ""
        options = self._timed(text, partial(table.options, seat))
        while drafts := [option.command for option in options if option.draft]:
            draft: Command = self.chance.pick("draft", drafts)
            options = self._timed(text, partial(table.narrow, seat, draft))

    def _timed(self, question: str, call: Callable[[], Sequence[Option]]) -> Sequence[Option]:
        began = time.process_time()
        options = call()
        if (seconds := time.process_time() - began) > self.seconds:
            self.seconds, self.question = seconds, question
        return options


def play(terms: Terms, bot: str, seed: str, stopwatch: Stopwatch) -> tuple[int, int, int]:
    """Gives the game's moves, its waits on one player, and its waits on several at once."""
    game = SelfPlay(TITLE, shipped_pack(TITLE), terms, [bot] * terms.seats, seed)
    alone = together = 0
    before: set[int] = set()
    for entry in game:
        waiting = set(entry.commit.waiting_on)
        if waiting - before:
            alone += len(waiting) == 1
            together += len(waiting) > 1
        for seat in waiting.intersection(entry.commit.asked):
            stopwatch.probe(game.table, seat)
        before = waiting
    return game.table.state.seq - 1, alone, together


def crowded_march() -> Table:
    """Four units that ships carry to most coasts, among neutral forces, with no supply to spare."""
    terms = Terms(game=TITLE.id, variant="base", seats=4)
    game = SelfPlay(TITLE, shipped_pack(TITLE), terms, ["random"] * 4, "crowded")
    next(entry for entry in game if entry.commit.waiting_on)
    state = game.table.running_game().state
    state.forces = {area: Force("baratheon", list(units)) for area, units in _CROWD.items()}
    state.houses["baratheon"].supply = 5
    state.orders, state.steps = {"kingswood": Laid("baratheon", "march_0")}, [Marching()]
    table = game.table
    return Table(table.id, TITLE, table.pack, table.seed, table.snapshot())


@click.command(help=__doc__)
@click.option("--games", type=click.IntRange(min=1), default=20, help="For each set-up.")
@click.option("--bot", type=click.Choice(list(TITLE.bots)), default="standard", show_default=True)
@click.option("--tides", is_flag=True, help="Play with Tides of Battle.")
def main(games: int, bot: str, tides: bool) -> None:
    stopwatch, settings = Stopwatch(), {"tides_of_battle": tides}
    for variant in TITLE.variants:
        for seats in range(variant.min_seats, variant.max_seats + 1):
            terms = Terms(game=TITLE.id, variant=variant.id, seats=seats, settings=settings)
            played = [play(terms, bot, str(n), stopwatch) for n in range(games)]
            moves, alone, together = map(mean, zip(*played, strict=True))
            click.echo(
                f"{variant.id}, {seats} seats: a game has {moves:.0f} moves, {alone:.0f} waits on"
                f" one player and {together:.0f} on several at once"
            )
    click.echo(f"slowest options call: {stopwatch.seconds * 1000:.1f} ms ({stopwatch.question})")
    stopwatch, table = Stopwatch(), crowded_march()
    for _ in range(200):
        stopwatch.probe(table, table.running_game().state.seat_of("baratheon"))
    click.echo(f"slowest call in a crowded march: {stopwatch.seconds * 1000:.1f} ms")


if __name__ == "__main__":
    main()
