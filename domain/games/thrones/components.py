"""The pack: the map, the set-ups, the pieces, every card and the game's numbers."""

from functools import cached_property
from typing import Annotated, Generic, Literal, TypeVar

from msgspec import Meta, Struct

from domain.games.thrones import vocabulary as v
from domain.games.thrones.vocabulary import Castle, Track, Unit
from domain.packs import Amount, Components, Count, Id, Name, Record

T = TypeVar("T")

RuleId = Annotated[str, Meta(pattern=r"^GOT-\d+\.\d+$")]
OrderKind = Literal["raid", "march", "defense", "support", "consolidate"]
Timing = Literal["cancel", "immediate", "throughout", "outcome", "discard", "after_combat"]


class Area(Record, frozen=True):
    id: Id
    name: Name
    type: Literal["land", "sea", "port"]
    adjacent: tuple[str, ...]
    castle: Castle | None = None
    supply: Amount = 0
    power: Amount = 0
    land: str = ""
    """Of a port."""
    sea: str = ""
    """Of a port."""


class GreatHouse(Record, frozen=True):
    id: Id
    name: Name


class Layout(Record, frozen=True):
    """The board at the start, for one variant and number of seats."""

    id: Id
    variant: Literal["feast_for_crows", "base"]
    seats: Count
    victory: Literal["castles", "objectives"]
    westeros_decks: tuple[str, ...]
    tracks: dict[Track, tuple[str, ...]]
    star_orders: tuple[Amount, ...]
    """By position on the King's Court."""
    neutral_forces: dict[str, Count]
    impassable: tuple[str, ...]


class Start(Record, frozen=True):
    """What one house begins with in one layout."""

    layout: str
    house: str
    home: str
    supply: Amount
    power: Amount
    power_tokens: Count
    """All that it owns: available, on the board and in the pool."""
    units: dict[str, tuple[Unit, ...]]
    power_on_board: tuple[str, ...]
    garrisons: dict[str, Count]


class UnitType(Record, frozen=True):
    id: Unit
    name: Name
    plural: Name
    strength: Amount
    strength_attacking_castle: Amount
    per_house: Count
    cost: Count
    upgrade_cost: Count | None
    """To make one out of a footman."""
    can_retreat: bool


class Order(Record, frozen=True):
    id: Id
    name: Name
    kind: OrderKind
    bonus: Annotated[int, Meta(ge=-9, le=9)]
    star: bool
    count: Count
    removes: tuple[OrderKind, ...] = ()
    may_muster: bool = False


class Ability(Struct, frozen=True, forbid_unknown_fields=True):
    """A modifier holds `throughout` a combat. Any other effect is resolved once, at its timing."""

    timing: Timing
    effect: v.Modifier | v.CombatEffect | v.GainPower | v.UpgradeFootmen | v.ReclaimDiscards
    rule: RuleId
    when: tuple[v.Condition, ...] = ()
    cost: Amount = 0
    """In power. Only cancelling, replacing a card and draining power can have a cost."""


class HouseCard(Record, frozen=True):
    id: Id
    name: Name
    house: str
    strength: Amount
    swords: Amount
    forts: Amount
    abilities: tuple[Ability, ...] = ()


class WesterosCard(Record, frozen=True):
    id: Id
    name: Name
    wildling_icon: bool
    effect: v.TableEffect | v.HouseEffect | v.OneOf | v.ReshuffleAndRedraw
    rule: RuleId


class WesterosDeck(Record, frozen=True):
    id: Id
    cards: dict[str, Count]


class WildlingCard(Record, frozen=True):
    id: Id
    name: Name
    lowest_bidder: v.Nothing | v.HouseEffect | v.OneOf
    everyone_else: v.Nothing | v.HouseEffect | v.OneOf
    highest_bidder: v.Nothing | v.HouseEffect | v.OneOf
    rule: RuleId


class TideCard(Record, frozen=True):
    id: Id
    name: Name
    count: Count
    strength: Amount
    swords: Amount
    forts: Amount
    skulls: Amount


