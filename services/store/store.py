"""The store as a whole."""

import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from redis.asyncio import Redis

from domain.games import TITLES
from domain.packs import Pack
from domain.title import Title
from projections.models import stamp_of
from services.signing import ServerKey
from services.store.agenda import Agenda
from services.store.journal import Journal
from services.store.keys import SIGNING_KEY, pack_key
from services.store.link import Link
from services.store.models import Models
from services.store.outbox import Outbox
from services.store.plans import Plans

TIMEOUT_SECONDS = 5


class Store:
    def __init__(self, redis: Redis) -> None:
        self.link = Link(redis)
        self.journal = Journal(self.link)
        self.outbox = Outbox(self.link)
        self.agenda = Agenda(self.link)
        self.plans = Plans(self.link)
        self.models = Models(self.link, {stamp_of(title) for title in TITLES.values()})
        self._packs: dict[str, Pack] = {}

    async def server_key(self) -> ServerKey:
        """The key that every gateway signs with. The first process to ask makes it."""
        calls = [("SETNX", SIGNING_KEY, secrets.token_bytes(32)), ("GET", SIGNING_KEY)]
        return ServerKey((await self.link.calls(calls))[1])

    async def keep_pack(self, pack: Pack) -> None:
        await self.link.call("SETNX", pack_key(pack.hash), pack.body)

    async def pack(self, title: Title, hash: str) -> Pack:
        if hash not in self._packs:
            body = await self.link.call("GET", pack_key(hash))
            self._packs[hash] = Pack.decode(body, title.components)
        return self._packs[hash]

    async def check_writable(self) -> None:
        """Raises `StoreAway` unless a move could be stored. Nothing is written."""
        await self.link.call("SETNX", SIGNING_KEY, secrets.token_bytes(32))


@asynccontextmanager
async def open_store(url: str) -> AsyncIterator[Store]:
    """A client made from a URL never retries by itself, so no script runs twice unseen."""
    store = Store(
        Redis.from_url(url, socket_timeout=TIMEOUT_SECONDS, socket_connect_timeout=TIMEOUT_SECONDS)
    )
    try:
        await store.link.call("PING")
        yield store
    finally:
        await store.link.close()
