"""The phases of a round."""

from typing import ClassVar

from msgspec.structs import replace

from domain.games.feudum import wording
from domain.games.feudum.state import Meal, Selection, State, Wild, shift
from domain.games.feudum.steps import Choosing, Considering, Nourishing, Resolving, Turn
from domain.games.feudum.vocabulary import CardId, Offer, Pouch
from domain.games.feudum.wording import Say
from domain.messages import Event, Weight
from domain.secrecy import Seat, Secret
from domain.steps import top
from domain.words import counted, listed

_OFFERS = {
    "voyage": "go further on the epic voyage",
    "military": "give a disc to military service",
    "dig": "pay to draw more writs",
}


class RoundBegan(Event, frozen=True):
    round: int
    first: Seat

    weight: ClassVar[Weight] = "heading"

    def apply(self, state: State) -> None:
        state.round, state.first, state.steps = self.round, self.first, [Choosing()]
        for player in state.players:
            player.played, player.guilds_used, player.pouch, player.moves = [], [], None, 0

    def describe(self, say: Say) -> str:
        return f"Round {self.round} begins, with {say.seat(self.first)} first."


class CardsChosen(Event, frozen=True):
    seat: Seat
    selection: Secret[Selection]

    weight: ClassVar[Weight] = "detail"

    def apply(self, state: State) -> None:
        state.players[self.seat].selection = self.selection.open()

    def describe(self, say: Say) -> str:
        known = self.selection.peek()
        cards = wording.names(say.pack, known.cards) if known else "their cards"
        return f"{say.seat(self.seat)} chooses {cards}."


class HandTaken(Event, frozen=True):
    """A choice is final, and its pouch is shown and paid for."""

    seat: Seat
    size: int
    pouch: Pouch | None = None
    tiles: tuple[Wild, ...] = ()

    weight: ClassVar[Weight] = "detail"
    reveals = True

    def apply(self, state: State) -> None:
        player = state.players[self.seat]
        player.hand = list(player.selection.cards if player.selection else ())
        player.selection, player.pouch = None, self.pouch
        for each in self.tiles:
            player.tiles.remove(each.tile)
        if self.pouch and not self.tiles:
            shift((self.pouch,), player.goods, state.bag)

    def describe(self, say: Say) -> str:
        paid = wording.wilds(self.tiles) if self.tiles else self.pouch
        pouch = f", with {paid} on their pouch" if paid else ""
        return f"{say.seat(self.seat)} holds {counted(self.size, 'card')}{pouch}."


class TurnBegan(Event, frozen=True):
    seat: Seat

    weight: ClassVar[Weight] = "detail"
    parts_turns: ClassVar[bool] = True

    def apply(self, state: State) -> None:
        state.active, state.steps, state.just_left = self.seat, [Turn(self.seat)], []

    def describe(self, say: Say) -> str:
        return f"It is {say.seat(self.seat)}'s turn."


class CardPlayed(Event, frozen=True):
    seat: Seat
    card: CardId
    action: CardId | None
    """The card whose action is done, which differs for Repeat. `None` for a forfeit."""

    def apply(self, state: State) -> None:
        player = state.players[self.seat]
        player.hand.remove(self.card)
        player.played.append(self.card)
        player.moves += self.action == "move"
        if top(state, Turn).second:
            player.pouch = None
        state.steps = [Resolving(self.seat)]

    def describe(self, say: Say) -> str:
        played = f"{say.seat(self.seat)} plays {say.pack.names[self.card]}"
        if self.action is None:
            return f"{played} to no effect."
        return played + ("." if self.action == self.card else f": {say.pack.names[self.action]}.")


class SecondCardOffered(Event, frozen=True):
    seat: Seat

    weight: ClassVar[Weight] = "detail"

    def apply(self, state: State) -> None:
        state.steps = [Turn(self.seat, second=True)]

    def describe(self, say: Say) -> str:
        return f"{say.seat(self.seat)} may use the sulfur on their pouch to play another card."


class OfferMade(Event, frozen=True):
    seat: Seat
    offer: Offer

    weight: ClassVar[Weight] = "detail"

    def apply(self, state: State) -> None:
        state.steps.append(Considering(self.seat, self.offer))

    def describe(self, say: Say) -> str:
        return f"{say.seat(self.seat)} may {_OFFERS[self.offer]}."


class OfferAnswered(Event, frozen=True):
    seat: Seat
    offer: Offer
    accepted: bool

    weight: ClassVar[Weight] = "detail"

    def apply(self, state: State) -> None:
        state.steps.pop()

    def describe(self, say: Say) -> str:
        verb = "chooses" if self.accepted else "declines"
        return f"{say.seat(self.seat)} {verb} to {_OFFERS[self.offer]}."


class NourishingBegan(Event, frozen=True):
    asked: tuple[Seat, ...]

    weight: ClassVar[Weight] = "detail"

    def apply(self, state: State) -> None:
        state.active, state.steps, state.just_left = None, [Nourishing(self.asked)], []

    def describe(self, say: Say) -> str:
        return "All cards are played, and the pawns must be nourished."


class MealPlanned(Event, frozen=True):
    seat: Seat
    meal: Meal

    weight: ClassVar[Weight] = "detail"

    def apply(self, state: State) -> None:
        state.players[self.seat].meal = self.meal

    def describe(self, say: Say) -> str:
        return f"{say.seat(self.seat)} decides how to nourish their pawns."


class PawnsNourished(Event, frozen=True):
    """The food is paid apart, since tiles may stand in for it."""

    seat: Seat
    sobered: tuple[int, ...]
    food: tuple[int, ...]
    wine: tuple[int, ...]

    def apply(self, state: State) -> None:
        player = state.players[self.seat]
        for number, pawn in player.on_map().items():
            if number in self.sobered or number in self.wine:
                player.pawns[number] = replace(pawn, drunk=number in self.wine)
        state.bag["sulfur"] += len(self.sobered)
        player.barrel -= len(self.wine)
        player.meal = None

    def describe(self, say: Say) -> str:
        meals = (("food", self.food), ("wine", self.wine), ("last round's wine", self.sobered))
        parts = [f"{counted(len(pawns), 'pawn')} on {meal}" for meal, pawns in meals if pawns]
        return f"{say.seat(self.seat)} nourishes {listed(parts) if parts else 'no pawn'}."