class Objective(Record, frozen=True):
    id: Id
    name: Name
    points: dict[str, Amount]
    """By house."""
    goals: tuple[v.Goal, ...]
    """All must hold."""
    special_for: str | None = None
    """The house whose special objective it is. The others make the deck."""


class Constant(Record, Generic[T], frozen=True):
    value: T


class Constants(Struct, frozen=True, forbid_unknown_fields=True):
    rounds: Constant[Count]
    points_to_win: Constant[Count]
    port_capacity: Constant[Count]
    muster_points: Constant[dict[Castle, Count]]
    army_limits: Constant[Annotated[tuple[tuple[Count, ...], ...], Meta(min_length=1)]]
    """By supply level, largest first."""
    wildlings_start: Constant[Amount]
    wildlings_per_icon: Constant[Amount]
    wildlings_attack_at: Constant[Count]
    wildlings_drop: Constant[Amount]
    objectives_dealt: Constant[Count]
    objectives_held: Constant[Count]


class ThronesPack(Components, frozen=True):
    areas: tuple[Area, ...]
    houses: tuple[GreatHouse, ...]
    layouts: tuple[Layout, ...]
    starts: tuple[Start, ...]
    units: tuple[UnitType, ...]
    orders: tuple[Order, ...]
    house_cards: tuple[HouseCard, ...]
    westeros_cards: tuple[WesterosCard, ...]
    westeros_decks: tuple[WesterosDeck, ...]
    wildling_cards: tuple[WildlingCard, ...]
    tide_cards: tuple[TideCard, ...]
    objectives: tuple[Objective, ...]
    constants: Constants

    @cached_property
    def area(self) -> dict[str, Area]:
        return {area.id: area for area in self.areas}

    @cached_property
    def layout(self) -> dict[str, Layout]:
        return {layout.id: layout for layout in self.layouts}

    @cached_property
    def unit(self) -> dict[Unit, UnitType]:
        return {unit.id: unit for unit in self.units}

    @cached_property
    def order(self) -> dict[str, Order]:
        return {order.id: order for order in self.orders}

    @cached_property
    def house_card(self) -> dict[str, HouseCard]:
        return {card.id: card for card in self.house_cards}

    @cached_property
    def westeros_card(self) -> dict[str, WesterosCard]:
        return {card.id: card for card in self.westeros_cards}

    @cached_property
    def wildling_card(self) -> dict[str, WildlingCard]:
        return {card.id: card for card in self.wildling_cards}

    @cached_property
    def tide_card(self) -> dict[str, TideCard]:
        return {card.id: card for card in self.tide_cards}

    @cached_property
    def objective(self) -> dict[str, Objective]:
        return {card.id: card for card in self.objectives}

    @cached_property
    def special_objective(self) -> dict[str, Objective]:
        """By house."""
        return {card.special_for: card for card in self.objectives if card.special_for}

    @cached_property
    def castles(self) -> dict[str, Castle]:
        return {area.id: area.castle for area in self.areas if area.castle}

    @cached_property
    def ports(self) -> tuple[Area, ...]:
        return tuple(area for area in self.areas if area.type == "port")

    @cached_property
    def reach(self) -> dict[str, tuple[str, ...]]:
        """Where a raid or a support order in each area has effect (GOT-10.3, GOT-12.3)."""
        kinds = {"land": ("land",), "sea": ("land", "sea", "port"), "port": ("sea",)}
        return {
            area.id: tuple(id for id in area.adjacent if self.area[id].type in kinds[area.type])
            for area in self.areas
        }

    @cached_property
    def names(self) -> dict[str, str]:
        parts = (
            self.areas,
            self.houses,
            self.units,
            self.orders,
            self.house_cards,
            self.westeros_cards,
            self.wildling_cards,
            self.tide_cards,
            self.objectives,
        )
        return {each.id: each.name for part in parts for each in part}
