"""The OpenAPI document, generated from the routes and their msgspec types."""

import inspect
import re
from collections.abc import Sequence
from importlib.metadata import version

from domain.games import TITLES
from domain.table.commands import REFEREE_COMMANDS, SEAT_COMMANDS
from projections.spectators import Update
from services.gateway.contract import wire
from services.gateway.contract.routing import JSON, Route
from services.gateway.contract.schemas import REF, Schema, schemas_of
from services.gateway.live.moves import Failed, Moved, MoveRequest, Narrowed, OptionsRequest
from services.gateway.pages.build import Build
from services.talk.census import Presence
from services.talk.messages import TalkPage

_INTRODUCTION = """\
A program plays any game in four steps, without knowing its rules.

1. `POST /api/v1/tables` opens a table, and gives its `id` and `invite`.
2. `POST /api/v1/tables/{id}/seats` takes a seat, and gives its `token`. From then on, send
   `Authorization: Bearer` and that token. Without one, you see what the public sees.
3. `GET /api/v1/tables/{id}` gives your frame. When `waiting_on` has your seat, choose one of
   `prompt.options`. While your choice is a `draft`, post its `command` to `…/options`, and choose
   again.
4. `POST /api/v1/tables/{id}/commands` makes the move, and gives your next frame.

Seats count from 0. A failure is a `Problem`, whose `detail` names the cause. Ignore fields that you
do not know: later releases add some, and remove none.
"""
_TOPICS = (
    ("Playing", r"/games|/tables|/tables/{id}(/seats|/options|/commands|/live)?"),
    ("Looking back", r"/tables/{id}/(log|frames|scores|audit|export|forks).*"),
    ("Components", r"/tables/{id}/(pack|texts)"),
    ("Planning ahead", r"/tables/{id}/(preview|plan|orders|queue).*"),
    ("Talk", r"/tables/{id}/(talk|notes|presence).*"),
    ("Notices", r".*/notices.*"),
    ("Lobby and seats", r"/tables/.*|/ratings/.*|/account/(games|invitations|ratings).*"),
    ("Accounts", r"/account.*|/session"),
    ("Operations", r".*"),
)
"""A route is listed under the first that fits its path."""
_SOCKET = {
    "ClientMessage": (
        "What a player may send on the live socket. They are carried out one at a time, in order.",
        (MoveRequest, OptionsRequest),
    ),
    "ServerMessage": (
        "What the live socket sends. Only an update has no `type`.",
        (Update, Moved, Narrowed, Failed, TalkPage, Presence, Build),
    ),
}
_SECURITY: dict[str, list[Schema]] = {
    "none": [],
    "optional": [{}, {"seat": []}, {"api_token": []}],
    "required": [{"seat": []}, {"api_token": []}],
    "optional account": [{}, {"login": []}, {"api_token": []}],
    "account": [{"login": []}, {"api_token": []}],
    "login": [{"login": []}],
}
_SCHEMES = {
    "seat": {"type": "http", "scheme": "bearer"},
    "api_token": {"type": "http", "scheme": "bearer"},
    "login": {
        "type": "apiKey",
        "in": "cookie",
        "name": "meadhall",
        "description": "Named `__Host-meadhall` under an https public URL.",
    },
}
_PROBLEMS = (
    "400 malformed, 401 or 403 not yours, 404 unknown, 409 a stale prompt, a reused key or the"
    " wrong moment, 413 too large, 422 against a rule, 429 too fast, 503 the store is away."
)


def openapi_document(routes: Sequence[Route]) -> Schema:
    components: Schema = {}

    def describe(kinds: Sequence[type], prefix: str = "") -> list[Schema]:
        """A game's names carry its id, so adding one can never rename another schema."""
        refs, found = schemas_of(kinds, prefix)
        components.update(found)
        return refs

    bodies = [kind for route in routes for kind in (route.body, route.reply) if kind]
    kinds: list[type] = [wire.Problem, *bodies]
    kinds += [kind for _, messages in _SOCKET.values() for kind in messages]
    schemas = dict(zip(kinds, describe(kinds), strict=True))
    for name, (text, messages) in _SOCKET.items():
        each = [schemas[kind] for kind in messages]
        components[name] = {"title": name, "description": text, "anyOf": each}
    commands, views = (
        describe([*SEAT_COMMANDS, *REFEREE_COMMANDS]),
        [{"type": "object", "maxProperties": 0}],
    )
    for title in TITLES.values():
        view, *own = describe([title.view, *title.commands], f"{title.id}.")
        views.append(view)
        commands += own

    # These fields hold one game's own types, which no single Python annotation can say.
    text = "A move in the table's game, or something about the table. Options hold them whole."
    components["Command"] = {"title": "Command", "description": text, "anyOf": commands}
    text = "What the viewer may know of the game. Empty until it starts."
    components["View"] = {"title": "View", "description": text, "anyOf": views}
    for field, kind, names in (
        ("command", "Command", ("Move", "Draft", "Trial", "MoveRequest", "OptionsRequest")),
        ("command", "Command", ("QueuedMove", "QueuedShown")),
        ("view", "View", ("Frame", "Preview", "TurnAhead")),
        ("problem", "Problem", ("Failed",)),
    ):
        for name in names:
            components[name]["properties"][field] = {"$ref": REF + kind}

    paths: dict[str, Schema] = {}
    for route in routes:
        paths.setdefault(route.path, {})[route.method.lower()] = _operation(route, schemas)
    return {
        "openapi": "3.1.0",
        "info": {"title": "Meadhall", "version": version("meadhall"), "description": _INTRODUCTION},
        "tags": [{"name": name} for name, _ in _TOPICS],
        "paths": paths,
        "components": {
            "schemas": components,
            "securitySchemes": _SCHEMES,
        },
    }


def _operation(route: Route, schemas: dict[type, Schema]) -> Schema:
    description = inspect.getdoc(route.handler) or ""
    reply = schemas[route.reply] if route.reply else {"type": "string"}
    if route.status == 101:
        reply = {"$ref": f"{REF}ServerMessage"}
    path = route.path.removeprefix("/api/v1")
    operation: Schema = {
        "operationId": route.handler.__name__,
        "tags": [next(name for name, paths in _TOPICS if re.fullmatch(paths, path))],
        "description": description,
        "security": _SECURITY[route.token],
        "parameters": _parameters(route),
        "responses": {
            str(route.status): {
                "description": description.splitlines()[0],
                "content": {route.media_type: {"schema": reply}},
            },
            "default": {
                "description": _PROBLEMS,
                "content": {"application/problem+json": {"schema": schemas[wire.Problem]}},
            },
        },
    }
    if route.body:
        content = {JSON: {"schema": schemas[route.body]}}
        operation["requestBody"] = {"required": True, "content": content}
    return operation


def _parameters(route: Route) -> list[Schema]:
    def schema(name: str) -> Schema:
        return {"type": "integer", "minimum": 0} if name in ("seq", "after") else {"type": "string"}

    parameters: list[Schema] = [
        {"name": name, "in": "path", "required": True, "schema": schema(name)}
        for name in re.findall(r"{(\w+)}", route.path)
    ]
    parameters += [
        {"name": name, "in": "query", "description": text, "schema": schema(name)}
        for name, text in route.query.items()
    ]
    if route.idempotent:
        text = "The same key with the same body gives the same receipt, and no new commit."
        parameters.append(
            {"name": "Idempotency-Key", "in": "header", "description": text, "schema": schema("")}
        )
    return parameters
