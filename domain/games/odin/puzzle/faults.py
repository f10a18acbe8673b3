"""What can be wrong with corrected goods and boards, beyond their types."""

from collections.abc import Iterator

from domain.games.odin.puzzle.bits import beside, cornered, drawn, mask_of, turns_of
from domain.games.odin.puzzle.components import GAP, HOME, RANDOM_WEAPON, SILVER, Board, PuzzlePack
from domain.games.odin.puzzle.layout import Layout
from domain.games.odin.puzzle.yields import minus_points
from domain.packs import Fault, repeated_ids
from domain.words import quoted

_NAMED_BY_RULES = {
    "resources": ("wood", "stone", "ore", SILVER),
    "surfaces": ("land", "house", "feast"),
    "boards": (HOME,),
}


def puzzle_faults(pack: PuzzlePack) -> Iterator[Fault]:
    items = ("goods", "resources", "special_tiles", "ships", "weapons", "boards")
    yield from repeated_ids(pack, *items, reserved=(GAP, RANDOM_WEAPON))
    for part in ("animals", "surfaces", "exploration_tiles", "artisan_tiles"):
        yield from repeated_ids(pack, part)
    for part, ids in _NAMED_BY_RULES.items():
        present = [record.id for record in getattr(pack, part)]
        yield from (Fault(f"`{each}` is missing", part) for each in ids if each not in present)
    yield from _goods(pack)
    for index, board in enumerate(pack.boards):
        yield from (Fault(problem, "boards", index, at) for at, problem in _board(pack, board))
    yield from _sides(pack)


def _goods(pack: PuzzlePack) -> Iterator[Fault]:
    for part in ("goods", "special_tiles", "resources"):
        for index, record in enumerate(getattr(pack, part)):
            if (record.shape or part != "resources") and (problem := _shape(record.shape)):
                yield Fault(problem, part, index, "shape")
    for index, good in enumerate(pack.goods):
        if good.shape and len(good.shape) > len(good.shape[0]):
            yield Fault("a good is drawn lying lengthwise", "goods", index, "shape")
        if good.upgrades_to is not None and good.upgrades_to not in pack.good:
            yield Fault(f"{quoted(good.upgrades_to)} is no good", "goods", index, "upgrades_to")
    for index, animal in enumerate(pack.animals):
        if animal.id not in pack.good:
            yield Fault(f"{quoted(animal.id)} is no good", "animals", index, "id")
        if (animal.breeding == "pregnancy") != (animal.vp_pregnant is not None):
            problem = "exactly the animals that can be pregnant have this"
            yield Fault(problem, "animals", index, "vp_pregnant")
    colours = ("orange", "red", "green", "blue", *(each.id for each in pack.resources))
    for index, surface in enumerate(pack.surfaces):
        for each in surface.allowed:
            if each not in colours:
                problem = f"{quoted(each)} is neither a colour nor a resource"
                yield Fault(problem, "surfaces", index, "allowed")


def _shape(rows: tuple[str, ...]) -> str | None:
    tile = mask_of(drawn(rows, "#"))
    if not tile or len({len(row) for row in rows}) != 1:
        return "a shape is rows of one length, with at least one `#`"
    reached = tile & -tile
    while (grown := (reached | beside(reached)) & tile) != reached:
        reached = grown
    return None if reached == tile else "a shape must be in one piece"


def _board(pack: PuzzlePack, board: Board) -> Iterator[tuple[str, str]]:
    if (board.surface is None) != (not board.grid):
        yield "surface", "exactly the boards with a grid have this"
    if len({len(row) for row in board.grid}) > 1:
        yield "grid", "the rows must be of one length"
    if (board.kind == "exploration") != (board.tier is not None):
        yield "tier", "exactly the exploration boards have this"
    plain = drawn(board.grid, ".")
    marked = {
        "income": [cell for track in board.income for cell in track.cells],
        "bonuses": [cell for bonus in board.bonuses for cell in bonus.cells],
        "reserved": list(board.reserved.cells) if board.reserved else [],
    }
    for field, cells in marked.items():
        yield from (
            (field, f"{list(at)} is not a `.` of the grid") for at in cells if at not in plain
        )
        if len(set(cells)) != len(cells):
            yield field, "a cell is named twice"
    yield from _items(pack, board)
    for track in board.income:
        pay = [*track.values, track.beyond]
        if len(track.values) != len(track.cells) or pay != sorted(pay):
            yield "income", "a track has one value for each cell, and never falls"
            return
    if (total := minus_points(pack, Layout(board.id))) != board.penalty_total:
        yield "penalty_total", f"the cells, slots and reserved area add up to {total}"


def _items(pack: PuzzlePack, board: Board) -> Iterator[tuple[str, str]]:
    known = (*pack.item_names, RANDOM_WEAPON)
    for item in (item for bonus in board.bonuses for item in bonus.gives if item not in known):
        yield "bonuses", f"{quoted(item)} is no item"
    stocked = (*pack.good, *(each.id for each in pack.resources))
    for slot in (slot for slot in board.slots if slot.item not in stocked):
        yield "slots", f"{quoted(slot.item)} is neither a good nor a resource"
    if (area := board.reserved) and area.item not in pack.ship:
        good = pack.good.get(area.item)
        shape = drawn(good.shape, "#") if good else ()
        if not shape or all(turn.mask != cornered(area.cells) for turn in turns_of(shape)):
            yield "reserved", f"{quoted(area.item)} is neither a ship nor a good of that shape"


def _sides(pack: PuzzlePack) -> Iterator[Fault]:
    kinds = {board.id: board.kind for board in pack.boards}
    for index, tile in enumerate(pack.exploration_tiles):
        for field, side in (("front", tile.front), ("back", tile.back)):
            if kinds.get(side) != "exploration":
                problem = f"{quoted(side)} is no exploration board"
                yield Fault(problem, "exploration_tiles", index, field)
    for index, artisan in enumerate(pack.artisan_tiles):
        for side in (side for side in artisan.sides if kinds.get(side) != "artisan_shed"):
            yield Fault(f"{quoted(side)} is no artisan shed", "artisan_tiles", index, "sides")
