"""Clocks run out, stop and change."""

from typing import Any

from msgspec import structs

from domain.messages import Detail, Event, Voice
from domain.secrecy import Seat
from domain.table.quiet import QuietHours, Routine
from domain.table.state import Motion, OpenDispute, TableState
from domain.table.terms import Clock, OnTimeout
from domain.table.wording import clock_in_words, duration, roughly


class TimeRanOut(Event, frozen=True):
    seat: Seat
    then: OnTimeout

    def apply(self, state: TableState) -> None:
        player = state.players[self.seat]
        player.late = player.overdue = True

    def describe(self, say: Voice[Any]) -> str:
        outcome = {"remind": "; the game waits", "bot": ", so a bot moves for them", "forfeit": ""}
        return f"{say.seat(self.seat)} is out of time{outcome[self.then]}."


class SeatFellIdle(Event, frozen=True):
    """At a table with no clock."""

    seat: Seat
    seconds: int

    def apply(self, state: TableState) -> None:
        player = state.players[self.seat]
        player.late = player.overdue = True

    def describe(self, say: Voice[Any]) -> str:
        return f"The game has waited {duration(self.seconds)} for {say.seat(self.seat)}."


class PlayerReturned(Detail, frozen=True):
    seat: Seat

    def apply(self, state: TableState) -> None:
        player = state.players[self.seat]
        player.late = player.overdue = False

    def describe(self, say: Voice[Any]) -> str:
        return f"{say.seat(self.seat)} is no longer overdue."


class ClocksPaused(Event, frozen=True):
    seconds: int
    until: int

    def apply(self, state: TableState) -> None:
        state.paused_until = self.until

    def describe(self, say: Voice[Any]) -> str:
        return f"The clocks stop for {duration(self.seconds)}."


class ClocksResumed(Event, frozen=True):
    def apply(self, state: TableState) -> None:
        state.paused_until = 0

    def describe(self, say: Voice[Any]) -> str:
        return "The pause ends."


class ClockChanged(Event, frozen=True):
    clock: Clock | None

    def apply(self, state: TableState) -> None:
        state.terms = structs.replace(state.terms, clock=self.clock)
        for player in state.players.values():
            player.late = player.overdue = player.timer.wound = False
            player.timer.granted, player.timer.earns = 0, True
            if not (self.clock and self.clock.allows_quiet_hours):
                player.timer.routines = []
            if not (self.clock and self.clock.vacation_days):
                player.timer.end_vacation(state.at)

    def describe(self, say: Voice[Any]) -> str:
        return f"From now on the table has {clock_in_words(self.clock)}."


class QuietHoursChanged(Event, frozen=True):
    seat: Seat
    hours: QuietHours | None
    since: int
    delayed: bool = False

    def apply(self, state: TableState) -> None:
        timer = state.players[self.seat].timer
        earlier = [each for each in timer.routines if each.since < self.since]
        timer.routines = [*earlier, Routine(self.since, self.hours)]

    def describe(self, say: Voice[Any]) -> str:
        name, hours = say.seat(self.seat), self.hours
        kept = f"quiet hours from {hours.start} to {hours.end}, their time" if hours else None
        when = ", starting a day after their last change" if self.delayed else ""
        return f"{name} keeps {kept or 'no quiet hours'}{when}."


class VacationStarted(Event, frozen=True):
    seat: Seat
    since: int
    until: int

    def apply(self, state: TableState) -> None:
        timer = state.players[self.seat].timer
        timer.vacation_until = self.until
        timer.vacation_taken += self.until - self.since

    def describe(self, say: Voice[Any]) -> str:
        return f"{say.seat(self.seat)} goes on vacation for {roughly(self.until - self.since)}."


class VacationEnded(Event, frozen=True):
    """Early. One that runs its course needs no commit."""

    seat: Seat
    at: int

    def apply(self, state: TableState) -> None:
        state.players[self.seat].timer.end_vacation(self.at)

    def describe(self, say: Voice[Any]) -> str:
        return f"{say.seat(self.seat)} is back from vacation."


class OutageCredited(Event, frozen=True):
    since: int
    until: int

    def apply(self, state: TableState) -> None:
        affairs: list[Motion | OpenDispute] = [*state.motions.values(), *state.disputes.values()]
        for affair in affairs:
            if affair.lapses > self.since:
                affair.lapses += self.until - self.since
        for timer in (player.timer for player in state.players.values()):
            if timer.runs_from is not None:
                timer.runs_from = max(timer.runs_from, state.stopped_until())
                timer.left += timer.running(self.since, self.until)

    def describe(self, say: Voice[Any]) -> str:
        length = roughly(self.until - self.since)
        return f"The server was away for {length}, which counts against nobody."
