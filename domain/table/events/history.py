"""Play goes back. Nothing is edited: a later commit says which position it continues from."""

from collections.abc import Iterable
from typing import Any

from msgspec import Struct

from domain.commits import Entry
from domain.messages import Event, Voice
from domain.secrecy import Seat
from domain.table.commands import TableCommand
from domain.table.state import TableState
from domain.words import listed

_MOST_TOLD = 6


class Seen(Struct, frozen=True):
    """An undone move that drew or revealed something."""

    move: int
    by: tuple[Seat, ...] | None
    """`None` for everyone."""


class PlayRewound(Event, frozen=True):
    to: int
    """The commit whose position play continues from."""
    seat: Seat | None = None
    """Who takes back their own move, where that needs no consent."""
    seen: tuple[Seen, ...] = ()
    reopens: bool = False
    """It goes back further than was asked, so that all make their sealed choices again."""

    def apply(self, state: TableState) -> None:
        earlier = [run for run in state.undone if run[0] <= self.to]
        state.undone = [*earlier, (self.to + 1, state.seq)]
        state.rewound_at = state.seq + 1

    def restore(self, state: TableState, then: TableState) -> None:
        """What goes back with the game's position. Seats, clocks and draws do not."""
        state.last_move, state.sealed_since = then.last_move, then.sealed_since
        state.undoable = [] if self.seat is None else state.undoable[:-1]
        for seat, player in state.players.items():
            before = then.players[seat]
            player.last_move = before.last_move if before.joined == player.joined else None
            if seat == self.seat:
                player.timer.withdraw_since(before.timer)

    def describe(self, say: Voice[Any]) -> str:
        if self.seat is not None:
            return f"{say.seat(self.seat)} takes back move {self.to + 1}."
        reopened = ", so that all make their sealed choices again" if self.reopens else ""
        return f"Play goes back to before move {self.to + 1}{reopened}. {self._seen(say)}"

    def _seen(self, say: Voice[Any]) -> str:
        if not self.seen:
            return "Nothing hidden had been seen."
        told = [
            f"move {each.move} (by {listed(map(say.seat, each.by)) if each.by else 'everyone'})"
            for each in self.seen[:_MOST_TOLD]
        ]
        more = [f"{len(self.seen) - _MOST_TOLD} more"] if len(self.seen) > _MOST_TOLD else []
        return (
            f"What was drawn or revealed in {listed(told + more)} has been seen."
            " Every draw and roll is made afresh."
        )


def rewinds_in(entries: Iterable[Entry]) -> list[PlayRewound]:
    return [
        event
        for entry in entries
        if isinstance(entry.commit.command, TableCommand)
        for event in entry.commit.events
        if isinstance(event, PlayRewound)
    ]
