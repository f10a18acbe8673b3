"""What is backed up comes back, on another Redis."""

import asyncio
import inspect

import pytest

from services.backup import saving
from services.backup.errors import BackupError
from services.backup.scope import is_backed_up
from services.store import keys
from services.store.errors import StoreAway
from services.store.keys import table_keys, talk_keys
from tests.support.backups import back_up, checked, records_in, restore, tables_in
from tests.support.exports import verified
from tests.support.hall import API, Sitting, dump, eventually
from tests.support.members import Device
from tests.support.talk import finish, heard, say, whisper, write_notes

TABLE = "a" * 20
SAMPLES = {int: 1, keys.ShardKeys: table_keys(TABLE).shard}
LEFT_OUT = {
    *(keys.DEAD_LETTERS, keys.failures_key(table_keys(TABLE).shard)),
    *(keys.AGENDA, keys.GATEWAYS, keys.BROKER_NAMESPACE, keys.RESTORE),
    *(keys.ACCOUNT_IDS, keys.ACCOUNT_LOGINS, talk_keys(TABLE).tallies),
    *(keys.errand_key(TABLE), keys.fence_key(1), keys.throttle_key(TABLE)),
    *(getattr(table_keys(TABLE).shard, name) for name in ("tables", "outbox", "behind")),
    *(keys.STAMPS, table_keys(TABLE).shard.resting),
}


def names_in(value):
    if isinstance(value, str):
        return {value} if value.startswith("meadhall:") else set()
    return {name for each in value for name in names_in(each)} if type(value) is not int else set()


def every_family():
    """A name for each key and channel that `keys` knows."""
    for name, member in vars(keys).items():
        if name.isupper() and not name.startswith("_") and isinstance(member, str | tuple):
            yield from names_in(member if name != "SHARDS" else table_keys(TABLE).shard)
        elif inspect.isfunction(member) and name.endswith(("_key", "_keys")):
            kinds = (each.annotation for each in inspect.signature(member).parameters.values())
            found = names_in(member(*(SAMPLES.get(kind, TABLE) for kind in kinds)))
            assert found, f"{name} makes a key outside `meadhall:`, which no backup would hold"
            yield from found


def test_every_family_of_keys_is_backed_up_or_declared():
    left_out = {name for name in every_family() if not is_backed_up(name)}
    assert {name for name in left_out if ":model:" not in name} == LEFT_OUT


async def furnished(client):
    table = await Sitting.open(client, listed=True)
    bo = await Device.signed_up(client, "Bo")
    await bo.ok("POST", "/account/seats", {"table": table.id, "token": table.tokens[1]})
    await table.play(6)
    await say(table, 0, "table", "Skål")
    await whisper(table, 0, 1, "Psst")
    assert (await write_notes(table, 0, "Mountains")).ok
    plan = {"plan": {"next": 1}}
    assert (await client.put(table.path("/plan"), json=plan, headers=table.headers(0))).ok
    return table


def lasting(site):
    return {key: value for key, value in dump(site.redis).items() if is_backed_up(key.decode())}


async def test_every_lasting_key_comes_back_and_so_does_any_that_a_later_feature_adds(
    real_site, client, spare, path
):
    table = await furnished(client)
    await finish(table)
    redis, own = real_site.redis, table_keys(table.id).commits.replace("commits", "new")
    for prefix in (own, "meadhall:new"):
        redis.set(f"{prefix}:string", b"\xff\x00\n")
        redis.hset(f"{prefix}:hash", mapping=dict.fromkeys(range(1200), b"\xfe"))
        redis.rpush(f"{prefix}:list", "b", "a", "b")
        redis.sadd(f"{prefix}:set", "", "é")
        redis.zadd(f"{prefix}:zset", {"a": 0.1, "b": float("-inf"), "c": 1.8e12, "d": -1e-300})
        redis.xadd(f"{prefix}:stream", {"a": 1, "b": 2}, "7-3")
    redis.set("meadhall:new:brief", "", ex=3600)
    redis.set("meadhall:new:briefer", "", ex=600)
    before = lasting(real_site)
    assert all(key.startswith(b"meadhall:") for key in redis.scan_iter())
    spare.redis.set("another program's", "key")

    saved = await back_up(real_site, path)
    spare.clock.skip(1200)
    assert await restore(spare, path) == saved

    assert (saved.tables, saved.running, saved.accounts, saved.damaged) == (1, 0, 1, {})
    after = lasting(spare)
    for changing in [key for key in before if b"briefer" in key or b"{pulse}" in key]:
        del before[changing]
    assert {key: value for key, value in after.items() if b"{pulse}" not in key} == before
    assert 0 < spare.redis.ttl("meadhall:new:brief") <= 2400
    for rebuilt in (keys.ACCOUNT_IDS, keys.ACCOUNT_LOGINS, table_keys(table.id).shard.tables):
        assert dump(spare.redis, rebuilt) == dump(redis, rebuilt) != {}
    assert spare.redis.get("another program's") == b"key"


