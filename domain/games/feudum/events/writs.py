"""Royal writs."""

from bisect import insort
from typing import ClassVar

from domain.games.feudum import wording
from domain.games.feudum.state import State
from domain.games.feudum.steps import Keeping
from domain.games.feudum.wording import Say
from domain.messages import Event, Weight
from domain.secrecy import Seat, Secret
from domain.words import counted


class WritsDrawn(Event, frozen=True):
    seat: Seat
    count: int
    writs: Secret[tuple[str, ...]]
    exploring: bool = False

    reveals = True

    def apply(self, state: State) -> None:
        for writ in self.writs.open():
            state.writs.take(writ)
        state.players[self.seat].drawn = list(self.writs.open())
        state.steps.append(Keeping(self.seat, self.exploring))

    def describe(self, say: Say) -> str:
        known = self.writs.peek()
        drawn = wording.names(say.pack, known) if known else counted(self.count, "writ")
        return f"{say.seat(self.seat)} draws {drawn}."


class WritKept(Event, frozen=True):
    seat: Seat
    writ: Secret[str]

    weight: ClassVar[Weight] = "detail"

    def apply(self, state: State) -> None:
        player, kept = state.players[self.seat], self.writ.open()
        insort(player.writs, kept)
        state.writs.bottom += [writ for writ in player.drawn if writ != kept]
        player.drawn = []
        state.steps.pop()

    def describe(self, say: Say) -> str:
        return f"{say.seat(self.seat)} keeps {_name(say, self.writ)}."


class WritDiscarded(Event, frozen=True):
    seat: Seat
    writ: Secret[str]

    def apply(self, state: State) -> None:
        state.players[self.seat].writs.remove(self.writ.open())
        state.writs.bottom.append(self.writ.open())

    def describe(self, say: Say) -> str:
        return f"{say.seat(self.seat)} discards {_name(say, self.writ)}."


class MandatePlayed(Event, frozen=True):
    seat: Seat
    writ: str
    option: str

    def apply(self, state: State) -> None:
        state.players[self.seat].writs.remove(self.writ)
        state.writs.bottom.append(self.writ)

    def describe(self, say: Say) -> str:
        return f"{say.seat(self.seat)} plays the mandate {say.pack.names[self.writ]}."


class WritsShown(Event, frozen=True):
    seat: Seat
    writs: tuple[str, ...]

    reveals = True

    def apply(self, state: State) -> None:
        """They stay where they are: the game is ending."""

    def describe(self, say: Say) -> str:
        return f"{say.seat(self.seat)} shows {wording.names(say.pack, self.writs)}."


def _name(say: Say, writ: Secret[str]) -> str:
    known = writ.peek()
    return say.pack.names[known] if known else "a writ"
