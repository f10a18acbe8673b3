"""A proxy that can cut, stall and tamper with the connections that pass through it."""

import asyncio
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

HOST = "127.0.0.1"
CUT = object()
"""What a trap gives to end the connection in place of the bytes."""

Target = int | str | None
"""A port, a Unix socket's path, or nothing while the server is down."""
Trap = Callable[[bytes, bytes], object]
"""Given how the latest request began and some bytes, what to send instead. `None` lets them by."""

_NODE = re.compile(rb"(127\.0\.0\.1(?:\r\n\$5\r\n|\r\n:|:))(\d{5})")
"""An address as a Sentinel, `CLUSTER SLOTS` and a redirection give it."""


class Proxy:
    """All of one process's ways to some servers, which therefore fail together."""

    def __init__(self) -> None:
        self.targets: dict[int, Target] = {}
        """By the port that leads there."""
        self.lines: set[_Line] = set()
        self.held: list[Callable[[], None]] | None = None
        self._servers: list[asyncio.Server] = []
        self._ports: dict[bytes, bytes] = {}
        self._traps: dict[str, Trap] = {}

    async def open(self, target: Target) -> int:
        loop = asyncio.get_running_loop()
        server = await loop.create_server(lambda: _Line(self, port).near, HOST, 0)
        port = server.sockets[0].getsockname()[1]
        self._servers.append(server)
        self.targets[port] = target
        if isinstance(target, int):
            self._ports[b"%d" % target] = b"%d" % port
        return port

    def close(self) -> None:
        for server in self._servers:
            server.close()
        self.cut()

    def cut(self) -> int:
        """Gives how many connections there were."""
        lines = list(self.lines)
        for line in lines:
            line.cut()
        return len(lines)

    def stall(self) -> None:
        self.held = []

    def resume(self) -> None:
        """What was held arrives late, even if its sender has given up on it."""
        held, self.held = self.held or [], None
        for deliver in held:
            deliver()

    @contextmanager
    def trapping(self, way: str, trap: Trap) -> Iterator[None]:
        """`way` is `request` or `reply`."""
        self._traps[way] = trap
        try:
            yield
        finally:
            del self._traps[way]

    def filtered(self, way: str, request: bytes, data: bytes) -> object:
        if way == "reply" and self._ports and b"127.0.0.1" in data:
            data = _NODE.sub(lambda at: at[1] + self._ports.get(at[2], at[2]), data)
        instead = self._traps[way](request, data) if way in self._traps else None
        return data if instead is None else instead


class _Line:
    """A client's connection, and the one that the proxy makes for it."""

    def __init__(self, proxy: Proxy, port: int) -> None:
        self.proxy, self.target = proxy, proxy.targets[port]
        self.near, self.far = _End(self, "request"), _End(self, "reply")
        self._request, self._last_way = b"", "reply"
        self._early: list[tuple[str, bytes | None]] | None = []
        """What comes before the far end is connected."""

    def begin(self) -> None:
        self.proxy.lines.add(self)
        self._connecting = asyncio.create_task(self._connect())

    def carry(self, way: str, data: bytes | None) -> None:
        """`None` is the end of the stream."""
        if self._early is not None:
            self._early.append((way, data))
            return
        if self.proxy.held is not None:
            self.proxy.held.append(partial(self.carry, way, data))
            return
        to = (self.far if way == "request" else self.near).transport
        if to is None or to.is_closing():
            self.proxy.lines.discard(self)
        elif data is None:
            to.close()
        else:
            if way == "request" and self._last_way == "reply":
                self._request = data
            self._last_way = way
            if (sent := self.proxy.filtered(way, self._request, data)) is CUT:
                self.cut()
            else:
                to.write(sent)

    def cut(self) -> None:
        self.proxy.lines.discard(self)
        for end in (self.near, self.far):
            if end.transport:
                end.transport.abort()

    async def _connect(self) -> None:
        loop = asyncio.get_running_loop()
        try:
            if isinstance(self.target, int):
                await loop.create_connection(lambda: self.far, HOST, self.target)
            elif self.target:
                await loop.create_unix_connection(lambda: self.far, self.target)
        except OSError:
            pass
        early, self._early = self._early, None
        if self.far.transport is None or self not in self.proxy.lines:
            self.cut()
        for way, data in early:
            self.carry(way, data)


class _End(asyncio.Protocol):
    transport = None

    def __init__(self, line: _Line, way: str) -> None:
        self._line, self._way = line, way

    def connection_made(self, transport) -> None:
        self.transport = transport
        if self._way == "request":
            self._line.begin()

    def data_received(self, data: bytes) -> None:
        self._line.carry(self._way, data)

    def connection_lost(self, _) -> None:
        self._line.carry(self._way, None)
