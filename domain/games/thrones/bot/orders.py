"""Planning a round: the most useful order first, then the best of what is left, and so on."""

from domain.games.thrones.board import fits
from domain.games.thrones.bot.aims import Aims
from domain.games.thrones.bot.campaign import Campaign, Venture
from domain.games.thrones.components import Order


class Council:
    def __init__(self, aims: Aims) -> None:
        self.aims, self.outlook, self.pack, self.me = aims, aims.outlook, aims.pack, aims.me
        self.campaign = Campaign(aims)
        self.plan: dict[str, Order] = {}
        self.marches: list[Venture] = []
        self._ventures: dict[tuple[str, int], Venture] = {}

    def orders(self) -> dict[str, str]:
        """By area."""
        while choices := [
            (area, order)
            for order in self._tokens()
            for area in self.outlook.sizes
            if area not in self.plan
        ]:
            area, order = max(choices, key=lambda each: self.use(*each) - self._price(each[1]))
            if order.kind == "march":
                self.marches.append(self._venture(area, order.bonus))
            self.plan[area] = order
            self._forget(area)
        return {area: order.id for area, order in self.plan.items()}

    def use(self, area: str, order: Order) -> float:
        match order.kind:
            case "march":
                return 0.8 * self._venture(area, order.bonus).gain - 0.1
            case "defense":
                return self.saved(area, order.bonus)
            case "support":
                return self._support(area, order.bonus)
            case "raid":
                return 0.3 * min(3, self._raiders(area)) + 0.7 * self._screens(area)
            case "consolidate":
                return self._income(area, order) * (0.65 if self._raiders(area) else 1)

    def _tokens(self) -> list[Order]:
        placed, banned = list(self.plan.values()), self.outlook.view.banned
        starless = sum(order.star for order in placed) >= self.me.stars
        return [
            order
            for order in self.pack.orders
            if order.id not in banned and placed.count(order) < order.count
            if not (order.star and starless)
        ]

    def _price(self, order: Order) -> float:
        """So that the better tokens go where they make a difference."""
        return 0.02 * order.bonus + (1.2 / self.me.stars if order.star else 0)

    def _venture(self, origin: str, bonus: int) -> Venture:
        if (origin, bonus) not in self._ventures:
            outlook = self.outlook
            backing = {
                id: self._backing(id, origin)
                for id in outlook.steps(self.me.id, origin)
                if outlook.hostile(id)
            }
            claimed = {move.to for each in self.marches for move in each.march.moves}
            self._ventures[origin, bonus] = self.campaign.best(origin, bonus, backing, claimed)
        return self._ventures[origin, bonus]

    def _forget(self, area: str) -> None:
        """The marches that the order in this area has got in the way of."""
        claimed = {move.to for each in self.marches for move in each.march.moves}
        self._ventures = {
            key: venture
            for key, venture in self._ventures.items()
            if venture.target not in self.pack.reach[area]
            and not any(move.to in claimed for move in venture.march.moves)
        }

    def _backing(self, target: str, origin: str) -> float:
        """The support that has been ordered, and that still could be."""
        outlook, given, idle = self.outlook, 0, []
        for id in outlook.neighbours(self.me.id, target):
            strength = outlook.strength(outlook.areas[id].units, target)
            if id in self.plan:
                given += strength + self.plan[id].bonus if self.plan[id].kind == "support" else 0
            elif id != origin:
                idle.append(strength)
        placed = list(self.plan.values())
        plain = (each for each in self._tokens() if each.kind == "support" and not each.star)
        tokens = sum(each.count - placed.count(each) for each in plain)
        return given + sum(sorted(idle, reverse=True)[:tokens])

    def saved(self, area: str, added: float) -> float:
        """What this much more defence would save."""
        outlook = self.outlook
        defence = outlook.strength(outlook.areas[area].units) + outlook.walls(area)
        safer = outlook.risk(area, defence) - outlook.risk(area, defence + added)
        return 1.5 * safer * (self.aims.worth[area] + 0.5 * outlook.size(area))

    def _support(self, area: str, bonus: int) -> float:
        outlook, units, reach = self.outlook, self.outlook.areas[area].units, self.pack.reach[area]
        added = outlook.strength(units) + bonus
        use = 0.6 * sum(self.saved(id, added) for id in reach if id in outlook.sizes)
        for _, march, target in self.marches:
            if target and target in reach:
                party = [move.unit for move in march.moves if move.to == target]
                others = self._backing(target, march.origin) - outlook.strength(units, target)
                alone = outlook.strength(party, target) + self.plan[march.origin].bonus + others
                helped = alone + outlook.strength(units, target) + bonus
                odds = outlook.odds(target, helped) - outlook.odds(target, alone)
                use += 0.3 + 1.5 * odds * self.aims.prize(target)
        return use

    def _raiders(self, area: str) -> int:
        """The rival areas in raiding range."""
        return sum(
            self.outlook.areas[id].house not in (None, self.me.id) for id in self.pack.reach[area]
        )

    def _screens(self, area: str) -> bool:
        """Whether a raid from here could cut off support for an area that it means to attack."""
        outlook = self.outlook
        return any(
            id in self.pack.reach[area]
            for each in self.marches
            if each.target and (rival := outlook.defender(each.target))
            for id in outlook.neighbours(rival, each.target)
        )

    def _income(self, id: str, order: Order) -> float:
        outlook, area = self.outlook, self.pack.area[id]
        if area.type == "sea" or (area.sea and outlook.defender(area.sea)):
            return -0.2
        power = self.aims.power * min(1 + area.power, self.me.power_pool)
        if not (order.may_muster and area.castle and outlook.rounds_left):
            return power
        sizes = (outlook.sizes | {id: outlook.sizes[id] + 1}).values()
        room = fits(sizes, self.me.army_limits) or "footman" in outlook.areas[id].units
        points = min(
            self.pack.constants.muster_points.value[area.castle], sum(self.me.reserve.values())
        )
        return max(power, points * (2.6 if room else 0.8))
