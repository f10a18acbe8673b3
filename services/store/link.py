"""The way to Redis. Concurrent calls share one pipeline, and so one round trip and one fsync."""

import asyncio
import hashlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib.resources import files
from typing import Any

from redis import exceptions
from redis.asyncio import Redis

from services.store.errors import StoreAway

Call = tuple[Any, ...]
"""A Redis command and its arguments."""

_REFUSING_WRITES = ("MISCONF", "OOM", "READONLY", "NOREPLICAS", "BUSY")


class Script:
    """A Lua file of this package."""

    def __init__(self, name: str) -> None:
        self.source = files(__package__).joinpath(f"{name}.lua").read_bytes()
        self.sha = hashlib.sha1(self.source, usedforsecurity=False).hexdigest()


class Link:
    def __init__(self, redis: Redis) -> None:
        self.redis = redis
        self._waiting: list[tuple[Sequence[Call], asyncio.Future[list[Any]]]] = []
        self._sender: asyncio.Task[None] | None = None

    async def call(self, *call: Any) -> Any:
        return (await self.calls([call]))[0]

    async def calls(self, calls: Sequence[Call]) -> list[Any]:
        """The replies to calls that are sent in order, though not atomically."""
        future = asyncio.get_running_loop().create_future()
        self._waiting.append((calls, future))
        if self._sender is None:
            self._sender = asyncio.create_task(self._send_all())
        with translated_errors():
            replies: list[Any] = await future
            for reply in replies:
                if isinstance(reply, Exception):
                    raise reply
        return replies

    async def run(self, script: Script, keys: Sequence[str], args: Sequence[Any]) -> Any:
        try:
            return await self.call("EVALSHA", script.sha, len(keys), *keys, *args)
        except exceptions.NoScriptError:
            return await self.call("EVAL", script.source, len(keys), *keys, *args)

    async def close(self) -> None:
        if self._sender:
            await self._sender
        await self.redis.aclose()

    async def _send_all(self) -> None:
        try:
            while self._waiting:
                batch, self._waiting = self._waiting, []
                await self._send(batch)
        finally:
            self._sender = None

    async def _send(self, batch: list[tuple[Sequence[Call], asyncio.Future[list[Any]]]]) -> None:
        pipeline = self.redis.pipeline(transaction=False)
        for calls, _ in batch:
            for call in calls:
                pipeline.execute_command(*call)
        try:
            replies = await pipeline.execute(raise_on_error=False)
        except Exception as error:
            replies = [error] * sum(len(calls) for calls, _ in batch)
        each = iter(replies)
        for calls, future in batch:
            own = [next(each) for _ in calls]
            if not future.done():
                future.set_result(own)


@contextmanager
def translated_errors() -> Iterator[None]:
    """Turn whatever means "not now" into `StoreAway`."""
    try:
        yield
    except exceptions.AuthenticationError as error:
        raise StoreAway("Redis refused the user name or password.") from error
    except (exceptions.ConnectionError, exceptions.TimeoutError, OSError) as error:
        raise StoreAway("Redis cannot be reached.") from error
    except exceptions.ResponseError as error:
        refusing = isinstance(error, exceptions.OutOfMemoryError | exceptions.ReadOnlyError)
        if refusing or any(word in str(error).split()[:1] for word in _REFUSING_WRITES):
            raise StoreAway("Redis is not taking writes.") from error
        raise
