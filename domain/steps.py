"""Where a game is in its sequence: a stack of pending steps, each plain data in the state.

Events push and pop steps. The top step decides who is asked; a step pushed over another is an
interrupt, and the one beneath resumes when it is gone. A step's rules live in its `Stage`.
"""

from collections.abc import Iterable, Mapping
from typing import Any, ClassVar, Generic, TypeVar

from msgspec import Struct

from domain.game import Game, PackT
from domain.messages import Command, named_in_base, snake_case
from domain.options import Option, Question
from domain.refusals import Refused
from domain.secrecy import Seat


class Step(Struct, frozen=True, tag=snake_case):
    """Something that has yet to happen."""


StepT = TypeVar("StepT", bound=Step)


class Stack(Struct, Generic[StepT]):
    """The base of a state that has steps. The last one is on top."""

    steps: list[StepT] = []


def top(state: Stack[Any], kind: type[StepT]) -> StepT:
    """The top step, for an event that can only happen in a step of this kind."""
    step = state.steps[-1]
    if not isinstance(step, kind):
        raise TypeError(f"the top step is {type(step).__name__}, not {kind.__name__}")
    return step


GameT = TypeVar("GameT", bound="SteppedGame[Any, Any]")
StackT = TypeVar("StackT", bound=Stack[Any])


class Stage(Generic[GameT, StepT]):
    """The question, options and handlers of one kind of step, side by side."""

    __slots__ = ("game", "step")

    def __init__(self, game: GameT, step: StepT) -> None:
        self.game = game
        self.step = step

    def proceed(self) -> bool:
        """Emit what needs no decision. True if that moved the game on."""
        return False

    def question(self, seat: Seat) -> Question | None:
        return None

    def options(self, seat: Seat) -> Iterable[Option]:
        return ()

    def narrow(self, seat: Seat, draft: Command) -> Iterable[Option]:
        return ()

    def handle(self, seat: Seat, command: Command) -> None:
        """Called only for a seat that has a question."""
        raise self.not_now(seat)

    def not_now(self, seat: Seat) -> Refused:
        """The refusal of a command that does not answer this step."""
        question = self.question(seat)
        if question is None:
            return Refused(self.game.turn_rule, "It is not your turn.")
        return Refused(self.game.turn_rule, f"That move does not fit now. {question.text}")


def stages_of(*stages: type[Stage[Any, Any]]) -> dict[type[Step], type[Stage[Any, Any]]]:
    """Index stages by the step that each names in its `Stage[Game, Step]` base."""
    return {named_in_base(stage)[-1]: stage for stage in stages}


class SteppedGame(Game[PackT, StackT]):
    """A game that leaves every question to the stage of its top step."""

    stages: ClassVar[Mapping[type[Step], type[Stage[Any, Any]]]]
    turn_rule: ClassVar[str]
    """The rule that refuses a move out of turn."""

    def stage(self) -> Stage[Any, Any]:
        if not self.state.steps:
            return Stage(self, Step())
        step = self.state.steps[-1]
        return self.stages[type(step)](self, step)

    def proceed(self) -> None:
        while self.stage().proceed():
            pass

    def handle(self, seat: Seat, command: Command) -> None:
        stage = self.stage()
        if stage.question(seat) is None:
            raise stage.not_now(seat)
        stage.handle(seat, command)

    def question(self, seat: Seat) -> Question | None:
        return self.stage().question(seat)

    def options(self, seat: Seat) -> Iterable[Option]:
        return self.stage().options(seat)

    def narrow(self, seat: Seat, draft: Command) -> Iterable[Option]:
        return self.stage().narrow(seat, draft)
