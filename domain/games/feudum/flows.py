"""The pushes and pulls, which carry things around the ring of guilds (FEU-15.6, FEU-16)."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import accumulate, combinations
from typing import ClassVar, Literal

from domain.games.feudum import wording
from domain.games.feudum.commands import Guild
from domain.games.feudum.deals import Deal, Terms
from domain.games.feudum.events import guilds as events
from domain.games.feudum.state import State, Stock, cubes
from domain.games.feudum.supplies import draw_discs
from domain.games.feudum.vocabulary import GOODS, VESSELS, Goods, Invention
from domain.picking import left_after
from domain.refusals import Refused, passes
from domain.secrecy import Seat, Secret
from domain.words import counted, listed, seated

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


Gaps = list[set[str]]
"""The empty spaces of each unfinished row of the scrolls, or of each such column."""


class MarkersToSeals(Deal):
    fields = ("rows", "spaces")
    personal = True

    @staticmethod
    def basis(state: State, seat: Seat) -> object:
        return [bool(row) for row in state.rows], list(state.scrolls), len(state.pile)

    def read(self, draft: Guild) -> Terms:
        rows, spaces, manned, empty = draft.rows, draft.spaces, self._manned(), self._empty()
        possible = min(len(manned), len(empty), len(self.state.pile))
        stuck = "That needs a marker in a knight row, a seal in the pile and room on the scrolls."
        most, missing = self.can_move(len(rows), possible, "rows", stuck)
        if len(set(rows)) < len(rows) or any(row not in manned for row in rows):
            raise Refused(self.rule, "Choose different knight rows that hold a marker.")
        if len(set(spaces)) < len(spaces) or any(id not in empty for id in spaces):
            raise Refused(self.rule, "Choose different empty spaces of the scrolls.")
        uneven = Refused(self.rule, "Choose one space of the scrolls for each marker.")
        if len(spaces) > len(rows):
            raise uneven
        seats = [seated(seat) for seat in range(len(self.state.players))]
        markers = wording.markers(rows, seats) if rows else "markers"
        where = wording.spaces(self.pack, spaces) if spaces else "the scrolls"
        text = f"turn {markers} into {'a seal' if len(rows) == 1 else 'seals'} on {where}"
        if len(spaces) < len(rows):
            more = (draft.but(spaces=(*spaces, id)) for id in empty if id not in spaces)
            return Terms(text, more, uneven)
        more = (draft.but(rows=(*rows, n)) for n in manned if n not in rows and len(rows) < most)
        if missing:
            return Terms(text, more, missing)
        lines = _new_lines(self._gaps(), spaces)
        return Terms(f"{text}, completing {counted(lines, 'line')}", more, reach=(lines, lines))

    def examples(self, blank: Guild) -> Iterator[Guild]:
        """Markers come from the rows of others first."""
        rows = sorted(self._manned(), key=lambda row: row == self.seat)
        new_lines = partial(_new_lines, self._gaps())
        yield blank
        for size in range(1, min(self.function.count, len(rows)) + 1):
            if ways := list(combinations(self._empty(), size)):
                yield blank.but(rows=tuple(rows[:size]), spaces=max(ways, key=new_lines))

    def make(self, command: Guild) -> int:
        lines = _new_lines(self._gaps(), command.spaces)
        discs = Secret(tuple(draw_discs(self.game, len(command.spaces))))
        self.game.emit(events.ScrollsSealed(command.rows, command.spaces, discs, rule=self.rule))
        return lines

    def _manned(self) -> list[int]:
        return [row for row, markers in enumerate(self.state.rows) if markers]

    def _empty(self) -> list[str]:
        return [id for id in self.pack.scroll if id not in self.state.scrolls]

    def _gaps(self) -> list[Gaps]:
        rows, columns = defaultdict[int, set[str]](set), defaultdict[int, set[str]](set)
        for id in self._empty():
            rows[self.pack.scroll[id].row].add(id)
            columns[self.pack.scroll[id].column].add(id)
        return [list(rows.values()), list(columns.values())]


def _new_lines(gaps: list[Gaps], spaces: tuple[str, ...]) -> int:
    """Rows or columns, whichever gives more."""
    filled = set(spaces).issuperset
    return max([sum(map(filled, lines)) for lines in gaps])


class SealsToBeads(Deal):
    fields = ("spaces",)

    @staticmethod
    def basis(state: State, seat: Seat) -> object:
        return list(state.scrolls), state.rosary, state.chickens, [n.beads for n in state.players]

    def read(self, draft: Guild) -> Terms:
        spaces, stuck = draft.spaces, "That needs a seal on the scrolls and room on the rosary."
        most, missing = self.can_move(len(spaces), self._possible(), "seals", stuck)
        others = self.check_sealed(spaces)
        chosen = f" ({wording.spaces(self.pack, spaces)})" if spaces else ""
        text = f"turn {counted(most, 'seal')}{chosen} onto the rosary"
        if missing:
            return Terms(text, (draft.but(spaces=(*spaces, id)) for id in others), missing)
        total, unseen = sum(self.state.rosary), self._unseen()
        low, high = total + sum(unseen[:most]), total + sum(unseen[-most:])
        return Terms(f"{text}, bringing it to {_span(low, high)}", reach=(low, high))

    def examples(self, blank: Guild) -> Iterable[Guild]:
        most = min(self.function.count, self._possible())
        return [blank.but(spaces=tuple(self.check_sealed(())[:most]))]

    def make(self, command: Guild) -> int:
        values = tuple(self.state.scrolls[id] for id in command.spaces)
        self.game.emit(events.BeadsStrung(command.spaces, values, rule=self.rule))
        return sum(self.state.rosary)

    def _possible(self) -> int:
        return min(len(self.state.scrolls), self.numbers.rosary - len(self.state.rosary))

    def _unseen(self) -> list[int]:
        """The values that are not showing, which anybody can work out."""
        state = self.state
        values = sorted(each.value for each in self.pack.beads for _ in range(each.count))
        for beads in (state.rosary, state.chickens, *(player.beads for player in state.players)):
            for bead in beads:
                values.remove(bead)
        return values


class BeadToChicken(Deal):
    @staticmethod
    def basis(state: State, seat: Seat) -> object:
        return state.rosary, state.chickens

    def read(self, draft: Guild) -> Terms:
        low, high = (sum(self.state.chickens) + bead for bead in self.bead_pair())
        if len(self.state.chickens) >= self.numbers.chickens:
            raise Refused("FEU-15.4", "Every chicken has a bead.")
        text = f"move {self.bead_text()} from the rosary to the chickens"
        return Terms(f"{text}, bringing them to {_span(low, high)}", reach=(low, high))

    def make(self, command: Guild) -> int:
        self.game.emit(events.ChickenBlessed(self.draw_bead(), rule=self.rule))
        return sum(self.state.chickens)


def _span(low: int, high: int) -> str:
    return str(low) if low == high else f"between {low} and {high}"
