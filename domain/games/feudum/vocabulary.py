"""The kinds of thing that the rules know by name."""

from typing import Final, Literal, get_args

Good = Literal["saltpeter", "sulfur", "iron", "wood", "food"]
Goods = tuple[Good, ...]
"""One entry for each cube."""
Resource = Literal[Good, "shilling", "target"]
Character = Literal["farmer", "merchant", "alchemist", "knight", "noble", "monk"]
"""A pawn's role, and the guild of that name."""
Kind = Literal["outpost", "farm", "town", "feudum"]
Vessel = Literal["ship", "submersible", "flying_machine"]
Mode = Literal["road", "ferry", Vessel]
Monster = Literal["behemoth", "sea_serpent"]
Tile = Literal["orchard", "silver_mine", "sulfur_mine", "archery_butt"]
"""A region tile that has been taken is known by its landscape."""
Compass = Literal["N", "E", "S", "W"]
Charity = Literal["farmers_purse", "church_coffer"]
FunctionKind = Literal["trade", "pull", "push"]
Invention = Literal[Vessel, "krud"]
CardId = Literal[
    "migrate",
    "move",
    "influence",
    "improve",
    "explore",
    "harvest",
    "tax",
    "conquer",
    "defend",
    "repeat",
    "guild",
]
AbilityId = Literal[
    "distant_kin",
    "godspeed",
    "money_is_influence",
    "tend_landscape",
    "shovels_and_swords",
    "inspect_the_harvest",
    "reinforcements",
    "starve_the_people",
    "royal_immunity",
    "deja_vu",
    "feast",
]
Op = Literal[
    "ship_farm",
    "buy_goods",
    "buy_vessel",
    "buy_own_row",
    "buy_seals",
    "buy_bead",
    "stock_market",
    "stock_workshop",
    "invent",
    "markers_to_seals",
    "seals_to_beads",
    "bead_to_chicken",
]
Piece = int | Monster
"""One of a player's pawns, by its number from 0, or a monster."""
Target = int | Literal[Monster, "feudum"]
Marker = Literal["serf", "subject"]
Pouch = Literal["saltpeter", "sulfur"]
Offer = Literal["voyage", "military", "dig"]

GOODS: Final[Goods] = get_args(Good)
GUILDS: Final[tuple[Character, ...]] = get_args(Character)
"""In the order of the ring: each pushes to the next."""
VESSELS: Final[tuple[Vessel, ...]] = get_args(Vessel)
MONSTERS: Final[tuple[Monster, ...]] = get_args(Monster)
CARDS: Final[tuple[CardId, ...]] = get_args(CardId)
FUNCTIONS: Final[tuple[FunctionKind, ...]] = get_args(FunctionKind)
