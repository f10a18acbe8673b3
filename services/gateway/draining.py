"""Stopping without losing a move or an answer.

aiohttp's own shutdown stops reading from every connection first. A body on its way would never
arrive, and nor would a socket's answer to its close. So this is done before it.
"""

import asyncio
from contextlib import suppress

import structlog
from aiohttp import web
from aiohttp.typedefs import Handler

from services.gateway.context import HALL
from services.gateway.requests.reading import BODY_SECONDS, FOR_OPERATORS
from services.play.errors import Stopping

log = structlog.get_logger()

FINISH_SECONDS = BODY_SECONDS + 2
"""The longest wait for the requests under way."""


class Drain:
    def __init__(self) -> None:
        self.ready = self.open = True
        self._under_way = 0
        self._idle = asyncio.Event()

    async def run(self, app: web.Application) -> None:
        self.ready = False
        log.info("draining", requests=self._under_way)
        await asyncio.sleep(app[HALL].settings.drain_delay)
        self.open = False
        with suppress(TimeoutError):
            async with asyncio.timeout(FINISH_SECONDS):
                await app[HALL].rooms.close_all()
                if self._under_way:
                    await self._idle.wait()
        log.info("drained", unfinished=self._under_way)

    @web.middleware
    async def admitting(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        if request.path in FOR_OPERATORS:
            return await handler(request)
        if not self.open:
            raise Stopping
        self._under_way += 1
        try:
            return await handler(request)
        finally:
            self._under_way -= 1
            if not (self.open or self._under_way):
                self._idle.set()


DRAIN = web.AppKey("drain", Drain)
