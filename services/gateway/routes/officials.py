"""Routes for a table's officials and its forks."""

from aiohttp import web

from services.gateway.context import HALL, link_to
from services.gateway.contract import wire
from services.gateway.contract.routing import PREFIX, Routes
from services.gateway.requests import reading
from services.gateway.requests.opening import check_may_open
from services.gateway.requests.reading import body_of
from services.gateway.routes.tables import table_created

routes = Routes(PREFIX)


@routes.add(
    "POST",
    "/tables/{id}/officials",
    body=wire.TakeOffice,
    reply=wire.InOffice,
    status=201,
    idempotent=True,
)
async def take_office(request: web.Request) -> wire.InOffice:
    """Take up a referee's or commentator's invite, which works once."""
    id, key = request.match_info["id"], reading.idempotency_key(request)
    taken = await body_of(request, wire.TakeOffice)
    role, token, receipt = await request.app[HALL].doors.take_office(id, taken.invite, key)
    return wire.InOffice(role, token, link_to(request, f"/tables/{id}#seat={token}"), receipt)


@routes.add("POST", "/tables/{id}/forks", body=wire.NewFork, reply=wire.TableCreated, status=201)
async def fork_table(request: web.Request) -> wire.TableCreated:
    """Open a practice table at a position of a finished game, with a new seed."""
    new, commands = await body_of(request, wire.NewFork), request.app[HALL].commands
    await check_may_open(request)
    opened = await commands.fork(request.match_info["id"], new.seq, new.bots, new.clock)
    return table_created(request, opened)
