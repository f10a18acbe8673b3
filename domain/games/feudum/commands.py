"""What a player can ask for.

A draft narrows by one field, or one item of a list, at a time, in the order that each docstring
gives. A draft that is already a legal move is the first of its own options. A flag is `true` or
`null`. Pawns are known by their number from 0, and knight rows by the seat of their colour.

A turn's prompt offers each card's empty draft. A prompt that takes one kind of command (the set-up,
`ChooseCards`, `Strike`, `TakeFavours`, `Nourish`, `Collect`) offers its first narrowing at once.
Every command also has `tiles`, and a card's action has `repeat`: see `drafts.py`.
"""

from msgspec import Struct

from domain.games.feudum.drafts import Action, Draft
from domain.games.feudum.vocabulary import (
    CardId,
    Character,
    FunctionKind,
    Good,
    Goods,
    Invention,
    Marker,
    Mode,
    Monster,
    Piece,
    Pouch,
    Target,
    Tile,
    Vessel,
)
from domain.secrecy import Seat


class TakeGoods(Draft, frozen=True):
    """At set-up. Narrows by one of `goods` at a time."""

    goods: Goods = ()

    unordered = ("goods",)


class PlacePawn(Draft, frozen=True):
    """At set-up. Narrows by `character`, then `location`."""

    character: Character | None = None
    location: str | None = None


class ChooseCards(Draft, frozen=True):
    """Narrows by one of `cards` at a time, or by `pouch`. A fifth card needs the pouch first."""

    cards: tuple[CardId, ...] = ()
    pouch: Pouch | None = None

    unordered = ("cards",)


class Forfeit(Draft, frozen=True):
    """Play a card for nothing. Narrows by `card`."""

    card: CardId | None = None


class Migrate(Action, frozen=True):
    """Bring a pawn onto the map. Narrows by `character`, then `location`."""

    character: Character | None = None
    location: str | None = None


class Withdraw(Action, frozen=True):
    """The Migrate card's other use: take a pawn off the map. Narrows by `pawn`."""

    pawn: int | None = None


class Stride(Struct, frozen=True, forbid_unknown_fields=True):
    """One step of one piece."""

    piece: Piece
    to: str
    mode: Mode = "road"
    launch: bool = False
    """Use a vessel from the supply, and not the one that it is aboard or an empty one."""


class Loot(Struct, frozen=True, forbid_unknown_fields=True):
    location: str
    good: Good | None = None
    """A good that lies there, or `null` for a resource from its landscape."""


class Move(Action, frozen=True):
    """Narrows by one whole stride of `steps` at a time, then by `godspeed`, then by `pilfer`."""

    steps: tuple[Stride, ...] = ()
    godspeed: Stride | None = None
    pilfer: Loot | None = None


class Influence(Action, frozen=True):
    """Narrows by one of `locations` at a time, then by `bribe`, which is one of them."""

    locations: tuple[str, ...] = ()
    bribe: str | None = None

    unordered = ("locations",)


class Improve(Action, frozen=True):
    """Narrows by `location`, then `guild` for a feudum, then `stack` if FEU-7.4 gives a tile."""

    location: str | None = None
    guild: Character | None = None
    stack: str | None = None
    """A region."""


class Tend(Action, frozen=True):
    """The Improve card's other use: lay a landscape. Narrows by `location`, then `tile`."""

    location: str | None = None
    tile: Tile | None = None


class Explore(Action, frozen=True):
    pass


class Harvest(Action, frozen=True):
    """Narrows by `farm`, then by `favours`, alone or with `inspect`."""

    farm: str | None = None
    favours: bool | None = None
    inspect: bool | None = None

    extras = ("favours", "inspect")


class Tax(Action, frozen=True):
    """Narrows by `reinforce`."""

    reinforce: bool | None = None

    extras = ("reinforce",)


class Attack(Action, frozen=True):
    """The Conquer card. Narrows by `location`, then by `defender` and `target` together."""

    location: str | None = None
    defender: Seat | None = None
    target: Target | None = None


class Starve(Action, frozen=True):
    """The Conquer card's other use. Narrows by `location` and `marker` together."""

    location: str | None = None
    marker: Marker | None = None


class Defend(Action, frozen=True):
    """On the player's own turn, against an attack, or as Royal Immunity against a starving."""


class Guild(Action, frozen=True):
    """Narrows by `guild`, then `function` (with `feast` if it is another's), then by its items.

    The items, by the function's `op` in the pack:
    `ship_farm`: `location`, then perhaps `food`.
    `buy_goods`, `stock_market`, `stock_workshop`: one of `goods` at a time.
    `buy_vessel`: `vessel`.
    `buy_own_row`: perhaps `monster`, and then its `location`.
    `buy_seals`, `seals_to_beads`: one of `spaces` at a time.
    `invent`: one of `inventions` at a time.
    `markers_to_seals`: one of `rows` and one of `spaces` in turn.
    `buy_bead`, `bead_to_chicken`: none.
    A pull or a push then narrows by `reeve`.
    """

    guild: Character | None = None
    function: FunctionKind | None = None
    feast: bool | None = None
    location: str | None = None
    food: int | None = None
    """How many of a shipment's rewards are food. The rest are shillings."""
    goods: Goods = ()
    vessel: Vessel | None = None
    monster: Monster | None = None
    inventions: tuple[Invention, ...] = ()
    rows: tuple[int, ...] = ()
    spaces: tuple[str, ...] = ()
    reeve: bool | None = None

    unordered = ("goods", "inventions", "rows", "spaces")
    extras = ("feast", "food", "reeve")


class Weapon(Struct, frozen=True, forbid_unknown_fields=True):
    writ: str
    option: str


class Strike(Draft, frozen=True):
    """Finish an attack. Narrows by `saltpeter`, or by one of `weapons` at a time."""

    saltpeter: int | None = None
    weapons: tuple[Weapon, ...] = ()

    unordered = ("weapons",)
    extras = ("saltpeter",)


class KeepWrit(Draft, frozen=True):
    writ: str


class TakeFavours(Draft, frozen=True):
    """From an inspected harvest. Narrows by one of `goods` at a time."""

    goods: Goods = ()

    unordered = ("goods",)


class Accept(Draft, frozen=True):
    """Say yes to the epic voyage, to military service or to Shovels & Swords."""


class Pass(Draft, frozen=True):
    """Say no to an offer, to defending or to a second card, or end the last call."""


class StoreSulfur(Draft, frozen=True):
    barrel: int
    """How many of the new cubes go to the wine barrel. The rest go to the supply."""


class Nourish(Draft, frozen=True):
    """Narrows by one pawn at a time, added to `food` or to `wine`."""

    food: tuple[int, ...] = ()
    wine: tuple[int, ...] = ()

    unordered = ("food", "wine")


class Collect(Draft, frozen=True):
    """Empty these landscapes, and leave the others. Narrows by one of `locations` at a time."""

    locations: tuple[str, ...] = ()

    unordered = ("locations",)


class ExchangeTile(Draft, frozen=True):
    """A free action. Narrows by `tile`, then `good`."""

    tile: Tile | None = None
    good: Good | None = None


class PlayMandate(Draft, frozen=True):
    """A free action. Narrows by `option`, then by `vessel` if it gives a choice of them."""

    writ: str
    option: str | None = None
    vessel: Vessel | None = None


class DiscardWrit(Draft, frozen=True):
    """A free action. Narrows by `writ`."""

    writ: str | None = None


class TakeSeal(Draft, frozen=True):
    """A free action: take back the immunity seal under a marker."""

    location: str
    marker: Marker
