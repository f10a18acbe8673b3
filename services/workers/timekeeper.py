"""The sweep that calls time on tables whose deadline has passed."""

import asyncio
from contextlib import suppress

import structlog
from structlog.contextvars import bound_contextvars

from services.background import wind_up
from services.play.clock import Now
from services.play.commands import Commands
from services.store.errors import StoreAway
from services.store.store import Store
from services.workers.news import RETRY_FAILED_MS

log = structlog.get_logger()

LEASE_MS = 5000
"""For how long a table is left to the worker that took it up."""
AT_ONCE = 500


class Timekeeper:
    """The sweep waits for no table, so one that is slow or broken holds up no other."""

    def __init__(self, store: Store, commands: Commands, now: Now) -> None:
        self._models, self._pulse, self._failures = store.models, store.pulse, store.failures
        self._commands, self._now = commands, now
        self._calling: dict[str, asyncio.Task[None]] = {}

    async def sweep_deadlines(self) -> None:
        """No time is called while players may be unable to move."""
        due = await self._models.past_deadline(self._now())
        if due and not await self._pulse.falters():
            for id in due:
                self._start(id)

    async def finish(self, seconds: float = 2) -> None:
        """What does not finish in time is left to its lease."""
        await wind_up(self._calling.values(), seconds)

    def _start(self, id: str) -> None:
        if id not in self._calling and len(self._calling) < AT_ONCE:
            self._calling[id] = task = asyncio.create_task(self._call_time(id))
            task.add_done_callback(lambda _: self._calling.pop(id))

    async def _call_time(self, id: str) -> None:
        now = self._now()
        lease = now + LEASE_MS
        with bound_contextvars(table=id, request="clock"), suppress(StoreAway):
            if not await self._models.move_deadline(id, (0, now), lease):
                return
            try:
                next_due = await self._commands.call_time(id)
            except StoreAway:
                raise
            except Exception as error:
                log.exception("table failed", doing="clock")
                await self._failures.note(id, "clock", error, now)
                next_due = now + RETRY_FAILED_MS
            await self._models.move_deadline(id, (lease, lease), next_due)
