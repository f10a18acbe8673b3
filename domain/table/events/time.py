"""Clocks run out, stop and change."""

from typing import Any

from msgspec import structs

from domain.messages import Detail, Event, Voice
from domain.secrecy import Seat
from domain.table.state import TableState
from domain.table.terms import Clock, OnTimeout
from domain.table.wording import clock_in_words, duration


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
            player.runs_from, player.late, player.overdue = None, False, False

    def describe(self, say: Voice[Any]) -> str:
        return f"From now on the table has {clock_in_words(self.clock)}."
