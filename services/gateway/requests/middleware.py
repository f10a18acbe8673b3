"""What happens around every request: its id, its log line, its errors and its headers."""

import re
import secrets
import time

import structlog
from aiohttp import web
from aiohttp.typedefs import Handler
from structlog.contextvars import bound_contextvars

from services.gateway.context import HALL
from services.gateway.requests.problems import problem_for
from services.play.credentials import TABLE_ID

log = structlog.get_logger()

REQUEST_ID = "X-Request-Id"
_REQUEST_ID = re.compile(r"[\w.-]{1,64}", re.ASCII)
SAFETY_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none';"
        " object-src 'none'"
    ),
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


@web.middleware
async def traced(request: web.Request, handler: Handler) -> web.StreamResponse:
    started, given = time.perf_counter(), request.headers.get(REQUEST_ID, "")
    context = {"request": given if _REQUEST_ID.fullmatch(given) else secrets.token_hex(8)}
    if TABLE_ID.fullmatch(table := request.match_info.get("id", "")):
        context["table"] = table
    with bound_contextvars(**context):
        try:
            response = await handler(request)
        except web.HTTPRedirection:
            raise
        except Exception as error:
            response = problem_for(request, error)
            if response.status == 500 and "table" in context:
                await note_crash(request, error)
        resource = request.match_info.route.resource
        route = f"{request.method} {resource.canonical}" if resource else "unknown"
        request.app[HALL].metrics.requests.labels(route, response.status).inc()
        write = log.info if response.status >= 400 else log.debug
        milliseconds = round((time.perf_counter() - started) * 1000, 1)
        write("answered", route=route, status=response.status, ms=milliseconds)
    if not response.prepared:
        response.headers[REQUEST_ID] = context["request"]
    return response


async def note_crash(request: web.Request, error: Exception) -> None:
    hall = request.app[HALL]
    await hall.tables.store.failures.note(request.match_info["id"], "request", error, hall.now())


async def add_headers(_: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(SAFETY_HEADERS)
