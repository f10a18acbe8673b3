"""All that is kept for one player at one table, and how it changes. This is pure."""

from typing import Literal

import msgspec
from msgspec import Raw, Struct

from domain.table.aggregate import Table
from domain.table.routines import Trail

IN_A_ROW = 20
"""After so many answers with no move of the player's own, standing orders rest."""
REPORTS = 20
"""How many are kept."""
_LAPSED = "A move was taken back."


class Queued(Struct, frozen=True):
    command: Raw
    trail: Trail
    round: int


class Answer(Struct, frozen=True):
    """A move that is written down before it is made, so that any process can finish the job."""

    prompt: int
    command: Raw
    label: str
    order: str | None = None
    """Its words. `None` for the queued move."""


class OrderReport(Struct, frozen=True, omit_defaults=True):
    what: Literal["answered", "played", "dropped", "lapsed"]
    seq: int
    """The move's commit, or else the one after which this happened."""
    label: str
    """Of the move, or of what has lapsed."""
    why: str
    """The order's words, or the reason."""
    rule: str | None = None


class Sheet(Struct, omit_defaults=True):
    since: int = 0
    """The table's `rewound_at` when it was written."""
    standing: list[str] = []
    queued: Queued | None = None
    answering: Answer | None = None
    streak: int = 0
    """How many answers in a row the standing orders have given, up to `last_answer`."""
    last_answer: int = 0
    refused: int = 0
    """The prompt at which an answer was refused. None is tried there again."""
    reports: list[OrderReport] = []

    @classmethod
    def read(cls, body: bytes, table: Table) -> "Sheet":
        """Less whatever has lapsed, so that lapsing needs no write to take effect."""
        sheet, state = msgspec.json.decode(body or b"{}", type=cls), table.state
        if sheet.since != state.rewound_at:
            if sheet.standing:
                sheet.report(
                    OrderReport("lapsed", state.rewound_at, "Your standing orders", _LAPSED)
                )
            sheet.drop_queued(state.rewound_at, _LAPSED)
            sheet = cls(state.rewound_at, reports=sheet.reports)
        foresight = table.title.foresight
        if sheet.queued and foresight and sheet.queued.round != foresight.round(table.game):
            sheet.drop_queued(state.seq, "The round ended before that turn came.")
        return sheet

    def is_resting(self, last_move: int | None) -> bool:
        return self.streak >= IN_A_ROW and last_move == self.last_answer

    def report(self, report: OrderReport) -> None:
        self.reports = [*self.reports, report][-REPORTS:]

    def drop_queued(self, seq: int, why: str, rule: str | None = None) -> None:
        if self.queued:
            self.report(OrderReport("dropped", seq, self.queued.trail[-1], why, rule))
            self.queued = None

    def note_answer(self, answer: Answer, seq: int) -> None:
        if answer.order is None:
            self.report(OrderReport("played", seq, answer.label, "You had queued it."))
        else:
            self.report(OrderReport("answered", seq, answer.label, answer.order))
            self.streak, self.last_answer = self.streak + 1, seq
