"""Each seat's time: how it is counted, and what happens when it runs out."""

from collections.abc import Collection, Iterable
from typing import Any, Final

from domain.commits import Commit
from domain.messages import Event
from domain.refusals import Refused
from domain.secrecy import Seat
from domain.table.commands import TableCommand, TakeBack
from domain.table.decision import Decision
from domain.table.ending import end_if_deserted
from domain.table.events.seats import SeatForfeited
from domain.table.events.time import PlayerReturned, SeatFellIdle, TimeRanOut
from domain.table.quiet import Routine
from domain.table.state import TableState
from domain.table.terms import DAY_SECONDS, Clock

IDLE_SECONDS: Final = 7 * DAY_SECONDS
"""At a table with no clock, how long the game waits before a seat is overdue."""
_NO_CLOCK: Final = Clock(move_seconds=IDLE_SECONDS)


def count_time(state: TableState, commit: Commit[Any, Any]) -> None:
    """Bring every clock up to a commit whose events have been applied.

    `state.waiting_on` is still as it was before the commit.
    """
    clock, resumes = state.terms.clock or _NO_CLOCK, max(commit.at, state.stopped_until())
    for seat, player in state.players.items():
        timer, waited_for = player.timer, seat in commit.waiting_on
        timer.advance(commit.at)
        if player.joined == commit.seq:  # the habits were somebody else's
            timer.end_vacation(commit.at)
            timer.routines = [Routine(commit.at, None)] if timer.routines else []
        if player.late and (not waited_for or _ends_turn(state, commit, seat)):
            player.late = False
        if not timer.wound:
            timer.left, timer.wound = clock.starts_with, True
        elif clock.bank_seconds:
            _add_increment(state, commit, seat, clock)
        elif not player.late and _has_new_move(state, commit, seat):
            timer.raise_to(clock.starts_with)
        runs = waited_for and player.present and not player.late
        timer.runs_from = max(resumes, timer.vacation_until) if runs else None


def _has_new_move(state: TableState, commit: Commit[Any, Any], seat: Seat) -> bool:
    if commit.seat == seat and isinstance(commit.command, TakeBack):
        return False
    is_asked = seat in commit.asked and state.rewound_at != commit.seq
    return is_asked or state.players[seat].timer.runs_from is None


def _add_increment(state: TableState, commit: Commit[Any, Any], seat: Seat, clock: Clock) -> None:
    timer = state.players[seat].timer
    if _ends_turn(state, commit, seat):
        if timer.earns:
            timer.raise_to(clock.after_a_turn(timer.left))
        timer.earns = True
    elif seat == _mover(commit) and seat in commit.waiting_on and seat not in state.waiting_on:
        timer.earns = False  # they reopened a turn that has had its increment


def _mover(commit: Commit[Any, Any]) -> Seat | None:
    return None if isinstance(commit.command, TableCommand) else commit.seat


def _ends_turn(state: TableState, commit: Commit[Any, Any], seat: Seat) -> bool:
    if seat not in state.waiting_on or (mover := _mover(commit)) is None:
        return False
    if seat != mover:
        return seat not in commit.waiting_on
    return _turn_is_over(seat, state.waiting_on, commit.waiting_on, commit.events)


def _turn_is_over(
    mover: Seat, before: Collection[Seat], after: Collection[Seat], events: Iterable[Event]
) -> bool:
    """The game may go straight on to the mover's next turn: as when they play alone, or make
    the last of one round's sealed choices and are asked for the next with everybody else."""
    return (
        mover not in after
        or any(seat not in before for seat in after)
        or any(event.parts_turns or event.weight == "heading" for event in events)
    )


def welcome_back(decision: Decision, seat: Seat) -> None:
    """An overdue player has moved. An empty bank has no time for the rest of the turn."""
    state, game = decision.state, decision.table.running_game()
    if state.players[seat].late and state.terms.clock and state.terms.clock.bank_seconds:
        awaited = [n for n in state.players if (asked := game.question(n)) and asked.required]
        if not _turn_is_over(seat, state.waiting_on, awaited, decision.events):
            return
    decision.emit(PlayerReturned(seat, rule="TBL-3.5"))


def check_time_to_take_back(decision: Decision, seat: Seat) -> None:
    """Once the take-back has withdrawn the time that its move brought."""
    clock, timer = decision.state.terms.clock, decision.state.players[seat].timer
    if clock and clock.on_timeout != "remind" and not timer.left_at(decision.at):
        raise Refused("TBL-9.4", "Taking that move back would leave you no time to make another.")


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
