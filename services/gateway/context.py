"""What every handler can reach."""

from dataclasses import dataclass
from urllib.parse import quote

from aiohttp import web

from services.accounts.accounts import Accounts
from services.catalogue import Corrected
from services.gateway.live.rooms import Rooms
from services.gateway.metrics import Metrics
from services.limits.throttle import Throttle
from services.notices.desk import Desk
from services.orders.desk import OrderDesk
from services.play.clock import Now
from services.play.commands import Commands
from services.play.doors import Doors
from services.play.queries import Queries
from services.play.tables import Tables
from services.settings import Settings
from services.talk.census import Census
from services.talk.talk import Talk


@dataclass(frozen=True)
class Hall:
    tables: Tables
    commands: Commands
    doors: Doors
    queries: Queries
    rooms: Rooms
    talk: Talk
    orders: OrderDesk
    census: Census
    metrics: Metrics
    settings: Settings
    corrected: Corrected
    now: Now
    accounts: Accounts
    throttle: Throttle
    notices: Desk


HALL = web.AppKey("hall", Hall)


def link_to(request: web.Request, path: str) -> str:
    host = quote(request.host, safe=":[]", errors="surrogateescape")
    base = request.app[HALL].settings.public_url or f"{request.scheme}://{host}"
    return base.rstrip("/") + path
