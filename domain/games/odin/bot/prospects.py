"""What an effect promises, read from the pack's own words for it."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cached_property
from math import inf
from typing import Final

from domain.games.odin import vocabulary as v
from domain.games.odin.bot.outlook import VIKING, Outlook
from domain.games.odin.components import BOAT, LONGSHIP
from domain.games.odin.effects.mountains import summed
from domain.games.odin.effects.upgrades import next_good
from domain.games.odin.puzzle import SILVER

OUT_OF_REACH: Final = -inf

_UNKNOWN: Final = 1.5
"""The rarer effects are all gifts of some kind."""
_STANDING: Final = 0.4
"""What a card that keeps working brings in a round."""
_TABLE_CELL: Final = 0.6


class Prospects:
    """Each step is priced against what the seat has now, as if the others did not happen."""

    def __init__(self, outlook: Outlook) -> None:
        self.outlook, self.pack, self.view = outlook, outlook.pack, outlook.view
        self.me, self.have = outlook.me, outlook.have
        self._upgrades: dict[tuple[str, int, str], float] = {}

    def of(self, ops: v.Ops) -> float:
        return sum(map(self._op, ops))

    def card(self, id: str) -> float:
        """Of playing it."""
        card = self.pack.occupation[id]
        worth = card.vp + _STANDING * self.outlook.later * bool(card.modifiers or card.knacks)
        for clause in card.clauses:
            plays_more = any(isinstance(op, v.PlayCards) for op in v.walk(clause.do))
            if clause.on == "play" and not plays_more:
                worth += max(0.0, self.of(clause.do))
            elif clause.on != "anytime":
                worth += _STANDING * self.outlook.later
        return worth

    def cards(self, most: int) -> float:
        """Of playing the best in hand, or giving them up for tokens."""
        return sum(self._hand[:most])

    def emigration(self, kind: str) -> float:
        """Before its fee."""
        ship, outlook = self.pack.ship[kind], self.outlook
        feasts = _TABLE_CELL * ship.emigration_cells * (outlook.later + 1)
        return ship.emigration_vp + feasts + outlook.change({kind: -1})

    def roll(self, dice: v.Hunt | v.Raid, bonus: int, rolls: int) -> float:
        """With the best use of so many rolls. The bonus is added to the face."""
        results = (max(0, face + bonus) for face in range(1, dice.die + 1))
        failure = self.failure(dice)
        faces = [max(failure, self._success(dice, result)) for result in results]
        expected = OUT_OF_REACH
        for _ in range(rolls):
            expected = sum(max(face, expected) for face in faces) / dice.die
        return expected

    def failure(self, dice: v.Hunt | v.Raid) -> float:
        return self.outlook.change(dice.failure) + 0.8 * VIKING * dice.vikings_back

    def spending(self, dice: v.Hunt | v.Raid, need: int) -> float:
        """Of giving up the cheapest pieces that make up a roll."""
        if need <= 0:
            return 0.0
        worth, have = self.outlook.worth, self.have
        pieces = sorted(worth(item, n) for item in dice.pay_with for n in range(have[item]))
        return -sum(pieces[:need]) if need <= len(pieces) else OUT_OF_REACH

    @cached_property
    def swords(self) -> dict[str, int]:
        goods = (good for good in self.pack.goods if good.set == "base" or self.view.norwegians)
        tiles = (self.pack.special_tile[id] for id in self.view.special_tiles)
        swords = {good.id: good.sword for good in goods if good.sword}
        return swords | {tile.id: tile.sword for tile in tiles if tile.sword}

    def _op(self, op: v.AnyOp) -> float:
        outlook, have = self.outlook, self.have
        match op:
            case v.Gain():
                return outlook.change(op.items)
            case v.Pay():
                return self._paying(op.items)
            case v.OneOf():
                return max(map(self.of, op.branches))
            case v.Parts():
                return sum(max(0.0, self.of(part)) for part in op.free + op.optional)
            case v.Replaceable():
                return self.of(op.do)
            case v.Times() | v.UpTo():
                count = self._measure(op.count)
                return self.of(op.do) * count if count else 0.0
            case v.Tier():
                rows = [row for row in op.rows if row.least <= self._measure(op.of)]
                return self.of(max(rows, key=lambda row: row.least).do) if rows else 0.0
            case v.Require():
                return 0.0
            case v.Sail():
                return 0.0 if sum(have[ship] for ship in op.any_of) >= op.count else OUT_OF_REACH
            case v.PickItems():
                return self._best(op.among * (1 if op.distinct else op.count), op.count)
            case v.DrawWeapons():
                return op.count * outlook.worth(v.ANY_WEAPON)
            case v.DrawCards():
                return op.count * outlook.worth(v.HAND_CARD)
            case v.PlayCards():
                return self.cards(op.most)
            case v.Mountain():
                return self._quarrying(op)
            case v.UpgradeGoods():
                return self._upgrading(op)
            case v.TradeOverseas():
                green = (each.id for each in self.pack.goods if each.colour == "green")
                return sum(self._upgrade(good, 1, "up") for good in green if have[good])
            case v.Forge():
                return self._best(self._forgeable(op.max_sword or inf), 1)
            case v.BuySpecial():
                return self._buying(op.most)
            case v.Hunt() | v.Raid():
                return self.roll(op, self._ore_bonus(op), self.pack.constants.rolls)
            case v.Explore():
                boards = (self.pack.board[island.board] for island in self.view.islands)
                near = [outlook.worth(board.id) for board in boards if board.tier in op.tiers]
                return self.of((v.Sail(op.ships),)) + max(near, default=OUT_OF_REACH)
            case v.Emigrate():
                return self._emigrating(op.small)
            case v.ReturnVikings():
                return VIKING * op.count
        return _UNKNOWN

    def _paying(self, items: v.Items) -> float:
        for item, count in items.items():
            if sum(self.have[each] for each in self.pack.expanded((item,))) < count:
                return OUT_OF_REACH
        weapons = items.get(v.ANY_WEAPON, 0) * self.outlook.worth(v.ANY_WEAPON)
        return self.outlook.change({item: -count for item, count in items.items()}) - weapons

    def _measure(self, quantity: v.Quantity) -> int:
        """What the view does not show is guessed to be 1."""
        if isinstance(quantity, v.Stat):
            known = {"players": len(self.view.players), "round": self.view.round}
            return known.get(quantity.name, 1)
        if not isinstance(quantity, v.Tally):
            return quantity
        if quantity.among != "own":
            return 1
        counts = [self.have[item] for item in self.pack.expanded(quantity.items)]
        if quantity.how == "kinds":
            return sum(map(bool, counts))
        return min(counts) if quantity.how == "sets" else sum(counts)

    def _best(self, items: Iterable[str], count: int) -> float:
        worths = sorted((self.outlook.change({item: 1}) for item in items), reverse=True)
        return sum(worths[:count])

    @cached_property
    def _hand(self) -> list[float]:
        token = self.view.top_token or 0
        return sorted((max(self.card(id), token) for id in self.me.hand or ()), reverse=True)

    def _quarrying(self, op: v.Mountain) -> float:
        strips, taken = [strip.items for strip in self.view.strips], Counter[str]()
        for amount in op.amounts[: len(strips)]:
            best = max(strips, key=lambda items: self.outlook.change(summed(items[:amount])))
            strips.remove(best)
            taken.update(summed(best[:amount]))
        return self.outlook.change(taken)

    def _upgrading(self, op: v.UpgradeGoods) -> float:
        allowed = self.pack.expanded(op.only) or self.pack.good
        goods = [item for item in self.have.elements() if item in allowed]
        total = 0.0
        for steps in sorted(op.steps, reverse=True)[: len(goods)]:
            gain, good = max((self._upgrade(each, steps, op.direction), each) for each in goods)
            goods.remove(good)
            total += gain
        return total

    def _upgrade(self, good: str, steps: int, direction: str) -> float:
        if (key := (good, steps, direction)) not in self._upgrades:
            gains, to = [0.0], good
            while len(gains) <= steps and (better := next_good(self.pack, to, direction)):
                gains.append(self.outlook.change({good: -1, (to := better): 1}))
            self._upgrades[key] = max(gains)
        return self._upgrades[key]

    def _forgeable(self, limit: float) -> Iterator[str]:
        for item, sword in self.swords.items():
            record = self.pack.good.get(item) or self.pack.special_tile[item]
            if record.forgeable and sword <= limit:
                yield item

    def _buying(self, most: int) -> float:
        tiles = (self.pack.special_tile[id] for id in self.view.special_tiles)
        prices = {tile.id: tile.price for tile in tiles if tile.price is not None}
        basket = Counter[str]()
        for _ in range(most):
            purse = self.have[SILVER] + basket[SILVER]
            deals = [
                {id: 1, SILVER: -n} for id, n in prices.items() if n <= purse and not basket[id]
            ]
            basket.update(max(deals, key=self.outlook.change, default={}))
        return self.outlook.change(basket)

    def _ore_bonus(self, dice: v.Hunt | v.Raid) -> int:
        kind = BOAT if isinstance(dice, v.Hunt) else LONGSHIP
        ore = sorted((ship.ore for ship in self.me.ships if ship.kind == kind), reverse=True)
        if isinstance(dice, v.Raid):
            return sum(ore[:1]) * dice.ship_ore
        boats = min(self.have[BOAT], dice.max_boats)
        return -sum(ore[:boats]) - boats * self.pack.ship[BOAT].printed_ore

    def _success(self, dice: v.Hunt | v.Raid, result: int) -> float:
        if isinstance(dice, v.Hunt):
            return self.outlook.change(dice.success) + self.spending(dice, result)
        hauls = (worth + self.spending(dice, sword - result) for sword, worth in self._loot.items())
        return max(hauls, default=OUT_OF_REACH)

    @cached_property
    def _loot(self) -> dict[int, float]:
        """The best that each battle result takes."""
        return dict(sorted((sword, self.outlook.worth(id)) for id, sword in self.swords.items()))

    def _emigrating(self, small: bool) -> float:
        worths = [
            self.emigration(ship.id)
            for ship in self.pack.ships
            if self.have[ship.id] and (ship.berth == "small") == small
            if ship.emigration_cells <= self.me.open_cells
        ]
        fee = 0.0 if small else self._paying({SILVER: self.view.round})
        return max(worths, default=OUT_OF_REACH) + fee
