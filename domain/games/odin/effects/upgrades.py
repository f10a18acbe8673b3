"""Exchanging goods for better ones (ODIN-5.6, ODIN-5.8, OCC-3.4)."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from domain.games.odin import supply, wording
from domain.games.odin.commands import Change, Upgrade
from domain.games.odin.components import OdinPack
from domain.games.odin.events.stock import GoodsUpgraded
from domain.games.odin.holdings import Have, changed
from domain.games.odin.run import Choice, OpT
from domain.games.odin.vocabulary import TradeOverseas, UpgradeGoods
from domain.options import Option
from domain.picking import grown
from domain.refusals import Refused
from domain.words import counted, tallied

Changes = tuple[Change, ...]


def next_good(pack: OdinPack, good: str, direction: str) -> str | None:
    record = pack.good[good]
    if direction == "up" or (direction == "flip" and record.colour in ("orange", "green")):
        return record.upgrades_to
    if direction == "flip":
        return next((each.id for each in pack.goods if each.upgrades_to == good), None)
    for row, above in zip(pack.goods_grid, pack.goods_grid[1:], strict=False):
        if good in row.goods:
            column = row.goods.index(good) + (1 if direction == "up_right" else -1)
            return above.goods[column] if 0 <= column < len(above.goods) else None
    return None


def upgradable(pack: OdinPack, op: UpgradeGoods, items: Iterable[str]) -> Iterator[str]:
    return (n for n in items if _takes(pack, op, n) and next_good(pack, n, op.direction))


def _takes(pack: OdinPack, op: UpgradeGoods, item: str) -> bool:
    return item in pack.good and (not op.only or item in pack.expanded(op.only))


class _Exchanging(Choice[OpT, Upgrade]):
    """Changes are added one at a time, from the goods that were in stock at the start."""

    answers = (Upgrade,)
    decline_label = "Exchange nothing"

    def targets(self, good: str) -> list[str]:
        """What a good can become, nearest first."""
        raise NotImplementedError

    def conflict(self, changes: Changes) -> str | None:
        """Why changes that are each allowed cannot be made together."""
        raise NotImplementedError

    def offers(self) -> Iterator[Option]:
        return self.narrow(Upgrade())

    def narrow(self, draft: Upgrade) -> Iterator[Option]:
        if draft.changes:
            self.check(draft)
            yield Option(self._label(draft.changes), draft)
        stock = self.run.player.stock
        singles = [Change(good, to) for good in stock for to in self.targets(good)]
        for changes in self._more(draft.changes, singles):
            more = any(self._more(changes, singles))
            yield grown(self._label(changes), Upgrade(changes), more)

    def check(self, command: Upgrade) -> None:
        run = self.run
        if not command.changes:
            raise Refused(self.rule, "Choose at least one good to exchange.")
        for change in command.changes:
            if change.to not in self.targets(change.good):
                good, to = wording.name(run.pack, change.good), wording.name(run.pack, change.to)
                raise Refused(self.rule, f"You cannot exchange {good} for {to} here.")
        given = Counter(change.good for change in command.changes)
        supply.check_affordable(run, given, run.player.stock, self.rule)
        if conflict := self.conflict(command.changes):
            raise Refused(self.rule, conflict)

    def take(self, command: Upgrade) -> None:
        run = self.run
        run.game.emit(GoodsUpgraded(run.seat, command.changes, **self.why()))
        if self.task.own:
            run.note(spent=changed(run.action.spent, Counter(c.good for c in command.changes)))
        supply.received(run, self.task, Counter(change.to for change in command.changes))

    def _more(self, changes: Changes, singles: list[Change]) -> Iterator[Changes]:
        stock, given = self.run.player.stock, [change.good for change in changes]
        for single in singles:
            larger = (*changes, single)
            if given.count(single.good) < stock[single.good] and not self.conflict(larger):
                yield larger

    def _label(self, changes: Changes) -> str:
        names = self.run.pack.item_names
        return "Exchange " + tallied([f"{names[c.good]} for {names[c.to]}" for c in changes])


class Upgrading(_Exchanging[UpgradeGoods]):
    rule = "ODIN-5.6"

    def foresee(self, have: Have) -> Sequence[Have]:
        if not any(upgradable(self.run.pack, self.op, (item for item in have if have[item] > 0))):
            raise Refused(self.rule, "You have no good that can be upgraded here.")
        return (have,)

    def question(self) -> str:
        return f"Exchange up to {counted(len(self.op.steps), 'good')}."

    def targets(self, good: str) -> list[str]:
        pack, op, found = self.run.pack, self.op, list[str]()
        if _takes(pack, op, good):
            for _ in range(self._allowances[0]):
                if (step := next_good(pack, good, op.direction)) is None:
                    break
                found.append(good := step)
        return found

    def conflict(self, changes: Changes) -> str | None:
        allowances = self._allowances
        if len(changes) > len(allowances):
            return f"You may exchange only {counted(len(allowances), 'good')}."
        if self.op.same_kind and any(each.good != changes[0].good for each in changes):
            return "The goods must all be of one kind."
        if allowances[0] != allowances[-1]:
            steps = sorted((self.targets(c.good).index(c.to) + 1 for c in changes), reverse=True)
            if any(step > most for step, most in zip(steps, allowances, strict=False)):
                return "Too many of these goods go up more than one step."
        return None

    @cached_property
    def _allowances(self) -> list[int]:
        """How far each good may go, furthest first."""
        op, steps = self.op, sorted(self.op.steps, reverse=True)
        plain = steps[0] == 1 and len(steps) in (3, 4) and op.direction == "up"
        steps[0] += plain and "further_upgrade" in self.run.hooks.knacks
        return steps


class Trading(_Exchanging[TradeOverseas]):
    rule = "ODIN-5.8"

    def question(self) -> str:
        return "Trade green goods for blue, one of each kind at most."

    def may_decline(self) -> bool:
        return True

    def targets(self, good: str) -> list[str]:
        record = self.run.pack.good.get(good)
        blue = record.upgrades_to if record and record.colour == "green" else None
        return [blue] if blue else []

    def conflict(self, changes: Changes) -> str | None:
        twice = next((each for each in changes if changes.count(each) > 1), None)
        return f"Only 1 {self.run.pack.item_names[twice.good]} may be traded." if twice else None
