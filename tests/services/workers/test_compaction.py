"""A week after its end a game shrinks, and nobody can tell."""

import asyncio

import pytest

from domain.table.codec import UnknownFormat
from services.operating.doctor import examine
from services.play.committer import own_retry
from services.play.tables import Tables
from services.store.archive import unpacked
from services.store.keys import table_keys
from services.workers.compactor import sweep_finished
from services.workers.projector import catch_up
from services.workers.rebuild import rebuild_store
from tests.support.backups import back_up, restore, unheard
from tests.support.exports import verified
from tests.support.hall import API, Sitting, dump, eventually, seqs_in, updates_until

DAY = 86_400
FORMAT_1 = (
    "01789c9b34e90867b552716aa1929561eda2c4c4494784a05c231da50a252ba5c3f3946a172525010037ad0ecc"
)
SLIM = {b"checkpoint", b"head", b"card", b"slim"}


async def finished(site):
    """With its models built, and no worker left running."""
    table = await Sitting.open(await site.gateway(), listed=True)
    await table.play(70)
    await table.send(0, {"type": "resign"})
    await attend(site, table)
    return table, table_keys(table.id)


async def attend(site, table):
    store = site.store()
    state = (await catch_up(Tables(store), table.id)).state
    await store.archives.expect(table.id, state.at)
    await store.outbox.settle(table.id, state.hash, site.clock())


async def sweep(site, days=0):
    site.clock.skip(days * DAY)
    await sweep_finished(Tables(site.store()), site.clock)


async def all_that_shows(table):
    paths = ["", "/log", "/log?after=70", "/scores", "/frames/9?as=1", "/frames/66", "/audit/40"]
    lobby = await (await table.client.get(f"{API}/tables")).json()
    export = await (await table.get("/export")).read()
    return [await table.read(path) for path in paths], await table.read(seat=1), lobby, export


async def test_a_worker_compacts_a_game_a_week_after_its_end(real_site, monkeypatch):
    monkeypatch.setattr("services.workers.compactor.SWEEP_SECONDS", 0.02)
    await real_site.worker()
    table, running = [await Sitting.open(await real_site.gateway()) for _ in range(2)]
    await table.send(0, {"type": "resign"})
    keys, redis = table_keys(table.id), real_site.redis
    await eventually(lambda: redis.zcard(keys.shard.resting) and not redis.zcard(keys.shard.behind))

    await sweep(real_site, days=6.9)
    assert redis.xlen(keys.commits) == 4
    real_site.clock.skip(0.2 * DAY)
    await eventually(lambda: redis.exists(keys.archive))
    assert not redis.exists(table_keys(running.id).archive)


async def test_every_route_answers_as_before(real_site):
    table, keys = await finished(real_site)
    before, redis = await all_that_shows(table), real_site.redis
    commits = [
        (fields[b"body"], fields[b"hash"].decode()) for _, fields in redis.xrange(keys.commits)
    ]

    await sweep(real_site, days=8)

    assert unpacked(redis.get(keys.archive)) == commits and len(commits) == 74
    assert (redis.xlen(keys.commits), set(redis.hkeys(keys.models))) == (1, SLIM)
    assert not redis.exists(keys.retries, keys.standings, keys.shard.resting)
    cold = table.through(await real_site.gateway())
    assert await all_that_shows(cold) == before
    assert verified(before[-1]).verdict == "sound"
    async with cold.live(1, after=5) as ws:
        assert seqs_in(await updates_until(ws, 74)) == list(range(6, 75))
    assert (await cold.send(1, {"type": "resign"})).status == 422
    fork = await cold.client.post(cold.path("/forks"), json={"seq": 30})
    assert fork.status == 201


async def test_an_append_is_refused_by_the_store_itself(real_site):
    table, keys = await finished(real_site)
    await sweep(real_site, days=8)
    store = real_site.store()
    async with Tables(store).hold(table.id) as held:
        (last,) = await Tables(store).entries(held.table, 73, 74)
    before = dump(real_site.redis, keys.commits)

    assert await store.journal.append(table.id, last.hash, last, own_retry(), "", {}) is False
    assert dump(real_site.redis, keys.commits) == before


@pytest.mark.parametrize("path", ["", "/scores", "/frames/66"])
async def test_models_that_are_asked_for_come_back_for_a_day(real_site, monkeypatch, path):
    monkeypatch.setattr("services.play.tables.wall_clock", real_site.clock)
    table, keys = await finished(real_site)
    whole = dump(real_site.redis, "*:model:*")
    await sweep(real_site, days=8)

    await table.read(path)
    assert real_site.redis.zscore(keys.shard.behind, table.id)
    await attend(real_site, table)
    await sweep(real_site, days=0.9)
    assert dump(real_site.redis, "*:model:*") == whole
    await sweep(real_site, days=0.2)
    assert set(real_site.redis.hkeys(keys.models)) == SLIM


async def test_a_table_that_the_workers_are_not_done_with_waits(real_site):
    table, keys = await finished(real_site)
    await real_site.store().outbox.mark(table.id, 0)

    await sweep(real_site, days=8)
    assert not real_site.redis.exists(keys.archive)
    await attend(real_site, table)
    await sweep(real_site, days=1)
    assert real_site.redis.exists(keys.archive)


async def test_a_stream_with_a_gap_is_left_for_the_doctor(real_site):
    _, keys = await finished(real_site)
    real_site.redis.xdel(keys.commits, "20-0")

    await sweep(real_site, days=8)

    assert real_site.redis.xlen(keys.commits) == 73 and not real_site.redis.exists(keys.archive)


async def test_racing_sweeps_a_rebuild_and_a_restore_leave_it_compacted(
    real_site, monkeypatch, tmp_path
):
    monkeypatch.setattr("services.workers.rebuild.wall_clock", real_site.clock)
    table, keys = await finished(real_site)
    before, redis = await all_that_shows(table), real_site.redis
    await asyncio.gather(sweep(real_site, days=8), sweep(real_site), sweep(real_site))
    compacted = dump(redis, f"*{table.id}*")

    rebuilt = await rebuild_store(real_site.store(), unheard)
    assert (rebuilt.commits, dump(redis, f"*{table.id}*")) == (74, compacted)

    assert (await back_up(real_site, tmp_path / "backup")).commits == 74
    await restore(real_site, tmp_path / "backup", force=True)
    await attend(real_site, table)
    await sweep(real_site)
    assert dump(redis, f"*{table.id}*") == compacted and keys.archive.encode() in compacted
    assert await all_that_shows(table.through(await real_site.gateway())) == before


async def test_the_doctor_finds_a_damaged_archive(real_site):
    table, keys = await finished(real_site)
    await sweep(real_site, days=8)

    async def faults():
        store = real_site.store()
        found = await examine(store, store.link, real_site.clock, unheard)
        return [finding.table for finding in found.findings if finding.level == "fault"]

    assert await faults() == []
    real_site.redis.setrange(keys.archive, 500, b"rot")
    assert await faults() == [table.id]


def test_format_1_opens_and_a_later_one_is_refused_by_name():
    golden = bytes.fromhex(FORMAT_1)
    assert unpacked(golden) == [(b'{"seq":1}', "aa"), ('{"seq":2,"x":"Þ"}'.encode(), "bb")]
    with pytest.raises(UnknownFormat, match="archive format 2"):
        unpacked(b"\x02" + golden[1:])
