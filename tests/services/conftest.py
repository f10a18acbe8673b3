"""Gateways and workers in the test's own process, on both fakeredis and a real Redis."""

import socket
from contextlib import AsyncExitStack

import fakeredis
import pytest
import redis
from aiohttp import ClientSession
from aiohttp.test_utils import TestClient, TestServer
from redis.crc import key_slot

from services.gateway.server import create_app
from services.gateway.serving import serving
from services.settings import Settings
from services.store.link import Link
from services.store.store import Store
from services.workers.worker import working
from tests.support.hall import Clock
from tests.support.redis_server import RedisServer


class Site:
    """One Redis, and whatever a test starts on it. Each part has connections of its own."""

    def __init__(self, connect, connect_async):
        self.redis = connect()
        self.clock = Clock()
        self.replicas, self.patience = 0, 60  # a loaded machine must not look like a stall
        self.stack = AsyncExitStack()
        self._connect_async = connect_async
        self.stack.callback(self.redis.close)

    @classmethod
    def at(cls, url):
        return cls(lambda: redis.Redis.from_url(url), lambda: redis.asyncio.Redis.from_url(url))

    def store(self):
        store = Store(self._connect_async(), self.replicas, self.patience)
        self.stack.push_async_callback(store.link.close)
        return store

    async def gateway(self, **settings):
        app = await create_app(self.store(), Settings(**settings), self.clock)
        return await self.stack.enter_async_context(TestClient(TestServer(app)))

    async def worker(self, **settings):
        store, broker = self.store(), self.store().link
        await self.stack.enter_async_context(
            working(store, broker, Settings(**settings), self.clock)
        )


@pytest.fixture(autouse=True)
def one_slot_a_call(monkeypatch):
    """On any Redis, fail the call that a Cluster would refuse."""
    send = Link.calls

    def checking(link, calls, **options):
        for name, *words in calls:
            if name in ("EVAL", "EVALSHA"):
                words = words[2 : 2 + words[1]]
            elif name not in ("DEL", "UNLINK", "EXISTS", "MGET", "RENAME"):
                continue
            keys = [key if isinstance(key, bytes) else key.encode() for key in words]
            assert len(set(map(key_slot, keys))) <= 1, f"{name} spans slots: {keys}"
        return send(link, calls, **options)

    monkeypatch.setattr(Link, "calls", checking)


@pytest.fixture(scope="session")
def redis_url():
    with RedisServer() as server:
        yield server.url


@pytest.fixture
async def real_site(redis_url):
    site = Site.at(redis_url)
    site.redis.flushall()
    async with site.stack:
        yield site


@pytest.fixture
async def fake_site():
    server = fakeredis.FakeServer()
    site = Site(
        lambda: fakeredis.FakeRedis(server=server), lambda: fakeredis.FakeAsyncRedis(server=server)
    )
    async with site.stack:
        yield site


@pytest.fixture(params=["fake", "real"])
def site(request):
    return request.getfixturevalue(f"{request.param}_site")


@pytest.fixture
async def client(real_site):
    """A gateway with no worker behind it."""
    return await real_site.gateway()


@pytest.fixture
async def served(real_site):
    """A store, a port and a client, with the real server: `TestServer` cancels handlers."""
    store, listener = real_site.store(), socket.create_server(("127.0.0.1", 0))
    app, port = await create_app(store, Settings()), listener.getsockname()[1]
    async with serving(app, listener), ClientSession(f"http://127.0.0.1:{port}") as client:
        yield store, port, client


@pytest.fixture
async def fragile():
    """A site, with the durable Redis under it for the test to kill."""
    with RedisServer(durable=True) as server:
        site = Site.at(server.url)
        async with site.stack:
            yield site, server
