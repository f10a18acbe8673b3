"""The routes that stop an account's clocks in all its games."""

from typing import Annotated

from aiohttp import web
from msgspec import Meta, Struct

from domain.table import commands
from domain.table.quiet import TimeOfDay
from services.accounts.resting import Applied
from services.gateway.context import HALL
from services.gateway.contract.routing import PREFIX, Routes
from services.gateway.requests.callers import required_caller
from services.gateway.requests.reading import body_of
from services.limits.throttle import Rate

CHANGES = Rate("changes to all your clocks", 20, 3600)

routes = Routes(PREFIX)


class NewQuietHours(Struct, forbid_unknown_fields=True):
    start: TimeOfDay
    end: TimeOfDay
    zone: Annotated[str, Meta(examples=["Europe/Oslo"])]


class NewVacation(Struct, forbid_unknown_fields=True):
    days: commands.VacationDays


class AppliedTo(Struct):
    tables: list[Applied]
    """The account's running games that have a clock."""


@routes.add("PUT", "/account/quiet-hours", body=NewQuietHours, reply=AppliedTo, token="account")
async def set_quiet_hours(request: web.Request) -> AppliedTo:
    """Keep these quiet hours in every running game."""
    account, new = await _account_of(request), await body_of(request, NewQuietHours)
    return await _apply(request, account, commands.SetQuietHours(new.start, new.end, new.zone))


@routes.add("DELETE", "/account/quiet-hours", reply=AppliedTo, token="account")
async def clear_quiet_hours(request: web.Request) -> AppliedTo:
    """Keep no quiet hours in any running game."""
    return await _apply(request, await _account_of(request), commands.ClearQuietHours())


@routes.add("PUT", "/account/vacation", body=NewVacation, reply=AppliedTo, token="account")
async def start_vacation(request: web.Request) -> AppliedTo:
    """Go on vacation in every running game, for as long as each one's vacation days last."""
    account, new = await _account_of(request), await body_of(request, NewVacation)
    return await _apply(request, account, commands.StartVacation(new.days))


@routes.add("DELETE", "/account/vacation", reply=AppliedTo, token="account")
async def end_vacation(request: web.Request) -> AppliedTo:
    """Come back from vacation in every running game."""
    return await _apply(request, await _account_of(request), commands.EndVacation())


async def _account_of(request: web.Request) -> str:
    return (await required_caller(request)).account.id


async def _apply(request: web.Request, account: str, command: commands.Rest) -> AppliedTo:
    hall = request.app[HALL]
    await hall.throttle.spend(CHANGES, account)
    return AppliedTo(await hall.accounts.resting.apply(account, command))
