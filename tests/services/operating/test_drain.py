import asyncio
import json
import socket
import threading
from contextlib import AsyncExitStack

from aiohttp import ClientSession, WSCloseCode

from domain.games import TITLES
from domain.title import Title
from services.gateway import draining
from services.gateway.server import create_app
from services.gateway.serving import serving
from services.settings import Settings
from services.workers.worker import working
from tests.support.hall import Sitting, eventually
from tests.support.served import MEADHALL, Running
from tests.support.wire import wire_to

PATIENT = (
    "from services.gateway.requests import reading; reading.BODY_SECONDS = 200;"
    "from services.cli import main; main()"
)
"""The command, with time for a body on the busiest machine."""


async def is_unready(client):
    return (await client.get("/readyz")).status == 503


async def test_sigterm_fails_readiness_moves_sockets_on_and_answers_the_move_under_way(
    real_site, client, redis_url
):
    table = await Sitting.open(client)
    body = json.dumps({"command": {"type": "resign"}}).encode()
    command = (MEADHALL[0], "-c", PATIENT, "gateway", "--redis", redis_url, "--port", "0")
    with Running(*command) as gateway:
        url, port = gateway.wait_for(r"serving at (http://\S+:(\d+))\s").groups()
        async with (
            ClientSession(url) as there,
            table.through(there).live(1) as ws,
            wire_to(int(port)) as wire,
        ):
            assert (await there.get("/readyz")).status == 200
            await ws.receive(timeout=60)
            headers = (f"Authorization: Bearer {table.tokens[0]}", f"Content-Length: {len(body)}")
            wire.send(f"POST {table.path('/commands')}", *headers, "Expect: 100-continue")
            assert (await wire.reply()).status == 100

            gateway.process.terminate()

            assert (await ws.receive(timeout=60)).data == WSCloseCode.GOING_AWAY
            assert await is_unready(there)
            late = await table.through(there).send(1, {"type": "resign"})
            assert (late.status, late.headers["Retry-After"]) == (503, "1")
            wire.writer.write(body)
            reply = await wire.reply()
        assert await asyncio.to_thread(gateway.process.wait, 90) == 0

    assert (reply.status, reply.headers["Connection"]) == (200, "close")
    assert reply.json()["receipt"]["hash"] == (await table.log())[-1]["hash"]


async def test_moves_are_taken_while_a_balancer_has_time_to_notice(real_site, monkeypatch):
    noticed, sleep = asyncio.Event(), asyncio.sleep
    monkeypatch.setattr(
        draining.asyncio, "sleep", lambda s, *more: noticed.wait() if s == 77 else sleep(s, *more)
    )
    app = await create_app(real_site.store(), Settings(drain_delay=77))
    listener, stack = socket.create_server(("127.0.0.1", 0)), AsyncExitStack()
    await stack.enter_async_context(serving(app, listener))
    async with ClientSession(f"http://127.0.0.1:{listener.getsockname()[1]}") as client:
        stopping = asyncio.create_task(stack.aclose())
        await eventually(lambda: is_unready(client))

        assert (await client.get("/healthz")).status == 200
        assert await (await Sitting.open(client)).move()
    noticed.set()
    await stopping


async def test_a_worker_that_is_stopped_stores_the_move_that_its_bot_is_making(
    real_site, client, monkeypatch
):
    table = await Sitting.open(client, ["Ann"], bots=["standard"])
    thinking, stopped = threading.Event(), threading.Event()
    standard = TITLES["ravens"].standard_bot

    def slowly(*what):
        thinking.set()
        stopped.wait(60)
        return standard(*what)

    monkeypatch.setattr(Title, "bots", {"standard": slowly})
    store = real_site.store()
    async with working(store, store.link, Settings()):
        await eventually(thinking.is_set)
        asyncio.get_running_loop().call_later(0.2, stopped.set)

    assert (await table.log())[2]["by_bot"]
