"""The lobby's routes: lists, one's own games, invitations, cancelling and rematches."""

from functools import partial
from typing import Annotated, Any, get_args

import msgspec
from aiohttp import web
from msgspec import Meta, Struct

from domain.table.state import Status
from domain.words import listed, quoted
from projections.lobby import TableCard
from services.accounts.account import folded
from services.catalogue import offered_pack
from services.gateway.context import HALL
from services.gateway.contract.routing import PREFIX, Routes
from services.gateway.contract.wire import Id, Key
from services.gateway.requests.callers import account_in, required_caller
from services.gateway.requests.limiting import client_of
from services.gateway.requests.opening import check_may_open
from services.gateway.requests.reading import body_of, limit_in, required_token
from services.limits.throttle import Rate
from services.lobby.invitations import Invitations
from services.lobby.lists import page_of
from services.lobby.mine import MyGames, Shown, my_games
from services.lobby.rematch import Rematch, Rematches
from services.notices.offers import announce_invitation, announce_rematch
from services.play.errors import Conflict, Malformed, NotFound

PAGE = 50
INVITATIONS = Rate("invitations", 100, 3600)
_LIST = {
    "status": "`open`, `playing` or `finished`. If left out, listed tables of any status.",
    "before": "The `next` of the page before.",
    "limit": f"From 1 to {PAGE}, which is the default.",
}

routes = Routes(PREFIX)


class ListedTable(TableCard, frozen=True):
    watchers: int


class Lobby(Struct):
    tables: list[ListedTable]
    next: str | None


class HeldSeat(Struct, forbid_unknown_fields=True):
    table: Id
    token: Key


class HeldSeats(Struct, forbid_unknown_fields=True):
    seats: Annotated[list[HeldSeat], Meta(max_length=600)]


class NewInvitation(Struct, forbid_unknown_fields=True):
    name: Key


class Invitee(Struct):
    name: str
    declined: bool


class Invitees(Struct):
    invited: list[Invitee]
    """Those who have not sat down."""


class RematchAsked(Struct):
    rematch: Rematch | None


class Settled(Struct):
    pass


@routes.add("GET", "/tables", reply=Lobby, query=_LIST)
async def list_tables(request: web.Request) -> dict[str, Any]:
    """Open or listed tables, the latest to move first, and how many are watching each."""
    hall, before, size = request.app[HALL], request.query.get("before"), limit_in(request, PAGE)
    page = await page_of(hall.tables.store.link, _status_in(request), before, size, hall.now())
    cards = [msgspec.json.decode(card) for card in page.cards]
    counts = await hall.census.presence([card["id"] for card in cards])
    tables = [card | {"watchers": n.watchers} for card, n in zip(cards, counts, strict=True)]
    return {"tables": tables, "next": page.next}


@routes.add("GET", "/account/games", reply=MyGames, token="account")
async def list_my_games(request: web.Request) -> MyGames:
    """The account's games, those that wait for it first, and the seats that it is offered."""
    return await my_games(request.app[HALL].tables, (await required_caller(request)).account.id, ())


@routes.add("POST", "/account/games", body=HeldSeats, reply=MyGames, token="optional account")
async def gather_my_games(request: web.Request) -> MyGames:
    """The games that these tokens open, with the account's if there is one. Nothing changes."""
    held = await body_of(request, HeldSeats)
    account = await account_in(request)
    shown = [Shown(each.table, each.token) for each in held.seats]
    return await my_games(request.app[HALL].tables, account.id if account else None, shown)


@routes.add("POST", "/tables/{id}/cancel", reply=Settled, token="required")
async def cancel_table(request: web.Request) -> Settled:
    """As its host, call off a table whose game has not started. Safe to repeat."""
    await request.app[HALL].commands.cancel(request.match_info["id"], required_token(request))
    return Settled()


