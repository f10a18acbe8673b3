"""The OpenAPI document, generated from the routes and their msgspec types."""

import inspect
import re
from collections.abc import Sequence
from importlib.metadata import version
from typing import Any

import msgspec

from domain.games import TITLES
from domain.table.commands import REFEREE_COMMANDS, SEAT_COMMANDS
from services.gateway import wire
from services.gateway.routing import JSON, Route

Schema = dict[str, Any]

_REF = "#/components/schemas/"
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
        refs, found = msgspec.json.schema_components(kinds, ref_template=f"{_REF}{prefix}{{name}}")
        components.update({prefix + name: schema for name, schema in found.items()})
        return list(refs)

    bodies = [kind for route in routes for kind in (route.body, route.reply) if kind]
    kinds: list[type] = [wire.Problem, *bodies]
    schemas = dict(zip(kinds, describe(kinds), strict=True))
    commands, views = (
        describe([*SEAT_COMMANDS, *REFEREE_COMMANDS]),
        [{"type": "object", "maxProperties": 0}],
    )
    for title in TITLES.values():
        view, *own = describe([title.view, *title.commands], f"{title.id}.")
        views.append(view)
        commands += own

    # These fields hold one game's own types, which no single Python annotation can say.
    components["Command"] = {"title": "Command", "anyOf": commands}
    for name in ("Move", "Draft", "Trial"):
        components[name]["properties"]["command"] = {"$ref": f"{_REF}Command"}
    for name in ("Frame", "Preview"):
        components[name]["properties"]["view"] = {"anyOf": views}

    paths: dict[str, Schema] = {}
    for route in routes:
        paths.setdefault(route.path, {})[route.method.lower()] = _operation(route, schemas)
    return {
        "openapi": "3.1.0",
        "info": {"title": "Meadhall", "version": version("meadhall")},
        "paths": paths,
        "components": {
            "schemas": components,
            "securitySchemes": _SCHEMES,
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
