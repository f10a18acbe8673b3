"""Laying the track."""

from typing import ClassVar

from domain.games.ravens.components import Faces
from domain.games.ravens.state import (
    RAVENS,
    Handover,
    Player,
    State,
)
from domain.games.ravens.track import Slot, Track
from domain.games.ravens.wording import Say, side_name
from domain.messages import Event, Weight
from domain.piles import Pile
from domain.secrecy import Seat, Secret


class RaceBegan(Event, frozen=True):
    race: int
    first: Seat
    land: tuple[str, ...]
    flight: tuple[str, ...]
    loki: tuple[str, ...]

    weight: ClassVar[Weight] = "heading"

    def apply(self, state: State) -> None:
        state.race, state.first, state.turn = self.race, self.first, 0
        state.active, state.last_turn = None, False
        state.track, state.deck, state.removed = Track(), Pile.of(self.land), []
        state.players = [Player(Pile.of(self.flight), Pile.of(self.loki)) for _ in RAVENS]
        state.steps = [Handover(self.first)]

    def describe(self, say: Say) -> str:
        race = "The race" if self.race == 1 else f"Race {self.race}"
        return f"{race} begins, and {say.seat(self.first)} will go first."


class LandLaid(Event, frozen=True):
    slot: int
    card: str
    faces: Faces

    weight: ClassVar[Weight] = "detail"
    reveals: ClassVar[bool] = True

    def apply(self, state: State) -> None:
        state.deck.take(self.card)
        state.track = Track((*state.track.slots, Slot(self.slot, self.card, self.faces)))

    def describe(self, say: Say) -> str:
        a, b = (
            f"{say.pack.names[face]} on {side_name(side, say.seat)}"
            for side, face in zip("ab", self.faces, strict=True)
        )
        return f"Card {self.slot} shows {a} and {b}."


class LandBuried(Event, frozen=True):
    card: Secret[str]

    weight: ClassVar[Weight] = "detail"

    def apply(self, state: State) -> None:
        state.deck.take(self.card.open())
        state.deck.bottom.append(self.card.open())

    def describe(self, say: Say) -> str:
        card = self.card.peek()
        name = say.pack.names[card] if card else "A land card"
        return f"{name} clashes both ways and goes under the deck."
