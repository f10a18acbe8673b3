"""Raids (GOT-10)."""

from collections.abc import Iterator

from domain.games.thrones import upkeep
from domain.games.thrones.commands import Raid
from domain.games.thrones.events.houses import PowerDiscarded
from domain.games.thrones.events.orders import RaidMade
from domain.games.thrones.events.rounds import PhaseBegan
from domain.games.thrones.stages import Lap
from domain.games.thrones.steps import Marching, Raiding
from domain.messages import Command
from domain.options import Option, Question
from domain.packs import named
from domain.refusals import Refused
from domain.secrecy import Seat


class ResolveRaid(Lap[Raiding]):
    kind = "raid"

    def proceed(self) -> bool:
        """A raid never gains a target, so the order of raids that all lack one cannot matter."""
        if self.turn is None:
            self.settle(PhaseBegan("marches", rule="GOT-11.1"), Marching())
            return True
        origins = self.origins()
        if any(self._targets(origin) for origin in origins):
            return False
        self.automatic = True
        self._raid(Raid(origins[0]))
        return True

    def ask(self) -> Question:
        return Question("Resolve one of your raids.", "GOT-10.1")

    def options(self, seat: Seat) -> Iterator[Option]:
        names, orders = self.pack.names, self.state.orders
        for origin in self.origins():
            for target in self._targets(origin):
                what = f"{names[orders[target].order]} in {names[target]}"
                yield Option(f"Raid from {names[origin]}: remove {what}", Raid(origin, target))
            yield Option(f"Spend the raid in {names[origin]} on nothing", Raid(origin))

    def handle(self, seat: Seat, command: Command) -> None:
        if not isinstance(command, Raid):
            raise self.not_now(seat)
        origin = named(self.pack, command.origin)
        if command.origin not in self.origins():
            raise Refused("GOT-10.1", f"You have no raid in {origin}.")
        if command.target is not None:
            target = named(self.pack, command.target)
            if command.target not in self.pack.reach[command.origin]:
                raise Refused("GOT-10.3", f"A raid from {origin} does not reach {target}.")
            if command.target not in self._targets(command.origin):
                raise Refused("GOT-10.2", f"{target} has no order that this raid can remove.")
        self._raid(command)

    def _targets(self, origin: str) -> list[str]:
        pack, orders = self.pack, self.state.orders
        raid = orders[origin]
        return [
            area
            for area in pack.reach[origin]
            if (laid := orders.get(area))
            and laid.house != raid.house
            and pack.order[laid.order].kind in pack.order[raid.order].removes
        ]

    def _raid(self, raid: Raid) -> None:
        game, house = self.game, self.house()
        removed = self.state.orders[raid.target] if raid.target else None
        made = RaidMade(house, raid.origin, raid.target, removed, rule="GOT-10.2")
        self.settle(made, self.following())
        if removed and self.pack.order[removed.order].kind == "consolidate":
            game.emit(upkeep.gain(game, house, 1, "GOT-10.4"))
            if self.state.houses[removed.house].power:
                game.emit(PowerDiscarded(removed.house, 1, rule="GOT-10.4"))
