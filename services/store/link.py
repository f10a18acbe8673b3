"""The way to Redis, on any topology. A call is sent again only if Redis says it did not run."""

import asyncio
import copy
import hashlib
import time
from collections.abc import Awaitable, Callable, Sequence
from functools import cached_property, partial
from importlib.resources import files
from typing import Any

from redis.asyncio import Redis
from redis.exceptions import AskError, MovedError, NoScriptError, TryAgainError

from services.store.calls import Call, needs_replicas, only_reads
from services.store.node import PATIENCE, Node, checked
from services.store.pipe import ConfirmedPipe, Pipe
from services.store.topology import Topology, topology_of

__all__ = ["Call", "Link", "Script"]

MIGRATION_SECONDS = 1.0
"""How long a call waits for a slot whose keys are split between two masters."""

_Send = Callable[[Node, Sequence[Call]], Awaitable[list[Any]]]
_NOT_RUN = (AskError, TryAgainError)
"""`MovedError` is an `AskError` too."""


class Script:
    """A Lua file of this package, unless its source is given."""

    def __init__(self, name: str, source: bytes | None = None) -> None:
        self.source = source or files(__package__).joinpath(f"{name}.lua").read_bytes()
        self.sha = hashlib.sha1(self.source, usedforsecurity=False).hexdigest()


class Link:
    """A write returns only once `replicas` replicas have it."""

    def __init__(
        self, redis: Redis | Topology, replicas: int = 0, patience: float = PATIENCE
    ) -> None:
        self.topology = topology_of(redis)
        self.replicas = replicas
        self.patience = patience
        self._pipes: dict[tuple[Node, bool], Pipe] = {}

    @cached_property
    def unconfirmed(self) -> "Link":
        """The same link, for writes that a failover may lose: they wait for no replica."""
        twin = copy.copy(self)
        twin.replicas = 0
        return twin

    async def call(self, *call: Any) -> Any:
        return (await self.calls([call]))[0]

    async def calls(self, calls: Sequence[Call], *, confirm: bool = False) -> list[Any]:
        """The replies to calls that are sent in order to each master, though not atomically.

        With `confirm`, what they read is on the replicas too.
        """
        confirm = self.replicas > 0 and (confirm or any(map(needs_replicas, calls)))
        return checked(await self._route(calls, partial(self._through_pipe, confirm)))

    async def run(self, script: Script, keys: Sequence[str], args: Sequence[Any]) -> Any:
        """A script cache is empty after a restart or a flush, and on a new master."""
        try:
            return await self.call("EVALSHA", script.sha, len(keys), *keys, *args)
        except NoScriptError:
            return await self.call("EVAL", script.source, len(keys), *keys, *args)

    async def keep_first(self, key: str, value: bytes) -> bytes:
        """What the key holds, or else this from now on. A full Redis would refuse a bare SETNX."""
        kept: bytes | None = (await self.calls([("GET", key)], confirm=True))[0]
        return kept or bytes((await self.calls([("SETNX", key, value), ("GET", key)]))[1])

    async def block(self, call: Call, seconds: float) -> Any:
        """A call that may be silent for this long, on a connection of its own."""
        send = partial(Node.exchange, patience=seconds + self.patience)
        return checked(await self._route([call], send))[0]

    async def check_writable(self) -> None:
        """Raises `StoreAway` unless every master takes writes. Nothing is kept."""
        masters = await self.topology.masters()
        await self.calls([("SET", self.topology.spare_key(node), "", "XX") for node in masters])

    async def close(self) -> None:
        for pipe in list(self._pipes.values()):
            await pipe.close()
        await self.topology.aclose()

    def _through_pipe(
        self, confirm: bool, node: Node, calls: Sequence[Call]
    ) -> Awaitable[list[Any]]:
        """Confirmed calls have a pipe of their own, so that reads never queue behind `WAIT`."""
        if (pipe := self._pipes.get((node, confirm))) is None:
            pipe = self._pipes[node, confirm] = (
                ConfirmedPipe(node, self.patience, self.replicas, self.topology.spare_key)
                if confirm
                else Pipe(node, self.patience)
            )
        return pipe.send(calls)

    async def _route(self, calls: Sequence[Call], send: _Send) -> list[Any]:
        if len(calls) == 1:
            return await self._send(await self.topology.master_for(calls[0]), calls, send)
        places: dict[Node, list[int]] = {}
        for place, call in enumerate(calls):
            places.setdefault(await self.topology.master_for(call), []).append(place)
        if len(places) == 1:
            return await self._send(next(iter(places)), calls, send)
        parts = await asyncio.gather(
            *(self._send(node, [calls[at] for at in own], send) for node, own in places.items())
        )
        replies: dict[int, Any] = {}
        for own, part in zip(places.values(), parts, strict=True):
            replies.update(zip(own, part, strict=True))
        return [replies[place] for place in range(len(calls))]

    async def _send(self, node: Node, calls: Sequence[Call], send: _Send) -> list[Any]:
        """Reads that follow a redirected call are made again, so that they still come after it."""
        replies, deadline = await send(node, calls), None
        for place, call in enumerate(calls):
            if deadline and only_reads(call):
                (replies[place],) = await send(node, [call])
            if isinstance(replies[place], _NOT_RUN):
                deadline = deadline or time.monotonic() + MIGRATION_SECONDS
                replies[place] = await self._follow(node, call, replies[place], send, deadline)
        return replies

    async def _follow(
        self, node: Node, call: Call, reply: Any, send: _Send, deadline: float
    ) -> Any:
        hops = 0
        while isinstance(reply, _NOT_RUN):
            if (hops := hops + 1) > 2 or isinstance(reply, TryAgainError):
                if time.monotonic() > deadline:
                    break
                await asyncio.sleep(0.02)
            asking: list[Call] = []
            if isinstance(reply, MovedError):
                node = self.topology.redirected(node, reply.host, reply.port, reply.slot_id)
            elif isinstance(reply, AskError):
                node = self.topology.redirected(node, reply.host, reply.port, None)
                asking = [("ASKING",)]
            else:
                node = await self.topology.master_for(call)
            reply = (await send(node, [*asking, call]))[-1]
        return reply
