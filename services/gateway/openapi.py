"""The OpenAPI document, generated from the routes and their msgspec types."""

import inspect
import re
from collections.abc import Sequence
from importlib.metadata import version
from typing import Any

import msgspec

from domain.games import TITLES
from domain.table.commands import SEAT_COMMANDS
from services.gateway import wire
from services.gateway.routing import JSON, Route

Schema = dict[str, Any]

_SECURITY: dict[str, list[Schema]] = {
    "none": [],
    "optional": [{}, {"seat": []}],
    "required": [{"seat": []}],
}
_PROBLEMS = (
    "400 malformed, 401 or 403 not yours, 404 unknown, 409 a stale prompt, a reused key or the"
    " wrong moment, 413 too large, 422 against a rule, 503 the store is away."
)


def openapi_document(routes: Sequence[Route]) -> Schema:
    commands: list[type] = [kind for title in TITLES.values() for kind in title.commands]
    commands += SEAT_COMMANDS
    views = [title.view for title in TITLES.values()]
    bodies = [kind for route in routes for kind in (route.body, route.reply) if kind]
    kinds: list[type] = [wire.Problem, *bodies, *commands, *views]
    refs, components = msgspec.json.schema_components(
        kinds, ref_template="#/components/schemas/{name}"
    )
    schemas = dict(zip(kinds, refs, strict=True))

    # These fields hold one game's own types, which no single Python annotation can say.
    components["Command"] = {"title": "Command", "anyOf": [schemas[kind] for kind in commands]}
    for name in ("Move", "Draft", "Trial"):
        components[name]["properties"]["command"] = {"$ref": "#/components/schemas/Command"}
    empty = {"type": "object", "maxProperties": 0}
    components["Frame"]["properties"]["view"] = {"anyOf": [empty, *map(schemas.get, views)]}
    components["Preview"]["properties"]["view"] = {"anyOf": [schemas[view] for view in views]}

    paths: dict[str, Schema] = {}
    for route in routes:
        paths.setdefault(route.path, {})[route.method.lower()] = _operation(route, schemas)
    return {
        "openapi": "3.1.0",
        "info": {"title": "Meadhall", "version": version("meadhall")},
        "paths": paths,
        "components": {
            "schemas": components,
            "securitySchemes": {"seat": {"type": "http", "scheme": "bearer"}},
        },
    }


def _operation(route: Route, schemas: dict[type, Schema]) -> Schema:
    description = inspect.getdoc(route.handler) or ""
    reply = schemas[route.reply] if route.reply else {"type": "string"}
    operation: Schema = {
        "operationId": route.handler.__name__,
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
