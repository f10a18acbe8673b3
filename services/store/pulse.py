"""The gateways' pulse. While no gateway can write to the store, nobody can move: an outage."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Final

from domain.table.quiet import Stretch
from services.store.errors import StoreAway
from services.store.keys import OUTAGES, PULSE
from services.store.link import Link, Script

OUTAGE_MS: Final = 60_000
"""A longer silence is an outage."""
BEAT_SECONDS: Final = 3.0
FALTERING_MS: Final = 10_000
"""A silence that may turn out to be an outage."""
_KEPT = 200

_PULSE = Script("pulse")


class Pulse:
    def __init__(self, link: Link) -> None:
        self._link = link
        self._now: Callable[[], int] | None = None
        """Only a gateway's is set."""
        self._outages: list[Stretch] = []
        self._complete_until = 0.0

    async def beat(self, now: Callable[[], int]) -> None:
        """What a gateway does for as long as it serves."""
        self._now = now
        while True:
            with suppress(StoreAway):
                await self._ask()
            await asyncio.sleep(BEAT_SECONDS)

    async def outages(self) -> list[Stretch]:
        """With any that still lasts. None can arise within a minute of a beat, so a gateway
        knows them without asking, unless it has been away itself."""
        if time.time() >= self._complete_until:
            await self._ask()
        return self._outages

    async def falters(self) -> bool:
        return await self._ask() > FALTERING_MS

    async def _ask(self) -> int:
        """Gives the length of the present silence."""
        asked, args = time.time(), (OUTAGE_MS, _KEPT, self._now() if self._now else "")
        silence, outages = await self._link.run(_PULSE, (PULSE, OUTAGES), args)
        self._outages = [(int(start), int(end)) for start, end in map(bytes.split, outages)]
        self._complete_until = asked + (OUTAGE_MS - silence) / 1000
        return int(silence)
