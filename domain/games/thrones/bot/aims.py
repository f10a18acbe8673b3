"""What a house wants, in a measure by which a castle of the base game is worth about 6."""

from collections import Counter
from functools import cached_property

from domain.games.thrones import vocabulary as v
from domain.games.thrones.bot.outlook import Outlook
from domain.games.thrones.components import Area
from domain.games.thrones.view import HouseView

_POINT = 9.0
"""A victory point of the scenario."""
_FADE = 0.6
"""What is left of a prize's pull one march further away."""


class Aims:
    def __init__(self, outlook: Outlook) -> None:
        self.outlook, self.pack, self.me = outlook, outlook.pack, outlook.me

    @cached_property
    def goals(self) -> list[tuple[v.Goal, float]]:
        """The conditions of its objectives, each with the worth of its card."""
        me, cards = self.me, self.pack.objective
        stakes = {
            each.id: _POINT * cards[each.id].points[me.id]
            for each in (me.secrets.objectives if me.secrets else ())
        }
        if me.special_objective:
            stakes[me.special_objective.id] = _POINT * min(2, 1 + self.outlook.rounds_left)
        return [(goal, stake) for id, stake in stakes.items() for goal in cards[id].goals]

    def wish(self, measure: v.Measure) -> float:
        """What one more of this does for its objectives."""
        return self._wishes.get(measure, 0)

    def token_wish(self, token: v.Token) -> float:
        return sum(stake for goal, stake in self.goals if goal == v.Holds(token))

    def posting(self, area: str, count: int) -> float:
        """For objectives that ask for just so many units somewhere."""
        return sum(
            stake / 2 if goal.exactly else 0.5
            for goal, stake in self._postings
            if area in goal.areas and count == goal.exactly
        )

    @cached_property
    def power(self) -> float:
        """One power token in hand."""
        need = 0.9 if self.me.power < 4 else 0.55 if self.me.power < 9 else 0.3
        return need * bool(self.outlook.rounds_left) + self.wish("available_power") / 3

    @cached_property
    def worth(self) -> dict[str, float]:
        """Of holding each area."""
        worth = {area.id: self._plain_worth(area) for area in self.pack.areas}
        for goal, stake in self.goals:
            if areas := self._areas_for(goal):
                missing = sum(not self.outlook.holds(id) for id in areas)
                for id in areas:
                    worth[id] += stake / max(1, missing + self.outlook.holds(id))
        return worth

    def prize(self, area: str) -> float:
        """Of taking an area: more from a rival, and most from one that is about to win."""
        outlook, owner = self.outlook, self.outlook.areas[area].controller
        if owner is None or owner == self.me.id:
            return 0 if owner else self.worth[area]
        rival = outlook.houses[owner]
        if rival.special_objective:
            goals = self.pack.objective[rival.special_objective.id].goals
            named = any(isinstance(goal, v.ControlsAll) and area in goal.areas for goal in goals)
            scoring = rival.special_objective.met and (named or area in self.pack.castles)
        else:
            scoring = area in self.pack.castles
        close = rival.score >= self.pack.constants.points_to_win.value - 2
        return self.worth[area] + 0.3 + scoring * (4 if close else 1)

    @cached_property
    def pull(self) -> dict[str, float]:
        """The best prize that lies beyond each area, faded by the marches to it."""
        outlook = self.outlook
        steps = {id: outlook.steps(self.me.id, id) for id in outlook.areas}
        prizes = {id: self.prize(id) * (0.7 if outlook.hostile(id) else 1) for id in steps}
        pull = dict.fromkeys(steps, 0.0)
        for _ in range(min(4, outlook.rounds_left)):
            best = {id: max(prizes[id], pull[id]) for id in steps}
            pull = {id: _FADE * max(map(best.__getitem__, steps[id]), default=0) for id in steps}
        return pull

    def promise(self, objective: str) -> float:
        """The points that a card can be expected to bring."""
        card = self.pack.objective[objective]
        return card.points.get(self.me.id, 0) * min(map(self._ease, card.goals), default=1)

    def _plain_worth(self, area: Area) -> float:
        outlook, later = self.outlook, min(1, self.outlook.rounds_left / 2)
        if area.type == "port":
            return 0
        if area.type == "sea":
            shores = [id for id in area.adjacent if self.pack.area[id].type == "land"]
            castles = sum(id in self.pack.castles for id in shores)
            coast = 1.5 + 0.5 * castles if any(map(outlook.holds, shores)) else 0.5 + 0.3 * castles
            return coast * max(0.3, later) + self.wish("sea_areas")
        barrel = (1.2 if self.me.supply < 5 else 0.5) * later + self.wish("supply_level")
        worth = 0.6 + self.wish("land_areas") + area.supply * barrel + 0.7 * area.power * later
        worth += self.wish("areas_with_power_icon") * bool(area.power)
        worth += self.wish("ports") * any(self.pack.area[id].land for id in area.adjacent)
        if any(rival.home == area.id for rival in outlook.rivals):
            worth += self.wish("other_homes_controlled")
        if area.castle:
            worth += later * self.pack.constants.muster_points.value[area.castle]
            worth += self.wish("castle_or_stronghold_areas")
            worth += self.wish(
                "castle_only_areas" if area.castle == "castle" else "stronghold_areas"
            )
            worth += 1.5 if self.me.special_objective else 4 + 0.5 * self.me.score
        return worth

    @cached_property
    def _postings(self) -> list[tuple[v.OwnUnitsIn, float]]:
        return [(goal, stake) for goal, stake in self.goals if isinstance(goal, v.OwnUnitsIn)]

    @cached_property
    def _wishes(self) -> dict[v.Measure, float]:
        wishes: dict[v.Measure, float] = {}
        for goal, stake in self.goals:
            if isinstance(goal, v.AtLeast | v.Exactly | v.StrictlyMost):
                gap = self._gap(goal)
                share = 1 / (1 + gap) if gap > 0 else 1 / (3 - gap)
                wishes[goal.measure] = wishes.get(goal.measure, 0) + stake * share / 2
        return wishes

    def _areas_for(self, goal: v.Goal) -> tuple[str, ...]:
        match goal:
            case v.ControlsAll():
                return goal.areas
            case v.ControlsEither():
                return min(goal.groups, key=self._effort)
            case v.OwnUnitsIn() if goal.exactly:
                return goal.areas[:1]
        return ()

    def _ease(self, goal: v.Goal) -> float:
        match goal:
            case v.Holds():
                return 1 if self.outlook.view.holders[goal.token] == self.me.id else 0.35
            case v.AtLeast() | v.Exactly() | v.StrictlyMost():
                return 0.7 ** max(0, self._gap(goal))
            case v.StrictlyLeast():
                return 0.3
        awkward = isinstance(goal, v.OwnUnitsIn)
        return float(0.7 ** (self._effort(self._areas_for(goal)) + awkward))

    def _effort(self, areas: tuple[str, ...]) -> float:
        """In marches, with more for each defender."""
        outlook, effort = self.outlook, 0.0
        for id in areas:
            if not outlook.holds(id):
                guard = outlook.strength(outlook.areas[id].units) + outlook.walls(id)
                effort += self._distance.get(id, 7) + guard / 2
        return effort

    @cached_property
    def _distance(self) -> dict[str, int]:
        outlook = self.outlook
        found = {id: 0 for id in outlook.areas if outlook.holds(id)}
        for stop in (queue := list(found)):
            for id in outlook.steps(self.me.id, stop):
                if id not in found:
                    found[id] = found[stop] + 1
                    queue.append(id)
        return found

    def _gap(self, goal: v.AtLeast | v.Exactly | v.StrictlyMost) -> int:
        """How many more it takes: 0 or less once the goal is met."""
        own = self._measures[self.me.id][goal.measure]
        if isinstance(goal, v.StrictlyMost):
            return 1 + max(self._measures[r.id][goal.measure] for r in self.outlook.rivals) - own
        return goal.value - own if isinstance(goal, v.AtLeast) else abs(goal.value - own)

    @cached_property
    def _measures(self) -> dict[str, Counter[v.Measure]]:
        return {id: self._measured(house) for id, house in self.outlook.houses.items()}

    def _measured(self, house: HouseView) -> Counter[v.Measure]:
        outlook, units = self.outlook, self.pack.unit
        held = [area for area in self.pack.areas if outlook.areas[area.id].controller == house.id]
        kinds, castles = Counter(a.type for a in held), Counter(a.castle for a in held)
        homes = {other.home for other in outlook.houses.values()} - {house.home}
        counts: dict[v.Measure, int] = {
            "land_areas": kinds["land"],
            "sea_areas": kinds["sea"],
            "ports": kinds["port"],
            "castle_only_areas": castles["castle"],
            "stronghold_areas": castles["stronghold"],
            "castle_or_stronghold_areas": castles["castle"] + castles["stronghold"],
            "areas_with_power_icon": sum(area.power > 0 for area in held),
            "other_homes_controlled": sum(area.id in homes for area in held),
            "supply_level": house.supply,
            "victory_points": house.score,
            "available_power": house.power,
            "power_on_board": sum(area.token == house.id for area in outlook.areas.values()),
            "knights_on_board": units["knight"].per_house - house.reserve["knight"],
            "ships_on_board": units["ship"].per_house - house.reserve["ship"],
            "house_cards_in_hand": len(house.hand),
        }
        return Counter(counts)
