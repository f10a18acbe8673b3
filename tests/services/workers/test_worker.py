import asyncio

import pytest

from services.store.keys import SHARDS, table_keys
from tests.support.hall import API, Sitting, eventually, seqs_in, updates_until


async def reaches(table, seq):
    async def there():
        frame = await table.read()
        return frame if frame["seq"] >= seq else None

    return await eventually(there)


def checkpoint(site, table):
    stored = site.redis.hget(table_keys(table.id).models, "checkpoint")
    return int(stored.split()[1]) if stored else 0


def behind(site):
    return sum(site.redis.zcard(shard.behind) for shard in SHARDS)


async def test_workers_build_every_read_model_from_the_stream(site):
    client = await site.gateway()
    await site.worker()
    table = await Sitting.open(client, listed=True)
    await Sitting.open(client)
    await table.play(70)
    seq = await table.seq()
    await eventually(lambda: checkpoint(site, table) == seq and behind(site) == 0)

    assert await table.read() == await table.read(f"/frames/{seq}")
    assert site.redis.hexists(table_keys(table.id).models, "keyframe:64")
    scores = await table.read("/scores")
    flown = [player["flown"] for player in (await table.read())["view"]["players"]]
    assert (scores["seq"], [each["Spaces flown"] for each in scores["categories"]]) == (seq, flown)
    (card,) = (await (await client.get(f"{API}/tables")).json())["tables"]
    assert (card["id"], card["seq"]) == (table.id, seq)
    assert [player["name"] for player in card["players"]] == ["Ann", "Bo"]
    await eventually(lambda: not any(site.redis.xlen(shard.outbox) for shard in SHARDS))


async def test_the_public_is_served_from_the_read_model_and_players_are_not(site):
    table = await Sitting.open(await site.gateway())
    await site.worker()
    await eventually(lambda: checkpoint(site, table) == 3)
    site.redis.hset(table_keys(table.id).models, "frame", b'{"from":"the model"}')

    assert await table.read() == {"from": "the model"}
    assert (await table.read(seat=0))["seq"] == 3


@pytest.mark.parametrize("bot", ["random", "standard"])
async def test_a_bot_answers_a_person(site, bot):
    await site.worker()
    table = await Sitting.open(await site.gateway(), people=["Ann"], bots=[bot])

    async def bot_has_had_a_turn():
        await table.move()
        return (await table.read(seat=0))["view"]["turn"] >= 3

    await eventually(bot_has_had_a_turn)
    moves = [commit for commit in await table.log() if commit["seat"] == 1]
    assert moves and all(commit["by_bot"] for commit in moves)


async def test_two_workers_play_a_table_of_bots_to_its_end_for_a_watcher(site):
    await site.worker()
    await site.worker()
    table = await Sitting.open(await site.gateway(), people=[], bots=["standard", "standard"])

    updates = []
    async with table.live() as ws:
        while not updates or (updates[-1]["frame"] or {}).get("status") != "finished":
            updates.append(await ws.receive_json(timeout=60))

    assert seqs_in(updates) == list(range(1, await table.seq() + 1))
    assert len(updates[-1]["frame"]["winners"]) == 1
    await eventually(lambda: behind(site) == 0)


async def test_the_sweep_makes_up_for_lost_messages(site):
    table = await Sitting.open(await site.gateway(), people=["Ann"], bots=["random"])
    site.redis.delete(*(shard.outbox for shard in SHARDS))
    site.clock.skip(3)
    await site.worker()

    await eventually(lambda: checkpoint(site, table) > 2)
    assert (await table.log())[2]["seat"] == 1


async def test_repeated_messages_change_nothing(site):
    table = await Sitting.open(await site.gateway())
    await site.worker()
    await table.play(12)
    await eventually(lambda: checkpoint(site, table) == 15 and behind(site) == 0)
    scores, outbox = await table.read("/scores"), table_keys(table.id).shard.outbox

    async with table.live(after=15) as ws:
        await updates_until(ws, 15)
        for seq in (15, 1, 7):
            site.redis.xadd(outbox, {"table": table.id, "seq": seq, "request": "again"})
        await eventually(lambda: site.redis.xlen(outbox) == 0)
        assert await table.read("/scores") == scores
        await table.move()
        assert seqs_in(await updates_until(ws, 16)) == [16]


async def test_a_broken_table_holds_up_no_other(site):
    client = await site.gateway()
    broken, sound = await Sitting.open(client), await Sitting.open(client)
    site.redis.xadd(table_keys(broken.id).commits, {"body": b"junk", "hash": "0"}, id="4-0")
    await site.worker()
    await sound.play(5)

    await eventually(lambda: checkpoint(site, sound) == 8 and behind(site) == 1)
    assert checkpoint(site, broken) == 0


async def test_models_built_by_other_code_are_not_served_and_are_built_again(site):
    table = await Sitting.open(await site.gateway())
    await site.worker()
    await eventually(lambda: checkpoint(site, table) == 3 and behind(site) == 0)
    models = table_keys(table.id).models
    good = site.redis.hgetall(models)
    site.redis.hset(models, mapping={"checkpoint": "old 3", "frame": "old", "head": "old"})

    assert (await table.read())["seq"] == 3
    await eventually(lambda: site.redis.hgetall(models) == good)


@pytest.mark.parametrize(
    ("on_timeout", "status", "first_events"),
    [
        ("remind", "playing", ["time_ran_out"]),
        ("forfeit", "finished", ["time_ran_out", "seat_forfeited", "game_ended"]),
    ],
)
async def test_a_deadline_fires_once_with_nobody_connected(site, on_timeout, status, first_events):
    clock = {"move_seconds": 3600, "on_timeout": on_timeout}
    table = await Sitting.open(await site.gateway(), clock=clock)
    await table.send(0, {"type": "draw", "piles": ["flight"] * 5})
    await asyncio.gather(site.worker(), site.worker())
    await eventually(lambda: checkpoint(site, table) == 4)
    site.clock.skip(3600)

    frame = await reaches(table, 5)
    await eventually(lambda: not site.redis.zcard(table_keys(table.id).shard.deadlines))
    assert frame["status"] == status
    assert frame["winners"] == ([0] if status == "finished" else [])
    (commit,) = (await table.log())[4:]
    assert [event["type"] for event in commit["events"]] == first_events


async def test_a_bot_stands_in_for_a_late_player_if_the_table_chose_so(site):
    clock = {"move_seconds": 3600, "on_timeout": "bot"}
    table = await Sitting.open(
        await site.gateway(), clock=clock, settings={"first_player": "huginn"}
    )
    await table.send(0, {"type": "draw", "piles": ["flight"] * 5})
    await site.worker()
    site.clock.skip(3600)

    await reaches(table, 6)
    move = (await table.log())[5]
    assert (move["seat"], move["by_bot"]) == (1, True)


async def test_the_lobby_lists_the_tables_that_moved_last_first(site):
    client, tables = await site.gateway(), []
    await site.worker()
    for _ in range(5):
        site.clock.skip(1)
        tables.append(await Sitting.open(client, listed=True))
    site.clock.skip(1)
    await tables[1].move()
    await eventually(lambda: behind(site) == 0)

    cards = (await (await client.get(f"{API}/tables?limit=3")).json())["tables"]
    assert [card["id"] for card in cards] == [tables[n].id for n in (1, 4, 3)]
