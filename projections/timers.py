"""Each seat's clock, with all that a page needs to let it tick between commits."""

from datetime import datetime
from typing import Literal

from msgspec import Struct

from domain.secrecy import Seat
from domain.table.quiet import QuietHours
from domain.table.rest import vacation_left
from domain.table.state import TableState
from projections.moments import moment


class StopShown(Struct, frozen=True):
    why: Literal["pause", "dispute", "vacation"]
    until: datetime


class QuietSpell(Struct, frozen=True):
    since: datetime
    hours: QuietHours | None


class TimerShown(Struct, frozen=True):
    seconds: float
    """Left as of the frame's `at`."""
    runs_from: datetime | None
    """`null` unless the game waits for the seat, and its time has not run out."""
    stops: list[StopShown]
    quiet: list[QuietSpell]
    """The quiet hours in force, and any that are to follow them."""
    vacation_seconds: float
    """Left once any present vacation has run its course."""


def timers_of(state: TableState) -> list[TimerShown | None]:
    timed = state.voters() if state.terms.clock and state.status == "playing" else []
    return [_shown(state, seat) if seat in timed else None for seat in range(state.terms.seats)]


def _shown(state: TableState, seat: Seat) -> TimerShown:
    timer = state.players[seat].timer
    stops = [
        StopShown("vacation", moment(timer.vacation_until)),
        StopShown("pause", moment(state.paused_until)),
        *(
            StopShown("dispute", moment(d.lapses))
            for d in state.disputes.values()
            if d.stops_clocks
        ),
    ]
    return TimerShown(
        seconds=timer.left / 1000,
        runs_from=None if timer.runs_from is None else moment(timer.runs_from),
        stops=[stop for stop in stops if stop.until > moment(state.at)],
        quiet=[QuietSpell(moment(each.since), each.hours) for each in timer.routines],
        vacation_seconds=vacation_left(state, seat) / 1000,
    )
