"""How the standard bot spends: the best basket that its beer and gold can pay for."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations_with_replacement
from typing import NamedTuple

from domain.games.vikings.commands import Buy, Exchange, Upgrade
from domain.games.vikings.components import RESOURCES, Goods, Resource
from domain.games.vikings.outlook import GOODS, Outlook, card_progress

_SHORTLIST = 8
_BASKET = 3


class Ware(NamedTuple):
    command: Buy | Upgrade
    cost: Goods
    worth: float
    """Apart from missions and bonuses, which depend on the whole basket."""
    progress: Counter[str]
    stock: int
    new_type: bool = False


class Basket(NamedTuple):
    worth: float
    first: Buy | Upgrade | Exchange | None


class Shopping:
    def __init__(self, outlook: Outlook, extra: Goods | None = None) -> None:
        self.outlook, me, pack = outlook, outlook.me, outlook.pack
        self.hall = pack.town_hall[me.hall_level - 1]
        self.tokens, self.stored = me.loose, Goods()
        for building in me.village:
            if (ability := outlook.ability(building.kind)) and ability.resource:
                lying = Goods.of(ability.resource, building.tokens)
                self.tokens += lying
                self.stored += lying if ability.type == "store" else Goods()
        in_hand = (pack.plain_yield.get(card.id, Goods()) for card in outlook.hand)
        self.means = sum(in_hand, me.pool + self.tokens + (extra or Goods()))
        self.stores = {each: outlook.stores(me, each) for each in RESOURCES}

    def best(self, may_upgrade: bool) -> Basket:
        wares = [ware for ware in self._wares(may_upgrade) if self._paying(ware.cost) is not None]
        wares.sort(key=lambda ware: -ware.worth - self.outlook.goals(ware.progress))
        best = Basket(self._savings(self.means), None)
        for size in range(1, _BASKET + 1):
            for basket in combinations_with_replacement(wares[:_SHORTLIST], size):
                if (rated := self._rated(basket)) and rated.worth > best.worth + 0.01:
                    best = rated
        return best

    def _rated(self, basket: tuple[Ware, ...]) -> Basket | None:
        cost = sum((ware.cost for ware in basket), Goods())
        if (left := self._paying(cost)) is None or any(basket.count(w) > w.stock for w in basket):
            return None
        new_types = len({ware.command for ware in basket if ware.new_type})
        if new_types and len(self.outlook.kinds) + new_types > self.hall.max_types:
            return None
        progress = Counter({"turn.beer_spent": cost.beer, "turn.gold_spent": cost.gold})
        for ware in basket:
            progress.update(ware.progress)
        worth = sum(ware.worth for ware in basket) + self.outlook.goals(progress)
        short = (each for each in RESOURCES if basket[0].cost[each] > self.means[each])
        return Basket(worth + self._savings(left), next(map(Exchange, short), basket[0].command))

    def _paying(self, cost: Goods) -> Goods | None:
        """What would be left, after exchanging for whatever is short."""
        left, rate = self.means - cost, self.outlook.pack.constants.exchange_rate.value
        if left.beer < 0:
            left = Goods(0, left.gold + rate * left.beer)
        elif left.gold < 0:
            left = Goods(left.beer + rate * left.gold, 0)
        return left if left.covers(Goods()) else None

    def _savings(self, left: Goods) -> float:
        """The pool is spent first and then lost, and only tokens in containers last."""
        return sum(self._saving(each, min(left[each], self.tokens[each])) for each in RESOURCES)

    def _saving(self, resource: Resource, tokens: int) -> float:
        outlook, stores = self.outlook, self.stores[resource]
        kept = min(tokens, sum(stores))
        full = sum(sum(stores[: n + 1]) <= kept for n in range(len(stores)))
        rounds = min(outlook.rounds_left, 1.0)
        worth = full * outlook.pack.constants.full_container_vp.value * (1 + rounds)
        worth += kept * GOODS[resource] * 0.8 * rounds
        return worth + outlook.goals({f"stored.{resource}": kept - self.stored[resource]})

    def _wares(self, may_upgrade: bool) -> Iterator[Ware]:
        outlook, pack, view = self.outlook, self.outlook.pack, self.outlook.view
        piles: list[tuple[str | int, str, int]] = [
            (id, id, n) for id, n in view.market.items() if n
        ]
        piles += ((place, id, 1) for place, id in enumerate(view.row, 1) if id in pack.prices)
        for item, id, stock in piles:
            if card := pack.card.get(id):
                progress = card_progress(card)
                progress["turn.path_bought"] = isinstance(item, int)
                progress["turn.defences_bought"] = card.kind == "defence"
                yield Ware(Buy(item), pack.prices[id], outlook.gaining(card), progress, stock)
            elif (room := self.hall.max_copies - outlook.kinds[id]) > 0:
                stats = ("turn.buildings_bought", "owned.buildings", "built.any", f"built.{id}")
                worth, new = outlook.building(pack.building[id]), id not in outlook.kinds
                yield Ware(Buy(id), pack.prices[id], worth, Counter(stats), min(stock, room), new)
        if may_upgrade and outlook.me.hall_level < len(pack.town_hall):
            hall = pack.town_hall[outlook.me.hall_level]
            worth = hall.vp + 0.2 * min(outlook.rounds_left, 6) * (
                1 + hall.defence - self.hall.defence
            )
            yield Ware(Upgrade(), hall.cost or Goods(), worth, Counter(), 1)
