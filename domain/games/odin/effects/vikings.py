"""Vikings coming back early, and actions that need none."""

from collections.abc import Iterator, Sequence

from domain.games.odin import wording
from domain.games.odin.agenda import Action, Task
from domain.games.odin.commands import Pick
from domain.games.odin.components import Space
from domain.games.odin.effects.picks import Picking
from domain.games.odin.events.actions import ActionGranted, VikingsReturned
from domain.games.odin.holdings import Have
from domain.games.odin.measures import measure, own_crews
from domain.games.odin.routes import action_on, begin_action, check_usable
from domain.games.odin.run import Rule, Run
from domain.games.odin.triggers import happened
from domain.games.odin.vocabulary import Act, PlayCards, ReturnVikings, UseSpace
from domain.refusals import Refused, passes
from domain.words import counted, listed

_PLAY_ONE = (PlayCards(1),)


def vikings_on_stand(run: Run) -> int:
    """Of those placed for the action under way."""
    return sum(count for space, count in own_crews(run) if space.id == run.action.stand)


def bring_back(run: Run, task: Task, vikings: dict[str, int]) -> None:
    for space, count in vikings.items():
        run.game.emit(VikingsReturned(run.seat, space, count, **run.why(task)))
    happened(run, task, "vikings_returned", figure=sum(vikings.values()))
    happened(run, task, "thing_changed")


class Recalling(Picking[ReturnVikings]):
    rule = "OCC-3.6"

    def foresee(self, have: Have) -> Sequence[Have]:
        if not self.picks():
            raise Refused(self.rule, "No Viking of yours can come back.")
        return (have,)

    def question(self) -> str:
        return f"Choose the space from which to take {counted(self.op.count, 'Viking')} back."

    def picks(self) -> list[tuple[str, ...]]:
        op = self.op
        spaces = [at for at, count in own_crews(self.run) if count >= op.count and at.column < 5]
        if op.source == "each_column_4_space":
            each = tuple(at.id for at in spaces if at.column == 4)
            return [each] if each else []
        return [
            (at.id,) for at in spaces if op.source == "one_space" or at.id == self.run.action.stand
        ]

    def name(self, id: str) -> str:
        return wording.space(self.run.pack, id)

    def label(self, pick: tuple[str, ...]) -> str:
        return f"Take back from {listed(map(self.name, pick))}"

    def take(self, command: Pick) -> None:
        bring_back(self.run, self.task, dict.fromkeys(command.items, self.op.count))


class Acting(Rule[Act]):
    """The action is that of the pack's first space with the tag."""

    def foresee(self, have: Have) -> Sequence[Have]:
        if self.op.tag == "play_occupation":
            return self.run.outcomes(_PLAY_ONE, have, self.task)
        check_usable(self.run, self._action(), self._model().effect, have)
        return (have,)

    def do(self) -> None:
        run = self.run
        if self.op.tag != "play_occupation":
            run.game.emit(ActionGranted(run.seat, self._model().id, **run.why(self.task)))
            begin_action(run, self._action(), self._model().effect)
        elif run.actions:
            run.push(self.task, *_PLAY_ONE)
        else:
            begin_action(run, Action(), _PLAY_ONE)

    def _model(self) -> Space:
        return next(space for space in self.run.pack.spaces if self.op.tag in space.tags)

    def _action(self) -> Action:
        return Action(self._model().tags, discount=measure(self.run, self.op.discount, self.task))


class UsingSpace(Picking[UseSpace]):
    rule = "OCC-5.1"

    def foresee(self, have: Have) -> Sequence[Have]:
        if not any(self._usable(have)):
            raise Refused(self.rule, "There is no such space that you could use.")
        return (have,)

    def question(self) -> str:
        return "Choose the action space to use without Vikings."

    def picks(self) -> Iterator[tuple[str, ...]]:
        return ((space.id,) for space in self._usable(self.run.have()))

    def name(self, id: str) -> str:
        return wording.space(self.run.pack, id)

    def label(self, pick: tuple[str, ...]) -> str:
        return f"Use {self.name(pick[0])}"

    def take(self, command: Pick) -> None:
        run, space = self.run, self.run.pack.space[command.items[0]]
        run.game.emit(ActionGranted(run.seat, space.id, **self.why()))
        begin_action(run, action_on(space), space.effect)

    def _usable(self, have: Have) -> Iterator[Space]:
        for space in self._in_reach():
            if passes(check_usable, self.run, action_on(space), space.effect, have):
                yield space

    def _in_reach(self) -> list[Space]:
        run, occupied = self.run, self.run.state.occupied
        spaces = [at for id in run.state.spaces if not (at := run.pack.space[id]).imitation]
        if self.op.which == "occupied_in_column_2":
            return [at for at in spaces if at.column == 2 and at.id in occupied]
        column, own = [at for at in spaces if at.column == 1], {at.id for at, _ in own_crews(run)}
        return [
            at
            for n, at in enumerate(column)
            if at.id not in occupied
            and any(near.id in own for near in column[max(n - 1, 0) : n + 2])
        ]
