"""The set-up and the phases of a round."""

from typing import ClassVar

from msgspec import Struct

from domain.games.vikings import wording
from domain.games.vikings.components import Goods, Resource
from domain.games.vikings.state import (
    Awaiting,
    Clan,
    Closing,
    Deeds,
    Holder,
    Keeping,
    State,
    Storing,
    Turn,
)
from domain.games.vikings.wording import Say
from domain.messages import Event, Weight
from domain.piles import Pile
from domain.secrecy import Seat, Secret
from domain.words import listed


class BoardLaid(Event, frozen=True):
    seats: int
    starter: tuple[str, ...]
    market: dict[str, int]
    path: tuple[str, ...]
    favours: tuple[str, ...]
    favours_used: int
    easy_missions: tuple[str, ...]
    hard_missions: tuple[str, ...]
    bonuses: tuple[str, ...]

    weight: ClassVar[Weight] = "detail"

    def apply(self, state: State) -> None:
        state.clans = [Clan(Pile.of(self.starter)) for _ in range(self.seats)]
        state.market, state.path = dict(self.market), Pile.of(self.path)
        state.favours, state.favours_left = Pile.of(self.favours), self.favours_used
        state.easy_missions = Pile.of(self.easy_missions)
        state.hard_missions = Pile.of(self.hard_missions)
        state.bonuses = Pile.of(self.bonuses)

    def describe(self, say: Say) -> str:
        return f"Each clan has a Town Hall and a deck of {wording.cards(say.pack, self.starter)}."


class RoundBegan(Event, frozen=True):
    round: int
    order: tuple[Seat, ...]

    weight: ClassVar[Weight] = "heading"

    def apply(self, state: State) -> None:
        state.round, state.first = self.round, self.order[0]
        state.steps = [Closing(), Storing(), *(Awaiting(seat) for seat in reversed(self.order))]

    def describe(self, say: Say) -> str:
        return f"Round {self.round} begins, with {say.seat(self.order[0])} first."


class LastRoundCalled(Event, frozen=True):
    reached: int | None = None
    """The score that ends the game, unless it ends by the number of rounds."""

    def apply(self, state: State) -> None:
        state.last_round = True

    def describe(self, say: Say) -> str:
        why = f"A clan has {self.reached} VP" if self.reached else "Time is up"
        return f"{why}: this round is the last."


class TokensProduced(Event, frozen=True):
    seat: Seat
    tokens: tuple[tuple[int, int], ...]
    """Each building's number, and how many it gets."""
    total: Goods

    weight: ClassVar[Weight] = "detail"

    def apply(self, state: State) -> None:
        for number, amount in self.tokens:
            state.clans[self.seat].village[number].tokens += amount

    def describe(self, say: Say) -> str:
        return f"The village of {say.seat(self.seat)} produces {wording.goods(self.total)}."


class TurnBegan(Event, frozen=True):
    seat: Seat

    weight: ClassVar[Weight] = "heading"

    def apply(self, state: State) -> None:
        state.active, state.steps[-1] = self.seat, Turn(self.seat)

    def describe(self, say: Say) -> str:
        return f"{say.seat(self.seat)} takes a turn."


class TurnEnded(Event, frozen=True):
    seat: Seat
    withheld: Secret[tuple[Resource, ...]]
    unspent: Goods

    weight: ClassVar[Weight] = "detail"

    def apply(self, state: State) -> None:
        clan = state.clans[self.seat]
        clan.pool, clan.withheld, clan.deeds = Goods(), self.withheld.open(), Deeds()
        state.active = None
        state.steps.pop()

    def describe(self, say: Say) -> str:
        unspent = f", losing {wording.goods(self.unspent)} unspent" if self.unspent else ""
        withheld = self.withheld.peek()
        storing = f", and will not store {listed(withheld, 'or')}" if withheld else ""
        return f"{say.seat(self.seat)} ends the turn{unspent}{storing}."


class StorageBegan(Event, frozen=True):
    weight: ClassVar[Weight] = "heading"

    def apply(self, state: State) -> None:
        state.steps.pop()

    def describe(self, say: Say) -> str:
        return "Storage and the end of the round."


class Stowing(Struct, frozen=True):
    """One token's way into a container."""

    source: Holder
    container: int


class TokensStored(Event, frozen=True):
    seat: Seat
    moves: tuple[Stowing, ...]
    stored: Goods
    lost: Goods

    reveals: ClassVar[bool] = True

    def apply(self, state: State) -> None:
        clan = state.clans[self.seat]
        for move in self.moves:
            if isinstance(move.source, int):
                clan.village[move.source].tokens -= 1
            clan.village[move.container].tokens += 1
        clan.loose = Goods()

    def describe(self, say: Say) -> str:
        lost = f", and loses {wording.goods(self.lost)}" if self.lost else ""
        return f"{say.seat(self.seat)} stores {wording.goods(self.stored)}{lost}."


class KeepingOffered(Event, frozen=True):
    limits: tuple[int, ...]

    weight: ClassVar[Weight] = "detail"

    def apply(self, state: State) -> None:
        state.steps = [Keeping(self.limits)]

    def describe(self, say: Say) -> str:
        who = listed(say.seat(seat) for seat, limit in enumerate(self.limits) if limit)
        return f"{who} may keep cards for the next round."


class CardsKept(Event, frozen=True):
    seat: Seat
    cards: Secret[tuple[str, ...]]

    weight: ClassVar[Weight] = "detail"

    def apply(self, state: State) -> None:
        state.clans[self.seat].kept = self.cards.open()

    def describe(self, say: Say) -> str:
        if (cards := self.cards.peek()) is None:
            return f"{say.seat(self.seat)} has chosen what to keep."
        return f"{say.seat(self.seat)} will keep {wording.cards(say.pack, cards)}."


class HandDiscarded(Event, frozen=True):
    seat: Seat
    cards: tuple[str, ...]

    weight: ClassVar[Weight] = "detail"
    reveals: ClassVar[bool] = True

    def apply(self, state: State) -> None:
        clan = state.clans[self.seat]
        for card in self.cards:
            clan.hand.remove(card)
        clan.discard += (*clan.in_play, *self.cards)
        clan.in_play, clan.kept = [], None

    def describe(self, say: Say) -> str:
        return f"{say.seat(self.seat)} discards {wording.cards(say.pack, self.cards)} from hand."


class VillagesMended(Event, frozen=True):
    weight: ClassVar[Weight] = "detail"

    def apply(self, state: State) -> None:
        for clan in state.clans:
            clan.attacked, clan.withheld, clan.glimpse = False, (), None
            for building in clan.village:
                building.finished, building.damaged = True, False

    def describe(self, say: Say) -> str:
        return "New buildings are finished, and damage is mended."
