"""Sealed orders and the raven (GOT-9)."""

from collections.abc import Iterable, Iterator

from domain.games.thrones import board
from domain.games.thrones.commands import (
    LookAtWildlings,
    Pass,
    PlaceOrders,
    ReturnWildling,
    SwapOrder,
)
from domain.games.thrones.events import orders as events
from domain.games.thrones.events.rounds import PhaseBegan
from domain.games.thrones.stages import Decision, Sealing
from domain.games.thrones.state import Placement, Realm, Sealed
from domain.games.thrones.steps import Planning, Raiding, Ravening
from domain.messages import Command
from domain.options import Option, Question
from domain.packs import named
from domain.refusals import Refused, chosen
from domain.secrecy import Seat, Secret
from domain.words import counted


class Tray:
    """The order tokens that a house can still place."""

    def __init__(self, game: Realm, house: str) -> None:
        self.pack, self.banned = game.pack, game.state.banned
        self.left = {each.id: each.count for each in game.pack.orders if each.id not in self.banned}
        self.stars = board.stars_allowed(game, house)

    def usable(self) -> int:
        """GOT-9.5."""
        starred = sum(n for id, n in self.left.items() if self.pack.order[id].star)
        return sum(self.left.values()) - starred + min(starred, self.stars)

    def free(self) -> list[str]:
        return [id for id in self.left if self._objection(id) is None]

    def take(self, id: str) -> None:
        if objection := self._objection(id):
            rule, reason = objection
            raise Refused(rule, f"You cannot place {named(self.pack, id)}: {reason}.")
        self.left[id] -= 1
        self.stars -= self.pack.order[id].star

    def _objection(self, id: str) -> tuple[str, str] | None:
        if id in self.banned:
            return "GOT-9.4", "it is banned this round"
        if not self.left.get(id):
            return "GOT-9.2", "you have no such token left"
        if not self.stars and self.pack.order[id].star:
            return "GOT-9.3", "your place on the King's Court allows no more stars"
        return None


class LayOrders(Sealing[Planning]):
    def ask(self, house: str) -> Question:
        return Question(f"Give your orders for round {self.state.round}.", "GOT-9.1")

    def options(self, seat: Seat) -> Iterable[Option]:
        return self.narrow(seat, PlaceOrders())

    def narrow(self, seat: Seat, draft: Command) -> list[Option]:
        if not isinstance(draft, PlaceOrders):
            return []
        names, orders = self.pack.names, draft.orders
        tray, bare, due = self._check(self.state.seats[seat], orders)
        if area := next((each.area for each in orders if each.order is None), None):
            rest = [each for each in orders if each.area != area]
            return [
                Option(
                    f"{names[id]} in {names[area]}…",
                    PlaceOrders((*rest, Placement(area, id))),
                    True,
                )
                for id in tray.free()
            ]
        if len(orders) == due:
            return [Option(f"Seal {counted(due, 'order')}", draft)]
        return [
            Option(f"Give an order in {names[id]}…", PlaceOrders((*orders, Placement(id))), True)
            for id in bare
        ]

    def seal(self, house: str, command: Command) -> None:
        seat = self.state.seat_of(house)
        if not isinstance(command, PlaceOrders):
            raise self.not_now(seat)
        _, bare, due = self._check(house, command.orders)
        for placement in command.orders:
            chosen(placement.order, f"an order for {self.pack.names[placement.area]}")
        if (placed := len(command.orders)) < due:
            rule = "GOT-9.1" if placed + len(bare) == due else "GOT-9.5"
            raise Refused(rule, f"Place {counted(due, 'order')}, not {placed}.")
        self.game.emit(events.OrdersSealed(house, Secret(command.orders, (seat,)), rule="GOT-9.1"))

    def reveal(self, sealed: dict[str, Sealed]) -> None:
        self.settle(events.PlanningEnded(rule="GOT-9.6"), Ravening())
        for house, choice in sealed.items():
            orders = {each.area: each.order for each in choice.orders if each.order}
            self.game.emit(events.OrdersRevealed(house, orders, rule="GOT-9.6"))

    def _check(self, house: str, orders: tuple[Placement, ...]) -> tuple[Tray, list[str], int]:
        """Gives the tokens and the areas that are left, and how many orders are due in all."""
        tray, bare = Tray(self.game, house), list(board.forces_of(self.game, house))
        due = min(len(bare), tray.usable())
        for each in orders:
            if each.area not in bare:
                area = named(self.pack, each.area)
                raise Refused(
                    "GOT-9.1", f"An area takes one order, if you have units there: {area}."
                )
            bare.remove(each.area)
            if each.order is not None:
                tray.take(each.order)
        if len(orders) > due:
            raise Refused("GOT-9.5", f"You have tokens for only {counted(due, 'order')}.")
        return tray, bare, due


