"""The pack: cards with their effects, buildings, missions, bonuses and the game's numbers."""

from functools import cached_property
from typing import Annotated, Final, Generic, Literal, TypeVar

from msgspec import Meta, Struct

from domain.messages import snake_case
from domain.packs import Amount, Components, Count, Id, Name, Record

T = TypeVar("T")

Resource = Literal["beer", "gold"]
Kind = Literal["resource", "action", "unit", "hero", "boost", "defence", "undead"]

RESOURCES: Final[tuple[Resource, Resource]] = ("beer", "gold")
TOWN_HALL: Final = "town_hall"


class Goods(Struct, frozen=True, forbid_unknown_fields=True):
    """So much beer and so much gold."""

    beer: Annotated[int, Meta(ge=0)] = 0
    gold: Annotated[int, Meta(ge=0)] = 0

    def __getitem__(self, resource: Resource) -> int:
        return self.beer if resource == "beer" else self.gold

    def __add__(self, other: "Goods") -> "Goods":
        return Goods(self.beer + other.beer, self.gold + other.gold)

    def __sub__(self, other: "Goods") -> "Goods":
        return Goods(self.beer - other.beer, self.gold - other.gold)

    def __bool__(self) -> bool:
        return bool(self.beer or self.gold)

    def covers(self, cost: "Goods") -> bool:
        return self.beer >= cost.beer and self.gold >= cost.gold

    @staticmethod
    def of(resource: Resource, amount: int) -> "Goods":
        return Goods(amount, 0) if resource == "beer" else Goods(0, amount)


# The vocabulary of effects (VGW-4.2)


class _Effect(Struct, frozen=True, tag_field="op", tag=snake_case, forbid_unknown_fields=True):
    pass


class Gain(_Effect, frozen=True):
    resource: Literal["beer", "gold", "choice"]
    amount: Count


class GainPer(_Effect, frozen=True):
    resource: Resource
    per: str
    """A building's id, or `opponent`."""
    amount: Count


class GainToken(_Effect, frozen=True):
    resource: Resource
    amount: Count


class StealToken(_Effect, frozen=True):
    resource: Resource
    amount: Count


class Draw(_Effect, frozen=True):
    amount: Count


class Trash(_Effect, frozen=True):
    amount: Count


class Recover(_Effect, frozen=True):
    amount: Count


class GainCard(_Effect, frozen=True):
    kind: Kind
    max_cost: Amount


class GainVp(_Effect, frozen=True):
    amount: Count


class Peek(_Effect, frozen=True):
    pass


Effect = Gain | GainPer | GainToken | StealToken | Draw | Trash | Recover | GainCard | GainVp | Peek


class _Entry(Record, frozen=True, kw_only=True):
    sourced_fields: tuple[str, ...] = ()
    """What is confirmed in a record whose `basis` is weaker."""
    stands_in_for: str | None = None


class Card(_Entry, frozen=True):
    id: Id
    name: Name
    pile: Literal["starter", "market", "path", "favour"]
    kind: Kind
    count: Count
    """Of a starter card, for each player."""
    cost: Goods | None = None
    attack: Amount = 0
    defence: Amount = 0
    play: tuple[Effect, ...] = ()
    one_shot: bool = False
    toughness: Amount = 0
    reward: tuple[Effect, ...] = ()
    min_players: Annotated[int, Meta(ge=2, le=4)] = 2


class Foe(_Entry, frozen=True):
    """A monster printed on the board, which is never gone for good."""

    id: Id
    name: Name
    toughness: Count
    reward: tuple[Effect, ...]
    uses_per_turn: Count


class Ability(Struct, frozen=True, forbid_unknown_fields=True):
    type: Literal["produce", "store", "extra_draw", "keep"]
    amount: Count
    resource: Resource | None = None


class BuildingCard(_Entry, frozen=True):
    id: Id
    name: Name
    count: Count
    cost: Goods
    defence: Amount
    ability: Ability


