"""Dramatiq's Redis broker, set up for messages that are only nudges."""

import asyncio
import queue
import threading
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import Any, Protocol, cast

import structlog
from dramatiq import Message, MessageProxy
from dramatiq.broker import Consumer
from dramatiq.brokers.redis import RedisBroker

from services.store.backlog import DEAD_LETTER_MS
from services.store.errors import StoreAway
from services.store.keys import BROKER_NAMESPACE
from services.store.link import Link, Script

log = structlog.get_logger()

_IDLE_POLL_SECONDS = 4.0
_KEPT_BACK = 1000
"""The most messages that wait in this process while the broker's Redis is away."""


class _Client:
    """All that Dramatiq asks of a Redis client, done over a `Link` on its event loop. So the broker
    finds its master, times out and never retries, just as the store does."""

    def __init__(self, link: Link) -> None:
        self._link = link.unconfirmed
        self._loop, self._loop_thread = asyncio.get_running_loop(), threading.current_thread()
        self._is_away = False

    def register_script(self, source: bytes) -> Callable[..., Any]:
        script = Script("dramatiq", source)

        def run(args: Sequence[Any] = (), keys: Sequence[str] = ()) -> Any:
            assert threading.current_thread() is not self._loop_thread, "send from a thread"
            return asyncio.run_coroutine_threadsafe(self._run(script, args), self._loop).result()

        return run

    async def _run(self, script: Script, args: Sequence[Any]) -> Any:
        """Dramatiq declares only its namespace, which is no real key. While its slot moved, it
        would be sent to the new master and make second copies of keys still on the old one, which
        stops the move. With two keys declared, Redis holds the script back until the slot has."""
        keys = (BROKER_NAMESPACE, f"{BROKER_NAMESPACE}:__heartbeats__")
        try:
            reply = await self._link.run(script, keys, args)
        except StoreAway as error:
            if not self._is_away:
                log.warning("broker away", cause=str(error))
            self._is_away = True
            raise
        self._is_away = False
        return reply


class NudgeBroker(RedisBroker):
    """Dramatiq polls, and each poll is a write. Here an idle consumer polls slowly, but wakes as
    soon as the relay in its own process has sent something.

    There is no retry middleware, and a dead worker's messages need not return soon: the sweeps
    send again for all that is still to do. While its Redis is away, a worker takes its own
    messages, so games go on.
    """

    def __init__(self, link: Link) -> None:
        super().__init__(  # type: ignore[no-untyped-call]
            client=_Client(link),
            namespace=BROKER_NAMESPACE,
            middleware=[],
            dead_message_ttl=DEAD_LETTER_MS,
        )
        self._doors: dict[str, _Door] = {}

    def enqueue(self, message: Message[Any], *, delay: int | None = None) -> Message[Any]:
        door = self._door(message.queue_name)
        if delay is not None:
            return super().enqueue(message, delay=delay)
        if door.kept_back.empty():
            with suppress(StoreAway):
                return super().enqueue(message)
        with suppress(queue.Full):
            door.kept_back.put_nowait(message)
        return message

    def ring(self, queue_name: str) -> None:
        self._door(queue_name).bell.set()

    def stop_idling(self) -> None:
        """So that the consumers notice at once when they are told to stop."""
        for door in list(self._doors.values()):
            door.patience = 0.02
            door.bell.set()

    def consume(self, queue_name: str, prefetch: int = 1, timeout: int = 5000) -> Consumer:
        return _Waking(super().consume(queue_name, prefetch, 1), self._door(queue_name), prefetch)

    def _door(self, queue_name: str) -> "_Door":
        return self._doors.get(queue_name) or self._doors.setdefault(queue_name, _Door())


class _Door:
    """How a queue's senders reach the consumer in their own process."""

    def __init__(self) -> None:
        self.bell = threading.Event()
        self.patience = _IDLE_POLL_SECONDS
        self.kept_back: queue.Queue[Message[Any]] = queue.Queue(_KEPT_BACK)


class _Stock(Protocol):
    """What Dramatiq's Redis consumer tells of the messages that it has fetched."""

    prefetch: int
    message_cache: list[bytes]
    outstanding_message_count: int


class _Waking(Consumer):
    """Waits on a bell where the consumer that it wraps would sleep, and shrugs off an absent Redis.

    Dramatiq would pause for seconds after a failed poll, repeat a failed ack for ever, and crash
    on the way out if it could not hand messages back.
    """

    def __init__(self, consumer: Consumer, door: _Door, prefetch: int) -> None:
        self._consumer, self._stock, self._door = consumer, cast(_Stock, consumer), door
        self._room = threading.Semaphore(prefetch)
        """For messages that were kept back."""
        self._took_all = False
        """The last fetch left Redis's queue empty, so another can wait for the bell."""

    def __next__(self) -> MessageProxy | None:
        door = self._door
        with suppress(StoreAway):
            if self._stock.message_cache:
                return next(self._consumer)
            if not self._took_all and (message := self._fetch()):
                return message
        door.bell.wait(door.patience)
        self._took_all = False
        return None

    def _fetch(self) -> MessageProxy | None:
        self._door.bell.clear()
        if not self._door.kept_back.empty() and self._room.acquire(blocking=False):
            return MessageProxy(self._door.kept_back.get_nowait())
        room = self._stock.prefetch - self._stock.outstanding_message_count
        message = next(self._consumer)
        self._took_all = bool(message) + len(self._stock.message_cache) < room
        return message

    def ack(self, message: MessageProxy) -> None:
        self._finish(self._consumer.ack, message)

    def nack(self, message: MessageProxy) -> None:
        self._finish(self._consumer.nack, message)

    def requeue(self, messages: Iterable[MessageProxy]) -> None:
        with suppress(StoreAway):
            self._consumer.requeue([message for message in messages if _is_in_redis(message)])

    def _finish(self, tell: Callable[[MessageProxy], None], message: MessageProxy) -> None:
        if _is_in_redis(message):
            with suppress(StoreAway):
                tell(message)
        else:
            self._room.release()
        if not (self._took_all and self._door.kept_back.empty()):
            self._door.bell.set()  # there is room to prefetch again


def _is_in_redis(message: MessageProxy) -> bool:
    return "redis_message_id" in message.options
