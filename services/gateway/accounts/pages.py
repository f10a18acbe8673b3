"""The account pages. They are static but for the operator's settings: scripts call the API."""

from aiohttp import web

from services.gateway.context import HALL
from services.gateway.pages.site import page


async def account_page(request: web.Request) -> web.Response:
    settings, name = request.app[HALL].settings, request.match_info.get("page", "account")
    return page(f"account/{name}.html", signups=settings.signups, mail=bool(settings.smtp_url))


PAGES = [
    web.get("/account", account_page),
    web.get("/account/{page:login|signup|forgot|reset|confirm}", account_page),
]
