"""Live sockets, grouped by table, each brought up to date with no gap and no repeat.

A socket knows the `seq` that it has been sent. Spectators who are in step share one message, which
a worker encoded. Anyone else (a player, a newcomer, a straggler) catches up from the stream in a
task of their own, so nothing is queued for a slow client and nobody waits for one.
"""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import msgspec
import structlog
from aiohttp import WSCloseCode, WSMsgType, web

from services.play.errors import Rejected
from services.play.queries import Queries
from services.store.channels import Channels
from services.store.errors import StoreAway
from services.store.keys import table_keys

log = structlog.get_logger()

BACKLOG_BYTES = 64 * 1024
"""With more than this unsent, a client is no longer in step."""
PATIENCE_SECONDS = 20.0
"""A client that takes nothing for this long is dropped, and resumes when it can."""


class Socket:
    def __init__(
        self,
        request: web.Request,
        ws: web.WebSocketResponse,
        queries: Queries,
        table: str,
        token: str | None,
        seq: int,
    ) -> None:
        self.ws, self.table, self.token, self.seq = ws, table, token, seq
        self._request, self._queries = request, queries
        self._greeted = False
        self._stale = False
        self._task: asyncio.Task[None] | None = None

    async def offer(self, after: int, seq: int, message: bytes) -> None:
        """Send the shared message if it is the very next one. This never waits."""
        if self._task is None and after == self.seq and not self._backlogged():
            self.seq = seq
            with suppress(ConnectionError):
                await self.ws.send_frame(message, WSMsgType.TEXT)
        elif seq > self.seq:
            self.refresh()

    def refresh(self) -> None:
        self._stale = True
        if self._task is None:
            self._task = asyncio.create_task(self._catch_up())

    def stop(self) -> None:
        if self._task:
            self._task.cancel()

    async def _catch_up(self) -> None:
        try:
            while self._stale:
                self._stale = False
                async with asyncio.timeout(PATIENCE_SECONDS):
                    await self._request.writer.drain()
                await self._send_next()
        except (TimeoutError, StoreAway):
            await self.close(WSCloseCode.TRY_AGAIN_LATER)
        except Rejected:
            await self.close(WSCloseCode.POLICY_VIOLATION)
        except ConnectionError:
            pass
        except Exception:
            log.exception("live update failed", table=self.table)
            await self.close(WSCloseCode.INTERNAL_ERROR)
        finally:
            self._task = None

    async def _send_next(self) -> None:
        update = await self._queries.update(self.table, self.token, self.seq)
        if update.commits or not self._greeted:
            self.seq, self._greeted = update.seq, True
            await self.ws.send_frame(msgspec.json.encode(update), WSMsgType.TEXT)
        if update.frame is None:
            self._stale = True

    async def close(self, code: int) -> None:
        if self._backlogged() and self._request.transport:
            self._request.transport.abort()
        await self.ws.close(code=code, drain=False)

    def _backlogged(self) -> bool:
        transport = self._request.transport
        return transport is not None and transport.get_write_buffer_size() > BACKLOG_BYTES


class Room:
    """The sockets that listen to one channel."""

    def __init__(self) -> None:
        self.sockets: set[Socket] = set()

    async def on_move(self, _: bytes | None) -> None:
        for socket in self.sockets:
            socket.refresh()

    async def on_update(self, data: bytes | None) -> None:
        if data is None:
            await self.on_move(None)
            return
        after, seq, message = data.split(b" ", 2)
        for socket in list(self.sockets):
            await socket.offer(int(after), int(seq), message)


class Rooms:
    def __init__(self, channels: Channels) -> None:
        self._channels = channels
        self._rooms: dict[str, Room] = {}

    @contextmanager
    def admit(self, socket: Socket) -> Iterator[None]:
        keys = table_keys(socket.table)
        channel = keys.moves if socket.token else keys.updates
        if (room := self._rooms.get(channel)) is None:
            room = self._rooms[channel] = Room()
            self._channels.listen(channel, room.on_move if socket.token else room.on_update)
        room.sockets.add(socket)
        socket.refresh()
        try:
            yield
        finally:
            socket.stop()
            room.sockets.remove(socket)
            if not room.sockets:
                del self._rooms[channel]
                self._channels.leave(channel)

    async def close_all(self) -> None:
        sockets = [socket for room in self._rooms.values() for socket in room.sockets]
        await asyncio.gather(*(socket.close(WSCloseCode.GOING_AWAY) for socket in sockets))
