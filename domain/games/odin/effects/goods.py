"""Gaining and paying for things."""

from collections.abc import Sequence

from domain.games.odin import supply, wording
from domain.games.odin.agenda import (
    Grant,
    PairOrGameMeat,
    PayCard,
    PayWeapons,
    Task,
)
from domain.games.odin.components import LONGSHIP
from domain.games.odin.events.actions import EffectLapsed
from domain.games.odin.events.stock import AnimalPregnant, OreUnloaded
from domain.games.odin.holdings import Have, changed
from domain.games.odin.modifiers import price
from domain.games.odin.run import Rule, Run
from domain.games.odin.vocabulary import (
    ANY_WEAPON,
    HAND_CARD,
    SHIP_ORE,
    DrawWeapons,
    Gain,
    Impregnate,
    Pay,
)
from domain.refusals import Refused, passes

PAIRS = ("stockfish", "salt_meat")


def cost_of(run: Run, task: Task, items: dict[str, int]) -> dict[str, int]:
    """Prices on cards are never discounted (OCC-4.1)."""
    return price(run.hooks, run.action, items) if task.own and not task.card else items


class Gaining(Rule[Gain]):
    def foresee(self, have: Have) -> Sequence[Have]:
        run, items = self.run, self.op.items
        if not run.pack.limited.isdisjoint(items):
            wanted = [
                (run, self.task, i, n, have) for i, n in items.items() if i in run.pack.limited
            ]
            if not (self.op.partly and any(passes(supply.check_available, *w) for w in wanted)):
                for each in wanted:
                    supply.check_available(*each)
        return (changed(have, items),)

    def do(self) -> None:
        run, items = self.run, self.op.items
        card = run.hooks.knacks.get("game_meat_for_pair")
        if card and any(items.get(each, 0) >= 2 for each in PAIRS):
            run.tasks.append(Task(PairOrGameMeat(items), "OCC-5.1", card, self.task.own))
        else:
            supply.gain(run, self.task, items)


class Granting(Rule[Grant]):
    def do(self) -> None:
        supply.gain(self.run, self.task, self.op.items, bonus=self.op.bonus)


class Paying(Rule[Pay]):
    def foresee(self, have: Have) -> Sequence[Have]:
        cost = cost_of(self.run, self.task, self.op.items)
        supply.check_affordable(self.run, cost, have, "ODIN-4.3")
        return (changed(have, cost, -1),)

    def do(self) -> None:
        run, task = self.run, self.task
        if not run.can((self.op,), task):
            self._lapse()
            return
        cost = dict(cost_of(run, task, self.op.items))
        run.push(task, *[PayCard()] * cost.pop(HAND_CARD, 0))
        if weapons := cost.pop(ANY_WEAPON, 0):
            run.push(task, PayWeapons(weapons))
        for _ in range(cost.pop(SHIP_ORE, 0)):
            self._spend_ship_ore()
        supply.pay(run, task, cost)

    def _lapse(self) -> None:
        """What cannot be paid for is not had."""
        run, source = self.run, (self.task.card, self.task.own)
        while run.tasks and (run.tasks[-1].card, run.tasks[-1].own) == source:
            run.tasks.pop()
        run.game.emit(EffectLapsed(run.seat, **run.why(self.task)))

    def _spend_ship_ore(self) -> None:
        """From the best longship for a pillage, where its ore counts, and else from the worst."""
        run, ships = self.run, self.run.player.ships
        armed = [berth for berth in supply.by_ore(run.player, LONGSHIP) if ships[berth].ore]
        berth = armed[0 if "pillaging" in run.action.tags else -1]
        run.game.emit(OreUnloaded(run.seat, LONGSHIP, berth, kept=False, **run.why(self.task)))
        run.note(ship_ore=ships[berth].ore)


class DrawingWeapons(Rule[DrawWeapons]):
    def foresee(self, have: Have) -> Sequence[Have]:
        if not (self.run.state.weapons or self.run.state.weapon_discards):
            raise Refused("ODIN-1.5", "No weapon is left to draw.")
        return (have,)

    def do(self) -> None:
        supply.draw_weapons(self.run, self.task, self.op.count)


class Impregnating(Rule[Impregnate]):
    def foresee(self, have: Have) -> Sequence[Have]:
        animal = self.op.animal
        if have.get(animal, 0) <= self.run.player.pregnant.get(animal, 0):
            animals = wording.plural(self.run.pack, animal)
            raise Refused("OCC-5.1", f"You have no {animals} that could become pregnant.")
        return (have,)

    def do(self) -> None:
        run = self.run
        if run.can((self.op,), self.task):
            run.game.emit(AnimalPregnant(run.seat, self.op.animal, **run.why(self.task)))
