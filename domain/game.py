"""The contract that every game keeps."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from msgspec import Struct

from domain.chance import Chance
from domain.messages import Command, Event
from domain.options import Option, Question
from domain.packs import Components
from domain.secrecy import Seat, Viewer

PackT = TypeVar("PackT", bound=Components)
StateT = TypeVar("StateT", bound=Struct)
_Key = TypeVar("_Key")

Scores = list[dict[str, int]]
"""For each seat, its points by category. A category's key is the words shown to players."""


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    """The base of a game's settings. Every field has a default."""


class Setup(NamedTuple):
    """What a table chose before play."""

    variant: str
    seats: int
    settings: Any


def seats_from(first: Seat, seats: int) -> list[Seat]:
    """Once round the table."""
    return [(first + n) % seats for n in range(seats)]


def leaders(results: Mapping[_Key, Any]) -> tuple[_Key, ...]:
    """All who share the highest result, in their order. A tuple's later parts break ties."""
    best = max(results.values(), default=None)
    return tuple(key for key, result in results.items() if result == best)


class Game(ABC, Generic[PackT, StateT]):
    """A game in progress: an aggregate whose state changes only by events.

    Emitting an event applies it at once, so rules read as straight-line code on the current state.
    A rule may still refuse after that: the table then restores the position.
    """

    chance: Chance
    """Set while a command is being decided."""

    def __init__(self, pack: PackT, setup: Setup, state: StateT | None = None) -> None:
        self.pack = pack
        self.setup = setup
        self.state = self.blank() if state is None else state
        self.emitted: list[Event] = []

    def start(self, chance: Chance) -> list[Event]:
        """Set the game up, as far as its first real choice."""
        self.chance, self.emitted = chance, []
        self.set_up()
        self.proceed()
        return self.emitted

    def decide(self, seat: Seat, command: Command, chance: Chance) -> list[Event]:
        """Make a move, with all that follows from it up to the next real choice, or refuse it."""
        self.chance, self.emitted = chance, []
        self.handle(seat, command)
        self.proceed()
        return self.emitted

    def rehearse(self, seat: Seat, command: Command) -> list[Option] | None:
        """On a preview's copy, make a move whose question is still to come, or refuse it.

        Gives a suggested answer and the drafts that extend this one. `None` leaves it to `decide`.
        """
        return None

    def factions(self) -> Sequence[str]:
        """What each seat plays as, from seat 0 and as far as is settled, for the log's `Voice`."""
        return ()

    def emit(self, event: Event) -> None:
        self.emitted.append(event)
        event.apply(self.state)

    @abstractmethod
    def blank(self) -> StateT:
        """The state before the first event."""

    @abstractmethod
    def set_up(self) -> None:
        """Emit the events of the set-up."""

    @abstractmethod
    def handle(self, seat: Seat, command: Command) -> None:
        """Check a command against the rules and emit its events. Raises `Refused`."""

    @abstractmethod
    def proceed(self) -> None:
        """Emit whatever needs no decision."""

    @abstractmethod
    def question(self, seat: Seat) -> Question | None:
        """What this seat is asked now."""

    @abstractmethod
    def options(self, seat: Seat) -> Iterable[Option]:
        """The answers of a seat that has a question."""

    @abstractmethod
    def narrow(self, seat: Seat, draft: Command) -> Iterable[Option]:
        """The next choices within a draft. One that leads nowhere gives none, or is refused."""

    @abstractmethod
    def view(self, viewer: Viewer) -> Struct:
        """What the viewer may know, built by allow-list."""

    @abstractmethod
    def scores(self) -> Scores:
        """Points from public facts alone, until the game is over."""

    @abstractmethod
    def winners(self) -> tuple[Seat, ...] | None:
        """`None` until the game is over."""
