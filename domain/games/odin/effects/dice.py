"""Hunts and raids (ODIN-6)."""

from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from domain.games.odin import supply, wording
from domain.games.odin.agenda import Rolled, Task
from domain.games.odin.commands import Fail, Reroll, Succeed
from domain.games.odin.components import BOAT, LONGSHIP
from domain.games.odin.effects.vikings import bring_back, vikings_on_stand
from domain.games.odin.events.actions import DieRolled, OutcomeDeclared
from domain.games.odin.holdings import Have, in_play
from domain.games.odin.modifiers import modifiers, roll_limit
from domain.games.odin.run import Choice, Rule, Run
from domain.games.odin.vocabulary import Gain, Hunt, Knack, Raid
from domain.options import Option
from domain.refusals import Refused
from domain.words import counted

Pieces = tuple[str, ...]


def berths_at_sea(run: Run) -> list[int]:
    """The ships that the action's roll relies on."""
    action = run.action
    count = action.boats or 1
    return [berth for kind in action.ships for berth in supply.by_ore(run.player, kind)[:count]]


def _roll(run: Run, task: Task, dice: Hunt | Raid) -> None:
    action, ships = run.action, run.player.ships
    face = run.game.chance.below(f"d{dice.die}", dice.die) + 1
    ore, cards = 0, dict(action.roll_bonus)
    if isinstance(dice, Hunt):
        boats = supply.by_ore(run.player, BOAT)[: action.boats]
        ore = -sum(ships[berth].ore + run.pack.ship[BOAT].printed_ore for berth in boats)
    elif dice.ship_ore:
        best = max((ship.ore for ship in ships if ship.kind == LONGSHIP), default=0)
        ore = best if action.ship_ore is None else action.ship_ore
    for card in run.player.played:
        for each in modifiers(run.pack.hooks((card,)), "roll", action):
            cards[card] = cards.get(card, 0) + each.amount
    result = max(face + ore + sum(cards.values()), 0)
    run.note(rolls=action.rolls + 1)
    run.game.emit(
        DieRolled(run.seat, dice.die, face, result, ore, cards, rule="ODIN-6.1", cause=task.card)
    )
    run.push(task, Rolled(dice, face, result))


