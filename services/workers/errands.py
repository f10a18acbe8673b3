"""Running the agenda's errands: the sweep that finds them, their actor, and their retries."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress

import dramatiq
import structlog
from structlog.contextvars import bound_contextvars

from services.notices.errors import Undelivered
from services.play.clock import Now
from services.store.agenda import Agenda, Errand
from services.store.errors import StoreAway
from services.workers.broker import NudgeBroker

log = structlog.get_logger()

Runner = Callable[[Errand], Awaitable[int | None]]
"""Does one kind of errand, and says when it is next due. Raises `Undelivered`."""

RETRY_SECONDS = (15, 60, 300, 900, 3600, 4 * 3600, 12 * 3600)
"""The pause after each failure. The next failure is the last."""
AT_ONCE = 200


class Errands:
    """The actor starts an errand on the event loop and returns. So however slow a mail server or
    a hook is, it holds none of the threads that build read models and move bots."""

    def __init__(
        self,
        agenda: Agenda,
        runners: Mapping[str, Runner],
        broker: NudgeBroker,
        queue: str,
        now: Now,
    ) -> None:
        """An errand's name starts with its runner's key and a colon."""
        self._agenda, self._runners, self._broker, self._now = agenda, runners, broker, now
        self._loop = asyncio.get_running_loop()
        self._running: dict[str, asyncio.Task[None]] = {}
        declare = dramatiq.actor(actor_name="run_errand", queue_name=queue, broker=broker)
        self._actor = declare(self._on_message)

    async def sweep_errands(self) -> None:
        if due := await self._agenda.due(self._now()):
            await asyncio.to_thread(self._send, due)

    async def close(self) -> None:
        """What does not finish in a moment is left to its lease."""
        if self._running:
            await asyncio.wait(self._running.values(), timeout=2)
        while unfinished := [task for task in self._running.values() if task.cancel()]:
            await asyncio.wait(unfinished, timeout=0.1)

    def _send(self, names: list[str]) -> None:
        for name in names:
            self._actor.send(name)
        self._broker.ring(self._actor.queue_name)

    def _on_message(self, name: str) -> None:
        self._loop.call_soon_threadsafe(self._start, name)

    def _start(self, name: str) -> None:
        """If there is no room, the sweep sends again."""
        if name not in self._running and len(self._running) < AT_ONCE:
            self._running[name] = task = asyncio.create_task(self._run(name))
            task.add_done_callback(lambda _: self._running.pop(name))

    async def _run(self, name: str) -> None:
        kind = name.partition(":")[0]
        with bound_contextvars(request=kind), suppress(StoreAway):
            if errand := await self._agenda.begin(name, self._now()):
                try:
                    again_at = await self._runners[kind](errand)
                except Undelivered as error:
                    log.warning("notice not sent", reason=str(error), tries=errand.tries)
                    await self._failed(errand, lasting=error.lasting)
                except Exception:
                    log.exception("errand failed", tries=errand.tries)
                    await self._failed(errand, lasting=False)
                else:
                    await self._agenda.finish(errand, again_at)

    async def _failed(self, errand: Errand, *, lasting: bool) -> None:
        if lasting or errand.tries > len(RETRY_SECONDS):
            await self._agenda.finish(errand, None)
        else:
            await self._agenda.retry(errand, self._now() + RETRY_SECONDS[errand.tries - 1] * 1000)
