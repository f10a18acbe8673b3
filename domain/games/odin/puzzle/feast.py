"""The banquet table: one row of cells, laid from the left (ODIN-10)."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from operator import add
from typing import Final

from msgspec import Struct

from domain.games.odin.puzzle.components import GAP, SILVER, Piece, PuzzlePack
from domain.refusals import Refused, passes
from domain.words import counted, quoted


class Dish(Struct, frozen=True, forbid_unknown_fields=True):
    """A piece on the table, or a gap, and the cells that it takes."""

    item: str
    width: int = 1


Dishes = tuple[Dish, ...]

_WORTH_PER_CELL: Final = {"orange": 2, "red": 3}
_POINT: Final = 10
"""A suggestion weighs what it gives up in tenths of a point."""


@dataclass(frozen=True)
class Banquet:
    """One player's feast: the open cells, and what there is to serve."""

    pack: PuzzlePack
    cells: int
    stock: Mapping[str, int]
    """Pregnant animals count under their kind."""
    lengthwise: Mapping[str, int] = field(default_factory=dict)
    """The kinds of which a card lets more than one tile lie lengthwise, and how many."""

    def check(self, dishes: Sequence[Dish]) -> int:
        """The number of cells left empty, or a refusal. Gaps at the end may be left out."""
        for index, dish in enumerate(dishes):
            self._check_next(dishes[:index], dish)
        return self.cells - sum(dish.width for dish in dishes if dish.item != GAP)

    def next_dishes(self, dishes: Sequence[Dish]) -> list[Dish]:
        """All that may follow a legal beginning. A gap comes last, unless the table is full."""
        ways = [Dish(piece.id, width) for piece in self._larder() for width in self._widths(piece)]
        return [dish for dish in (*ways, Dish(GAP)) if passes(self._check_next, dishes, dish)]

    def suggestion(self) -> Dishes:
        """A feast with the fewest gaps, and of those the one that gives up least."""
        coins = self.stock.get(SILVER, 0) if SILVER in self.pack.surface["feast"].allowed else 0
        best: tuple[int, int, Dishes] = (self.cells + 1, 0, ())
        for (width, colours), (worth, goods) in self._menus().items():
            rest = self.cells - width
            paid = min(rest, coins)
            better = (rest - paid, worth + paid * _POINT) < best[:2]
            if better and all(2 * count <= len(goods) + rest + 1 for count in colours):
                fillers = (Dish(SILVER),) * paid + (Dish(GAP),) * (rest - paid)
                best = (rest - paid, worth + paid * _POINT, goods + fillers)
        return self._arranged(best[2])

    def _check_next(self, before: Sequence[Dish], dish: Dish) -> None:
        start = sum([each.width for each in before])
        name = GAP if dish.item == GAP else self._check_piece(before, dish, start).name
        if dish.item == GAP and dish.width != 1:
            raise Refused("ODIN-10.2", "A gap is one cell wide.")
        if start + dish.width > self.cells:
            room = counted(self.cells, "open cell")
            raise Refused("ODIN-10.2", f"The {name} would pass the end of the table's {room}.")

    def _check_piece(self, before: Sequence[Dish], dish: Dish, start: int) -> Piece:
        piece, surface = self.pack.piece.get(dish.item), self.pack.surface["feast"]
        if piece is None or piece.colour not in surface.allowed:
            name = self.pack.item_names.get(dish.item, quoted(dish.item))
            raise Refused("ODIN-10.2", f"A feast takes food and silver, not {name}.")
        held = self.stock.get(piece.id, 0)
        if [each.item for each in before].count(piece.id) >= held:
            have = f"only {held}" if held else "no"
            raise Refused("ODIN-10.2", f"You have {have} {piece.name} to serve.")
        if dish.width not in self._widths(piece):
            widths = " or ".join(map(str, self._widths(piece)))
            raise Refused("ODIN-10.4", f"On the table, the width of the {piece.name} is {widths}.")
        limit = self.lengthwise.get(piece.id, 1)
        if dish.width == piece.length != piece.breadth and before.count(dish) >= limit:
            tiles = counted(limit, "tile")
            raise Refused("ODIN-10.4", f"Only {tiles} of {piece.name} may lie lengthwise.")
        if before and piece.colour in surface.no_touch and self._colour(before[-1]) == piece.colour:
            raise Refused(
                "ODIN-10.3",
                f"{piece.colour.capitalize()} may not lie next to {piece.colour}: the "
                f"{piece.name} would, at cell {start + 1}.",
            )
        return piece

    def _colour(self, dish: Dish) -> str:
        return GAP if dish.item == GAP else self.pack.piece[dish.item].colour

    def _larder(self) -> list[Piece]:
        return [each for each in self.pack.fare if self.stock.get(each.id)]

    def _widths(self, piece: Piece) -> list[int]:
        tallest = self.pack.surface["feast"].max_height
        ways = {piece.length: piece.breadth, piece.breadth: piece.length}
        return [width for width, height in ways.items() if tallest is None or height <= tallest]

    def _menus(self) -> dict[tuple[int, tuple[int, ...]], tuple[int, Dishes]]:
        """The cheapest goods for each width and number of tiles of each colour: a knapsack.

        Order can wait, since tiles can be kept apart unless one colour outnumbers all else by two.
        """
        shy = self.pack.surface["feast"].no_touch
        menus: dict[tuple[int, tuple[int, ...]], tuple[int, Dishes]] = {
            (0, (0,) * len(shy)): (0, ())
        }
        for piece in self._larder():
            if piece.id == SILVER:
                continue
            each = self._worth(piece)
            helpings = [
                (wide, [len(more) * (c == piece.colour) for c in shy], each * len(more), more)
                for wide, more in self._helpings(piece)
            ]
            for (width, counts), (worth, goods) in list(menus.items()):
                for wide, tiles, price, more in helpings:
                    if width + wide > self.cells:
                        continue
                    key = width + wide, (*map(add, counts, tiles),)
                    if (known := menus.get(key)) is None or worth + price < known[0]:
                        menus[key] = (worth + price, goods + more)
        return menus

    def _helpings(self, piece: Piece) -> Iterator[tuple[int, Dishes]]:
        """Every way to serve some of one kind, with its width."""
        widths, held = self._widths(piece), min(self.stock[piece.id], self.cells)
        may_lie = piece.length != piece.breadth and piece.length in widths
        long, short = Dish(piece.id, piece.length), Dish(piece.id, piece.breadth)
        for lying in range(min(held, self.lengthwise.get(piece.id, 1)) * may_lie + 1):
            for upright in range((held - lying) * (piece.breadth in widths) + 1):
                width = lying * piece.length + upright * piece.breadth
                if 0 < width <= self.cells:
                    yield width, (long,) * lying + (short,) * upright

    def _worth(self, piece: Piece) -> int:
        animal = self.pack.animal.get(piece.id)
        tile = len(piece.turns[0].offsets) * _WORTH_PER_CELL.get(piece.colour, _POINT)
        return tile + (animal.vp * _POINT if animal else 0)

    def _arranged(self, dishes: Dishes) -> Dishes:
        """Always the commonest colour that may come next, and silver or a gap only if none may."""
        shy, left, row = self.pack.surface["feast"].no_touch, list(dishes), list[Dish]()
        colours, last = [self._colour(dish) for dish in dishes], None
        while left:
            may = [colour for colour in dict.fromkeys(colours) if colour != last or last not in shy]
            last = max(may, key=lambda colour: colours.count(colour) if colour in shy else 0)
            row.append(left.pop(colours.index(last)))
            colours.remove(last)
        return tuple(row)
