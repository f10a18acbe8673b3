"""A game in progress. Houses, areas, orders and cards go by their ids in the pack."""

from typing import Literal

from msgspec import Struct, field, structs

from domain.game import Settings
from domain.games.thrones.components import ThronesPack
from domain.games.thrones.steps import AnyStep
from domain.games.thrones.vocabulary import TRACK_OF, Token, Track, Unit
from domain.piles import Pile
from domain.secrecy import Seat
from domain.steps import Stack, SteppedGame

Phase = Literal["setup", "westeros", "planning", "raids", "marches", "consolidation", "scoring"]
Category = Literal["Special objective", "Objectives", "Points lost"]


class ThronesSettings(Settings, frozen=True):
    tides_of_battle: bool = False
    houses: Literal["drawn", "chosen"] = "drawn"


class Piece(Struct, frozen=True, forbid_unknown_fields=True):
    """One unit. Attackers count as standing in the embattled area."""

    area: str
    unit: Unit
    routed: bool = False


class Placement(Struct, frozen=True, forbid_unknown_fields=True):
    area: str
    order: str | None = None


class Move(Struct, frozen=True, forbid_unknown_fields=True):
    """One unit of a march."""

    to: str
    unit: Unit


class Recruit(Struct, frozen=True, forbid_unknown_fields=True):
    """One unit, paid for by the castle in `area`. Only a ship goes `to` anywhere else."""

    area: str
    unit: Unit
    to: str
    upgrade: bool = False
    """It replaces a footman."""


class Force(Struct):
    """One house's units in one area, each list sorted."""

    house: str
    units: list[Unit] = []
    routed: list[Unit] = []

    @property
    def size(self) -> int:
        return len(self.units) + len(self.routed)


class Laid(Struct, frozen=True):
    """An order on the board."""

    house: str
    order: str


class Garrison(Struct, frozen=True):
    house: str
    strength: int


class Term(Struct, frozen=True, omit_defaults=True):
    """One part of a side's strength."""

    source: Literal["units", "order", "garrison", "support", "card", "ability", "blade", "tide"]
    amount: int
    rule: str
    area: str | None = None
    """Where support comes from."""
    house: str | None = None
    """Whose support it is."""
    item: str | None = None
    """The order or the card."""
    units: tuple[Unit, ...] = ()


class Tally(Struct, frozen=True):
    """A side's strength, term by term. The total is their sum, but never below 0."""

    house: str
    terms: tuple[Term, ...]
    total: int
    swords: int = 0
    forts: int = 0
    skulls: int = 0


class Outcome(Struct, frozen=True):
    area: str
    attacker: Tally
    defender: Tally
    winner: str


class Side(Struct):
    house: str
    support: list[str] = []
    """The areas whose orders are given to it."""
    card: str | None = None
    """Once revealed. It stays in the hand until it is discarded."""
    tide: str | None = None
    blade: bool = False


class Combat(Struct):
    area: str
    origin: str
    order: str
    """The march, which has left the board."""
    force: Force
    """The attackers, who are in no area until they advance or go back."""
    attacker: Side
    defender: Side
    declined: list[str] = []
    fired: list[tuple[str, int]] = []
    """The abilities that have had their moment, by card and index."""
    tides_shown: bool = False
    blade_offered: bool = False
    outcome: Outcome | None = None

    @property
    def sides(self) -> tuple[Side, Side]:
        return self.attacker, self.defender

    def side(self, house: str) -> Side:
        return self.attacker if house == self.attacker.house else self.defender

    def against(self, house: str) -> Side:
        return self.defender if house == self.attacker.house else self.attacker


class Plea(Struct, frozen=True):
    """A march on the neutral force in `area`, held back until other houses have answered."""

    house: str
    origin: str
    moves: tuple[Move, ...]
    leave_token: bool
    area: str
    support: tuple[str, ...] = ()

    def with_support(self, areas: tuple[str, ...]) -> "Plea":
        return structs.replace(self, support=self.support + areas)


class Sealed(Struct, frozen=True):
    """A house's secret choice. The field that the top step asks for is the one that is set."""

    orders: tuple[Placement, ...] = ()
    bid: int = 0
    card: str | None = None
    objectives: tuple[str, ...] = ()
    """Those that it parts with."""


class House(Struct):
    home: str
    supply: int
    power: int
    power_tokens: int
    hand: list[str]
    discards: list[str] = []
    objectives: list[str] = []
    scored: list[str] = []
    points: dict[Category, int] = {}
    sealed: Sealed | None = None
    glimpsed: list[str] = []
    """The wildling cards that its raven has shown it."""

    @property
    def victory_points(self) -> int:
        return sum(self.points.values())


class Deck(Struct):
    pile: Pile
    discards: list[str] = []
    """The last is this round's card."""


class State(Stack[AnyStep]):
    layout: str = ""
    round: int = 0
    phase: Phase = "setup"
    seats: list[str] = []
    """Each seat's house, as far as they are settled."""
    houses: dict[str, House] = {}
    homes: dict[str, str] = {}
    """By area, like the next five."""
    forces: dict[str, Force] = {}
    orders: dict[str, Laid] = {}
    tokens: dict[str, str] = {}
    garrisons: dict[str, Garrison] = {}
    neutrals: dict[str, int] = {}
    tracks: dict[Track, list[str]] = {}
    blade_used: bool = False
    raven_used: bool = False
    banned: list[str] = []
    westeros: list[Deck] = []
    wildlings: int = 0
    wildling_deck: Pile = field(default_factory=Pile)
    wildlings_shown: list[str] = []
    bids: dict[str, int] = {}
    """The last that were revealed."""
    objective_deck: Pile = field(default_factory=Pile)
    objective_pool: list[str] = []
    plea: Plea | None = None
    rebuffed: list[str] = []
    """The neutral forces against which help was sought in vain on this turn."""
    combat: Combat | None = None
    last_combat: Outcome | None = None
    winner: str | None = None

    @property
    def turn_order(self) -> list[str]:
        return self.tracks["iron_throne"]

    @property
    def fight(self) -> Combat:
        """The combat, for code that only runs in one."""
        if self.combat is None:
            raise LookupError("there is no combat")
        return self.combat

    def holder(self, token: Token) -> str:
        return self.tracks[TRACK_OF[token]][0]

    def seat_of(self, house: str) -> Seat:
        return self.seats.index(house)

    def force(self, house: str, area: str) -> Force:
        """A house's units in an area, or attacking it. Empty if there are none."""
        combat = self.combat
        if combat and combat.area == area and combat.force.house == house and combat.force.size:
            return combat.force
        force = self.forces.get(area)
        return force if force and force.house == house else Force(house)


Realm = SteppedGame[ThronesPack, State]
