"""The routes for talk and presence. Each docstring is that route's description in OpenAPI."""

from aiohttp import web

from services.gateway.context import HALL
from services.gateway.contract.routing import PREFIX, Routes
from services.gateway.requests import reading
from services.gateway.requests.limiting import client_of
from services.gateway.requests.reading import body_of, required_token, token_in
from services.talk.census import Presence
from services.talk.messages import Notes, TalkPage
from services.talk.talk import NewMessage, Sent

routes = Routes(PREFIX)


@routes.add(
    "GET",
    "/tables/{id}/talk/{feed}",
    reply=TalkPage,
    token="optional",
    query={"after": "The number of the latest message that the client already has."},
)
async def read_talk(request: web.Request) -> TalkPage:
    """A page of messages from `table`, `private` or `watchers`, oldest first."""
    id, feed = request.match_info["id"], reading.feed_named(request.match_info["feed"])
    after = reading.after_in(request) or 0
    return await request.app[HALL].talk.read(id, token_in(request), feed, after)


@routes.add(
    "POST",
    "/tables/{id}/talk/{feed}",
    body=NewMessage,
    reply=Sent,
    status=201,
    token="optional",
    idempotent=True,
)
async def send_message(request: web.Request) -> Sent:
    """Say something in `table`, `private` or `watchers`. It is no commit."""
    id, feed = request.match_info["id"], reading.feed_named(request.match_info["feed"])
    new, key = await body_of(request, NewMessage), reading.idempotency_key(request)
    return await request.app[HALL].talk.say(
        id, token_in(request), feed, new, key, client_of(request)
    )


@routes.add("GET", "/tables/{id}/notes", reply=Notes, token="required")
async def get_notes(request: web.Request) -> Notes:
    """Your private notes."""
    return await request.app[HALL].talk.notes(request.match_info["id"], required_token(request))


@routes.add("PUT", "/tables/{id}/notes", body=Notes, reply=Notes, token="required")
async def keep_notes(request: web.Request) -> Notes:
    """Replace your private notes. 409 if they have changed since the `version` that you send."""
    id, token = request.match_info["id"], required_token(request)
    return await request.app[HALL].talk.keep_notes(id, token, await body_of(request, Notes))


@routes.add("GET", "/tables/{id}/presence", reply=Presence)
async def get_presence(request: web.Request) -> Presence:
    """How many are watching, and which seats are there. It may lag a second."""
    hall, id = request.app[HALL], request.match_info["id"]
    await hall.tables.beside(id)
    return (await hall.census.presence([id]))[0]
