"""The routes for standing orders and queued moves. Each docstring is a description in OpenAPI."""

from aiohttp import web
from msgspec import Raw, Struct

from domain.table.matters import Seq
from services.gateway.context import HALL
from services.gateway.contract import wire
from services.gateway.contract.routing import PREFIX, Routes
from services.gateway.requests.reading import body_of, required_token
from services.orders.desk import OwnOrders, TurnAhead

routes = Routes(PREFIX)


class QueuedMove(Struct, forbid_unknown_fields=True):
    command: Raw
    seq: Seq
    """Of the turn ahead in which it was chosen."""


def _caller(request: web.Request) -> tuple[str, str]:
    return request.match_info["id"], required_token(request)


@routes.add("GET", "/tables/{id}/orders", reply=OwnOrders, token="required")
async def get_orders(request: web.Request) -> OwnOrders:
    """Your standing orders, your queued move, and what they have done lately."""
    return await request.app[HALL].orders.read(*_caller(request))


@routes.add("PUT", "/tables/{id}/orders/{order}", reply=OwnOrders, token="required")
async def give_order(request: web.Request) -> OwnOrders:
    """Give a standing order. If its question is open, it is answered at once."""
    return await request.app[HALL].orders.give(*_caller(request), request.match_info["order"])


@routes.add("DELETE", "/tables/{id}/orders/{order}", reply=OwnOrders, token="required")
async def withdraw_order(request: web.Request) -> OwnOrders:
    """Withdraw a standing order."""
    return await request.app[HALL].orders.withdraw(*_caller(request), request.match_info["order"])


@routes.add("GET", "/tables/{id}/queue/options", reply=TurnAhead, token="required")
async def get_turn_ahead(request: web.Request) -> TurnAhead:
    """Your view and options if your next turn began now. For a frame that has `may_queue`."""
    return await request.app[HALL].orders.turn_ahead(*_caller(request))


@routes.add(
    "POST", "/tables/{id}/queue/options", body=wire.Draft, reply=wire.Options, token="required"
)
async def narrow_draft_ahead(request: web.Request) -> wire.Options:
    """The next choices within a draft of your next turn."""
    caller, draft = _caller(request), await body_of(request, wire.Draft)
    return wire.Options(await request.app[HALL].orders.narrow(*caller, bytes(draft.command)))


@routes.add("PUT", "/tables/{id}/queue", body=QueuedMove, reply=OwnOrders, token="required")
async def queue_move(request: web.Request) -> OwnOrders:
    """Queue one move for your next turn, in place of any other."""
    caller, move = _caller(request), await body_of(request, QueuedMove)
    return await request.app[HALL].orders.queue(*caller, bytes(move.command), move.seq)


@routes.add("DELETE", "/tables/{id}/queue", reply=OwnOrders, token="required")
async def cancel_queued_move(request: web.Request) -> OwnOrders:
    """Cancel your queued move. If it was too late, the reply's reports say that it was played."""
    return await request.app[HALL].orders.cancel(*_caller(request))
