"""On the Sentinel set that deploy/ starts."""

import asyncio

import pytest

from services.local.redis_state import trouble
from services.store.errors import StoreAway
from tests.support.backups import check_round_trip
from tests.support.hall import Sitting, eventually, seqs_in, updates_until
from tests.support.insisting import Insisting, insist
from tests.support.topologies import SentinelSet

pytestmark = pytest.mark.xdist_group("sentinel")
DRAW = {"type": "draw", "piles": ["flight"] * 5}


@pytest.fixture(scope="module")
def nodes():
    with SentinelSet() as running:
        yield running


async def test_a_mistaken_url_is_explained(nodes):
    assert "watches a master called games" in str(
        await trouble(nodes.url.replace("meadhall", "games"))
    )
    assert "redis+sentinel://" in str(await trouble(f"redis://127.0.0.1:{nodes.sentinels[0]}"))
    assert "not part of a Cluster" in str(
        await trouble(f"redis+cluster://127.0.0.1:{nodes.ports[0]}")
    )


async def test_no_receipt_is_given_until_the_replicas_have_the_move_however_it_is_asked_for(
    nodes, site_at
):
    site = await site_at(nodes.url, replicas=2)
    first, second, third, fourth = [await insist(site.gateway) for _ in range(4)]
    table = await Sitting.open(Insisting(first))
    await table.through(Insisting(second)).read(seat=0)
    replica, rejoining = nodes.replicas()[0], {"name": "Ann", "invite": table.invite}

    nodes.freeze(replica)
    try:
        other_write = asyncio.create_task(site.store().plans.keep(table.id, 0, b"{}"))
        refused = await table.through(first).send(0, DRAW, "3", key="draw")
        retries = await asyncio.gather(
            table.through(first).send(0, DRAW, "3", key="draw"),
            # These find the work done, and so write nothing for `WAIT` to wait for.
            table.through(second).send(0, DRAW, "3", key="draw"),
            table.through(third).send(0, DRAW, "3", key="draw"),
            fourth.post(table.path("/seats"), json=rejoining, headers=table.headers(0)),
        )
        read = await table.through(first).get(seat=0)
        with pytest.raises(StoreAway):
            await other_write
    finally:
        nodes.thaw(replica)

    assert refused.status == 503 and "replicas" in (await refused.json())["detail"]
    assert [reply.status for reply in (*retries, read)] == [503, 503, 503, 503, 200]
    assert (await (await table.send(0, DRAW, "3", key="draw")).json())["receipt"]["seq"] == 4
    assert await table.seq() == 4


async def test_moves_sockets_and_workers_come_through_a_failover(nodes, site_at):
    await asyncio.to_thread(nodes.settle)
    site = await site_at(nodes.url, replicas=1)
    table = await Sitting.open(Insisting(await insist(site.gateway)))
    await insist(site.worker)
    receipts = []

    async def play_until(done):
        while not done():
            receipts.append((await table.move())["receipt"])

    await play_until(lambda: len(receipts) == 5)
    failover = asyncio.create_task(asyncio.to_thread(nodes.fail_over))
    await play_until(lambda: len(receipts) == 20)
    await failover
    await play_until(lambda: len(receipts) == 25)
    async with table.live(after=28) as ws:
        await updates_until(ws, 28)
        await play_until(lambda: len(receipts) == 28)
        assert seqs_in(await updates_until(ws, 31)) == [29, 30, 31]

    log = await table.log()
    assert [(each["seq"], each["hash"]) for each in receipts] == [
        (commit["seq"], commit["hash"]) for commit in log[3:]
    ]

    async def the_public_sees_it_all():
        return (await table.read())["seq"] == 31

    await eventually(the_public_sees_it_all)


async def test_a_backup_is_restored_and_made_again(nodes, site_at, tmp_path):
    await check_round_trip(await site_at(nodes.url, replicas=1), tmp_path / "backup")
