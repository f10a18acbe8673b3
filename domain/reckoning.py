"""Arithmetic that a player can check: the sums behind a combat, a bid, a roll or a score."""

from collections.abc import Iterable
from typing import Generic, NamedTuple, TypeVar

from msgspec import Struct

from domain.messages import Event

GameT = TypeVar("GameT")
EventT = TypeVar("EventT", bound=Event)


class Term(Struct, frozen=True, omit_defaults=True):
    amount: int
    text: str
    rule: str | None = None
    card: str | None = None
    """The id of the pack's record that gives the amount."""


class Sum(Struct, frozen=True):
    title: str
    terms: tuple[Term, ...]
    total: int
    """As the event has it. Under a later revision the terms may come to something else."""

    @classmethod
    def of(cls, title: str, terms: Iterable[Term], total: int | None = None) -> "Sum":
        """Leave `total` out only where no event records it."""
        terms = tuple(terms)
        return cls(title, terms, total_of(terms) if total is None else total)


class Reckoning(Struct, frozen=True):
    """Sums that are set against each other, and what comes of that."""

    title: str
    sums: tuple[Sum, ...]
    outcome: str
    rule: str


class Moment(NamedTuple, Generic[GameT]):
    """The game just before an event, and the rest of its commit as the viewer may see it."""

    game: GameT
    earlier: tuple[Event, ...]
    later: tuple[Event, ...]


def total_of(terms: Iterable[Term]) -> int:
    return sum(term.amount for term in terms)


def floored(terms: Iterable[Term], rule: str) -> list[Term]:
    """For a sum that is never below 0."""
    terms = list(terms)
    if (total := total_of(terms)) < 0:
        terms.append(Term(-total, "It is never below 0", rule))
    return terms


def of_kind(events: Iterable[Event], kind: type[EventT]) -> list[EventT]:
    return [event for event in events if isinstance(event, kind)]
