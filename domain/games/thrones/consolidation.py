"""Consolidating power, and the clean-up (GOT-15)."""

from collections.abc import Iterator

from domain.games.thrones import board, upkeep
from domain.games.thrones.commands import Consolidate, Muster
from domain.games.thrones.events.houses import UnitsMustered
from domain.games.thrones.events.orders import PowerConsolidated
from domain.games.thrones.events.rounds import BoardCleared, PhaseBegan
from domain.games.thrones.mustering import Levy
from domain.games.thrones.rounds import after_actions
from domain.games.thrones.stages import Lap
from domain.games.thrones.state import Recruit
from domain.games.thrones.steps import Consolidating
from domain.messages import Command
from domain.options import Option, Question
from domain.packs import named
from domain.refusals import Refused
from domain.secrecy import Seat


class ResolveConsolidation(Lap[Consolidating]):
    kind = "consolidate"

    def proceed(self) -> bool:
        if self.turn is None:
            self.settle(BoardCleared(rule="GOT-15.4"), *after_actions(self.game))
            if board.layout_of(self.game).victory == "objectives":
                self.game.emit(PhaseBegan("scoring", rule="GOT-19.8"))
            return True
        origins, castles = self.origins(), self._castles(self.house())
        plain = [area for area in origins if area not in castles]
        if not plain or (len(origins) > 1 and self._order_matters(origins, castles)):
            return False
        self.automatic = True
        self._collect(plain[0])
        return True

    def ask(self) -> Question:
        return Question("Resolve one of your consolidate orders.", "GOT-15.1")

    def options(self, seat: Seat) -> Iterator[Option]:
        for area in self.origins():
            label = f"Gain {self._yield(area)} power in {self.pack.names[area]}"
            yield Option(label, Consolidate(area))
        yield from self._levy(()).options()

    def narrow(self, seat: Seat, draft: Command) -> Iterator[Option]:
        if isinstance(draft, Muster):
            yield from self._levy(draft.recruits).options()

    def handle(self, seat: Seat, command: Command) -> None:
        if isinstance(command, Consolidate):
            if command.area not in self.origins():
                area = named(self.pack, command.area)
                raise Refused("GOT-15.1", f"You have no consolidate order in {area}.")
            self._collect(command.area)
        elif isinstance(command, Muster):
            if not (self._castles(self.house()) and command.recruits):
                raise Refused("GOT-15.3", "Muster with a starred order in a castle, or take power.")
            recruits = self._levy(command.recruits).recruits
            self.settle(UnitsMustered(self.house(), recruits, rule="GOT-15.3"), self.following())
            self.game.emit(upkeep.removal(self.game, recruits[0].area, "GOT-15.3"))
        else:
            raise self.not_now(seat)

    def _levy(self, recruits: tuple[Recruit, ...]) -> Levy:
        return Levy(self.game, self.house(), self._castles(self.house()), True, recruits)

    def _castles(self, house: str) -> list[str]:
        """Where this house's orders can muster something."""
        pack, orders = self.pack, self.state.orders
        return [
            area
            for area, laid in orders.items()
            if laid.house == house
            and area in pack.castles
            and pack.order[laid.order].may_muster
            and any(Levy(self.game, house, [area], True).additions())
        ]

    def _order_matters(self, origins: list[str], castles: list[str]) -> bool:
        """Only a muster changes the board: it can answer another, or blockade a port."""
        for other in self.state.turn_order:
            if other != self.house():
                theirs = self._castles(other)
                if (castles and theirs) or self._blockades(theirs, origins):
                    return True
                if castles and self._blockades(
                    castles, board.orders_of(self.game, other, self.kind)
                ):
                    return True
        return False

    def _blockades(self, castles: list[str], orders: list[str]) -> bool:
        areas = self.pack.area
        return any(areas[id].sea in areas[castle].adjacent for castle in castles for id in orders)

    def _yield(self, id: str) -> int:
        area, house = self.pack.area[id], self.house()
        idle = area.type == "sea" or board.is_hostile_sea(self.game, house, area.sea)
        return 0 if idle else min(1 + area.power, board.pool(self.game, house))

    def _collect(self, area: str) -> None:
        gained = PowerConsolidated(self.house(), area, self._yield(area), rule="GOT-15.2")
        self.settle(gained, self.following())
