"""The `Run` that knows every op."""

from typing import Any, TypeVar

from domain.games.odin import triggers
from domain.games.odin.agenda import Agenda, Task, Work
from domain.games.odin.effects import (
    boards,
    cards,
    clauses,
    dice,
    goods,
    joints,
    mountains,
    phases,
    picks,
    upgrades,
    vikings,
    voyages,
)
from domain.games.odin.run import Choice, Rule, Run
from domain.games.odin.state import Voyage
from domain.games.odin.vocabulary import Op
from domain.messages import defined_in, named_in_base
from domain.secrecy import Seat

_MODULES = (
    boards,
    cards,
    clauses,
    dice,
    goods,
    joints,
    mountains,
    phases,
    picks,
    upgrades,
    vikings,
    voyages,
)


def _rules() -> dict[type[Op], type[Rule[Any]]]:
    """By the op that each names in its base, such as `Rule[Gain]`."""
    named = ((named_in_base(rule)[0], rule) for rule in defined_in(Rule, *_MODULES))
    return {op: rule for op, rule in named if not isinstance(op, TypeVar)}


class Interpreter(Run):
    rules = _rules()

    def watch(self) -> bool:
        """A `state` clause runs as soon as its condition holds."""
        for ref, _ in self.hooks.clauses.get("state", ()):
            if triggers.is_live(self, ref):
                triggers.begin_clause(self, ref)
                return True
        return False


def perform(game: Voyage, seat: Seat, op: Work, rule: str) -> None:
    run = Interpreter(game, seat)
    run.tasks.append(Task(op, rule))
    run.go()


def anytime_run(game: Voyage, seat: Seat) -> Run:
    return Interpreter(game, seat, Agenda((), anytime=True))


def open_choice(game: Voyage, seat: Seat) -> Choice[Any, Any] | None:
    """The decision that a seat is in the middle of."""
    agendas = game.state.players[seat].agendas
    if not agendas:
        return None
    run = Interpreter(game, seat, agendas[-1])
    task = run.tasks.pop()
    choice = run.rules[type(task.op)](run, task.op, task)
    if not isinstance(choice, Choice):
        raise TypeError(f"{type(task.op).__name__} has no decision")
    return choice
