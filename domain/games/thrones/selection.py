"""Choosing units: to reconcile supply, as casualties, and for cards that take or change them."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import islice, product
from typing import NamedTuple

from domain.games.thrones import board, wording
from domain.games.thrones.commands import ChooseUnits
from domain.games.thrones.events.houses import UnitsDestroyed
from domain.games.thrones.stages import Decision
from domain.games.thrones.state import Piece
from domain.games.thrones.steps import Reconciling
from domain.messages import Command
from domain.options import Option, Question
from domain.packs import named
from domain.picking import grown, left_after
from domain.refusals import Refused
from domain.secrecy import Seat
from domain.steps import StepT

Picked = tuple[Piece, ...]


class Demand(NamedTuple):
    """Which sets of units answer a question."""

    stock: list[Piece]
    enough: Callable[[Picked], bool]
    possible: Callable[[Picked], bool]
    """Whether these are enough, or could become so with more."""


def so_many(stock: list[Piece], most: int, least: int | None = None) -> Demand:
    """As far as there are any (GOT-8.6)."""
    most = min(most, len(stock))
    fewest = most if least is None else least
    return Demand(stock, lambda p: fewest <= len(p) <= most, lambda p: len(p) <= most)


def by_quota(stock: list[Piece], quotas: list[Counter[str]]) -> Demand:
    """So many in each area, by any one of the quotas."""

    def possible(picked: Picked) -> bool:
        taken = Counter(piece.area for piece in picked).items()
        return any(all(n <= quota[area] for area, n in taken) for quota in quotas)

    return Demand(stock, lambda picked: Counter(each.area for each in picked) in quotas, possible)


class Selection(Decision[StepT]):
    verb = "Lose"

    def demand(self) -> Demand:
        raise NotImplementedError

    def resolve(self, picked: Picked) -> None:
        raise NotImplementedError

    def proceed(self) -> bool:
        demand = self.demand()
        answers = list(islice(_answers(demand, (), demand.stock), 2))
        if len(answers) > 1:
            return False
        self.automatic = True
        self.resolve(ChooseUnits(answers[0]).units)
        return True

    def options(self, seat: Seat) -> Iterable[Option]:
        return self.narrow(seat, ChooseUnits())

    def narrow(self, seat: Seat, draft: Command) -> Iterator[Option]:
        if not isinstance(draft, ChooseUnits):
            return
        demand = self.demand()
        left = self._left(demand, draft.units)
        if demand.enough(draft.units):
            yield Option(self._label(draft.units), draft)
        for piece in dict.fromkeys(left):
            if demand.possible(larger := (*draft.units, piece)):
                rest = left_after(left, (piece,), self._lacking)
                more = any(demand.possible((*larger, each)) for each in rest)
                yield grown(self._label(larger), ChooseUnits(larger), more)

    def handle(self, seat: Seat, command: Command) -> None:
        if not isinstance(command, ChooseUnits):
            raise self.not_now(seat)
        demand = self.demand()
        self._left(demand, command.units)
        if not demand.enough(command.units):
            asked = self.ask()
            raise Refused(asked.rule, f"Those units do not answer the question. {asked.text}")
        self.resolve(command.units)

    def _left(self, demand: Demand, picked: Picked) -> list[Piece]:
        return left_after(demand.stock, picked, self._lacking)

    def _lacking(self, piece: Piece) -> Refused:
        unit, area = self.pack.names[piece.unit], named(self.pack, piece.area)
        return Refused(self.ask().rule, f"There is no such {unit} to choose in {area}.")

    def _label(self, picked: Picked) -> str:
        return f"{self.verb} {wording.pieces(self.pack, picked)}"


def _answers(demand: Demand, picked: Picked, left: list[Piece]) -> Iterator[Picked]:
    """Each different answer once."""
    if demand.enough(picked):
        yield picked
    for n, piece in enumerate(left):
        if piece not in left[:n] and demand.possible(larger := (*picked, piece)):
            yield from _answers(demand, larger, left[n + 1 :])


class Reconcile(Selection[Reconciling]):
    def ask(self) -> Question:
        limits = ", ".join(map(str, board.limits_of(self.game, self.step.house)))
        return Question(f"Destroy just enough units to fit armies of {limits}.", "GOT-5.3")

    def demand(self) -> Demand:
        game, house = self.game, self.step.house
        armies = {area: n for area, n in board.sizes_of(game, house).items() if n > 1}
        limits, quotas = board.limits_of(game, house), []
        for kept in product(*(range(1, size + 1) for size in armies.values())):
            if board.fits(kept, limits):
                cut = [n for n, size in enumerate(armies.values()) if kept[n] < size]
                spared = ((*kept[:n], kept[n] + 1, *kept[n + 1 :]) for n in cut)
                if not any(board.fits(sizes, limits) for sizes in spared):
                    quotas.append(Counter(armies) - Counter(dict(zip(armies, kept, strict=True))))
        return by_quota(board.pieces_of(game, house), quotas)

    def resolve(self, picked: Picked) -> None:
        self.settle(UnitsDestroyed(self.step.house, picked, rule="GOT-5.3"))
