"""Two gateways and two workers, as processes, with a proxy on every way in and out."""

import asyncio
import json
import re
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, suppress
from functools import partial

from services.local.tether import tethered
from tests.faults.proxy import HOST, Proxy
from tests.faults.stores import Lone
from tests.support.served import MEADHALL, Running

PATIENCE = 120
"""Seconds. It only turns a hang into a failure."""


async def wait_until(look: Callable[[], object], what: str) -> None:
    try:
        async with asyncio.timeout(PATIENCE):
            while not look():  # noqa: ASYNC110
                await asyncio.sleep(0.02)
    except TimeoutError:
        raise TimeoutError(f"Waited in vain for {what}.") from None


class Service:
    def __init__(self, role: str, name: str) -> None:
        self.role, self.name = role, name
        self.to_store, self.to_broker, self.front = Proxy(), Proxy(), Proxy()
        self.running: Running | None = None

    async def wire(self, store, broker: Lone | None) -> None:
        flags = ["--redis", await _url_through(self.to_store, store)]
        flags += ["--replicas", str(store.replicas), "--rate-limits", "off"]
        if broker:
            flags += ["--broker", await _url_through(self.to_broker, broker)]
        if self.role == "gateway":
            self.port = await self.front.open(None)
            flags += ["--host", HOST, "--port", "0"]
        self.running = Running(*tethered(*MEADHALL, self.role, *flags, "--log-level", "warning"))

    async def start(self) -> None:
        """Like any supervisor, try again if it exits because the store is away."""
        earlier = len(self.running.output())

        def ready():
            if self.has_exited():
                self.running.launch()
            return "Ctrl-C stops it" in self.running.output()[earlier:]

        self.running.launch()
        await wait_until(ready, f"{self.name} to start")
        if found := re.search(r"serving at http://\S+:(\d+)", self.running.output()[earlier:]):
            self.front.targets[self.port] = int(found[1])

    def kill(self) -> None:
        self.front.targets = dict.fromkeys(self.front.targets)
        if process := getattr(self.running, "process", None):
            process.kill()
            process.wait()

    def has_exited(self) -> bool:
        return self.running.process.poll() is not None

    def errors(self) -> Iterator[str]:
        """No fault is a surprise to the service, so none may be logged as an error."""
        for line in self.running.output().splitlines():
            with suppress(ValueError):
                if line.startswith("{") and json.loads(line)["level"] in ("error", "critical"):
                    yield f"{self.name} logged {line}"
            if line.startswith("Traceback"):
                yield f"{self.name} printed a traceback"


class Site:
    def __init__(self, store, own_broker: bool) -> None:
        self.store = store
        self.broker = Lone("--appendonly", "no") if own_broker else None
        self.gateways = [Service("gateway", f"gateway {n}") for n in (1, 2)]
        self.workers = [Service("worker", f"worker {n}") for n in (1, 2)]
        self.services = [*self.gateways, *self.workers]

    async def __aenter__(self):
        async with AsyncExitStack() as stack:
            self._thread = stack.enter_context(ThreadPoolExecutor(1))
            for server in filter(None, (self.store, self.broker)):
                await self.do(server.__enter__)
                stack.push_async_callback(self.do, server.__exit__)
            for service in self.services:
                for proxy in (service.to_store, service.to_broker, service.front):
                    stack.callback(proxy.close)
                stack.callback(service.kill)
                await service.wire(self.store, self.broker)
            await asyncio.gather(*(service.start() for service in self.services))
            self._stack = stack.pop_all()
        return self

    async def __aexit__(self, *_):
        await self._stack.aclose()

    @property
    def urls(self) -> list[str]:
        return [f"http://{HOST}:{gateway.port}" for gateway in self.gateways]

    async def do(self, blocking, *args, **options):
        """On one lasting thread, since a Redis is tied to the life of the thread that starts it."""
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._thread, partial(blocking, *args, **options))


async def _url_through(proxy: Proxy, server) -> str:
    return server.url_through({target: await proxy.open(target) for target in server.targets})
