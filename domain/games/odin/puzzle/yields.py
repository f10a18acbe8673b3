"""What a board pays, gives and costs (ODIN-9.6 to 9.9, ODIN-13.2)."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from domain.games.odin.puzzle.bits import mask_of
from domain.games.odin.puzzle.components import Board, PuzzlePack, Slot, Terrain
from domain.games.odin.puzzle.layout import Layout
from domain.routines import once_a_pack


class Yields(NamedTuple):
    income: int
    enclosed: tuple[int, ...]
    """The bonuses that pay, by their index in the board's record."""
    bonuses: Mapping[str, int]
    empty_slots: tuple[Slot, ...]
    minus_points: int
    """For bare cells, empty slots and an empty reserved area, as a positive number."""


def yields_of(pack: PuzzlePack, layout: Layout) -> Yields:
    return _known(pack)(layout.board, layout.covered, layout.slots)


def income(pack: PuzzlePack, layout: Layout) -> int:
    return yields_of(pack, layout).income


def bonuses(pack: PuzzlePack, layout: Layout) -> dict[str, int]:
    return dict(yields_of(pack, layout).bonuses)


def empty_slots(pack: PuzzlePack, layout: Layout) -> tuple[Slot, ...]:
    return yields_of(pack, layout).empty_slots


def minus_points(pack: PuzzlePack, layout: Layout) -> int:
    return yields_of(pack, layout).minus_points


def with_slots_filled(
    pack: PuzzlePack, layouts: Sequence[Layout], stock: Mapping[str, int]
) -> Sequence[Layout]:
    """One player's boards as scoring fills their slots from stock, dearest slot first."""
    wanted = [
        (slot, index)
        for index, layout in enumerate(layouts)
        if pack.board[layout.board].slots
        for slot in yields_of(pack, layout).empty_slots
        if slot.item in stock
    ]
    if not wanted:
        return layouts
    filled, left = list(layouts), dict(stock)
    for slot, index in sorted(wanted, key=lambda each: -each[0].penalty):
        if left[slot.item] > 0:
            left[slot.item] -= 1
            filled[index] = filled[index].with_slot(slot.item)
    return filled


@once_a_pack
def _known(pack: PuzzlePack) -> Callable[[str, int, tuple[str, ...]], Yields]:
    """Every frame and score asks about every board, and few moves change one."""
    return lru_cache(maxsize=1 << 12)(partial(_work_out, pack))


def _work_out(pack: PuzzlePack, id: str, covered: int, slots: tuple[str, ...]) -> Yields:
    board, terrain, bare = pack.board[id], pack.terrain[id], ~covered
    enclosed, empty = _enclosed(terrain, covered), _empty_slots(board, slots)
    goods: Counter[str] = Counter()
    for index in enclosed:
        goods.update(board.bonuses[index].gives)
    cells = sum(points * (mask & bare).bit_count() for points, mask in terrain.penalties)
    area = board.reserved.penalty if board.reserved and terrain.reserved & bare else 0
    minus_points = cells + area + sum(slot.penalty for slot in empty)
    return Yields(_income(board, covered), enclosed, dict(goods), empty, minus_points)


def _income(board: Board, covered: int) -> int:
    total = 0
    for track in board.income:
        steps = zip(track.cells, track.values, strict=True)
        total += next((pay for at, pay in steps if not mask_of([at]) & covered), track.beyond)
    return total


def _enclosed(terrain: Terrain, covered: int) -> tuple[int, ...]:
    rings = enumerate(terrain.rings)
    return tuple(i for i, (bonus, ring) in rings if not bonus & covered and not ring & ~covered)


def _empty_slots(board: Board, slots: tuple[str, ...]) -> tuple[Slot, ...]:
    filled, empty = list(slots), []
    for slot in board.slots:
        if slot.item in filled:
            filled.remove(slot.item)
        else:
            empty.append(slot)
    return tuple(empty)
