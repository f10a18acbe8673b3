"""The ceiling's server: aiohttp, and one durable append for each request. It knows no game.

Waiting appends share a pipeline, and so an fsync, as Meadhall's do.
"""

import asyncio
import socket
import sys

import uvloop
from aiohttp import web
from redis.asyncio import Redis

_APPEND = """
local seq = redis.call('XLEN', KEYS[1]) + 1
if redis.call('HEXISTS', KEYS[2], ARGV[1]) == 1 or seq ~= tonumber(ARGV[1]) then return 0 end
redis.call('XADD', KEYS[1], seq .. '-0', 'body', ARGV[2])
redis.call('HSET', KEYS[2], ARGV[1], seq)
redis.call('XADD', KEYS[3], 'MAXLEN', '~', 10000, '*', 'table', KEYS[1], 'seq', seq)
return seq
"""
_COMMIT, _REPLY = b"c" * 600, b"r" * 1700


class Appender:
    def __init__(self, redis: Redis, script: str) -> None:
        self._redis, self._script = redis, script
        self._waiting: asyncio.Queue[tuple[str, str, asyncio.Future[int]]] = asyncio.Queue()

    async def append(self, table: str, seq: str) -> bytes:
        done = asyncio.get_running_loop().create_future()
        self._waiting.put_nowait((table, seq, done))
        if not await done:
            raise web.HTTPConflict
        return _REPLY

    async def run(self) -> None:
        while True:
            batch = [await self._waiting.get()]
            batch += (self._waiting.get_nowait() for _ in range(self._waiting.qsize()))
            pipeline = self._redis.pipeline(transaction=False)
            for table, seq, _ in batch:
                pipeline.evalsha(self._script, 3, table, f"{table}:keys", "outbox", seq, _COMMIT)
            for (_, _, done), reply in zip(batch, await pipeline.execute(), strict=True):
                done.set_result(reply)


async def serve(redis_url: str) -> None:
    redis = Redis.from_url(redis_url)
    appender = Appender(redis, await redis.script_load(_APPEND))

    async def by_request(request: web.Request) -> web.Response:
        reply = await appender.append(request.match_info["table"], await request.text())
        return web.Response(body=reply)

    async def by_socket(request: web.Request) -> web.WebSocketResponse:
        ws = web.WebSocketResponse(compress=False)
        await ws.prepare(request)
        async for message in ws:
            reply = await appender.append(request.match_info["table"], message.data)
            await ws.send_frame(reply, web.WSMsgType.TEXT)
        return ws

    app = web.Application()
    app.add_routes([web.post("/{table}", by_request), web.get("/{table}", by_socket)])
    runner, listener = web.AppRunner(app, access_log=None), socket.create_server(("127.0.0.1", 0))
    await runner.setup()
    await web.SockSite(runner, listener).start()
    print(f"Listening on port {listener.getsockname()[1]}.", flush=True)
    await appender.run()


if __name__ == "__main__":
    uvloop.run(serve(sys.argv[1]))
