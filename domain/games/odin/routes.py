"""Whether an action can be used, with the help of the clauses that come before it (OCC-2.6)."""

from msgspec.structs import replace

from domain.games.odin.agenda import Action, Effect, EndAction, Fire, Offer, Task
from domain.games.odin.components import Ref, Space
from domain.games.odin.holdings import Have
from domain.games.odin.run import Run
from domain.games.odin.triggers import before_action, foresee_clause
from domain.games.odin.vocabulary import (
    Ops,
)
from domain.refusals import Refused, passes

OWN = Task(Effect(()), "ODIN-5.1", own=True)
"""What an action's own effect is done on behalf of."""


def action_on(space: Space, stand: str | None = None, vikings: int = 0) -> Action:
    return Action(space.tags, space.id, space.column, stand, vikings)


def check_usable(run: Run, action: Action, effect: Ops, have: Have) -> None:
    """Refuses an action of which nothing could be used (ODIN-4.3)."""
    aids = before_action(run, action, effect) if "before_action" in run.hooks.clauses else ()
    _check_route(run, action, effect, have, aids)


def begin_action(run: Run, action: Action, effect: Ops, *, card_after: Task | None = None) -> None:
    run.actions.append(action)
    run.tasks.append(Task(EndAction(), "OCC-2.5"))
    if card_after:
        run.tasks.append(card_after)
    steps = (Fire("before_action"), Effect(effect), Fire("after_action"))
    run.push(Task(EndAction(), "ODIN-4.3"), *steps)


def committed(run: Run, action: Action, ref: Ref) -> Action:
    """Accepting a clause about a cost commits the action to that cost."""
    clause = run.pack.clause(ref)
    if clause.on == "before_action" and clause.match.pays:
        return replace(action, must_pay=(*action.must_pay, clause.match.pays))
    return action


def keeps_route(
    run: Run, have: Have, clauses: tuple[Ref, ...] = (), action: Action | None = None
) -> bool:
    """Whether the effect that is about to begin, if one is, could still be used with `have`.

    It may count on these clauses and on those that are waiting.
    """
    for task in reversed(run.tasks):
        match task.op:
            case Offer(clauses=waiting):
                clauses += tuple(r for r in waiting if run.pack.clause(r).on == "before_action")
            case Effect(do=effect):
                return passes(_check_route, run, action or run.action, effect, have, clauses)
            case Fire() | EndAction():
                break
    return True


def _check_route(
    run: Run, action: Action, effect: Ops, have: Have, clauses: tuple[Ref, ...]
) -> None:
    run.actions.append(action)
    try:
        run.outcomes(effect, have, OWN)
    except Refused:
        if not any(_helps(run, effect, have, ref, clauses) for ref in clauses):
            raise
    finally:
        run.actions.pop()


def _helps(run: Run, effect: Ops, have: Have, ref: Ref, clauses: tuple[Ref, ...]) -> bool:
    action, rest = committed(run, run.action, ref), tuple(each for each in clauses if each != ref)
    try:
        outcomes = foresee_clause(run, ref, have)
    except Refused:
        return False
    return any(passes(_check_route, run, action, effect, after, rest) for after in outcomes)
