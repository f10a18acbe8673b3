"""The progress die, the epochs and the end."""

from typing import ClassVar

from domain.games.feudum.state import State
from domain.games.feudum.steps import Dawning, LastCall
from domain.games.feudum.wording import Say
from domain.messages import Event, Weight
from domain.secrecy import Seat
from domain.steps import top
from domain.words import listed


class TileRemoved(Event, frozen=True):
    region: str
    epoch: int

    def apply(self, state: State) -> None:
        state.stacks[self.region] += 1

    def describe(self, say: Say) -> str:
        region = say.pack.names[self.region]
        return f"The progress die removes the {region} tile of epoch {self.epoch}."


class EpochDawned(Event, frozen=True):
    epoch: int

    weight: ClassVar[Weight] = "heading"

    def apply(self, state: State) -> None:
        state.epoch, state.steps = self.epoch, [Dawning()]

    def describe(self, say: Say) -> str:
        return f"Epoch {self.epoch} dawns."


class LastCallMade(Event, frozen=True):
    waiting: tuple[Seat, ...]

    weight: ClassVar[Weight] = "detail"

    def apply(self, state: State) -> None:
        state.steps = [LastCall(self.waiting)]

    def describe(self, say: Say) -> str:
        return "It is the last chance for free actions before the final scoring."


class LastCallAnswered(Event, frozen=True):
    seat: Seat

    weight: ClassVar[Weight] = "detail"

    def apply(self, state: State) -> None:
        waiting = top(state, LastCall).waiting
        state.steps = [LastCall(tuple(seat for seat in waiting if seat != self.seat))]

    def describe(self, say: Say) -> str:
        return f"{say.seat(self.seat)} is ready for the final scoring."


class VenerationJudged(Event, frozen=True):
    winners: tuple[Seat, ...]
    points: int

    weight: ClassVar[Weight] = "heading"

    def apply(self, state: State) -> None:
        state.winners, state.steps = self.winners, []

    def describe(self, say: Say) -> str:
        winners = listed(map(say.seat, self.winners))
        verb = "is" if len(self.winners) == 1 else "are"
        return f"{winners} {verb} the most venerated, with {self.points} VP."
