"""The limits on each client's requests and sockets."""

from collections.abc import AsyncIterator

from aiohttp import hdrs, web
from aiohttp.typedefs import Handler

from services.background import in_background
from services.gateway.context import HALL
from services.gateway.requests.reading import FOR_OPERATORS, asks_for_socket
from services.limits.clients import client_at
from services.limits.traffic import Traffic
from services.store.channels import Channels
from services.store.keys import TRAFFIC_CHANNEL

TRAFFIC = web.AppKey("traffic", Traffic)

_FORWARDED_LIMIT = 512
"""Only the end of the header counts, and this much holds ten proxies."""


def add_limits(app: web.Application, channels: Channels) -> None:
    hall = app[HALL]
    if not hall.settings.rate_limits:
        return
    link, settings = hall.tables.store.link, hall.settings
    traffic = app[TRAFFIC] = Traffic(link, hall.now, settings.request_rate, settings.client_sockets)

    async def reporting(_: web.Application) -> AsyncIterator[None]:
        async with in_background(traffic.run()):
            yield

    channels.listen(TRAFFIC_CHANNEL, traffic.hear)
    app.cleanup_ctx.append(reporting)
    app.middlewares.append(_limited)


def count_request(request: web.Request) -> None:
    """For one that comes over the socket which `request` opened."""
    if traffic := request.app.get(TRAFFIC):
        traffic.count_request(client_of(request))


def client_of(request: web.Request) -> str:
    """Whom a limit is counted against."""
    proxies = request.app[HALL].settings.trusted_proxies
    forwarded = ",".join(request.headers.getall(hdrs.X_FORWARDED_FOR, ())) if proxies else ""
    return client_at(request.remote or "", forwarded[-_FORWARDED_LIMIT:], proxies)


@web.middleware
async def _limited(request: web.Request, handler: Handler) -> web.StreamResponse:
    if request.path in FOR_OPERATORS:
        return await handler(request)
    traffic, client = request.app[TRAFFIC], client_of(request)
    traffic.count_request(client)
    if not asks_for_socket(request):
        return await handler(request)
    with traffic.socket(client):
        return await handler(request)
