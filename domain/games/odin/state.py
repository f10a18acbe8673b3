"""A game in progress.

The stack of steps holds what the whole table does. What one player has yet to resolve is in their
own `agendas`, so that several can decide at once, and one can act while another moves.
"""

from typing import Final, Literal

from msgspec import Struct, field

from domain.game import Settings, seats_from
from domain.games.odin.agenda import Agenda
from domain.games.odin.components import Length, OdinPack
from domain.games.odin.puzzle import Dish, Layout
from domain.piles import Pile
from domain.secrecy import Seat
from domain.steps import Stack, Step, SteppedGame

Phase = Literal[
    "new_viking", "harvest", "exploration", "weapons", "actions", "start_player", "income",
    "breeding", "feast", "bonus", "mountains", "return", "final_placing", "scoring",
]  # fmt: skip
Stop = Literal["income", "bonus", "final_placing"]

COLOURS: Final = ("Orange", "Pink", "Teal", "Green")
"""By seat. Options cannot know players' names, so they speak of these."""


class OdinSettings(Settings, frozen=True):
    rounds: Length = 7
    occupation_decks: Literal["a", "b", "c", "ab", "ac", "bc", "abc"] = "a"
    ban_lists: Literal[0, 1, 2] = 0
    """How many of the two lists of strong or weak occupations are left out."""
    exploration_layout: Literal["published", "one_per_letter", "all"] = "published"
    """With The Norwegians."""
    long_strip: Literal["shuffled", "last_round"] = "shuffled"
    """With The Norwegians."""


class Upcoming(Step, frozen=True):
    """A phase, which begins once nobody has a decision open."""

    phase: Phase


class Turn(Step, frozen=True):
    seat: Seat
    column: int | None = None
    """Once Vikings are placed."""


class Stopped(Step, frozen=True):
    """Everybody may place pieces until all are ready (ODIN-12.5)."""

    before: Stop


class Closing(Step, frozen=True):
    """The round, or the game, ends once nobody has a decision open."""


class Ship(Struct, frozen=True):
    kind: str
    ore: int = 0
    """Tokens, without what is printed on it."""


class Crew(Struct, frozen=True):
    """The Vikings on a space."""

    seat: Seat
    vikings: int
    round: int
    """In a solo game, those of the round before belong to the other crew."""


class OpenStrip(Struct, frozen=True):
    id: str
    items: tuple[dict[str, int], ...]
    """What is left, front first."""


class Island(Struct, frozen=True):
    """An unclaimed exploration tile."""

    tile: str
    board: str
    """The side that is up."""
    silver: int = 0


class Player(Struct):
    stock: dict[str, int] = {}
    """Goods, animals, special tiles, resources, silver and weapons. No count is 0."""
    pregnant: dict[str, int] = {}
    """How many of the animals in stock."""
    ships: list[Ship] = []
    emigrated: list[str] = []
    boards: list[Layout] = []
    """The home board, and then the others as they were gained. Commands use the index."""
    artisan_tile: str | None = None
    """Until it is built."""
    hand: list[str] = []
    discarded: list[str] = []
    played: tuple[str, ...] = ()
    spent: list[str] = []
    """The played cards that work once, and have."""
    tokens: list[int] = []
    penalties: int = 0
    thing: int = 0
    """Free Vikings."""
    resting: int = 0
    """In a solo game, the other crew's Vikings that are not on a space."""
    columns: list[int] = []
    """Of this round's placements."""
    passed: bool = False
    ready: bool = False
    feast: tuple[Dish, ...] = ()
    """The last one served."""
    agendas: list[Agenda] = []
    """The last is open. Any beneath it was interrupted by an anytime action."""

    def add(self, item: str, count: int) -> None:
        """A pregnant animal is the last of its kind to go."""
        left = self.stock.get(item, 0) + count
        _store(self.stock, item, left)
        if self.pregnant.get(item, 0) > left:
            _store(self.pregnant, item, left)

    def add_pregnant(self, animal: str, count: int) -> None:
        _store(self.pregnant, animal, self.pregnant.get(animal, 0) + count)


def _store(counts: dict[str, int], item: str, count: int) -> None:
    if count:
        counts[item] = count
    else:
        counts.pop(item, None)


class State(Stack[Upcoming | Turn | Stopped | Closing]):
    round: int = 0
    phase: Phase = "new_viking"
    first: Seat = 0
    last_placer: Seat | None = None
    players: list[Player] = []
    spaces: tuple[str, ...] = ()
    """Those in play."""
    occupied: dict[str, Crew] = {}
    strips: list[OpenStrip] = []
    strip_pile: Pile = field(default_factory=Pile)
    islands: list[Island] = []
    special_tiles: list[str] = []
    buildings: dict[str, int] = {}
    weapons: Pile = field(default_factory=Pile)
    weapon_discards: list[str] = []
    occupations: Pile = field(default_factory=Pile)
    starting_cards: Pile = field(default_factory=Pile)
    """Those that were not dealt."""
    winners: tuple[Seat, ...] | None = None

    def order_from(self, seat: Seat) -> list[Seat]:
        return seats_from(seat, len(self.players))


Voyage = SteppedGame[OdinPack, State]
