"""Cards coming off the decks: into hands, onto the row, and on show."""

from bisect import insort
from typing import ClassVar

from domain.games.vikings import wording
from domain.games.vikings.state import State
from domain.games.vikings.wording import Say
from domain.messages import Detail
from domain.secrecy import Seat, Secret
from domain.words import counted


class _Revealing(Detail, frozen=True):
    reveals: ClassVar[bool] = True


class CardsDrawn(_Revealing, frozen=True):
    seat: Seat
    count: int
    cards: Secret[tuple[str, ...]]

    def apply(self, state: State) -> None:
        clan = state.clans[self.seat]
        for card in self.cards.open():
            clan.deck.take(card)
            insort(clan.hand, card)

    def describe(self, say: Say) -> str:
        cards = self.cards.peek()
        what = wording.cards(say.pack, cards) if cards else counted(self.count, "card")
        return f"{say.seat(self.seat)} draws {what}."


class DeckRenewed(Detail, frozen=True):
    seat: Seat

    def apply(self, state: State) -> None:
        clan = state.clans[self.seat]
        clan.deck.shuffle_in(clan.discard)
        clan.discard = []

    def describe(self, say: Say) -> str:
        return f"{say.seat(self.seat)} shuffles the discards into a new deck."


class PathCardDealt(_Revealing, frozen=True):
    card: str

    def apply(self, state: State) -> None:
        state.path.take(self.card)
        state.row.append(self.card)

    def describe(self, say: Say) -> str:
        return f"{say.pack.names[self.card]} joins Odin's Path."


class PathCardExpired(Detail, frozen=True):
    card: str

    def apply(self, state: State) -> None:
        state.path_discard.append(state.row.pop(0))

    def describe(self, say: Say) -> str:
        return f"{say.pack.names[self.card]} leaves Odin's Path."


class PathRenewed(Detail, frozen=True):
    def apply(self, state: State) -> None:
        state.path.shuffle_in(state.path_discard)
        state.path_discard = []

    def describe(self, say: Say) -> str:
        return "The discards of Odin's Path are shuffled into a new deck."


class FavourShown(_Revealing, frozen=True):
    card: str

    def apply(self, state: State) -> None:
        state.favours.take(self.card)
        state.favours_left -= 1
        state.favours_shown.append(self.card)

    def describe(self, say: Say) -> str:
        return f"The gods offer {say.pack.names[self.card]}."


class BonusShown(_Revealing, frozen=True):
    bonus: str

    def apply(self, state: State) -> None:
        state.bonuses.take(self.bonus)
        state.bonuses_shown.append(self.bonus)

    def describe(self, say: Say) -> str:
        return f"{say.pack.names[self.bonus]} will be scored at the end."


class MissionDealt(_Revealing, frozen=True):
    seat: Seat
    mission: str

    def apply(self, state: State) -> None:
        (state.easy_missions or state.hard_missions).take(self.mission)
        state.clans[self.seat].missions.append(self.mission)

    def describe(self, say: Say) -> str:
        return f"{say.seat(self.seat)} gets the mission {say.pack.names[self.mission]}."
