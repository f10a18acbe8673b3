"""Writing to one WebSocket without ever waiting, and knowing when its client stops reading."""

import asyncio

from aiohttp import web

BACKLOG_BYTES = 64 * 1024
"""With more than this unsent, a client is no longer in step."""
PATIENCE_SECONDS = 20.0
"""A client that takes nothing for this long is dropped, and resumes when it can."""


def text_frame(message: bytes) -> bytes:
    """Whole, unmasked and uncompressed, as a server sends it (RFC 6455, section 5.2).

    Frames are made here, so that one for a thousand watchers is made once.
    """
    if (size := len(message)) < 126:
        return b"\x81%c%b" % (size, message)
    if size < 65_536:
        return b"\x81\x7e%b%b" % (size.to_bytes(2), message)
    return b"\x81\x7f%b%b" % (size.to_bytes(8), message)


class Outlet:
    def __init__(self, request: web.Request, ws: web.WebSocketResponse) -> None:
        self._request, self._ws, self._transport = request, ws, request.transport

    def write(self, frames: bytes) -> None:
        if not (self._ws.closed or self._transport is None or self._transport.is_closing()):
            self._transport.write(frames)

    def is_backlogged(self) -> bool:
        transport = self._transport
        return transport is not None and transport.get_write_buffer_size() > BACKLOG_BYTES

    async def drain(self) -> None:
        """Raises `TimeoutError` if the client stays behind."""
        if self.is_backlogged():
            async with asyncio.timeout(PATIENCE_SECONDS):
                await self._request.writer.drain()

    def abort(self) -> None:
        if self._transport:
            self._transport.abort()
