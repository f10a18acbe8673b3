"""What players pay, gain and score, whatever the cause."""

from bisect import insort
from typing import ClassVar

from domain.games.feudum import wording
from domain.games.feudum.state import Category, State, Wild, shift
from domain.games.feudum.vocabulary import AbilityId, Good, Goods, Marker, Tile, Vessel
from domain.games.feudum.wording import Say
from domain.messages import Event, Weight
from domain.secrecy import Seat, Secret
from domain.words import counted, listed


class AbilityUsed(Event, frozen=True):
    seat: Seat
    ability: AbilityId

    weight: ClassVar[Weight] = "detail"

    def apply(self, state: State) -> None:
        """What it does follows in events of its own."""

    def describe(self, say: Say) -> str:
        return f"{say.seat(self.seat)} uses {say.pack.names[self.ability]}."


class GoodsPaid(Event, frozen=True):
    seat: Seat
    goods: Goods
    tiles: tuple[Wild, ...] = ()

    weight: ClassVar[Weight] = "detail"

    def apply(self, state: State) -> None:
        player = state.players[self.seat]
        shift(self.goods, player.goods, state.bag)
        for each in self.tiles:
            player.tiles.remove(each.tile)

    def describe(self, say: Say) -> str:
        parts = [wording.goods(self.goods)] * bool(self.goods)
        parts += [wording.wilds(self.tiles)] * bool(self.tiles)
        return f"{say.seat(self.seat)} pays {listed(parts)}."


class GoodsGained(Event, frozen=True):
    seat: Seat
    goods: Goods

    def apply(self, state: State) -> None:
        state.players[self.seat].receive(self.goods, state.bag)

    def describe(self, say: Say) -> str:
        return f"{say.seat(self.seat)} gains {wording.goods(self.goods)}."


class SulfurStored(Event, frozen=True):
    seat: Seat
    barrel: int
    supply: int

    weight: ClassVar[Weight] = "detail"

    def apply(self, state: State) -> None:
        player = state.players[self.seat]
        player.new_sulfur -= self.barrel + self.supply
        player.barrel += self.barrel
        player.goods["sulfur"] += self.supply

    def describe(self, say: Say) -> str:
        places = (("wine barrel", self.barrel), ("supply", self.supply))
        parts = (f"{amount} sulfur in their {place}" for place, amount in places if amount)
        return f"{say.seat(self.seat)} puts {listed(parts)}."


class TileExchanged(Event, frozen=True):
    seat: Seat
    tile: Tile
    good: Good

    def apply(self, state: State) -> None:
        player = state.players[self.seat]
        player.tiles.remove(self.tile)
        player.receive((self.good,), state.bag)

    def describe(self, say: Say) -> str:
        return f"{say.seat(self.seat)} exchanges {wording.one(self.tile)} tile for 1 {self.good}."


class ShillingsGained(Event, frozen=True):
    seat: Seat
    amount: int

    def apply(self, state: State) -> None:
        state.players[self.seat].shillings += self.amount

    def describe(self, say: Say) -> str:
        return f"{say.seat(self.seat)} gains {counted(self.amount, 'shilling')}."


class ShillingsPaid(Event, frozen=True):
    seat: Seat
    amount: int

    weight: ClassVar[Weight] = "detail"

    def apply(self, state: State) -> None:
        state.players[self.seat].shillings -= self.amount

    def describe(self, say: Say) -> str:
        return f"{say.seat(self.seat)} pays {counted(self.amount, 'shilling')} to the bank."


class MarkersGained(Event, frozen=True):
    seat: Seat
    amount: int
    from_row: bool = False

    def apply(self, state: State) -> None:
        (state.rows if self.from_row else state.spare_markers)[self.seat] -= self.amount
        state.players[self.seat].markers += self.amount

    def describe(self, say: Say) -> str:
        source = "their knight row" if self.from_row else "the general supply"
        return f"{say.seat(self.seat)} takes {counted(self.amount, 'marker')} from {source}."


class VesselGained(Event, frozen=True):
    seat: Seat
    vessel: Vessel
    bought: bool = False

    def apply(self, state: State) -> None:
        (state.for_sale if self.bought else state.spare_vessels).remove(self.vessel)
        insort(state.players[self.seat].vessels, self.vessel)

    def describe(self, say: Say) -> str:
        verb = "buys" if self.bought else "gains"
        return f"{say.seat(self.seat)} {verb} {wording.one(self.vessel)}."


class SealGained(Event, frozen=True):
    seat: Seat
    disc: Secret[int]

    def apply(self, state: State) -> None:
        state.pile.remove(self.disc.open())
        state.players[self.seat].seals.append(self.disc.open())

    def describe(self, say: Say) -> str:
        return f"{say.seat(self.seat)} gains a seal."


class SealsPaid(Event, frozen=True):
    seat: Seat
    amount: int

    weight: ClassVar[Weight] = "detail"

    def apply(self, state: State) -> None:
        for _ in range(self.amount):
            insort(state.pile, state.players[self.seat].seals.pop())

    def describe(self, say: Say) -> str:
        return f"{say.seat(self.seat)} pays {counted(self.amount, 'seal')}."


class SealReclaimed(Event, frozen=True):
    seat: Seat
    location: str
    marker: Marker

    def apply(self, state: State) -> None:
        state.players[self.seat].seals.append(state.sites[self.location].immunity.pop(self.marker))

    def describe(self, say: Say) -> str:
        where = say.pack.names[self.location]
        return f"{say.seat(self.seat)} takes the seal from under their {self.marker} at {where}."


class BeadGained(Event, frozen=True):
    seat: Seat
    value: int
    bought: bool = False

    reveals = True

    def apply(self, state: State) -> None:
        (state.rosary if self.bought else state.pile).remove(self.value)
        insort(state.players[self.seat].beads, self.value)

    def describe(self, say: Say) -> str:
        source = "rosary" if self.bought else "pile"
        return f"{say.seat(self.seat)} draws a bead of {self.value} from the {source}."


class PointsScored(Event, frozen=True):
    seat: Seat
    points: int
    category: Category

    def apply(self, state: State) -> None:
        points = state.players[self.seat].points
        points[self.category] = points.get(self.category, 0) + self.points

    def describe(self, say: Say) -> str:
        charter = say.pack.charter.get(self.cause or "")
        reason = f"the charter {charter.name}" if charter else self.category.lower()
        verb = "loses" if self.points < 0 else "scores"
        return f"{say.seat(self.seat)} {verb} {abs(self.points)} VP for {reason}."
