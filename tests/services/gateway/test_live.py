import asyncio
import socket

import pytest
from aiohttp import WSCloseCode

from services.gateway.context import HALL
from services.gateway.live import outlet, rooms
from services.play import queries
from services.store.keys import table_keys
from tests.support.hall import Sitting, eventually, seqs_in, updates_until


@pytest.mark.parametrize("viewer", [None, 1], ids=["spectator", "player"])
async def test_a_socket_that_keeps_reconnecting_misses_and_repeats_nothing(site, viewer):
    table = await Sitting.open(await site.gateway())
    elsewhere = table.through(await site.gateway())
    await site.worker()
    playing, updates = asyncio.create_task(table.play(30)), []

    while (seq := updates[-1]["seq"] if updates else 0) < 33:
        async with elsewhere.live(viewer, after=seq) as ws:
            updates += await updates_until(ws, min(seq + 4, 33))
    await playing

    assert [commit for each in updates for commit in each["commits"]] == await table.log(viewer)
    assert updates[-1]["frame"] == await table.read("/frames/33", viewer)


async def test_a_player_hears_of_a_move_without_any_worker(client):
    table = await Sitting.open(client)
    protocols = ["meadhall", f"bearer.{table.tokens[1]}"]

    async with client.ws_connect(table.path("/live"), protocols=protocols) as ws:
        (greeting,) = await updates_until(ws, 3)
        await table.move()
        (update,) = await updates_until(ws, 4)

    assert ws.protocol == "meadhall"
    assert (greeting["commits"], greeting["frame"]["seat"]) == ([], 1)
    assert (update["after"], seqs_in([update])) == (3, [4])


async def test_a_long_catch_up_comes_in_pages_with_the_frame_last(client, monkeypatch):
    monkeypatch.setattr(queries, "PAGE", 5)
    table = await Sitting.open(client)
    await table.play(9)

    async with table.live() as ws:
        updates = await updates_until(ws, 12)

    assert [(each["seq"], bool(each["frame"])) for each in updates] == [(5, 0), (10, 0), (12, 1)]
    assert [(await table.read(f"/log?after={n}"))["more"] for n in (6, 7)] == [True, False]


async def test_a_spectator_who_missed_an_update_is_caught_up_by_the_next(real_site):
    table = await Sitting.open(await real_site.gateway())
    channel = table_keys(table.id).updates
    async with table.live(after=3) as ws:
        await updates_until(ws, 3)
        await eventually(lambda: real_site.redis.pubsub_numsub(channel)[0][1])
        await table.play(2)
        real_site.redis.publish(channel, b"4 5 hash not for a socket at 3")

        assert seqs_in(await updates_until(ws, 5)) == [4, 5]


async def test_moves_made_while_the_gateway_was_cut_off_from_pubsub_arrive(real_site):
    table = await Sitting.open(await real_site.gateway())
    async with table.live(0, after=3) as ws:
        await updates_until(ws, 3)
        await eventually(lambda: real_site.redis.client_kill_filter(_type="pubsub"))
        await table.play(2)

        assert seqs_in(await updates_until(ws, 5)) == [4, 5]


async def test_a_watcher_who_stops_reading_is_dropped_and_holds_up_nobody(real_site, monkeypatch):
    monkeypatch.setattr(outlet, "PATIENCE_SECONDS", 0.1)
    table = await Sitting.open(await real_site.gateway())
    metric = table.client.app[HALL].metrics.registry.get_sample_value
    with socket.create_connection((table.client.host, table.client.port)) as stalled:
        upgrade = "Upgrade: websocket\r\nConnection: upgrade\r\nSec-WebSocket-Version: 13"
        key = "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA=="
        stalled.sendall(
            f"GET {table.path('/live')} HTTP/1.1\r\nHost: x\r\n{upgrade}\r\n{key}\r\n\r\n".encode()
        )
        await table.play(2)
        async with table.live(after=5) as ws:
            await updates_until(ws, 5)
            channel = table_keys(table.id).updates
            await eventually(lambda: metric("meadhall_sockets") == 2)
            await eventually(lambda: real_site.redis.pubsub_numsub(channel)[0][1])
            (room,) = table.client.app[HALL].rooms._rooms.values()
            rooms.nudge(room, None)
            await eventually(lambda: all(s._sent["game"] == 5 and not s._task for s in room))

            for seq in range(6, 60):
                await rooms.on_update(
                    room, b'%d %d hash {"seq":%d,"pad":"%b"}' % (seq - 1, seq, seq, b"x" * 500_000)
                )
                await updates_until(ws, seq)
            await eventually(lambda: metric("meadhall_sockets") == 1)


async def test_sockets_are_told_when_the_gateway_stops(client):
    table = await Sitting.open(client)
    async with table.live() as ws:
        await updates_until(ws, 3)
        _, message = await asyncio.gather(client.server.close(), ws.receive())

    assert message.data == WSCloseCode.GOING_AWAY
