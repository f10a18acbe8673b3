"""Moves and drafts over the live socket. They mean what their routes mean, and cost less."""

import secrets
import time
from typing import Annotated

import msgspec
from aiohttp import web
from msgspec import Meta, Raw, Struct
from structlog.contextvars import bound_contextvars

from domain.commits import Mark
from domain.options import Option
from domain.receipts import Receipt
from services.gateway.context import HALL
from services.gateway.contract.wire import Id
from services.gateway.live.sockets import Socket
from services.gateway.requests.limiting import count_request
from services.gateway.requests.middleware import note_crash
from services.gateway.requests.problems import problem_for
from services.gateway.requests.reading import KEY_LIMIT
from services.play.decoding import read_json
from services.play.errors import NotIdentified


class _Numbered(Struct, kw_only=True):
    id: Id | Annotated[int, Meta(ge=0, le=2**53)] | None = None
    """The client's own, which the answer repeats."""


class _Request(_Numbered, tag_field="type", forbid_unknown_fields=True):
    command: Raw


class MoveRequest(_Request, tag="move"):
    """Make a move, on a socket that was opened with a token."""

    prompt: Id | int | None = None
    key: Annotated[str, Meta(min_length=1, max_length=KEY_LIMIT)] | None = None
    """The same as an `Idempotency-Key`, so a retry may go either way."""


class OptionsRequest(_Request, tag="options"):
    """Ask for the next choices within a draft."""


class Moved(_Numbered, tag="moved"):
    """The move is on disk. The update with your new frame has come just before."""

    receipt: Receipt


class Narrowed(_Numbered, tag="options"):
    """The next choices within the draft that was sent."""

    options: list[Option]


class Failed(_Numbered, tag="problem", omit_defaults=True):
    """A message failed, as its route would have. The socket stays open."""

    problem: Raw
    retry_after: int | None = None
    """In seconds."""


_ID = msgspec.json.Decoder(_Numbered)
_REQUEST = msgspec.json.Decoder(MoveRequest | OptionsRequest)


async def serve_request(request: web.Request, socket: Socket, message: bytes) -> None:
    """`request` is the one that opened the socket."""
    id, status, route = None, 200, "socket"
    answer: Moved | Narrowed | Failed
    hall = request.app[HALL]
    with bound_contextvars(request=secrets.token_hex(8)), hall.rooms.hushed(socket.wants.table):
        try:
            id = read_json(_ID, message, "The message").id
            count_request(request)
            asked = read_json(_REQUEST, message, "The message")
            route = f"socket {asked.__struct_config__.tag}"
            answer = await _carry_out(request, socket, asked)
        except Exception as error:
            answer, status = await _failed(request, error)
        answer.id = id
        made = Mark(answer.receipt.seq, answer.receipt.hash) if isinstance(answer, Moved) else None
        socket.answer(msgspec.json.encode(answer), made)
    hall.metrics.requests.labels(route, status).inc()


async def _carry_out(
    request: web.Request, socket: Socket, asked: MoveRequest | OptionsRequest
) -> Moved | Narrowed:
    hall, table, token = request.app[HALL], socket.wants.table, socket.wants.token
    if token is None:
        raise NotIdentified("This socket was opened without a seat's token, so it can only watch.")
    command = bytes(asked.command)
    if isinstance(asked, OptionsRequest):
        return Narrowed(await hall.queries.options(table, token, command, socket.position))
    started, prompt = time.perf_counter(), None if asked.prompt is None else str(asked.prompt)
    receipt = await hall.commands.move_only(table, token, command, prompt, asked.key)
    hall.metrics.move_seconds.observe(time.perf_counter() - started)
    return Moved(receipt)


async def _failed(request: web.Request, error: Exception) -> tuple[Failed, int]:
    response = problem_for(request, error)
    if response.status == 500:
        await note_crash(request, error)
    assert isinstance(response.body, bytes)
    wait = response.headers.get("Retry-After")
    return Failed(Raw(response.body), int(wait) if wait else None), response.status
