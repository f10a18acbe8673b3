"""Whose account a request comes from: by an API token, or by the cookie of a log-in."""

from typing import Any

from aiohttp import web

from services.accounts.account import Account
from services.accounts.keyring import PREFIX, SESSION_DAYS, Caller
from services.gateway.context import HALL
from services.gateway.requests.origins import check_origin
from services.gateway.requests.reading import bearer_in
from services.play.errors import NotIdentified, NotYours

SESSION = "session"
"""As the Bearer on a table's routes, this word stands for the cookie."""


async def account_in(request: web.Request) -> Account | None:
    """`None` for a guest."""
    caller = await caller_in(request)
    return caller.account if caller else None


async def caller_in(request: web.Request) -> Caller | None:
    keyring, bearer = request.app[HALL].accounts.keyring, bearer_in(request)
    if bearer and bearer.startswith(PREFIX):
        if caller := await keyring.caller(bearer, "token"):
            return caller
        raise NotIdentified("That API token is unknown, or has been revoked.")
    if caller := await keyring.caller(request.cookies.get(_cookie(request)[0], ""), "session"):
        check_origin(request)
    return caller


async def required_caller(request: web.Request) -> Caller:
    if caller := await caller_in(request):
        return caller
    raise NotIdentified("You are not logged in.")


async def logged_in(request: web.Request) -> Caller:
    """For what an API token may not do, so that a leaked one cannot outlive its revoking."""
    caller = await required_caller(request)
    if caller.kind != "session":
        raise NotYours("This needs a log-in: an API token cannot do it.")
    return caller


def set_cookie(request: web.Request, response: web.StreamResponse, secret: str | None) -> None:
    """`None` removes it."""
    name, attributes = _cookie(request)
    response.set_cookie(
        name, secret or "", max_age=SESSION_DAYS * 86400 if secret else 0, **attributes
    )


def _cookie(request: web.Request) -> tuple[str, dict[str, Any]]:
    """With `__Host-`, a browser lets no neighbouring subdomain set it."""
    secure = (request.app[HALL].settings.public_url or "").startswith("https:")
    name = "__Host-meadhall" if secure else "meadhall"
    return name, {"httponly": True, "samesite": "Lax", "secure": secure, "path": "/"}