async def test_play_goes_on_with_the_same_tokens_and_key_and_the_models_come_back(
    real_site, client, spare, path
):
    table = await furnished(client)
    kept = await table.log(0)
    await back_up(real_site, path)
    await table.play(2)

    await restore(spare, path)
    table = table.through(client := await spare.gateway())
    await spare.worker()

    async def listed():
        return (await (await client.get(f"{API}/tables")).json())["tables"]

    assert len(await eventually(listed)) == 1
    *survivors, record = await table.log(0)
    assert survivors == kept
    assert record["events"][-1]["type"] == "table_restored"
    assert await heard(table, 1, "private") == ["Psst"]
    assert (await (await Device.logged_in(client, "bo")).frame(table))["seat"] == 1
    await table.play(12)
    await finish(table)
    assert verified(await (await table.get("/export")).read()).verdict == "sound"


async def test_nobody_loses_time_for_the_gap_and_deadlines_come_back(
    real_site, client, spare, path
):
    real_site.clock.stop()
    table = await Sitting.open(client, clock={"move_seconds": 600, "on_timeout": "forfeit"})
    real_site.clock.skip(590)
    await back_up(real_site, path)
    real_site.clock.skip(86_400)

    await restore(spare, path)
    table = table.through(await spare.gateway())
    await spare.worker()
    deadlines = table_keys(table.id).shard.deadlines
    assert (
        await eventually(lambda: spare.redis.zscore(deadlines, table.id)) == spare.clock() + 600_000
    )
    spare.clock.skip(600)

    async def is_over():
        return (await table.read(seat=0))["status"] == "finished"

    await eventually(is_over)


async def test_a_table_is_captured_at_one_point_whatever_happens_around_it(
    real_site, client, spare, path, monkeypatch
):
    table = await Sitting.open(client, ("Ann",))
    late, capture, steps = await Device.signed_up(client, "Bo"), saving.capture, []

    async def meddling(link, names):
        """A feed appears after the keys were listed, and a seat is taken after the capture."""
        if table_keys(table.id).beside not in names:
            return await capture(link, names)
        if not steps:
            steps.append(await say(table, 0, "table", "Anyone?"))
        found = await capture(link, names)
        if talk_keys(table.id).feed("table") in names:
            steps.append(await late.sit(table, "Bo"))
        return found

    monkeypatch.setattr(saving, "capture", meddling)
    await back_up(real_site, path)
    assert len(steps) == 2
    assert len(tables_in(records_in(path))[0]["commits"]) == 2

    await restore(spare, path)
    table = table.through(client := await spare.gateway())
    late = await Device.logged_in(client, "Bo")
    assert await heard(table, 0, "table") == ["Anyone?"]
    assert (await late.ok("GET", "/account/seats"))["seats"] == []
    assert (await late.sit(table, "Bo"))["seat"] == 1


async def test_backups_made_during_play_all_pass_the_check(real_site, client, path):
    tables = [await Sitting.open(client) for _ in range(3)]
    playing = asyncio.gather(*(table.play(8) for table in tables))
    for _ in range(5):
        await back_up(real_site, path)
        assert (checked(path).running, checked(path).damaged) == (3, {})
    await playing


async def test_a_read_that_meets_an_outage_is_made_again(real_site, client, path, monkeypatch):
    await Sitting.open(client)
    capture, failures = saving.capture, [StoreAway("away")] * 2

    async def failing(link, names):
        if failures:
            raise failures.pop()
        return await capture(link, names)

    monkeypatch.setattr(saving, "capture", failing)
    monkeypatch.setattr(saving, "PAUSE_SECONDS", 0)
    assert (await back_up(real_site, path)).tables == 1


async def test_a_store_is_replaced_only_when_asked(real_site, client, spare, path):
    saved = await Sitting.open(client)
    await back_up(real_site, path)
    other = await Sitting.open(await spare.gateway())
    before = dump(spare.redis, "*:table:*")

    with pytest.raises(BackupError, match="already holds games or accounts: --force"):
        await restore(spare, path)
    assert dump(spare.redis, "*:table:*") == before
    await restore(spare, path, force=True)
    assert [id async for id in spare.store().journal.tables()] == [saved.id]
    assert spare.redis.keys(f"*{other.id}*") == []


async def test_an_interrupted_restore_is_known_and_can_be_run_again(
    real_site, client, spare, path, monkeypatch
):
    for _ in range(3):
        await Sitting.open(client)
    await back_up(real_site, path)
    monkeypatch.setattr("services.backup.restoring.CALLS_AT_ONCE", 1)

    def interrupt(*_):
        if spare.redis.keys("*:commits"):
            raise InterruptedError

    with pytest.raises(InterruptedError):
        await restore(spare, path, interrupt)
    with pytest.raises(BackupError, match="was interrupted"):
        await back_up(spare, path.with_name("half"))
    await restore(spare, path)
    assert [spare.redis.xlen(key) for key in spare.redis.keys("*:commits")] == [4, 4, 4]