def _ways_to(need: int, values: list[tuple[str, int]], stock: Have) -> Iterator[Pieces]:
    """Every way to reach a number with no piece to spare."""
    if need <= 0:
        yield ()
    elif values:
        (item, value), *rest = values
        for count in range(min(stock.get(item, 0), -(-need // value)), -1, -1):
            for more in _ways_to(need - count * value, rest, stock):
                yield (item,) * count + more


class Hunting(Rule[Hunt]):
    def do(self) -> None:
        run = self.run
        run.note(boats=len(supply.by_ore(run.player, BOAT)[: self.op.max_boats]))
        _roll(run, self.task, self.op)


class Raiding(Rule[Raid]):
    def do(self) -> None:
        _roll(self.run, self.task, self.op)


class Declaring(Choice[Rolled, Succeed | Reroll | Fail]):
    rule = "ODIN-6.1"
    answers = (Succeed, Reroll, Fail)

    def foresee(self, have: Have) -> Sequence[Have]:
        action = self.run.action
        for kind in action.ships:
            if have.get(kind, 0) < (action.boats or 1):
                ship = self.run.pack.item_names[kind]
                raise Refused("ODIN-12.3", f"That {ship} is at sea until the roll is settled.")
        return (have,)

    def question(self) -> str:
        op = self.op
        goal = "Success costs" if isinstance(op.dice, Hunt) else "Your battle result is"
        return f"You rolled {op.face}. {goal} {op.result}."

    def offers(self) -> Iterator[Option]:
        dice, pack = self.op.dice, self.run.pack
        if isinstance(dice, Hunt):
            for pay in self._payments(self.op.result):
                yield Option(f"Succeed, paying {wording.pieces(pack, pay)}", Succeed(pay))
            if not self.op.result:
                return
        else:
            yield from self._more_loot(())
        if left := self._rolls_left():
            yield Option(f"Roll again ({counted(left, 'roll')} left)", Reroll())
        yield Option(f"Fail, and take {wording.items(pack, dice.failure)}", Fail())

    def narrow(self, draft: Succeed | Reroll | Fail) -> Iterator[Option]:
        if isinstance(draft, Succeed) and isinstance(self.op.dice, Raid) and not draft.pay:
            for pay in self._payments(self._shortfall(draft.loot)):
                yield self._looting(draft.loot, pay)
            yield from self._more_loot(draft.loot)

    def check(self, command: Succeed | Reroll | Fail) -> None:
        hunt = isinstance(self.op.dice, Hunt)
        if isinstance(command, Succeed):
            if hunt and command.loot:
                raise Refused("ODIN-6.2", "A hunt has no loot to choose.")
            need = self.op.result if hunt else self._shortfall(command.loot)
            self._check_payment(command.pay, need, "ODIN-6.2" if hunt else "ODIN-6.5")
        elif isinstance(command, Reroll) and not self._rolls_left():
            raise Refused(self.rule, "You have no roll left.")

    def take(self, command: Succeed | Reroll | Fail) -> None:
        run, dice = self.run, self.op.dice
        if isinstance(command, Reroll):
            _roll(run, self.task, dice)
            return
        success = isinstance(command, Succeed)
        rule = (
            "ODIN-6.5" if isinstance(dice, Raid) else "ODIN-6.2" if self.op.result else "ODIN-6.3"
        )
        task = replace(self.task, rule=rule if success else "ODIN-6.6")
        run.note(outcome="success" if success else "failure")
        run.game.emit(OutcomeDeclared(run.seat, success, **run.why(task)))
        if isinstance(command, Succeed):
            supply.pay(run, task, Counter(command.pay))
            prize = dice.success if isinstance(dice, Hunt) else dict(Counter(command.loot))
            run.push(task, Gain(prize))
        else:
            if run.action.stand and (back := min(dice.vikings_back, vikings_on_stand(run))):
                bring_back(run, task, {run.action.stand: back})
            run.push(task, Gain(dice.failure))

    def _rolls_left(self) -> int:
        run = self.run
        return max(0, roll_limit(run.pack, run.hooks, run.action) - run.action.rolls)

    # Paying

    def values(self) -> dict[str, int]:
        """What each piece that may be spent counts, the highest first."""
        values = dict.fromkeys(self.op.dice.pay_with, 1)
        for each in modifiers(self.run.hooks, "spend_value", self.run.action):
            if each.item:
                values[each.item] = max(each.amount, values.get(each.item, 1))
        return dict(sorted(values.items(), key=lambda each: -each[1]))

    def _payments(self, need: int) -> Iterator[Pieces]:
        return _ways_to(need, list(self.values().items()), self.run.player.stock)

    def _check_payment(self, pay: Pieces, need: int, rule: str) -> None:
        run, values = self.run, self.values()
        for item in pay:
            if item not in values:
                raise Refused(
                    rule, f"You cannot spend {wording.name(run.pack, item)} on this roll."
                )
        supply.check_affordable(run, Counter(pay), run.player.stock, rule)
        worth = [values[item] for item in pay]
        if sum(worth) < need or (worth and sum(worth) - min(worth) >= need):
            raise Refused(rule, f"You must spend {max(need, 0)}, and this comes to {sum(worth)}.")

    # Loot

    def _has(self, knack: Knack) -> bool:
        tags = self.run.action.tags
        return knack in self.run.hooks.knacks and ("raiding" in tags or "pillaging" in tags)

    def swords(self) -> dict[str, int]:
        """What each piece of loot needs."""
        run, pack = self.run, self.run.pack
        goods = [good for good in pack.goods if in_play(run.game, good.set)]
        swords = {good.id: good.sword for good in goods if good.sword}
        if self._has("green_loot"):
            green = (good for good in goods if good.colour == "green")
            swords |= {g.id: swords[g.upgrades_to] - 1 for g in green if g.upgrades_to in swords}
        tiles = {t: sword for t in run.state.special_tiles if (sword := pack.special_tile[t].sword)}
        dearest = max(tiles.values(), default=0) if self._has("cheap_best_loot") else None
        return swords | {tile: sword - (sword == dearest) for tile, sword in tiles.items()}

    def _most_loot(self) -> int:
        return 2 if self._has("two_loot") else 1

    def _shortfall(self, loot: Pieces) -> int:
        pack, swords = self.run.pack, self.swords()
        if not 0 < len(loot) <= self._most_loot():
            raise Refused("ODIN-6.5", f"Choose {counted(self._most_loot(), 'piece')} of loot.")
        for item in loot:
            if item not in swords or (item in pack.special_tile and loot.count(item) > 1):
                raise Refused(
                    "ODIN-6.5", f"There is no {wording.name(pack, item)} to take as loot."
                )
        return sum(swords[item] for item in loot) - self.op.result

    def _more_loot(self, loot: Pieces) -> Iterator[Option]:
        run, swords, most = self.run, self.swords(), self._most_loot()
        spare = sum(value * run.player.stock.get(item, 0) for item, value in self.values().items())
        taken = sum(swords[item] for item in loot) - self.op.result
        for item, sword in swords.items() if len(loot) < most else ():
            need, larger = taken + sword, (*loot, item)
            if need > spare or (item in loot and item in run.pack.special_tile):
                continue
            first, *others = self._payments(need)
            if others or (len(larger) < most and need + min(swords.values()) <= spare):
                label = f"Take {wording.pieces(run.pack, larger)}…"
                yield Option(label, Succeed(loot=larger), draft=True)
            else:
                yield self._looting(larger, first)

    def _looting(self, loot: Pieces, pay: Pieces) -> Option:
        pack = self.run.pack
        cost = f", spending {wording.pieces(pack, pay)}" if pay else ""
        return Option(f"Take {wording.pieces(pack, loot)}{cost}", Succeed(pay, loot))
