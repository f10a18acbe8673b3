"""Whether an action can be used, with the help of the clauses that come before it (OCC-2.6)."""

from msgspec.structs import replace

from domain.games.odin.agenda import Action, Effect, EndAction, Fire, Offer, Task
from domain.games.odin.components import OdinPack, Ref, Space
from domain.games.odin.holdings import Have
from domain.games.odin.modifiers import modifiers
from domain.games.odin.run import Run
from domain.games.odin.triggers import before_action, foresee_clause
from domain.games.odin.vocabulary import (
    ANY_WEAPON,
    SHIP_ORE,
    AnyOp,
    Explore,
    Gain,
    Hunt,
    OneOf,
    Ops,
    Parts,
    Pay,
    PickItems,
    Replaceable,
    Sail,
)
from domain.refusals import Refused, passes
from domain.routines import once_a_pack

OWN = Task(Effect(()), "ODIN-5.1", own=True)
"""What an action's own effect is done on behalf of."""


def action_on(space: Space, stand: str | None = None, vikings: int = 0) -> Action:
    return Action(space.tags, space.id, space.column, stand, vikings)


def check_usable(run: Run, action: Action, effect: Ops, have: Have) -> None:
    """Refuses an action of which nothing could be used (ODIN-4.3)."""
    aids = before_action(run, action, effect) if "before_action" in run.hooks.clauses else ()
    _check_route(run, action, effect, have, aids)


def is_usable(run: Run, action: Action, effect: Ops, have: Have) -> bool:
    """`check_usable` as a question. A plain no is given without wording a refusal."""
    if _out_of_reach(effect, have) and not _card_may_help(run, action, effect):
        return False
    try:
        check_usable(run, action, effect, have)
    except Refused:
        return False
    return True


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


@once_a_pack
def free_spaces(pack: OdinPack) -> frozenset[str]:
    """Those that anybody can use, whatever they have and whatever is left in the supply."""

    def free(op: AnyOp) -> bool:
        if type(op) is Parts:
            return any(all(map(free, part)) for part in op.free + op.optional)
        if type(op) is Gain:
            return pack.limited.isdisjoint(op.items)
        return type(op) in (Hunt, PickItems)

    return frozenset(each.id for each in pack.spaces if all(map(free, each.effect)))


def _out_of_reach(effect: Ops, have: Have) -> bool:
    """Whether every way to begin it lacks its price as printed, or its ship."""
    first = effect[0] if effect else None
    if type(first) is Pay:
        for item, count in first.items.items():
            if have.get(item, 0) < count and item not in (ANY_WEAPON, SHIP_ORE):
                return True
    elif type(first) is Sail:
        return have.keys().isdisjoint(first.any_of)
    elif type(first) is Explore:
        return have.keys().isdisjoint(first.ships)
    elif type(first) is Replaceable:
        return _out_of_reach(first.do, have)
    elif type(first) is OneOf:
        return all(_out_of_reach(branch, have) for branch in first.branches)
    elif type(first) is Parts and not first.free:
        return all(_out_of_reach(part, have) for part in first.optional)
    return False


def _card_may_help(run: Run, action: Action, effect: Ops) -> bool:
    hooks = run.hooks
    return bool(
        hooks.knacks
        or action.discount
        or "instead_of" in hooks.clauses
        or (hooks.modifiers and modifiers(hooks, "discount", action))
        or ("before_action" in hooks.clauses and before_action(run, action, effect))
    )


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
