"""A dispute is raised, answered and closed."""

from typing import Any, Literal

from domain.messages import Event, Voice
from domain.secrecy import Seat
from domain.table.commands import Verdict
from domain.table.state import Answer, OpenDispute, TableState

Ending = Literal["withdrawn", "agreed", "ruled", "lapsed", "moot"]


class DisputeRaised(Event, frozen=True):
    seat: Seat
    move: int
    text_hash: str
    lapses: int
    stops_clocks: bool

    def apply(self, state: TableState) -> None:
        seq = state.seq + 1
        answers = {self.seat: Answer(seq, "rewind")}
        raised = OpenDispute(self.seat, self.move, self.lapses, self.stops_clocks, answers)
        state.disputes[seq] = raised
        state.players[self.seat].disputes += 1

    def describe(self, say: Voice[Any]) -> str:
        return f"{say.seat(self.seat)} disputes move {self.move}."


class DisputeAnswered(Event, frozen=True):
    dispute: int
    move: int
    seat: Seat
    wants: Verdict
    text_hash: str | None = None

    def apply(self, state: TableState) -> None:
        state.disputes[self.dispute].answers[self.seat] = Answer(state.seq + 1, self.wants)

    def describe(self, say: Voice[Any]) -> str:
        wish = "stand" if self.wants == "uphold" else "be undone"
        return f"{say.seat(self.seat)} says that move {self.move} should {wish}."


class RefereeLooked(Event, frozen=True):
    def apply(self, state: TableState) -> None:
        state.officials["referee"].looked = state.seq + 1

    def describe(self, say: Voice[Any]) -> str:
        return "The referee looks at every secret up to here."


class DisputeClosed(Event, frozen=True):
    dispute: int
    move: int
    how: Ending
    verdict: Verdict | None
    """`None` if the move has been undone some other way."""
    text_hash: str | None = None

    def apply(self, state: TableState) -> None:
        del state.disputes[self.dispute]

    def describe(self, say: Voice[Any]) -> str:
        result = f"move {self.move} {'stands' if self.verdict == 'uphold' else 'is undone'}"
        return {
            "withdrawn": f"The dispute is withdrawn, and {result}.",
            "agreed": f"Everyone agrees that {result}.",
            "ruled": f"The referee rules that {result}.",
            "lapsed": f"The dispute lapses, and {result}.",
            "moot": f"The dispute closes, since {result}.",
        }[self.how]
