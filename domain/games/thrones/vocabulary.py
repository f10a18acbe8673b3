"""What cards can do and ask: the effects and conditions that the pack is written in."""

from typing import Annotated, Final, Literal

from msgspec import Meta, Struct

from domain.messages import snake_case
from domain.packs import Amount, Count

Track = Literal["iron_throne", "fiefdoms", "kings_court"]
Token = Literal["throne", "blade", "raven"]
Unit = Literal["footman", "knight", "siege_engine", "ship"]
Castle = Literal["castle", "stronghold"]
Measure = Literal[
    "land_areas",
    "sea_areas",
    "ports",
    "castle_only_areas",
    "stronghold_areas",
    "castle_or_stronghold_areas",
    "areas_with_power_icon",
    "other_homes_controlled",
    "supply_level",
    "victory_points",
    "available_power",
    "power_on_board",
    "knights_on_board",
    "ships_on_board",
    "house_cards_in_hand",
]

TRACK_OF: Final[dict[Token, Track]] = {
    "throne": "iron_throne",
    "blade": "fiefdoms",
    "raven": "kings_court",
}
TRACKS: Final = tuple(TRACK_OF.values())


class _Effect(Struct, frozen=True, tag_field="op", tag=snake_case, forbid_unknown_fields=True):
    pass


# Effects on the whole table


class Nothing(_Effect, frozen=True):
    pass


class ReshuffleAndRedraw(_Effect, frozen=True):
    pass


class BidForTracks(_Effect, frozen=True):
    pass


class WildlingAttack(_Effect, frozen=True):
    pass


class ForbidOrders(_Effect, frozen=True):
    orders: tuple[str, ...]


class SetWildlingTrack(_Effect, frozen=True):
    value: Amount


class PoolAndDraftObjectives(_Effect, frozen=True):
    pass


class DrawThenReturnObjective(_Effect, frozen=True):
    pass


TableEffect = (
    Nothing
    | BidForTracks
    | WildlingAttack
    | ForbidOrders
    | SetWildlingTrack
    | PoolAndDraftObjectives
    | DrawThenReturnObjective
)

# Effects on one house. On a Westeros card they befall each house in turn order.


class AdjustSupply(_Effect, frozen=True):
    pass


class ShiftSupply(_Effect, frozen=True):
    amount: Annotated[int, Meta(ge=-9, le=9)]


class Mustering(_Effect, frozen=True):
    at: tuple[Castle, ...] = ("castle", "stronghold")
    one_area: bool = False


class CollectPower(_Effect, frozen=True):
    ports: bool


class GainPower(_Effect, frozen=True):
    amount: Count


class DiscardPower(_Effect, frozen=True):
    amount: Count | Literal["all"]


class RefundBid(_Effect, frozen=True):
    pass


class LoseVictoryPoint(_Effect, frozen=True):
    amount: Count
    min_scored_objectives: Amount


class DestroyUnits(_Effect, frozen=True):
    count: Count
    where: Literal["anywhere", "one_castle_area_else_anywhere"] = "anywhere"


class DowngradeKnights(_Effect, frozen=True):
    count: Count | Literal["all"]


class UpgradeFootmen(_Effect, frozen=True):
    up_to: Count
    in_combat: bool = False
    """Only those that fought, or supported their own house."""


class DropOnBestTrack(_Effect, frozen=True):
    positions: Count


class MoveOnTrack(_Effect, frozen=True):
    to: Literal["top", "bottom"]
    tracks: Annotated[tuple[Track, ...], Meta(min_length=1)]
    pick: Literal["one", "all"]


class AttackAgain(_Effect, frozen=True):
    strength: Amount


class DiscardStrongestCards(_Effect, frozen=True):
    pass


class DiscardChosenCard(_Effect, frozen=True):
    pass


class ReclaimDiscards(_Effect, frozen=True):
    pass


class RetrieveCard(_Effect, frozen=True):
    pass


HouseEffect = (
    AdjustSupply
    | ShiftSupply
    | Mustering
    | CollectPower
    | GainPower
    | DiscardPower
    | RefundBid
    | LoseVictoryPoint
    | DestroyUnits
    | DowngradeKnights
    | UpgradeFootmen
    | DropOnBestTrack
    | MoveOnTrack
    | AttackAgain
    | DiscardStrongestCards
    | DiscardChosenCard
    | ReclaimDiscards
    | RetrieveCard
)


