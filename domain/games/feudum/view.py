"""What a viewer may know of the game, with the reasons that let a page teach it."""

from typing import Self

from msgspec import Struct

from domain.games.feudum.commands import Guild
from domain.games.feudum.state import Beast, Category, Meal, Pawn, Selection, Stock
from domain.games.feudum.steps import Pending
from domain.games.feudum.vocabulary import (
    CardId,
    Character,
    Charity,
    FunctionKind,
    Kind,
    Marker,
    Monster,
    Pouch,
    Tile,
    Vessel,
)
from domain.refusals import Refused
from domain.secrecy import Seat


class Reason(Struct, frozen=True):
    """Why something cannot be done now."""

    text: str
    rule: str

    @classmethod
    def of(cls, refusal: Refused) -> Self:
        return cls(refusal.reason, refusal.rule)


class Term(Struct, frozen=True):
    """One source of stars, such as `2 farms`. It is worth 0 if it does not count yet."""

    text: str
    stars: int
    rule: str


class Standing(Struct, frozen=True):
    """One player in one guild."""

    rank: str | None
    stars: int
    terms: tuple[Term, ...]
    unseated: Reason | None
    """Why a player with stars has no rank."""


class FunctionView(Struct, frozen=True):
    """A trade, pull or push as it would go now, for the viewer if they have a seat."""

    id: str
    kind: FunctionKind
    holder: Seat | None
    """The journeyman of a pull, or the master of a push."""
    feast: bool
    """Whether the viewer could do it as a feast."""
    barred: Reason | None
    """Why the viewer could not do it with a Guild card, or why nobody could."""
    effect: str | None
    """What `example` would move and score, whoever may do it. `None` if nothing can move."""
    example: Guild | None
    """The best-scoring way to do a pull or a push, or a plain way to trade."""
    least: int
    most: int
    """The points of `example`, without reeves or a feast. They differ if a bead decides."""


class GuildView(Struct, frozen=True):
    id: Character
    members: tuple[Seat, ...]
    """From the master down."""
    standings: tuple[Standing, ...]
    """By seat."""
    feudums_left: int
    functions: tuple[FunctionView, ...]
    """Trade, pull and push."""


class CardView(Struct, frozen=True):
    id: CardId
    barred: Reason | None
    """Why it could only be forfeited if it were played now."""
    ability_barred: Reason | None
    """Why its special ability could not be used, if the card could."""


class CharterView(Struct, frozen=True):
    id: str
    count: int
    vp: int
    """If the game ended now, and it had a seal."""


class PlayerSecrets(Struct, frozen=True):
    hand: tuple[CardId, ...]
    selection: Selection | None
    """Sealed, while others still choose."""
    cards: tuple[CardView, ...]
    """Those in hand, or all eleven while it chooses."""
    writs: tuple[str, ...]
    drawn: tuple[str, ...]
    """Writs of which one is to be kept."""
    charters: tuple[CharterView, ...]
    """Those among `writs` and `drawn`."""


class PlayerView(Struct, frozen=True):
    vp: int
    points: dict[Category, int]
    pawns: tuple[Pawn | None, ...]
    """By number. `None` while in the supply."""
    goods: Stock
    barrel: int
    new_sulfur: int
    shillings: int
    markers: int
    discs: int
    tiles: tuple[Tile, ...]
    vessels: tuple[Vessel, ...]
    seals: int
    beads: tuple[int, ...]
    reeves: tuple[Character, ...]
    military: int
    voyage: int
    """Its space, or 0."""
    monsters_defeated: int
    chosen: bool
    """Whether it has chosen its cards, while that is going on."""
    hand_size: int
    played: tuple[CardId, ...]
    pouch: Pouch | None
    moves: int
    guilds_used: tuple[Character, ...]
    writ_count: int
    meal: Meal | None
    collecting: tuple[str, ...] | None
    secrets: PlayerSecrets | None
    """`None` unless the viewer may see them."""


class SiteView(Struct, frozen=True):
    kind: Kind
    guild: Character | None
    ruler: Seat | None
    serf: Seat | None
    subject: bool
    immune: tuple[Marker, ...]
    goods: Stock
    landscape: Tile | None
    produce: int
    vessels: tuple[Vessel, ...]
    """The empty ones. A pawn names the one that it is aboard."""


class FeudumView(Struct, frozen=True):
    advanced: bool
    round: int
    epoch: int
    first: Seat
    active: Seat | None
    step: Pending | None
    """What the game waits for. An attack, a starving or a harvest under way shows here."""
    players: tuple[PlayerView, ...]
    sites: dict[str, SiteView]
    monsters: dict[Monster, Beast]
    """The tamed ones."""
    stacks: dict[str, int]
    """The epoch that each region's stack shows. An empty one shows the last."""
    ferries_open: bool
    guilds: tuple[GuildView, ...]
    barn: Stock
    chickens: tuple[int, ...]
    market: Stock
    workshop: Stock
    for_sale: tuple[Vessel, ...]
    rows: tuple[int, ...]
    """The knight rows: one for each seat, then the dummies."""
    scrolls: tuple[str, ...]
    """The spaces that hold a seal."""
    rosary: tuple[int, ...]
    charities: dict[Charity, int]
    bag: Stock
    pile_size: int
    writ_deck_size: int
    spare_markers: tuple[int, ...]
    spare_vessels: tuple[Vessel, ...]
    spare_targets: int
