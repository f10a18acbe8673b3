"""What the eighteen guild functions share: each is read, shown by an example, and done."""

from collections.abc import Iterable
from typing import ClassVar, NamedTuple

from domain.games.feudum.commands import Guild
from domain.games.feudum.components import Function
from domain.games.feudum.state import Realm, State
from domain.refusals import Refused
from domain.secrecy import Seat


class Terms(NamedTuple):
    """What a function would do with the items chosen so far."""

    text: str
    more: Iterable[Guild] = ()
    missing: str | Refused | None = None
    price: int = 0
    reach: tuple[int, int] = (0, 0)
    """The least and the most that its thresholds could be measured against."""


class Deal:
    """One function's own rules. Who may do it, and its pay and points, are judged apart."""

    fields: ClassVar[tuple[str, ...]] = ()
    """Those of the command that it uses."""
    personal: ClassVar[bool] = False
    """Whether its examples depend on who does it."""
    idle: ClassVar[str | None] = None
    """Why none of its examples works, where each has a reason of its own."""

    def __init__(self, game: Realm, seat: Seat, function: Function) -> None:
        self.game, self.state, self.pack = game, game.state, game.pack
        self.numbers = game.pack.numbers
        self.seat, self.function, self.rule = seat, function, function.rule

    @staticmethod
    def basis(state: State, seat: Seat) -> object:
        """All of the state that its examples and their terms depend on."""
        raise NotImplementedError

    def read(self, draft: Guild) -> Terms:
        raise NotImplementedError

    def make(self, command: Guild) -> int:
        """Emit its events, and give what its thresholds are measured against."""
        raise NotImplementedError

    def examples(self, blank: Guild) -> Iterable[Guild]:
        """Ways to do it, legal or not, among which is one that scores best."""
        return (blank, *self.read(blank).more)

    def can_move(
        self, chosen: int, possible: int, what: str, stuck: str
    ) -> tuple[int, Refused | None]:
        """How many items may move, and the refusal of too few. Refuses too many (FEU-15.4)."""
        most, exact = min(self.function.count, possible), self.function.exact
        if not most:
            raise Refused("FEU-15.4", stuck)
        wrong = Refused(
            "FEU-15.4", f"Choose {most if exact or most == 1 else f'1 to {most}'} of the {what}."
        )
        if chosen > most:
            raise wrong
        return most, wrong if chosen < (most if exact else 1) else None

    def check_sealed(self, spaces: tuple[str, ...]) -> list[str]:
        """The other spaces that hold a seal."""
        sealed = [id for id in self.pack.scroll if id in self.state.scrolls]
        if len(set(spaces)) < len(spaces) or any(id not in sealed for id in spaces):
            raise Refused(self.rule, "Choose different spaces of the scrolls that hold a seal.")
        return [id for id in sealed if id not in spaces]

    def bead_pair(self) -> tuple[int, int]:
        """The lowest and the highest bead of the rosary, of which a draw takes one."""
        if len(self.state.rosary) < 2:
            raise Refused("FEU-15.11", "A bead draw needs two beads on the rosary.")
        return self.state.rosary[0], self.state.rosary[-1]

    def bead_text(self) -> str:
        low, high = self.bead_pair()
        return f"a bead of {low}" if low == high else f"a bead of {low} or {high}"

    def draw_bead(self) -> int:
        return self.game.chance.pick("bead draw", self.bead_pair())
