"""What a player can ask for."""

from domain.games.ravens.components import Terrain
from domain.games.ravens.state import PileName
from domain.games.ravens.track import Side, Target
from domain.messages import Command


class Draw(Command, frozen=True):
    """Draw one card, or all that are owed. Each pile has its own luck, so order is no choice."""

    piles: tuple[PileName, ...]

    unordered = ("piles",)


class Fly(Command, frozen=True):
    terrain: Terrain


class FlyWithPair(Command, frozen=True):
    terrain: Terrain


class Advance(Command, frozen=True):
    pass


class Push(Command, frozen=True):
    pass


class Rotate(Command, frozen=True):
    target: Target | None = None


class Remove(Command, frozen=True):
    slot: int | None = None


class Swap(Command, frozen=True):
    first: int | None = None
    second: int | None = None


class Slide(Command, frozen=True):
    slot: int | None = None
    toward: Side | None = None


class DrawExtra(Command, frozen=True):
    pass


class RevealLoop(Command, frozen=True):
    pass


class PlaceLoop(Command, frozen=True):
    side: Side
    west: int
    flip: bool | None = None
    """False puts the card's first face at the west."""


class EndTurn(Command, frozen=True):
    pass


class Discard(Command, frozen=True):
    cards: tuple[str, ...]

    unordered = ("cards",)
