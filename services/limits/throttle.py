"""An exact limit for costly things, at the price of one write to the store each time."""

import math
from dataclasses import dataclass

from services.play.clock import Now
from services.play.credentials import digest
from services.play.errors import TooFast
from services.store.keys import throttle_key
from services.store.link import Link, Script

_THROTTLE = Script("throttle")


@dataclass(frozen=True)
class Rate:
    """`count` may come at once, and the allowance grows back evenly over `seconds`."""

    what: str
    """A plural, as in "Too many sign-ups". No two rates share one."""
    count: int
    seconds: int


class Throttle:
    def __init__(self, link: Link, now: Now, enabled: bool = True) -> None:
        self._link = link.unconfirmed
        self._now = now
        self._enabled = enabled

    async def spend(self, rate: Rate, who: str) -> None:
        """Count one for `who` (a client, a seat, an address), or raise `TooFast` and count none."""
        if wait_ms := await self._count(rate, who, 1):
            raise TooFast(f"Too many {rate.what}.", math.ceil(wait_ms / 1000))

    async def refund(self, rate: Rate, who: str) -> None:
        await self._count(rate, who, -1)

    async def _count(self, rate: Rate, who: str, times: int) -> int:
        if not self._enabled:
            return 0
        each_ms = math.ceil(rate.seconds * 1000 / rate.count)
        key = throttle_key(digest(rate.what, who))
        arguments = (self._now(), times * each_ms, rate.count * each_ms)
        return int(await self._link.run(_THROTTLE, (key,), arguments))
