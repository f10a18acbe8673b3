"""The routes with which someone who is logged in looks after their account."""

import msgspec
from aiohttp import web

from domain.words import quoted
from projections.moments import moment
from services.accounts.keyring import Caller
from services.gateway.accounts import wire
from services.gateway.accounts.entering import LOG_INS, MAILS, mail_site, required_mail_site
from services.gateway.context import HALL
from services.gateway.contract.routing import JSON, PREFIX, Routes, json_reply
from services.gateway.requests.callers import logged_in, set_cookie
from services.gateway.requests.limiting import client_of
from services.gateway.requests.reading import body_of
from services.limits.throttle import Rate
from services.play.credentials import digest
from services.play.errors import Conflict, NotFound

EXPORTS = Rate("exports of this account", 10, 3600)

routes = Routes(PREFIX)


@routes.add("PUT", "/account/name", body=wire.NewName, reply=wire.AccountInfo, token="login")
async def change_name(request: web.Request) -> wire.AccountInfo:
    """Change the name to log in with. Seats keep the names that they were taken under."""
    caller, new = await logged_in(request), await body_of(request, wire.NewName)
    access = request.app[HALL].accounts.access
    return wire.AccountInfo.of(await access.rename(caller.account.id, new.name))


@routes.add(
    "PUT", "/account/password", body=wire.NewPassword, reply=wire.Acknowledged, token="login"
)
async def change_password(request: web.Request) -> wire.Acknowledged:
    """Change the password. Every other log-in ends, and API tokens stay."""
    new = await body_of(request, wire.NewPassword)
    caller, access = await _proven(request, new.password), request.app[HALL].accounts.access
    await access.set_password(caller.account.id, new.new_password, keeping=caller.key)
    return wire.Acknowledged("The password is changed, and your other devices are logged out.")


@routes.add("PUT", "/account/email", body=wire.NewEmail, reply=wire.AccountInfo, token="login")
async def change_address(request: web.Request) -> wire.AccountInfo:
    """Give a new address, which takes over once it is confirmed. `null` removes the address."""
    hall, new = request.app[HALL], await body_of(request, wire.NewEmail)
    id, addresses = (await _proven(request, new.password)).account.id, hall.accounts.addresses
    if not new.email:
        return wire.AccountInfo.of(await addresses.remove(id))
    await hall.throttle.spend(MAILS, client_of(request))
    return wire.AccountInfo.of(await addresses.propose(id, new.email, mail_site(request)))


@routes.add("POST", "/account/email/resend", reply=wire.Acknowledged, token="login")
async def resend_confirmation(request: web.Request) -> wire.Acknowledged:
    """Mail a new link to the unconfirmed address."""
    hall, account = request.app[HALL], (await logged_in(request)).account
    site = required_mail_site(request)
    if not account.unconfirmed_email:
        raise Conflict("No address is waiting to be confirmed.")
    await hall.throttle.spend(MAILS, client_of(request))
    await hall.accounts.addresses.propose(account.id, account.unconfirmed_email, site)
    return wire.Acknowledged("A new link is on its way.")


@routes.add("DELETE", "/account/sessions", reply=wire.Acknowledged, token="login")
async def log_out_elsewhere(request: web.Request) -> wire.Acknowledged:
    """End every log-in but this one."""
    caller, keyring = await logged_in(request), request.app[HALL].accounts.keyring
    sessions = await keyring.keys(caller.account.id, "session")
    await keyring.revoke(caller.account.id, sessions.keys() - {caller.key})
    return wire.Acknowledged("Your other devices are logged out.")


@routes.add("GET", "/account/tokens", reply=wire.ApiTokens, token="login")
async def list_tokens(request: web.Request) -> wire.ApiTokens:
    """The account's API tokens, without their secrets."""
    caller = await logged_in(request)
    keys = await request.app[HALL].accounts.keyring.keys(caller.account.id, "token")
    return wire.ApiTokens([wire.ApiToken(id, k.label, moment(k.created)) for id, k in keys.items()])


@routes.add(
    "POST", "/account/tokens", body=wire.NewApiToken, reply=wire.ApiToken, status=201, token="login"
)
async def issue_token(request: web.Request) -> wire.ApiToken:
    """Make an API token, the Bearer for all of the account's seats. It is shown only this once."""
    caller, new = await logged_in(request), await body_of(request, wire.NewApiToken)
    token, key = await request.app[HALL].accounts.keyring.issue_token(caller.account.id, new.label)
    return wire.ApiToken(digest(token), key.label, moment(key.created), token)


@routes.add("DELETE", "/account/tokens/{token_id}", reply=wire.Acknowledged, token="login")
async def revoke_token(request: web.Request) -> wire.Acknowledged:
    """End an API token at once, and its sockets."""
    caller, keyring = await logged_in(request), request.app[HALL].accounts.keyring
    if (id := request.match_info["token_id"]) not in await keyring.keys(caller.account.id, "token"):
        raise NotFound(f"You have no API token with the id {quoted(id)}.")
    await keyring.revoke(caller.account.id, [id])
    return wire.Acknowledged("The token is revoked.")


@routes.add("GET", "/account/export", reply=dict, token="login")
async def export_account(request: web.Request) -> web.Response:
    """All that is stored about the account and its seats, apart from the games' own commits."""
    hall, id = request.app[HALL], (await logged_in(request)).account.id
    await hall.throttle.spend(EXPORTS, id)
    body = msgspec.json.format(msgspec.json.encode(await hall.accounts.data.export(id)))
    headers = {
        "Cache-Control": "no-store",
        "Content-Disposition": 'attachment; filename="meadhall-account.json"',
    }
    return web.Response(body=body, content_type=JSON, headers=headers)


@routes.add("POST", "/account/delete", body=wire.Deletion, reply=wire.Acknowledged, token="login")
async def delete_account(request: web.Request) -> web.Response:
    """Leave the account's games, and erase it with its names and texts. This cannot be undone."""
    caller = await _proven(request, (await body_of(request, wire.Deletion)).password)
    await request.app[HALL].accounts.data.delete(caller.account.id)
    response = json_reply(wire.Acknowledged("Your account is deleted."))
    set_cookie(request, response, None)
    return response


async def _proven(request: web.Request, password: str) -> Caller:
    hall, caller, client = request.app[HALL], await logged_in(request), client_of(request)
    await hall.throttle.spend(LOG_INS, client)
    await hall.accounts.access.check_password(caller.account.id, password, client)
    return caller
