"""A table opens, its game starts, and it ends."""

from typing import Any, ClassVar

from domain.messages import Detail, Event, Voice, Weight
from domain.secrecy import Seat
from domain.table.state import TableState
from domain.table.terms import Origin, Terms
from domain.words import counted, listed


class TableOpened(Detail, frozen=True):
    table: str
    terms: Terms
    pack: str
    seed_hash: str
    public_key: str

    def apply(self, state: TableState) -> None:
        state.terms = self.terms
        state.seed_hash = self.seed_hash
        state.public_key = self.public_key

    def describe(self, say: Voice[Any]) -> str:
        return f"The table opens with {counted(self.terms.seats, 'seat')}."


class PositionInherited(Event, frozen=True):
    """The game's events that follow in this commit happened at another table."""

    origin: Origin

    def apply(self, state: TableState) -> None:
        """The aggregate sets out the game."""

    def describe(self, say: Voice[Any]) -> str:
        return f"This is a practice table, from move {self.origin.seq} of a finished game."


class GameStarted(Detail, frozen=True):
    def apply(self, state: TableState) -> None:
        state.status = "playing"

    def describe(self, say: Voice[Any]) -> str:
        return "Every seat is taken, and the game starts."


class TableCancelled(Event, frozen=True):
    def apply(self, state: TableState) -> None:
        state.cancelled = True

    def describe(self, say: Voice[Any]) -> str:
        return "The table is cancelled before every seat is taken."


class GameHalted(Event, frozen=True):
    def apply(self, state: TableState) -> None:
        state.halted = True

    def describe(self, say: Voice[Any]) -> str:
        return "The server's operator ends the game. Nothing is scored."


class GameEnded(Event, frozen=True):
    scores: tuple[dict[str, int], ...]
    winners: tuple[Seat, ...]
    seed: str

    weight: ClassVar[Weight] = "heading"
    reveals: ClassVar[bool] = True

    def apply(self, state: TableState) -> None:
        state.status = "finished"
        state.scores = self.scores
        state.winners = self.winners

    def describe(self, say: Voice[Any]) -> str:
        if not self.winners:
            return "The game ends with no winner."
        verb = "wins" if len(self.winners) == 1 else "share"
        return f"{listed(map(say.seat, self.winners))} {verb} the game."
