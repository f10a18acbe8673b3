"""The words in which the pack says what an action space or an occupation does."""

from collections.abc import Iterator
from typing import Annotated, Final, Literal

from msgspec import Meta, Struct

from domain.messages import snake_case
from domain.packs import Amount, Count

Items = dict[str, Count]
Tag = Literal[
    "build_house", "build_ship", "livestock_market", "weekly_market", "crafting", "mountain",
    "upgrade_1", "hunting_game", "laying_a_snare", "whaling", "raiding", "pillaging", "plundering",
    "dice", "overseas_trading", "exploration", "emigration", "draw_occupation", "play_occupation",
    "new_weapon",
]  # fmt: skip
Trigger = Literal[
    "play", "anytime", "state", "before_action", "after_action", "instead_of", "phase_start",
    "phase_end", "feast_served", "gained", "placed", "mountain_taken", "mountain_removed",
    "vikings_returned", "thing_changed",
]  # fmt: skip
StatName = Literal[
    "round", "players", "harvest_level", "income", "special_tiles", "exploration_boards",
    "ore_on_ships", "longships_with_2_ore", "thing_vikings", "vikings_returned",
    "vikings_crafting", "vikings_column_2", "vikings_column_3", "earlier_column_2_placements",
    "later_cards_played", "printed_silver", "rolls_made", "boats_used", "price_by_weapons",
]  # fmt: skip
Knack = Literal[
    "unload_ore", "wood_in_houses", "cheap_plunder", "explore_anywhere", "two_loot", "green_loot",
    "cheap_best_loot", "knarr_as_longship", "game_meat_for_pair", "further_upgrade",
    "silverware_bonus", "two_peas_lengthwise",
]  # fmt: skip
"""A standing change to one rule, which that rule's own code looks for (OCC-5.1)."""
Area = Literal["house", "exploration", "home"]

ANY_WEAPON: Final = "any_weapon"
CLASSES: Final = (ANY_WEAPON, "any_orange", "any_red", "any_animal")
HAND_CARD: Final = "occupation_from_hand"
SHIP_ORE: Final = "ship_ore"
SILVER_PAIR: Final = "silver_pair"


