"""Serving an application on a socket, with our own limits where aiohttp's would not do."""

import asyncio
import socket
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from functools import partial

import structlog
from aiohttp import hdrs, web
from aiohttp.http_exceptions import HttpProcessingError, LineTooLong

from services.gateway.draining import DRAIN, Drain
from services.gateway.requests.middleware import SAFETY_HEADERS
from services.gateway.requests.problems import BODY_TOO_LARGE, FAILED, plain_problem
from services.gateway.requests.reading import BODY_LIMIT

log = structlog.get_logger()

LINE_LIMIT = 8 * 1024
"""Of the address, and of each header."""
HEADER_LIMIT = 100
IDLE_SECONDS = 130
"""For the next request's headers to be complete. A proxy must give up an idle connection first."""
UNREAD_SECONDS = 120
"""For a client to take any of what it is sent. Closing a connection waits for that for ever."""
_LAST_SECONDS = 2
"""After the drain, for replies to be written. aiohttp may wait this long twice."""

_Handler = Callable[[web.BaseRequest], Awaitable[web.StreamResponse]]


@asynccontextmanager
async def serving(app: web.Application, listener: socket.socket) -> AsyncIterator[None]:
    """On the way out, it drains. A client that leaves never cancels its move."""
    loop = asyncio.get_running_loop()
    runner = web.AppRunner(app, handler_cancellation=False, shutdown_timeout=_LAST_SECONDS)
    await runner.setup()
    try:
        server = runner.server
        assert server is not None
        server.request_handler = partial(_at_the_door, app[DRAIN], server.request_handler)
        if option := getattr(socket, "TCP_USER_TIMEOUT", None):
            listener.setsockopt(socket.IPPROTO_TCP, option, UNREAD_SECONDS * 1000)
        connection = partial(
            _Connection,
            server,
            loop=loop,
            access_log=None,  # type: ignore[arg-type]
            auto_decompress=False,  # or even a refused body is inflated, for ten seconds
            keepalive_timeout=IDLE_SECONDS,
            max_line_size=LINE_LIMIT,
            max_field_size=LINE_LIMIT,
            max_headers=HEADER_LIMIT,
        )
        listening = await loop.create_server(connection, sock=listener, backlog=1024)
        try:
            yield
        finally:
            await app[DRAIN].run(app)
            listening.close()
    finally:
        await runner.cleanup()


async def _at_the_door(
    drain: Drain, handler: _Handler, request: web.BaseRequest
) -> web.StreamResponse:
    """aiohttp answers `Expect` before any middleware runs."""
    if expected := request.headers.get(hdrs.EXPECT):
        if expected.lower() != "100-continue":
            return _refusal(417, "The only `Expect` that is understood is `100-continue`.")
        if (request.content_length or 0) > BODY_LIMIT:
            return _refusal(413, BODY_TOO_LARGE)
    response = await handler(request)
    if not drain.ready:
        response.force_close()
    return response


class _Connection(web.RequestHandler):
    __slots__ = ()

    def handle_error(
        self,
        request: web.BaseRequest,
        status: int = 500,
        exc: BaseException | None = None,
        message: str | None = None,
    ) -> web.StreamResponse:
        """aiohttp's own reply quotes the bad line, which may hold a token, and logs an error."""
        if isinstance(exc, LineTooLong):
            return _refusal(413, f"The address or a header is longer than {LINE_LIMIT >> 10} KB.")
        if isinstance(exc, HttpProcessingError):
            if "Too many headers" in exc.message:
                return _refusal(413, f"There are more than {HEADER_LIMIT} headers.")
            return _refusal(400, "The request is not valid HTTP/1.1.")
        super().handle_error(request, status, exc)
        return _refusal(500, FAILED)


def _refusal(status: int, detail: str) -> web.Response:
    """For a request that reaches no route. The connection ends with it."""
    log.info("answered", route="unknown", status=status)
    response = plain_problem(status, detail)
    response.headers.update(SAFETY_HEADERS)
    response.force_close()
    return response
