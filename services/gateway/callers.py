"""Whose account a request comes from: by an API token, or by the cookie of a log-in."""

from aiohttp import web

from services.accounts.account import Account
from services.accounts.keyring import PREFIX, Caller
from services.gateway.context import HALL
from services.gateway.reading import token_in
from services.play.errors import NotIdentified


async def account_in(request: web.Request) -> Account | None:
    """`None` for a guest."""
    caller = await caller_in(request)
    return caller.account if caller else None


async def caller_in(request: web.Request) -> Caller | None:
    keyring, token = request.app[HALL].accounts.keyring, token_in(request)
    if token and token.startswith(PREFIX):
        if caller := await keyring.caller(token, "token"):
            return caller
        raise NotIdentified("That API token is unknown, or has been revoked.")
    return await keyring.caller(request.cookies.get("meadhall", ""), "session")
