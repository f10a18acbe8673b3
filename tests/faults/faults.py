"""The faults. Each returns once it has been seen to happen, and its cause has been taken away."""

import asyncio
import random
import re
import uuid
from collections.abc import Awaitable, Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import NamedTuple

import msgspec

from services.store.keys import BROKER_NAMESPACE, TableKeys, table_keys
from services.store.link import Script
from services.store.node import PATIENCE as STORES_PATIENCE
from tests.faults.ledger import Ledger
from tests.faults.proxy import CUT, Proxy, Trap
from tests.faults.site import Service, Site, wait_until
from tests.faults.stores import Cluster
from tests.support.topologies import until

_APPEND = re.compile(rb"\*\d+\r\n\$7\r\nEVALSHA\r\n\$40\r\n" + Script("append").sha.encode())
_PUBLISHED = re.compile(
    rb"[*>]3\r\n\$7\r\nmessage\r\n\$\d+\r\n\S+:(?:moves|updates)\r\n\$(\d+)\r\n"
)
_ENQUEUE = re.compile(rb"(\r\nenqueue\r\n\$\d+\r\n\d+\r\n\$6\r\n)tables\r\n")
_MESSAGE = re.compile(rb'\{"queue_name":"tables","actor_name":"tables_have_news"[^\r]*(?=\r)')


class Scene(NamedTuple):
    site: Site
    ledger: Ledger
    rng: random.Random

    def busy_table(self) -> TableKeys:
        return table_keys(self.ledger.latest_table)

    async def moves(self, count: int) -> None:
        goal = self.ledger.moves + count
        await wait_until(lambda: self.ledger.moves >= goal, "play to go on")


Fault = Callable[[Scene], Awaitable[None]]


async def kill_a_gateway(scene):
    await _kill(scene, scene.rng.choice(scene.site.gateways))


async def kill_a_worker(scene):
    await _kill(scene, scene.rng.choice(scene.site.workers))


async def kill_redis(scene):
    """It returns from its append-only file, with no failover."""
    site = scene.site
    await site.do(site.store.kill, scene.busy_table().commits)
    await site.do(site.store.revive)


async def kill_a_replica(scene):
    site = scene.site
    await site.do(site.store.kill_replica, scene.busy_table().commits)
    await site.do(site.store.revive)


async def fail_over(scene):
    site = scene.site
    await site.do(site.store.fail_over, scene.busy_table().commits)
    await site.do(site.store.revive)


async def move_a_slot(scene):
    """A busy one, whose keys stay split between two masters for a while."""
    site, keys = scene.site, scene.busy_table()
    move = await site.do(site.store.nodes.start_moving, keys.commits)
    await site.do(move.move, keys.commits)
    await asyncio.sleep(scene.rng.choice((0.1, 1.2)))
    await site.do(move.finish)


async def lose_the_broker(scene):
    """Play goes on without it, and it returns empty."""
    site = scene.site
    await site.do(site.broker.kill)
    await scene.moves(30)
    await site.do(site.broker.revive)


async def run_out_of_memory(scene):
    """The limit closes in on what Redis uses, so some writes still fit while others do not."""
    site, setbacks, refusal = scene.site, scene.ledger.setbacks, "503 Redis is out of memory."
    masters, goal, squeeze = await site.do(site.store.masters), setbacks[refusal] + 10, 1 << 14
    while setbacks[refusal] < goal:
        for master in masters:
            used = (await site.do(master.info, "memory"))["used_memory"]
            await site.do(master.config_set, "maxmemory", max(used - squeeze, 1))
        await asyncio.sleep(0.05)
        squeeze *= 2
    for master in masters:
        await site.do(master.config_set, "maxmemory", 0)


async def flush_scripts(scene):
    site = scene.site
    masters = await site.do(site.store.masters)

    def misses():
        stats = (master.info("errorstats").get("errorstat_NOSCRIPT", {}) for master in masters)
        return sum(each.get("count", 0) for each in stats)

    before = await site.do(misses)
    for master in masters:
        await site.do(master.script_flush)
    while await site.do(misses) == before:
        await scene.moves(1)


async def cut_off_from_redis(scene):
    await wait_until(scene.rng.choice(scene.site.services).to_store.cut, "a connection to cut")


async def cut_clients_off(scene):
    await wait_until(scene.rng.choice(scene.site.gateways).front.cut, "a connection to cut")


async def stall_redis(scene):
    """For longer than the service waits, so that what it has given up on arrives after all."""
    await _stall(scene.rng.choice(scene.site.services).to_store, STORES_PATIENCE + 0.3)


async def stall_clients(scene):
    await _stall(scene.rng.choice(scene.site.gateways).front, 0.3)


async def drop_the_reply_to_an_append(scene):
    def trap(request, reply):
        return CUT if _APPEND.match(request) and reply.startswith(b":1\r\n") else None

    await _spring([gateway.to_store for gateway in scene.site.gateways], "reply", trap)


