"""Cards that reach onto boards."""

from collections.abc import Iterator, Sequence

from domain.games.odin import puzzle, supply
from domain.games.odin.commands import Place
from domain.games.odin.events.boards import SlotsFilled, TileLifted
from domain.games.odin.holdings import Have, changed
from domain.games.odin.measures import measure
from domain.games.odin.plans import Plan, area_of
from domain.games.odin.puzzle import Laid
from domain.games.odin.run import Choice, Rule
from domain.games.odin.vocabulary import FillSlot, LiftTile, PlaceNow
from domain.options import Option
from domain.refusals import Refused
from domain.secrecy import Seat
from domain.words import counted

_RULE = "OCC-5.1"


class PlacingNow(Choice[PlaceNow, Place]):
    rule = _RULE
    answers = (Place,)

    def foresee(self, have: Have) -> Sequence[Have]:
        if not any(self.offers()):
            raise Refused(self.rule, f"You have no {self._name()} to place, or no spot for it.")
        return (have,)

    def question(self) -> str:
        pieces = counted(measure(self.run, self.op.count, self.task), "piece")
        return f"Place up to {pieces} of {self._name()}. What you do not place is lost."

    def offers(self) -> Iterator[Option]:
        if any(self._plan().next_pieces()):
            yield Option(f"Place {self._name()}…", Place(), draft=True)

    def narrow(self, draft: Place) -> Iterator[Option]:
        return self._plan().narrow(draft)

    def check(self, command: Place) -> None:
        self._plan().check(command)

    def take(self, command: Place) -> None:
        plan = self._plan()
        plan.check(command)
        plan.carry_out(self.task, from_stock=False)

    def _plan(self) -> Plan:
        pieces = {self.op.item: measure(self.run, self.op.count, self.task)}
        return Plan(self.run, pieces, self.op.areas)

    def _name(self) -> str:
        return self.run.pack.item_names[self.op.item]


class FillingSlot(Rule[FillSlot]):
    def foresee(self, have: Have) -> Sequence[Have]:
        supply.check_affordable(self.run, {self.op.item: 1}, have, _RULE)
        self._shed()
        return (changed(have, {self.op.item: -1}),)

    def do(self) -> None:
        run = self.run
        if run.can((self.op,), self.task):
            index = self._shed()
            board, why = run.player.boards[index].board, run.why(self.task)
            run.game.emit(SlotsFilled(run.seat, index, board, (self.op.item,), **why))

    def _shed(self) -> int:
        """The one with the dearest empty slot for the item."""
        pack = self.run.pack
        slots = [
            (-slot.penalty, index)
            for index, layout in enumerate(self.run.player.boards)
            if area_of(pack.board[layout.board]) is None
            for slot in puzzle.empty_slots(pack, layout)
            if slot.item == self.op.item
        ]
        if not slots:
            raise Refused(_RULE, f"No shed of yours has room for {pack.item_names[self.op.item]}.")
        return min(slots)[1]


class Lifting(Rule[LiftTile]):
    def foresee(self, have: Have) -> Sequence[Have]:
        self._find()
        return (changed(have, {self.op.tile: 1}),)

    def do(self) -> None:
        run, tile = self.run, self.op.tile
        if run.can((self.op,), self.task):
            owner, index, refill = self._find()
            run.game.emit(TileLifted(run.seat, owner, index, tile, refill, **run.why(self.task)))
            supply.received(run, self.task, {tile: 1})

    def _find(self) -> tuple[Seat, int, tuple[Laid, ...]]:
        pack, op = self.run.pack, self.op
        for owner, player in enumerate(self.run.state.players):
            for index, layout in enumerate(player.boards):
                for piece in layout.pieces:
                    if piece.item == op.tile and (
                        new := puzzle.refill(pack, piece.cells, op.refill)
                    ):
                        return owner, index, new
        raise Refused(_RULE, f"The {pack.item_names[op.tile]} lies on no board.")
