import asyncio
from contextlib import suppress

from services.play.tables import Tables
from services.store.keys import SHARDS, table_keys
from services.workers import projector
from services.workers.rebuild import rebuild_store
from tests.support.hall import Sitting, dump, eventually

MODELS = "meadhall:*:model:*"


async def test_deleting_every_read_model_and_rebuilding_gives_the_same_bytes(site, monkeypatch):
    client = await site.gateway()
    await site.worker()
    finished = await Sitting.open(client, listed=True)
    await finished.play()
    timed = await Sitting.open(client, clock={"move_seconds": 9000})
    await timed.play(9)
    await Sitting.open(client, people=["Þór 🐦"], listed=True)
    await eventually(lambda: not any(site.redis.zcard(shard.behind) for shard in SHARDS))
    built = dump(site.redis, MODELS)
    assert {key.rpartition(b":")[2] for key in built} >= {b"lobby", b"deadlines", b"standings"}

    site.redis.delete(*built)
    steps = []
    rebuilt = await rebuild_store(site.store(), lambda *step: steps.append(step))

    assert dump(site.redis, MODELS) == built
    assert (rebuilt.tables, rebuilt.commits) == (3, await finished.seq() + 12 + 2)
    assert steps == [(1, 3), (2, 3), (3, 3)]

    monkeypatch.setattr(projector, "_BATCH", 7)
    site.redis.delete(table_keys(finished.id).models)
    await projector.catch_up(Tables(site.store()), finished.id)
    assert dump(site.redis, MODELS) == built


async def test_a_rebuild_that_is_stopped_leaves_no_table_in_its_past(site, monkeypatch):
    table, store = await Sitting.open(await site.gateway()), site.store()
    await table.play(9)
    await rebuild_store(store, lambda *_: None)
    save = store.models.save

    async def save_and_stop(*what):
        await save(*what)
        raise asyncio.CancelledError

    monkeypatch.setattr(projector, "_BATCH", 7)
    monkeypatch.setattr(store.models, "save", save_and_stop)
    with suppress(asyncio.CancelledError):
        await rebuild_store(store, lambda *_: None)

    assert (await table.read())["seq"] == 12


async def test_a_rebuild_mends_a_damaged_model_and_names_a_table_that_it_cannot_read(site):
    client, store = await site.gateway(), site.store()
    damaged, unreadable = await Sitting.open(client), await Sitting.open(client)
    await rebuild_store(store, lambda *_: None)
    built, keys = dump(site.redis, MODELS), table_keys(damaged.id)
    site.redis.hset(keys.models, mapping={"head": "junk", "keyframe:999": "junk"})
    site.redis.rpush(keys.standings, "junk")
    site.redis.xadd(table_keys(unreadable.id).commits, {"body": b"junk", "hash": "0"}, id="4-0")

    rebuilt = await rebuild_store(store, lambda *_: None)

    assert dump(site.redis, MODELS) == built
    assert (rebuilt.tables, rebuilt.failed) == (1, [unreadable.id])
