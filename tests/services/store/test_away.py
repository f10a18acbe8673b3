"""A lone Redis that stalls, fills up or loses a reply, and a broker that is lost."""

import asyncio
import time

import pytest
import redis

from services.background import in_background
from services.settings import Settings
from services.store.channels import Channels
from services.store.errors import Stalled, StoreAway
from services.store.keys import table_keys
from services.store.link import Link
from services.store.node import Node
from services.store.topology import topology_at
from services.workers.worker import working
from tests.support.hall import Sitting, eventually
from tests.support.insisting import Insisting, insist
from tests.support.redis_server import RedisServer

DRAW = {"type": "draw", "piles": ["flight"] * 5}


async def test_a_stall_costs_a_queue_of_moves_one_time_out_and_mends_unaided(
    server, site_at, monkeypatch
):
    site = await site_at(server.url, patience=1)
    client = await insist(site.gateway)
    table = await Sitting.open(Insisting(client))
    appends, exchange = [], Node.exchange

    def counting(node, calls, *more, **options):
        appends.extend(call for call in calls if table_keys(table.id).commits in call)
        return exchange(node, calls, *more, **options)

    monkeypatch.setattr(Node, "exchange", counting)
    server.freeze()
    impatient = table.through(client)
    replies = await asyncio.gather(*(impatient.send(0, DRAW, key="draw") for _ in range(5)))
    health, tried = await client.get("/healthz"), len(appends)
    server.thaw()

    assert [(each.status, each.headers["Retry-After"]) for each in replies] == [(503, "1")] * 5
    assert "not answering" in (await replies[0].json())["detail"]
    assert health.status == 503
    assert tried <= 1
    assert (await (await table.send(0, DRAW, key="draw")).json())["receipt"]["seq"] == 4
    assert await table.seq() == 4


async def test_time_in_which_this_process_was_busy_is_not_a_stall(server, site_at):
    link = (await site_at(server.url, patience=2)).store().link
    await insist(lambda: link.call("PING"))
    server.freeze()
    call = asyncio.create_task(link.call("ECHO", "late"))
    await asyncio.sleep(0.01)
    loop = asyncio.get_running_loop()
    loop.call_soon(lambda: (time.sleep(2.1), loop.call_soon(server.thaw)))

    assert await call == b"late"


async def test_a_write_whose_reply_is_lost_is_not_sent_again(server):
    """Even if the URL asks redis-py to retry."""

    async def lose_the_reply(reader, writer):
        from_redis, to_redis = await asyncio.open_unix_connection(server.url[len("unix://") :])
        while request := await reader.read(65536):
            to_redis.write(request)
            reply = await from_redis.read(65536)
            if b"INCR" in request:
                break
            writer.write(reply)
        writer.close()
        to_redis.close()

    async with await asyncio.start_server(lose_the_reply, "127.0.0.1", 0) as proxy:
        port = proxy.sockets[0].getsockname()[1]
        link = Link(topology_at(f"redis://127.0.0.1:{port}?retry_on_timeout=yes"), patience=60)
        with pytest.raises(StoreAway):
            await link.call("INCR", "runs")
        assert await link.call("GET", "runs") == b"1"
        await link.close()


async def test_listeners_are_told_when_a_silent_connection_has_been_replaced(server, site_at):
    link, heard = (await site_at(server.url, patience=0.5)).store().link, []

    async def listener(message):
        heard.append(message)

    channels = Channels(link)
    channels.listen("news", listener)
    async with in_background(channels.run()):
        await eventually(lambda: heard)
        server.freeze()
        with pytest.raises(Stalled):
            await link.block(("PING",), 3)
        heard.clear()
        server.thaw()
        await eventually(lambda: None in heard)


async def test_a_redis_that_fills_up_stores_whole_commits_or_none_and_can_still_be_read(
    server, site_at
):
    site, plain = await site_at(server.url), redis.Redis.from_url(server.url)
    table = await Sitting.open(await site.gateway())
    await table.play(3)
    keys, statuses = table_keys(table.id), set()

    for room in range(200_000, -200_000, -20_000):  # the limit falls past what is in use
        frame = await table.read(seat=(await table.read(seat=0))["waiting_on"][0])
        command = await table.any_command(frame["seat"], frame["prompt"])
        plain.config_set("maxmemory", plain.info("memory")["used_memory"] + room)
        reply = await table.send(frame["seat"], command)
        statuses.add(reply.status)

        seq = frame["seq"] + (reply.status == 200)
        counts = plain.xlen(keys.commits), plain.hlen(keys.retries), plain.xlen(keys.shard.outbox)
        assert counts == (seq, seq, seq)
        ((_, last),) = plain.xrevrange(keys.commits, count=1)
        assert plain.hget(keys.beside, "hash") == last[b"hash"]

    assert statuses == {200, 503}
    assert "out of memory" in (await reply.json())["detail"]
    newcomer = table.through(await site.gateway())
    assert (await newcomer.read())["seq"] == (await newcomer.read(seat=0))["seq"] == seq
    assert (await newcomer.client.get("/healthz")).status == 503
    plain.config_set("maxmemory", 0)
    assert (await table.move())["seq"] == seq + 1
    plain.close()


async def test_games_go_on_while_the_brokers_own_redis_is_lost_and_after(server, site_at):
    site = await site_at(server.url)
    table = await Sitting.open(await site.gateway(), people=["Ann"], bots=["random"])

    async def bot_has_another_turn():
        turn = (await table.read(seat=0))["view"]["turn"]

        async def is_later():
            await table.move()
            return (await table.read())["view"]["turn"] >= turn + 2

        await eventually(is_later)

    with RedisServer() as broker, redis.Redis.from_url(broker.url) as queue:
        bus = (await site_at(broker.url)).store().link
        async with working(site.store(), bus, Settings(), site.clock):
            await bot_has_another_turn()
            assert queue.keys("*broker*")
            broker.kill()
            await bot_has_another_turn()
            broker.start()
            await bot_has_another_turn()
            await eventually(lambda: queue.keys("*broker*"))
            broker.kill()  # and the worker stops in good order all the same

    assert not [batch async for batch in site.store().servers.walk("*broker*")]
