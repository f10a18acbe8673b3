"""One command being decided: the events and draws that it has led to so far."""

from functools import lru_cache
from typing import TYPE_CHECKING

from domain.chance import Chance, chance_key
from domain.messages import Event
from domain.secrecy import Seat

if TYPE_CHECKING:
    from domain.table.aggregate import Table

_chance_key = lru_cache(maxsize=256)(chance_key)
"""A table's key is the same for every move."""


class Decision:
    def __init__(self, table: "Table", at: int) -> None:
        self.table = table
        self.state = table.state
        self.at = at
        self.events: list[Event] = []
        self.chance: Chance | None = None
        self.asked_again: set[Seat] = set()
        """Seats whose prompt gets a new id even if their question is the same."""

    def emit(self, event: Event) -> None:
        self.events.append(event)
        self.table.apply(event)

    def new_chance(self) -> Chance:
        key = _chance_key(self.table.seed, tuple(self.state.chance_nonces()))
        self.chance = Chance(key, self.state.draws)
        return self.chance

    def answer_by(self) -> int:
        """When a vote or dispute that opens now will lapse."""
        return self.at + self.state.terms.answer_seconds * 1000
