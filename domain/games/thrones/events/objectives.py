"""Objectives and victory points, in A Feast for Crows."""

from domain.games.thrones import wording
from domain.games.thrones.events.base import Detail, Fact, Revealing
from domain.games.thrones.state import Category, Sealed, State
from domain.games.thrones.wording import Say, who
from domain.secrecy import Secret
from domain.words import counted


class ObjectivesDrawn(Revealing, frozen=True):
    house: str
    count: int
    cards: Secret[tuple[str, ...]]

    def change(self, state: State) -> None:
        house = state.houses[self.house]
        house.objectives = sorted([*house.objectives, *self.cards.open()])
        for card in self.cards.open():
            state.objective_deck.take(card)

    def describe(self, say: Say) -> str:
        cards = self.cards.peek()
        what = wording.names(say.pack, cards) if cards else counted(self.count, "objective")
        return f"{who(say, self.house)} draws {what}."


class ObjectivesSetAside(Detail, frozen=True):
    house: str
    cards: Secret[tuple[str, ...]]

    def change(self, state: State) -> None:
        state.houses[self.house].sealed = Sealed(objectives=self.cards.open())

    def describe(self, say: Say) -> str:
        cards = self.cards.peek()
        what = wording.names(say.pack, cards) if cards else "objectives in secret"
        return f"{who(say, self.house)} sets aside {what}."


class ObjectivesReturned(Detail, frozen=True):
    def change(self, state: State) -> None:
        state.objective_deck.shuffle_in(_collect(state))

    def describe(self, say: Say) -> str:
        return "The objectives that were set aside are shuffled into the deck."


class ObjectivesPooled(Revealing, frozen=True):
    cards: tuple[str, ...]

    def change(self, state: State) -> None:
        _collect(state)
        state.objective_pool = list(self.cards)

    def describe(self, say: Say) -> str:
        return f"The objectives on offer are {wording.names(say.pack, self.cards)}."


class ObjectiveTaken(Fact, frozen=True):
    house: str
    card: str

    def change(self, state: State) -> None:
        state.objective_pool.remove(self.card)
        house = state.houses[self.house]
        house.objectives = sorted([*house.objectives, self.card])

    def describe(self, say: Say) -> str:
        return f"{who(say, self.house)} takes {say.pack.names[self.card]}."


class ObjectiveScored(Revealing, frozen=True):
    house: str
    card: str
    points: int

    def change(self, state: State) -> None:
        state.houses[self.house].objectives.remove(self.card)
        state.houses[self.house].scored.append(self.card)
        _score(state, self.house, "Objectives", self.points)

    def describe(self, say: Say) -> str:
        names = say.pack.names
        return (
            f"{who(say, self.house)} scores {names[self.card]} for {counted(self.points, 'point')}."
        )


class SpecialObjectiveScored(Fact, frozen=True):
    house: str
    card: str
    points: int

    def change(self, state: State) -> None:
        _score(state, self.house, "Special objective", self.points)

    def describe(self, say: Say) -> str:
        points = counted(self.points, "point")
        return f"{who(say, self.house)} scores its special objective for {points}."


class PointsLost(Fact, frozen=True):
    house: str
    points: int

    def change(self, state: State) -> None:
        _score(state, self.house, "Points lost", -self.points)

    def describe(self, say: Say) -> str:
        points = counted(self.points, "point")
        return f"{who(say, self.house)} loses {points}{self.because(say)}"


def _score(state: State, house: str, category: Category, amount: int) -> None:
    points = state.houses[house].points
    points[category] = points.get(category, 0) + amount


def _collect(state: State) -> list[str]:
    """Take what each house has set aside out of its hand."""
    cards: list[str] = []
    for house in state.houses.values():
        cards += house.sealed.objectives if house.sealed else ()
        house.objectives = [card for card in house.objectives if card not in cards]
        house.sealed = None
    return cards
