"""Deadlines and outages through the real services, on a clock that the test pushes."""

import asyncio
from datetime import datetime

import pytest

from services.play.commands import Commands
from services.play.tables import Tables
from services.store.keys import OUTAGES, PULSE, table_keys
from services.store.link import Link
from services.workers.news import RETRY_FAILED_MS
from services.workers.projector import catch_up
from services.workers.rebuild import rebuild_store
from services.workers.timekeeper import Timekeeper
from tests.services.conftest import Site
from tests.support.exports import verified
from tests.support.hall import Sitting, dump, eventually
from tests.support.members import Device

HOUR, DAY = 3600, 24 * 3600
FORFEIT = {"move_seconds": HOUR, "on_timeout": "forfeit"}
DRAW = {"type": "draw", "piles": ["flight"] * 5}
NIGHT = {"start": "22:00", "end": "08:00", "zone": "Europe/Oslo"}


async def commands_at(site):
    store = site.store()
    return Commands(Tables(store), await store.server_key(), site.clock)


async def sweep(site):
    """One whole sweep, by a worker that has just started."""
    keeper = Timekeeper(site.store(), await commands_at(site), site.clock)
    await keeper.sweep_deadlines()
    await keeper.finish(60)


async def waiting_for_bo(site, client, clock=FORFEIT):
    table = await Sitting.open(client, clock=clock, settings={"first_player": "huginn"})
    await table.send(0, DRAW)
    await catch_up(Tables(site.store()), table.id)
    return table


async def restart(site, client, seconds):
    """Stop the only gateway, and let this long go by, for Redis too."""
    await eventually(lambda: site.redis.exists(PULSE))
    await client.close()
    heard = int(site.redis.get(PULSE).split()[0])
    site.redis.set(PULSE, f"{heard - seconds * 1000} {site.clock()}")
    site.clock.skip(seconds)


async def events_after(table, seq):
    return [event["type"] for commit in (await table.log())[seq:] for event in commit["events"]]


async def seconds_left(site, table, seat):
    deadline = datetime.fromisoformat((await table.read(seat=0))["players"][seat]["deadline"])
    return deadline.timestamp() - site.clock() / 1000


def due_at(site, table):
    return site.redis.zscore(table_keys(table.id).shard.deadlines, table.id)


@pytest.fixture(autouse=True)
def stopped_clock(real_site):
    real_site.clock.stop()


async def test_a_deadline_fires_once_after_the_read_models_are_deleted_and_rebuilt(
    real_site, client
):
    table = await waiting_for_bo(real_site, client, {"bank_seconds": HOUR})
    for _ in range(2):
        real_site.redis.delete(*real_site.redis.keys("*:model:*"))
        await rebuild_store(real_site.store(), lambda *_: None)
        real_site.clock.skip(HOUR)
        await asyncio.gather(sweep(real_site), sweep(real_site))
        assert await events_after(table, 4) == ["time_ran_out"]


@pytest.mark.rules("TBL-9.9")
@pytest.mark.parametrize("first", ["move", "time-out"])
async def test_a_move_and_its_time_out_cannot_both_win(real_site, client, first, monkeypatch):
    """Two stores decide on the same position, and only then does either append."""
    table = await waiting_for_bo(real_site, client)
    real_site.clock.skip(HOUR)
    sides = {"move": await commands_at(real_site), "time-out": await commands_at(real_site)}
    decided, stored = asyncio.Barrier(2), asyncio.Event()
    for side, commands in sides.items():
        journal = commands._tables.store.journal

        async def append(*args, side=side, really=journal.append):
            if not stored.is_set():
                await decided.wait()
            if side != first:
                await stored.wait()
            outcome = await really(*args)
            stored.set()
            return outcome

        monkeypatch.setattr(journal, "append", append)

    body = b'{"type": "draw", "piles": ["flight", "flight", "flight", "flight", "flight"]}'
    moved, _ = await asyncio.gather(
        sides["move"].move(table.id, table.tokens[1], body, None, None),
        sides["time-out"].call_time(table.id),
        return_exceptions=True,
    )
    (commit,) = (await table.log())[4:]
    assert (commit["seat"], getattr(moved, "rule", None)) == (
        (1, None) if first == "move" else (None, "TBL-4.1")
    )


