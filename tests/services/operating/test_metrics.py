import math

from dramatiq import Message

from services.store.keys import BROKER_NAMESPACE
from tests.support.crashing import scrape, shows
from tests.support.hall import Sitting, eventually


async def test_the_backlog_ages_until_a_worker_comes(real_site, client):
    await Sitting.open(client)
    real_site.clock.skip(500)

    await eventually(lambda: shows(real_site, client, store_up=1, tables_behind=1))
    backlog, now = real_site.store().backlog, real_site.clock()
    assert 500_000 <= await backlog.outbox_age(now) < 900_000
    assert 500_000 <= await backlog.projection_lag(now) < 900_000

    await real_site.worker()
    caught_up = {"outbox_age_seconds": 0, "projection_lag_seconds": 0, "tables_behind": 0}
    await eventually(lambda: shows(real_site, client, **caught_up))


async def test_notes_that_a_dead_relay_took_do_not_age(real_site, client):
    await Sitting.open(client)
    store = real_site.store()
    await eventually(store.outbox.take)

    assert await store.backlog.outbox_age(real_site.clock() + 9000) == 0


async def test_a_message_that_no_worker_can_take_is_a_dead_letter(real_site, client):
    message = Message("tables", "of_a_later_release", (), {}, {"redis_message_id": "1"})
    real_site.redis.hset(f"{BROKER_NAMESPACE}:tables.msgs", "1", message.encode())
    real_site.redis.rpush(f"{BROKER_NAMESPACE}:tables", "1")
    await real_site.worker()

    await eventually(lambda: real_site.redis.zcard(f"{BROKER_NAMESPACE}:tables.XQ"))
    await eventually(lambda: shows(real_site, client, dead_letters=1))


async def test_refusals_and_sockets_are_counted_and_no_table_is_named(real_site, client):
    table = await Sitting.open(client)
    await table.send(0, {"type": "resign"}, prompt="1")
    await client.get(f"/nowhere/{table.id}")
    async with table.live() as ws:
        await ws.receive(timeout=60)
        assert await shows(real_site, client, sockets=1)

    text = await (await client.get("/metrics")).text()
    assert 'meadhall_refusals_total{rule="TBL-2.2"} 1.0' in text
    assert table.id not in text
    await eventually(lambda: shows(real_site, client, sockets=0))


async def test_many_scrapes_ask_the_store_once(real_site, client):
    real_site.clock.stop()
    await eventually(lambda: shows(real_site, client, tables_behind=0))
    await Sitting.open(client)

    assert "meadhall_tables_behind 0.0" in await (await client.get("/metrics")).text()
    await eventually(lambda: shows(real_site, client, tables_behind=1))


async def test_metrics_answer_while_the_store_hangs_or_is_gone(fragile):
    site, server = fragile
    client = await site.gateway()
    await eventually(lambda: shows(site, client, store_up=1))

    for mishap in (server.freeze, server.kill):
        mishap()
        figures = await scrape(site, client)
        assert (figures["store_up"], figures["sockets"]) == (0, 0)
        assert math.isnan(figures["tables_behind"])
    assert (await client.get("/readyz")).status == 503
