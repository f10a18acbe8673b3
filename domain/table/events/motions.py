"""A motion is made, voted on and closed."""

from typing import Any, Literal

from domain.messages import Event, Voice
from domain.secrecy import Seat
from domain.table.matters import Matter
from domain.table.state import Motion, TableState
from domain.table.wording import matter_in_words

Outcome = Literal["carried", "refused", "withdrawn", "lapsed", "moot"]

_ENDINGS = {
    "carried": "is carried",
    "refused": "fails",
    "withdrawn": "is withdrawn",
    "lapsed": "lapses",
    "moot": "no longer applies",
}


class MotionMade(Event, frozen=True):
    seat: Seat
    matter: Matter
    lapses: int
    text_hash: str | None = None

    def apply(self, state: TableState) -> None:
        state.motions[state.seq + 1] = Motion(self.seat, self.matter, self.lapses, [self.seat])

    def describe(self, say: Voice[Any]) -> str:
        return f"{say.seat(self.seat)} proposes to {matter_in_words(self.matter, say.names)}."


class VoteCast(Event, frozen=True):
    motion: int
    seat: Seat
    agree: bool

    def apply(self, state: TableState) -> None:
        if self.agree:
            state.motions[self.motion].agreed.append(self.seat)

    def describe(self, say: Voice[Any]) -> str:
        return f"{say.seat(self.seat)} {'agrees' if self.agree else 'says no'}."


class MotionClosed(Event, frozen=True):
    motion: int
    matter: Matter
    outcome: Outcome

    def apply(self, state: TableState) -> None:
        del state.motions[self.motion]

    def describe(self, say: Voice[Any]) -> str:
        matter = matter_in_words(self.matter, say.names)
        return f"The proposal to {matter} {_ENDINGS[self.outcome]}."
