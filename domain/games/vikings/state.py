"""A game in progress."""

from typing import Final, Literal

from msgspec import Struct, field

from domain.game import seats_from
from domain.games.vikings.components import TOWN_HALL, Effect, Goods, Resource, VikingsPack
from domain.piles import Pile
from domain.secrecy import Seat
from domain.steps import Stack, Step, SteppedGame

Category = Literal[
    "Attacks", "Defence", "Monsters", "Missions", "Town Hall", "Storage", "Cards", "Bonuses"
]
Holder = int | Resource
"""Where a token is: on the building with this number, or loose."""

CLANS: Final = ("Wolf", "Bear", "Boar", "Elk")
"""By seat. Options cannot know players' names, so they speak of these."""
HALL: Final = 0
"""The Town Hall's number. Other buildings count up from it, oldest first."""


class Posting(Struct, frozen=True, forbid_unknown_fields=True):
    """A card sent against a building, or to its defence."""

    building: int
    card: str


class Assault(Struct, frozen=True):
    """One stack of an attack, against the printed defence of its building."""

    building: int
    kind: str
    cards: tuple[str, ...]
    strength: int
    defence: int


class Awaiting(Step, frozen=True):
    """A turn that has yet to begin."""

    seat: Seat


class Turn(Step, frozen=True):
    seat: Seat


class Choosing(Step, frozen=True):
    """A card's first remaining effect needs a choice."""

    seat: Seat
    card: str
    effects: tuple[Effect, ...]


class Defending(Step, frozen=True):
    attacker: Seat
    defender: Seat
    assaults: tuple[Assault, ...]


class Favouring(Step, frozen=True):
    seat: Seat


class Storing(Step, frozen=True):
    pass


class Closing(Step, frozen=True):
    pass


class Keeping(Step, frozen=True):
    limits: tuple[int, ...]
    """How many cards each seat may keep."""


class Building(Struct):
    kind: str
    finished: bool = False
    damaged: bool = False
    tokens: int = 0


class Deeds(Struct):
    """What a clan has done in its present turn (VGW-7.3)."""

    path_bought: int = 0
    buildings_bought: int = 0
    defences_bought: int = 0
    beer_spent: int = 0
    gold_spent: int = 0
    attack_total: int = 0
    best_attacker: int = 0
    buildings_damaged: int = 0
    hall_level_damaged: int = 0
    upgrades: int = 0
    claims: int = 0
    foes: list[str] = []


class Glimpse(Struct, frozen=True):
    """Another clan's hand, as it was when looked at."""

    seat: Seat
    cards: tuple[str, ...]


class Clan(Struct):
    deck: Pile = field(default_factory=Pile)
    hand: list[str] = []
    in_play: list[str] = []
    discard: list[str] = []
    trashed: list[str] = []
    village: list[Building] = field(default_factory=lambda: [Building(TOWN_HALL, finished=True)])
    hall_level: int = 1
    pool: Goods = Goods()
    loose: Goods = Goods()
    points: dict[Category, int] = {}
    missions: list[str] = []
    completed: list[str] = []
    favours_due: int = 0
    attacked: bool = False
    deeds: Deeds = field(default_factory=Deeds)
    withheld: tuple[Resource, ...] = ()
    kept: tuple[str, ...] | None = None
    glimpse: Glimpse | None = None

    @property
    def vp(self) -> int:
        return sum(self.points.values())

    def owned(self) -> list[str]:
        return [*self.deck, *self.hand, *self.in_play, *self.discard]


class State(
    Stack[Awaiting | Turn | Choosing | Defending | Favouring | Storing | Closing | Keeping]
):
    round: int = 0
    last_round: bool = False
    first: Seat = 0
    active: Seat | None = None
    clans: list[Clan] = []
    market: dict[str, int] = {}
    """How many are left in each pile of cards or buildings."""
    path: Pile = field(default_factory=Pile)
    row: list[str] = []
    path_discard: list[str] = []
    favours: Pile = field(default_factory=Pile)
    favours_left: int = 0
    """Of `favours`, how many make the deck. Which ones is not decided until they are drawn."""
    favours_shown: list[str] = []
    easy_missions: Pile = field(default_factory=Pile)
    hard_missions: Pile = field(default_factory=Pile)
    bonuses: Pile = field(default_factory=Pile)
    bonuses_shown: list[str] = []
    winners: tuple[Seat, ...] | None = None

    def order_from(self, seat: Seat) -> list[Seat]:
        return seats_from(seat, len(self.clans))


Saga = SteppedGame[VikingsPack, State]
