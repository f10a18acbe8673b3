"""Lengths of time, clocks and motions in words."""

from collections.abc import Sequence
from typing import assert_never

from domain.table import matters
from domain.table.terms import DAY_SECONDS, Clock
from domain.words import counted

_UNITS = ((DAY_SECONDS, "day"), (3600, "hour"), (60, "minute"), (1, "second"))
_THEN = {"remind": "a reminder", "bot": "a bot moves", "forfeit": "the seat forfeits"}


def duration(seconds: int) -> str:
    """In the largest unit that says it exactly."""
    return next(counted(seconds // size, unit) for size, unit in _UNITS if seconds % size == 0)


def clock_in_words(clock: Clock | None) -> str:
    if clock is None:
        return "no clock"
    return f"{duration(clock.move_seconds)} a move (then {_THEN[clock.on_timeout]})"


def matter_in_words(matter: matters.Matter, names: Sequence[str]) -> str:
    """What follows "proposes to"."""
    match matter:
        case matters.Rewind(move):
            return f"go back to before move {move}"
        case matters.Pause(seconds):
            return f"pause the clocks for {duration(seconds)}"
        case matters.Resume():
            return "end the pause"
        case matters.ChangeClock(clock):
            return f"play with {clock_in_words(clock)}"
        case matters.Replace(seat, by):
            return f"give {names[seat]}'s seat to a {by}"
        case matters.Appoint("commentator"):
            return "let a commentator see every secret"
        case matters.Appoint():
            return "name a referee"
        case matters.Abandon():
            return "abandon the game"
        case _:
            assert_never(matter)
