"""The machinery that carries out effects: one player's stack of tasks, and the shape of a rule.

Tasks run until one needs a decision. What is left then goes into the state as an `Agenda`, and the
answer takes it up again. Each op's `Rule` can also foresee it, which is how options, refusals and
the effect itself share one check.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import Any, ClassVar, Generic, TypedDict, TypeVar

from msgspec.structs import replace

from domain.games.odin.agenda import Action, Agenda, EndClause, Task, Work
from domain.games.odin.commands import Decline
from domain.games.odin.events.actions import DecisionClosed, DecisionOpened
from domain.games.odin.holdings import Have, owned
from domain.games.odin.state import Voyage
from domain.games.odin.vocabulary import Op, Parts
from domain.messages import Command
from domain.options import Option
from domain.refusals import Refused, passes
from domain.secrecy import Seat

OpT = TypeVar("OpT", bound=Op)
CommandT = TypeVar("CommandT", bound=Command)

NO_ACTION = Action()
_NOTHING = Agenda(())


class Why(TypedDict):
    rule: str
    cause: str | None
    automatic: bool


class Run:
    """One player's work during one command."""

    rules: ClassVar[Mapping[type[Op], type["Rule[Any]"]]]

    def __init__(self, game: Voyage, seat: Seat, agenda: Agenda = _NOTHING) -> None:
        self.game, self.pack, self.state, self.seat = game, game.pack, game.state, seat
        self.player = game.state.players[seat]
        self.hooks = game.pack.hooks(self.player.played)
        self.tasks, self.actions = list(agenda.tasks), list(agenda.actions)
        self.served, self.anytime = agenda.served, agenda.anytime
        self.forced = False

    @property
    def action(self) -> Action:
        return self.actions[-1] if self.actions else NO_ACTION

    def note(self, **changes: Any) -> None:
        """Add to the record of the action under way."""
        if self.actions:
            self.actions[-1] = replace(self.actions[-1], **changes)

    def have(self) -> Have:
        return owned(self.player)

    def why(self, task: Task, rule: str | None = None) -> Why:
        return {"rule": rule or task.rule, "cause": task.card, "automatic": self.forced}

    def push(self, like: Task, *ops: Work, may: bool = False) -> None:
        """Do these next, in this order, on behalf of the same thing as another task."""
        for op in reversed(ops):
            self.tasks.append(Task(op, like.rule, like.card, like.own, may, like.figure))

    def push_after_clause(self, raised_by: Task, task: Task) -> None:
        """A trigger waits for the clause that raised it, if one did (OCC-2.3)."""
        ends = (n for n, each in enumerate(self.tasks) if isinstance(each.op, EndClause))
        last = len(self.tasks)
        self.tasks.insert(max(ends, default=last) if raised_by.card else last, task)

    def outcomes(self, ops: Iterable[Work], have: Have, like: Task) -> Sequence[Have]:
        """What the player could have after doing all of these. Refuses if they cannot be done."""
        haves: Sequence[Have] = (have,)
        for op in ops:
            rule = self.rules[type(op)](self, op, like)
            if len(haves) == 1:
                haves = rule.foresee(haves[0])
            else:
                fitting = [each for each in haves if passes(rule.foresee, each)] or haves
                haves = [after for each in fitting for after in rule.foresee(each)]
        return haves

    def can(self, ops: Iterable[Work], like: Task) -> bool:
        return passes(self.outcomes, ops, self.have(), like)

    def go(self) -> None:
        """Work until nothing is left, or the player must decide."""
        while self.watch() or self.tasks:
            task = self.tasks.pop()
            if self.rules[type(task.op)](self, task.op, task).start():
                agenda = Agenda((*self.tasks, task), tuple(self.actions), self.served, self.anytime)
                self.game.emit(DecisionOpened(self.seat, agenda, rule="ODIN-15.1"))
                return

    def watch(self) -> bool:
        """Before every task, a chance to add more. True if it did."""
        return False


class Rule(Generic[OpT]):
    """What one kind of op does."""

    __slots__ = ("op", "run", "task")

    def __init__(self, run: Run, op: OpT, task: Task) -> None:
        self.run = run
        self.op = op
        self.task = task

    def foresee(self, have: Have) -> Sequence[Have]:
        """What the player could have afterwards, as far as a later op may care. Or a refusal."""
        return (have,)

    def start(self) -> bool:
        """Carry the op out. True if it waits for a decision instead."""
        self.do()
        return False

    def do(self) -> None:
        raise NotImplementedError


class Choice(Rule[OpT], Generic[OpT, CommandT]):
    """An op with a decision: its question, options and handler, side by side."""

    __slots__ = ()

    rule: ClassVar[str]
    answers: ClassVar[tuple[type[Command], ...]]
    always_asked: ClassVar[bool] = False
    """Even with one answer, because it depends on a hand or the player wants time to place."""
    decline_label: ClassVar[str] = "Leave it"

    def question(self) -> str:
        raise NotImplementedError

    def offers(self) -> Iterable[Option]:
        """The options, apart from declining."""
        raise NotImplementedError

    def narrow(self, draft: CommandT) -> Iterable[Option]:
        return ()

    def check(self, command: CommandT) -> None:
        if all(option.command != command for option in self.offers()):
            raise Refused(self.rule, f"{self.objection(command)} {self.question()}")

    def objection(self, command: CommandT) -> str:
        return "That is not on offer."

    def take(self, command: CommandT) -> None:
        raise NotImplementedError

    def may_decline(self) -> bool:
        later = self._later_parts()
        return self.run.can((later,), self.task) if later else self.task.may

    def check_answerable(self, have: Have) -> None:
        """Refuses if the decision would have no legal answer for a player left with this."""
        later = self._later_parts()
        if not (passes(self.run.outcomes, (later,), have, self.task) if later else self.task.may):
            self.foresee(have)

    def _later_parts(self) -> Parts | None:
        """The rest of a space that is still unused, if only that excuses this part (ODIN-4.3)."""
        run, task = self.run, self.task
        rest = run.tasks[-1].op if task.may and task.own and run.tasks else None
        return rest if isinstance(rest, Parts) and not run.action.used else None

    def allows_anytime(self) -> bool:
        """Not while a card's clause waits for its answer (ODIN-12.3)."""
        return self.task.card is None

    def stuck(self) -> bool:
        return not any(self.options())

    def options(self) -> Iterator[Option]:
        yield from self.offers()
        if self.may_decline():
            yield Option(self.decline_label, Decline())

    def start(self) -> bool:
        """A decision with one answer on public facts is made at once (ODIN-15.1)."""
        first: list[Any] = list(islice(self.options(), 2))
        if not first or (len(first) == 1 and first[0].command == Decline()):
            return False
        if len(first) > 1 or first[0].draft or self.always_asked:
            return True
        self.run.forced = True
        self._take(first[0].command)
        self.run.forced = False
        return False

    def answer(self, command: Any) -> None:
        declined = isinstance(command, Decline)
        if declined and not self.may_decline():
            raise Refused(self.rule, f"You cannot leave this out. {self.question()}")
        if not declined:
            if not isinstance(command, self.answers):
                raise Refused("ODIN-15.1", f"That move does not fit now. {self.question()}")
            self.check(command)  # type: ignore[arg-type]
        self.run.game.emit(DecisionClosed(self.run.seat, declined, rule=self.rule))
        if not declined:
            self._take(command)
        self.run.go()

    def _take(self, command: CommandT) -> None:
        if self.task.own and not self.run.action.used:
            self.run.note(used=True)
        self.take(command)

    def why(self) -> Why:
        return self.run.why(self.task, self.rule)
