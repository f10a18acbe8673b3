"""The routes for an account's seats, and for a seat's new link."""

from aiohttp import web

from services.gateway.accounts import wire
from services.gateway.context import HALL, link_to
from services.gateway.contract.routing import PREFIX, Routes
from services.gateway.contract.wire import Joined
from services.gateway.requests import reading
from services.gateway.requests.callers import logged_in, required_caller
from services.gateway.requests.limiting import client_of
from services.gateway.requests.reading import body_of
from services.limits.throttle import Rate

RENEWALS = Rate("new links at this table", 20, 3600)

routes = Routes(PREFIX)


@routes.add("GET", "/account/seats", reply=wire.AccountSeats, token="account")
async def list_seats(request: web.Request) -> wire.AccountSeats:
    """Every seat that the account holds or has held."""
    account = (await required_caller(request)).account
    seats = await request.app[HALL].accounts.seats.seats_of(account.id)
    return wire.AccountSeats([wire.AccountSeat(*own) for own in seats])


@routes.add("POST", "/account/seats", body=wire.SeatClaim, reply=wire.AccountSeat, token="account")
async def claim_seat(request: web.Request) -> wire.AccountSeat:
    """Make a guest's seat the account's, by showing its token."""
    caller, claim = await required_caller(request), await body_of(request, wire.SeatClaim)
    sitting = request.app[HALL].accounts.sitting
    return wire.AccountSeat(*await sitting.claim(caller.account.id, claim.table, claim.token))


@routes.add("POST", "/tables/{id}/link", reply=Joined, token="required", idempotent=True)
async def renew_link(request: web.Request) -> Joined:
    """Get a new personal link. The seat's earlier links stop working, and the log says so."""
    hall, id = request.app[HALL], request.match_info["id"]
    token, key = reading.required_token(request), reading.idempotency_key(request)
    account = (await logged_in(request)).account if reading.SEAT_TOKEN in request else None
    await hall.throttle.spend(RENEWALS, f"{id} {client_of(request)}")
    if account:
        seat, token, receipt = await hall.accounts.sitting.renew_link(account.id, id, key)
    else:
        seat, token, receipt = await hall.doors.renew_own(id, token, key)
    return Joined(seat, token, link_to(request, f"/tables/{id}#seat={token}"), receipt)
