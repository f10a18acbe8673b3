"""The stages of a turn: playing cards, and placing a loop (RAV-4, RAV-6.8 to 6.10)."""

from collections.abc import Iterable, Iterator
from itertools import product

from domain.games.ravens.commands import EndTurn, Fly, FlyWithPair, PlaceLoop
from domain.games.ravens.components import Faces
from domain.games.ravens.events.cards import DrawsOwed
from domain.games.ravens.events.tricks import LoopCardPlaced
from domain.games.ravens.events.turns import TurnEnded
from domain.games.ravens.flight import Flight
from domain.games.ravens.loki import TRICKS, Loki, owed_by
from domain.games.ravens.race import Race, close_turn, note_arrivals
from domain.games.ravens.reshaping import Reshaping
from domain.games.ravens.state import Placing, Turn
from domain.games.ravens.track import SIDES
from domain.games.ravens.wording import side_name
from domain.messages import Command
from domain.options import Option, Question
from domain.refusals import Refused, chosen
from domain.secrecy import Seat
from domain.steps import Stage

_YOUR_TURN = Question("Fly, call on Loki, or end your turn.", "RAV-4.2")
_LAST_TURN = Question("The other raven is home. This is your last turn to follow it.", "RAV-8.3")
_PLACE = Question("Choose where the loop card goes.", "RAV-6.8")
_END_TURN = Option("End turn", EndTurn())


class TakeTurn(Stage[Race, Turn]):
    def proceed(self) -> bool:
        player = self.game.state.players[self.step.seat]
        if player.hand and not player.finished:
            return False
        self._end(automatic=True)
        return True

    def question(self, seat: Seat) -> Question | None:
        if seat != self.step.seat:
            return None
        return _LAST_TURN if self.game.state.players[1 - seat].finished else _YOUR_TURN

    def options(self, seat: Seat) -> Iterator[Option]:
        yield from Flight(self.game, seat).options()
        yield from Loki(self.game, seat).options()
        yield _END_TURN

    def narrow(self, seat: Seat, draft: Command) -> Iterable[Option]:
        return Loki(self.game, seat).narrow(draft) if type(draft) in TRICKS else ()

    def handle(self, seat: Seat, command: Command) -> None:
        if isinstance(command, EndTurn):
            self._end(automatic=False)
            return
        if isinstance(command, Fly | FlyWithPair):
            Flight(self.game, seat).fly(command)
        elif type(command) in TRICKS:
            Loki(self.game, seat).play(command)
        else:
            raise self.not_now(seat)
        note_arrivals(self.game)

    def _end(self, automatic: bool) -> None:
        game, seat = self.game, self.step.seat
        if any(player.finished for player in game.state.players):
            game.emit(TurnEnded(seat, rule="RAV-8.2", automatic=automatic))
            close_turn(game, seat)
        else:
            game.emit(TurnEnded(seat, rule="RAV-4.2", automatic=automatic))
            owed = owed_by(seat, game.pack.numbers.end_of_turn_draw)
            game.emit(DrawsOwed(owed, rule="RAV-7.1"))


class PlaceLoopCard(Stage[Race, Placing]):
    def question(self, seat: Seat) -> Question | None:
        return _PLACE if seat == self.step.seat else None

    def options(self, seat: Seat) -> Iterator[Option]:
        rules = self._reshaping()
        for side, slot in product(SIDES, rules.track.slots):
            try:
                east = rules.check_loop(side, slot.number).number
            except Refused:
                continue
            label = f"Loop at {slot.number} and {east} on {side_name(side)}…"
            yield Option(label, PlaceLoop(side, slot.number), draft=True)

    def narrow(self, seat: Seat, draft: Command) -> Iterator[Option]:
        if isinstance(draft, PlaceLoop) and draft.flip is None:
            east = self._reshaping().check_loop(draft.side, draft.west).number
            for flip in (False, True):
                at_west, at_east = (self.game.pack.names[face] for face in self._faces(flip))
                label = f"{at_west} at {draft.west}, {at_east} at {east}"
                label += ", turned round" if flip and at_west == at_east else ""
                yield Option(label, PlaceLoop(draft.side, draft.west, flip))

    def handle(self, seat: Seat, command: Command) -> None:
        if not isinstance(command, PlaceLoop):
            raise self.not_now(seat)
        track, side, west = self.game.state.track, command.side, command.west
        east = self._reshaping().check_loop(side, west).number
        faces = self._faces(chosen(command.flip, "which way round the card lies"))
        loop, covers = track.loop_at(side, west), track.under_loop(side, west, east)
        ring = len(loop.cards) + 1 if loop else 1
        cause = self.game.pack.loki_card["loop"]
        self.game.emit(
            LoopCardPlaced(seat, side, west, east, ring, faces, covers, rule="RAV-6.9", cause=cause)
        )
        note_arrivals(self.game)

    def _faces(self, flip: bool) -> Faces:
        first, second = self.step.card.faces
        return (second, first) if flip else (first, second)

    def _reshaping(self) -> Reshaping:
        return Reshaping(self.game.state.track, ())
