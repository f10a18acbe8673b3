"""Concurrent calls to one master share a pipeline, and so one round trip and one fsync."""

import asyncio
from collections.abc import Callable, Sequence
from typing import Any

from services.store.calls import Call
from services.store.errors import Stalled
from services.store.node import Node, checked

REPLICA_WAIT_MS = 2000

_Waiting = tuple[Sequence[Call], asyncio.Future[list[Any]]]


class Pipe:
    """After a stall, calls fail at once until a probe is answered: no caller waits in a queue for
    its own time-out, and no more writes pile up unconfirmed."""

    def __init__(self, node: Node, patience: float) -> None:
        self._node, self._patience = node, patience
        self._waiting: list[_Waiting] = []
        self._sender: asyncio.Task[None] | None = None
        self._stall: str | None = None
        self._is_wanted = False

    async def send(self, calls: Sequence[Call]) -> list[Any]:
        if self._stall:
            self._is_wanted = True
            raise Stalled(self._stall)
        future: asyncio.Future[list[Any]] = asyncio.get_running_loop().create_future()
        self._waiting.append((calls, future))
        if self._sender is None:
            self._sender = asyncio.create_task(self._send_all())
        return await future

    async def close(self) -> None:
        while sender := self._sender:
            if self._stall:
                sender.cancel()
            await asyncio.wait([sender], timeout=0.1)

    async def _exchange(self, calls: list[Call]) -> list[Any]:
        return await self._node.exchange(calls, self._patience)

    async def _send_all(self) -> None:
        try:
            while self._waiting:
                batch, self._waiting = self._waiting, []
                await self._send(batch)
        finally:
            self._sender = self._stall = None

    async def _send(self, batch: list[_Waiting]) -> None:
        try:
            replies = iter(await self._exchange([call for calls, _ in batch for call in calls]))
        except Stalled as error:
            _fail([*batch, *self._waiting], error)
            self._waiting = []
            await self._probe(str(error))
        except Exception as error:
            _fail(batch, error)
        else:
            for calls, future in batch:
                own = [next(replies) for _ in calls]
                if not future.done():
                    future.set_result(own)

    async def _probe(self, stall: str) -> None:
        """Until it answers, fails in a way that is quick, or is no longer asked for."""
        self._stall, self._is_wanted = stall, True
        while self._is_wanted:
            self._is_wanted = False
            try:
                await self._exchange([("PING",)])
            except Stalled:
                continue
            except Exception:
                pass
            break
        self._stall = None


class ConfirmedPipe(Pipe):
    """Replies only once enough replicas have all that the master held when it answered.

    `WAIT` covers only what its own connection wrote. A retry that finds its work done has written
    nothing, and would pass at once. So each batch ends in a write of its own, the fence.
    """

    def __init__(
        self, node: Node, patience: float, replicas: int, fence: Callable[[Node], str]
    ) -> None:
        super().__init__(node, patience)
        self._replicas, self._fence = replicas, fence

    async def _exchange(self, calls: list[Call]) -> list[Any]:
        fence = ("SET", self._fence(self._node), "", "PX", 1)
        wait = ("WAIT", self._replicas, REPLICA_WAIT_MS)
        replies = await super()._exchange([*calls, fence, wait])
        _, confirmed = checked(replies[-2:])
        if confirmed < self._replicas:
            raise Stalled(f"Too few of Redis's replicas answer: {confirmed} of {self._replicas}.")
        return replies[:-2]


def _fail(batch: list[_Waiting], error: Exception) -> None:
    for _, future in batch:
        if not future.done():
            future.set_exception(error)
