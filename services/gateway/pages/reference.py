"""The OpenAPI document, arranged for people to read at `/api`."""

import json
from typing import NamedTuple

from markdown_it import MarkdownIt
from markupsafe import Markup

from domain.games import TITLES
from services.gateway.contract.schemas import REF, Schema

_MARKDOWN = MarkdownIt("commonmark", {"html": False})
_CREDENTIALS = {"seat": "a seat's token", "api_token": "an API token", "login": "a log-in"}
_WORDS = {"integer": "whole number", "string": "text", "boolean": "true or false"}


class Field(NamedTuple):
    name: str
    kind: Markup
    optional: bool
    text: Markup


class Shape(NamedTuple):
    """A named type: an object with fields, or else of the `kind`."""

    name: str
    text: Markup
    fields: list[Field]
    kind: Markup


class Operation(NamedTuple):
    id: str
    method: str
    path: str
    summary: Markup
    more: Markup
    needs: str
    parameters: list[Field]
    body: list[Field]
    status: str
    reply: Markup


class Reference(NamedTuple):
    version: str
    introduction: Markup
    errors: str
    topics: dict[str, list[Operation]]
    socket: list[tuple[Markup, list[Shape]]]
    """What is sent each way."""
    shapes: list[Shape]
    games: dict[str, list[Shape]]
    """Each game's commands and view, by its name."""


def reference_of(document: Schema) -> Reference:
    schemas = document["components"]["schemas"]
    shapes = {name: _shape(name, schemas[name]) for name in sorted(schemas)}
    topics: dict[str, list[Operation]] = {tag["name"]: [] for tag in document["tags"]}
    for path, methods in document["paths"].items():
        for method, operation in methods.items():
            topics[operation["tags"][0]].append(_operation(method, path, operation, shapes))
            errors = operation["responses"]["default"]["description"]
    socket = [
        (shapes[way].text, [shapes.pop(_name(each)) for each in schemas[way]["anyOf"]])
        for way in ("ServerMessage", "ClientMessage")
    ]
    games = {
        title.name: [shapes.pop(name) for name in list(shapes) if name.startswith(f"{id}.")]
        for id, title in TITLES.items()
    }
    info = document["info"]
    introduction = Markup(_MARKDOWN.render(info["description"]))
    return Reference(
        info["version"], introduction, errors, topics, socket, list(shapes.values()), games
    )


def _operation(method: str, path: str, operation: Schema, shapes: dict[str, Shape]) -> Operation:
    summary, _, more = operation["description"].partition("\n\n")
    status, response = next(iter(operation["responses"].items()))
    ((media_type, reply),) = response["content"].items()
    bodies = operation.get("requestBody", {}).get("content", {}).values()
    ways = [_CREDENTIALS[name] for way in operation["security"] for name in way]
    needs = " or ".join(ways) + (", if you have one" if {} in operation["security"] else "")
    parameters = [
        Field(each["name"], _kind(each["schema"]), True, _text(each))
        for each in operation["parameters"]
        if each["in"] != "path"
    ]
    return Operation(
        id=operation["operationId"],
        method=method.upper(),
        path=path,
        summary=Markup(_MARKDOWN.renderInline(summary)),
        more=Markup(_MARKDOWN.render(more)),
        needs=needs or "nothing",
        parameters=parameters,
        body=[field for body in bodies for field in shapes[_name(body["schema"])].fields],
        status=status,
        reply=_kind(reply["schema"]) if media_type == "application/json" else _code(media_type),
    )


def _shape(name: str, schema: Schema) -> Shape:
    fields = [
        Field(field, _kind(each), field not in schema.get("required", ()), _text(each))
        for field, each in schema.get("properties", {}).items()
    ]
    return Shape(name, _text(schema), fields, _kind(schema))


def _kind(schema: Schema) -> Markup:
    """A type in words, with a link for each that has a name."""
    match schema:
        case {"$ref": _}:
            return Markup('<a href="#type-{0}">{0}</a>').format(_name(schema))
        case {"anyOf": members}:
            return Markup(" or ").join(map(_kind, members))
        case {"enum": values}:
            return Markup(" or ").join(_code(json.dumps(each)) for each in values)
        case {"prefixItems": items}:
            return Markup("[{}]").format(Markup(", ").join(map(_kind, items)))
        case {"type": "array", "items": dict(items)}:
            is_choice = "anyOf" in items or "enum" in items
            return Markup("list of ({})" if is_choice else "list of {}").format(_kind(items))
        case {"additionalProperties": dict(values)}:
            return Markup("map to {}").format(_kind(values))
        case {"type": "null"}:
            return _code("null")
        case {"type": "integer", "minimum": least, "maximum": most} if most < 2**53:
            return Markup("{} to {:,}").format(least, most)
        case {"type": kind}:
            return Markup.escape(_WORDS.get(kind, kind))
    return Markup("anything")


def _name(schema: Schema) -> str:
    return str(schema["$ref"]).removeprefix(REF)


def _code(text: str) -> Markup:
    return Markup("<code>{}</code>").format(text)


def _text(schema: Schema) -> Markup:
    return Markup(_MARKDOWN.renderInline(schema.get("description", "")))
