import asyncio

import pytest
from redis.crc import key_slot

from domain.commits import Commit, Entry
from domain.table.commands import CallTime
from services.store.errors import StoreAway
from services.store.journal import Earlier, Retry, opening_fields
from services.store.keys import SHARD_COUNT, SHARDS, table_keys
from services.store.node import Node
from tests.support.hall import dump

TABLE = "a" * 20
OPENING = opening_fields("ravens", "pack", b"seed", b"pepper")


def entry(seq, body=b"{}"):
    commit = Commit(format=1, seq=seq, at=0, revision=1, seat=None, command=CallTime(), events=())
    return Entry(commit, body, f"hash{seq}{body.hex()}")


async def append(journal, previous, new, key, fingerprint="body"):
    before = previous.hash if previous else "0" * 64
    return await journal.append(TABLE, before, new, Retry(key, fingerprint), "req", OPENING)


async def test_commits_come_back_as_the_exact_bytes_in_order(site):
    journal = site.store().journal
    first, second = entry(1, b'{"a":[],"n":12345678901234567890}'), entry(2, "Þór".encode())
    assert await append(journal, None, first, "one") is True
    assert await append(journal, first, second, "two") is True

    assert await journal.read(TABLE, 0) == [first[1:], second[1:]]
    assert await journal.read(TABLE, 1) == [second[1:]]
    assert await journal.read(TABLE, 0, 1) == [first[1:]]
    assert [id for id, _ in site.redis.xrange(table_keys(TABLE).commits)] == [b"1-0", b"2-0"]


async def test_an_append_notes_the_commit_for_the_workers_in_the_same_step(site):
    await append(site.store().journal, None, entry(1), "one")

    shard = table_keys(TABLE).shard
    ((_, note),) = site.redis.xrange(shard.outbox)
    assert note == {b"table": TABLE.encode(), b"seq": b"1", b"request": b"req"}
    assert site.redis.zrange(shard.behind, 0, -1) == [TABLE.encode()]


@pytest.mark.parametrize(
    ("previous", "new"),
    [(None, entry(1, b"[]")), (entry(1, b"[]"), entry(2)), (entry(2), entry(3))],
    ids=["opened twice", "another history", "a gap"],
)
async def test_an_append_on_the_wrong_version_writes_nothing(site, previous, new):
    journal = site.store().journal
    await append(journal, None, entry(1), "one")
    before = dump(site.redis)

    assert await append(journal, previous, new, "two") is False
    assert dump(site.redis) == before


async def test_a_used_key_is_answered_before_the_version_is_checked(site):
    journal = site.store().journal
    await append(journal, None, entry(1), "one", "first")
    before = dump(site.redis)

    assert await append(journal, None, entry(1), "one", "other") == Earlier(1, "first")
    assert await append(journal, entry(1), entry(2), "one", "other") == Earlier(1, "first")
    assert await journal.recall(TABLE, "one") == Earlier(1, "first")
    assert await journal.recall(TABLE, "unused") is None
    assert dump(site.redis) == before


async def test_of_racing_appends_one_lands(site):
    await append(site.store().journal, None, entry(1), "one")
    racers = [
        append(site.store().journal, entry(1), entry(2, b"%d" % n), f"key{n}") for n in range(8)
    ]

    assert sorted(await asyncio.gather(*racers)) == [False] * 7 + [True]
    assert site.redis.xlen(table_keys(TABLE).commits) == 2


async def test_appending_goes_on_after_the_scripts_are_flushed(site):
    journal = site.store().journal
    await append(journal, None, entry(1), "one")
    site.redis.script_flush()

    assert await append(journal, entry(1), entry(2), "two") is True


async def test_concurrent_calls_share_one_pipeline_and_get_their_own_replies(site, monkeypatch):
    link = site.store().link
    pipelines, exchange = [], Node.exchange
    monkeypatch.setattr(Node, "exchange", lambda *given: pipelines.append(1) or exchange(*given))

    replies = await asyncio.gather(*(link.call("ECHO", n) for n in range(50)))

    assert replies == [b"%d" % n for n in range(50)]
    assert len(pipelines) == 1


async def test_a_full_redis_is_away_and_keeps_no_part_of_the_commit(real_site):
    journal = real_site.store().journal
    real_site.redis.config_set("maxmemory", 1)
    try:
        with pytest.raises(StoreAway):
            await append(journal, None, entry(1), "one")
    finally:
        real_site.redis.config_set("maxmemory", 0)
    assert dump(real_site.redis) == {}


def test_all_keys_of_a_table_and_its_shard_share_a_cluster_slot():
    slots = set()
    for n in range(500):
        shard, *own = table_keys(f"table{n}")
        (slot,) = {key_slot(key.encode()) for key in (*shard, *own)}
        slots.add(slot)
    assert len(slots) == len(SHARDS) == SHARD_COUNT
