"""The routes for those who are not logged in yet, and for logging out."""

import asyncio
from contextlib import suppress

import structlog
from aiohttp import web

from services.accounts.account import Account
from services.accounts.addresses import Addresses
from services.gateway.accounts import wire
from services.gateway.context import HALL
from services.gateway.contract.routing import PREFIX, Routes, json_reply
from services.gateway.requests.callers import account_in, caller_in, set_cookie
from services.gateway.requests.limiting import client_of
from services.gateway.requests.origins import check_origin
from services.gateway.requests.reading import body_of
from services.limits.throttle import Rate
from services.notices.mail import mail_address
from services.play.errors import Conflict, NotYours, Rejected, TooFast
from services.store.errors import StoreAway

log = structlog.get_logger()

SIGN_UPS = Rate("sign-ups from this address", 100, 3600)
LOG_INS = Rate("log-ins from this address", 300, 900)
MAILS = Rate("mails asked for from this address", 100, 3600)
MAILING = web.AppKey("mailing", set[asyncio.Task[None]])

routes = Routes(PREFIX)


@routes.add("GET", "/session", reply=wire.Session, token="optional account")
async def get_session(request: web.Request) -> wire.Session:
    """Who is asking, and what this server offers. `account` is `null` for a guest."""
    return _session(request, await account_in(request))


@routes.add("POST", "/accounts", body=wire.SignUp, reply=wire.Session, status=201)
async def sign_up(request: web.Request) -> web.Response:
    """Make an account, and log in by cookie. An address is sent a link that confirms it."""
    hall = request.app[HALL]
    check_origin(request)
    if not hall.settings.signups:
        raise NotYours("Sign-ups are closed on this server.")
    new = await body_of(request, wire.SignUp)
    address = mail_address(new.email) if new.email else None
    await hall.throttle.spend(SIGN_UPS, client_of(request))
    account, secret = await hall.accounts.access.sign_up(new.name, new.password)
    if address:
        addresses = hall.accounts.addresses
        try:
            account = await addresses.propose(account.id, address, mail_site(request))
        except (Conflict, TooFast):  # The account stands, and its page offers to try again.
            account = await addresses.propose(account.id, address, None)
    return await _entered(request, account, secret, 201)


@routes.add("POST", "/session", body=wire.LogIn, reply=wire.Session)
async def log_in(request: web.Request) -> web.Response:
    """Log in, by cookie."""
    hall, client = request.app[HALL], client_of(request)
    check_origin(request)
    given = await body_of(request, wire.LogIn)
    await hall.throttle.spend(LOG_INS, client)
    account, secret = await hall.accounts.access.log_in(given.login, given.password, client)
    return await _entered(request, account, secret)


@routes.add("DELETE", "/session", reply=wire.Session, token="optional account")
async def log_out(request: web.Request) -> web.Response:
    """End this log-in, and its sockets."""
    return await _entered(request, None, None)


@routes.add("POST", "/account/confirm", body=wire.Confirmation, reply=wire.Acknowledged)
async def confirm_address(request: web.Request) -> wire.Acknowledged:
    """Confirm an address with the ticket that was mailed to it. This logs nobody in."""
    given = await body_of(request, wire.Confirmation)
    account = await request.app[HALL].accounts.addresses.confirm(given.ticket)
    return wire.Acknowledged(f"{account.email} is now the address of {account.name}.")


@routes.add("POST", "/account/forgot", body=wire.ResetRequest, reply=wire.Acknowledged, status=202)
async def ask_for_reset(request: web.Request) -> wire.Acknowledged:
    """Mail a link that resets the password. The reply is the same for any name or address."""
    hall, asked = request.app[HALL], await body_of(request, wire.ResetRequest)
    site = required_mail_site(request)
    await hall.throttle.spend(MAILS, client_of(request))
    await hall.accounts.addresses.count_reset(asked.login)
    # The reply does not wait, or its time would tell whether there is such an account.
    task = asyncio.create_task(_mail_reset(hall.accounts.addresses, asked.login, site))
    request.app[MAILING].add(task)
    task.add_done_callback(request.app[MAILING].discard)
    return wire.Acknowledged(
        "If that account has a confirmed address, a link is on its way. It works for an hour."
        " If none comes, use the link in the last such mail."
    )


@routes.add("POST", "/account/reset", body=wire.PasswordReset, reply=wire.Session)
async def reset_password(request: web.Request) -> web.Response:
    """Set a password with a mailed ticket, and log in. Every other log-in and API token ends."""
    accounts = request.app[HALL].accounts
    check_origin(request)
    given = await body_of(request, wire.PasswordReset)
    account = await accounts.addresses.reset(given.ticket, given.new_password)
    return await _entered(request, account, await accounts.keyring.log_in(account.id))


def mail_site(request: web.Request) -> str | None:
    """Where mailed links lead, if mail can be sent. Never the `Host` header: anyone writes that."""
    settings = request.app[HALL].settings
    if not settings.smtp_url:
        return None
    if settings.public_url:
        return settings.public_url.rstrip("/")
    host, port, *_ = request.get_extra_info("sockname") or ("localhost", 80)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def required_mail_site(request: web.Request) -> str:
    if site := mail_site(request):
        return site
    raise Conflict("This server sends no mail. Ask whoever runs it.")


async def _mail_reset(addresses: Addresses, login: str, site: str) -> None:
    try:
        await addresses.mail_reset(login, site)
    except (StoreAway, Rejected):
        log.warning("reset not mailed")


async def _entered(
    request: web.Request, account: Account | None, secret: str | None, status: int = 200
) -> web.Response:
    """The reply that replaces this browser's log-in, which ends."""
    with suppress(Rejected):
        if (earlier := await caller_in(request)) and earlier.kind == "session":
            await request.app[HALL].accounts.keyring.revoke(earlier.account.id, [earlier.key])
    response = json_reply(_session(request, account), status)
    set_cookie(request, response, secret)
    return response


def _session(request: web.Request, account: Account | None) -> wire.Session:
    settings = request.app[HALL].settings
    info = wire.AccountInfo.of(account) if account else None
    return wire.Session(info, settings.signups, bool(settings.smtp_url), settings.require_account)
