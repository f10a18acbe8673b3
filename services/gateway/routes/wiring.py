"""Every route of the API, in the order of the OpenAPI document."""

from services.gateway.accounts.wiring import account_routes
from services.gateway.routes import (
    audit,
    games,
    live,
    lobby,
    notices,
    officials,
    operations,
    orders,
    ratings,
    tables,
    talk,
)

ROUTES = (
    *games.routes,
    *tables.routes,
    *live.routes,
    *officials.routes,
    *lobby.routes,
    *ratings.routes,
    *talk.routes,
    *orders.routes,
    *audit.routes,
    *account_routes,
    *notices.routes,
    *operations.routes,
)
