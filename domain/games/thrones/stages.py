"""The shapes that this game's questions take. Each makes a forced move without asking."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, ClassVar

from msgspec import structs

from domain.games.thrones import board
from domain.games.thrones.components import OrderKind
from domain.games.thrones.events.base import Fact
from domain.games.thrones.events.rounds import HousePassed, Matter
from domain.games.thrones.state import Realm, Sealed
from domain.games.thrones.steps import AnyStep, Resolving
from domain.messages import Command
from domain.options import Option, Question
from domain.refusals import Refused
from domain.secrecy import Seat
from domain.steps import Stage, StepT

Answers = Mapping[Command, str]
"""Complete commands, each with its label."""


class Scene(Stage[Realm, StepT]):
    automatic = False
    """Whether the move being made was forced."""

    def __init__(self, game: Realm, step: StepT) -> None:
        self.game, self.step, self.state, self.pack = game, step, game.state, game.pack

    def settle(self, event: Fact, *then: AnyStep) -> None:
        """Emit the event that ends this step, and that leads to these."""
        self.game.emit(structs.replace(event, settles=True, then=then, automatic=self.automatic))

    def passed(self, house: str, matter: Matter, rule: str, *then: AnyStep) -> None:
        cause = self.step.cause if isinstance(self.step, Resolving) else None
        self.settle(HousePassed(house, matter, rule=rule, cause=cause), *then)


class Decision(Scene[StepT]):
    """A question for one house, by default the one that the step names."""

    def house(self) -> str:
        step: Any = self.step
        return str(step.house)

    def ask(self) -> Question:
        raise NotImplementedError

    def question(self, seat: Seat) -> Question | None:
        return self.ask() if self.state.seats[seat] == self.house() else None


class Choice(Decision[StepT]):
    """A decision whose answers are few enough to list."""

    def answers(self) -> Answers:
        raise NotImplementedError

    def resolve(self, command: Any) -> None:
        """Given one of the answers."""
        raise NotImplementedError

    def explain(self, command: Command) -> None:
        """Refuse a command that is no answer, if a better reason is known than just that."""

    def proceed(self) -> bool:
        answers = self.answers()
        if len(answers) != 1:
            return False
        self.automatic = True
        self.resolve(*answers)
        return True

    def options(self, seat: Seat) -> Iterable[Option]:
        return listing(self.answers())

    def handle(self, seat: Seat, command: Command) -> None:
        if command not in (answers := self.answers()):
            self.explain(command)
            raise no_answer(self, seat, command, answers, self.ask())
        self.resolve(command)


class Lap(Decision[StepT]):
    """Houses take turns to resolve one order each. The turn belongs to a place (GOT-11.11)."""

    kind: ClassVar[OrderKind]
    turn: int | None

    def __init__(self, game: Realm, step: StepT) -> None:
        super().__init__(game, step)
        orders, houses = self.pack.order, self.state.turn_order
        due = {x.house for x in self.state.orders.values() if orders[x.order].kind == self.kind}
        (first,) = structs.astuple(step)
        places = (n % len(houses) for n in range(first, first + len(houses)))
        self.turn = next((n for n in places if houses[n] in due), None)

    def house(self) -> str:
        return self.state.turn_order[self.turn or 0]

    def origins(self) -> list[str]:
        return board.orders_of(self.game, self.house(), self.kind)

    def following(self) -> StepT:
        return structs.replace(self.step, position=(self.turn or 0) + 1)


class Sealing(Scene[StepT]):
    """All choose at once and in secret, and may choose again until the last one has (GOT-9.6)."""

    def houses(self) -> Iterable[str]:
        step: Any = self.step
        return tuple(step.houses)

    def ask(self, house: str) -> Question:
        raise NotImplementedError

    def forced(self, house: str) -> Command | None:
        """The only answer, where public facts leave just one."""
        return None

    def seal(self, house: str, command: Command) -> None:
        raise NotImplementedError

    def reveal(self, sealed: dict[str, Sealed]) -> None:
        raise NotImplementedError

    def proceed(self) -> bool:
        sealed, houses = {}, list(self.houses())
        for house in houses:
            if (choice := self.state.houses[house].sealed) is not None:
                sealed[house] = choice
            elif command := self.forced(house):
                self.automatic = True
                self.seal(house, command)
                return True
        if len(sealed) < len(houses):
            return False
        self.reveal(sealed)
        return True

    def question(self, seat: Seat) -> Question | None:
        house = self.state.seats[seat]
        if house not in self.houses() or self.forced(house):
            return None
        if self.state.houses[house].sealed is None:
            return self.ask(house)
        text = "You may change your choice until the last house has chosen."
        return Question(text, "GOT-9.6", required=False)

    def handle(self, seat: Seat, command: Command) -> None:
        self.seal(self.state.seats[seat], command)


def listing(answers: Answers) -> Iterator[Option]:
    return (Option(label, command) for command, label in answers.items())


def no_answer(
    stage: Stage[Any, Any], seat: Seat, command: Command, answers: Answers, asked: Question
) -> Refused:
    if not any(type(answer) is type(command) for answer in answers):
        return stage.not_now(seat)
    return Refused(asked.rule, f"That is not among your choices. {asked.text}")
