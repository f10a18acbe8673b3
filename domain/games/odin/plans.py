"""A plan: pieces for any of one player's boards, checked in order and laid all at once (ODIN-9)."""

from collections.abc import Callable, Iterator
from functools import lru_cache

from domain.games.odin import puzzle, wording
from domain.games.odin.agenda import Task
from domain.games.odin.commands import Place, Placement
from domain.games.odin.components import WOOD
from domain.games.odin.events.boards import PiecePlaced
from domain.games.odin.holdings import Have, changed
from domain.games.odin.puzzle import Board, Laid
from domain.games.odin.run import Run
from domain.games.odin.supply import pay
from domain.games.odin.triggers import for_each_piece
from domain.games.odin.vocabulary import Area
from domain.options import Option
from domain.refusals import Refused, chosen, passes
from domain.words import capital, counted, numbered, quoted


def area_of(board: Board) -> Area | None:
    return None if board.kind == "shed" or board.kind == "artisan_shed" else board.kind


@lru_cache(maxsize=1 << 14)
def _on_spot(board: int, item: str, mask: int) -> tuple[Placement, str]:
    """With the spot's name. Neither depends on the pack, and the same spots come up again."""
    cells = puzzle.cells_of(mask)
    return Placement(board, item, cells), puzzle.spot_name(cells)


class Plan:
    """The boards as they would be. `guard` may refuse what would be left of the pieces."""

    def __init__(
        self,
        run: Run,
        pieces: Have,
        areas: tuple[Area, ...] | None = None,
        guard: Callable[[Have], object] | None = None,
    ) -> None:
        self.run, self.left, self.areas, self.guard = run, pieces, areas, guard
        self.boards = list(run.player.boards)
        self.laid: list[tuple[int, Laid]] = []
        self.like_silver = (WOOD,) if "wood_in_houses" in run.hooks.knacks else ()

    def check(self, command: Place) -> None:
        if not command.plan:
            raise Refused("ODIN-9.1", "The plan has no piece in it.")
        self._add_all(command.plan, len(command.plan))

    def carry_out(self, task: Task, *, from_stock: bool) -> None:
        """Lay what has been checked. A ship comes from the bay."""
        run = self.run
        for index, piece in self.laid:
            board, ship = run.pack.board[self.boards[index].board], piece.item in run.pack.ship
            if ship:
                pay(run, task, {piece.item: 1})
            stocked = from_stock and not ship
            run.game.emit(PiecePlaced(run.seat, index, board.id, piece, stocked, **run.why(task)))
            for_each_piece(run, task, "placed", {piece.item: 1}, area=area_of(board))

    def narrow(self, draft: Place) -> Iterator[Option]:
        pack, plan = self.run.pack, draft.plan
        if plan and (last := plan[-1]).cells is None:
            earlier = plan[:-1]
            self._add_all(earlier, len(plan))
            self._check_piece(last)
            name, layout = pack.item_names[last.item].capitalize(), self.boards[last.board]
            masks = puzzle.placement_masks(pack, layout, last.item, like_silver=self.like_silver)
            for mask in masks:
                placement, spot = _on_spot(last.board, last.item, mask)
                yield Option(f"{name} on {spot}", Place((*earlier, placement)), draft=True)
            return
        self._add_all(plan, len(plan))
        if plan:
            yield Option(f"Place {counted(len(plan), 'piece')} for good", draft)
        names = [self._board_name(index) for index in range(len(self.boards))]
        for index, item in self.next_pieces():
            label = f"{names[index]}: {pack.item_names[item]}…"
            yield Option(label, Place((*plan, Placement(index, item))), draft=True)

    def next_pieces(self) -> Iterator[tuple[int, str]]:
        """Each board and piece for which there is a spot."""
        pack = self.run.pack
        for index, layout in enumerate(self.boards):
            welcome = pack.welcome[layout.board] if self._in_reach(index) else ()
            for item, count in self.left.items() if welcome else ():
                if (
                    (item in welcome or item in self.like_silver)
                    and count > 0
                    and puzzle.fits(pack, layout, item, like_silver=self.like_silver)
                    and (not self.guard or passes(self.guard, changed(self.left, {item: -1})))
                ):
                    yield index, item

    def _add_all(self, placements: tuple[Placement, ...], size: int) -> None:
        for number, placement in enumerate(placements, start=1):
            try:
                self._add(placement)
            except Refused as refusal:
                where = f"Piece {number} of the plan: " if size > 1 else ""
                raise Refused(refusal.rule, where + refusal.reason) from None

    def _add(self, placement: Placement) -> None:
        self._check_piece(placement)
        index, item = placement.board, placement.item
        cells = chosen(placement.cells, "where the piece goes")
        laid = puzzle.check_placement(
            self.run.pack, self.boards[index], item, cells, like_silver=self.like_silver
        )
        self.boards[index] = self.boards[index].with_piece(laid)
        self.left = changed(self.left, {item: -1})
        self.laid.append((index, laid))

    def _check_piece(self, placement: Placement) -> None:
        pack, index, item = self.run.pack, placement.board, placement.item
        if not 0 <= index < len(self.boards):
            raise Refused("ODIN-9.1", f"You have no board {quoted(index)}.")
        if not self._in_reach(index):
            raise Refused("OCC-5.1", f"{self._board_name(index)} is out of this card's reach.")
        if item not in pack.piece or self.left.get(item, 0) < 1:
            raise Refused("ODIN-9.1", f"You have no {wording.name(pack, item)} left to place.")
        if self.guard:
            self.guard(changed(self.left, {item: -1}))

    def _in_reach(self, index: int) -> bool:
        return (
            not self.areas or area_of(self.run.pack.board[self.boards[index].board]) in self.areas
        )

    def _board_name(self, index: int) -> str:
        """`Shetland`, or `Long house 2` for a player who has several."""
        kinds = [each.board for each in self.boards]
        return numbered(capital(self.run.pack.item_names[kinds[index]]), kinds, index)
