"""Gaining, paying for and picking things."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, combinations_with_replacement

from domain.games.odin import supply, wording
from domain.games.odin.agenda import (
    BuildShed,
    Grant,
    PairOrGameMeat,
    PayCard,
    PayWeapons,
    Task,
)
from domain.games.odin.commands import Pick
from domain.games.odin.components import LONGSHIP, SHED
from domain.games.odin.events.actions import EffectLapsed
from domain.games.odin.events.boards import BuildingRaised
from domain.games.odin.events.stock import AnimalPregnant, OreUnloaded
from domain.games.odin.holdings import Have, changed, in_play
from domain.games.odin.modifiers import price
from domain.games.odin.puzzle import SILVER
from domain.games.odin.run import Choice, OpT, Rule, Run
from domain.games.odin.vocabulary import (
    ANY_WEAPON,
    HAND_CARD,
    SHIP_ORE,
    BuySpecial,
    DrawWeapons,
    Forge,
    Gain,
    Impregnate,
    OneMore,
    Pay,
    PickItems,
)
from domain.options import Option
from domain.refusals import Refused, passes
from domain.words import listed

_PAIRS = ("stockfish", "salt_meat")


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
        if card and any(items.get(each, 0) >= 2 for each in _PAIRS):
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


class Picking(Choice[OpT, Pick]):
    """A choice among a few sets of things, which are gained unless a subclass says otherwise."""

    answers = (Pick,)

    def picks(self) -> Iterable[tuple[str, ...]]:
        raise NotImplementedError

    def label(self, pick: tuple[str, ...]) -> str:
        return f"Take {wording.pieces(self.run.pack, pick)}"

    def name(self, id: str) -> str:
        return wording.name(self.run.pack, id)

    def offers(self) -> Iterator[Option]:
        return (Option(self.label(pick), Pick(pick)) for pick in self.picks())

    def objection(self, command: Pick) -> str:
        return f"You cannot choose {listed(map(self.name, command.items[:4]))} here."

    def take(self, command: Pick) -> None:
        self.run.push(self.task, Gain(dict(Counter(command.items))))


class PickingItems(Picking[PickItems]):
    rule = "ODIN-5.3"

    def question(self) -> str:
        return f"Choose {self.op.count} things to take."

    def picks(self) -> Iterable[tuple[str, ...]]:
        ways = combinations if self.op.distinct else combinations_with_replacement
        return ways(self.op.among, self.op.count)


class PayingWeapons(Picking[PayWeapons]):
    rule = "OCC-3.2"

    def question(self) -> str:
        return "Choose the weapons to pay."

    def picks(self) -> Iterator[tuple[str, ...]]:
        stock = self.run.player.stock
        for pick in combinations_with_replacement(self.run.pack.weapon_ids, self.op.count):
            if all(pick.count(each) <= stock.get(each, 0) for each in pick):
                yield pick

    def label(self, pick: tuple[str, ...]) -> str:
        return f"Pay {wording.pieces(self.run.pack, pick)}"

    def take(self, command: Pick) -> None:
        supply.pay(self.run, self.task, Counter(command.items))


class TakingOneMore(Picking[OneMore]):
    rule = "OCC-5.1"

    def question(self) -> str:
        return "Choose the good of which to take one more."

    def picks(self) -> Iterator[tuple[str, ...]]:
        pack = self.run.pack
        for item, count in self.run.player.stock.items():
            if count == self.op.held and item in pack.good and item not in pack.animal:
                yield (item,)


class SwappingForGameMeat(Picking[PairOrGameMeat]):
    rule = "OCC-5.1"

    def question(self) -> str:
        return "You may take game meat in place of one tile of the pair."

    def picks(self) -> Iterator[tuple[str, ...]]:
        items = Counter(self.op.items)
        yield tuple(items.elements())
        for pair in (each for each in _PAIRS if items[each] >= 2):
            yield (*(items - Counter([pair])).elements(), "game_meat")

    def take(self, command: Pick) -> None:
        self.run.push(self.task, Grant(dict(Counter(command.items))))


class BuildingShed(Picking[BuildShed]):
    rule = "ODIN-8.2"

    def question(self) -> str:
        return "Choose the shed to build."

    def picks(self) -> Iterator[tuple[str, ...]]:
        run = self.run
        if run.state.buildings.get(SHED):
            yield (SHED,)
        for tile in run.pack.artisan_tiles:
            if tile.id == run.player.artisan_tile:
                yield from ((side,) for side in tile.sides)

    def label(self, pick: tuple[str, ...]) -> str:
        return "Build a plain shed" if pick == (SHED,) else f"Build your {self.name(pick[0])}"

    def take(self, command: Pick) -> None:
        (shed,) = command.items
        self.run.game.emit(BuildingRaised(self.run.seat, shed, shed != SHED, **self.why()))


class Forging(Picking[Forge]):
    rule = "ODIN-5.7"

    def foresee(self, have: Have) -> Sequence[Have]:
        if not any(self.picks()):
            raise Refused(self.rule, "Nothing is left that this forge can make.")
        return (have,)

    def question(self) -> str:
        return "Choose what to forge."

    def picks(self) -> Iterator[tuple[str, ...]]:
        run, limit = self.run, self.op.max_sword
        tiles = (run.pack.special_tile[each] for each in run.state.special_tiles)
        goods = (good for good in run.pack.goods if good.forgeable and in_play(run.game, good.set))
        for source in (tiles, goods):
            for each in source:
                if each.forgeable and (limit is None or (each.sword or limit + 1) <= limit):
                    yield (each.id,)


class BuyingSpecial(Choice[BuySpecial, Pick]):
    rule = "ODIN-5.9"
    answers = (Pick,)

    def foresee(self, have: Have) -> Sequence[Have]:
        if not any(self._more((), have)):
            raise Refused(self.rule, "You cannot pay for any special tile that is for sale.")
        return (have,)

    def question(self) -> str:
        return f"Buy up to {self.op.most} special tiles."

    def offers(self) -> Iterator[Option]:
        return self.narrow(Pick())

    def narrow(self, draft: Pick) -> Iterator[Option]:
        have = self.run.have()
        if draft.items:
            self.check(draft)
            yield Option(self._label(draft.items), draft)
        for tiles in self._more(draft.items, have):
            more = any(self._more(tiles, have))
            yield Option(self._label(tiles) + "…" * more, Pick(tiles), draft=more)

    def check(self, command: Pick) -> None:
        run, tiles = self.run, command.items
        if not 0 < len(set(tiles)) == len(tiles) <= self.op.most:
            raise Refused(self.rule, f"Choose 1 to {self.op.most} different special tiles.")
        for tile in tiles:
            if tile not in self._for_sale():
                raise Refused(self.rule, f"The {wording.name(run.pack, tile)} is not for sale.")
        supply.check_affordable(run, self._cost(tiles), run.player.stock, self.rule)

    def take(self, command: Pick) -> None:
        supply.pay(self.run, self.task, self._cost(command.items))
        self.run.push(self.task, Gain(dict.fromkeys(command.items, 1)))

    def _for_sale(self) -> list[str]:
        tiles = self.run.pack.special_tile
        return [each for each in self.run.state.special_tiles if tiles[each].price is not None]

    def _more(self, tiles: tuple[str, ...], have: Have) -> Iterator[tuple[str, ...]]:
        for tile in self._for_sale() if len(tiles) < self.op.most else ():
            larger = (*tiles, tile)
            if tile not in tiles and self._cost(larger).get(SILVER, 0) <= have.get(SILVER, 0):
                yield larger

    def _cost(self, tiles: tuple[str, ...]) -> dict[str, int]:
        total = sum([self.run.pack.special_tile[each].price or 0 for each in tiles])
        return cost_of(self.run, self.task, {SILVER: total} if total else {})

    def _label(self, tiles: tuple[str, ...]) -> str:
        pack = self.run.pack
        return f"Buy {wording.pieces(pack, tiles)} for {wording.items(pack, self._cost(tiles))}"
