"""One plan for all boards: a beam search over the tiles, largest first, with coins in the gaps."""

from collections import Counter
from collections.abc import Iterator
from functools import reduce
from heapq import nlargest
from operator import attrgetter, or_
from typing import Final, NamedTuple

from domain.games.odin.bot.outlook import Outlook
from domain.games.odin.bot.plots import Plot
from domain.games.odin.commands import Placement
from domain.games.odin.components import ORE
from domain.games.odin.puzzle import (
    GAP,
    SILVER,
    Banquet,
    Laid,
    Layout,
    cells_of,
    check_placement,
    placement_masks,
)
from domain.games.odin.puzzle.bits import beside, bits_of, fitted
from domain.refusals import Refused

_BEAM: Final = 3
_BESIDE_GREEN: Final = 0.08
"""Per bare cell that a green tile closes to others."""
_IN_STOCK: Final = 0.3
"""Per cell of a tile that is kept for a better spot or an upgrade."""
_MOST_SHIMS: Final = 4
_WORTH_A_MOVE: Final = 0.05


class _Sketch(NamedTuple):
    gain: float
    layouts: tuple[Layout, ...]
    spare: Counter[str]
    plan: tuple[Placement, ...] = ()


def best_plan(outlook: Outlook) -> tuple[Placement, ...]:
    """Passes repeat, since a tile may lie on the income diagonal once others are in place."""
    packer = _Packer(outlook)
    sketch = _Sketch(0.0, tuple(outlook.layouts), _spare(outlook))
    while (better := packer.improved(sketch)).gain > sketch.gain + _WORTH_A_MOVE:
        sketch = better
    return sketch.plan


def _spare(outlook: Outlook) -> Counter[str]:
    """The pieces that neither the next feast nor a slot needs."""
    cells, larder = outlook.next_feast
    larder = Counter({item: n for item, n in larder.items() if item not in outlook.pack.animal})
    feast = Banquet(outlook.pack, cells, larder).suggestion()
    left = larder - Counter(SILVER if dish.item == GAP else dish.item for dish in feast)
    stock = Counter({item: n for item, n in outlook.me.stock.items() if outlook.size(item)})
    left.update({item: stock[item] for item in outlook.pack.animal if not cells})
    return (stock & left) - outlook.slots


