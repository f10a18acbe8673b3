"""The routes by which a seat, a referee or an account chooses its notices."""

from collections.abc import Awaitable, Callable
from datetime import datetime
from typing import Literal

from aiohttp import web
from msgspec import Struct
from yarl import URL

from projections.moments import moment
from services.accounts.keyring import PREFIX as KEY_PREFIX
from services.gateway.context import HALL
from services.gateway.contract.routing import PREFIX, Routes
from services.gateway.requests.callers import account_in, logged_in
from services.gateway.requests.limiting import client_of
from services.gateway.requests.reading import bearer_in, body_of, required_token
from services.notices.contact import Kind, Listing, Recipient, Topic
from services.notices.desk import ContactChoices, NewContact
from services.notices.glimpse import audience_of
from services.play.errors import Conflict, NotYours

Status = Literal["sending", "sent", "failing", "stopped"]
Whose = Callable[[web.Request], Awaitable[Recipient]]

routes = Routes(PREFIX)


class ContactInfo(Struct, frozen=True):
    id: str
    kind: Kind
    label: str
    """A mail address, or the host of a URL: the rest of a webhook's URL is its password."""
    topics: tuple[Topic, ...]
    zone: str
    hour: int
    confirmed: bool
    status: Status
    """Of the latest message."""
    failure: str | None
    at: datetime | None


class Notices(Struct, frozen=True):
    contacts: list[ContactInfo]
    mail: bool
    """Whether this server can send mail."""
    push_key: str
    """The `applicationServerKey` to subscribe a browser with."""
    by_account: bool
    """Whether an account's contacts hear of this game."""


async def _guest(request: web.Request) -> Recipient:
    id = request.match_info["id"]
    async with request.app[HALL].tables.hold(id) as held:
        party, state = held.party(required_token(request)), held.table.state
        joined = next((at for at, who in audience_of(state).items() if who == party), None)
        if joined is None:
            raise NotYours("Notices are for those still in the game, and for its referee.")
        if state.status == "finished" and request.method == "POST":
            raise Conflict("This game is over.")
    if request.method == "POST" and (bearer_in(request) or "").startswith(KEY_PREFIX):
        await logged_in(request)
    return Recipient(id, joined)


async def _account(request: web.Request) -> Recipient:
    """An API token cannot leave an address behind that would outlive its revoking."""
    return Recipient((await logged_in(request)).account.id)


def _add_routes(base: str, name: str, whose: Whose, token: str) -> None:
    """A seat and an account have the same routes."""

    async def get_notices(request: web.Request) -> Notices:
        """The contacts that notices go to, and how the latest message to each fared."""
        return await _notices(request, await whose(request))

    async def add_contact(request: web.Request) -> ContactInfo:
        """Add a contact, and send it a test. For mail, the test asks the owner to confirm."""
        recipient, desk = await whose(request), request.app[HALL].notices
        new, account = await body_of(request, NewContact), await account_in(request)
        return _info(Listing(await desk.add(recipient, new, client_of(request), account), None))

    async def change_contact(request: web.Request) -> Notices:
        """Choose what a contact is told of, and the hour of its digest."""
        recipient, choices = await whose(request), await body_of(request, ContactChoices)
        await request.app[HALL].notices.choose(recipient, request.match_info["contact"], choices)
        return await _notices(request, recipient)

    async def test_contact(request: web.Request) -> Notices:
        """Send a test. This also starts a contact that had stopped."""
        recipient, id = await whose(request), request.match_info["contact"]
        await request.app[HALL].notices.test(recipient, id, client_of(request))
        return await _notices(request, recipient)

    async def remove_contact(request: web.Request) -> Notices:
        """Erase a contact."""
        recipient = await whose(request)
        await request.app[HALL].notices.book.remove(recipient, request.match_info["contact"])
        return await _notices(request, recipient)

    one = f"{base}/{{contact}}"
    for method, path, handler, facts in (
        ("GET", base, get_notices, {}),
        ("POST", base, add_contact, {"body": NewContact, "reply": ContactInfo, "status": 201}),
        ("PUT", one, change_contact, {"body": ContactChoices}),
        ("POST", f"{one}/test", test_contact, {}),
        ("DELETE", one, remove_contact, {}),
    ):
        handler.__name__ += f"_of_{name}"
        routes.add(method, path, **{"reply": Notices, "token": token, **facts})(handler)


_add_routes("/tables/{id}/notices", "seat", _guest, "required")
_add_routes("/account/notices", "account", _account, "login")


async def _notices(request: web.Request, recipient: Recipient) -> Notices:
    hall, (owner, joined) = request.app[HALL], recipient
    listings = await hall.notices.book.listings(recipient)
    return Notices(
        [_info(listing) for listing in listings.values()],
        hall.settings.smtp_url is not None,
        hall.notices.push_key,
        joined is None or await hall.accounts.seats.owner_of(owner, joined) is not None,
    )


def _info(listing: Listing) -> ContactInfo:
    contact, outcome = listing
    status: Status = "sending"
    if outcome:
        status = "stopped" if outcome.stopped else "failing" if outcome.failure else "sent"
    return ContactInfo(
        contact.id,
        contact.kind,
        contact.address if contact.kind == "mail" else URL(contact.address).host or "",
        contact.topics,
        contact.zone,
        contact.hour,
        contact.confirmed,
        status,
        outcome.failure if outcome else None,
        moment(outcome.at) if outcome else None,
    )
