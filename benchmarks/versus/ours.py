"""Odin's Ravens on a real `meadhall serve`, by random legal moves over the live socket."""

import random
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec
from msgspec import Raw, Struct

from benchmarks.rig.wire import Failed, Http, WebSocket
from benchmarks.versus.load import Contender, Lane
from tests.support.served import Served


class _Option(Struct):
    command: Raw
    draft: bool


class _Prompt(Struct):
    id: str
    options: list[_Option]


class _Frame(Struct):
    seq: int
    status: str
    waiting_on: list[int]
    prompt: _Prompt | None


class _Message(Struct):
    type: str = "update"
    frame: _Frame | None = None
    options: list[_Option] = []
    receipt: Raw = Raw()


_MESSAGE = msgspec.json.Decoder(_Message)


class _Player:
    def __init__(self, socket: WebSocket) -> None:
        self.socket, self.frame = socket, _Frame(0, "", [], None)

    async def hear(self) -> _Message:
        message = _MESSAGE.decode(body := await self.socket.receive())
        if message.type == "problem":
            raise Failed(body.decode())
        self.frame = message.frame or self.frame
        return message

    async def ask(self, answer: str, **request: object) -> _Message:
        self.socket.send(msgspec.json.encode(request))
        while (message := await self.hear()).type != answer:
            pass
        return message

    async def reach(self, seq: int) -> None:
        while self.frame.seq < seq:
            await self.hear()


class _Race(Lane):
    def __init__(self, port: int, http: Http, seed: int) -> None:
        self._port, self._http, self._whim = port, http, random.Random(seed)
        self._players: list[_Player] = []

    async def start(self) -> None:
        self._leave()
        table = await self._http.json("/api/v1/tables", {"game": "ravens", "seats": 2})
        self._path = f"/api/v1/tables/{table['id']}"
        joins = [{"name": name, "invite": table["invite"]} for name in ("Hugin", "Munin")]
        for seat in [await self._http.json(f"{self._path}/seats", join) for join in joins]:
            socket = await WebSocket.open(self._port, f"{self._path}/live", seat["token"])
            self._players.append(player := _Player(socket))
            await player.hear()

    async def move(self) -> float:
        """Narrowing a draft is a request of its own, which the peer's game has no need of."""
        mover = self._players[self._players[0].frame.waiting_on[0]]
        seq, prompt = mover.frame.seq + 1, mover.frame.prompt
        assert prompt
        option = self._whim.choice(prompt.options)
        while option.draft:
            narrowed = await mover.ask("options", type="options", command=option.command)
            option = self._whim.choice(narrowed.options)
        sent = time.perf_counter()
        await mover.ask(
            "moved", type="move", command=option.command, prompt=prompt.id, key=f"move {seq}"
        )
        await mover.reach(seq)
        waited = time.perf_counter() - sent
        for player in self._players:
            await player.reach(seq)
        return waited

    @property
    def is_over(self) -> bool:
        return self._players[0].frame.status == "finished"

    async def watcher(self) -> WebSocket:
        socket = await WebSocket.open(self._port, f"{self._path}/live")
        await socket.receive()
        return socket

    def close(self) -> None:
        self._leave()
        self._http.close()

    def _leave(self) -> None:
        while self._players:
            self._players.pop().socket.close()


class Meadhall(Contender):
    def __init__(self, served: Served) -> None:
        self._port, self.pids = served.port, [served.process.pid]

    async def lane(self, number: int) -> Lane:
        return _Race(self._port, await Http.connect(self._port), number)


@contextmanager
def meadhall(folder: Path) -> Iterator[Meadhall]:
    """As it ships, but for the limits on one address."""
    with Served(folder, "--rate-limits", "off") as served:
        yield Meadhall(served)