class OneOf(_Effect, frozen=True):
    """The house that is affected chooses, or else the holder of `token` does, for all."""

    options: Annotated[dict[str, TableEffect | HouseEffect], Meta(min_length=1)]
    token: Token | None = None


# What a house card does at one moment of a combat


class CancelOpponentCard(_Effect, frozen=True):
    pass


class ReplaceThisCard(_Effect, frozen=True):
    pass


class DestroyOpponentUnit(_Effect, frozen=True):
    unit: Unit


class RemoveOpponentOrder(_Effect, frozen=True):
    where: Literal["anywhere", "adjacent_to_combat"]
    optional: bool


class DemoteOpponent(_Effect, frozen=True):
    pass


class DiscardOpponentCard(_Effect, frozen=True):
    pass


class DrainOpponentPower(_Effect, frozen=True):
    pass


class GainPowerPerOpponentStrength(_Effect, frozen=True):
    factor: Count


CombatEffect = (
    CancelOpponentCard
    | ReplaceThisCard
    | DestroyOpponentUnit
    | RemoveOpponentOrder
    | DemoteOpponent
    | DiscardOpponentCard
    | DrainOpponentPower
    | GainPowerPerOpponentStrength
)

# How a house card bends a combat's own rules


class CardBonus(_Effect, frozen=True):
    strength: Amount = 0
    swords: Amount = 0
    forts: Amount = 0


class SetUnitStrength(_Effect, frozen=True):
    unit: Unit
    value: Amount
    whose: Literal["own", "all_other_houses"]
    priority: Amount
    """Where two apply to a unit, the higher counts."""


class ZeroOpponentPrintedStrength(_Effect, frozen=True):
    pass


class MultiplyOwnDefenseOrder(_Effect, frozen=True):
    factor: Count


class PreventCasualties(_Effect, frozen=True):
    pass


class ChooseOpponentRetreatArea(_Effect, frozen=True):
    pass


class AttackerReturnsToOrigin(_Effect, frozen=True):
    pass


class CarryMarchOrderIntoArea(_Effect, frozen=True):
    pass


Modifier = (
    CardBonus
    | SetUnitStrength
    | ZeroOpponentPrintedStrength
    | MultiplyOwnDefenseOrder
    | PreventCasualties
    | ChooseOpponentRetreatArea
    | AttackerReturnsToOrigin
    | CarryMarchOrderIntoArea
)

Effect = TableEffect | HouseEffect | OneOf | CombatEffect
"""All that is resolved as a step of its own."""


class _Test(Struct, frozen=True, tag_field="test", tag=snake_case, forbid_unknown_fields=True):
    pass


# Conditions of objectives


class ControlsAll(_Test, frozen=True):
    areas: tuple[str, ...]


class ControlsEither(_Test, frozen=True):
    groups: tuple[tuple[str, ...], ...]


class Holds(_Test, frozen=True):
    token: Token


class OwnUnitsIn(_Test, frozen=True):
    areas: tuple[str, ...]
    exactly: Amount


class AtLeast(_Test, frozen=True):
    measure: Measure
    value: Amount


class Exactly(_Test, frozen=True):
    measure: Measure
    value: Amount


class StrictlyMost(_Test, frozen=True):
    measure: Measure


class StrictlyLeast(_Test, frozen=True):
    measure: Measure


Goal = (
    ControlsAll
    | ControlsEither
    | Holds
    | OwnUnitsIn
    | AtLeast
    | Exactly
    | StrictlyMost
    | StrictlyLeast
)

# Conditions of house cards


Circumstance = Literal[
    "attacking",
    "defending",
    "won",
    "lost",
    "supported",
    "not_supported",
    "area_has_castle_or_stronghold",
    "has_other_card_in_hand",
    "more_power_than_opponent",
    "less_power_than_opponent",
]


class OpponentHigherOnTrack(_Test, frozen=True):
    track: Track


class CardInOwnDiscard(_Test, frozen=True):
    card: str


class Controls(_Test, frozen=True):
    area: str
    or_winning: bool = False


Condition = Circumstance | OpponentHigherOnTrack | CardInOwnDiscard | Controls
