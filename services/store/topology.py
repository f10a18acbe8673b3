"""Which server is the master of what: a lone Redis, a Sentinel set or a Cluster."""

import asyncio
import random
import time
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, NamedTuple

import structlog
from redis.asyncio import Redis
from redis.crc import REDIS_CLUSTER_HASH_SLOTS as SLOTS
from redis.crc import key_slot
from redis.exceptions import ResponseError

from services.background import in_background
from services.store.address import Address, node_name, parse
from services.store.calls import Call, slot_of
from services.store.errors import StoreAway
from services.store.keys import fence_key
from services.store.node import Node, checked

log = structlog.get_logger()

FRESH_SECONDS = 1.0
"""How often a process that is at work asks again who the masters are."""
_STRAGGLER_SECONDS = 0.2


class Topology(ABC):
    has_slots = False

    @abstractmethod
    async def masters(self) -> Sequence[Node]: ...

    @abstractmethod
    async def aclose(self) -> None: ...

    async def master_for(self, call: Call) -> Node:
        return (await self.masters())[0]

    def spare_key(self, node: Node) -> str:
        """A key that holds nothing, and that this master would take."""
        return fence_key(0)

    def redirected(self, by: Node, host: str, port: int, slot: int | None) -> Node:
        """The node that a redirection names. With `slot`, it owns that from now on."""
        raise StoreAway("This Redis is part of a Cluster: name it with redis+cluster://.")


class Lone(Topology):
    def __init__(self, node: Node) -> None:
        self._masters = (node,)

    async def masters(self) -> Sequence[Node]:
        return self._masters

    async def aclose(self) -> None:
        await self._masters[0].redis.aclose()


class View(NamedTuple):
    """One server's word on the masters. Of two, the one with the later epoch is right."""

    epoch: int
    ranges: list[tuple[int, int, str]]
    """The first slot, the last, and their master."""
    replicas: Sequence[str] = ()


class Discovered(Topology):
    """Asks every server that may know. While none answers, the last word stands."""

    def __init__(self, address: Address) -> None:
        self._address = address
        self._seeds = [Node.at(name, url) for name, url in address.seeds.items()]
        self._nodes: dict[str, Node] = {}
        self._view = View(0, [])
        self._masters: list[Node] = []
        self._asked_at = 0.0
        self._asking: asyncio.Task[StoreAway | None] | None = None

    async def masters(self) -> Sequence[Node]:
        is_due = time.monotonic() - self._asked_at > FRESH_SECONDS or not self._masters
        if self._asking is None or (is_due and self._asking.done()):
            self._asking = asyncio.create_task(self._refresh())
        if not self._masters and (failure := await asyncio.shield(self._asking)):
            raise failure
        return self._masters

    async def aclose(self) -> None:
        if self._asking:
            self._asking.cancel()
            await asyncio.wait([self._asking])
        for node in (*self._seeds, *self._nodes.values()):
            await node.redis.aclose()

    @abstractmethod
    async def _view_from(self, witness: Node) -> View: ...

    def _witnesses(self) -> Sequence[Node]:
        return self._seeds

    def _adopt(self, view: View) -> None:
        masters = [self._node(name) for name in sorted({name for *_, name in view.ranges})]
        if self._masters and masters != self._masters:
            log.warning("masters changed", masters=[node.name for node in masters])
        self._view, self._masters = view, masters

    def _node(self, name: str) -> Node:
        if name not in self._nodes:
            self._nodes[name] = Node.at(name, self._address.url_of(name))
        return self._nodes[name]

    async def _refresh(self) -> StoreAway | None:
        views: list[View] = []
        failures: list[StoreAway] = []

        async def ask(witness: Node) -> None:
            try:
                views.append(await self._view_from(witness))
            except StoreAway as error:
                failures.append(error)

        self._asked_at = time.monotonic()
        async with in_background(*map(ask, self._witnesses())) as asking:
            pending = set(asking)
            while pending and not views:
                _, pending = await asyncio.wait(pending, return_when=asyncio.FIRST_COMPLETED)
            await asyncio.wait(asking, timeout=_STRAGGLER_SECONDS)
        if not views:
            return failures[-1] if failures else StoreAway("Redis did not say who its master is.")
        self._adopt(max(views, key=lambda view: view.epoch))
        return None


class SentinelSet(Discovered):
    async def _view_from(self, witness: Node) -> View:
        name = self._address.name
        calls = [("SENTINEL", "MASTER", name), ("SENTINEL", "GET-MASTER-ADDR-BY-NAME", name)]
        state, address = await witness.exchange(calls)
        if isinstance(state, ResponseError) or isinstance(address, ResponseError):
            raise StoreAway(f"No Sentinel at that address watches a master called {name}.")
        master = self._node(node_name(address[0].decode(), int(address[1])))
        if master not in self._masters and (await master.ask("ROLE"))[0] != b"master":
            raise StoreAway("Redis is choosing a new master.")
        return View(int(state[b"config-epoch"]), [(0, SLOTS - 1, master.name)])


class Cluster(Discovered):
    has_slots = True

    def __init__(self, address: Address) -> None:
        super().__init__(address)
        self._owners: list[Node | None] = [None] * SLOTS
        self._nodes = {seed.name: seed for seed in self._seeds}

    async def master_for(self, call: Call) -> Node:
        masters = await self.masters()
        return self._owners[slot_of(call)] or masters[0]

    def spare_key(self, node: Node) -> str:
        """Chosen at random, so that a slot on the move is seldom met, and not again."""
        for _ in range(4 * SLOTS):
            key = fence_key(random.getrandbits(32))
            if self._owners[key_slot(key.encode())] is node:
                return key
        raise StoreAway("Redis is moving this data to another server.")

    def redirected(self, by: Node, host: str, port: int, slot: int | None) -> Node:
        node = self._node(_named_by(by, host, port))
        if slot is not None:
            self._owners[slot] = node
        return node

    def _witnesses(self) -> Sequence[Node]:
        known = {*self._seeds, *self._masters, *map(self._node, self._view.replicas)}
        return list(known)

    async def _view_from(self, witness: Node) -> View:
        replies = await witness.exchange([("CLUSTER", "INFO"), ("CLUSTER", "SLOTS")])
        if isinstance(replies[0], ResponseError):
            raise StoreAway("The Redis at that address is not part of a Cluster.")
        info, slots = checked(replies)
        if not slots:
            raise StoreAway("The Cluster has not been formed: no master has any slots.")

        def name(server: list[Any]) -> str:
            return _named_by(witness, (server[0] or b"").decode(), server[1])

        state = dict(line.split(":", 1) for line in info.decode().split())
        return View(
            int(state["cluster_current_epoch"]) if state["cluster_state"] == "ok" else -1,
            [(first, last, name(master)) for first, last, master, *_ in slots],
            [name(replica) for served in slots for replica in served[3:]],
        )

    def _adopt(self, view: View) -> None:
        super()._adopt(view)
        for first, last, name in view.ranges:
            self._owners[first : last + 1] = [self._node(name)] * (last + 1 - first)


def _named_by(speaker: Node, host: str, port: int) -> str:
    """With no host, a Cluster node means its own."""
    return node_name(host, port) if host else f"{speaker.name.rpartition(':')[0]}:{port}"


def topology_at(url: str) -> Topology:
    if (address := parse(url)) is None:
        return Lone(Node.at("redis", url))
    return SentinelSet(address) if address.kind == "sentinel" else Cluster(address)


def topology_of(redis: Redis | Topology) -> Topology:
    return redis if isinstance(redis, Topology) else Lone(Node("redis", redis))
