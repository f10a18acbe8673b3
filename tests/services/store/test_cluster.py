"""On the Cluster that deploy/ starts."""

import asyncio

import pytest

from services.local.redis_state import trouble
from services.store.errors import StoreAway
from services.store.keys import BROKER_NAMESPACE, SHARDS, table_keys
from services.store.link import Script
from tests.support.backups import check_round_trip
from tests.support.hall import Sitting, eventually, seqs_in, updates_until
from tests.support.insisting import Insisting, insist
from tests.support.topologies import Cluster

pytestmark = pytest.mark.xdist_group("cluster")
COUNT = Script("count", b"redis.call('INCR', KEYS[1]) return redis.call('INCR', KEYS[2])")


@pytest.fixture(scope="module")
def nodes():
    with Cluster(down_after_ms=4000) as running:
        yield running


@pytest.fixture
async def site(nodes, site_at):
    await asyncio.to_thread(nodes.settle)
    return await site_at(nodes.url, replicas=1)


async def public_seq_is(table, seq):
    async def is_there():
        return (await table.read())["seq"] == seq

    await eventually(is_there)


async def test_a_node_named_as_a_lone_redis_is_explained(nodes):
    assert "redis+cluster://" in str(await trouble(f"redis://127.0.0.1:{nodes.ports[0]}"))


async def test_all_three_masters_are_written_walked_and_described(nodes, site):
    store, keys = site.store(), [f"{shard.prefix}:walked".encode() for shard in SHARDS]
    await insist(lambda: store.link.calls([("SET", key, key) for key in keys]))

    assert await store.link.calls([("GET", key) for key in keys]) == keys
    assert len({nodes.master(key.decode()) for key in keys}) == 3
    assert sorted([key async for some in store.servers.walk("*:walked") for key in some]) == keys
    ports = [master.info["tcp_port"] for master in await store.servers.masters()]
    assert ports == nodes.masters()
    assert await store.servers.risks() == []


async def test_a_walk_finds_a_key_that_moves_to_a_master_already_walked(nodes, site):
    store, first, last = site.store(), nodes.masters()[0], nodes.masters()[-1]
    keys = [f"{shard.prefix}:fleeing" for shard in SHARDS]
    await insist(lambda: store.link.calls([("SET", key, "") for key in keys]))
    fleeing, walked = next(key for key in keys if nodes.master(key) == last), []

    async for some in store.servers.walk("*:fleeing"):
        if not walked:
            await asyncio.to_thread(nodes.move_slot, fleeing, first)
        walked += [key.decode() for key in some]

    assert sorted(walked) == keys


async def test_a_script_runs_once_at_each_stage_of_a_slots_move(nodes, site):
    link, keys = site.store().link.unconfirmed, ("{stages}a", "{stages}b")
    assert await link.run(COUNT, keys, ()) == 1

    move = await asyncio.to_thread(nodes.start_moving, keys[0])
    assert await link.run(COUNT, keys, ()) == 2
    move.move(keys[0])
    with pytest.raises(StoreAway, match="moving"):  # TRYAGAIN
        await link.run(COUNT, keys, ())
    assert await link.calls([("GET", key) for key in keys]) == [b"2", b"2"]  # ASK, for one
    move.move(keys[1])
    assert await link.run(COUNT, keys, ()) == 3  # ASK, to a master without the script
    await asyncio.to_thread(move.finish)
    assert await link.run(COUNT, keys, ()) == 4
    assert nodes.node(move.target).get(keys[0]) == b"4"


async def test_a_game_goes_on_while_its_slot_and_the_brokers_move(nodes, site):
    table = await Sitting.open(Insisting(await insist(site.gateway)))
    await insist(site.worker)
    await public_seq_is(table, 3)

    async with table.live(after=3) as watcher:
        move = await asyncio.to_thread(nodes.start_moving, BROKER_NAMESPACE)
        await table.play(3)
        await public_seq_is(table, 6)
        await asyncio.to_thread(move.finish)  # which fails if a key has been made on both masters

        moving = asyncio.to_thread(nodes.move_slot, table_keys(table.id).commits)
        await asyncio.gather(table.play(10), moving)
        for port in nodes.masters():
            nodes.node(port).script_flush()
        await table.play(3)
        assert seqs_in(await updates_until(watcher, 19)) == list(range(4, 20))


async def test_the_relay_hears_every_shard(nodes, site):
    await insist(site.worker)
    link = site.store().link.unconfirmed
    await link.calls(
        [("XADD", shard.outbox, "*", "table", "x", "seq", 1, "request", "-") for shard in SHARDS]
    )

    async def all_are_taken():
        return not any(await link.calls([("XLEN", shard.outbox) for shard in SHARDS]))

    await eventually(all_are_taken)


async def test_every_receipt_outlives_its_master(nodes, site):
    table = await Sitting.open(Insisting(await insist(site.gateway)))
    await insist(site.worker)
    receipts = [(await table.move())["receipt"] for _ in range(3)]

    dead = await asyncio.to_thread(nodes.fail_over, table_keys(table.id).commits)
    await asyncio.to_thread(nodes.restart, dead)
    receipts += [(await table.move())["receipt"] for _ in range(3)]

    logged = [commit["hash"] for commit in (await table.log())[3:]]
    assert [receipt["hash"] for receipt in receipts] == logged
    await public_seq_is(table, 9)


async def test_a_backup_is_restored_and_made_again(site, tmp_path):
    await check_round_trip(site, tmp_path / "backup")
