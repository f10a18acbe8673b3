"""Each seat's time: how it is counted, and what happens when it runs out."""

from typing import Any, Final

from domain.commits import Commit
from domain.table.decision import Decision
from domain.table.ending import end_if_deserted
from domain.table.events.seats import SeatForfeited
from domain.table.events.time import SeatFellIdle, TimeRanOut
from domain.table.state import TableState
from domain.table.terms import DAY_SECONDS

IDLE_SECONDS: Final = 7 * DAY_SECONDS
"""At a table with no clock, how long the game waits before a seat is overdue."""


def count_time(state: TableState, commit: Commit[Any, Any]) -> None:
    """Bring every clock up to a commit whose events have been applied."""
    clock, rewound = state.terms.clock, state.rewound_at == commit.seq
    allowance = (clock.move_seconds if clock else IDLE_SECONDS) * 1000
    resumes = max(commit.at, stopped_until(state))
    for seat, player in state.players.items():
        waited_for = seat in commit.waiting_on
        if not waited_for:
            player.late = False
        if player.runs_from is None or (seat in commit.asked and not rewound):
            player.left = allowance
        else:
            player.left -= max(0, commit.at - player.runs_from)
        player.runs_from = resumes if waited_for and player.present and not player.late else None


def stopped_until(state: TableState) -> int:
    stops = (dispute.lapses for dispute in state.disputes.values() if dispute.stops_clocks)
    return max((state.paused_until, *stops))


def call_time(decision: Decision) -> None:
    state, clock = decision.state, decision.state.terms.clock
    late = [seat for seat, expiry in state.expiries().items() if expiry <= decision.at]
    for seat in late:
        if clock is None:
            decision.emit(SeatFellIdle(seat, IDLE_SECONDS, rule="TBL-3.5"))
            continue
        decision.emit(TimeRanOut(seat, clock.on_timeout, rule="TBL-3.2"))
        if clock.on_timeout == "forfeit":
            decision.emit(SeatForfeited(seat, resigned=False, rule="TBL-3.2"))
    if late and clock and clock.on_timeout == "forfeit":
        end_if_deserted(decision)
