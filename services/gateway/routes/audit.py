"""The audit's route."""

from aiohttp import web

from projections.audit.report import Audit
from services.gateway.context import HALL
from services.gateway.contract.routing import PREFIX, Routes
from services.gateway.requests.reading import token_in, whole_number
from services.play.audits import audit

routes = Routes(PREFIX)


@routes.add("GET", "/tables/{id}/audit/{seq}", reply=Audit, token="optional")
async def get_audit(request: web.Request) -> Audit:
    """One commit, decided again and explained, with nothing that the asker may not know."""
    id, seq = request.match_info["id"], whole_number(request.match_info["seq"], "seq")
    return await audit(request.app[HALL].tables, id, seq, token_in(request))
