"""A game in progress.

A disc is held as its bead value, which nobody knows while it lies seal side up. The bag and the
stacks of tiles have no order: what comes out of them is decided when it is drawn.
"""

from typing import Final, Literal

from msgspec import Struct, field

from domain.game import Settings, seats_from
from domain.games.feudum.components import FeudumPack
from domain.games.feudum.steps import (
    Pending,
)
from domain.games.feudum.vocabulary import (
    GOODS,
    CardId,
    Character,
    Charity,
    Good,
    Goods,
    Kind,
    Marker,
    Monster,
    Piece,
    Pouch,
    Tile,
    Vessel,
)
from domain.piles import Pile
from domain.secrecy import Seat
from domain.steps import Stack, SteppedGame

Category = Literal[
    "Improvements",
    "Harvests",
    "Conquests",
    "Defence",
    "Guild work",
    "Reeves",
    "Feasts",
    "Guild ranks",
    "Landscapes",
    "Regions",
    "Disloyalty",
    "Epic voyage",
    "Locations",
    "Sets",
    "Shillings",
    "Charters",
]
Stock = dict[Good, int]

MOST_SEATS: Final = 5


class FeudumSettings(Settings, frozen=True):
    selection: Literal["simultaneous", "turn_order"] = "simultaneous"
    """How the cards of a round are chosen (FEU-3.4)."""


def no_goods() -> Stock:
    return dict.fromkeys(GOODS, 0)


def shift(goods: Goods, source: Stock, target: Stock) -> None:
    for good in goods:
        source[good] -= 1
        target[good] += 1


def several(good: Good, count: int) -> Goods:
    return (good,) * count


def cubes(stock: Stock) -> Goods:
    return tuple(good for good in GOODS for _ in range(stock[good]))


class Wild(Struct, frozen=True, forbid_unknown_fields=True):
    """A held tile, paid in place of one good (FEU-1.7)."""

    tile: Tile
    good: Good


class Pawn(Struct, frozen=True):
    character: Character
    location: str
    vessel: Vessel | None = None
    drunk: bool = False


class Beast(Struct, frozen=True):
    """A tamed monster."""

    owner: Seat
    location: str


class Selection(Struct, frozen=True):
    """The cards and the pouch that a player has chosen for the round."""

    cards: tuple[CardId, ...]
    pouch: Pouch | None = None
    tiles: tuple[Wild, ...] = ()


class Meal(Struct, frozen=True):
    """Which pawns get food and which get wine."""

    food: tuple[int, ...] = ()
    wine: tuple[int, ...] = ()
    tiles: tuple[Wild, ...] = ()


class Site(Struct):
    """What lies at a location."""

    kind: Kind
    guild: Character | None = None
    ruler: Seat | None = None
    serf: Seat | None = None
    subject: bool = False
    immunity: dict[Marker, int] = {}
    goods: Stock = field(default_factory=no_goods)
    landscape: Tile | None = None
    produce: int = 0
    """How many of its resource lie on the landscape."""
    vessels: list[Vessel] = []
    """The empty ones."""

    def owner(self, marker: Marker) -> Seat | None:
        if marker == "serf":
            return self.serf
        return self.ruler if self.subject else None


class Player(Struct):
    pawns: list[Pawn | None]
    """By number. `None` while in the supply."""
    markers: int
    shillings: int
    discs: int
    goods: Stock = field(default_factory=no_goods)
    barrel: int = 0
    new_sulfur: int = 0
    """Gained, and not yet put in the supply or the barrel."""
    tiles: list[Tile] = []
    vessels: list[Vessel] = []
    seals: list[int] = []
    beads: list[int] = []
    writs: list[str] = []
    drawn: list[str] = []
    reeves: list[Character] = []
    military: int = 0
    voyage: int = 0
    monsters_defeated: int = 0
    points: dict[Category, int] = {}
    selection: Selection | None = None
    hand: list[CardId] = []
    played: list[CardId] = []
    pouch: Pouch | None = None
    moves: int = 0
    guilds_used: list[Character] = []
    meal: Meal | None = None
    collecting: tuple[str, ...] | None = None

    @property
    def vp(self) -> int:
        return sum(self.points.values())

    def on_map(self) -> dict[int, Pawn]:
        return {number: pawn for number, pawn in enumerate(self.pawns) if pawn}

    def receive(self, goods: Goods, source: Stock) -> None:
        shift(goods, source, self.goods)
        sulfur = goods.count("sulfur")
        self.goods["sulfur"] -= sulfur
        self.new_sulfur += sulfur


class State(Stack[Pending]):
    round: int = 0
    epoch: int = 1
    first: Seat = 0
    active: Seat | None = None
    players: list[Player] = []
    sites: dict[str, Site] = {}
    beasts: dict[Monster, Beast] = {}
    just_left: list[tuple[str, Vessel]] = []
    """Vessels that were left in this turn, and where."""
    stacks: dict[str, int] = {}
    """The epoch that each region's stack shows. An empty one shows the last."""
    unseen_tiles: dict[int, list[Tile]] = {}
    """By epoch: those in the stacks, and those that the die removed unseen."""
    writs: Pile = field(default_factory=Pile)
    bag: Stock = field(default_factory=no_goods)
    pile: list[int] = []
    spare_markers: list[int] = []
    """The general supply, by colour."""
    spare_vessels: list[Vessel] = []
    spare_targets: int = 0
    ranks: dict[Character, list[Seat]] = {}
    """Each guild's members, from the master down."""
    barn: Stock = field(default_factory=no_goods)
    chickens: list[int] = []
    market: Stock = field(default_factory=no_goods)
    workshop: Stock = field(default_factory=no_goods)
    for_sale: list[Vessel] = []
    rows: list[int] = []
    scrolls: dict[str, int] = {}
    rosary: list[int] = []
    charities: dict[Charity, int] = {}
    winners: tuple[Seat, ...] | None = None

    def order_from(self, seat: Seat) -> list[Seat]:
        return seats_from(seat, len(self.players))

    def ruled(self, seat: Seat, *kinds: Kind) -> list[str]:
        return [id for id, site in self.sites.items() if site.ruler == seat and site.kind in kinds]

    def presence(self, seat: Seat) -> list[str]:
        """The locations that hold a pawn or a marker of this seat."""
        pawns = [pawn.location for pawn in self.players[seat].pawns if pawn]
        return [
            id for id, site in self.sites.items() if seat in (site.ruler, site.serf) or id in pawns
        ]

    def pieces(self, seat: Seat) -> dict[Piece, str]:
        """Where its pawns and monsters stand."""
        pawns = enumerate(self.players[seat].pawns)
        found: dict[Piece, str] = {number: pawn.location for number, pawn in pawns if pawn}
        for monster, beast in self.beasts.items():
            if beast.owner == seat:
                found[monster] = beast.location
        return found


Realm = SteppedGame[FeudumPack, State]


def advanced(game: Realm) -> bool:
    return game.setup.variant == "advanced"