class _Packer:
    def __init__(self, outlook: Outlook) -> None:
        self.outlook, self.pack = outlook, outlook.pack
        self.plots = [Plot(outlook, layout.board) for layout in outlook.layouts]

    def improved(self, sketch: _Sketch) -> _Sketch:
        beam, by_gain = [sketch], attrgetter("gain")
        tiles = (item for item in sketch.spare.elements() if item != SILVER)
        for item in sorted(tiles, key=self._rank):
            holders = [each for each in beam if each.spare[item]]
            grown = [more for each in holders for more in self._with_tile(each, item)]
            if item != ORE:
                grown += [more for each in holders for more in self._with_shims(each, item)]
            unique = {tuple(x.covered for x in each.layouts): each for each in (*grown, *beam)}
            beam = nlargest(_BEAM, unique.values(), key=by_gain)
        return max(map(self._with_coins, beam), key=by_gain)

    def _rank(self, item: str) -> tuple[bool, int, bool]:
        """Green goes first among equals, since it has more rules to keep. Ore plugs holes."""
        colour = self.pack.piece[item].colour
        return item == ORE, -self.outlook.size(item), colour != "green"

    def _keeping(self, item: str) -> float:
        """What a piece is worth if it stays in stock."""
        outlook = self.outlook
        if animal := self.pack.animal.get(item):
            return (animal.vp_pregnant or 0) if item in outlook.me.pregnant else animal.vp
        if item == SILVER or (item == ORE and outlook.later):
            return outlook.worth(item)
        return 0.0 if outlook.over else _IN_STOCK * outlook.size(item)

    def _with_tile(self, sketch: _Sketch, item: str) -> Iterator[_Sketch]:
        colour, keeping, spots = self.pack.piece[item].colour, self._keeping(item), []
        for index, (plot, layout) in enumerate(zip(self.plots, sketch.layouts, strict=True)):
            covered = layout.covered
            before, bare = plot.worth(covered) + keeping, plot.terrain.cells & ~covered
            anchors = beside(~bare)
            for mask in placement_masks(self.pack, layout, item):
                if mask & anchors:
                    gain = plot.worth(covered | mask) - before
                    if colour == "green":
                        gain -= _BESIDE_GREEN * (beside(mask) & bare & ~mask).bit_count()
                    spots.append((gain, index, mask))
        for gain, index, mask in nlargest(_BEAM, spots):
            if gain > 0:
                yield _laid(sketch, gain, index, Laid(item, colour, cells_of(mask)))

    def _with_shims(self, sketch: _Sketch, item: str) -> Iterator[_Sketch]:
        """A tile on the income diagonal, after coins in the few gaps that would forbid it."""
        most, spots = min(_MOST_SHIMS, sketch.spare[SILVER] + sketch.spare[ORE]), []
        for index, plot in enumerate(self.plots if most and self.outlook.incomes else ()):
            covered = sketch.layouts[index].covered
            before = plot.worth(covered) + self._keeping(item)
            steps = [(cell, need) for cell, need in plot.terrain.needs if not cell & covered]
            for mask in fitted(self.pack.piece[item].turns, plot.terrain.cells & ~covered):
                needs = (need for cell, need in steps if cell & mask)
                gaps = reduce(or_, needs, 0) & ~covered & ~mask
                if 0 < gaps.bit_count() <= most:
                    spots.append((plot.worth(covered | gaps | mask) - before, index, gaps, mask))
        for gain, index, gaps, mask in nlargest(2 * _BEAM, spots, key=_less_coins):
            shimmed = self._filled(sketch, index, gaps)
            if shimmed and (laid := self._legal(shimmed.layouts[index], item, mask)):
                yield _laid(shimmed, gain, index, laid)

    def _with_coins(self, sketch: _Sketch) -> _Sketch:
        """Finish the income steps and bonuses that are worth their gaps in ore and silver."""
        while True:
            best = max(self._finishes(sketch), key=attrgetter("gain"), default=sketch)
            if best.gain <= sketch.gain + _WORTH_A_MOVE:
                return sketch
            sketch = best

    def _finishes(self, sketch: _Sketch) -> Iterator[_Sketch]:
        coins = sketch.spare[SILVER] + sketch.spare[ORE]
        for index, plot in enumerate(self.plots):
            covered = sketch.layouts[index].covered
            goals = [need for need, _ in plot.rises] + [ring for _, ring, _ in plot.rings]
            for gaps in dict.fromkeys(goal & ~covered for goal in goals):
                if 0 < gaps.bit_count() <= coins and (done := self._filled(sketch, index, gaps)):
                    gain = plot.worth(covered | gaps) - plot.worth(covered)
                    yield done._replace(gain=done.gain + gain)

    def _filled(self, sketch: _Sketch, index: int, gaps: int) -> _Sketch | None:
        """From the bottom left, which is the order that the income diagonal asks for."""
        land = self.pack.board[sketch.layouts[index].board].surface == "land"
        for bit in bits_of(gaps):
            fillers = [item for item in (SILVER, ORE)[: 1 + land] if sketch.spare[item]]
            if not fillers:
                return None
            item = min(fillers, key=self._keeping)
            if not (laid := self._legal(sketch.layouts[index], item, 1 << bit)):
                return None
            sketch = _laid(sketch, -self._keeping(item), index, laid)
        return sketch

    def _legal(self, layout: Layout, item: str, mask: int) -> Laid | None:
        try:
            return check_placement(self.pack, layout, item, cells_of(mask))
        except Refused:
            return None


def _less_coins(spot: tuple[float, int, int, int]) -> float:
    gain, _, gaps, _ = spot
    return gain - gaps.bit_count()


def _laid(sketch: _Sketch, gain: float, index: int, piece: Laid) -> _Sketch:
    layouts, spare = list(sketch.layouts), sketch.spare.copy()
    layouts[index] = layouts[index].with_piece(piece)
    spare[piece.item] -= 1
    placement = Placement(index, piece.item, piece.cells)
    return _Sketch(sketch.gain + gain, tuple(layouts), spare, (*sketch.plan, placement))
