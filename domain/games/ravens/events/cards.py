"""Drawing and discarding."""

from bisect import insort
from typing import ClassVar

from domain.games.ravens.state import (
    PILE_NAMES,
    Discarding,
    Drawing,
    PileName,
    State,
)
from domain.games.ravens.wording import Say
from domain.messages import Event, Weight
from domain.secrecy import Seat, Secret
from domain.steps import top
from domain.words import counted, tallied


class DrawsOwed(Event, frozen=True):
    owed: tuple[int, ...]

    weight: ClassVar[Weight] = "detail"

    def apply(self, state: State) -> None:
        state.steps.append(Drawing(self.owed))

    def describe(self, say: Say) -> str:
        who = "Each player" if all(self.owed) else say.seat(self.owed.index(max(self.owed)))
        return f"{who} is to draw {counted(max(self.owed), 'card')}."


class CardDrawn(Event, frozen=True):
    seat: Seat
    pile: PileName
    card: Secret[str]

    weight: ClassVar[Weight] = "detail"
    reveals: ClassVar[bool] = True

    def apply(self, state: State) -> None:
        player = state.players[self.seat]
        player.pile(self.pile).take(self.card.open())
        insort(player.hand, self.card.open())
        owed = list(top(state, Drawing).owed)
        owed[self.seat] -= 1
        state.steps[-1:] = [Drawing(tuple(owed))] if any(owed) else []

    def describe(self, say: Say) -> str:
        card = self.card.peek()
        face = f": {say.pack.names[card]}" if card else ""
        return f"{say.seat(self.seat)} draws a {PILE_NAMES[self.pile]} card{face}."


class FlightPileRenewed(Event, frozen=True):
    seat: Seat

    weight: ClassVar[Weight] = "detail"

    def apply(self, state: State) -> None:
        player = state.players[self.seat]
        player.flight.shuffle_in(player.discard)
        player.discard = []

    def describe(self, say: Say) -> str:
        return f"{say.seat(self.seat)} shuffles the discards into a new flight pile."


class HandOverLimit(Event, frozen=True):
    seat: Seat
    excess: int

    weight: ClassVar[Weight] = "detail"

    def apply(self, state: State) -> None:
        state.steps.append(Discarding(self.seat, self.excess))

    def describe(self, say: Say) -> str:
        return f"{say.seat(self.seat)} holds {counted(self.excess, 'card')} too many."


class CardsDiscarded(Event, frozen=True):
    seat: Seat
    flight: tuple[str, ...]
    loki: tuple[str, ...]

    reveals: ClassVar[bool] = True

    def apply(self, state: State) -> None:
        player = state.players[self.seat]
        for card in self.flight + self.loki:
            player.hand.remove(card)
        player.discard += self.flight
        player.spent += self.loki
        state.steps.pop()

    def describe(self, say: Say) -> str:
        cards = tallied(say.pack.names[card] for card in self.flight + self.loki)
        return f"{say.seat(self.seat)} discards {cards}."
