"""One Redis server, and one exchange with it.

This uses redis-py's connections but not its clients' ways of sending, which may retry: a command
whose reply was lost would run twice unseen.
"""

import asyncio
import re
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Any, Self

import hiredis
from redis import exceptions
from redis.asyncio import Redis

from services.store.calls import Call
from services.store.errors import Loading, Stalled, StoreAway

PATIENCE = 2.5
"""The seconds of silence after which a Redis counts as stalled."""

_TICK = 0.25
_REFUSING_WRITES = re.compile(
    r"(^|: -?)(MISCONF|OOM|READONLY|NOREPLICAS|BUSY) |^UNBLOCKED force|used with replica"
)
"""Redis 6 wraps the error in another when a script meets it."""
_CHANGING = re.compile(r"non local key|cluster is down")


@dataclass(frozen=True, eq=False)
class Node:
    name: str
    redis: Redis

    @classmethod
    def at(cls, name: str, url: str) -> Self:
        return cls(name, Redis.from_url(url, socket_timeout=None, socket_connect_timeout=10))

    async def ask(self, *call: Any, patience: float = PATIENCE) -> Any:
        (reply,) = checked(await self.exchange([call], patience))
        return reply

    async def exchange(self, calls: Sequence[Call], patience: float = PATIENCE) -> list[Any]:
        """Send the calls once, on one connection. An error that Redis replies is given as such."""
        try:
            async with watchdog(patience) as heard:
                return await self._exchange(calls, heard)
        except (TimeoutError, exceptions.TimeoutError) as error:
            raise Stalled("Redis is not answering.") from error
        except exceptions.BusyLoadingError as error:
            raise Loading("Redis is loading its data.") from error
        except exceptions.AuthenticationError as error:
            raise StoreAway("Redis refused the user name or password.") from error
        except (exceptions.ConnectionError, exceptions.InvalidResponse, OSError) as error:
            raise StoreAway("Redis cannot be reached.") from error

    async def _exchange(self, calls: Sequence[Call], heard: Callable[[], None]) -> list[Any]:
        pool, replies = self.redis.connection_pool, []
        connection = await pool.get_connection()  # type: ignore[no-untyped-call]
        try:
            await connection.send_packed_command([*map(hiredis.pack_command, calls)])
            for call in calls:
                try:
                    replies.append(await self.redis.parse_response(connection, call[0]))
                except exceptions.ResponseError as error:
                    replies.append(error)
                heard()
        except BaseException:
            await connection.disconnect(nowait=True)  # or its next user would get these replies
            raise
        finally:
            await pool.release(connection)
        return replies


def checked(replies: list[Any]) -> list[Any]:
    """Raises the first error among the replies: as `StoreAway`, if it means "not now"."""
    for reply in replies:
        if isinstance(reply, Exception):
            if cause := _passing_cause(reply):
                raise StoreAway(cause) from reply
            raise reply
    return replies


def _passing_cause(error: Exception) -> str | None:
    match error:
        case exceptions.OutOfMemoryError():
            return "Redis is out of memory."
        case exceptions.AskError() | exceptions.TryAgainError():
            return "Redis is moving this data to another server."
        case exceptions.ClusterDownError():
            return "Redis is choosing a new master."
        case exceptions.ReadOnlyError():
            return "Redis is not taking writes."
        case exceptions.ResponseError() if _REFUSING_WRITES.search(str(error)):
            return "Redis is not taking writes."
        case exceptions.ResponseError() if _CHANGING.search(str(error)):
            return "Redis is moving this data to another server."
    return None


@asynccontextmanager
async def watchdog(seconds: float) -> AsyncIterator[Callable[[], None]]:
    """Raises `TimeoutError` once the function that it gives has not been called for this long.

    It counts ticks of the event loop, so time in which this process was itself busy or paused is
    not held against Redis.
    """
    async with asyncio.timeout(None) as limit:
        countdown = _Countdown(seconds, limit)
        try:
            yield countdown.restart
        finally:
            countdown.timer.cancel()


class _Countdown:
    def __init__(self, seconds: float, limit: asyncio.Timeout) -> None:
        self._seconds = self._left = seconds
        self._limit, self._loop = limit, asyncio.get_running_loop()
        self.timer = self._loop.call_later(_TICK, self._tick)

    def restart(self) -> None:
        self._left = self._seconds

    def _tick(self) -> None:
        self._left -= _TICK
        if self._left > 0:
            self.timer = self._loop.call_later(_TICK, self._tick)
        else:
            self._limit.reschedule(self._loop.time())
