"""Finding the best march from an area, by weighing every way to share out its units."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from itertools import chain, combinations_with_replacement, product
from typing import NamedTuple

from domain.games.thrones.board import fits
from domain.games.thrones.bot.aims import Aims
from domain.games.thrones.commands import March
from domain.games.thrones.state import Move
from domain.games.thrones.vocabulary import Unit

Units = tuple[Unit, ...]

_TARGETS, _WAYS = 2, 3
"""How many of the hostile and of the open destinations are weighed, the most promising first."""
_FAIR_ODDS = 0.45


class Venture(NamedTuple):
    gain: float
    """Over staying."""
    march: March
    target: str | None = None


class Campaign:
    def __init__(self, aims: Aims) -> None:
        self.aims, self.outlook, self.me = aims, aims.outlook, aims.me
        self._stations: dict[tuple[str, Units, str], float] = {}

    def best(
        self,
        origin: str,
        bonus: int,
        backing: Mapping[str, float] | None = None,
        claimed: Collection[str] = (),
    ) -> Venture:
        """`backing` is the support to count on, by target, if not that of the orders shown."""
        outlook, units = self.outlook, self.outlook.areas[origin].units
        aid = {
            id: bonus
            + (outlook.support(self.me.id, id, True, origin) if backing is None else backing[id])
            for id in outlook.steps(self.me.id, origin)
            if outlook.hostile(id) and id not in claimed
        }
        worths: dict[tuple[str, Units], float] = {}

        def worth(area: str, party: Units) -> float:
            if (area, party) not in worths:
                worths[area, party] = (
                    self._attack(area, party, aid[area])
                    if area in aid
                    else self._arrival(area, party, origin)
                )
            return worths[area, party]

        open_ = [id for id in outlook.steps(self.me.id, origin) if not outlook.hostile(id)]
        open_ = [id for id in open_ if id not in claimed]
        targets = sorted((id for id in aid if worth(id, units) > 0), key=lambda a: -worth(a, units))
        ways = sorted(open_, key=lambda id: -max(worth(id, units), worth(id, units[:1])))
        staying = self.station(origin, units, origin)
        vacated, token = self._vacated(origin)
        best = Venture(0, March(origin, (), False))
        for parties in _shares(units, [origin, *targets[:_TARGETS], *ways[:_WAYS]]):
            left = parties.pop(origin, ())
            gain = (self.station(origin, left, origin) if left else vacated) - staying - 0.05
            gain += sum(worth(area, party) for area, party in parties.items())
            attacked = [area for area in parties if area in aid]
            if gain > best.gain and len(attacked) < 2 and self._fed(origin, parties):
                moves = tuple(Move(to, unit) for to, party in parties.items() for unit in party)
                march = March(origin, moves, token and not left)
                best = Venture(gain, march, attacked[0] if attacked else None)
        return best

    def station(self, area: str, units: Units, origin: str = "") -> float:
        """Of standing in an area with these units: for keeping it, and for what comes next."""
        if (key := (area, units, origin)) not in self._stations:
            outlook, aims = self.outlook, self.aims
            defence = max(0.1, outlook.strength(units)) + outlook.walls(area)
            risk = outlook.risk(area, defence + outlook.support(self.me.id, area, False, origin))
            might = sum(outlook.pack.unit[unit].cost for unit in units)
            self._stations[key] = (
                aims.worth[area] * (1 - risk)
                - risk * (0.3 * len(units) + 2 * units.count("siege_engine"))
                + 0.1 * might * aims.pull[area]
                + 0.3 * self._prospect(area, units)
                + aims.posting(area, len(units))
            )
        return self._stations[key]

    def _prospect(self, area: str, units: Units) -> float:
        """The best attack that these units could make from there next round."""
        outlook = self.outlook
        prospects = (
            self.aims.prize(id) * outlook.odds(id, outlook.strength(units, id) + 0.5)
            for id in outlook.steps(self.me.id, area)
            if outlook.rounds_left and outlook.hostile(id)
        )
        return max(prospects, default=0)

    def _arrival(self, area: str, party: Units, origin: str) -> float:
        outlook, aims, present = self.outlook, self.aims, self.outlook.areas[area].units
        after = self.station(area, present + party, origin)
        if area in outlook.sizes:
            return after - self.station(area, present, origin)
        if outlook.holds(area):
            return after - self._unmanned(area)
        return after + aims.prize(area) - aims.worth[area]

    def _attack(self, area: str, party: Units, aid: float) -> float:
        outlook, aims = self.outlook, self.aims
        odds = outlook.odds(area, outlook.strength(party, area) + aid)
        if odds < (_FAIR_ODDS if outlook.rounds_left else 0.15):
            return -1000
        spoils = self.station(area, party) + aims.prize(area) - aims.worth[area]
        setback = 0.5 + 0.3 * len(party) + 2 * party.count("siege_engine")
        return odds * (spoils + 0.4 * outlook.size(area)) - (1 - odds) * setback

    def _unmanned(self, area: str) -> float:
        seen = self.outlook.areas[area]
        risk = self.outlook.risk(area, seen.garrison.strength if seen.garrison else 0)
        return self.aims.worth[area] * (1 - risk) + self.aims.posting(area, 0)

    def _vacated(self, area: str) -> tuple[float, bool]:
        """What an area is still worth once all have marched, and whether to leave a token."""
        aims, seen = self.aims, self.outlook.areas[area]
        if seen.routed or seen.token == self.me.id or area == self.me.home:
            return self._unmanned(area), False
        if self.me.power and aims.pack.area[area].type == "land":
            kept = self._unmanned(area) - aims.power + aims.wish("power_on_board")
            return max(0, kept), kept > 0
        return 0, False

    def _fed(self, origin: str, parties: dict[str, Units]) -> bool:
        sizes = Counter(self.outlook.sizes)
        for area, party in parties.items():
            sizes[area] += len(party)
            sizes[origin] -= len(party)
        return fits(sizes.values(), self.me.army_limits)


def _shares(units: Units, areas: list[str]) -> Iterator[dict[str, Units]]:
    """Each way to share units out over areas."""
    counts = Counter(units)
    ordered = list(counts.elements())
    for places in product(*(combinations_with_replacement(areas, n) for n in counts.values())):
        parties: dict[str, Units] = {}
        for area, unit in zip(chain(*places), ordered, strict=True):
            parties[area] = (*parties.get(area, ()), unit)
        yield parties
