"""The pages that links in mail lead to. A GET only asks, since mail scanners follow every link."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple

from aiohttp import web

from services.gateway.context import HALL, Hall
from services.gateway.pages.site import page
from services.limits.throttle import Rate
from services.notices.contact import Recipient
from services.notices.glimpse import audience_of
from services.notices.seal import Action
from services.play.errors import NotFound, NotYours, Rejected, TooFast

TICKETS = Rate("links to that seat", 5, 86_400)

Act = Callable[..., Awaitable[str]]
"""Given the hall and a link's facts. Says what it did."""


class Step(NamedTuple):
    action: Action
    heading: str
    question: str
    button: str
    act: Act


_STEPS: dict[str, Step] = {}


def _step(action: Action, heading: str, question: str, button: str) -> Callable[[Act], Step]:
    return lambda act: _STEPS.setdefault(action, Step(action, heading, question, button, act))


@_step("confirm", "Notices by mail", "Shall they come to this address?", "Yes, send them")
async def _confirm(hall: Hall, recipient: str, id: str) -> str:
    await hall.notices.confirm(Recipient.named(recipient), id)
    return "Notices will come to this address. Each has a link that stops them."


@_step("unsubscribe", "Unsubscribe", "Shall these notices stop?", "Unsubscribe")
async def _unsubscribe(hall: Hall, recipient: str, id: str) -> str:
    await hall.notices.book.remove(Recipient.named(recipient), id)
    return "These mails have stopped. You can add the address again from a table's menu."


@_step("refuse", "No mail", "Shall all requests to mail you be refused, even resets?", "Refuse")
async def _refuse(hall: Hall, mailbox: str) -> str:
    await hall.notices.book.set_refuses_mail(mailbox, True)
    return "Nobody can ask for notices, confirmations or password resets to your address any more."


@_step("recall", "Your seat", "A link by mail can open it on this device.", "Mail me a link")
async def _recall(hall: Hall, guest: str, id: str) -> str:
    await hall.notices.contact(Recipient.named(guest), id)
    await hall.throttle.spend(TICKETS, guest)
    await hall.tables.store.agenda.owe(f"ticket:{guest}:{id}", hall.now())
    return "A link is on its way to the address that your notices go to. Open it on this device."


@_step("enter", "Your seat", "Shall this device open it?", "Open my seat")
async def _enter(hall: Hall, name: str, id: str, expires: str) -> str:
    table, joined = guest = Recipient.named(name)
    async with hall.tables.hold(table) as held:
        seat = audience_of(held.table.state).get(joined or 0)
        if not isinstance(seat, int) or joined is None:
            raise NotYours("That address has no seat at the table.")
        keyed = held.table.state.players[seat].keyed
        (keying,) = await hall.tables.entries(held.table, keyed - 1, keyed)
    # Whoever had a stolen link may have added an address of their own.
    if keyed > joined and (await hall.notices.contact(guest, id)).added <= keying.commit.at:
        raise NotYours("The seat's link has been replaced since that address was added.")
    is_fresh = hall.now() < int(expires)
    if not (is_fresh and await hall.notices.book.use_ticket(guest, id, int(expires))):
        raise NotYours("That link has been used, has expired, or was replaced by a newer one.")
    token = await hall.doors.grant(table, seat, joined)
    raise web.HTTPSeeOther(f"/tables/{table}#seat={token}")


def add_notice_pages(app: web.Application) -> None:
    app.router.add_get("/notices", _choices)
    app.router.add_get("/notices/{action}/{slip}", _follow)
    app.router.add_post("/notices/{action}/{slip}", _follow)


async def _choices(_: web.Request) -> web.Response:
    return page("notices.html")


async def _follow(request: web.Request) -> web.Response:
    """A POST needs no cookie and any body, so it is also RFC 8058's one click."""
    hall, given = request.app[HALL], request.match_info
    step = _STEPS.get(given["action"])
    facts = hall.notices.seal.facts_in(step.action, given["slip"]) if step else None
    if step is None or facts is None:
        return page("missing.html", 404, reason="This link is not ours. Was all of it copied?")
    status, text, button = 200, step.question, step.button
    if request.method == "POST":
        try:
            text, button = await step.act(hall, *facts), ""
        except Rejected as error:
            status = {NotFound: 404, TooFast: 429}.get(type(error), 403)
            text, button = str(error), ""
    response = page("notice_step.html", status, heading=step.heading, text=text, button=button)
    response.headers["Cache-Control"] = "no-store"
    return response
