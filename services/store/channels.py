"""One pub/sub connection for a whole process, which mends itself.

Any master will do: a Cluster passes each message to all of its nodes.
"""

import asyncio
import random
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress

import structlog
from redis.asyncio.client import PubSub
from redis.exceptions import RedisError

from services.background import in_background
from services.store.errors import StoreAway
from services.store.link import Link
from services.store.node import Node, watchdog

log = structlog.get_logger()

Listener = Callable[[bytes | None], Awaitable[None]]
"""Gets each message. `None` means that listening has (re)started, and some may have been missed."""

_IDLE_CHANNEL = "meadhall:idle"
_RETRY_SECONDS = 0.25
_BEAT_SECONDS = 1.0


class Channels:
    def __init__(self, link: Link) -> None:
        self._link = link
        self._listeners: dict[str, Listener] = {}
        self._changed: set[str] = set()
        self._wake = asyncio.Event()

    def listen(self, channel: str, listener: Listener) -> None:
        self._listeners[channel] = listener
        self._note(channel)

    def leave(self, channel: str) -> None:
        del self._listeners[channel]
        self._note(channel)

    async def run(self) -> None:
        while True:
            with suppress(RedisError, OSError, StoreAway):
                await self._connect()
            await asyncio.sleep(_RETRY_SECONDS)

    async def _connect(self) -> None:
        """Until the connection fails or falls silent, or there is a new master."""
        masters = await self._link.topology.masters()
        async with (
            random.choice(masters).redis.pubsub() as pubsub,
            watchdog(_BEAT_SECONDS + self._link.patience) as heard,
        ):
            await pubsub.subscribe(_IDLE_CHANNEL)
            self._changed = set(self._listeners)
            self._wake.set()
            work = self._subscribe(pubsub), self._deliver(pubsub, heard), self._beat(masters)
            async with in_background(*work) as tasks:
                await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)

    def _note(self, channel: str) -> None:
        self._changed.add(channel)
        self._wake.set()

    async def _beat(self, masters: Sequence[Node]) -> None:
        """A quiet connection and a dead one look alike, unless something is asked of it."""
        while await self._link.topology.masters() == masters:
            await asyncio.sleep(_BEAT_SECONDS)
            self._note(_IDLE_CHANNEL)

    async def _subscribe(self, pubsub: PubSub) -> None:
        while await self._wake.wait():
            self._wake.clear()
            changed, self._changed = self._changed, set()
            wanted = {name for name in changed if name in self._listeners or name == _IDLE_CHANNEL}
            if wanted:
                await pubsub.subscribe(*wanted)
            if unwanted := changed - wanted:
                await pubsub.unsubscribe(*unwanted)

    async def _deliver(self, pubsub: PubSub, heard: Callable[[], None]) -> None:
        async for message in pubsub.listen():
            heard()
            listener = self._listeners.get(message["channel"].decode())
            if listener and message["type"] in ("message", "subscribe"):
                try:
                    await listener(message["data"] if message["type"] == "message" else None)
                except Exception:
                    log.exception("listener failed")
