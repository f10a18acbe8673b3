"""The tile puzzle: shapes, boards and the banquet table. It knows nothing of turns or players.

The pack
    `PuzzlePack` holds `pack/goods.json` and `pack/boards.json`, and the game's pack extends it.
    It has `good`, `animal`, `special_tile`, `ship`, `board`, `piece` and `item_names` by id.
    `puzzle_faults(pack)` says what is wrong with a corrected one.

A board
    `Layout(board_id)` is an empty board, and is frozen. `with_piece(laid)`, `with_slot(item)` and
    `with_refill(item, laids)` give the next one without the pack, so `apply` can call them.
    A spot is `Cells`: the sorted (x, y) that a piece covers, from the bottom left, which also says
    how it is turned. `spot_name(cells)` puts it in words, such as `A1-B2`.

Placing
    `check_placement(pack, layout, item, cells)` gives the `Laid` for an event, or raises `Refused`.
    `placements(pack, layout, item)` lists exactly the spots that it accepts, `placement_masks`
    yields them as bitboards, and `fits` says whether there is any. All take `like_silver`: the
    items that a card lets lie in a house as silver does. A ship fits only its reserved area.
    `refill(pack, cells, items)` covers the cells of a tile that a card takes away.

What a board yields
    `income`, `bonuses`, `empty_slots` and `minus_points` take `(pack, layout)`, and `yields_of`
    gives them all at once.
    `with_slots_filled(pack, layouts, stock)` is a player's boards as scoring counts them.

The feast
    `Banquet(pack, cells, stock, lengthwise={"peas": 2})` has `check(dishes)`, which counts the
    empty cells or raises `Refused`, `next_dishes(dishes)` and `suggestion()`.
    A `Dish` is an item and its width, from the left, and `Dish(GAP)` skips a cell.
"""

from domain.games.odin.puzzle.bits import Cell, Cells, cell_name, cells_of, mask_of, spot_name
from domain.games.odin.puzzle.components import GAP, HOME, SILVER, Board, PuzzlePack
from domain.games.odin.puzzle.faults import puzzle_faults
from domain.games.odin.puzzle.feast import Banquet, Dish, Dishes
from domain.games.odin.puzzle.layout import Laid, Layout
from domain.games.odin.puzzle.placing import (
    check_placement,
    fits,
    placement_masks,
    placements,
    refill,
)
from domain.games.odin.puzzle.yields import (
    bonuses,
    empty_slots,
    income,
    minus_points,
    with_slots_filled,
    yields_of,
)

__all__ = [
    "GAP",
    "HOME",
    "SILVER",
    "Banquet",
    "Board",
    "Cell",
    "Cells",
    "Dish",
    "Dishes",
    "Laid",
    "Layout",
    "PuzzlePack",
    "bonuses",
    "cell_name",
    "cells_of",
    "check_placement",
    "empty_slots",
    "fits",
    "income",
    "mask_of",
    "minus_points",
    "placement_masks",
    "placements",
    "puzzle_faults",
    "refill",
    "spot_name",
    "with_slots_filled",
    "yields_of",
]
