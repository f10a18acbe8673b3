"""A time zone on its way into a table: its name becomes its offsets for some years ahead."""

from bisect import bisect_left
from datetime import datetime, timedelta
from functools import cache, lru_cache
from importlib.resources import files
from zoneinfo import ZoneInfo

from msgspec import structs

from domain.messages import Command
from domain.table.commands import SetQuietHours
from domain.table.quiet import DAY, MINUTE, Offset
from domain.words import quoted
from services.play.errors import Malformed

DAYS_AHEAD = 5 * 366


def look_up_zone(command: Command, now: int) -> Command:
    """The command as it is stored."""
    if not isinstance(command, SetQuietHours):
        return command
    if not isinstance(command.zone, str):
        raise Malformed("`zone` must be a name, such as Europe/Oslo.")
    if command.zone not in _names():
        raise Malformed(f"There is no time zone {quoted(command.zone)}: try one like Europe/Oslo.")
    return structs.replace(command, zone=_offsets(command.zone, now - now % DAY))


@cache
def _names() -> frozenset[str]:
    """The locked `tzdata` package is read, never the machine's own database."""
    return frozenset(files("tzdata").joinpath("zones").read_text().split())


@lru_cache(maxsize=64)
def _offsets(name: str, today: int) -> tuple[Offset, ...]:
    with files("tzdata.zoneinfo").joinpath(name).open("rb") as file:
        zone = ZoneInfo.from_file(file)

    def minutes_at(at: int) -> int:
        ahead = datetime.fromtimestamp(at // 1000, zone).utcoffset() or timedelta()
        return ahead // timedelta(minutes=1)

    offsets = [Offset(today, minutes_at(today))]
    for day in range(today, today + DAYS_AHEAD * DAY, DAY):
        if (minutes := minutes_at(day + DAY)) != offsets[-1].minutes:
            moments = range(day, day + DAY + 1, MINUTE)
            first = bisect_left(moments, True, key=lambda at: minutes_at(at) != offsets[-1].minutes)
            offsets.append(Offset(moments[first], minutes))
    return tuple(offsets)