class SendRaven(Decision[Ravening]):
    def house(self) -> str:
        return self.state.holder("raven")

    def ask(self) -> Question:
        if self.step.looked:
            return Question("Leave the wildling card on top, or put it under the deck.", "GOT-9.7")
        return Question("Use the raven: swap an order, look at the wildlings, or pass.", "GOT-9.7")

    def options(self, seat: Seat) -> Iterator[Option]:
        names = self.pack.names
        if self.step.looked:
            card = names[self.state.wildling_deck.top[0]]
            yield Option(f"Leave {card} on top", ReturnWildling(bury=False))
            yield Option(f"Put {card} under the deck", ReturnWildling(bury=True))
            return
        yield Option("Pass", Pass())
        yield Option("Look at the top wildling card", LookAtWildlings())
        for area in self._placed():
            if self._swaps(area):
                yield Option(f"Swap the order in {names[area]}…", SwapOrder(area), draft=True)

    def narrow(self, seat: Seat, draft: Command) -> Iterator[Option]:
        if isinstance(draft, SwapOrder) and draft.order is None and not self.step.looked:
            for id in self._swaps(draft.area):
                label = f"Swap to {self.pack.names[id]} in {self.pack.names[draft.area]}"
                yield Option(label, SwapOrder(draft.area, id))

    def handle(self, seat: Seat, command: Command) -> None:
        house = self.house()
        if isinstance(command, ReturnWildling) != self.step.looked:
            raise self.not_now(seat)
        match command:
            case LookAtWildlings():
                card = self.state.wildling_deck.next_card(self.game.chance, "wildlings")
                look = events.WildlingsScouted(house, Secret(card, (seat,)), rule="GOT-9.7")
                self.settle(look, Ravening(looked=True))
                return
            case ReturnWildling():
                self.settle(events.WildlingReturned(house, command.bury, rule="GOT-9.7"))
            case SwapOrder():
                self._tray(command.area).take(order := chosen(command.order, "the new order"))
                if order not in self._swaps(command.area):
                    raise Refused("GOT-9.7", "That order lies there already.")
                self.settle(events.OrderSwapped(house, command.area, order, rule="GOT-9.7"))
            case Pass():
                self.passed(house, "raven", "GOT-9.7")
            case _:
                raise self.not_now(seat)
        self.game.emit(PhaseBegan("raids", rule="GOT-10.1", then=(Raiding(),)))

    def _placed(self) -> dict[str, str]:
        house = self.house()
        return {area: laid.order for area, laid in self.state.orders.items() if laid.house == house}

    def _tray(self, area: str) -> Tray:
        """With the order in this area taken back."""
        tray, placed = Tray(self.game, self.house()), self._placed()
        if placed.pop(area, None) is None:
            raise Refused("GOT-9.7", f"You have no order in {named(self.pack, area)}.")
        for order in placed.values():
            tray.take(order)
        return tray

    def _swaps(self, area: str) -> list[str]:
        return [id for id in self._tray(area).free() if id != self.state.orders[area].order]
