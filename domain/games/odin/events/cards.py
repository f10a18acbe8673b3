"""Occupations being drawn, played and used."""

from bisect import insort
from typing import ClassVar

from domain.games.odin import wording
from domain.games.odin.state import State
from domain.games.odin.wording import Say
from domain.messages import Event, Weight
from domain.secrecy import Seat, Secret
from domain.words import counted, listed


class _Revealing(Event, frozen=True):
    reveals: ClassVar[bool] = True


class OccupationsDrawn(_Revealing, frozen=True):
    seat: Seat
    count: int
    cards: Secret[tuple[str, ...]]
    starting: bool = False

    def apply(self, state: State) -> None:
        for card in self.cards.open():
            (state.starting_cards if self.starting else state.occupations).take(card)
            insort(state.players[self.seat].hand, card)

    def describe(self, say: Say) -> str:
        cards = self.cards.peek()
        names = listed(wording.card(say.pack, each) for each in cards or ())
        what = names if cards else counted(self.count, "occupation")
        return f"{say.seat(self.seat)} draws {what}."


class OccupationPlayed(_Revealing, frozen=True):
    seat: Seat
    card: str

    def apply(self, state: State) -> None:
        player = state.players[self.seat]
        player.hand.remove(self.card)
        player.played += (self.card,)

    def describe(self, say: Say) -> str:
        return f"{say.seat(self.seat)} plays {wording.card(say.pack, self.card)}."


class OccupationDiscarded(_Revealing, frozen=True):
    seat: Seat
    card: Secret[str]
    token: int | None = None

    def apply(self, state: State) -> None:
        player = state.players[self.seat]
        player.hand.remove(self.card.open())
        insort(player.discarded, self.card.open())
        if self.token:
            player.tokens.append(self.token)

    def describe(self, say: Say) -> str:
        card = self.card.peek()
        what = wording.card(say.pack, card) if card else "an occupation"
        token = f" for a token worth {self.token} points" if self.token else ""
        return f"{say.seat(self.seat)} discards {what}{token}."


class OccupationUsed(Event, frozen=True):
    seat: Seat
    card: str
    for_good: bool = False

    weight: ClassVar[Weight] = "detail"

    def apply(self, state: State) -> None:
        if self.for_good:
            state.players[self.seat].spent.append(self.card)

    def describe(self, say: Say) -> str:
        return f"{say.seat(self.seat)}'s {wording.card(say.pack, self.card)} takes effect."
