"""Building a muster (GOT-6), for a card or for an order."""

from collections.abc import Iterable, Iterator

from domain.games.thrones import board, wording
from domain.games.thrones.commands import Muster
from domain.games.thrones.state import Realm, Recruit
from domain.options import Option
from domain.packs import named
from domain.refusals import Refused, passes
from domain.words import counted


class Levy:
    """A muster so far. Upgrades count first, since they free footmen for the rest (GOT-6.4)."""

    def __init__(
        self,
        game: Realm,
        house: str,
        areas: Iterable[str],
        one_area: bool,
        recruits: tuple[Recruit, ...] = (),
    ) -> None:
        self.game, self.house, self.one_area, self.recruits = game, house, one_area, recruits
        points = game.pack.constants.muster_points.value
        self.points = {area: points[game.pack.castles[area]] for area in areas}
        self.reserve = board.reserve(game, house)
        self.sizes, self.limits = board.sizes_of(game, house), board.limits_of(game, house)
        self.upgraded: list[str] = []
        for new in sorted(recruits, key=lambda new: not new.upgrade):
            self._add(new)

    def additions(self) -> Iterator[Recruit]:
        return (new for new in self._candidates() if passes(self._check, new))

    def options(self) -> Iterator[Option]:
        if self.recruits:
            yield Option(f"Muster {counted(len(self.recruits), 'unit')}", Muster(self.recruits))
        for new in self.additions():
            label = f"Muster {wording.recruit(self.game.pack, new)}…"
            yield Option(label, Muster((*self.recruits, new)), draft=True)

    def _candidates(self) -> Iterator[Recruit]:
        pack = self.game.pack
        for area in (area for area, left in self.points.items() if left):
            for unit in pack.units:
                if unit.id != "ship":
                    yield Recruit(area, unit.id, area)
                if unit.upgrade_cost:
                    yield Recruit(area, unit.id, area, upgrade=True)
            for to in pack.area[area].adjacent:
                if pack.area[to].type != "land":
                    yield Recruit(area, "ship", to)

    def _add(self, new: Recruit) -> None:
        cost = self._check(new)
        if self.one_area:
            self.points = {new.area: self.points[new.area]}
        self.points[new.area] -= cost
        self.reserve[new.unit] -= 1
        if new.upgrade:
            self.reserve["footman"] += 1
            self.upgraded.append(new.area)
        else:
            self.sizes[new.to] = self.sizes.get(new.to, 0) + 1

    def _check(self, new: Recruit) -> int:
        """Gives the cost."""
        pack, unit = self.game.pack, self.game.pack.unit[new.unit]
        if new.area not in self.points:
            raise Refused("GOT-6.1", f"You cannot muster in {named(pack, new.area)} now.")
        cost = unit.upgrade_cost if new.upgrade else unit.cost
        if cost is None:
            raise Refused("GOT-6.2", f"A footman cannot become a {unit.name}.")
        if cost > self.points[new.area]:
            raise Refused("GOT-6.2", f"{pack.names[new.area]} has too few mustering points.")
        if new.unit == "ship":
            self._check_berth(new)
        elif new.to != new.area:
            raise Refused("GOT-6.3", f"A {unit.name} appears where it is mustered.")
        if not self.reserve[new.unit]:
            raise Refused("GOT-1.2", f"You have no {unit.name} left in reserve.")
        if new.upgrade:
            force = self.game.state.force(self.house, new.area)
            if (force.units + force.routed).count("footman") <= self.upgraded.count(new.area):
                raise Refused("GOT-6.2", f"{pack.names[new.area]} has no footman to upgrade.")
        elif (size := self.sizes.get(new.to, 0)) and not board.fits(
            (self.sizes | {new.to: size + 1}).values(), self.limits
        ):
            raise Refused("GOT-5.4", f"Your supply cannot feed more in {pack.names[new.to]}.")
        return cost

    def _check_berth(self, new: Recruit) -> None:
        pack = self.game.pack
        if new.to not in pack.area[new.area].adjacent or pack.area[new.to].type == "land":
            raise Refused("GOT-6.3", "A ship appears in the area's port or in a sea beside it.")
        if board.is_hostile_sea(self.game, self.house, new.to):
            raise Refused("GOT-6.3", f"Another house has ships in {pack.names[new.to]}.")
        if pack.area[new.to].land and self.sizes.get(new.to) == pack.constants.port_capacity.value:
            raise Refused("GOT-16.1", f"{pack.names[new.to]} is full.")
