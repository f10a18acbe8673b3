"""Keeping other sites' pages from acting through a visitor's browser.

A browser names the page's origin in every socket and every request that can change something.
Programs name none, and carry nobody's cookie but their own.
"""

from aiohttp import hdrs, web
from aiohttp.typedefs import Handler

from services.gateway.context import HALL
from services.gateway.requests.reading import asks_for_socket
from services.play.errors import NotYours


@web.middleware
async def own_pages_only(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Guests may also play at another of the server's addresses, since they show no cookie."""
    if (origin := request.headers.get(hdrs.ORIGIN)) and not _is_same_host(request, origin):
        changes = request.method not in (hdrs.METH_GET, hdrs.METH_HEAD)
        # Under our Referrer-Policy, our own plain forms come from the origin `null`.
        plain_form = origin == "null" and not request.path.startswith("/api/")
        if (changes and not plain_form) or asks_for_socket(request):
            check_origin(request)
    return await handler(request)


def check_origin(request: web.Request) -> None:
    if not is_from_own_page(request):
        public_url = request.app[HALL].settings.public_url
        advice = f" Open {public_url} instead." if public_url else ""
        raise NotYours(f"This request comes from a page at another origin.{advice}")


def is_from_own_page(request: web.Request) -> bool:
    """Or from no page at all."""
    origin, site = request.headers.get(hdrs.ORIGIN), request.headers.get("Sec-Fetch-Site")
    if origin is None:
        return site in (None, "none", "same-origin") or request.method == hdrs.METH_GET
    if origin == "null":
        return site == "same-origin"
    if public_url := request.app[HALL].settings.public_url:
        return origin == public_url.rstrip("/")
    return _is_same_host(request, origin) or site == "same-origin"


def _is_same_host(request: web.Request, origin: str) -> bool:
    """The scheme is left out, as a proxy may have ended TLS."""
    return origin.partition("://")[2].lower() == request.host.lower()
