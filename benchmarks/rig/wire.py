"""HTTP and WebSocket clients that cost far less than the server that they load.

Driver and server share the machine, and aiohttp's client costs as much as aiohttp's server. These
speak just enough for a benchmark on loopback: no TLS, fragments, chunks or compression.
"""

import asyncio
import re
from collections.abc import Callable
from typing import Any, Self, cast

import msgspec

HOST = "127.0.0.1"
_LENGTH = re.compile(rb"content-length: (\d+)", re.IGNORECASE)
_TEXT, _PING, _PONG = 0x1, 0x9, 0xA


class Failed(Exception):
    """The server did not do as it was asked, so there is nothing to measure."""


class _Connection(asyncio.Protocol):
    """Gives what arrives to `on_message`, or else keeps it for `receive`."""

    def __init__(self) -> None:
        self.on_message: Callable[[bytes], None] = self.keep
        self._kept: asyncio.Queue[bytes | None] = asyncio.Queue()
        self._buffer = b""

    @classmethod
    async def connect(cls, port: int) -> Self:
        transport, self = await asyncio.get_running_loop().create_connection(cls, HOST, port)
        self._transport = transport
        return self

    def keep(self, message: bytes) -> None:
        self._kept.put_nowait(message)

    async def receive(self) -> bytes:
        if (message := await self._kept.get()) is None:
            raise Failed("The server closed a connection.")
        return message

    def close(self) -> None:
        self._transport.close()

    def connection_lost(self, exc: Exception | None) -> None:
        self._kept.put_nowait(None)

    _transport: asyncio.Transport


class Http(_Connection):
    """One request at a time, on a connection that stays open."""

    async def request(self, path: str, body: bytes | None = None, token: str = "") -> bytes:
        lines = f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n" if body else ""
        self._transport.write(_head("POST" if body else "GET", path, token, lines) + (body or b""))
        head, _, reply = (await self.receive()).partition(b"\r\n\r\n")
        if not head.startswith(b"HTTP/1.1 20"):
            raise Failed(f"{path}: {head[9:12].decode()} {reply[:300].decode()}")
        return reply

    async def json(self, path: str, body: object = None, token: str = "") -> dict[str, Any]:
        reply = await self.request(path, None if body is None else msgspec.json.encode(body), token)
        return cast(dict[str, Any], msgspec.json.decode(reply))

    def data_received(self, data: bytes) -> None:
        self._buffer += data
        if (end := self._buffer.find(b"\r\n\r\n")) >= 0:
            length = _LENGTH.search(self._buffer, 0, end)
            if len(self._buffer) >= end + 4 + (int(length[1]) if length else 0):
                message, self._buffer = self._buffer, b""
                self.on_message(message)


class WebSocket(_Connection):
    _is_open = False

    @classmethod
    async def open(cls, port: int, path: str, token: str = "") -> Self:
        self = await cls.connect(port)
        upgrade = (
            "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
            "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n"
        )
        self._transport.write(_head("GET", path, token, upgrade))
        if not (reply := await self.receive()).startswith(b"HTTP/1.1 101"):
            raise Failed(f"{path}: {reply[:300].decode()}")
        return self

    def send(self, message: bytes, opcode: int = _TEXT) -> None:
        """The mask is all zeros, which leaves the message as it is."""
        size = len(message)
        length = bytes([0x80 | size]) if size < 126 else b"\xfe" + size.to_bytes(2)
        self._transport.write(bytes([0x80 | opcode]) + length + bytes(4) + message)

    def data_received(self, data: bytes) -> None:
        data, at = self._buffer + data, 0
        if not self._is_open and (end := data.find(b"\r\n\r\n")) >= 0:
            self._is_open, at = True, end + 4
            self.keep(data[:end])
        while self._is_open and len(data) >= at + 2:
            size, start = data[at + 1], at + 2
            if size >= 126:
                start += 2 if size == 126 else 8
                size = int.from_bytes(data[at + 2 : start])
            if len(data) < start + size:
                break
            opcode, at = data[at] & 0xF, start + size
            if opcode == _TEXT:
                self.on_message(data[start:at])
            elif opcode == _PING:
                self.send(data[start:at], _PONG)
        self._buffer = data[at:]


def _head(method: str, path: str, token: str, lines: str) -> bytes:
    bearer = f"Authorization: Bearer {token}\r\n" if token else ""
    return f"{method} {path} HTTP/1.1\r\nHost: {HOST}\r\n{bearer}{lines}\r\n".encode()
