"""What aiohttp does when a client leaves or stops reading, and what we make of it."""

import asyncio

from aiohttp import WSMsgType

from services.gateway.live.outlet import Outlet
from services.play.queries import Queries
from tests.support.hall import Sitting, eventually
from tests.support.wire import wire_to

HANDSHAKE = (
    "Connection: Upgrade",
    "Upgrade: websocket",
    "Sec-WebSocket-Version: 13",
    "Sec-WebSocket-Key: " + "A" * 22 + "==",
)


async def test_a_client_that_leaves_during_the_handshake_is_no_crash(served, monkeypatch):
    store, port, client = served
    table, position = await Sitting.open(client), Queries.position
    asked, left = asyncio.Event(), asyncio.Event()

    async def slowly(*what):
        asked.set()
        await left.wait()
        return await position(*what)

    async def counted():
        lines = (await (await client.get("/metrics")).text()).splitlines()
        return [line for line in lines if line.startswith("meadhall_requests_t") and "live" in line]

    monkeypatch.setattr(Queries, "position", slowly)
    async with wire_to(port) as wire:
        wire.send(f"GET {table.path('/live')}", *HANDSHAKE)
        await eventually(asked.is_set)
        wire.writer.write_eof()
        assert await wire.ends()
    left.set()

    (line,) = await eventually(counted)
    assert 'status="400"' in line
    assert await store.failures.all() == []


async def test_a_ping_is_answered_unless_its_sender_has_stopped_reading(client, monkeypatch):
    table = await Sitting.open(client)
    async with client.ws_connect(table.path("/live"), autoping=False) as ws:
        await ws.receive(timeout=60)
        backlogged = iter([True])
        monkeypatch.setattr(Outlet, "is_backlogged", lambda _: next(backlogged, False))

        await ws.ping(b"behind")
        await ws.ping(b"in step")

        assert (await ws.receive(timeout=60))[:2] == (WSMsgType.PONG, b"in step")
