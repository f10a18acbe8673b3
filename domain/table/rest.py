"""A player's time away: quiet hours and vacations."""

from collections.abc import Iterator
from typing import Final

from domain.options import Option
from domain.refusals import Refused, passes
from domain.secrecy import Seat
from domain.table import commands
from domain.table.decision import Decision
from domain.table.events.time import QuietHoursChanged, VacationEnded, VacationStarted
from domain.table.quiet import DAY, QuietHours
from domain.table.state import TableState

LONGEST_QUIET: Final = DAY // 2
_STOCK_HOURS: Final = commands.SetQuietHours("22:00", "08:00", "UTC")


def decide(decision: Decision, seat: Seat, command: commands.Rest) -> None:
    state, at = decision.state, decision.at
    _check(state, seat, command, at)
    match command:
        case commands.SetQuietHours():
            _change_hours(decision, seat, hours_of(command))
        case commands.ClearQuietHours():
            _change_hours(decision, seat, None)
        case commands.StartVacation(days):
            length = min(days * DAY, vacation_left(state, seat))
            decision.emit(VacationStarted(seat, at, at + length, rule="TBL-9.7"))
        case commands.EndVacation():
            decision.emit(VacationEnded(seat, at, rule="TBL-9.7"))


def options(state: TableState, seat: Seat) -> Iterator[Option]:
    if state.terms.clock:
        for label, command in (
            ("Set your quiet hours", _STOCK_HOURS),
            ("Drop your quiet hours", commands.ClearQuietHours()),
            ("Go on vacation", commands.StartVacation(1)),
            ("End your vacation", commands.EndVacation()),
        ):
            if passes(_check, state, seat, command, state.at):
                yield Option(label, command)


def vacation_left(state: TableState, seat: Seat) -> int:
    days = state.terms.clock.vacation_days or 0 if state.terms.clock else 0
    return max(0, days * DAY - state.players[seat].timer.vacation_taken)


def hours_of(command: commands.SetQuietHours) -> QuietHours:
    if isinstance(command.zone, str) and command.zone != "UTC":
        raise TypeError("a zone must be looked up before it comes near a stream")
    offsets = () if isinstance(command.zone, str) else command.zone
    hours = QuietHours(command.start, command.end, offsets)
    if not 0 < hours.length <= LONGEST_QUIET:
        raise Refused("TBL-9.5", "From `start` to `end` must be between a minute and 12 hours.")
    return hours


def _check(state: TableState, seat: Seat, command: commands.Rest, at: int) -> None:
    clock, player = state.terms.clock, state.players[seat]
    routines, is_away = player.timer.routines, player.timer.vacation_until > at
    match command:
        case commands.SetQuietHours() if not (clock and clock.allows_quiet_hours):
            raise Refused("TBL-9.5", "This table has no clock that stops for quiet hours.")
        case commands.ClearQuietHours() if not (routines and routines[-1].hours):
            raise Refused("TBL-9.5", "You keep no quiet hours at this table.")
        case commands.StartVacation() if is_away:
            raise Refused("TBL-9.7", "You are on vacation already.")
        case commands.StartVacation() if not vacation_left(state, seat):
            raise Refused("TBL-9.7", "You have no vacation days at this table.")
        case commands.StartVacation() if player.late:
            raise Refused("TBL-9.7", "Your time has run out: take your turn first.")
        case commands.EndVacation() if not is_away:
            raise Refused("TBL-9.7", "You are not on vacation.")


def _change_hours(decision: Decision, seat: Seat, hours: QuietHours | None) -> None:
    """Each routine lasts a whole day, so every one of them lets the clock run."""
    at, routines = decision.at, decision.state.players[seat].timer.routines
    since = max([at, *(each.since + DAY for each in routines if each.since <= at)])
    decision.emit(QuietHoursChanged(seat, hours, since, delayed=since > at, rule="TBL-9.6"))
