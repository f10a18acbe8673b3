"""The public names. `python -m tests.frozen.names` adds the new ones to names.txt."""

import asyncio
from collections.abc import Iterator
from pathlib import Path

import click
import fakeredis
from aiohttp.test_utils import TestClient, TestServer

from domain.games import TITLES
from services.cli import main
from services.gateway.server import create_app
from services.settings import Settings
from services.store.store import Store

LIST = Path(__file__).with_name("names.txt")


def frozen() -> set[str]:
    """In the file, a line is an owner, a colon, and all the names that it owns."""
    lines = (line.partition(":") for line in LIST.read_text().splitlines())
    return {f"{owner}: {name}" for owner, _, names in lines for name in ("", *names.split())}


async def current() -> set[str]:
    store = Store(fakeredis.FakeAsyncRedis())
    async with TestClient(TestServer(await create_app(store, Settings()))) as client:
        document = await (await client.get("/openapi.json")).json()
        paths = {each.canonical for each in client.app.router.resources()}
    await store.link.close()
    pages = ("pages", sorted(paths - document["paths"].keys()))
    owners = [pages, *_api(document), *_commands("meadhall", main), *_games()]
    return {f"{owner}: {name}" for owner, names in owners for name in ("", *names)}


def _api(document) -> Iterator[tuple[str, list[str]]]:
    for path, methods in document["paths"].items():
        for method, operation in methods.items():
            asked = [f"?{each['name']}" for each in operation["parameters"] if each["in"] != "path"]
            bodies = operation.get("requestBody", {}), *operation["responses"].values()
            kinds = [
                each["schema"].get("$ref", media_type).removeprefix("#/components/schemas/")
                for body in bodies
                for media_type, each in body.get("content", {}).items()
            ]
            status = next(iter(operation["responses"]))
            yield (
                f"route {method.upper()} {path}",
                [operation["operationId"], status, *asked, *kinds],
            )
    for name, schema in document["components"]["schemas"].items():
        fields = schema.get("properties", {})
        values = [f"{field}={value}" for field in fields for value in _values(fields[field])]
        yield f"type {name}", [*fields, *values]


def _values(schema) -> Iterator[str]:
    yield from (str(value).replace(" ", "_") for value in schema.get("enum", ()))
    for part in (*schema.get("anyOf", ()), schema.get("items")):
        if part:
            yield from _values(part)


def _commands(path: str, command: click.Command) -> Iterator[tuple[str, list[str]]]:
    flags = [each for each in command.params if isinstance(each, click.Option) and not each.hidden]
    yield f"command {path}", [name for flag in flags for name in (*flag.opts, flag.envvar) if name]
    for name, inner in getattr(command, "commands", {}).items():
        yield from _commands(f"{path} {name}", inner)


def _games() -> Iterator[tuple[str, list[str]]]:
    for id, title in TITLES.items():
        yield f"variants of {id}", [each.id for each in title.variants]
        yield f"settings of {id}", list(title.settings.__struct_fields__)
        yield f"bots of {id}", list(title.bots)


def record(names: set[str]) -> None:
    owners: dict[str, list[str]] = {}
    for owner, _, name in (each.partition(": ") for each in sorted(names)):
        owners.setdefault(owner, []).append(name)
    LIST.write_text("".join(f"{owner}:{' '.join(own)}\n" for owner, own in owners.items()))


if __name__ == "__main__":
    record(asyncio.run(current()) | (frozen() if LIST.exists() else set()))
