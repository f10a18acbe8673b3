"""The aggregate: for each seat, its own open decision, or the table's step, and anytime actions."""

from collections.abc import Iterable, Iterator
from typing import Any

from domain.game import Scores
from domain.games.odin import wording
from domain.games.odin.agenda import Agenda, LayTable, Task
from domain.games.odin.anytime import Anytime
from domain.games.odin.commands import Arm, BuyShip, Place, Ready, Serve, Unload, UseCard
from domain.games.odin.effects.phases import Feasting
from domain.games.odin.events.actions import DecisionClosed, EffectLapsed
from domain.games.odin.events.rounds import ReadyGiven
from domain.games.odin.holdings import feast_due
from domain.games.odin.interpreter import Interpreter, open_choice
from domain.games.odin.rounds import (
    AwaitReady,
    BeginPhase,
    CloseRound,
    ready_option,
    stop_to_confirm,
)
from domain.games.odin.run import Choice
from domain.games.odin.scoring import score_of
from domain.games.odin.setting_up import set_up
from domain.games.odin.state import State, Voyage
from domain.games.odin.turns import TakeTurn
from domain.games.odin.view import OdinView, view_of
from domain.messages import Command
from domain.options import Option, Question
from domain.refusals import Refused
from domain.secrecy import Seat, Viewer
from domain.steps import stages_of

_ANYTIME = (Place, BuyShip, Arm, Unload, UseCard)
_MEANWHILE = Question("While you wait, you may take anytime actions.", "ODIN-12.2", required=False)


class Odin(Voyage):
    stages = stages_of(BeginPhase, TakeTurn, AwaitReady, CloseRound)
    turn_rule = "ODIN-4.1"

    def blank(self) -> State:
        return State()

    def set_up(self) -> None:
        set_up(self)

    def question(self, seat: Seat) -> Question | None:
        if not self.state.steps:
            return None
        if choice := open_choice(self, seat):
            card = f"{wording.card(self.pack, choice.task.card)}: " if choice.task.card else ""
            return Question(card + choice.question(), choice.rule)
        return super().question(seat) or (_MEANWHILE if any(self._meanwhile(seat)) else None)

    def options(self, seat: Seat) -> Iterator[Option]:
        if choice := open_choice(self, seat):
            yield from choice.options()
            if choice.allows_anytime():
                yield from Anytime(self, seat, choice).options()
        elif super().question(seat):
            yield from super().options(seat)
            yield from Anytime(self, seat, None).options()
        else:
            yield from self._meanwhile(seat)

    def narrow(self, seat: Seat, draft: Command) -> Iterable[Option]:
        choice = open_choice(self, seat)
        if choice and isinstance(draft, choice.answers):
            return choice.narrow(draft)
        if isinstance(draft, Place):
            return self._anytime(seat, choice).narrow(draft)
        return super().narrow(seat, draft) if not choice and super().question(seat) else ()

    def handle(self, seat: Seat, command: Command) -> None:
        earlier = [agenda for player in self.state.players for agenda in player.agendas]
        choice = open_choice(self, seat)
        if isinstance(command, _ANYTIME) and not (choice and isinstance(command, choice.answers)):
            self._anytime(seat, choice).handle(command)
        elif choice:
            choice.answer(command)
        elif isinstance(command, Ready):
            if (stop := stop_to_confirm(self, seat)) is None:
                raise Refused("ODIN-12.5", "There is nothing that you could confirm now.")
            self.emit(ReadyGiven(seat, stop, rule="ODIN-12.5"))
        else:
            super().handle(seat, command)
        self._drop_dead_ends(earlier)

    def rehearse(self, seat: Seat, command: Command) -> list[Option] | None:
        if not (isinstance(command, Serve) and feast_due(self, self.state.players[seat])):
            return None
        if isinstance(open_choice(self, seat), Feasting):
            return None
        op = LayTable()
        return Feasting(Interpreter(self, seat), op, Task(op, "ODIN-3.9")).rehearse(command)

    def view(self, viewer: Viewer) -> OdinView:
        return view_of(self, viewer)

    def scores(self) -> Scores:
        return [dict(score_of(self, seat)) for seat in range(len(self.state.players))]

    def winners(self) -> tuple[Seat, ...] | None:
        return self.state.winners

    def _anytime(self, seat: Seat, choice: Choice[Any, Any] | None) -> Anytime:
        if choice and not choice.allows_anytime():
            raise Refused("ODIN-12.3", f"First answer your card. {choice.question()}")
        return Anytime(self, seat, choice)

    def _meanwhile(self, seat: Seat) -> Iterator[Option]:
        if stop := stop_to_confirm(self, seat):
            yield ready_option(stop)
        yield from Anytime(self, seat, None).options()

    def _drop_dead_ends(self, earlier: list[Agenda]) -> None:
        """A decision lapses if what has happened since it was opened leaves it no answer."""
        for seat, player in enumerate(self.state.players):
            while player.agendas and any(player.agendas[-1] is each for each in earlier):
                choice = open_choice(self, seat)
                if not (choice and choice.stuck()):
                    break
                self.emit(DecisionClosed(seat, declined=True, rule="ODIN-15.1", automatic=True))
                self.emit(EffectLapsed(seat, rule="ODIN-15.1"))
                choice.run.go()
