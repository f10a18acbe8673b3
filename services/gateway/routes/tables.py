"""The routes for opening, playing and reading a table. Each docstring is shown in OpenAPI."""

import time

import msgspec
from aiohttp import web

from domain.games import TITLES
from domain.table.preview import Preview
from domain.table.terms import Terms
from domain.words import listed, quoted
from projections.frames import Frame
from projections.scoring import ScoreSheet
from services.catalogue import offered_pack
from services.gateway.context import HALL, link_to
from services.gateway.contract import wire
from services.gateway.contract.routing import PREFIX, Routes
from services.gateway.requests import reading
from services.gateway.requests.callers import SESSION, account_in
from services.gateway.requests.opening import check_may_open
from services.gateway.requests.reading import body_of, required_token, token_in
from services.play.commands import Opened
from services.play.errors import NotFound

routes = Routes(PREFIX)


@routes.add("POST", "/tables", body=wire.NewTable, reply=wire.TableCreated, status=201)
async def open_table(request: web.Request) -> wire.TableCreated:
    """Open a table. Bots take the last seats, and whoever has the invite takes the others."""
    new = await body_of(request, wire.NewTable)
    await check_may_open(request)
    if (title := TITLES.get(new.game)) is None:
        raise NotFound(f"There is no game {quoted(new.game)}: choose {listed(TITLES, 'or')}.")
    terms = Terms(
        game=title.id,
        variant=title.variants[0].id if new.variant is None else new.variant,
        seats=new.seats,
        settings=new.settings or {},
        listed=new.listed,
        open=new.open,
        clock=new.clock,
        answer_seconds=new.answer_seconds,
    )
    hall = request.app[HALL]
    pack = offered_pack(title, hall.corrected)
    opened = await hall.commands.open(title, pack, terms, new.bots, new.referee)
    return table_created(request, opened)


def table_created(request: web.Request, opened: Opened) -> wire.TableCreated:
    id, invite, referee = opened
    url = link_to(request, f"/tables/{id}")
    referee_url = f"{url}#office={referee}" if referee else None
    return wire.TableCreated(id, invite, url, f"{url}#invite={invite}", referee, referee_url)


@routes.add(
    "POST",
    "/tables/{id}/seats",
    body=wire.Join,
    reply=wire.Joined,
    status=201,
    token="optional",
    idempotent=True,
)
async def take_seat(request: web.Request) -> wire.Joined:
    """Take a free seat, or a substitute's. A token is given its own seat again.

    For an account, the seat becomes the account's, and `token` is `session` or its API token.
    """
    doors, id = request.app[HALL].doors, request.match_info["id"]
    join, key = await body_of(request, wire.Join), reading.idempotency_key(request)
    if (token := token_in(request)) and reading.SEAT_TOKEN not in request:
        seat, token, receipt = await doors.rejoin(id, token)
    elif account := await account_in(request):
        sitting, bearer = request.app[HALL].accounts.sitting, reading.bearer_in(request) or SESSION
        seat, _, receipt = await sitting.join(
            account.id, id, join.invite, join.name, join.nonce, join.seat
        )
        return wire.Joined(seat, bearer, link_to(request, f"/tables/{id}"), receipt)
    else:
        seat, token, receipt = await doors.join(
            id, join.invite, join.name, join.nonce, key, join.seat
        )
    return wire.Joined(seat, token, link_to(request, f"/tables/{id}#seat={token}"), receipt)


@routes.add("GET", "/tables/{id}/invite", reply=wire.Invite, token="required")
async def get_invite(request: web.Request) -> wire.Invite:
    """The invites that a player can pass on: the table's, a substitute's and an official's."""
    id = request.match_info["id"]
    invite, openings = await request.app[HALL].queries.invites(id, required_token(request))
    url = link_to(request, f"/tables/{id}")
    others = [
        wire.Opening(role, seat, key, f"{url}#{'office' if seat is None else 'invite'}={key}")
        for role, seat, key in openings
    ]
    return wire.Invite(invite, f"{url}#invite={invite}", others)


@routes.add("GET", "/tables/{id}", reply=Frame, token="optional")
async def get_frame(request: web.Request) -> Frame | msgspec.Raw:
    """The viewer's frame. The public one may lag a moment."""
    return await request.app[HALL].queries.frame(request.match_info["id"], token_in(request))


