"""A store that goes back in time under running gateways and workers, as when a replica that lagged
is promoted."""

import pytest
from aiohttp import WSMsgType

from projections.models import project
from services.play.tables import Tables
from services.store.keys import table_keys
from services.workers.projector import catch_up
from tests.support.hall import Sitting, dump, updates_until
from tests.support.losing import copy_of

FLIGHT = {"type": "draw", "piles": ["flight"] * 5}
LOKI = {"type": "draw", "piles": ["loki"] * 5}


@pytest.fixture
async def table(real_site):
    return await Sitting.open(await real_site.gateway())


@pytest.mark.parametrize("elsewhere", [0, 1, 3], ids=["ahead", "level", "behind"])
async def test_a_gateway_that_cached_a_lost_commit_reads_and_writes_the_stores_chain(
    real_site, table, elsewhere
):
    other, put_back = table.through(await real_site.gateway()), copy_of(real_site.redis)
    await table.send(0, FLIGHT, key="lost")
    put_back()
    if elsewhere:
        await other.send(0, LOKI)
        await other.play(elsewhere - 1)

    frame = await table.read(seat=0)
    assert frame["seq"] == 3 + elsewhere and frame == await other.read(seat=0)
    assert (await table.move())["receipt"]["hash"] == (await other.log())[3 + elsewhere]["hash"]


async def test_a_retry_of_a_lost_move_is_made_anew_and_not_refused_by_the_cache(real_site, table):
    put_back = copy_of(real_site.redis)
    await table.send(0, FLIGHT, "3", key="lost")
    put_back()

    receipt = (await (await table.send(0, FLIGHT, "3", key="lost")).json())["receipt"]

    assert [commit["hash"] for commit in (await table.log())[3:]] == [receipt["hash"]]


async def test_a_worker_cannot_save_models_of_lost_commits(real_site, table):
    tables, put_back = Tables(real_site.store()), copy_of(real_site.redis)
    await table.send(0, FLIGHT)
    beside = await tables.beside(table.id)
    blank = await tables.restore(table.id, beside, None)
    projected = project(blank, await tables.entries(blank, 0, None), beside.texts)
    put_back()

    assert not await tables.store.models.save(table.id, b"", projected)
    await table.send(0, LOKI)
    assert not await tables.store.models.save(table.id, b"", projected)
    assert dump(real_site.redis, "*:model:*") == {}


@pytest.mark.parametrize("since", [0, 1, 3], ids=["ahead", "level", "behind"])
async def test_models_of_lost_commits_are_built_again(real_site, table, since):
    tables, keys = Tables(real_site.store()), table_keys(table.id)
    put_back = copy_of(real_site.redis, "*}:table:*")
    await table.send(0, FLIGHT)
    await catch_up(tables, table.id)
    put_back()
    if since:
        await table.send(0, LOKI)
        await table.play(since - 1)

    await catch_up(tables, table.id)

    healed = dump(real_site.redis, "*:model:*")
    real_site.redis.delete(keys.models, keys.standings)
    await catch_up(tables, table.id)
    assert healed == dump(real_site.redis, "*:model:*")
    assert await table.read() == await table.read(f"/frames/{3 + since}")


@pytest.mark.parametrize("moves", [0, 2], ids=["no news", "news"])
@pytest.mark.parametrize("meanwhile", ["nothing", "lost", "dropped", "overtaken"])
async def test_a_workers_kept_fold_never_spoils_the_models(real_site, table, meanwhile, moves):
    tables, put_back = Tables(real_site.store()), copy_of(real_site.redis, "*}:table:*")
    await table.send(0, FLIGHT)
    folded = await catch_up(tables, table.id)
    if meanwhile == "lost":
        put_back()
    elif meanwhile == "dropped":
        await tables.store.models.drop(table.id)
    elif meanwhile == "overtaken":
        await table.play(1)
        await catch_up(tables, table.id)
    await table.play(moves)

    reached = await catch_up(tables, table.id, folded)

    assert (reached is folded) == (meanwhile == "nothing" and moves > 0)
    kept = dump(real_site.redis, "*:model:*")
    await tables.store.models.drop(table.id)
    await catch_up(tables, table.id)
    assert kept == dump(real_site.redis, "*:model:*")


@pytest.mark.parametrize("seat", [0, None], ids=["player", "watcher"])
async def test_a_socket_that_was_sent_a_lost_commit_is_told_to_start_again(real_site, table, seat):
    tables = Tables(real_site.store())
    await catch_up(tables, table.id)
    put_back = copy_of(real_site.redis)
    async with table.live(seat) as ws:
        await updates_until(ws, 3)
        lost = (await (await table.send(0, FLIGHT)).json())["hash"]
        await catch_up(tables, table.id)
        await updates_until(ws, 4)
        put_back()
        real_site.redis.client_kill_filter(_type="pubsub")  # as any change of master does
        closing = await ws.receive(timeout=60)
    assert (closing.type, closing.data) == (WSMsgType.CLOSE, 4409)

    kept = (await (await table.send(0, LOKI)).json())["hash"]
    async with table.live(seat, after=f"4&hash={lost}") as ws:
        assert (await ws.receive(timeout=60)).data == 4409
    async with table.live(seat, after=f"4&hash={kept}") as ws:
        assert (await ws.receive_json(timeout=60))["seq"] == 4
