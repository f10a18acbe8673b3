"""Declaring a route once, for both the router and the OpenAPI document."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

import msgspec
from aiohttp import web

Handler = Callable[[web.Request], Awaitable[Any]]

PREFIX = "/api/v1"
JSON = "application/json"


@dataclass(frozen=True, kw_only=True, eq=False)
class Route:
    """A handler returns a value to encode as JSON, or a response of its own making."""

    method: str
    path: str
    handler: Handler
    body: type | None = None
    reply: type | None = None
    status: int = 200
    media_type: str = JSON
    token: Literal["none", "optional", "required", "optional account", "account", "login"] = "none"
    """The first three are about a seat's token."""
    query: Mapping[str, str] = field(default_factory=dict)
    """The description of each parameter."""
    idempotent: bool = False

    async def respond(self, request: web.Request) -> web.StreamResponse:
        result = await self.handler(request)
        if isinstance(result, web.StreamResponse):
            return result
        return json_reply(result, self.status)


def json_reply(value: object, status: int = 200) -> web.Response:
    body, headers = msgspec.json.encode(value), {"Cache-Control": "no-store"}
    return web.Response(body=body, status=status, content_type=JSON, headers=headers)


class Routes(list[Route]):
    def __init__(self, prefix: str = "") -> None:
        self._prefix = prefix

    def add(self, method: str, path: str, **facts: Any) -> Callable[[Handler], Handler]:
        def register(handler: Handler) -> Handler:
            self.append(Route(method=method, path=self._prefix + path, handler=handler, **facts))
            return handler

        return register
