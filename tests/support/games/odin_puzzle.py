"""The puzzle's pack, and boards laid out by hand."""

import json
from importlib.resources import files

import msgspec

from domain.games.odin.puzzle import Layout, PuzzlePack, check_placement


def pack_data():
    folder = files("domain.games.odin") / "pack"
    goods, boards = (json.loads((folder / f"{n}.json").read_text()) for n in ("goods", "boards"))
    return goods | boards


PACK = msgspec.convert(pack_data(), PuzzlePack)


def box(first, last=None):
    """The rectangle between two corners."""
    (left, bottom), (right, top) = first, last or first
    return tuple((x, y) for x in range(left, right + 1) for y in range(bottom, top + 1))


def laid(layout, *pieces):
    """A layout, or an empty board by its id, after each (item, corner, corner) in turn."""
    layout = Layout(layout) if isinstance(layout, str) else layout
    for item, *corners in pieces:
        layout = layout.with_piece(check_placement(PACK, layout, item, box(*corners)))
    return layout
