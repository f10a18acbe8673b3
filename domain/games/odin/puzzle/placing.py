"""Where a piece may go (ODIN-9)."""

from collections.abc import Collection, Iterator, Sequence

from domain.games.odin.puzzle.bits import (
    MAX_SIDE,
    Cell,
    Cells,
    beside,
    cell_name,
    cells_of,
    fitted,
    mask_of,
    shape_of,
)
from domain.games.odin.puzzle.components import SILVER, Board, Piece, PuzzlePack, Terrain
from domain.games.odin.puzzle.layout import Laid, Layout
from domain.refusals import Refused
from domain.words import counted, listed, quoted


def check_placement(
    pack: PuzzlePack,
    layout: Layout,
    item: str,
    cells: Sequence[Cell],
    *,
    like_silver: Collection[str] = (),
) -> Laid:
    """The piece as it would lie, or a refusal. Whether it is in stock is the caller's question."""
    board, terrain = pack.board[layout.board], pack.terrain[layout.board]
    piece = pack.piece.get(item)
    if piece is None:
        name = pack.item_names.get(item, quoted(item))
        raise Refused("ODIN-9.1", f"There is no piece called {name} to put on a board.")
    if board.surface is None:
        raise Refused("ODIN-9.8", f"The {board.name} has only slots, which fill at scoring.")
    for_area = board.reserved is not None and board.reserved.item == item
    if not for_area and not _welcome(pack, board, piece, like_silver):
        raise _unwelcome(board, piece)
    mask = _on_board(terrain, piece, cells)
    if taken := mask & layout.covered:
        raise Refused("ODIN-9.1", f"{_named(taken)} already covered.")
    if not (for_area and mask == terrain.reserved):
        _check_shape(pack, board, piece, mask)
    if touching := mask & _too_close(pack, layout, piece):
        raise Refused(
            _surface_rule(board),
            f"{piece.colour.capitalize()} may not share an edge with {piece.colour}: the "
            f"{piece.name} would, at {cell_name(cells_of(touching)[0])}.",
        )
    if blocked := _blocked_income(terrain, layout.covered, mask):
        income, bare = blocked
        raise Refused(
            "ODIN-9.5",
            f"Income cell {cell_name(cells_of(income)[0])} needs all to its left and below "
            f"covered: {_named(bare)} bare.",
        )
    return Laid(item, piece.colour, cells_of(mask))


def placement_masks(
    pack: PuzzlePack, layout: Layout, item: str, *, like_silver: Collection[str] = ()
) -> Iterator[int]:
    """Every legal spot for a piece, lazily, as bitboards."""
    board, terrain = pack.board[layout.board], pack.terrain[layout.board]
    piece = pack.piece.get(item)
    if piece is None or board.surface is None:
        return
    covered = layout.covered
    free = terrain.cells & ~covered & ~_too_close(pack, layout, piece)
    area = terrain.reserved if board.reserved and board.reserved.item == item else 0
    if area and not area & ~free and not _blocked_income(terrain, covered, area):
        yield area
    if _welcome(pack, board, piece, like_silver):
        income = terrain.income
        for mask in fitted(piece.turns, free & ~terrain.reserved):
            if not (mask & income and _blocked_income(terrain, covered, mask)):
                yield mask


def placements(
    pack: PuzzlePack, layout: Layout, item: str, *, like_silver: Collection[str] = ()
) -> list[Cells]:
    """Exactly the spots that `check_placement` accepts, each once."""
    return list(map(cells_of, placement_masks(pack, layout, item, like_silver=like_silver)))


def fits(pack: PuzzlePack, layout: Layout, item: str, *, like_silver: Collection[str] = ()) -> bool:
    return any(placement_masks(pack, layout, item, like_silver=like_silver))


def refill(pack: PuzzlePack, cells: Cells, items: Sequence[str]) -> tuple[Laid, ...] | None:
    """These pieces laid so that they cover exactly these cells, if they can be."""
    if not items:
        return None if cells else ()
    piece, hole = pack.piece[items[0]], mask_of(cells)
    for mask in fitted(piece.turns, hole):
        if (rest := refill(pack, cells_of(hole & ~mask), items[1:])) is not None:
            return (Laid(piece.id, piece.colour, cells_of(mask)), *rest)
    return None


def _welcome(pack: PuzzlePack, board: Board, piece: Piece, like_silver: Collection[str]) -> bool:
    colour = SILVER if board.kind == "house" and piece.id in like_silver else piece.colour
    return board.surface is not None and colour in pack.surface[board.surface].allowed


def _unwelcome(board: Board, piece: Piece) -> Refused:
    if not piece.turns:
        return Refused("ODIN-9.9", f"The {piece.name} goes only in an area that is kept for it.")
    if piece.id in ("wood", "stone"):
        return Refused("ODIN-9.8", f"{piece.name.capitalize()} goes only in slots, at scoring.")
    what = piece.name if piece.colour == piece.id else f"{piece.colour} goods like {piece.name}"
    where = board.name if board.kind == "exploration" else f"The {board.name}"
    return Refused(_surface_rule(board), f"{where} takes no {what}.")


def _surface_rule(board: Board) -> str:
    return "ODIN-9.2" if board.surface == "land" else "ODIN-9.3"


def _on_board(terrain: Terrain, piece: Piece, cells: Sequence[Cell]) -> int:
    if not all(0 <= x < MAX_SIDE and 0 <= y < MAX_SIDE for x, y in cells):
        raise Refused("ODIN-9.1", f"The {piece.name} would stick out over the edge of the board.")
    mask = mask_of(cells)
    if not cells or mask.bit_count() != len(cells):
        raise Refused("ODIN-9.1", f"Name each cell that the {piece.name} covers, once.")
    if outside := mask & ~terrain.cells:
        raise Refused(
            "ODIN-9.4",
            f"The {piece.name} would lie on {cell_name(cells_of(outside)[0])}, "
            "which can never be covered.",
        )
    return mask


def _check_shape(pack: PuzzlePack, board: Board, piece: Piece, mask: int) -> None:
    if board.reserved and (kept := mask & pack.terrain[board.id].reserved):
        owner = pack.item_names[board.reserved.item]
        raise Refused("ODIN-9.9", f"{_named(kept)} kept for one {owner}, to fill the area exactly.")
    if not piece.turns:
        raise _unwelcome(board, piece)
    shape = shape_of(mask)
    if all(turn.mask != shape for turn in piece.turns):
        raise Refused("ODIN-9.1", f"Those cells are not the shape of the {piece.name}.")


def _too_close(pack: PuzzlePack, layout: Layout, piece: Piece) -> int:
    surface = pack.board[layout.board].surface
    shy = surface is not None and piece.colour in pack.surface[surface].no_touch
    return beside(layout.by_colour.get(piece.colour, 0)) if shy else 0


def _blocked_income(terrain: Terrain, covered: int, mask: int) -> tuple[int, int] | None:
    """An income cell that the piece may not cover yet, and the bare cells that are the reason."""
    for income, need in terrain.needs:
        if mask & income and (bare := need & ~covered & ~mask):
            return income, bare
    return None


def _named(mask: int) -> str:
    """`A1 is`, `A1, A2, A3 and 2 more cells are`."""
    names = [cell_name(cell) for cell in cells_of(mask)]
    if len(names) > 4:
        names[3:] = [counted(len(names) - 3, "more cell")]
    return f"{listed(names)} {'is' if len(names) == 1 else 'are'}"
