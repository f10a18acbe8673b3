"""The route that opens a live socket."""

import sys
from contextlib import suppress
from functools import partial

import msgspec
from aiohttp import web

from projections.spectators import Update
from services.gateway.context import HALL
from services.gateway.contract.routing import PREFIX, Routes
from services.gateway.live.moves import serve_request
from services.gateway.live.sockets import Socket, Subscription
from services.gateway.pages.build import Build, build_id
from services.gateway.requests import reading
from services.gateway.requests.middleware import note_crash
from services.gateway.requests.reading import token_in
from services.play.errors import Malformed
from services.talk.people import WATCHER

_LIVE = reading.AFTER | {
    "hash": "Of commit `after`. If the table has lost that commit, the socket closes with 4409.",
    "talk": "Also send these feeds, each after a message's number: `table:12,private:0`.",
    "presence": "`true` to be told who is at the table, whenever that changes.",
    "build": "`true` to be told first which build of the pages this gateway serves.",
}

routes = Routes(PREFIX)


@routes.add("GET", "/tables/{id}/live", reply=Update, status=101, token="optional", query=_LIVE)
async def go_live(request: web.Request) -> web.WebSocketResponse:
    """A WebSocket of updates, with no gap or repeat. The first comes at once.

    A browser offers the subprotocols `meadhall` and `bearer.<token>`. After a close, connect again
    with the last `seq` as `after`. Talk and presence come only if asked for, and have a `type`.
    So do the answers to a player's `move` and `options` messages.
    """
    hall, id, token = request.app[HALL], request.match_info["id"], token_in(request)
    feeds, presence = reading.feeds_in(request), reading.switch_in(request, "presence")
    hash, tells_build = request.query.get("hash") or None, reading.switch_in(request, "build")
    seq = await hall.queries.position(id, token, reading.after_in(request), hash)
    person = await hall.talk.person(id, token) if token else WATCHER
    ws = web.WebSocketResponse(
        protocols=(reading.SUBPROTOCOL,),
        timeout=1,
        heartbeat=30,
        autoping=False,  # see `Socket.listen`
        compress=False,  # so that a message is encoded once for all who watch
        max_msg_size=reading.BODY_LIMIT + 1,
        writer_limit=sys.maxsize,  # sending never waits: `Socket` minds the backlog
    )
    reading.check_handshake(request, ws)
    try:
        await ws.prepare(request)
    except ConnectionError:
        raise Malformed("The connection ended during the handshake.") from None
    if tells_build:
        with suppress(ConnectionError):
            await ws.send_str(msgspec.json.encode(Build(build_id())).decode())
    wants = Subscription(id, token, person, seq, feeds, presence, hash)
    socket = Socket(request, ws, hall.queries, hall.talk, wants)
    with hall.metrics.sockets.track_inprogress():
        async with hall.rooms.admit(socket):
            await socket.listen(partial(serve_request, request, socket))
    if socket.crash:
        await note_crash(request, socket.crash)
    return ws
