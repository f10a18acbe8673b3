"""Orders: planning them, the raven, and carrying them out."""

from typing import ClassVar

from domain.games.thrones import wording
from domain.games.thrones.events.base import Detail, Fact, Revealing, station, unseal, withdraw
from domain.games.thrones.state import Laid, Move, Placement, Plea, Sealed, State, Tally
from domain.games.thrones.wording import Say, who
from domain.messages import Weight
from domain.secrecy import Secret


class OrdersSealed(Detail, frozen=True):
    house: str
    orders: Secret[tuple[Placement, ...]]

    def change(self, state: State) -> None:
        state.houses[self.house].sealed = Sealed(orders=self.orders.open())

    def describe(self, say: Say) -> str:
        return f"{who(say, self.house)} seals its orders."


class PlanningEnded(Fact, frozen=True):
    def change(self, state: State) -> None:
        unseal(state)

    def describe(self, say: Say) -> str:
        return "All orders are turned face up."


class OrdersRevealed(Revealing, frozen=True):
    house: str
    orders: dict[str, str]
    """By area."""

    weight: ClassVar[Weight] = "detail"

    def change(self, state: State) -> None:
        state.orders |= {area: Laid(self.house, order) for area, order in self.orders.items()}

    def describe(self, say: Say) -> str:
        return f"{who(say, self.house)} has ordered {wording.orders(say.pack, self.orders)}."


class OrderSwapped(Fact, frozen=True):
    house: str
    area: str
    order: str

    def change(self, state: State) -> None:
        state.orders[self.area], state.raven_used = Laid(self.house, self.order), True

    def describe(self, say: Say) -> str:
        area, order = say.pack.names[self.area], say.pack.names[self.order]
        return f"{who(say, self.house)} uses the raven: the order in {area} is now {order}."


class WildlingsScouted(Revealing, frozen=True):
    house: str
    card: Secret[str]

    def change(self, state: State) -> None:
        state.wildling_deck.take(self.card.open())
        state.wildling_deck.top.insert(0, self.card.open())
        state.houses[self.house].glimpsed.append(self.card.open())
        state.raven_used = True

    def describe(self, say: Say) -> str:
        seen = f": {say.pack.names[card]}" if (card := self.card.peek()) else ""
        return f"{who(say, self.house)} looks at the top wildling card{seen}."


class WildlingReturned(Fact, frozen=True):
    house: str
    buried: bool

    def change(self, state: State) -> None:
        if self.buried:
            state.wildling_deck.bottom.append(state.wildling_deck.top.pop(0))

    def describe(self, say: Say) -> str:
        where = "under the deck" if self.buried else "back on top"
        return f"{who(say, self.house)} puts the wildling card {where}."


class RaidMade(Fact, frozen=True):
    house: str
    origin: str
    target: str | None = None
    removed: Laid | None = None

    def change(self, state: State) -> None:
        del state.orders[self.origin]
        if self.target:
            del state.orders[self.target]

    def describe(self, say: Say) -> str:
        names = say.pack.names
        raid = f"{who(say, self.house)} raids from {names[self.origin]}"
        if not (self.target and self.removed):
            return f"{raid} and takes nothing."
        order = f"{names[self.removed.order]} in {names[self.target]}"
        return f"{raid}, and {who(say, self.removed.house)} loses {order}."


class OrderRemoved(Fact, frozen=True):
    house: str
    area: str
    order: str

    def change(self, state: State) -> None:
        del state.orders[self.area]

    def describe(self, say: Say) -> str:
        area, order = say.pack.names[self.area], say.pack.names[self.order]
        return f"{who(say, self.house)} takes {order} off {area}{self.because(say)}"


class MarchMade(Fact, frozen=True):
    house: str
    origin: str
    moves: tuple[Move, ...]
    embattled: str | None = None
    """Units bound for this area do not enter it: they begin a combat."""

    def change(self, state: State) -> None:
        del state.orders[self.origin]
        state.plea, state.rebuffed = None, []
        for move in self.moves:
            withdraw(state, self.house, self.origin, (move.unit,), routed=False)
            if move.to != self.embattled:
                station(state, self.house, move.to, (move.unit,), routed=False)

    def describe(self, say: Say) -> str:
        house, origin = who(say, self.house), say.pack.names[self.origin]
        if not self.moves:
            return f"{house} stays in {origin}."
        return f"{house} marches from {origin}: {wording.moves(say.pack, self.moves)}."


class PowerTokenLeft(Fact, frozen=True):
    house: str
    area: str

    def change(self, state: State) -> None:
        state.houses[self.house].power -= 1
        state.tokens[self.area] = self.house

    def describe(self, say: Say) -> str:
        return f"{who(say, self.house)} leaves a power token in {say.pack.names[self.area]}."


class PowerTokenLost(Fact, frozen=True):
    house: str
    area: str

    def change(self, state: State) -> None:
        del state.tokens[self.area]

    def describe(self, say: Say) -> str:
        return f"{who(say, self.house)} loses its power token in {say.pack.names[self.area]}."


class HelpSought(Fact, frozen=True):
    plea: Plea

    def change(self, state: State) -> None:
        state.plea = self.plea

    def describe(self, say: Say) -> str:
        house, area = who(say, self.plea.house), say.pack.names[self.plea.area]
        return f"{house} asks for support against the neutral force in {area}."


class HelpAnswered(Fact, frozen=True):
    house: str
    areas: tuple[str, ...]

    def change(self, state: State) -> None:
        if plea := state.plea:
            state.plea = plea.with_support(self.areas)

    def describe(self, say: Say) -> str:
        given = f"support from {wording.names(say.pack, self.areas)}"
        return f"{who(say, self.house)} gives {given if self.areas else 'no support'}."


class _Assault(Fact, frozen=True):
    area: str
    force: int
    tally: Tally

    def told(self, say: Say, verb: str) -> str:
        force = f"The neutral force of {self.force} in {say.pack.names[self.area]}"
        return f"{force} {verb} {who(say, self.tally.house)}, with strength {self.tally.total}."


class NeutralForceHeld(_Assault, frozen=True):
    def change(self, state: State) -> None:
        state.plea = None
        state.rebuffed.append(self.area)

    def describe(self, say: Say) -> str:
        return self.told(say, "is too strong for")


class NeutralForceBeaten(_Assault, frozen=True):
    def change(self, state: State) -> None:
        del state.neutrals[self.area]

    def describe(self, say: Say) -> str:
        return self.told(say, "yields to")


class PowerConsolidated(Fact, frozen=True):
    house: str
    area: str
    amount: int

    def change(self, state: State) -> None:
        del state.orders[self.area]
        state.houses[self.house].power += self.amount

    def describe(self, say: Say) -> str:
        names = say.pack.names
        return f"{who(say, self.house)} consolidates {self.amount} power in {names[self.area]}."
