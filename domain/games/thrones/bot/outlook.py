"""The board as one house sees it: who can reach what, and who would win there."""

import math
from collections.abc import Iterable
from functools import cached_property
from statistics import fmean
from typing import NamedTuple

from domain.games.thrones.components import Order, ThronesPack
from domain.games.thrones.steps import Ravening
from domain.games.thrones.view import ThronesView
from domain.games.thrones.vocabulary import Unit


class Threat(NamedTuple):
    house: str
    strength: float
    likelihood: float


def likely(margin: float) -> float:
    """The chance of winning a combat that one expects to lead by this much."""
    return (1 + math.tanh(margin * 0.65)) / 2


class Outlook:
    def __init__(self, pack: ThronesPack, view: ThronesView, seat: int) -> None:
        self.pack, self.view, self.areas = pack, view, view.areas
        self.houses = {house.id: house for house in view.houses}
        self.me = next(house for house in view.houses if house.seat == seat)
        self.rivals = [house for house in view.houses if house.seat != seat]
        self.sizes = {id: self.size(id) for id in self.areas if self.areas[id].house == self.me.id}
        acting = view.phase in ("raids", "marches", "consolidation")
        self.planning = not (acting or isinstance(view.step, Ravening))
        """Whether this round's orders are still unknown."""
        self.rounds_left = pack.constants.rounds.value - view.round
        self._steps: dict[tuple[str, str], list[str]] = {}

    def size(self, area: str) -> int:
        return len(self.areas[area].units) + len(self.areas[area].routed)

    def holds(self, area: str) -> bool:
        return self.areas[area].controller == self.me.id

    def order(self, area: str) -> Order | None:
        id = self.areas[area].order
        return self.pack.order[id] if id else None

    def bonus(self, area: str, kind: str) -> int | None:
        """Of the order there, if it is of this kind."""
        order = self.order(area)
        return order.bonus if order and order.kind == kind else None

    def defender(self, area: str) -> str | None:
        """The rival whom a march there would fight."""
        seen = self.areas[area]
        house = seen.house or (seen.garrison.house if seen.garrison else None)
        return None if house == self.me.id else house

    def hostile(self, area: str) -> bool:
        return bool(self.defender(area) or self.areas[area].neutral)

    def steps(self, house: str, origin: str) -> list[str]:
        """Where a house can march from an area, by ship too. Nothing is gained in a port."""
        if (house, origin) not in self._steps:
            areas = self.pack.area
            kind = "land" if areas[origin].type == "land" else "sea"
            found, passed = dict[str, None](), [origin]
            for stop in passed:
                for id in areas[stop].adjacent:
                    if areas[id].type == kind and id != origin and not self.areas[id].impassable:
                        found[id] = None
                    elif areas[id].type == "sea" and self.areas[id].house == house:
                        passed += [id] * (id not in passed)
            self._steps[house, origin] = list(found)
        return self._steps[house, origin]

    def strength(self, units: Iterable[Unit], against: str | None = None) -> int:
        siege, types = against in self.pack.castles, self.pack.unit
        return sum(
            types[u].strength_attacking_castle if siege else types[u].strength for u in units
        )

    def neighbours(self, house: str, area: str) -> list[str]:
        """Where a house has units that could support a combat in this area."""
        around = self.pack.area[area].adjacent
        return [
            id for id in around if self.areas[id].house == house and area in self.pack.reach[id]
        ]

    def support(self, house: str, area: str, attacking: bool, without: str = "") -> float:
        """What a house's orders give. Until they are shown, a share of what they could."""
        total = 0.0
        for id in self.neighbours(house, area):
            if id != without:
                strength = self.strength(self.areas[id].units, area if attacking else None)
                if self.planning:
                    total += 0.3 * strength
                elif (bonus := self.bonus(id, "support")) is not None:
                    total += strength + bonus
        return total

    def walls(self, area: str) -> float:
        """What the garrison and a defense order add there."""
        seen = self.areas[area]
        order = 0.4 * bool(seen.units) if self.planning else self.bonus(area, "defense") or 0
        return order + (seen.garrison.strength if seen.garrison else 0)

    def edge(self, rival: str) -> float:
        """What cards, the blade and the tie-break are expected to add against this rival."""
        return self._edges[rival]

    def odds(self, area: str, strength: float) -> float:
        """The chance of taking a hostile area with this much, support and order included."""
        if (rival := self.defender(area)) is None:
            return float(strength >= self.areas[area].neutral)
        defence = self.strength(self.areas[area].units) + self.walls(area)
        return likely(strength + self.edge(rival) - defence - self.support(rival, area, False))

    def risk(self, area: str, defence: float) -> float:
        """The chance of losing an area. With no defence at all, a rival just walks in."""
        chances = (
            threat.likelihood
            * (likely(threat.strength - defence - self.edge(threat.house)) if defence else 1)
            for threat in self.threats.get(area, ())
        )
        return max(chances, default=0)

    @cached_property
    def threats(self) -> dict[str, list[Threat]]:
        found: dict[str, list[Threat]] = {}
        for origin, seen in self.areas.items():
            if seen.house and seen.house != self.me.id:
                marching = self.bonus(origin, "march")
                waiting = 0.25 if self.rounds_left else 0
                likelihood = 0.5 if self.planning else waiting if marching is None else 0.65
                for id in self.steps(seen.house, origin):
                    strength = self.strength(seen.units + seen.routed, id) + (marching or 0)
                    helped = strength + self.support(seen.house, id, True, origin)
                    found.setdefault(id, []).append(Threat(seen.house, helped, likelihood))
        return found

    def lead(self, rival: str) -> float:
        """Half a point for winning ties, and one for the unused blade."""
        track = self.view.tracks["fiefdoms"]
        higher = min(self.me.id, rival, key=track.index)
        lead = 0.5 + (higher == track[0] and not self.view.blade_used)
        return lead if higher == self.me.id else -lead

    @cached_property
    def _edges(self) -> dict[str, float]:
        def cards(hand: tuple[str, ...]) -> float:
            strengths = [self.pack.house_card[id].strength for id in hand] or [0]
            return 0.7 * max(strengths) + 0.3 * fmean(strengths)

        own = cards(self.me.hand)
        return {rival.id: own - cards(rival.hand) + self.lead(rival.id) for rival in self.rivals}
