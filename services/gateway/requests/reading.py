"""Reading the parts of a request, with an error that names what is wrong."""

import asyncio
from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

import msgspec
from aiohttp import hdrs, web
from aiohttp.http import HttpProcessingError

from domain.secrecy import ALL, PUBLIC, Viewer
from domain.words import listed, quoted
from services.play.decoding import read_json
from services.play.errors import Malformed, NotFound, NotIdentified, NotYours
from services.talk.messages import KEPT, Feed

T = TypeVar("T")

AFTER = {"after": "The latest `seq` that the client already has."}
BODY_LIMIT = 64 * 1024
BODY_SECONDS = 10.0
KEY_LIMIT = 256
FOR_OPERATORS = ("/healthz", "/readyz", "/metrics")
SUBPROTOCOL = "meadhall"
SEAT_TOKEN = web.RequestKey[str | None]("seat_token")
"""Set when the Bearer is an account's: the token of its seat, if it has one at this table."""
_BEARER_PROTOCOL = "bearer."
_decoder: Callable[[type], Any] = cache(msgspec.json.Decoder)


async def body_of(request: web.Request, kind: type[T]) -> T:
    if (request.content_length or 0) > BODY_LIMIT:
        raise web.HTTPRequestEntityTooLarge(BODY_LIMIT)
    if request.headers.get(hdrs.CONTENT_ENCODING, "identity").lower() != "identity":
        raise Malformed("The body must be sent as it is, with no Content-Encoding.")
    try:
        async with asyncio.timeout(BODY_SECONDS):
            body = await request.read()
    except (web.RequestPayloadError, HttpProcessingError, ConnectionError, TimeoutError):
        raise Malformed("The body is cut short, or not encoded as its headers say.") from None
    decoder: msgspec.json.Decoder[T] = _decoder(kind)
    return read_json(decoder, body, "The body")


def asks_for_socket(request: web.Request) -> bool:
    return hdrs.UPGRADE in request.headers and hdrs.SEC_WEBSOCKET_KEY in request.headers


def check_handshake(request: web.Request, ws: web.WebSocketResponse) -> None:
    key = request.headers.get(hdrs.SEC_WEBSOCKET_KEY, "")
    if not (key.isascii() and ws.can_prepare(request)):
        raise Malformed("This route is a WebSocket: the request must ask for an upgrade.")


def token_in(request: web.Request) -> str | None:
    """The token for the table that the request is about."""
    return request[SEAT_TOKEN] if SEAT_TOKEN in request else bearer_in(request)


def bearer_in(request: web.Request) -> str | None:
    """A browser cannot set a socket's headers, so it offers its token as a subprotocol."""
    if (header := request.headers.get(hdrs.AUTHORIZATION)) is not None:
        scheme, _, token = header.partition(" ")
        if scheme.lower() != "bearer" or not token.strip():
            raise NotIdentified("The Authorization header must be `Bearer` and a seat's token.")
        return token.strip()
    for offered in request.headers.get(hdrs.SEC_WEBSOCKET_PROTOCOL, "").split(","):
        if offered.strip().startswith(_BEARER_PROTOCOL):
            return offered.strip().removeprefix(_BEARER_PROTOCOL)
    return None


def required_token(request: web.Request) -> str:
    if not (token := token_in(request)):
        if SEAT_TOKEN in request:
            raise NotYours("Your account holds no seat at this table.")
        raise NotIdentified("This needs a seat's token in `Authorization: Bearer`.")
    return token


def idempotency_key(request: web.Request) -> str | None:
    key = request.headers.get("Idempotency-Key")
    if key is not None and not 0 < len(key) <= KEY_LIMIT:
        raise Malformed(f"An Idempotency-Key has 1 to {KEY_LIMIT} characters.")
    return key


def whole_number(text: str, name: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) <= 15):
        raise Malformed(f"`{name}` must be a whole number, not {quoted(text)}.")
    return int(text)


def after_in(request: web.Request) -> int | None:
    text = request.query.get("after")
    return whole_number(text, "after") if text else None


def limit_in(request: web.Request, most: int) -> int:
    limit = whole_number(request.query.get("limit") or str(most), "limit")
    if not 1 <= limit <= most:
        raise Malformed(f"`limit` must be from 1 to {most}, not {limit}.")
    return limit


def feed_named(name: str) -> Feed:
    for feed in KEPT:
        if feed == name:
            return feed
    raise NotFound(f"There is no feed {quoted(name)}: choose {listed(KEPT, 'or')}.")


def feeds_in(request: web.Request) -> dict[Feed, int]:
    """`talk=table:12,private` asks for two feeds, one after message 12 and one from its start."""
    asked = (each.partition(":") for each in request.query.get("talk", "").split(",") if each)
    return {feed_named(name): whole_number(after or "0", "talk") for name, _, after in asked}


def switch_in(request: web.Request, name: str) -> bool:
    if (text := request.query.get(name) or "false") not in ("true", "false"):
        raise Malformed(f"`{name}` must be `true` or `false`, not {quoted(text)}.")
    return text == "true"


def viewer_in(request: web.Request) -> Viewer | None:
    match request.query.get("as", ""):
        case "":
            return None
        case "public":
            return PUBLIC
        case "all":
            return ALL
        case seat if seat.isdigit():
            return whole_number(seat, "as")
        case other:
            raise Malformed(f"`as` must be a seat, `public` or `all`, not {quoted(other)}.")
