"""The store as a whole."""

import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import structlog
from redis.asyncio import Redis

from domain.games import TITLES
from domain.packs import Pack
from domain.title import Title
from projections.models import stamp_of
from services.signing import ServerKey
from services.store.agenda import Agenda
from services.store.archive import Archives
from services.store.backlog import Backlog
from services.store.failures import Failures
from services.store.journal import Journal
from services.store.keys import SIGNING_KEY, pack_key
from services.store.link import Link
from services.store.models import Models
from services.store.node import PATIENCE
from services.store.outbox import Outbox
from services.store.plans import Plans
from services.store.pulse import Pulse
from services.store.servers import Servers
from services.store.topology import Topology, topology_at

log = structlog.get_logger()


class Store:
    def __init__(
        self, redis: Redis | Topology, replicas: int = 0, patience: float = PATIENCE
    ) -> None:
        self.link = Link(redis, replicas, patience)
        self.servers = Servers(self.link)
        self.journal = Journal(self.link)
        self.outbox = Outbox(self.link.unconfirmed)
        self.backlog = Backlog(self.link)
        self.failures = Failures(self.link.unconfirmed)
        self.pulse = Pulse(self.link.unconfirmed)
        self.archives = Archives(self.link.unconfirmed)
        self.agenda = Agenda(self.link)
        self.plans = Plans(self.link)
        self.models = Models(self.link.unconfirmed, {stamp_of(title) for title in TITLES.values()})
        self._packs: dict[str, Pack] = {}

    async def server_key(self) -> ServerKey:
        """The key that every gateway signs with. The first process to ask makes it."""
        return ServerKey(await self.link.keep_first(SIGNING_KEY, secrets.token_bytes(32)))

    async def keep_pack(self, pack: Pack) -> None:
        await self.link.call("SETNX", pack_key(pack.hash), pack.body)

    def know_pack(self, pack: Pack) -> None:
        """One that this process has already, and so need not read."""
        self._packs[pack.hash] = pack

    async def pack(self, title: Title, hash: str) -> Pack:
        if hash not in self._packs:
            body = await self.link.call("GET", pack_key(hash))
            self._packs[hash] = Pack.decode(body, title.components)
        return self._packs[hash]

    async def check_writable(self) -> None:
        """Raises `StoreAway` unless a move could be stored. Nothing is written."""
        await self.link.check_writable()

    async def warn_of_risks(self) -> None:
        for risk in await self.servers.risks():
            log.warning("store at risk", master=risk.master, setting=risk.setting, risk=risk.text)


@asynccontextmanager
async def open_store(url: str, replicas: int = 0) -> AsyncIterator[Store]:
    """The URL may name a lone Redis, a Sentinel set or a Cluster."""
    store = Store(topology_at(url), replicas)
    try:
        await store.link.call("PING")
        yield store
    finally:
        await store.link.close()


@asynccontextmanager
async def open_bus(store: Store, broker_url: str | None) -> AsyncIterator[Link]:
    """The way to the broker's Redis, which is the store's unless another is named."""
    if broker_url is None:
        yield store.link
        return
    bus = Link(topology_at(broker_url))
    try:
        yield bus
    finally:
        await bus.close()
