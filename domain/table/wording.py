"""Lengths of time, clocks and motions in words."""

from collections.abc import Sequence
from typing import assert_never

from domain.table import matters
from domain.table.terms import DAY_SECONDS, Clock
from domain.words import counted, listed

_UNITS = ((DAY_SECONDS, "day"), (3600, "hour"), (60, "minute"), (1, "second"))
_THEN = {"remind": "a reminder", "bot": "a bot moves", "forfeit": "the seat forfeits"}


def duration(seconds: int) -> str:
    """In the largest unit that says it exactly."""
    return next(counted(seconds // size, unit) for size, unit in _UNITS if seconds % size == 0)


def roughly(milliseconds: int) -> str:
    """To the nearest of the largest unit that it holds twice."""
    size = next((size for size, _ in _UNITS if milliseconds >= 2000 * size), 1)
    return duration(max(1, round(milliseconds / 1000 / size)) * size)


def clock_in_words(clock: Clock | None) -> str:
    if clock is None:
        return "no clock"
    time = duration(clock.starts_with // 1000)
    words = f"a bank of {time}" if clock.bank_seconds else f"{time} a move"
    if clock.increment_seconds:
        words += f" plus {duration(clock.increment_seconds)} a turn"
    if clock.cap_seconds:
        words += f", up to {duration(clock.cap_seconds)}"
    parts = [f"{words} (then {_THEN[clock.on_timeout]})"]
    if clock.vacation_days:
        parts.append(counted(clock.vacation_days, "vacation day"))
    if not clock.allows_quiet_hours:
        parts.append("no quiet hours")
    return listed(parts)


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
