"""Paying, and what is paid for."""

from typing import ClassVar

from domain.games.vikings import wording
from domain.games.vikings.components import Goods
from domain.games.vikings.state import Building, Clan, State
from domain.games.vikings.wording import Say
from domain.messages import Event, Weight
from domain.secrecy import Seat


class CostPaid(Event, frozen=True):
    seat: Seat
    pool: Goods
    loose: Goods
    buildings: tuple[int, ...]
    """A building's number for each token taken from it."""
    stock: Goods
    """What those tokens add up to."""

    weight: ClassVar[Weight] = "detail"

    def apply(self, state: State) -> None:
        clan = state.clans[self.seat]
        clan.pool, clan.loose = clan.pool - self.pool, clan.loose - self.loose
        for number in self.buildings:
            clan.village[number].tokens -= 1

    def describe(self, say: Say) -> str:
        tokens = self.loose + self.stock
        part = f", {wording.goods(tokens)} of it in tokens" if tokens else ""
        return f"{say.seat(self.seat)} pays {wording.goods(self.pool + tokens)}{part}."


def _spent(clan: Clan, cost: Goods) -> None:
    clan.deeds.beer_spent += cost.beer
    clan.deeds.gold_spent += cost.gold


class CardBought(Event, frozen=True):
    seat: Seat
    card: str
    cost: Goods
    position: int | None = None
    """In the row, unless it came from the market."""
    defence: bool = False

    def apply(self, state: State) -> None:
        clan = state.clans[self.seat]
        if self.position is None:
            state.market[self.card] -= 1
        else:
            del state.row[self.position - 1]
            clan.deeds.path_bought += 1
        clan.discard.append(self.card)
        clan.deeds.defences_bought += self.defence
        _spent(clan, self.cost)

    def describe(self, say: Say) -> str:
        where = " from Odin's Path" if self.position else ""
        return f"{say.seat(self.seat)} buys {say.pack.names[self.card]}{where}."


class BuildingBegun(Event, frozen=True):
    seat: Seat
    building: str
    cost: Goods

    def apply(self, state: State) -> None:
        clan = state.clans[self.seat]
        state.market[self.building] -= 1
        clan.village.append(Building(self.building))
        clan.deeds.buildings_bought += 1
        _spent(clan, self.cost)

    def describe(self, say: Say) -> str:
        return f"{say.seat(self.seat)} starts to build: {say.pack.names[self.building]}."


class HallUpgraded(Event, frozen=True):
    seat: Seat
    level: int
    cost: Goods

    def apply(self, state: State) -> None:
        clan = state.clans[self.seat]
        clan.hall_level = self.level
        clan.deeds.upgrades += 1
        _spent(clan, self.cost)

    def describe(self, say: Say) -> str:
        return f"{say.seat(self.seat)} raises the Town Hall to level {self.level}."


class ResourcesExchanged(Event, frozen=True):
    seat: Seat
    paid: Goods
    gained: Goods

    def apply(self, state: State) -> None:
        state.clans[self.seat].pool += self.gained

    def describe(self, say: Say) -> str:
        paid, gained = wording.goods(self.paid), wording.goods(self.gained)
        return f"{say.seat(self.seat)} exchanges {paid} for {gained}."
