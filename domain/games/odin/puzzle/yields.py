"""What a board pays, gives and costs (ODIN-9.6 to 9.9, ODIN-13.2)."""

from collections import Counter
from collections.abc import Mapping, Sequence

from domain.games.odin.puzzle.bits import mask_of
from domain.games.odin.puzzle.components import PuzzlePack, Slot
from domain.games.odin.puzzle.layout import Layout


def income(pack: PuzzlePack, layout: Layout) -> int:
    total = 0
    for track in pack.board[layout.board].income:
        steps = zip(track.cells, track.values, strict=True)
        total += next(
            (pay for at, pay in steps if not mask_of([at]) & layout.covered), track.beyond
        )
    return total


def enclosed(pack: PuzzlePack, layout: Layout) -> tuple[int, ...]:
    """The bonuses that pay, by their index in the board's record."""
    covered, rings = layout.covered, enumerate(pack.terrain[layout.board].rings)
    return tuple(i for i, (bonus, ring) in rings if not bonus & covered and not ring & ~covered)


def bonuses(pack: PuzzlePack, layout: Layout) -> dict[str, int]:
    goods: Counter[str] = Counter()
    for index in enclosed(pack, layout):
        goods.update(pack.board[layout.board].bonuses[index].gives)
    return dict(goods)


def empty_slots(pack: PuzzlePack, layout: Layout) -> list[Slot]:
    filled, empty = list(layout.slots), []
    for slot in pack.board[layout.board].slots:
        if slot.item in filled:
            filled.remove(slot.item)
        else:
            empty.append(slot)
    return empty


def minus_points(pack: PuzzlePack, layout: Layout) -> int:
    """For bare cells, empty slots and an empty reserved area, as a positive number."""
    board, terrain, bare = pack.board[layout.board], pack.terrain[layout.board], ~layout.covered
    cells = sum(points * (mask & bare).bit_count() for points, mask in terrain.penalties)
    area = board.reserved.penalty if board.reserved and terrain.reserved & bare else 0
    return cells + area + sum(slot.penalty for slot in empty_slots(pack, layout))


def with_slots_filled(
    pack: PuzzlePack, layouts: Sequence[Layout], stock: Mapping[str, int]
) -> list[Layout]:
    """One player's boards as scoring fills their slots from stock, dearest slot first."""
    filled, left = list(layouts), Counter(stock)
    empty = [(slot, i) for i, layout in enumerate(layouts) for slot in empty_slots(pack, layout)]
    for slot, index in sorted(empty, key=lambda each: -each[0].penalty):
        if left[slot.item] > 0:
            left[slot.item] -= 1
            filled[index] = filled[index].with_slot(slot.item)
    return filled
