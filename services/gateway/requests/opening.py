"""Who may open a table, and how often. Every route that makes one asks here first."""

from aiohttp import web

from services.gateway.context import HALL
from services.gateway.requests.callers import account_in
from services.gateway.requests.limiting import client_of
from services.limits.throttle import Rate
from services.play.errors import NotIdentified


async def check_may_open(request: web.Request) -> None:
    hall = request.app[HALL]
    if hall.settings.require_account and await account_in(request) is None:
        raise NotIdentified("On this server, opening a table needs an account. Log in first.")
    rate = Rate("new tables", hall.settings.table_rate, 3600)
    await hall.throttle.spend(rate, client_of(request))
