"""Choosing among a few things: to take, pay, build, forge or buy."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, combinations_with_replacement

from domain.games.odin import supply, wording
from domain.games.odin.agenda import (
    BuildShed,
    Grant,
    PairOrGameMeat,
    PayWeapons,
)
from domain.games.odin.commands import Pick
from domain.games.odin.components import SHED
from domain.games.odin.effects.goods import PAIRS, cost_of
from domain.games.odin.events.boards import BuildingRaised
from domain.games.odin.holdings import Have, in_play
from domain.games.odin.puzzle import SILVER
from domain.games.odin.run import Choice, OpT
from domain.games.odin.vocabulary import (
    BuySpecial,
    Forge,
    Gain,
    OneMore,
    PickItems,
)
from domain.options import Option
from domain.picking import grown
from domain.refusals import Refused
from domain.words import listed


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
        for pair in (each for each in PAIRS if items[each] >= 2):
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
            yield grown(self._label(tiles), Pick(tiles), more)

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