@routes.add("POST", "/tables/{id}/options", body=wire.Draft, reply=wire.Options, token="required")
async def narrow_draft(request: web.Request) -> wire.Options:
    """The next choices within a draft."""
    id, token = request.match_info["id"], required_token(request)
    draft = await body_of(request, wire.Draft)
    return wire.Options(await request.app[HALL].queries.options(id, token, bytes(draft.command)))


@routes.add(
    "POST", "/tables/{id}/commands", body=wire.Move, reply=Frame, token="required", idempotent=True
)
async def send_command(request: web.Request) -> Frame:
    """Make a move. The reply, with its receipt, comes once the move is on disk."""
    hall, started = request.app[HALL], time.perf_counter()
    id, token = request.match_info["id"], required_token(request)
    move, key = await body_of(request, wire.Move), reading.idempotency_key(request)
    prompt = None if move.prompt is None else str(move.prompt)
    frame = await hall.commands.move(id, token, bytes(move.command), prompt, key)
    hall.metrics.move_seconds.observe(time.perf_counter() - started)
    return frame


@routes.add("POST", "/tables/{id}/preview", body=wire.Trial, reply=Preview, token="required")
async def preview_command(request: web.Request) -> Preview:
    """The view and scores that a move would lead to, or its refusal. Nothing is stored."""
    id, token = request.match_info["id"], required_token(request)
    trial = await body_of(request, wire.Trial)
    return await request.app[HALL].queries.preview(id, token, bytes(trial.command))


@routes.add("GET", "/tables/{id}/plan", reply=wire.Plan, token="required")
async def get_plan(request: web.Request) -> dict[str, msgspec.Raw]:
    """The seat's private plan, or `null`."""
    plan = await request.app[HALL].queries.plan(request.match_info["id"], required_token(request))
    return {"plan": msgspec.Raw(plan or b"null")}


@routes.add("PUT", "/tables/{id}/plan", body=wire.Plan, reply=wire.Plan, token="required")
async def keep_plan(request: web.Request) -> wire.Plan:
    """Replace the seat's private plan, of up to 16 KB. `null` deletes it."""
    id, token = request.match_info["id"], required_token(request)
    kept = await body_of(request, wire.Plan)
    await request.app[HALL].commands.keep_plan(id, token, kept.plan)
    return kept


@routes.add("GET", "/tables/{id}/log", reply=wire.Log, token="optional", query=reading.AFTER)
async def get_log(request: web.Request) -> wire.Log:
    """A page of commits, redacted for the viewer."""
    id, after = request.match_info["id"], reading.after_in(request) or 0
    return wire.Log(*await request.app[HALL].queries.log(id, token_in(request), after))


@routes.add(
    "GET",
    "/tables/{id}/frames/{seq}",
    reply=Frame,
    token="optional",
    query={"as": "A seat, `public` or `all`. The asker, if left out."},
)
async def get_past_frame(request: web.Request) -> Frame:
    """The frame at an earlier commit. Another's secrets open when the game has ended."""
    id, seq = request.match_info["id"], reading.whole_number(request.match_info["seq"], "seq")
    queries = request.app[HALL].queries
    return await queries.frame_at(id, seq, token_in(request), reading.viewer_in(request))


@routes.add("GET", "/tables/{id}/scores", reply=ScoreSheet)
async def get_scores(request: web.Request) -> ScoreSheet:
    """Points by category, now and at each commit that changed them. They may lag a moment."""
    return await request.app[HALL].queries.scores(request.match_info["id"])


@routes.add("GET", "/tables/{id}/pack", reply=dict)
async def get_pack(request: web.Request) -> msgspec.Raw:
    """The components that the table pinned, as the exact bytes that its first commit hashes."""
    return msgspec.Raw(await request.app[HALL].queries.pack(request.match_info["id"]))


@routes.add("GET", "/tables/{id}/texts", reply=wire.Texts)
async def get_texts(request: web.Request) -> wire.Texts:
    """What each card of the table's pack does, in words made from its data."""
    return wire.Texts(await request.app[HALL].queries.card_texts(request.match_info["id"]))


@routes.add("GET", "/tables/{id}/export", media_type="application/jsonl")
async def get_export(request: web.Request) -> web.Response:
    """The whole game as JSON Lines, once it has ended, for `meadhall verify`."""
    id = request.match_info["id"]
    body = await request.app[HALL].queries.export(id)
    headers = {"Content-Disposition": f'attachment; filename="meadhall-{id}.jsonl"'}
    return web.Response(body=body, content_type="application/jsonl", headers=headers)
