"""What things are worth to one seat, in points at the end of the game."""

from collections import Counter
from collections.abc import Mapping
from functools import cached_property
from typing import Final

from domain.games.odin.components import BOAT, ORE, WOOD, OdinPack
from domain.games.odin.holdings import crops
from domain.games.odin.puzzle import SILVER, Board, Layout, empty_slots, income
from domain.games.odin.view import OdinView
from domain.games.odin.vocabulary import HAND_CARD
from domain.secrecy import Seat

VIKING: Final = 2.4
"""What one Viking earns on a fair space."""
CELLS_A_ROUND: Final = 18
"""How much of its land a player can expect to cover."""

_SHARE_OF_A_CELL: Final = {"orange": 0.15, "red": 0.33, "green": 0.85, "blue": 1.0}
_ODD_SHAPE: Final = 0.9
_WEAPON: Final = 0.45
_RESOURCES: Final = {WOOD: 1.4, "stone": 1.4, ORE: 1.6}


class Outlook:
    """`bought` is a change to what the seat has, to see what it would make possible."""

    def __init__(
        self, pack: OdinPack, view: OdinView, seat: Seat, bought: Mapping[str, int] | None = None
    ) -> None:
        self.pack, self.view, self.seat, self.me = pack, view, seat, view.players[seat]
        self.have = Counter(self.me.stock)
        self.have.update(ship.kind for ship in self.me.ships)
        self.have.update({HAND_CARD: self.me.hand_size, **(bought or {})})
        self.later = view.rounds - view.round
        """The rounds after this one, and so also the bonus phases to come."""
        self.fed = view.phase in ("bonus", "mountains", "return", "final_placing", "scoring")
        self.over = self.fed and not self.later
        self.paid = self.fed or view.phase in ("breeding", "feast")
        self.incomes = self.later + (not self.paid)
        self._worths: dict[tuple[str, int], float] = {}

    def change(self, items: Mapping[str, int]) -> float:
        """Of gaining these, or of giving up those with a negative count."""
        total = 0.0
        for item, count in items.items():
            held = self.have[item]
            copies = range(max(0, min(held, held + count)), max(held, held + count))
            total += sum(self.worth(item, n) for n in copies) * (1 if count > 0 else -1)
        if not self.fed and any(item == SILVER or item in self._food for item in items):
            total += self._hunger - self._feast_cost(items)
        return total

    def worth(self, item: str, held: int = 0) -> float:
        """Of one more, to a player who has so many. The coming feast is left out."""
        if (item, held) not in self._worths:
            self._worths[item, held] = self._worth(item, held)
        return self._worths[item, held]

    def size(self, item: str) -> int:
        piece = self.pack.piece.get(item)
        return len(piece.turns[0].offsets) if piece and piece.turns else 0

    @cached_property
    def layouts(self) -> list[Layout]:
        return [Layout(board.board, board.pieces) for board in self.me.boards]

    @cached_property
    def slots(self) -> Counter[str]:
        """The items that scoring would take from stock."""
        return Counter(slot.item for each in self.layouts for slot in empty_slots(self.pack, each))

    @cached_property
    def next_feast(self) -> tuple[int, Counter[str]]:
        """Its open cells, and what there will be to serve."""
        stock = Counter(self.me.stock)
        if not self.fed:
            return self.me.open_cells, stock + Counter({SILVER: self.me.income * (not self.paid)})
        if not self.later:
            return 0, stock
        row = self.pack.schedule[self.view.rounds, self.view.round + 1]
        stock.update({SILVER: self.me.income, **crops(self.pack, row.harvest_level)})
        return self.me.open_cells + row.table_cells - self.view.table_cells, stock

    def _worth(self, item: str, held: int) -> float:
        pack, later = self.pack, self.later
        if item == SILVER:
            return 1 + 0.04 * later
        if item in pack.board:
            return self._board(pack.board[item])
        if ship := pack.ship.get(item):
            voyages = (0.9 if item == BOAT else 0.5) * later if not held else 0
            return ship.vp + voyages + 0.3 * later * (ship.berth == "large")
        if item in _RESOURCES:
            use = _RESOURCES[item] * (1 if later else 0.5) * 0.8**held
            return max(use, float(item == ORE or held < self.slots[item]))
        if tile := pack.special_tile.get(item):
            return tile.vp + self.size(item) * self._cell * _ODD_SHAPE
        if item not in pack.good:
            return 0.6 * bool(later) if item == HAND_CARD else _WEAPON * (1 if later else 0.3)
        colour = pack.good[item].colour
        as_tile = self.size(item) * _SHARE_OF_A_CELL[colour] * self._cell
        if animal := pack.animal.get(item):
            litters = self.incomes / (1 if animal.breeding == "every_round" else 2)
            return max(as_tile, animal.vp) + (held == 1) * 0.6 * litters * animal.vp
        return as_tile * (0.6 if item in self._food and not later else 1)

    def _board(self, board: Board) -> float:
        """Its points, less the minus points that will be left on it, and what it will yield."""
        owned = sum(self.pack.board[each.board].kind == board.kind for each in self.me.boards)
        worth = board.worth(self.view.norwegians) - board.penalty_total
        worth += income(self.pack, Layout(board.id)) * self.incomes
        if board.kind == "exploration":
            silver = sum(each.silver for each in self.view.islands if each.board == board.id)
            filled = min(board.penalty_total, max(0.0, 0.5 * self._spare_cells))
            return worth + silver + filled + 1.2 * self.later / (1 + owned)
        if board.kind == "house":
            food = sum(self.size(item) * self.have[item] for item in self._food)
            spare = food + 3 * self.later - 1.5 * self.me.open_cells - self._bare("house")
            return worth + min(0.8 * board.penalty_total, max(0.0, 0.4 * spare))
        return worth + 0.3 * board.penalty_total / (1 + owned)

    def _bare(self, surface: str) -> int:
        return sum(
            (self.pack.terrain[each.board].cells & ~each.covered).bit_count()
            for each in self.layouts
            if self.pack.board[each.board].surface == surface
        )

    @cached_property
    def _tiles_in_stock(self) -> int:
        pieces = (self.pack.piece.get(item) for item in self.me.stock)
        land = (each.id for each in pieces if each and each.colour in ("green", "blue"))
        return sum(self.size(item) * self.have[item] for item in land)

    @cached_property
    def _spare_cells(self) -> float:
        """How many more cells it expects to cover than its land has."""
        return self._tiles_in_stock + CELLS_A_ROUND * (self.later + 0.5) - self._bare("land")

    @cached_property
    def _cell(self) -> float:
        """One cell of tile saves a minus point, and brings income the sooner it comes."""
        room = self._bare("land") + self._bare("house") - self._tiles_in_stock
        return (0.9 + 0.06 * self.later) * min(1.0, max(0.3, room / CELLS_A_ROUND))

    @cached_property
    def _food(self) -> frozenset[str]:
        goods = (good for good in self.pack.goods if good.colour in ("orange", "red"))
        return frozenset(good.id for good in goods if good.id not in self.pack.animal)

    @cached_property
    def _hunger(self) -> float:
        return self._feast_cost({})

    def _feast_cost(self, extra: Mapping[str, int]) -> float:
        """The silver and penalties of a table laid with the widest dishes, in turns of colour."""
        widths: dict[str, list[int]] = {"orange": [], "red": []}
        for item in self._food:
            if (count := self.have.get(item, 0) + extra.get(item, 0)) > 0:
                piece = self.pack.piece[item]
                widths[piece.colour] += [piece.length] + [piece.breadth] * (count - 1)
        more, fewer = sorted(map(sorted, widths.values()), key=len, reverse=True)
        left, coins = self.me.open_cells, 0
        while left > 0:
            left -= more.pop() if more else 0
            if left > 0:
                coins += not fewer
                left -= fewer.pop() if fewer else 1
        purse = self.have[SILVER] + extra.get(SILVER, 0) + self.me.income * (not self.paid)
        return 0.7 * coins + self.pack.constants.thing_penalty * max(0, coins - max(0, purse))
