"""The sweep that finds the agenda's errands, and the actor that starts them."""

import asyncio

import dramatiq

from services.background import wind_up
from services.notices.office import Office
from services.play.clock import Now
from services.store.agenda import Agenda
from services.workers.broker import NudgeBroker

AT_ONCE = 200


class Errands:
    """The actor starts an errand on the event loop and returns. So however slow a mail server or
    a hook is, it holds none of the threads that build read models and move bots."""

    def __init__(
        self, agenda: Agenda, office: Office, broker: NudgeBroker, queue: str, now: Now
    ) -> None:
        self._agenda, self._office, self._broker, self._now = agenda, office, broker, now
        self._loop = asyncio.get_running_loop()
        self._running: dict[str, asyncio.Task[None]] = {}
        declare = dramatiq.actor(actor_name="run_errand", queue_name=queue, broker=broker)
        self._actor = declare(self._on_message)

    async def sweep_errands(self) -> None:
        if due := await self._agenda.due(self._now()):
            await asyncio.to_thread(self._send, due)

    async def close(self) -> None:
        """What does not finish in a moment is left to its lease."""
        await wind_up(self._running.values(), 2)

    def _send(self, names: list[str]) -> None:
        for name in names:
            self._actor.send(name)
        self._broker.ring(self._actor.queue_name)

    def _on_message(self, name: str) -> None:
        self._loop.call_soon_threadsafe(self._start, name)

    def _start(self, name: str) -> None:
        """If there is no room, the sweep sends again."""
        if name not in self._running and len(self._running) < AT_ONCE:
            self._running[name] = task = asyncio.create_task(self._office.run(name))
            task.add_done_callback(lambda _: self._running.pop(name))
