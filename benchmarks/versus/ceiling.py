"""The most that this stack can do: the bare handler, on a Redis as durable as ours."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from benchmarks.rig.site import durable_redis
from benchmarks.rig.wire import Http, WebSocket
from benchmarks.versus.load import Contender, Lane
from tests.support.served import Running


class _Appends(Lane):
    is_over = False

    def __init__(self, connection: Http | WebSocket, path: str) -> None:
        self._connection, self._path, self._seq = connection, path, 0

    async def start(self) -> None:
        pass

    async def move(self) -> float:
        self._seq += 1
        sent = time.perf_counter()
        if isinstance(self._connection, Http):
            await self._connection.request(self._path, b"%d" % self._seq)
        else:
            self._connection.send(b"%d" % self._seq)
            await self._connection.receive()
        return time.perf_counter() - sent

    def close(self) -> None:
        self._connection.close()


class Ceiling(Contender):
    def __init__(self, port: int, pids: list[int], by_socket: bool) -> None:
        self._port, self.pids, self._by_socket = port, pids, by_socket

    async def lane(self, number: int) -> Lane:
        port, path = self._port, f"/table-{number}"
        opening = WebSocket.open(port, path) if self._by_socket else Http.connect(port)
        return _Appends(await opening, path)


@contextmanager
def ceiling(folder: Path, *, by_socket: bool = False) -> Iterator[Ceiling]:
    with (
        durable_redis(folder) as redis,
        Running(sys.executable, "-m", "benchmarks.versus.bare", redis.url) as server,
    ):
        port = int(server.wait_for(r"Listening on port (\d+)\.")[1])
        yield Ceiling(port, [server.process.pid, redis.pid], by_socket)
