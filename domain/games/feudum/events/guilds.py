"""Ranks in the guilds, and what flows around their ring."""

from bisect import insort
from typing import Literal

from domain.games.feudum import wording
from domain.games.feudum.state import Beast, State, shift
from domain.games.feudum.vocabulary import Character, Charity, Goods, Monster, Vessel
from domain.games.feudum.wording import CHARITIES, RANKS, Say
from domain.messages import Event
from domain.secrecy import Seat, Secret
from domain.words import counted, listed

Shares = tuple[tuple[Seat, int], ...]


class RanksChanged(Event, frozen=True):
    guild: Character
    members: tuple[Seat, ...]

    def apply(self, state: State) -> None:
        for seat in state.ranks[self.guild]:
            state.players[seat].markers += 1
        for seat in self.members:
            state.players[seat].markers -= 1
        state.ranks[self.guild] = list(self.members)

    def describe(self, say: Say) -> str:
        ranks = [f"{say.seat(seat)} as {RANKS[n]}" for n, seat in enumerate(self.members)]
        return f"The {self.guild} guild now has {listed(ranks) if ranks else 'no members'}."


class ReeveAppointed(Event, frozen=True):
    seat: Seat
    guild: Character

    def apply(self, state: State) -> None:
        state.players[self.seat].discs -= 1
        state.players[self.seat].reeves.append(self.guild)

    def describe(self, say: Say) -> str:
        return f"{say.seat(self.seat)} appoints a reeve in the {self.guild} guild."


class ReeveDismissed(Event, frozen=True):
    seat: Seat
    guild: Character

    def apply(self, state: State) -> None:
        state.players[self.seat].discs += 1
        state.players[self.seat].reeves.remove(self.guild)

    def describe(self, say: Say) -> str:
        return f"{say.seat(self.seat)}'s reeve leaves the {self.guild} guild."


class GuildVisited(Event, frozen=True):
    seat: Seat
    guild: Character
    function: str

    def apply(self, state: State) -> None:
        state.players[self.seat].guilds_used.append(self.guild)

    def describe(self, say: Say) -> str:
        return f"{say.seat(self.seat)} does the {say.pack.names[self.function]}."


class FeastHeld(Event, frozen=True):
    seat: Seat
    host: Seat

    def apply(self, state: State) -> None:
        state.players[self.seat].barrel -= 1
        state.bag["sulfur"] += 1

    def describe(self, say: Say) -> str:
        return f"{say.seat(self.seat)} pours wine for {say.seat(self.host)}, and takes their place."


class TradePaid(Event, frozen=True):
    """What is neither shared nor given to the charity goes to the bank."""

    seat: Seat
    price: int
    shares: Shares
    charity: Charity
    alms: int

    def apply(self, state: State) -> None:
        state.players[self.seat].shillings -= self.price
        for seat, amount in self.shares:
            state.players[seat].shillings += amount
        state.charities[self.charity] += self.alms

    def describe(self, say: Say) -> str:
        bank = self.price - self.alms - sum(amount for _, amount in self.shares)
        parts = [(say.seat(seat), amount) for seat, amount in self.shares]
        parts += [(CHARITIES[self.charity], self.alms), ("the bank", bank)]
        dealt = listed(f"{amount} to {name}" for name, amount in parts if amount)
        return f"{say.seat(self.seat)} pays {counted(self.price, 'shilling')}: {dealt}."


class CharitySplit(Event, frozen=True):
    charity: Charity
    shares: Shares

    def apply(self, state: State) -> None:
        for seat, amount in self.shares:
            state.players[seat].shillings += amount
            state.charities[self.charity] -= amount

    def describe(self, say: Say) -> str:
        parts = (f"{counted(n, 'shilling')} to {say.seat(seat)}" for seat, n in self.shares)
        return f"From {CHARITIES[self.charity]}: {listed(parts)}."


class FarmShipped(Event, frozen=True):
    seat: Seat
    farm: str
    barn: Goods
    market: Goods
    workshop: Goods
    bag: Goods

    def apply(self, state: State) -> None:
        goods = state.sites[self.farm].goods
        shift(self.barn, goods, state.barn)
        shift(self.market, goods, state.market)
        shift(self.workshop, goods, state.workshop)
        shift(self.bag, goods, state.bag)

    def describe(self, say: Say) -> str:
        places = ("barn", "market", "workshop", "bag")
        parts = (
            f"{wording.goods(goods)} to the {place}"
            for place in places
            if (goods := getattr(self, place))
        )
        return f"{say.seat(self.seat)} empties {say.pack.names[self.farm]}: {'; '.join(parts)}."


