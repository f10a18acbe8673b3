"""The ops that join others: alternatives, parts, repeats and tiers."""

from collections.abc import Iterator, Sequence

from domain.games.odin.commands import Choose
from domain.games.odin.holdings import Have
from domain.games.odin.measures import holds, measure
from domain.games.odin.routes import keeps_route
from domain.games.odin.run import Choice, Rule
from domain.games.odin.texts import label_of
from domain.games.odin.triggers import costs
from domain.games.odin.vocabulary import (
    AnyOp,
    DrawWeapons,
    Gain,
    OneOf,
    Ops,
    Parts,
    Pay,
    Require,
    RollBonus,
    Tier,
    Times,
    UpTo,
)
from domain.options import Option
from domain.refusals import Refused, passes


def _all_of(refusals: list[Refused]) -> Refused:
    """Why none of several ways is open, so that the player hears of the one that they meant."""
    return Refused(refusals[0].rule, " ".join(dict.fromkeys([each.reason for each in refusals])))


class Choosing(Choice[OneOf, Choose]):
    rule = "ODIN-5.2"
    answers = (Choose,)

    def foresee(self, have: Have) -> Sequence[Have]:
        haves, refusals = list[Have](), list[Refused]()
        for index in self._open_branches():
            try:
                haves += self.run.outcomes(self.op.branches[index], have, self.task)
            except Refused as refusal:
                refusals.append(refusal.bare())
        if not haves:
            raise _all_of(refusals)
        return haves

    def question(self) -> str:
        return "Choose one." if len(self.op.branches) > 1 else "You may do this as well."

    def offers(self) -> Iterator[Option]:
        for index in self._open_branches():
            if passes(self.check, Choose(index)):
                yield Option(label_of(self.run.pack, self.op.branches[index]), Choose(index))

    def check(self, command: Choose) -> None:
        run = self.run
        if command.branch not in self._open_branches():
            raise Refused(self.rule, "That is not one of the alternatives left to you.")
        haves = run.outcomes(self.op.branches[command.branch], run.have(), self.task)
        if self.task.may and not any(keeps_route(run, each) for each in haves):
            raise Refused("OCC-2.6", "You could not then pay for the action.")

    def take(self, command: Choose) -> None:
        self.run.push(self.task, *self.op.branches[command.branch])

    def _open_branches(self) -> Sequence[int]:
        every = range(len(self.op.branches))
        if not (self.task.own and (owed := self.run.action.must_pay)):
            return every
        return [n for n in every if all(costs(self.op.branches[n], i) for i in owed)] or every


class TakingParts(Rule[Parts]):
    def foresee(self, have: Have) -> Sequence[Have]:
        refusals = []
        for part in self.op.free + self.op.optional:
            try:
                return self.run.outcomes(part, have, self.task)
            except Refused as refusal:
                refusals.append(refusal.bare())
        raise _all_of(refusals)

    def do(self) -> None:
        run, op, task = self.run, self.op, self.task
        if op.free:
            if op.optional:
                run.push(task, Parts(optional=op.optional))
            if possible := [each for part in op.free if run.can(part, task) for each in part]:
                run.push(task, *possible)
                run.note(used=True)
            return
        part, rest = op.optional[0], op.optional[1:]
        if rest:
            run.push(task, Parts(optional=rest))
        if run.can(part, task):
            may = run.action.used or any(run.can(each, task) for each in rest)
            asks_itself = len(part) == 1 and issubclass(run.rules[type(part[0])], Choice)
            run.push(task, part[0] if asks_itself else OneOf((part,)), may=may)


class Multiplying(Rule[Times]):
    def foresee(self, have: Have) -> Sequence[Have]:
        return self.run.outcomes(self._ops(have), have, self.task)

    def do(self) -> None:
        self.run.push(self.task, *self._ops(None))

    def _ops(self, have: Have | None) -> Ops:
        times = measure(self.run, self.op.count, self.task, have)
        return tuple(each for op in self.op.do for each in _multiplied(op, times)) if times else ()


def _multiplied(op: AnyOp, times: int) -> Ops:
    if isinstance(op, Gain | Pay):
        return (type(op)({item: count * times for item, count in op.items.items()}),)
    return (DrawWeapons(op.count * times),) if isinstance(op, DrawWeapons) else (op,) * times


class Repeating(Rule[UpTo]):
    def foresee(self, have: Have) -> Sequence[Have]:
        if not measure(self.run, self.op.count, self.task, have):
            raise Refused("OCC-3.1", "You lack what it counts.")
        return self.run.outcomes(self.op.do, have, self.task)

    def do(self) -> None:
        run, op = self.run, self.op
        times = measure(run, op.count, self.task)
        if times > 1:
            run.push(self.task, OneOf(((UpTo(times - 1, op.do),),)), may=True)
        if times:
            run.push(self.task, *op.do)


class Tiering(Rule[Tier]):
    def foresee(self, have: Have) -> Sequence[Have]:
        if (row := self._row(have)) is None:
            raise Refused("ODIN-5.4", "You have too few of what it counts to get anything.")
        return self.run.outcomes(row, have, self.task)

    def do(self) -> None:
        self.run.push(self.task, *self._row(None) or ())

    def _row(self, have: Have | None) -> Ops | None:
        value = measure(self.run, self.op.of, self.task, have)
        reached = [row for row in self.op.rows if row.least <= value]
        return max(reached, key=lambda row: row.least).do if reached else None


class Requiring(Rule[Require]):
    def foresee(self, have: Have) -> Sequence[Have]:
        if not holds(self.run, self.op.condition, self.task, have):
            raise Refused("OCC-3.5", "You do not meet its condition.")
        return (have,)

    def do(self) -> None:
        """It has done its work when the branch was offered."""


class Boosting(Rule[RollBonus]):
    def do(self) -> None:
        bonus, card = self.run.action.roll_bonus, self.task.card or ""
        self.run.note(roll_bonus=bonus | {card: bonus.get(card, 0) + self.op.amount})
