"""Commands, which ask, and events, which are facts. Both are tagged by their name in snake case."""

import re
from collections.abc import Sequence
from types import ModuleType
from typing import Any, ClassVar, Generic, Literal, NamedTuple, TypeVar, get_args

from msgspec import Struct
from msgspec.structs import force_setattr

from domain.secrecy import Seat

P = TypeVar("P")
T = TypeVar("T")

Weight = Literal["heading", "normal", "detail", "silent"]
"""The browser folds `detail` away, and leaves out `silent`: steps with nothing to tell."""


def snake_case(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


class Command(Struct, frozen=True, tag=snake_case, forbid_unknown_fields=True):
    """What a seat asks for. In a draft, open fields are `None` and lists may be unfinished."""

    unordered: ClassVar[tuple[str, ...]] = ()
    """The lists whose order is no choice. They are sorted, so that equal moves are equal."""
    in_order: ClassVar[tuple[str, ...]] = ()
    """The lists that a draft extends only at their end."""
    previewable: ClassVar[bool] = False
    """Whether a seat may ask what it would lead to. The conformance suite checks that is safe."""

    def __post_init__(self) -> None:
        for name in self.unordered:
            if (items := getattr(self, name)) != ():
                force_setattr(self, name, tuple(sorted(items, key=repr)))


class Voice(NamedTuple, Generic[P]):
    """What a log sentence may draw on besides its event."""

    names: Sequence[str]
    pack: P
    factions: Sequence[str] = ()
    """What each seat plays as, in a game whose events speak of that and not of seats."""

    def seat(self, seat: Seat) -> str:
        return self.names[seat]


class Event(Struct, frozen=True, kw_only=True, tag=snake_case, omit_defaults=True):
    """A fact, in the game's own words. Its name and fields are a stored format."""

    rule: str
    cause: str | None = None
    """The card that caused it."""
    automatic: bool = False
    """A move that was forced on public facts, and so made unasked."""

    weight: ClassVar[Weight] = "normal"
    """How prominent its sentence is in the log."""
    reveals: ClassVar[bool] = False
    """Whether it shows a viewer something that was hidden. The conformance suite checks this."""
    parts_turns: ClassVar[bool] = False
    """Whether it lies between two turns. The clocks need this where one seat may have both."""

    def apply(self, state: Any) -> None:
        """Change the state. No checks, no chance and no rules: the event carries the amounts."""
        raise NotImplementedError

    def describe(self, say: Voice[Any]) -> str:
        """One plain sentence. Secrets may have been redacted."""
        raise NotImplementedError


class Detail(Event, frozen=True):
    """The base of events that the log folds away."""

    weight: ClassVar[Weight] = "detail"


def defined_in(base: type[T], *modules: ModuleType) -> tuple[type[T], ...]:
    """The public subclasses of `base` that these modules define, in their order."""
    return tuple(
        member
        for module in modules
        for name, member in vars(module).items()
        if isinstance(member, type)
        and issubclass(member, base)
        and member.__module__ == module.__name__
        and not name.startswith("_")
    )


def named_in_base(kind: type) -> tuple[Any, ...]:
    """The types in the brackets of a class's first base: `(Gain,)` for a `Rule[Gain]`."""
    return get_args(vars(kind)["__orig_bases__"][0])


def tag_of(kind: type[Struct]) -> str:
    return str(kind.__struct_config__.tag)
