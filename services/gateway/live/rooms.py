"""Live sockets, grouped by the channels that they listen to.

Only a socket with no token is offered a shared message, which is encoded once. One with a token is
nudged to read for itself, so that its token is checked before anything is sent.
"""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import ExitStack, asynccontextmanager, contextmanager
from functools import partial

import msgspec
from aiohttp import WSCloseCode

from domain.commits import Mark
from services.gateway.live.outlet import text_frame
from services.gateway.live.sockets import Socket
from services.store.channels import Channels
from services.store.feeds import Line
from services.store.keys import table_keys, talk_keys
from services.talk.census import Census
from services.talk.messages import TalkPage, message_in
from services.talk.talk import stored_as

Room = set[Socket]
Listener = Callable[[Room, bytes | None], Awaitable[None]]


def nudge(room: Room, data: bytes | None) -> None:
    seq, _, hash = (data or b"").decode().partition(" ")
    for socket in room:
        if hash:
            socket.hear_of(Mark(int(seq), hash))
        else:
            socket.refresh("game")


async def on_update(room: Room, data: bytes | None) -> None:
    if data is None:
        nudge(room, None)
        return
    after, seq, hash, message = data.split(b" ", 3)
    offer = int(after), int(seq), text_frame(message), hash.decode()
    for socket in room:
        socket.offer("game", *offer)


async def on_said(room: Room, data: bytes | None) -> None:
    if data is None:
        for socket in room:
            socket.refresh(*socket.wants.feeds)
        return
    name, stored = data.split(b" ", 1)
    line, shared = Line.parse(stored), b""
    if name == b"watchers":
        page = TalkPage("watchers", line.n - 1, [message_in(line)], False)
        shared = text_frame(msgspec.json.encode(page))
    for socket in list(room):
        wants = socket.wants
        for feed in wants.feeds:
            if stored_as(feed, wants.person.joined) != name.decode():
                continue
            if wants.token:
                socket.refresh(feed)
            elif shared:
                socket.offer(feed, line.n - 1, line.n, shared)


class Rooms:
    def __init__(self, channels: Channels, census: Census) -> None:
        self._channels, self._census = channels, census
        self._rooms: dict[str, Room] = {}
        self._hushed: dict[str, list[bytes | None]] = {}
        """The nudges that are held back, by their channel."""
        self._closed = False

    @asynccontextmanager
    async def admit(self, socket: Socket) -> AsyncIterator[None]:
        wants, census = socket.wants, self._census
        keys = table_keys(wants.table)
        with ExitStack() as stack:
            stack.callback(socket.stop)
            socket.refresh("game", *wants.feeds)
            if wants.token:
                on_move = partial(self._on_move, keys.moves)
                stack.enter_context(self._in_room(socket, keys.moves, on_move))
            else:
                stack.enter_context(self._in_room(socket, keys.updates, on_update))
            if wants.feeds:
                stack.enter_context(self._in_room(socket, talk_keys(wants.table).said, on_said))
            stack.enter_context(census.counting(wants.table, wants.person.seat))
            if wants.presence:
                stack.enter_context(census.following(wants.table, socket.show))
                if told := census.last_told(wants.table):
                    await socket.show(told)
            if self._closed:
                await socket.close(WSCloseCode.GOING_AWAY)
            yield

    @contextmanager
    def hushed(self, table: str) -> Iterator[None]:
        """Hold back the players' nudges. A move's own nudge outruns the store's reply to it, and
        would find the aggregate still busy."""
        if (channel := table_keys(table).moves) in self._hushed:
            yield
            return
        self._hushed[channel] = []
        try:
            yield
        finally:
            for data in self._hushed.pop(channel):
                nudge(self._rooms.get(channel, set()), data)

    async def close_all(self) -> None:
        """Also those whose handshake is under way."""
        self._closed = True
        await asyncio.gather(*(socket.close(WSCloseCode.GOING_AWAY) for socket in self.sockets()))

    def sockets(self) -> set[Socket]:
        return {socket for room in self._rooms.values() for socket in room}

    async def _on_move(self, channel: str, room: Room, data: bytes | None) -> None:
        if channel in self._hushed:
            self._hushed[channel].append(data)
        else:
            nudge(room, data)

    @contextmanager
    def _in_room(self, socket: Socket, channel: str, listener: Listener) -> Iterator[None]:
        if not (room := self._rooms.setdefault(channel, set())):
            self._channels.listen(channel, partial(listener, room))
        room.add(socket)
        try:
            yield
        finally:
            room.remove(socket)
            if not room:
                del self._rooms[channel]
                self._channels.leave(channel)
