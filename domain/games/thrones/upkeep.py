"""Consequences that many rules share: power, discards, and what a change of control brings."""

from domain.games.thrones import board
from domain.games.thrones.commands import TakePort
from domain.games.thrones.events import houses as events
from domain.games.thrones.events.orders import OrderRemoved, PowerTokenLost
from domain.games.thrones.stages import Answers, Choice
from domain.games.thrones.state import Realm
from domain.games.thrones.steps import Capturing
from domain.options import Question
from domain.words import counted


def gain(
    game: Realm, house: str, amount: int, rule: str, cause: str | None = None
) -> events.PowerGained:
    return events.PowerGained(house, min(amount, board.pool(game, house)), rule=rule, cause=cause)


def refill_hand(game: Realm, house: str) -> None:
    """An empty hand takes back all but the last discard (GOT-13.7)."""
    own = game.state.houses[house]
    if not own.hand:
        game.emit(events.CardsRegained(house, tuple(own.discards[:-1]), rule="GOT-13.7"))


def removal(game: Realm, area: str, rule: str, cause: str | None = None) -> OrderRemoved:
    laid = game.state.orders[area]
    return OrderRemoved(laid.house, area, laid.order, rule=rule, cause=cause)


def oust_token(game: Realm, house: str, area: str) -> None:
    """A house's units enter an area."""
    if (owner := game.state.tokens.get(area, house)) != house:
        game.emit(PowerTokenLost(owner, area, rule="GOT-11.8"))


def clear_ports(game: Realm) -> None:
    """Ships do not outlast their house's hold on the land. A capture waits for a combat's end."""
    for port in game.pack.ports:
        force = game.state.forces.get(port.id)
        if force and (owner := board.controller(game, port.id)) != force.house:
            if owner and game.state.combat:
                continue
            ships = tuple(board.pieces_in(port.id, force))
            then = (Capturing(owner, port.id, len(ships)),) if owner else ()
            rule = "GOT-16.5" if owner else "GOT-16.6"
            game.emit(events.UnitsDestroyed(force.house, ships, rule=rule, then=then))
            if port.id in game.state.orders:
                game.emit(removal(game, port.id, rule))


class CapturePort(Choice[Capturing]):
    def ask(self) -> Question:
        port = self.pack.names[self.step.port]
        return Question(f"How many of your ships go into {port}?", "GOT-16.5")

    def answers(self) -> Answers:
        step = self.step
        most = min(step.ships, board.reserve(self.game, step.house)["ship"])
        most = board.room(self.game, step.house, step.port, most)
        return {TakePort(n): f"Put in {counted(n, 'ship')}" for n in range(most, -1, -1)}

    def resolve(self, command: TakePort) -> None:
        step = self.step
        if command.ships:
            self.settle(events.PortTaken(step.house, step.port, command.ships, rule="GOT-16.5"))
        else:
            self.passed(step.house, "port", "GOT-16.5")
