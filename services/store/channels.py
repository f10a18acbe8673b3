"""One pub/sub connection for a whole process, which mends itself."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

from redis.asyncio import Redis
from redis.asyncio.client import PubSub
from redis.exceptions import RedisError

from services.background import in_background

Listener = Callable[[bytes | None], Awaitable[None]]
"""Gets each message. `None` means that listening has (re)started, and some may have been missed."""

_IDLE_CHANNEL = "meadhall:idle"
_RETRY_SECONDS = 0.25


class Channels:
    def __init__(self, redis: Redis) -> None:
        self._redis = redis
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
            with suppress(RedisError, OSError):
                await self._connect()
            await asyncio.sleep(_RETRY_SECONDS)

    async def _connect(self) -> None:
        async with self._redis.pubsub() as pubsub:
            await pubsub.subscribe(_IDLE_CHANNEL)
            self._changed = set(self._listeners)
            self._wake.set()
            async with in_background(self._subscribe(pubsub), self._deliver(pubsub)) as both:
                await asyncio.wait(both, return_when=asyncio.FIRST_COMPLETED)

    def _note(self, channel: str) -> None:
        self._changed.add(channel)
        self._wake.set()

    async def _subscribe(self, pubsub: PubSub) -> None:
        while await self._wake.wait():
            self._wake.clear()
            changed, self._changed = self._changed, set()
            wanted = changed & self._listeners.keys()
            if wanted:
                await pubsub.subscribe(*wanted)
            if unwanted := changed - wanted:
                await pubsub.unsubscribe(*unwanted)

    async def _deliver(self, pubsub: PubSub) -> None:
        async for message in pubsub.listen():
            listener = self._listeners.get(message["channel"].decode())
            if listener and message["type"] in ("message", "subscribe"):
                await listener(message["data"] if message["type"] == "message" else None)
