"""Turns, and flying."""

from typing import ClassVar

from domain.games.ravens.components import Terrain
from domain.games.ravens.state import (
    Handover,
    State,
    Turn,
)
from domain.games.ravens.wording import Say
from domain.messages import Event, Weight
from domain.secrecy import Seat
from domain.words import counted


class TurnBegan(Event, frozen=True):
    seat: Seat
    turn: int
    last: bool = False

    weight: ClassVar[Weight] = "heading"

    def apply(self, state: State) -> None:
        state.active, state.turn, state.last_turn = self.seat, self.turn, self.last
        state.steps = [Turn(self.seat)]
        player = state.players[self.seat]
        player.visited, player.touched = [], []

    def describe(self, say: Say) -> str:
        if self.last:
            return f"{say.seat(self.seat)} takes the last turn."
        return f"Turn {self.turn}: {say.seat(self.seat)}."


class TurnEnded(Event, frozen=True):
    seat: Seat

    weight: ClassVar[Weight] = "detail"

    def apply(self, state: State) -> None:
        state.steps = [Handover(1 - self.seat)]

    def describe(self, say: Say) -> str:
        return f"{say.seat(self.seat)} ends the turn."


class RavenFlew(Event, frozen=True):
    seat: Seat
    cards: tuple[str, ...]
    terrain: Terrain
    spaces: int
    to: str

    reveals: ClassVar[bool] = True

    def apply(self, state: State) -> None:
        player = state.players[self.seat]
        for card in self.cards:
            player.hand.remove(card)
        player.discard += self.cards
        player.visited.append(player.at)
        player.at = self.to

    def describe(self, say: Say) -> str:
        names = say.pack.names
        pair = f" with a pair of {names[self.cards[0]]} cards" if len(self.cards) > 1 else ""
        spaces = counted(self.spaces, f"{names[self.terrain]} space")
        return f"{say.seat(self.seat)} flies over {spaces}{pair}."