async def test_a_broken_table_is_set_aside_and_holds_up_no_other(real_site, client):
    broken, sound = [await waiting_for_bo(real_site, client) for _ in range(2)]
    real_site.redis.xadd(table_keys(broken.id).commits, {"body": "?", "hash": "00"}, id="5-0")
    real_site.clock.skip(HOUR)
    await sweep(real_site)
    assert (await sound.read(seat=0))["status"] == "finished"
    assert due_at(real_site, broken) == real_site.clock() + RETRY_FAILED_MS


async def test_a_deadline_that_is_filed_too_early_is_put_right(real_site, client):
    table = await waiting_for_bo(real_site, client)
    real_site.redis.zadd(table_keys(table.id).shard.deadlines, {table.id: 1})
    await sweep(real_site)
    assert (await table.seq(), due_at(real_site, table)) == (4, real_site.clock() + HOUR * 1000)


@pytest.mark.rules("TBL-9.8")
async def test_an_outage_is_recorded_once_and_credited_by_each_table_when_it_must(real_site):
    site, client = real_site, await real_site.gateway()
    swept, played = [await waiting_for_bo(site, client) for _ in range(2)]
    untouched = await waiting_for_bo(site, client, {"move_seconds": DAY})
    before = dump(site.redis, f"*{untouched.id}*")
    site.clock.skip(HOUR - 600)
    await restart(site, client, 2 * HOUR)
    await sweep(site)

    gateways = await asyncio.gather(site.gateway(), site.gateway())
    swept, played = swept.through(gateways[0]), played.through(gateways[1])
    assert await swept.seq() == 4
    assert (await played.send(1, DRAW)).status == 200
    await asyncio.gather(sweep(site), sweep(site))
    assert await events_after(swept, 4) == ["outage_credited"]
    assert (await events_after(played, 4))[0] == "outage_credited"
    assert await seconds_left(site, swept, 1) == pytest.approx(600)
    assert site.redis.llen(OUTAGES) == 1
    assert dump(site.redis, f"*{untouched.id}*") == before


@pytest.mark.rules("TBL-9.8")
async def test_a_short_outage_is_not_credited_and_the_deadline_fires_after_it(real_site):
    site, client = real_site, await real_site.gateway()
    table = await waiting_for_bo(site, client)
    site.clock.skip(HOUR - 5)
    await restart(site, client, 11)
    await sweep(site)
    assert site.redis.xlen(table_keys(table.id).commits) == 4

    table = table.through(await site.gateway())
    await site.worker()
    await eventually(lambda: events_after(table, 4))
    assert await events_after(table, 4) == ["time_ran_out", "seat_forfeited", "game_ended"]


async def test_knowing_the_outages_costs_a_move_no_round_trip(real_site, monkeypatch):
    store, calls = real_site.store(), []
    table = await Sitting.open(await real_site.gateway(), clock=FORFEIT)
    commands = Commands(Tables(store), await store.server_key(), real_site.clock)
    await commands.move(
        table.id, table.tokens[0], b'{"type":"hand_over","to":"substitute"}', None, None
    )
    await store.pulse.falters()

    async def counted(self, batch, really=Link.calls, **how):
        if self.topology is store.link.topology:
            calls.append(batch)
        return await really(self, batch, **how)

    monkeypatch.setattr(Link, "calls", counted)
    await commands.move(table.id, table.tokens[0], b'{"type":"keep_seat"}', None, None)
    assert len(calls) == 1


