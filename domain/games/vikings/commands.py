"""What a player can ask for."""

from typing import Literal

from msgspec import Struct

from domain.games.vikings.components import Resource
from domain.games.vikings.state import Holder, Posting
from domain.messages import Command
from domain.secrecy import Seat


class Play(Command, frozen=True):
    card: str


class PlayResources(Command, frozen=True):
    """Play every card in hand that only gives a fixed amount of beer or gold."""


class _Purchase(Command, frozen=True, kw_only=True):
    with_cards: bool = False
    """First play as many plain resource cards as the pool is short of."""
    tokens: tuple[Holder, ...] = ()
    """Pay with these first, and the rest in the usual order (VGW-2.3)."""

    unordered = ("tokens",)


class Buy(_Purchase, frozen=True):
    item: str | int | None = None
    """A market pile's id, or a position in the row from 1."""


class Upgrade(_Purchase, frozen=True):
    pass


class Exchange(_Purchase, frozen=True):
    gain: Resource


class Attack(Command, frozen=True):
    defender: Seat
    cards: tuple[Posting, ...] = ()

    unordered = ("cards",)


class Fight(Command, frozen=True):
    monster: str | int
    """The id of a foe on the board, or an Undead's position in the row."""
    cards: tuple[str, ...] = ()

    unordered = ("cards",)


class Claim(Command, frozen=True):
    mission: str


class EndTurn(Command, frozen=True):
    withhold: tuple[Resource, ...] = ()
    """What not to move into containers at storage."""

    unordered = ("withhold",)


class Defend(Command, frozen=True):
    cards: tuple[Posting, ...] = ()

    unordered = ("cards",)


class TakeFavour(Command, frozen=True):
    card: str


class Keep(Command, frozen=True):
    cards: tuple[str, ...] = ()

    unordered = ("cards",)


# Answers to a card's effect


class ChooseResource(Command, frozen=True):
    resource: Resource


class Steal(Command, frozen=True):
    victim: Seat
    building: int


class Spot(Struct, frozen=True, forbid_unknown_fields=True):
    zone: Literal["hand", "discard"]
    card: str


class TrashCards(Command, frozen=True):
    cards: tuple[Spot, ...] = ()

    unordered = ("cards",)


class RecoverCards(Command, frozen=True):
    cards: tuple[str, ...] = ()

    unordered = ("cards",)


class Recruit(Command, frozen=True):
    card: str


class PeekAt(Command, frozen=True):
    rival: Seat
