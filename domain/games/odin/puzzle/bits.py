"""Sets of cells as integers: cell (x, y), counted from the bottom left, is bit `16 * y + x`."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Final, NamedTuple

Cell = tuple[int, int]
Cells = tuple[Cell, ...]
"""Sorted, so that one spot has one spelling."""

STRIDE: Final = 16
MAX_SIDE: Final = STRIDE - 1
"""The last column stays empty, so that no shift wraps a tile onto the next row."""
_CELL_AT: Final = [(x, y) for y in range(STRIDE) for x in range(STRIDE)]


class Turn(NamedTuple):
    """A shape turned or mirrored one way, pushed against the bottom left corner."""

    mask: int
    offsets: tuple[int, ...]


def mask_of(cells: Iterable[Cell]) -> int:
    mask = 0
    for x, y in cells:
        mask |= 1 << (STRIDE * y + x)
    return mask


def bits_of(mask: int) -> Iterator[int]:
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


@lru_cache(maxsize=1 << 14)
def cells_of(mask: int) -> Cells:
    cells = []
    while mask:
        highest = mask.bit_length() - 1
        cells.append(_CELL_AT[highest])
        mask ^= 1 << highest
    cells.sort()
    return tuple(cells)


def marked(rows: Sequence[str]) -> dict[str, int]:
    """For each mark in a picture, top row first, the cells that show it."""
    masks: dict[str, int] = {}
    for y, row in enumerate(reversed(rows)):
        for bit, mark in enumerate(row, start=STRIDE * y):
            masks[mark] = masks.get(mark, 0) | 1 << bit
    return masks


def up_to(corner: Cell) -> int:
    """The rectangle from the bottom left to this cell."""
    x, y = corner
    return sum([((2 << x) - 1) << STRIDE * row for row in range(y + 1)])


def drawn(rows: Sequence[str], marks: str) -> Cells:
    """The cells of a picture, top row first, that show one of these marks."""
    found = ((x, y, mark) for y, row in enumerate(reversed(rows)) for x, mark in enumerate(row))
    return tuple(sorted((x, y) for x, y, mark in found if mark in marks))


def beside(mask: int) -> int:
    """The cells that share an edge with any of these."""
    return mask << 1 | mask >> 1 | mask << STRIDE | mask >> STRIDE


def around(mask: int) -> int:
    """The cells that share an edge or a corner with these, and are not among them."""
    wide = mask | mask << 1 | mask >> 1
    return (wide | wide << STRIDE | wide >> STRIDE) & ~mask


def cornered(cells: Sequence[Cell]) -> int:
    """The same shape, pushed against the bottom left corner."""
    left, bottom = min(x for x, _ in cells), min(y for _, y in cells)
    return mask_of((x - left, y - bottom) for x, y in cells)


@lru_cache(maxsize=1 << 14)
def shape_of(mask: int) -> int:
    return cornered(cells_of(mask))


@lru_cache(maxsize=1 << 8)
def turns_of(cells: Cells) -> tuple[Turn, ...]:
    """The different ways in which a shape can lie: at most eight."""
    masks, lying = [], cells_of(cornered(cells))
    for _ in range(2):
        for _ in range(4):
            masks.append(mask_of(lying))
            right = max(lying)[0]
            lying = tuple([(y, right - x) for x, y in lying])
        right = max(lying)[0]
        lying = tuple([(right - x, y) for x, y in lying])
    return tuple(Turn(mask, tuple(bits_of(mask))) for mask in dict.fromkeys(masks))


def fitted(turns: Iterable[Turn], free: int) -> Iterator[int]:
    """Every way to put a shape wholly on free cells. All corners are tried at once, by shifting."""
    for mask, offsets in turns:
        corners = -1
        for offset in offsets:
            corners &= free >> offset
        while corners:
            corner = corners & -corners
            yield mask * corner  # One bit, so this shifts the shape there.
            corners ^= corner


def cell_name(cell: Cell) -> str:
    """`A1` is the bottom left."""
    return f"{chr(ord('A') + cell[0])}{cell[1] + 1}"


@lru_cache(maxsize=1 << 14)
def spot_name(cells: Cells) -> str:
    """`A1`, `A1-B2` for a full rectangle, and otherwise every cell."""
    (left, bottom), (right, top) = cells[0], cells[-1]
    box = tuple((x, y) for x in range(left, right + 1) for y in range(bottom, top + 1))
    if len(cells) > 1 and cells == box:
        return f"{cell_name(cells[0])}-{cell_name(cells[-1])}"
    return " ".join(map(cell_name, cells))
