import pytest

from services.operating.doctor import examine
from services.store.keys import SIGNING_KEY, pack_key, table_keys
from services.workers.rebuild import rebuild_store
from tests.support.hall import Sitting, dump


async def findings(site):
    store = site.store()
    return (await examine(store, store.link, site.clock, lambda *_: None)).findings


def alter_commit(redis, keys):
    entries = redis.xrange(keys.commits)
    redis.delete(keys.commits)
    for id, fields in entries:
        if id == b"4-0":
            fields[b"body"] = fields[b"body"].replace(b'"at":1', b'"at":2')
        redis.xadd(keys.commits, fields, id=id)


def pack_of(redis, keys):
    return pack_key(redis.hget(keys.beside, "pack").decode())


DAMAGE = {
    "Commit 4 does not match its hash": alter_commit,
    "Commit 5 stands where commit 4": lambda redis, keys: redis.xdel(keys.commits, "4-0"),
    "Commit 5 is not the last": lambda redis, keys: redis.xdel(keys.commits, "6-0"),
    "commits are missing": lambda redis, keys: redis.delete(keys.commits),
    "seed": lambda redis, keys: redis.hset(keys.beside, "seed", "00" * 32),
    "is damaged": lambda redis, keys: redis.hdel(keys.beside, "seed"),
    "tokens": lambda redis, keys: redis.delete(keys.beside),
    "pack other than": lambda redis, keys: redis.append(pack_of(redis, keys), " "),
    "is missing": lambda redis, keys: redis.delete(pack_of(redis, keys)),
}


@pytest.mark.parametrize("words", DAMAGE)
async def test_damage_is_named_with_its_table(real_site, client, words):
    table = await Sitting.open(client)
    await Sitting.open(client, game="vikings")
    await table.play(3)
    DAMAGE[words](real_site.redis, table_keys(table.id))

    (fault,) = [each for each in await findings(real_site) if each.level == "fault"]

    assert (fault.kind, fault.table) == ("chain", table.id)
    assert words in fault.text


async def test_a_lost_signing_key_is_a_fault_and_is_not_replaced(real_site, client):
    await Sitting.open(client)
    real_site.redis.delete(SIGNING_KEY)
    before = dump(real_site.redis)

    assert "signing key" in (await findings(real_site))[-1].text
    assert dump(real_site.redis) == before


async def test_a_redis_that_keeps_nothing_and_late_models_are_warnings(real_site, client):
    table = await Sitting.open(client)
    real_site.clock.skip(61)

    store, behind = await findings(real_site)
    assert (store.level, store.kind, "appendonly" in store.text) == ("warning", "store", True)
    assert (behind.level, behind.kind, behind.table) == ("warning", "behind", table.id)

    await rebuild_store(real_site.store(), lambda *_: None)
    assert await findings(real_site) == [store]
