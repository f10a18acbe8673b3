"""The store's masters, one by one: their keys, their state, and what their settings could lose."""

import asyncio
from collections.abc import AsyncIterator
from typing import Any, NamedTuple

from redis.exceptions import ResponseError

from services.store.errors import StoreAway
from services.store.link import Link
from services.store.node import Node, checked

_PASSES = 10
_SETTINGS = (
    "appendonly",
    "appendfsync",
    "no-appendfsync-on-rewrite",
    "aof-load-truncated",
    "maxmemory",
    "maxmemory-policy",
)


class Master(NamedTuple):
    name: str
    """`host:port`, or `redis` for a lone one."""
    info: dict[str, Any]
    """`INFO`, as redis-py parses it."""
    config: dict[str, str]
    """The settings that bear on durability. Empty where `CONFIG` is forbidden."""


class Risk(NamedTuple):
    """A way in which a master could lose or refuse moves."""

    master: str
    setting: str
    text: str


class Servers:
    def __init__(self, link: Link) -> None:
        self._link = link

    async def walk(self, pattern: str = "meadhall:*") -> AsyncIterator[list[bytes]]:
        """In batches, once each, every matching key that exists from the start to the end.

        A walk can miss keys if a master restarts or a slot moves meanwhile, and is then repeated.
        """
        seen: set[bytes] = set()
        for _ in range(_PASSES):
            masters = await self._link.topology.masters()
            before = await self._layout()
            for node in masters:
                async for found in self._scan(node, pattern):
                    if new := sorted(set(found) - seen):
                        seen.update(new)
                        yield new
            if before is not None and before == await self._layout():
                return
            await asyncio.sleep(0.5)
        raise StoreAway("Redis kept moving its keys between servers while they were listed.")

    async def masters(self) -> list[Master]:
        return await asyncio.gather(*map(self._describe, await self._link.topology.masters()))

    async def risks(self) -> list[Risk]:
        masters = await self.masters()
        return [risk for master in masters for risk in risks_of(master, self._link.replicas)]

    async def _scan(self, node: Node, pattern: str) -> AsyncIterator[list[bytes]]:
        cursor = None
        while cursor != 0:
            call = ("SCAN", cursor or 0, "MATCH", pattern, "COUNT", 1000)
            cursor, keys = await node.ask(*call, patience=self._link.patience)
            yield keys

    async def _layout(self) -> list[Any] | None:
        """Something that differs after any change of masters or slots. `None` during one."""
        layout: list[Any] = []
        masters = await self._link.topology.masters()
        for node in masters:
            info = await node.ask("INFO", patience=self._link.patience)
            if info["role"] != "master":
                return None
            layout.append(info["run_id"])
            if self._link.topology.has_slots:
                listing = await node.ask("CLUSTER", "NODES", patience=self._link.patience)
                rows = [line.split() for line in listing.decode().splitlines()]
                own = next(row[6:] for row in rows if "myself" in row[2])
                owners = sum(len(row) > 8 for row in rows)
                if any("[" in slots for slots in own) or owners != len(masters):
                    return None
                layout.append(own)
        return layout

    async def _describe(self, node: Node) -> Master:
        calls = [("INFO",), *(("CONFIG", "GET", name) for name in _SETTINGS)]
        info, *settings = await node.exchange(calls, self._link.patience)
        config = {
            name.decode(): value.decode()
            for setting in settings
            if not isinstance(setting, ResponseError)
            for name, value in setting.items()
        }
        return Master(node.name, checked([info])[0], config)


def risks_of(master: Master, replicas: int) -> list[Risk]:
    """`replicas` is how many a write waits for."""
    info, config, found = master.info, master.config, {}
    if (policy := info.get("maxmemory_policy", "noeviction")) != "noeviction":
        found["maxmemory-policy"] = (
            f"Redis evicts keys when it is full ({policy}), which can destroy games and sign-ins: "
            "set maxmemory-policy to noeviction."
        )
    if not info.get("aof_enabled"):
        found["appendonly"] = (
            "Redis keeps no append-only file, so a restart loses every move since its last "
            "snapshot: set appendonly to yes."
        )
    elif "appendfsync" not in config:
        found["appendfsync"] = "Redis will not show its settings: see that appendfsync is always."
    elif config["appendfsync"] != "always":
        found["appendfsync"] = (
            f"Redis acknowledges a write before it is on disk ({config['appendfsync']}), so a "
            "power cut loses the last moves: set appendfsync to always."
        )
    if config.get("no-appendfsync-on-rewrite") == "yes":
        found["no-appendfsync-on-rewrite"] = (
            "Redis does not sync while it rewrites its file: set no-appendfsync-on-rewrite to no."
        )
    if config.get("aof-load-truncated") == "no":
        found["aof-load-truncated"] = (
            "Redis will not start after a crash in mid-write: set aof-load-truncated to yes."
        )
    connected = info.get("connected_slaves", 0)
    if connected < replicas:
        found["replicas"] = (
            f"Moves are refused: --replicas is {replicas}, and Redis has {connected} connected."
        )
    elif connected and not replicas:
        found["replicas"] = (
            "Redis has replicas but moves do not wait for them, so a failover can lose the last "
            "ones: set --replicas."
        )
    return [Risk(master.name, setting, text) for setting, text in found.items()]
