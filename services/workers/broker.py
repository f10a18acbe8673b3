"""Dramatiq's Redis broker, set up for messages that are only nudges."""

import threading
from typing import Any

from dramatiq import MessageProxy
from dramatiq.broker import Consumer
from dramatiq.brokers.redis import RedisBroker
from redis import Redis

from services.store.keys import BROKER_NAMESPACE

IDLE_POLL_MS = 500


class NudgeBroker(RedisBroker):
    """Dramatiq polls, and each poll is a write. Here an idle consumer polls slowly, but wakes as
    soon as the relay in its own process has sent something.

    There is no retry middleware, and a dead worker's messages need not return soon: the sweep
    sends again for every table that is still behind.
    """

    def __init__(self, client: Redis) -> None:
        super().__init__(  # type: ignore[no-untyped-call]
            client=client, namespace=BROKER_NAMESPACE, middleware=[], dead_message_ttl=3_600_000
        )
        self._bells: dict[str, threading.Event] = {}

    def ring(self, queue_name: str) -> None:
        self._bell(queue_name).set()

    def consume(self, queue_name: str, prefetch: int = 1, timeout: int = 5000) -> Consumer:
        return _Waking(super().consume(queue_name, prefetch, 1), self._bell(queue_name))

    def _bell(self, queue_name: str) -> threading.Event:
        return self._bells.setdefault(queue_name, threading.Event())


class _Waking(Consumer):
    """Waits on a bell where the consumer that it wraps would sleep."""

    def __init__(self, consumer: Consumer, bell: threading.Event) -> None:
        self._consumer = consumer
        self._bell = bell

    def __next__(self) -> MessageProxy | None:
        self._bell.clear()
        message = next(self._consumer)
        if message is None:
            self._bell.wait(IDLE_POLL_MS / 1000)
        return message

    def ack(self, message: MessageProxy) -> None:
        self._consumer.ack(message)
        self._bell.set()  # there is room to prefetch again

    def nack(self, message: MessageProxy) -> None:
        self._consumer.nack(message)
        self._bell.set()

    def requeue(self, messages: Any) -> None:
        self._consumer.requeue(messages)
