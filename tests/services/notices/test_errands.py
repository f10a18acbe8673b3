"""The agenda, and real workers that run it through Dramatiq."""

from ipaddress import ip_network

from structlog.testing import capture_logs

from services.notices import egress, office
from services.notices.seal import Seal
from services.play.tables import Tables
from services.settings import Settings
from services.store.agenda import LEASE_MS
from services.store.errors import StoreAway
from services.store.keys import AGENDA
from services.workers.worker import working
from tests.support.hall import Sitting, eventually
from tests.support.hooks import Receiver
from tests.support.redis_server import RedisServer

SETTINGS = {"private_hooks": (ip_network("127.0.0.1"),), "notice_delay": 0}


async def test_one_worker_has_an_errand_until_it_ends_or_its_lease_does(site):
    agenda = site.store().agenda
    await agenda.owe("x", 10, b"body")
    assert (await agenda.due(9), await agenda.due(10), await agenda.due(10)) == ([], ["x"], [])
    dead = await agenda.begin("x", 10)
    assert await agenda.begin("x", 9 + LEASE_MS) is None
    assert await agenda.due(10 + LEASE_MS) == ["x"]
    alive = await agenda.begin("x", 10 + LEASE_MS)
    assert (alive.body, alive.tries) == (b"body", 2)
    await agenda.finish(dead, None)
    assert site.redis.zcard(AGENDA) == 1
    await agenda.finish(alive, None)
    assert await agenda.begin("x", 10 * LEASE_MS) is None
    assert site.redis.keys("*") == []


async def test_what_is_owed_meanwhile_runs_afterwards_but_cuts_no_pause_short(site):
    agenda = site.store().agenda
    await agenda.owe("x", 0)
    errand = await agenda.begin("x", 0)
    await agenda.owe("x", 5)
    await agenda.finish(errand, 1000)
    assert await agenda.due(5) == ["x"]
    await agenda.retry(await agenda.begin("x", 5), 50)
    await agenda.owe("x", 6)
    assert (await agenda.due(49), await agenda.due(50)) == ([], ["x"])


async def test_a_store_that_is_away_does_not_end_an_errand_on_its_last_try(site, monkeypatch):
    async def away(*_):
        raise StoreAway("Redis is not answering.")

    monkeypatch.setattr(office, "RETRY_SECONDS", ())
    monkeypatch.setattr(office.Office, "_test", away)
    store = site.store()
    await store.agenda.owe("test:x", 0)
    runner = office.Office(Tables(store), await Seal.load(store.link), Settings(), lambda: 0)

    with capture_logs() as lines:
        await runner.run("test:x")

    assert (lines, await store.agenda.due(LEASE_MS)) == ([], ["test:x"])


async def add_hook(table, seat, url):
    contact = {"kind": "json", "address": url, "topics": ["vote"]}
    reply = await table.client.post(
        table.path("/notices"), json=contact, headers=table.headers(seat)
    )
    assert reply.status == 201


async def test_hooks_that_hang_hold_up_no_bot_or_read_model(real_site, monkeypatch):
    """There are more of them than a worker has threads."""
    monkeypatch.setattr(egress, "TIMEOUT_SECONDS", 600)
    client = await real_site.gateway(**SETTINGS)
    with Receiver() as hooks:
        hooks.answering.clear()
        await real_site.worker(**SETTINGS)
        table = await Sitting.open(client)
        for n in range(12):
            await add_hook(table, n % 2, f"{hooks.url}/{n}")
        await eventually(lambda: len(hooks.posts) == 12)
        bots = await Sitting.open(client, [], bots=["random", "random"])

        async def bots_have_moved():
            return (await bots.read())["seq"] > 3

        await eventually(bots_have_moved)


async def test_losing_the_brokers_redis_loses_no_notice(real_site):
    client, store = await real_site.gateway(**SETTINGS), real_site.store()
    with Receiver() as hooks, RedisServer() as broker:
        table = await Sitting.open(client)
        await add_hook(table, 0, f"{hooks.url}/ann")
        await table.send(1, {"type": "propose", "matter": {"type": "abandon"}})
        # As a sweep does, whose messages then go down with the broker.
        assert await store.agenda.due(real_site.clock())
        bus = type(real_site).at(broker.url)
        async with (
            bus.stack,
            working(store, bus.store().link, Settings(**SETTINGS), real_site.clock),
        ):
            broker.kill()
            broker.start()
            real_site.clock.skip(5)
            await eventually(lambda: len(hooks.posts) == 2 and not real_site.redis.exists(AGENDA))
    told = sorted(post.json()["items"][0]["about"] for post in hooks.posts)
    assert told == ["test", "vote"]
