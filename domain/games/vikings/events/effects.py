"""Playing cards, and what their effects do."""

from bisect import insort
from collections.abc import Iterable
from typing import ClassVar

from domain.games.vikings import wording
from domain.games.vikings.components import Effect, Goods
from domain.games.vikings.state import Choosing, Clan, Glimpse, State
from domain.games.vikings.wording import Say
from domain.messages import Event, Weight
from domain.secrecy import Seat, Secret


def use_cards(clan: Clan, cards: Iterable[str], one_shots: tuple[str, ...]) -> None:
    """From the hand into play, or out of the game."""
    for card in cards:
        clan.hand.remove(card)
        (clan.trashed if card in one_shots else clan.in_play).append(card)


class CardPlayed(Event, frozen=True):
    seat: Seat
    card: str
    one_shot: bool = False

    reveals: ClassVar[bool] = True

    def apply(self, state: State) -> None:
        use_cards(state.clans[self.seat], (self.card,), (self.card,) if self.one_shot else ())

    def describe(self, say: Say) -> str:
        gone = ", which leaves the game" if self.one_shot else ""
        return f"{say.seat(self.seat)} plays {say.pack.names[self.card]}{gone}."


class ResourcesPlayed(Event, frozen=True):
    seat: Seat
    cards: tuple[str, ...]
    gained: Goods

    reveals: ClassVar[bool] = True

    def apply(self, state: State) -> None:
        clan = state.clans[self.seat]
        use_cards(clan, self.cards, ())
        clan.pool += self.gained

    def describe(self, say: Say) -> str:
        cards = wording.cards(say.pack, self.cards)
        return f"{say.seat(self.seat)} plays {cards} for {wording.goods(self.gained)}."


class EffectPaused(Event, frozen=True):
    seat: Seat
    card: str
    effects: tuple[Effect, ...]

    weight: ClassVar[Weight] = "silent"

    def apply(self, state: State) -> None:
        state.steps.append(Choosing(self.seat, self.card, self.effects))

    def describe(self, say: Say) -> str:
        return f"{say.pack.names[self.card]} gives {say.seat(self.seat)} a choice."


class EffectResumed(Event, frozen=True):
    seat: Seat

    weight: ClassVar[Weight] = "silent"

    def apply(self, state: State) -> None:
        state.steps.pop()

    def describe(self, say: Say) -> str:
        return f"{say.seat(self.seat)} chooses."


class PoolFilled(Event, frozen=True):
    seat: Seat
    gained: Goods

    def apply(self, state: State) -> None:
        state.clans[self.seat].pool += self.gained

    def describe(self, say: Say) -> str:
        return f"{say.seat(self.seat)} gains {wording.goods(self.gained)} for this turn."


class TokensGained(Event, frozen=True):
    seat: Seat
    gained: Goods

    def apply(self, state: State) -> None:
        state.clans[self.seat].loose += self.gained

    def describe(self, say: Say) -> str:
        return f"{say.seat(self.seat)} gains {wording.goods(self.gained)} in tokens."


class TokensStolen(Event, frozen=True):
    seat: Seat
    victim: Seat
    building: int
    stolen: Goods

    def apply(self, state: State) -> None:
        state.clans[self.victim].village[self.building].tokens -= (
            self.stolen.beer + self.stolen.gold
        )
        state.clans[self.seat].loose += self.stolen

    def describe(self, say: Say) -> str:
        stolen = wording.goods(self.stolen)
        return f"{say.seat(self.seat)} takes {stolen} from the stores of {say.seat(self.victim)}."


class CardsTrashed(Event, frozen=True):
    seat: Seat
    from_hand: tuple[str, ...]
    from_discard: tuple[str, ...]

    reveals: ClassVar[bool] = True

    def apply(self, state: State) -> None:
        clan = state.clans[self.seat]
        for zone, cards in ((clan.hand, self.from_hand), (clan.discard, self.from_discard)):
            for card in cards:
                zone.remove(card)
                clan.trashed.append(card)

    def describe(self, say: Say) -> str:
        cards = wording.cards(say.pack, self.from_hand + self.from_discard)
        return f"{say.seat(self.seat)} removes {cards} from the game."


class CardsRecovered(Event, frozen=True):
    seat: Seat
    cards: tuple[str, ...]

    def apply(self, state: State) -> None:
        clan = state.clans[self.seat]
        for card in self.cards:
            clan.discard.remove(card)
            insort(clan.hand, card)

    def describe(self, say: Say) -> str:
        cards = wording.cards(say.pack, self.cards)
        return f"{say.seat(self.seat)} takes {cards} back from the discards."


class CardRecruited(Event, frozen=True):
    seat: Seat
    card: str

    def apply(self, state: State) -> None:
        state.market[self.card] -= 1
        state.clans[self.seat].discard.append(self.card)

    def describe(self, say: Say) -> str:
        return f"{say.seat(self.seat)} takes {say.pack.names[self.card]} from the market for free."


class HandSeen(Event, frozen=True):
    seat: Seat
    rival: Seat
    cards: Secret[tuple[str, ...]]

    reveals: ClassVar[bool] = True

    def apply(self, state: State) -> None:
        state.clans[self.seat].glimpse = Glimpse(self.rival, self.cards.open())

    def describe(self, say: Say) -> str:
        cards = self.cards.peek()
        seen = "" if cards is None else f": {wording.cards(say.pack, cards)}"
        return f"{say.seat(self.seat)} looks at the hand of {say.seat(self.rival)}{seen}."