@routes.add("GET", "/tables/{id}/invitations", reply=Invitees, token="required")
async def list_invitees(request: web.Request) -> Invitees:
    """The accounts that were invited by name."""
    hall, id = request.app[HALL], request.match_info["id"]
    async with hall.tables.hold(id) as held:
        held.seat_of(required_token(request))
    seated = await _accounts_seated(request)
    invited = [
        Invitee(account.name, declined)
        for who, declined in (await _invitations(request).at_table(id)).items()
        if who not in seated and (account := await hall.accounts.records.account(who))
    ]
    return Invitees(sorted(invited, key=lambda each: each.name))


@routes.add(
    "POST", "/tables/{id}/invitations", body=NewInvitation, reply=Invitees, token="required"
)
async def invite_account(request: web.Request) -> Any:
    """Invite an account by its name. It finds the table among its games."""
    hall, id, token = request.app[HALL], request.match_info["id"], required_token(request)
    name = (await body_of(request, NewInvitation)).name
    async with hall.tables.hold(id) as held:
        held.seat_of(token)
        if held.table.state.status != "open":
            raise Conflict("This table has no free seat.")
    await hall.throttle.spend(INVITATIONS, client_of(request))
    record = await hall.accounts.records.find(name)
    # An account is found by its address too, but whose address it is must stay unknown.
    if record is None or folded(record.account.name) != folded(name):
        raise NotFound(f"No account is called {quoted(name)}.")
    if record.account.id in await _accounts_seated(request):
        raise Conflict("They are at this table already.")
    await _invitations(request).invite(id, record.account.id)
    await announce_invitation(hall.tables.store.agenda, id, _soon(request))
    return await list_invitees(request)


@routes.add("DELETE", "/account/invitations/{table}", reply=Settled, token="account")
async def decline_invitation(request: web.Request) -> Settled:
    """Decline an invitation. The table is told, and cannot invite the account again."""
    account = (await required_caller(request)).account
    await _invitations(request).decline(request.match_info["table"], account.id)
    return Settled()


@routes.add("GET", "/tables/{id}/rematch", reply=RematchAsked, token="required")
async def get_rematch(request: web.Request) -> RematchAsked:
    """The latest rematch that a player has asked for, or `null`."""
    id, token = request.match_info["id"], required_token(request)
    return RematchAsked(await _rematches(request).find(id, token))


@routes.add("POST", "/tables/{id}/rematch", reply=RematchAsked, token="required")
async def ask_for_rematch(request: web.Request) -> RematchAsked:
    """Open the rematch, unless there is one. Each player then takes their own seat at it."""
    hall, id, token = request.app[HALL], request.match_info["id"], required_token(request)
    pack_for = partial(offered_pack, corrected=hall.corrected)
    rematch = await _rematches(request).ask(id, token, pack_for, partial(check_may_open, request))
    await announce_rematch(hall.tables.store.agenda, id, rematch.seat, _soon(request))
    return RematchAsked(rematch)


@routes.add("DELETE", "/tables/{id}/rematch", reply=Settled, token="required")
async def decline_rematch(request: web.Request) -> Settled:
    """Decline the rematch, which cancels its table."""
    await _rematches(request).decline(request.match_info["id"], required_token(request))
    return Settled()


async def _accounts_seated(request: web.Request) -> set[str]:
    hall, id = request.app[HALL], request.match_info["id"]
    async with hall.tables.hold(id, fresh=False) as held:
        current = {player.joined for player in held.table.state.players.values()}
    owners = await hall.accounts.seats.owners(id)
    return {account for joined, account in owners.items() if joined in current}


def _status_in(request: web.Request) -> Status | None:
    statuses: tuple[Status, ...] = get_args(Status)
    if (text := request.query.get("status")) and text not in statuses:
        raise Malformed(f"`status` must be {listed(statuses, 'or')}, not {quoted(text)}.")
    return next((status for status in statuses if status == text), None)


def _soon(request: web.Request) -> int:
    """When an offer is told, unless it has been answered by then."""
    return request.app[HALL].now() + request.app[HALL].settings.notice_delay * 1000


def _invitations(request: web.Request) -> Invitations:
    return Invitations(request.app[HALL].tables.store.link)


def _rematches(request: web.Request) -> Rematches:
    return Rematches(request.app[HALL].tables, request.app[HALL].commands)
