"""The pushes and pulls that pass goods on, and invent things from them (FEU-15.6, FEU-16)."""

from collections.abc import Iterable, Iterator
from itertools import accumulate, combinations
from typing import ClassVar, Literal

from domain.games.feudum import wording
from domain.games.feudum.commands import Guild
from domain.games.feudum.deals import Deal, Terms
from domain.games.feudum.events import guilds as events
from domain.games.feudum.state import State, Stock, cubes
from domain.games.feudum.vocabulary import GOODS, VESSELS, Goods, Invention
from domain.picking import left_after
from domain.refusals import Refused, passes
from domain.secrecy import Seat
from domain.words import counted, listed

_INVENTIONS: tuple[Invention, ...] = (*VESSELS, "krud")


class _PassGoods(Deal):
    fields = ("goods",)
    source: ClassVar[str]
    target: ClassVar[Literal["market", "workshop"]]
    unit: ClassVar[str]

    def room(self) -> Stock:
        raise NotImplementedError

    def completed(self, goods: Goods, room: Stock) -> int:
        return sum(0 < room[good] == goods.count(good) for good in GOODS)

    def read(self, draft: Guild) -> Terms:
        goods, room = draft.goods, self.room()
        movable = self._movable(room)
        stuck = f"Nothing in the {self.source} fits into the {self.target}."
        most, missing = self.can_move(len(goods), sum(movable.values()), "goods", stuck)
        for good in goods:
            if goods.count(good) > movable[good]:
                raise Refused(
                    "FEU-15.4", f"Only {movable[good]} {good} can go to the {self.target}."
                )
        moved = wording.goods(goods) if goods else counted(most, "good")
        text = f"move {moved} from the {self.source} to the {self.target}"
        if missing:
            more = (draft.but(goods=(*goods, n)) for n in GOODS if goods.count(n) < movable[n])
            return Terms(text, more, missing)
        done = self.completed(goods, room)
        return Terms(f"{text}, completing {counted(done, self.unit)}", reach=(done, done))

    def examples(self, blank: Guild) -> Iterable[Guild]:
        room = self.room()
        movable = cubes(self._movable(room))
        ways = dict.fromkeys(combinations(movable, min(self.function.count, len(movable))))
        return [blank.but(goods=max(ways, key=lambda goods: self.completed(goods, room)))]

    def make(self, command: Guild) -> int:
        done = self.completed(command.goods, self.room())
        self.game.emit(events.GoodsPassedOn(command.goods, self.target, rule=self.rule))
        return done

    def _movable(self, room: Stock) -> Stock:
        source = getattr(self.state, self.source)
        return {good: min(source[good], room[good]) for good in GOODS}


class StockMarket(_PassGoods):
    source, target, unit = "barn", "market", "line"

    @staticmethod
    def basis(state: State, seat: Seat) -> object:
        return state.barn, state.market

    def room(self) -> Stock:
        return {each.id: len(each.prices) - self.state.market[each.id] for each in self.pack.goods}

    def completed(self, goods: Goods, room: Stock) -> int:
        market = self.state.market
        columns = min(market[good] + goods.count(good) for good in GOODS) - min(market.values())
        return max(super().completed(goods, room), columns)


class StockWorkshop(_PassGoods):
    source, target, unit = "market", "workshop", "pile"

    @staticmethod
    def basis(state: State, seat: Seat) -> object:
        return state.market, state.workshop

    def room(self) -> Stock:
        return {good: self.numbers.workshop_pile - self.state.workshop[good] for good in GOODS}


class Invent(Deal):
    fields = ("inventions",)
    idle = "Nothing that there is room for can be made of the workshop's goods."

    @staticmethod
    def basis(state: State, seat: Seat) -> object:
        return state.workshop, state.spare_vessels, state.rows, state.spare_markers

    def read(self, draft: Guild) -> Terms:
        chosen, count = draft.inventions, self.function.count
        _, missing = self.can_move(len(chosen), count, "inventions", "")
        cost = self._cost(chosen)
        more = (draft.but(inventions=(*chosen, n)) for n in _INVENTIONS if len(chosen) < count)
        if missing:
            return Terms("invent vessels or krud", more, missing)
        made = listed("a barrel of krud" if n == "krud" else wording.one(n) for n in chosen)
        text = f"invent {made} from the workshop's {wording.goods(cost)}"
        return Terms(text, more, reach=(len(chosen), len(chosen)))

    def examples(self, blank: Guild) -> Iterable[Guild]:
        """The first of the longest. What cannot be made, cannot be made with more."""
        longest: list[tuple[Invention, ...]] = [()]
        for _ in range(self.function.count):
            longer = (
                (*chosen, each)
                for chosen in longest
                for each in _INVENTIONS[_INVENTIONS.index(chosen[-1]) if chosen else 0 :]
            )
            if not (possible := [each for each in longer if passes(self._cost, each)]):
                break
            longest = possible
        return [blank.but(inventions=longest[0])]

    def make(self, command: Guild) -> int:
        for event in list(self._plan(command.inventions)):
            self.game.emit(event)
        return len(command.inventions)

    def _cost(self, chosen: tuple[Invention, ...]) -> Goods:
        cost = tuple([good for event in self._plan(chosen) for good in event.cost])
        left_after(
            cubes(self.state.workshop),
            cost,
            lambda good: Refused(self.rule, f"The workshop has too little {good}."),
        )
        return cost

    def _plan(
        self, chosen: tuple[Invention, ...]
    ) -> Iterator[events.VesselInvented | events.KrudInvented]:
        for vessel in VESSELS:
            if chosen.count(vessel) > self.state.spare_vessels.count(vessel):
                raise Refused(
                    self.rule, f"The general supply has no more {wording.plain(vessel)}s."
                )
            for _ in range(chosen.count(vessel)):
                yield events.VesselInvented(vessel, self.pack.vessel[vessel].cost, rule=self.rule)
        rows, ends = self.state.rows, list(accumulate(self.numbers.row_sections))
        markers = [row + spare for row, spare in zip(rows, self.state.spare_markers, strict=True)]
        for barrel in self.pack.barrels[: chosen.count("krud")]:
            if min(rows) >= ends[-1]:
                raise Refused("FEU-16.10", "Every knight row is full.")
            filled = [
                min(next((end for end in ends if end > row), row), most)
                for row, most in zip(rows, markers, strict=True)
            ]
            added = tuple(after - before for before, after in zip(rows, filled, strict=True))
            yield events.KrudInvented(barrel.cost, added, rule="FEU-16.10")
            rows = filled
