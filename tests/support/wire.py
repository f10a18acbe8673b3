"""HTTP by hand, for what no library would send or when it would not."""

import asyncio
import json
from contextlib import asynccontextmanager
from typing import NamedTuple


class Reply(NamedTuple):
    status: int
    headers: dict
    body: bytes

    def json(self):
        return json.loads(self.body)


class Wire:
    def __init__(self, reader, writer):
        self._reader, self.writer = reader, writer

    def send(self, line, *headers, body=b""):
        lines = [f"{line} HTTP/1.1", "Host: hall", *headers, "", ""]
        self.writer.write("\r\n".join(lines).encode("latin-1") + body)

    async def reply(self):
        async with asyncio.timeout(60):
            first, *lines = (await self._reader.readuntil(b"\r\n\r\n")).decode().splitlines()[:-1]
            headers = dict(line.split(": ", 1) for line in lines)
            body = await self._reader.readexactly(int(headers.get("Content-Length", 0)))
        return Reply(int(first.split()[1]), headers, body)

    async def ends(self):
        async with asyncio.timeout(60):
            return await self._reader.read() == b""


@asynccontextmanager
async def wire_to(port):
    wire = Wire(*await asyncio.open_connection("127.0.0.1", port))
    try:
        yield wire
    finally:
        wire.writer.close()
