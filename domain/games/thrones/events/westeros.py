"""Westeros cards, auctions and the wildlings."""

from domain.games.thrones import wording
from domain.games.thrones.events.base import Detail, Fact, Revealing, unseal
from domain.games.thrones.state import Sealed, State
from domain.games.thrones.texts import effect_text
from domain.games.thrones.vocabulary import Effect, Track
from domain.games.thrones.wording import Say, who
from domain.secrecy import Secret
from domain.words import listed


class WesterosCardTurned(Revealing, frozen=True):
    deck: int
    card: str

    def change(self, state: State) -> None:
        state.westeros[self.deck].pile.take(self.card)
        state.westeros[self.deck].discards.append(self.card)

    def describe(self, say: Say) -> str:
        return f"Westeros deck {'I' * (self.deck + 1)} shows {say.pack.names[self.card]}."


class WesterosDeckShuffled(Detail, frozen=True):
    deck: int

    def change(self, state: State) -> None:
        deck = state.westeros[self.deck]
        deck.pile.shuffle_in(deck.discards)
        deck.discards = []

    def describe(self, say: Say) -> str:
        return f"Deck {'I' * (self.deck + 1)} is shuffled with its discards{self.because(say)}"


class WesterosCardRead(Detail, frozen=True):
    card: str

    def describe(self, say: Say) -> str:
        card = say.pack.westeros_card[self.card]
        return f"{card.name}: {effect_text(say.pack, card.effect)}."


class OptionChosen(Fact, frozen=True):
    house: str
    effect: Effect

    def describe(self, say: Say) -> str:
        text = effect_text(say.pack, self.effect)
        return f"{who(say, self.house)} chooses: {text}{self.because(say)}"


class OrdersBanned(Fact, frozen=True):
    orders: tuple[str, ...]

    def change(self, state: State) -> None:
        state.banned += self.orders

    def describe(self, say: Say) -> str:
        return f"Nobody may place {wording.names(say.pack, self.orders)}{self.because(say)}"


class BidSealed(Detail, frozen=True):
    house: str
    power: Secret[int]

    def change(self, state: State) -> None:
        state.houses[self.house].sealed = Sealed(bid=self.power.open())

    def describe(self, say: Say) -> str:
        power = self.power.peek()
        return f"{who(say, self.house)} seals a bid{'' if power is None else f' of {power}'}."


class BidsRevealed(Revealing, frozen=True):
    bids: dict[str, int]

    def change(self, state: State) -> None:
        unseal(state)
        state.bids = dict(self.bids)
        for house, power in self.bids.items():
            state.houses[house].power -= power

    def describe(self, say: Say) -> str:
        bids = listed(f"{n} from {who(say, house)}" for house, n in self.bids.items())
        return f"The bids are {bids}."


class TrackAuctioned(Fact, frozen=True):
    track: Track
    houses: tuple[str, ...]

    def change(self, state: State) -> None:
        state.tracks[self.track] = list(self.houses)

    def describe(self, say: Say) -> str:
        houses = listed(who(say, house) for house in self.houses)
        return f"The new order on {wording.TRACKS[self.track]} is {houses}."


class WildlingsMoved(Fact, frozen=True):
    strength: int

    def change(self, state: State) -> None:
        state.wildlings = self.strength

    def describe(self, say: Say) -> str:
        return f"The wildling track goes to {self.strength}{self.because(say)}"


class WildlingsAttacked(Fact, frozen=True):
    strength: int

    def describe(self, say: Say) -> str:
        return f"The wildlings attack with strength {self.strength}{self.because(say)}"


class WildlingsMet(Fact, frozen=True):
    held: bool
    house: str
    """The highest bidder if the Watch held, and otherwise the lowest."""

    def describe(self, say: Say) -> str:
        house = who(say, self.house)
        if self.held:
            return f"The Night's Watch holds, and {house} is the highest bidder."
        return f"The wildlings break through, and {house} is the lowest bidder."


class WildlingCardShown(Revealing, frozen=True):
    card: str

    def change(self, state: State) -> None:
        state.wildling_deck.take(self.card)
        state.wildling_deck.bottom.append(self.card)
        state.wildlings_shown.append(self.card)

    def describe(self, say: Say) -> str:
        return f"The wildling card is {say.pack.names[self.card]}."
