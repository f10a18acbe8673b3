"""Wiring a gateway together, and serving it."""

import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web

from domain.games import TITLES
from services.accounts.accounts import Accounts
from services.background import in_background
from services.catalogue import Corrected, offered_pack
from services.gateway.accounts.wiring import add_accounts
from services.gateway.context import HALL, Hall
from services.gateway.live.rooms import Rooms
from services.gateway.live.stragglers import mind_stragglers
from services.gateway.metrics import Metrics
from services.gateway.pages.notices import add_notice_pages
from services.gateway.pages.site import add_pages
from services.gateway.requests.limiting import add_limits
from services.gateway.requests.middleware import add_headers, traced
from services.gateway.requests.origins import own_pages_only
from services.gateway.requests.reading import BODY_LIMIT
from services.gateway.routes import operations, ratings
from services.gateway.routes.wiring import ROUTES
from services.gateway.serving import serving
from services.limits.throttle import Throttle
from services.notices.desk import Desk
from services.notices.seal import Seal
from services.orders.desk import OrderDesk
from services.play.clock import Now, wall_clock
from services.play.commands import Commands
from services.play.doors import Doors
from services.play.queries import Queries
from services.play.tables import Tables
from services.settings import Settings
from services.store.channels import Channels
from services.store.store import Store, open_store
from services.talk.census import Census
from services.talk.talk import Talk


async def create_app(
    store: Store,
    settings: Settings,
    now: Now = wall_clock,
    corrected: Corrected | None = None,
) -> web.Application:
    tables, key, channels = Tables(store), await store.server_key(), Channels(store.link)
    for title in TITLES.values():
        store.know_pack(offered_pack(title, corrected or {}))
    throttle = Throttle(store.link, now, settings.rate_limits)
    census = Census(store.link, channels, now)
    rooms = Rooms(channels, census)
    app = web.Application(middlewares=[traced, own_pages_only], client_max_size=BODY_LIMIT)
    app[HALL] = Hall(
        tables,
        Commands(tables, key, now),
        Doors(tables, key, now),
        Queries(tables, key),
        rooms,
        Talk(tables, throttle, now),
        OrderDesk(tables, now),
        census,
        Metrics(),
        settings,
        corrected or {},
        now,
        Accounts(tables, key, now),
        throttle,
        Desk(store, await Seal.load(store.link), settings, throttle, now),
    )
    app.add_routes(web.route(route.method, route.path, route.respond) for route in ROUTES)
    operations.add_operations(app)
    add_limits(app, channels)
    add_accounts(app, channels)
    add_pages(app)
    app.router.add_get("/ratings", ratings.ratings_page)
    add_notice_pages(app)

    async def listening(_: web.Application) -> AsyncIterator[None]:
        stragglers = mind_stragglers(rooms, store.link)
        async with in_background(channels.run(), census.run(), stragglers, store.pulse.beat(now)):
            yield
        await census.sign_off()

    app.cleanup_ctx.append(listening)
    app.on_response_prepare.append(add_headers)
    app.on_shutdown.append(lambda _: rooms.close_all())
    return app


@asynccontextmanager
async def gateway(
    redis_url: str, listener: socket.socket, settings: Settings, corrected: Corrected
) -> AsyncIterator[None]:
    """Serve on a bound socket. On the way out, moves under way are finished first."""
    async with open_store(redis_url, settings.replicas) as store:
        await store.warn_of_risks()
        app = await create_app(store, settings, corrected=corrected)
        async with serving(app, listener):
            yield
