"""The end of the race."""

from domain.games.ravens.state import (
    State,
)
from domain.games.ravens.wording import Say, raven_name
from domain.messages import Event
from domain.secrecy import Seat
from domain.words import counted


class RavenFinished(Event, frozen=True):
    seat: Seat

    def apply(self, state: State) -> None:
        state.players[self.seat].finished = True

    def describe(self, say: Say) -> str:
        return f"{raven_name(self.seat, say.seat)} is home with Odin."


class RaceTied(Event, frozen=True):
    cards: int

    def apply(self, state: State) -> None:
        state.active, state.steps = None, []

    def describe(self, say: Say) -> str:
        return f"Both ravens are home with {counted(self.cards, 'card')} in hand: they race again."


class RaceWon(Event, frozen=True):
    seat: Seat
    hands: tuple[int, ...] | None = None
    """The cards in each hand, where they broke the tie."""

    def apply(self, state: State) -> None:
        state.winner, state.active, state.steps = self.seat, None, []

    def describe(self, say: Say) -> str:
        if self.hands is None:
            return f"{say.seat(self.seat)} alone is home, and wins the race."
        more, fewer = sorted(self.hands, reverse=True)
        winner = say.seat(self.seat)
        return f"Both are home, and {winner} wins on cards in hand, {more} to {fewer}."