async def drop_a_receipt(scene):
    def trap(request, reply):
        is_move = b"/commands HTTP" in request[:80]
        return CUT if is_move and reply.startswith(b"HTTP/1.1 200") else None

    await _spring([gateway.front for gateway in scene.site.gateways], "reply", trap)


async def drop_outbox_notes(scene):
    await _take_notes(scene)


async def repeat_outbox_notes(scene):
    master, outbox, notes = await _take_notes(scene)
    for _, note in reversed(notes * 3):
        await scene.site.do(master.xadd, outbox, note)


async def drop_a_workers_message(scene):
    await _spring(_ways_to_broker(scene.site), "request", _misdirected)


async def repeat_a_workers_message(scene):
    """Three more times, and late."""
    site, queue, seen = scene.site, f"{BROKER_NAMESPACE}:tables", []

    def trap(_, request):
        seen.extend(_MESSAGE.findall(request))
        return request if seen else None

    await _spring(_ways_to_broker(site), "request", trap)
    await scene.moves(10)
    broker = await site.do((site.broker or site.store).master, queue)
    for id in (str(uuid.uuid4()) for _ in range(3)):
        message = msgspec.json.decode(seen[0]) | {"options": {"redis_message_id": id}}
        await site.do(broker.hset, f"{queue}.msgs", id, msgspec.json.encode(message))
        await site.do(broker.rpush, queue, id)
    while await site.do(broker.hexists, f"{queue}.msgs", id):
        await scene.moves(1)


async def drop_a_live_update(scene):
    await _deliver_published(scene, 0)


async def repeat_a_live_update(scene):
    await _deliver_published(scene, 3)


@contextmanager
def losing_every_message(site: Site) -> Iterator[None]:
    """For the last moves of a run, which no later one can make up for."""
    with ExitStack() as traps:
        for gateway in site.gateways:
            traps.enter_context(gateway.to_store.trapping("reply", partial(_published, 0)))
        for proxy in _ways_to_broker(site):
            traps.enter_context(proxy.trapping("request", _misdirected))
        yield


def faults_for(site: Site) -> list[Fault]:
    return [
        *(kill_a_gateway, kill_a_worker, kill_redis, run_out_of_memory, flush_scripts),
        *(cut_off_from_redis, cut_clients_off, stall_redis, stall_clients),
        *(drop_the_reply_to_an_append, drop_a_receipt),
        *(drop_outbox_notes, drop_a_workers_message, drop_a_live_update),
        *(repeat_outbox_notes, repeat_a_workers_message, repeat_a_live_update),
        *([lose_the_broker] if site.broker else []),
        *([fail_over, kill_a_replica] if site.store.replicas else []),
        *([move_a_slot] * 3 if isinstance(site.store, Cluster) else []),
    ]


async def _kill(scene: Scene, service: Service) -> None:
    if service.has_exited():
        scene.ledger.find("service", f"{service.name} had stopped by itself.")
    service.kill()
    await service.start()


async def _stall(proxy: Proxy, seconds: float) -> None:
    proxy.stall()
    await wait_until(lambda: proxy.held, "traffic to stall")
    await asyncio.sleep(seconds)
    proxy.resume()


async def _spring(proxies: list[Proxy], way: str, trap: Trap) -> None:
    """Once, at whichever proxy first has the chance."""
    sprung = asyncio.Event()

    def once(request, data):
        if sprung.is_set() or (instead := trap(request, data)) is None:
            return None
        sprung.set()
        return instead

    with ExitStack() as traps:
        for proxy in proxies:
            traps.enter_context(proxy.trapping(way, once))
        await sprung.wait()


async def _take_notes(scene: Scene):
    """As a relay that dies at once would."""
    site = scene.site
    while True:
        outbox = scene.busy_table().shard.outbox
        master = await site.do(site.store.master, outbox)
        await site.do(until, partial(master.xinfo_groups, outbox))
        read = master.xreadgroup
        if reply := await site.do(read, "relay", "thief", {outbox: ">"}, block=200, noack=True):
            return master, outbox, reply[0][1]


async def _deliver_published(scene: Scene, times: int) -> None:
    proxies = [gateway.to_store for gateway in scene.site.gateways]
    await _spring(proxies, "reply", partial(_published, times))


def _published(times: int, _: bytes, data: bytes) -> bytes | None:
    """With each whole message about a move in it this many times."""
    found = _PUBLISHED.search(data)
    if not found or (end := found.end() + int(found[1]) + 2) > len(data):
        return None
    rest = _published(times, _, data[end:])
    rest = data[end:] if rest is None else rest
    return data[: found.start()] + data[found.start() : end] * times + rest


def _misdirected(_: bytes, request: bytes) -> bytes | None:
    """To a queue that nobody reads."""
    return _ENQUEUE.sub(rb"\1nobody\r\n", request) if _ENQUEUE.search(request) else None


def _ways_to_broker(site: Site) -> list[Proxy]:
    return [worker.to_broker if site.broker else worker.to_store for worker in site.workers]
