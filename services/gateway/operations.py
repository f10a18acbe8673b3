"""The routes for operators and tools."""

from contextlib import suppress
from functools import cache

import msgspec
from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from services.gateway import api, audit, notice_routes, table_routes, talk_api, wire
from services.gateway.accounts.wiring import account_routes
from services.gateway.context import HALL
from services.gateway.openapi import openapi_document
from services.gateway.routing import Routes
from services.store.errors import StoreAway

routes = Routes()


@routes.add("GET", "/healthz", reply=wire.Health)
async def get_health(request: web.Request) -> wire.Health:
    """200 when moves can be taken, and 503 when not."""
    await request.app[HALL].tables.store.check_writable()
    return wire.Health("ok")


@routes.add("GET", "/metrics", media_type="text/plain")
async def get_metrics(request: web.Request) -> web.Response:
    """This gateway's figures, for Prometheus."""
    hall = request.app[HALL]
    with suppress(StoreAway):
        hall.metrics.behind.set(await hall.tables.store.outbox.backlog())
    body = generate_latest(hall.metrics.registry)
    return web.Response(body=body, headers={"Content-Type": CONTENT_TYPE_LATEST})


@routes.add("GET", "/openapi.json", reply=dict)
async def get_openapi(request: web.Request) -> msgspec.Raw:
    """This document."""
    return _document()


@cache
def _document() -> msgspec.Raw:
    return msgspec.Raw(
        msgspec.json.encode(
            openapi_document(
                [
                    *api.routes,
                    *table_routes.routes,
                    *talk_api.routes,
                    *audit.routes,
                    *account_routes,
                    *notice_routes.routes,
                    *routes,
                ]
            )
        )
    )
