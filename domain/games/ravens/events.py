"""What can happen in a race: each fact, its effect on the state, and its sentence in the log."""

from bisect import insort
from typing import ClassVar

from msgspec.structs import replace

from domain.games.ravens.components import Faces, RavensPack, Terrain, Trick
from domain.games.ravens.state import (
    PILE_NAMES,
    RAVENS,
    Discarding,
    Drawing,
    Handover,
    PileName,
    Placing,
    Player,
    State,
    Turn,
)
from domain.games.ravens.track import ROUTE_NAMES, LoopCard, Side, Slot, Target, Track, card_name
from domain.messages import Event, Voice, Weight
from domain.piles import Pile
from domain.secrecy import Seat, Secret
from domain.steps import top
from domain.words import counted, tallied

Say = Voice[RavensPack]


# Set-up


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
        a, b = (say.pack.names[face] for face in self.faces)
        return f"Card {self.slot} shows {a} on {ROUTE_NAMES['a']} and {b} on {ROUTE_NAMES['b']}."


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


# Drawing and discarding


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


# Turns and flight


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


# Loki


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
        return f"{RAVENS[self.seat]} moves one space on."


class RavenPushed(Event, frozen=True):
    seat: Seat
    """Whose raven it is."""
    to: str

    def apply(self, state: State) -> None:
        state.players[self.seat].at = self.to

    def describe(self, say: Say) -> str:
        return f"{RAVENS[self.seat]} is pushed one space back."


class LandRotated(Event, frozen=True):
    seat: Seat
    target: Target

    def apply(self, state: State) -> None:
        state.track = state.track.rotated(self.target)
        state.players[self.seat].touched.append(self.target)

    def describe(self, say: Say) -> str:
        return f"{say.seat(self.seat)} rotates {card_name(self.target)}."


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
        where = ROUTE_NAMES[self.toward] + (", over the loop" if self.over_loop else "")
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
            f"{say.seat(self.seat)} {verb} on {ROUTE_NAMES[self.side]}:"
            f" {west} at {self.west}, {east} at {self.east}."
        )


# The end


class RavenFinished(Event, frozen=True):
    seat: Seat

    def apply(self, state: State) -> None:
        state.players[self.seat].finished = True

    def describe(self, say: Say) -> str:
        return f"{RAVENS[self.seat]} is home with Odin."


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
            return f"{RAVENS[self.seat]} alone is home, and wins the race."
        more, fewer = sorted(self.hands, reverse=True)
        return f"Both are home, and {RAVENS[self.seat]} wins on cards in hand, {more} to {fewer}."