class GoodsBought(Event, frozen=True):
    seat: Seat
    goods: Goods

    def apply(self, state: State) -> None:
        state.players[self.seat].receive(self.goods, state.market)

    def describe(self, say: Say) -> str:
        return f"{say.seat(self.seat)} buys {wording.goods(self.goods)}."


class GoodsPassedOn(Event, frozen=True):
    goods: Goods
    to: Literal["market", "workshop"]

    def apply(self, state: State) -> None:
        if self.to == "market":
            shift(self.goods, state.barn, state.market)
        else:
            shift(self.goods, state.market, state.workshop)

    def describe(self, say: Say) -> str:
        source = "barn" if self.to == "market" else "market"
        return f"The {self.to} gets {wording.goods(self.goods)} from the {source}."


class VesselInvented(Event, frozen=True):
    vessel: Vessel
    cost: Goods

    def apply(self, state: State) -> None:
        shift(self.cost, state.workshop, state.bag)
        state.spare_vessels.remove(self.vessel)
        insort(state.for_sale, self.vessel)

    def describe(self, say: Say) -> str:
        return f"The workshop makes {wording.one(self.vessel)} of {wording.goods(self.cost)}."


class KrudInvented(Event, frozen=True):
    cost: Goods
    added: tuple[int, ...]
    """To each knight row."""

    def apply(self, state: State) -> None:
        shift(self.cost, state.workshop, state.bag)
        for row, added in enumerate(self.added):
            state.rows[row] += added
            state.spare_markers[row] -= added

    def describe(self, say: Say) -> str:
        return (
            f"The workshop makes a barrel of krud of {wording.goods(self.cost)},"
            f" and the knight rows gain {counted(sum(self.added), 'marker')}."
        )


class MonsterTamed(Event, frozen=True):
    seat: Seat
    monster: Monster
    location: str
    markers: int

    def apply(self, state: State) -> None:
        state.players[self.seat].markers -= self.markers
        state.spare_markers[self.seat] += self.markers - 1
        state.beasts[self.monster] = Beast(self.seat, self.location)

    def describe(self, say: Say) -> str:
        monster, where = wording.plain(self.monster), say.pack.names[self.location]
        return f"{say.seat(self.seat)} tames the {monster} at {where}."


class ScrollsSealed(Event, frozen=True):
    rows: tuple[int, ...]
    spaces: tuple[str, ...]
    discs: Secret[tuple[int, ...]]

    def apply(self, state: State) -> None:
        for row, space, disc in zip(self.rows, self.spaces, self.discs.open(), strict=True):
            state.rows[row] -= 1
            state.spare_markers[row] += 1
            state.pile.remove(disc)
            state.scrolls[space] = disc

    def describe(self, say: Say) -> str:
        rows = wording.markers(self.rows, say.names)
        seals = counted(len(self.spaces), "seal")
        return f"The knights give up {rows}, and the scrolls gain {seals}."


class SealsBought(Event, frozen=True):
    seat: Seat
    spaces: tuple[str, ...]

    def apply(self, state: State) -> None:
        state.players[self.seat].seals += [state.scrolls.pop(space) for space in self.spaces]

    def describe(self, say: Say) -> str:
        return f"{say.seat(self.seat)} buys {counted(len(self.spaces), 'seal')}."


class BeadsStrung(Event, frozen=True):
    spaces: tuple[str, ...]
    values: tuple[int, ...]

    reveals = True

    def apply(self, state: State) -> None:
        for space in self.spaces:
            del state.scrolls[space]
        state.rosary = sorted((*state.rosary, *self.values))

    def describe(self, say: Say) -> str:
        return f"From the scrolls, the rosary gains {listed(f'a {n}' for n in self.values)}."


class ChickenBlessed(Event, frozen=True):
    value: int

    def apply(self, state: State) -> None:
        state.rosary.remove(self.value)
        state.chickens.append(self.value)

    def describe(self, say: Say) -> str:
        return f"A bead of {self.value} goes from the rosary to a chicken."