@pytest.mark.parametrize("zone", ["Mars/Olympus", "../../etc/passwd", "Europe", "", [[0, 60]]])
async def test_an_unknown_zone_is_refused_by_name(client, zone):
    table = await Sitting.open(client, clock=FORFEIT)
    reply = await table.send(0, {"type": "set_quiet_hours"} | NIGHT | {"zone": zone})
    assert reply.status == 400
    assert (zone if isinstance(zone, str) else "`zone`") in (await reply.json())["detail"]


async def test_an_account_rests_in_all_its_games_at_once(real_site, client):
    ann, tables = await Device.signed_up(client), []
    for clock in (FORFEIT | {"vacation_days": 2}, FORFEIT, None):
        tables.append(table := await Sitting.open(client, people=["Bo"], clock=clock))
        await ann.sit(table, "Ann")
    generous, strict, _ = tables

    async def refusals(*request):
        return {each["table"]: each["refusal"] for each in (await ann.ok(*request))["tables"]}

    assert await refusals("PUT", "/account/quiet-hours", NIGHT) == {
        generous.id: None,
        strict.id: None,
    }
    assert await refusals("PUT", "/account/vacation", {"days": 5}) == {
        generous.id: None,
        strict.id: "You have no vacation days at this table.",
    }
    real_site.clock.skip(DAY)
    await refusals("DELETE", "/account/vacation")
    timer = (await ann.frame(generous))["timers"][1]
    assert (timer["vacation_seconds"], timer["quiet"][0]["hours"]["start"]) == (DAY, "22:00")
    assert "Oslo" not in str(dump(real_site.redis))
    await refusals("DELETE", "/account/quiet-hours")
    assert (await ann.frame(strict))["timers"][1]["quiet"][-1]["hours"] is None
    for bad, named in (({"zone": "Mars"}, "Mars"), ({"end": "11:00"}, "12 hours")):
        assert named in (await ann.refused("PUT", "/account/quiet-hours", NIGHT | bad))[1]


async def test_a_game_of_ninety_days_verifies(real_site, redis_url):
    site, client = real_site, await real_site.gateway()
    began = site.clock()
    clock = {"bank_seconds": 5 * DAY, "increment_seconds": 2 * DAY, "cap_seconds": 8 * DAY}
    table = await Sitting.open(client, clock=clock | {"on_timeout": "bot", "vacation_days": 14})

    async def do(seat, **command):
        reply = await table.send(seat, command)
        assert reply.status == 200, await reply.text()

    async def awaited():
        return (await table.read(seat=0))["waiting_on"][0]

    async def take_turns(count):
        for _ in range(count):
            site.clock.skip(2 * DAY)
            seat = await awaited()
            while await awaited() == seat:
                await table.move()

    async def worker_acts(seconds):
        """A worker of its own runs until the game has gone on to the other seat."""
        seat, process = await awaited(), Site.at(redis_url)
        process.clock = site.clock
        site.clock.skip(seconds)

        async def gone_on():
            return await awaited() != seat

        async with process.stack:
            await process.worker()
            await eventually(gone_on)

    await do(0, type="set_quiet_hours", **NIGHT)
    await take_turns(8)

    await do(away := await awaited(), type="start_vacation", days=14)
    site.clock.skip(12 * DAY)
    await catch_up(Tables(site.store()), table.id)
    await sweep(site)
    await do(away, type="end_vacation")
    await take_turns(8)
    assert "time_ran_out" not in await events_after(table, 0)

    await worker_acts(15 * DAY)
    await do(1, type="hand_over", to="substitute")
    invite = (await table.read("/invite", seat=1))["others"][0]["invite"]
    table.tokens[1] = (await (await table.join("Cy", invite=invite)).json())["token"]
    await take_turns(4)

    await restart(site, client, 15 * DAY)
    table = table.through(await site.gateway())
    await take_turns(4)
    assert site.clock() - began == 90 * DAY * 1000
    await table.play()

    seen = await events_after(table, 0)
    once = ("vacation_started", "time_ran_out", "substitute_seated", "outage_credited")
    assert [seen.count(event) for event in (*once, "game_ended")] == [1] * 5
    assert verified(await (await table.get("/export")).read()).verdict == "sound"
