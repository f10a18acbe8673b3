"""The decisions within an effect. The answer is always one that the options lead to."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from typing import Final

from domain.bots import Sight
from domain.games.odin import commands as c
from domain.games.odin import vocabulary as v
from domain.games.odin.bot.outlook import Outlook
from domain.games.odin.bot.plots import Plot
from domain.games.odin.bot.prospects import Prospects
from domain.games.odin.components import Ref
from domain.games.odin.effects.mountains import summed
from domain.games.odin.puzzle import SILVER, mask_of
from domain.games.odin.texts import label_of
from domain.games.odin.view import DecisionView
from domain.messages import Command
from domain.options import Option

_BETTER_THAN_NOTHING: Final = 0.01


def answer(sight: Sight, outlook: Outlook, decision: DecisionView) -> Command:
    judge = _Judge(outlook, decision)
    best = max(filter(judge.is_answer, sight.options), key=judge.worth)
    while best.draft:
        best = max(sight.narrow(best.command), key=judge.worth)
    return best.command


class _Judge:
    def __init__(self, outlook: Outlook, decision: DecisionView) -> None:
        self.outlook, self.pack, self.decision = outlook, outlook.pack, decision
        self.prospects = Prospects(outlook)

    def is_answer(self, option: Option) -> bool:
        """As against an anytime action, which would leave the decision open."""
        match option.command:
            case c.Place():
                return self.decision.op == "place_now"
            case c.UseCard(card=card, clause=clause):
                return self.pack.clause(Ref(card, clause)).on != "anytime"
        return not isinstance(option.command, c.BuyShip | c.Arm | c.Unload)

    def worth(self, option: Option) -> float:
        outlook, prospects = self.outlook, self.prospects
        match command := option.command:
            case c.Decline():
                return 0.0
            case c.Serve():
                return float(not option.draft)
            case c.AddSilver():
                return command.coins
            case c.Choose() if option.label in self._branches:
                return prospects.of(self._branches[option.label])
            case c.UseCard():
                return prospects.of(self.pack.clause(Ref(command.card, command.clause)).do)
            case c.Pick():
                return self._picking(command.items)
            case c.TakeFromStrip():
                strip = next(each for each in outlook.view.strips if each.id == command.strip)
                return outlook.change(summed(strip.items[: command.count]))
            case c.Upgrade():
                goods = Counter(change.to for change in command.changes)
                goods.subtract(change.good for change in command.changes)
                return outlook.change(goods)
            case c.PlayCard():
                return prospects.card(command.card)
            case c.DiscardCard():
                token = outlook.view.top_token if self.decision.op == "play_cards" else None
                return (token or 0) - _BETTER_THAN_NOTHING * prospects.card(command.card)
            case c.Succeed() | c.Reroll() | c.Fail():
                return self._declaring(command, option.draft)
            case c.Place():
                return self._placing(command)
        return _BETTER_THAN_NOTHING

    def _picking(self, items: tuple[str, ...]) -> float:
        outlook = self.outlook
        match self.decision.op:
            case "pay_weapons":
                return sum(outlook.have[item] for item in items)
            case "emigrate":
                return self.prospects.emigration(items[0])
            case "use_space":
                return self.prospects.of(self.pack.space[items[0]].effect)
            case "buy_special":
                price = sum(self.pack.special_tile[item].price or 0 for item in items)
                return outlook.change({**Counter(items), SILVER: -price})
        return outlook.change(Counter(items)) + _BETTER_THAN_NOTHING

    def _declaring(self, command: c.Succeed | c.Reroll | c.Fail, draft: bool) -> float:
        prospects, roll, dice = self.prospects, self.decision.roll, self._dice
        if not (roll and dice):
            return float(isinstance(command, c.Succeed))
        if isinstance(command, c.Fail):
            return prospects.failure(dice)
        if isinstance(command, c.Reroll):
            return prospects.roll(dice, roll.result - roll.face, roll.rolls_left)
        items = Counter(dice.success if isinstance(dice, v.Hunt) else command.loot)
        items.subtract(command.pay)
        need = sum(prospects.swords.get(item, 0) for item in command.loot) - roll.result
        return self.outlook.change(items) + (prospects.spending(dice, need) if draft else 0)

    def _placing(self, command: c.Place) -> float:
        """The pieces are free, so one more is always better, and then the spot decides."""
        worth = 1.0 + len(command.plan)
        if command.plan and (last := command.plan[-1]).cells:
            layout = self.outlook.layouts[last.board]
            plot, covered = Plot(self.outlook, layout.board), layout.covered
            for earlier in command.plan[:-1]:
                covered |= mask_of(earlier.cells or ()) if earlier.board == last.board else 0
            gain = plot.worth(covered | mask_of(last.cells)) - plot.worth(covered)
            worth += _BETTER_THAN_NOTHING * gain
        return worth

    @cached_property
    def _branches(self) -> dict[str, v.Ops]:
        """A `Choose` has only a number, so its effect is known as a person knows it: by label."""
        branches: list[v.Ops] = []
        for op in self._source():
            if isinstance(op, v.OneOf):
                branches += op.branches
            elif isinstance(op, v.Parts):
                branches += op.optional
            elif isinstance(op, v.Replaceable):
                branches.append(op.do)
        return {label_of(self.pack, branch): branch for branch in branches}

    @cached_property
    def _dice(self) -> v.Hunt | v.Raid | None:
        """The view does not name the space that a card's action copies, so any like it serves."""
        roll = self.decision.roll
        kind = v.Hunt if roll and roll.kind == "hunt" else v.Raid
        anywhere = (op for space in self.pack.spaces for op in v.walk(space.effect))
        dice = (op for op in (*self._source(), *anywhere) if isinstance(op, v.Hunt | v.Raid))
        return next((op for op in dice if roll and type(op) is kind and op.die == roll.die), None)

    def _source(self) -> Iterator[v.AnyOp]:
        """All that the card and the space under way can do."""
        if card := self.decision.card:
            for clause in self.pack.occupation[card].clauses:
                yield from v.walk(clause.do)
        if space := self.decision.space:
            yield from v.walk(self.pack.space[space].effect)
