"""The aggregate."""

from collections.abc import Iterable, Iterator
from typing import Any, get_args

from domain.game import Scores
from domain.games.feudum.chores import DoChore, has_chore, store_unasked
from domain.games.feudum.combat import AnswerAttack
from domain.games.feudum.dawn import FinishDawn
from domain.games.feudum.ending import HearLastCall
from domain.games.feudum.forms import Asking, Form
from domain.games.feudum.free_actions import FREE_ACTIONS, free_openings
from domain.games.feudum.hands import ChooseHands
from domain.games.feudum.harvest import InspectHarvest
from domain.games.feudum.landscapes import Gather
from domain.games.feudum.nourishing import NourishPawns
from domain.games.feudum.offers import ConsiderOffer
from domain.games.feudum.outlook import view_of
from domain.games.feudum.setup import Provision, Settle, set_up
from domain.games.feudum.starving import AnswerStarving
from domain.games.feudum.state import Category, Realm, State
from domain.games.feudum.striking import ArmAttack
from domain.games.feudum.turns import FinishCard, TakeTurn
from domain.games.feudum.view import FeudumView
from domain.games.feudum.writs import KeepOneWrit
from domain.messages import Command
from domain.options import Option, Question
from domain.refusals import Refused
from domain.secrecy import Seat, Viewer
from domain.steps import Step, stages_of

_NO_POINTS: dict[str, int] = dict.fromkeys(get_args(Category), 0)


class Feudum(Realm):
    """Chores come before the top step, and free actions beside it, so both are added here."""

    stages = stages_of(
        Provision,
        Settle,
        ChooseHands,
        TakeTurn,
        FinishCard,
        KeepOneWrit,
        ConsiderOffer,
        InspectHarvest,
        AnswerAttack,
        ArmAttack,
        AnswerStarving,
        NourishPawns,
        Gather,
        FinishDawn,
        HearLastCall,
    )
    turn_rule = "FEU-3.5"

    def blank(self) -> State:
        return State()

    def set_up(self) -> None:
        set_up(self)

    def proceed(self) -> None:
        store_unasked(self)
        while not self._has_chores() and self.stage().proceed():
            store_unasked(self)

    def question(self, seat: Seat) -> Question | None:
        return self._stage_of(seat).question(seat)

    def options(self, seat: Seat) -> Iterator[Option]:
        stage = self._stage_of(seat)
        question = stage.question(seat)
        for draft in stage.openings(seat):
            form = stage.forms[type(draft)](self, seat)
            yield from form.narrow(draft) if stage.unfolded else filter(None, [form.option(draft)])
        for draft in free_openings(self, seat) if question and question.required else ():
            if option := FREE_ACTIONS[type(draft)](self, seat).option(draft):
                yield option

    def narrow(self, seat: Seat, draft: Command) -> Iterable[Option]:
        return self._form(seat, draft).narrow(draft)

    def handle(self, seat: Seat, command: Command) -> None:
        self._form(seat, command).perform(command)

    def view(self, viewer: Viewer) -> FeudumView:
        return view_of(self, viewer)

    def scores(self) -> Scores:
        return [_NO_POINTS | player.points for player in self.state.players]

    def winners(self) -> tuple[Seat, ...] | None:
        return self.state.winners

    def _has_chores(self) -> bool:
        return any(has_chore(self, player) for player in self.state.players)

    def _stage_of(self, seat: Seat) -> Asking[Any]:
        stage, player = self.stage(), self.state.players[seat]
        if isinstance(stage, Asking) and not (
            has_chore(self, player) if stage.together else self._has_chores()
        ):
            return stage
        return DoChore(self, Step())

    def _form(self, seat: Seat, command: Command) -> Form[Any]:
        stage, kind = self._stage_of(seat), type(command)
        question = stage.question(seat)
        if kind in FREE_ACTIONS:
            if not (question and question.required):
                raise Refused("FEU-1.8", "Free actions are taken while the game waits for you.")
            return FREE_ACTIONS[kind](self, seat)
        if question is None or kind not in stage.forms:
            raise stage.not_now(seat)
        return stage.forms[kind](self, seat)
