"""A race in progress."""

from typing import Final, Literal

from msgspec import Struct, field

from domain.games.ravens.track import START, LoopCard, Target, Track
from domain.piles import Pile
from domain.secrecy import Seat
from domain.steps import Stack, Step

PileName = Literal["flight", "loki"]

RAVENS: Final = ("Huginn", "Muninn")
"""By seat. Huginn flies out on side a (RAV-2.4)."""
PILE_NAMES: Final = {"flight": "flight", "loki": "Loki"}


class Turn(Step, frozen=True):
    seat: Seat


class Drawing(Step, frozen=True):
    owed: tuple[int, ...]
    """How many cards each seat has yet to draw."""


class Placing(Step, frozen=True):
    seat: Seat
    card: LoopCard


class Discarding(Step, frozen=True):
    seat: Seat
    count: int


class Handover(Step, frozen=True):
    """Between turns, beneath the draws and discards that come first."""

    to: Seat


class Player(Struct):
    flight: Pile = field(default_factory=Pile)
    loki: Pile = field(default_factory=Pile)
    hand: list[str] = []
    discard: list[str] = []
    spent: list[str] = []
    """Loki cards out of the game."""
    at: str = START
    finished: bool = False
    visited: list[str] = []
    """Where the raven stood during its latest turn, and `touched` the cards that turn changed."""
    touched: list[Target] = []

    def pile(self, name: PileName) -> Pile:
        return self.flight if name == "flight" else self.loki


class State(Stack[Turn | Drawing | Placing | Discarding | Handover]):
    race: int = 0
    turn: int = 0
    first: Seat = 0
    active: Seat | None = None
    last_turn: bool = False
    track: Track = Track()
    deck: Pile = field(default_factory=Pile)
    removed: list[str] = []
    players: list[Player] = []
    winner: Seat | None = None
