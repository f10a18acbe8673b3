"""What lies on one board. A value that events can extend without the pack."""

from functools import cached_property

from msgspec import Struct

from domain.games.odin.puzzle.bits import Cells, mask_of


class Laid(Struct, frozen=True):
    """A piece on a board, for good."""

    item: str
    colour: str
    cells: Cells


class Layout(Struct, frozen=True, dict=True):
    board: str
    pieces: tuple[Laid, ...] = ()
    slots: tuple[str, ...] = ()
    """The items that have been put in its slots."""

    def with_piece(self, piece: Laid) -> "Layout":
        return Layout(self.board, (*self.pieces, piece), self.slots)

    def with_slot(self, item: str) -> "Layout":
        filled = Layout(self.board, self.pieces, (*self.slots, item))
        vars(filled).update(vars(self))  # All that is cached follows from the pieces alone.
        return filled

    def with_refill(self, item: str, refill: tuple[Laid, ...]) -> "Layout":
        """A special tile is taken off, and other pieces cover its cells."""
        kept = (piece for piece in self.pieces if piece.item != item)
        return Layout(self.board, (*kept, *refill), self.slots)

    @cached_property
    def by_colour(self) -> dict[str, int]:
        masks: dict[str, int] = {}
        for piece in self.pieces:
            masks[piece.colour] = masks.get(piece.colour, 0) | mask_of(piece.cells)
        return masks

    @cached_property
    def items(self) -> frozenset[str]:
        return frozenset(piece.item for piece in self.pieces)

    @cached_property
    def covered(self) -> int:
        return sum(self.by_colour.values())
