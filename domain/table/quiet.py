"""Quiet hours: a daily window on somebody's wall clock.

No time zone database is read here. The server looks the zone up once, and the commit holds its
offsets, so a game folds the same on every machine and in every year.
"""

from collections.abc import Iterator, Sequence
from typing import Annotated, Final, NamedTuple

from msgspec import Meta, Struct

MINUTE: Final = 60_000
DAY: Final = 24 * 60 * MINUTE
NEVER: Final = 2**62

TimeOfDay = Annotated[str, Meta(pattern="^([01][0-9]|2[0-3]):[0-5][0-9]$", max_length=5)]
Stretch = tuple[int, int]
"""From one moment until another."""


class Offset(NamedTuple):
    """A zone is this many minutes ahead of UTC, from this moment until its next offset."""

    since: int
    minutes: int


class QuietHours(Struct, frozen=True):
    start: TimeOfDay
    end: TimeOfDay
    offsets: tuple[Offset, ...]
    """In order. The last holds for ever, and none at all means UTC."""

    @property
    def length(self) -> int:
        return (_since_midnight(self.end) - _since_midnight(self.start)) % DAY

    def outside(self, at: int, until: int) -> Iterator[Stretch]:
        """The stretches in which the wall clock shows a time that is not in the window."""
        opens, length = _since_midnight(self.start), self.length
        while at < until:
            ahead, changes = self._offset_at(at)
            into = (at + ahead - opens) % DAY
            turns = min(at - into + (length if into < length else DAY), changes, until)
            if into >= length:
                yield at, turns
            at = turns

    def _offset_at(self, at: int) -> tuple[int, int]:
        """How far the zone is ahead, and until when."""
        minutes = self.offsets[0].minutes if self.offsets else 0
        for offset in self.offsets:
            if offset.since > at:
                return minutes * MINUTE, offset.since
            minutes = offset.minutes
        return minutes * MINUTE, NEVER


class Routine(Struct, frozen=True):
    """The quiet hours that a player keeps from some moment on, or none."""

    since: int
    hours: QuietHours | None


def waking(routines: Sequence[Routine], start: int, end: int) -> Iterator[Stretch]:
    """What quiet hours leave of a stretch."""
    hours = None
    for routine in (*routines, Routine(NEVER, None)):
        if start < (until := min(routine.since, end)):
            yield from hours.outside(start, until) if hours else [(start, until)]
            start = until
        hours = routine.hours


def _since_midnight(time: TimeOfDay) -> int:
    return (int(time[:2]) * 60 + int(time[3:])) * MINUTE