class HallLevel(_Entry, frozen=True):
    level: Count
    cost: Goods | None
    vp: Amount
    defence: Amount
    max_types: Count
    max_copies: Count
    favour_when_damaged: bool


class Mission(_Entry, frozen=True):
    id: Id
    name: Name
    count: Count
    vp: Count
    stat: str
    at_least: Count


class Bonus(_Entry, frozen=True):
    id: Id
    name: Name
    vp: Count
    most: str


class Constant(Record, Generic[T], frozen=True):
    value: T


class Constants(Struct, frozen=True, forbid_unknown_fields=True):
    hand_size: Constant[Count]
    path_row: Constant[Count]
    favours_per_player: Constant[Amount]
    favours_face_up: Constant[Count]
    favour_thresholds: Constant[tuple[Count, ...]]
    bonuses_in_play: Constant[Amount]
    active_missions: Constant[Amount]
    missions_per_round: Constant[Count]
    exchange_rate: Constant[Annotated[int, Meta(ge=2, le=99)]]
    end_vp_by_players: Constant[tuple[Count, Count, Count]]
    """For two, three and four players."""
    full_container_vp: Constant[Amount]
    attack_vp_by_damaged: Constant[Annotated[tuple[Amount, ...], Meta(min_length=1)]]
    """From none upward. The last counts for any more."""
    defence_vp_per_building: Constant[Amount]
    loot_per_container: Constant[Amount]
    last_round: Constant[Count]


class VikingsPack(Components, frozen=True):
    cards: tuple[Card, ...]
    foes: tuple[Foe, ...]
    buildings: tuple[BuildingCard, ...]
    town_hall: tuple[HallLevel, ...]
    missions: tuple[Mission, ...]
    bonuses: tuple[Bonus, ...]
    constants: Constants

    @cached_property
    def card(self) -> dict[str, Card]:
        return {card.id: card for card in self.cards}

    @cached_property
    def foe(self) -> dict[str, Foe]:
        return {foe.id: foe for foe in self.foes}

    @cached_property
    def building(self) -> dict[str, BuildingCard]:
        return {building.id: building for building in self.buildings}

    @cached_property
    def mission(self) -> dict[str, Mission]:
        return {mission.id: mission for mission in self.missions}

    @cached_property
    def bonus(self) -> dict[str, Bonus]:
        return {bonus.id: bonus for bonus in self.bonuses}

    @cached_property
    def names(self) -> dict[str, str]:
        parts = (self.cards, self.foes, self.buildings, self.missions, self.bonuses)
        return {TOWN_HALL: "Town Hall"} | {each.id: each.name for part in parts for each in part}

    @cached_property
    def prices(self) -> dict[str, Goods]:
        """Of every card and building that is for sale."""
        cards = {card.id: card.cost for card in self.cards if card.cost is not None}
        return cards | {building.id: building.cost for building in self.buildings}

    @cached_property
    def holder_kinds(self) -> dict[tuple[str, Resource | None], dict[str, Ability]]:
        """The buildings' abilities, by their type and resource and then by the building's id."""
        kinds: dict[tuple[str, Resource | None], dict[str, Ability]] = {}
        for each in self.buildings:
            kinds.setdefault((each.ability.type, each.ability.resource), {})[each.id] = each.ability
        return kinds

    @cached_property
    def plain_yield(self) -> dict[str, Goods]:
        """What each card gives that is good for nothing but a fixed amount of beer or gold."""
        yields = {}
        for card in self.cards:
            gains = [
                Goods.of(effect.resource, effect.amount)
                for effect in card.play
                if isinstance(effect, Gain) and effect.resource != "choice"
            ]
            other_use = card.attack or card.defence or card.one_shot
            if gains and len(gains) == len(card.play) and not other_use:
                yields[card.id] = sum(gains, Goods())
        return yields
