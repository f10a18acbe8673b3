"""What all of this game's events share."""

from collections.abc import Iterable
from typing import ClassVar

from domain.games.thrones.state import Force, State
from domain.games.thrones.steps import AnyStep
from domain.games.thrones.vocabulary import Unit
from domain.games.thrones.wording import Say
from domain.messages import Event, Weight


class Fact(Event, frozen=True, kw_only=True):
    """The same fact can answer many steps, so each event records its own effect on the stack."""

    settles: bool = False
    """The top step is done."""
    then: tuple[AnyStep, ...] = ()
    """The steps that it leads to, in their order, before any that were waiting."""

    def apply(self, state: State) -> None:
        self.change(state)
        if self.settles:
            state.steps.pop()
        state.steps.extend(reversed(self.then))

    def change(self, state: State) -> None:
        """Its effect on all but the steps."""

    def because(self, say: Say) -> str:
        """The end of a sentence, which names the card behind it."""
        return f" ({say.pack.names[self.cause]})." if self.cause else "."


class Detail(Fact, frozen=True):
    weight: ClassVar[Weight] = "detail"


class Revealing(Fact, frozen=True):
    reveals: ClassVar[bool] = True


def station(state: State, house: str, area: str, units: Iterable[Unit], routed: bool) -> None:
    for unit in units:
        force = state.forces.setdefault(area, Force(house))
        ranks = force.routed if routed else force.units
        ranks.append(unit)
        ranks.sort()


def withdraw(state: State, house: str, area: str, units: Iterable[Unit], routed: bool) -> None:
    force = state.force(house, area)
    for unit in units:
        (force.routed if routed else force.units).remove(unit)
    if not force.size and state.forces.get(area) is force:
        del state.forces[area]


def unseal(state: State) -> None:
    for house in state.houses.values():
        house.sealed = None
