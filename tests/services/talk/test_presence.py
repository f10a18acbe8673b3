"""These tests make each gateway's census tick by hand."""

import msgspec
import pytest

from services.gateway.context import HALL
from services.talk import census
from tests.support.hall import API, Sitting, dump, eventually, updates_until
from tests.support.talk import listen, say, until, until_said


@pytest.fixture(autouse=True)
def no_ticks(monkeypatch):
    monkeypatch.setattr(census, "TICK_SECONDS", 3600)


async def arrive(table, party=None, query=""):
    ws = await listen(table, party, query)
    await updates_until(ws, 3)
    return ws


async def tick(*tables):
    for table in tables:
        await table.client.app[HALL].census.tick()


async def settle_on(table, watchers, seats):
    """Tick until the gateway has told its followers this."""
    wanted = msgspec.json.encode(census.Presence(watchers, seats))

    async def told():
        await tick(table)
        return table.client.app[HALL].census.last_told(table.id) == wanted

    await eventually(told)


def counts_in(messages):
    return [(each["watchers"], each["seats"]) for each in messages if "seats" in each]


async def test_watchers_and_seats_add_up_across_gateways(site):
    here = await Sitting.open(await site.gateway(), listed=True)
    there, unlisted = here.through(await site.gateway()), await Sitting.open(here.client)
    await site.worker()
    follower = await arrive(here, 0, "presence=true")
    _visitors = [await arrive(*each) for each in [(here,), (there,), (there, 1), (there, 0)]]
    await tick(there)
    await settle_on(here, 2, [0, 1])

    async def lobby():
        return (await (await there.client.get(f"{API}/tables")).json())["tables"]

    assert [(card["id"], card["watchers"]) for card in await eventually(lobby)] == [(here.id, 2)]
    assert await there.read("/presence") == {"type": "presence", "watchers": 2, "seats": [0, 1]}
    assert counts_in([await unlisted.read("/presence")]) == [(0, [])]
    assert counts_in([await follower.receive_json(timeout=60)]) == [(2, [0, 1])]


async def test_a_gateway_that_stops_takes_its_watchers_along_at_once(real_site):
    here = await Sitting.open(await real_site.gateway())
    there = here.through(await real_site.gateway())
    _sockets = [await arrive(here), await arrive(there)]
    await tick(here, there)
    assert (await here.read("/presence"))["watchers"] == 2

    await there.client.close()

    assert (await here.read("/presence"))["watchers"] == 1


async def test_a_killed_gateways_sockets_count_only_until_its_lease_ends(real_site):
    here = await Sitting.open(await real_site.gateway())
    killed = here.through(await real_site.gateway())
    follower = await arrive(here, None, "presence=true")
    _lost = [await arrive(killed), await arrive(killed, 1)]
    await tick(killed)
    await settle_on(here, 2, [1])

    for _ in range(3):
        real_site.clock.skip(10)
        await tick(here)

    told = await until(follower, lambda message: message["watchers"] == 1)
    assert counts_in(told) == [(2, [1]), (1, [])]
    assert (await here.read("/presence"))["watchers"] == 1
    await tick(killed)  # it had only hung
    await settle_on(here, 2, [1])


async def test_a_crowds_arrival_is_told_once_and_idle_sockets_write_no_tally(real_site, client):
    table = await Sitting.open(client)
    first = await arrive(table, None, "presence=true&talk=watchers")
    _crowd = [await arrive(table, None, "presence=true") for _ in range(24)]
    await settle_on(table, 25, [])
    told = await until(first, lambda message: "seats" in message)
    await say(table, None, "watchers", "Crowded")

    assert counts_in(told + await until_said(first, "Crowded")) == [(25, [])]

    real_site.redis.config_resetstat()
    real_site.clock.skip(10)
    await tick(table, table)
    calls = {name: each["calls"] for name, each in real_site.redis.info("commandstats").items()}
    assert calls["cmdstat_zadd"] == 1 and "cmdstat_hset" not in calls
    assert all(real_site.redis.ttl(key) > 0 for key in dump(real_site.redis, "*:tallies"))


async def test_tallies_that_the_store_has_lost_are_written_again(real_site, client):
    table = await Sitting.open(client)
    _watcher = await arrive(table)
    await tick(table)
    real_site.redis.delete("meadhall:gateways", *real_site.redis.keys("*:tallies"))
    real_site.clock.skip(10)
    await tick(table)

    assert (await table.read("/presence"))["watchers"] == 1
