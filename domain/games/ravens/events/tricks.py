"""Loki's tricks."""

from typing import ClassVar

from msgspec.structs import replace

from domain.games.ravens.components import Faces, Trick
from domain.games.ravens.state import (
    Placing,
    State,
)
from domain.games.ravens.track import LoopCard, Side, Target
from domain.games.ravens.wording import Say, card_name, raven_name, side_name
from domain.messages import Event
from domain.secrecy import Seat
from domain.steps import top


class LokiPlayed(Event, frozen=True):
    seat: Seat
    card: str
    trick: Trick

    reveals: ClassVar[bool] = True

    def apply(self, state: State) -> None:
        state.players[self.seat].hand.remove(self.card)
        state.players[self.seat].spent.append(self.card)

    def describe(self, say: Say) -> str:
        return f"{say.seat(self.seat)} calls on Loki: {self.trick.title()}."


class RavenAdvanced(Event, frozen=True):
    seat: Seat
    to: str

    def apply(self, state: State) -> None:
        player = state.players[self.seat]
        player.visited.append(player.at)
        player.at = self.to

    def describe(self, say: Say) -> str:
        return f"{raven_name(self.seat, say.seat)} moves one space on."


class RavenPushed(Event, frozen=True):
    seat: Seat
    """Whose raven it is."""
    to: str

    def apply(self, state: State) -> None:
        state.players[self.seat].at = self.to

    def describe(self, say: Say) -> str:
        return f"{raven_name(self.seat, say.seat)} is pushed one space back."


class LandRotated(Event, frozen=True):
    seat: Seat
    target: Target

    def apply(self, state: State) -> None:
        state.track = state.track.rotated(self.target)
        state.players[self.seat].touched.append(self.target)

    def describe(self, say: Say) -> str:
        return f"{say.seat(self.seat)} rotates {card_name(self.target, say.seat)}."


class LandRemoved(Event, frozen=True):
    seat: Seat
    slot: int

    def apply(self, state: State) -> None:
        state.removed.append(state.track[self.slot].card)
        state.track = state.track.without(self.slot)
        state.players[self.seat].touched.append(self.slot)

    def describe(self, say: Say) -> str:
        return f"{say.seat(self.seat)} removes card {self.slot}, and the track closes up."


class LandsSwapped(Event, frozen=True):
    seat: Seat
    first: int
    second: int

    def apply(self, state: State) -> None:
        state.track = state.track.swapped(self.first, self.second)
        state.players[self.seat].touched += (self.first, self.second)

    def describe(self, say: Say) -> str:
        return f"{say.seat(self.seat)} swaps cards {self.first} and {self.second}."


class LandSlid(Event, frozen=True):
    seat: Seat
    slot: int
    toward: Side
    over_loop: bool

    def apply(self, state: State) -> None:
        state.track = state.track.slid(self.slot, self.toward, self.over_loop)
        state.players[self.seat].touched.append(self.slot)

    def describe(self, say: Say) -> str:
        where = side_name(self.toward, say.seat) + (", over the loop" if self.over_loop else "")
        return f"{say.seat(self.seat)} slides card {self.slot} toward {where}."


class LoopCardRevealed(Event, frozen=True):
    seat: Seat
    card: str
    faces: Faces

    reveals: ClassVar[bool] = True

    def apply(self, state: State) -> None:
        state.deck.take(self.card)
        state.steps.append(Placing(self.seat, LoopCard(self.card, self.faces)))

    def describe(self, say: Say) -> str:
        return f"{say.seat(self.seat)} turns up {say.pack.names[self.card]} for a loop."


class LoopCardPlaced(Event, frozen=True):
    seat: Seat
    side: Side
    west: int
    east: int
    ring: int
    faces: Faces
    covers: tuple[int, ...]
    """The slid cards that it lies on."""

    def apply(self, state: State) -> None:
        card = replace(top(state, Placing).card, faces=self.faces)
        state.track = state.track.looped(self.side, self.west, self.east, card, self.covers)
        state.players[self.seat].touched.append(f"{self.side}{self.west}.{self.ring}")
        state.steps.pop()

    def describe(self, say: Say) -> str:
        west, east = (say.pack.names[face] for face in self.faces)
        verb = "lays a loop" if self.ring == 1 else "extends the loop"
        return (
            f"{say.seat(self.seat)} {verb} on {side_name(self.side, say.seat)}:"
            f" {west} at {self.west}, {east} at {self.east}."
        )