class _Word(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    pass


class Tally(_Word, frozen=True, tag="tally"):
    items: Annotated[tuple[str, ...], Meta(min_length=1)]
    among: Literal["own", "spent", "received", "served"] = "own"
    how: Literal["sum", "kinds", "sets"] = "sum"


class Stat(_Word, frozen=True, tag="stat"):
    name: StatName


Quantity = Amount | Tally | Stat


class Condition(_Word, frozen=True):
    of: Quantity
    least: Amount = 0
    most: Amount | None = None


class Op(_Word, frozen=True, tag=snake_case, tag_field="op"):
    """One step of an effect."""


# Giving and taking


class Gain(Op, frozen=True):
    items: Items
    partly: bool = False
    """One of the items is enough, when the supply or the bay has no room for the rest."""


class Pay(Op, frozen=True):
    items: Items


class PickItems(Op, frozen=True):
    among: tuple[str, ...]
    count: Count
    distinct: bool = False


class DrawWeapons(Op, frozen=True):
    count: Count


class DrawCards(Op, frozen=True):
    count: Count


class PlayCards(Op, frozen=True):
    most: Count


class Mountain(Op, frozen=True):
    amounts: Annotated[tuple[Count, ...], Meta(min_length=1)]
    only: tuple[str, ...] = ()
    barred: tuple[str, ...] = ()
    """The strips that earlier amounts have used."""


class UpgradeGoods(Op, frozen=True):
    steps: Annotated[tuple[Count, ...], Meta(min_length=1)]
    """For each good that may move, how far."""
    only: tuple[str, ...] = ()
    same_kind: bool = False
    direction: Literal["up", "up_right", "up_left", "flip"] = "up"


class TradeOverseas(Op, frozen=True):
    pass


class Forge(Op, frozen=True):
    max_sword: Count | None = None


class BuySpecial(Op, frozen=True):
    most: Count


class OneMore(Op, frozen=True):
    """Another tile of a kind of which exactly so many are in stock."""

    held: Count


class Impregnate(Op, frozen=True):
    animal: str


# Ships and dice


class Sail(Op, frozen=True):
    """So many of these ships must be in the bay, and stay there."""

    any_of: tuple[str, ...]
    count: Count = 1


class Launch(Op, frozen=True):
    """Gain a ship, and arm it from stock."""

    ship: str
    ore: Count


class Hunt(Op, frozen=True):
    die: Count
    pay_with: tuple[str, ...]
    success: Items
    failure: Items
    vikings_back: Amount = 0
    max_boats: Amount = 0


class Raid(Op, frozen=True):
    die: Count
    pay_with: tuple[str, ...]
    failure: Items
    vikings_back: Amount = 0
    ship_ore: bool = False


class RollBonus(Op, frozen=True):
    amount: Count


class Explore(Op, frozen=True):
    tiers: tuple[Count, ...]
    ships: tuple[str, ...]


class Emigrate(Op, frozen=True):
    small: bool = False


# Boards


class PlaceNow(Op, frozen=True):
    """Put pieces that are not in stock straight on boards. What is not placed is lost."""

    item: str
    count: Quantity
    areas: tuple[Area, ...]


class FillSlot(Op, frozen=True):
    """Move an item from stock to a slot of a shed."""

    item: str


class LiftTile(Op, frozen=True):
    """Take a special tile off anybody's board, and cover its cells with other goods."""

    tile: str
    refill: tuple[str, ...]


# Vikings, actions and phases


class Act(Op, frozen=True):
    """An action without a space or Vikings."""

    tag: Tag
    discount: Quantity = 0


class UseSpace(Op, frozen=True):
    which: Literal["occupied_in_column_2", "next_to_own_in_column_1"]


class ReturnVikings(Op, frozen=True):
    count: Count
    source: Literal["this_space", "one_space", "each_column_4_space"]


class RunPhase(Op, frozen=True):
    phase: Literal["harvest", "breeding", "feast", "bonus"]
    area: Area | None = None
    level: Amount = 0


# Joining ops


class Require(Op, frozen=True):
    condition: Condition


class OneOf(Op, frozen=True):
    branches: Annotated[tuple["Ops", ...], Meta(min_length=1)]


class Parts(Op, frozen=True):
    """At least one part must be used. Those that are `free` come first and are always taken."""

    free: tuple["Ops", ...] = ()
    optional: tuple["Ops", ...] = ()


class Times(Op, frozen=True):
    """Multiplies gains, payments and weapon draws."""

    count: Quantity
    do: "Ops"


class UpTo(Op, frozen=True):
    count: Quantity
    do: "Ops"


class Row(_Word, frozen=True):
    least: Amount
    do: "Ops"


class Tier(Op, frozen=True):
    of: Quantity
    rows: Annotated[tuple[Row, ...], Meta(min_length=1)]


class Replaceable(Op, frozen=True):
    """The part of an action that an `instead_of` clause with this tag can replace."""

    tag: Tag
    do: "Ops"


AnyOp = (
    Gain | Pay | PickItems | DrawWeapons | DrawCards | PlayCards | Mountain | UpgradeGoods
    | TradeOverseas | Forge | BuySpecial | OneMore | Impregnate | Sail | Launch | Hunt | Raid
    | RollBonus | Explore | Emigrate | PlaceNow | FillSlot | LiftTile | Act | UseSpace
    | ReturnVikings | RunPhase | Require | OneOf | Parts | Times | UpTo | Tier | Replaceable
)  # fmt: skip
Ops = tuple[AnyOp, ...]


def walk(ops: Ops) -> Iterator[AnyOp]:
    """These ops and all that they hold."""
    for op in ops:
        yield op
        inner: tuple[Ops, ...] = ()
        match op:
            case OneOf():
                inner = op.branches
            case Parts():
                inner = op.free + op.optional
            case Tier():
                inner = tuple(row.do for row in op.rows)
            case Times() | UpTo() | Replaceable():
                inner = (op.do,)
        for each in inner:
            yield from walk(each)


class Match(_Word, frozen=True):
    """What a trigger must be about. A key that is left out fits anything (OCC-2.5)."""

    tags: tuple[Tag, ...] = ()
    on_space: bool = False
    column: Count | None = None
    vikings: Count | None = None
    outcome: Literal["success", "failure"] | None = None
    ship: str | None = None
    pays: str | None = None
    phase: Literal["harvest", "actions", "income", "feast", "bonus", "scoring"] | None = None
    items: tuple[str, ...] = ()
    area: Area | None = None
    batch: bool = False
    not_bonus: bool = False


class Clause(_Word, frozen=True):
    on: Trigger
    do: Ops
    match: Match = Match()
    given: tuple[Condition, ...] = ()
    may: bool = False
    once: bool = False


class Modifier(_Word, frozen=True):
    kind: Literal["discount", "roll", "spend_value", "max_rolls"]
    match: Match
    amount: Annotated[int, Meta(ge=-99, le=99)]
    item: str | None = None
    min_price: Amount = 0
