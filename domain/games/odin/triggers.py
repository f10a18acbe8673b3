"""Finding the clauses that something sets off, and starting one (OCC-2)."""

from collections.abc import Callable, Mapping, Sequence

from domain.games.odin.agenda import Action, EndClause, Offer, Task
from domain.games.odin.components import Ref
from domain.games.odin.events.cards import OccupationUsed
from domain.games.odin.holdings import Have
from domain.games.odin.measures import holds
from domain.games.odin.modifiers import fits
from domain.games.odin.puzzle import SILVER
from domain.games.odin.run import Run
from domain.games.odin.vocabulary import SILVER_PAIR, Area, Match, Ops, Pay, Trigger, walk
from domain.refusals import Refused

CLAUSE_RULE = "OCC-2.1"


def matching(run: Run, trigger: Trigger, test: Callable[[Match], bool]) -> tuple[Ref, ...]:
    return tuple(ref for ref, clause in run.hooks.clauses.get(trigger, ()) if test(clause.match))


def before_action(run: Run, action: Action, effect: Ops) -> tuple[Ref, ...]:
    return matching(
        run, "before_action", lambda m: fits(m, action) and (not m.pays or costs(effect, m.pays))
    )


def costs(ops: Ops, item: str) -> bool:
    return any(isinstance(op, Pay) and item in op.items for op in walk(ops))


def offer(run: Run, clauses: tuple[Ref, ...], figure: int = 0) -> None:
    if clauses:
        run.tasks.append(Task(Offer(clauses), CLAUSE_RULE, figure=figure))


def happened(
    run: Run,
    task: Task,
    trigger: Trigger,
    test: Callable[[Match], bool] = lambda match: True,
    figure: int = 0,
) -> None:
    """Raise a trigger from within a task."""
    if trigger in run.hooks.clauses and (clauses := matching(run, trigger, test)):
        run.push_after_clause(task, Task(Offer(clauses), CLAUSE_RULE, figure=figure))


def for_each_piece(
    run: Run,
    task: Task,
    trigger: Trigger,
    items: Mapping[str, int],
    *,
    bonus: bool = False,
    area: Area | None = None,
) -> None:
    if trigger not in run.hooks.clauses:
        return
    for item, count in items.items():
        for nth in range(count):

            def test(match: Match, item: str = item, nth: int = nth) -> bool:
                return (
                    (not match.items or item in run.pack.expanded(match.items))
                    and match.area in (None, area)
                    and not (match.batch and nth)
                    and not (match.not_bonus and bonus)
                )

            happened(run, task, trigger, test)


def strip_items(run: Run, task: Task, trigger: Trigger, items: Sequence[Mapping[str, int]]) -> None:
    for item in items:
        for_each_piece(run, task, trigger, {SILVER_PAIR: 1} if SILVER in item else item)


def task_of(ref: Ref, figure: int = 0, own: bool = False) -> Task:
    """What a clause's ops are done on behalf of."""
    return Task(EndClause(), CLAUSE_RULE, ref.card, own, figure=figure)


def is_live(run: Run, ref: Ref, figure: int = 0) -> bool:
    clause, task = run.pack.clause(ref), task_of(ref, figure)
    spent = clause.once and ref.card in run.player.spent
    return not spent and all(holds(run, each, task) for each in clause.given)


def foresee_clause(run: Run, ref: Ref, have: Have, figure: int = 0) -> Sequence[Have]:
    """An optional clause is all or nothing (OCC-3.1)."""
    name = run.pack.occupation[ref.card].name
    if not is_live(run, ref, figure):
        raise Refused(CLAUSE_RULE, f"{name} is used up, or its condition is not met.")
    try:
        return run.outcomes(run.pack.clause(ref).do, have, task_of(ref, figure))
    except Refused as refusal:
        raise Refused("OCC-3.1", f"{name} cannot be used. {refusal.reason}") from None


def begin_clause(run: Run, ref: Ref, figure: int = 0, own: bool = False) -> None:
    clause = run.pack.clause(ref)
    run.game.emit(OccupationUsed(run.seat, ref.card, clause.once, rule=CLAUSE_RULE, cause=ref.card))
    run.tasks.append(Task(EndClause(), CLAUSE_RULE))
    run.push(task_of(ref, figure, own), *clause.do)
