"""The routes for operators and tools."""

from collections.abc import AsyncIterator
from functools import cache

import msgspec
from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from services.gateway.context import HALL
from services.gateway.contract import wire
from services.gateway.contract.openapi import openapi_document
from services.gateway.contract.routing import Route, Routes
from services.gateway.draining import DRAIN, Drain
from services.gateway.metrics import Survey
from services.gateway.pages.reference import Reference, reference_of
from services.gateway.pages.site import page
from services.play.errors import Stopping
from services.store.store import open_bus

SURVEY = web.AppKey("survey", Survey)

routes = Routes()


def add_operations(app: web.Application) -> None:
    hall = app[HALL]

    async def surveying(_: web.Application) -> AsyncIterator[None]:
        async with open_bus(hall.tables.store, hall.settings.broker) as bus:
            survey = app[SURVEY] = Survey(hall.tables.store, bus, hall.metrics.registry)
            yield
            survey.stop()

    app.router.add_get("/api", _reference)
    app[DRAIN] = Drain()
    app.middlewares.append(app[DRAIN].admitting)
    app.cleanup_ctx.append(surveying)


@routes.add("GET", "/healthz", reply=wire.Health)
async def get_health(request: web.Request) -> wire.Health:
    """200 when moves can be taken, and 503 when not."""
    if not request.app[DRAIN].open:
        raise Stopping
    await request.app[HALL].tables.store.check_writable()
    return wire.Health("ok")


@routes.add("GET", "/readyz", reply=wire.Health)
async def get_readiness(request: web.Request) -> wire.Health:
    """Like `/healthz`, but 503 from the moment that this gateway is told to stop."""
    if not request.app[DRAIN].ready:
        raise Stopping
    return await get_health(request)  # type: ignore[no-any-return]


@routes.add("GET", "/metrics", media_type="text/plain")
async def get_metrics(request: web.Request) -> web.Response:
    """This gateway's figures and the store's, for Prometheus."""
    hall = request.app[HALL]
    await request.app[SURVEY].refresh(hall.now())
    body = generate_latest(hall.metrics.registry)
    return web.Response(body=body, headers={"Content-Type": CONTENT_TYPE_LATEST})


@routes.add("GET", "/openapi.json", reply=dict)
async def get_openapi(request: web.Request) -> msgspec.Raw:
    """This API, as an OpenAPI document."""
    return msgspec.Raw(_document(_served(request.app)))


async def _reference(request: web.Request) -> web.Response:
    return page("api.html", api=_readable(_served(request.app)))


def _served(app: web.Application) -> tuple[Route, ...]:
    owners = (getattr(route.handler, "__self__", None) for route in app.router.routes())
    return tuple(dict.fromkeys(each for each in owners if isinstance(each, Route)))


@cache
def _document(served: tuple[Route, ...]) -> bytes:
    return msgspec.json.encode(openapi_document(served))


@cache
def _readable(served: tuple[Route, ...]) -> Reference:
    return reference_of(msgspec.json.decode(_document(served)))
