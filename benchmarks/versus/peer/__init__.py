"""boardgame.io, driven by the messages that its own client sends over Socket.IO."""

import shutil
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click
import msgspec
from msgspec import Raw, Struct

from benchmarks.rig.wire import Failed, Http, WebSocket
from benchmarks.versus.load import Contender, Lane
from tests.support.served import Running

HERE = Path(__file__).parent
_EVENT = b"42/race,"


class _Runner(Struct):
    at: int
    hand: list[str] | int


class _Board(Struct):
    lanes: list[list[str]]
    runners: list[_Runner]


class _Context(Struct):
    gameover: bool = False


class _State(Struct, rename={"board": "G", "id": "_stateID"}):
    board: _Board
    ctx: _Context
    id: int


class _Sync(Struct):
    state: _State


class _Event(Struct, array_like=True):
    name: str
    match: str
    body: Raw


_EVENTS = msgspec.json.Decoder(_Event)


class _Socket(WebSocket):
    @classmethod
    async def to(cls, port: int) -> "_Socket":
        self = await cls.open(port, "/socket.io/?EIO=4&transport=websocket")
        await self.receive()
        self.send(b"40/race,")
        await self.receive()
        return self

    def emit(self, *event: object) -> None:
        self.send(_EVENT + msgspec.json.encode(event))

    async def next(self, name: str) -> Raw:
        while True:
            if (message := await self.receive()) == b"2":
                self.send(b"3")
            elif (event := _EVENTS.decode(message.removeprefix(_EVENT))).name == name:
                return event.body

    async def sync(self, match: str, seat: str | None, credentials: str | None) -> _State:
        self.emit("sync", match, seat, credentials, 2)
        return msgspec.json.decode(await self.next("sync"), type=_Sync).state


class _Race(Lane):
    def __init__(self, port: int, sockets: list[_Socket]) -> None:
        self._port, self._sockets = port, sockets

    async def start(self) -> None:
        http = await Http.connect(self._port)  # Node closes one that is idle for 5 s
        self._match = (await http.json("/games/race/create", {"numPlayers": 2}))["matchID"]
        self._credentials, self._states = [], []
        for seat in "01":
            join = {"playerID": seat, "playerName": f"Player {seat}"}
            joined = await http.json(f"/games/race/{self._match}/join", join)
            self._credentials.append(joined["playerCredentials"])
        http.close()
        for seat, socket, key in zip("01", self._sockets, self._credentials, strict=True):
            self._states.append(await socket.sync(self._match, seat, key))

    async def move(self) -> float:
        seat = (number := self._states[0].id) % 2
        board = self._states[seat].board
        runner = board.runners[seat]
        assert isinstance(runner.hand, list)
        ahead = board.lanes[seat][runner.at]
        payload = {
            "type": "step",
            "args": [ahead if ahead in runner.hand else runner.hand[0]],
            "playerID": str(seat),
            "credentials": self._credentials[seat],
        }
        action, sent = {"type": "MAKE_MOVE", "payload": payload}, time.perf_counter()
        self._sockets[seat].emit("update", action, number, self._match, str(seat))
        await self._update(seat, number + 1)
        waited = time.perf_counter() - sent
        await self._update(1 - seat, number + 1)
        return waited

    async def _update(self, seat: int, number: int) -> None:
        update = await self._sockets[seat].next("update")
        self._states[seat] = msgspec.json.decode(update, type=_State)
        if self._states[seat].id != number:
            raise Failed("boardgame.io did not take a move.")

    @property
    def is_over(self) -> bool:
        return self._states[0].ctx.gameover

    async def watcher(self) -> WebSocket:
        socket = await _Socket.to(self._port)
        await socket.sync(self._match, None, None)
        return socket

    def close(self) -> None:
        for socket in self._sockets:
            socket.close()


class Peer(Contender):
    def __init__(self, port: int, pid: int) -> None:
        self._port, self.pids = port, [pid]

    async def lane(self, number: int) -> Lane:
        sockets = [await _Socket.to(self._port) for _ in range(2)]
        return _Race(self._port, sockets)


def install() -> None:
    if not shutil.which("npm") or not shutil.which("node"):
        raise click.ClickException("The peer needs Node.js, and there is no `node` or `npm`.")
    if not (HERE / "node_modules" / ".package-lock.json").exists():
        quiet = ("--no-audit", "--no-fund", "--no-package-lock", "--loglevel=error")
        done = subprocess.run(
            ["npm", "install", "--ignore-scripts", *quiet], cwd=HERE, capture_output=True, text=True
        )
        if done.returncode:
            raise click.ClickException(f"npm could not install boardgame.io:\n{done.stderr}")


@contextmanager
def peer(folder: Path | None) -> Iterator[Peer]:
    """With a folder, on its file store, which does no fsync."""
    files = [HERE / "server.js", folder] if folder else [HERE / "server.js"]
    with Running("node", *files, env={"NODE_ENV": "production"}) as server:
        yield Peer(int(server.wait_for(r"Listening on port (\d+)\.")[1]), server.process.pid)
