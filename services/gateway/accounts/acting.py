"""Playing as an account. On a table's routes, its key is exchanged for the token of its seat, so
those routes know of seats alone. A socket lasts only as long as the key that opened it."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from aiohttp import WSCloseCode, web
from aiohttp.typedefs import Handler

from services.accounts.keyring import PREFIX
from services.background import in_background
from services.gateway.context import HALL
from services.gateway.contract import routing
from services.gateway.requests.callers import SESSION, required_caller
from services.gateway.requests.reading import SEAT_TOKEN, asks_for_socket, bearer_in
from services.play.errors import NotIdentified
from services.store.errors import StoreAway

RECHECK_SECONDS = 60.0
"""How long a socket can outlive its key, if the word of that is lost."""

_TABLE_ROUTES = f"{routing.PREFIX}/tables/"
_SOCKET = web.RequestKey("socket", web.WebSocketResponse)


class Revocations:
    """Wakes the sockets whose key may have ended."""

    def __init__(self) -> None:
        self._watching: dict[str, set[asyncio.Queue[bool]]] = {}

    async def hear(self, message: bytes | None) -> None:
        """Each is told whether that is certain. With `None`, something may have been missed."""
        for key in self._watching if message is None else message.decode().split():
            for watcher in self._watching.get(key, ()):
                watcher.put_nowait(message is not None)

    @contextmanager
    def watch(self, key: str) -> Iterator[asyncio.Queue[bool]]:
        watcher: asyncio.Queue[bool] = asyncio.Queue()
        self._watching.setdefault(key, set()).add(watcher)
        try:
            yield watcher
        finally:
            self._watching[key].remove(watcher)
            if not self._watching[key]:
                del self._watching[key]


REVOCATIONS = web.AppKey("revocations", Revocations)


@web.middleware
async def acting_for_account(request: web.Request, handler: Handler) -> web.StreamResponse:
    table = request.match_info.get("id") if request.path.startswith(_TABLE_ROUTES) else None
    if not table or not _shows_account(request):
        return await handler(request)
    caller, sitting = await required_caller(request), request.app[HALL].accounts.sitting
    request[SEAT_TOKEN] = await sitting.token(caller.account.id, table)
    if not request[SEAT_TOKEN] and request.path.endswith("/commands"):
        # It may be retrying the very command by which it left.
        request[SEAT_TOKEN] = await sitting.ended_token(caller.account.id, table)
    if not asks_for_socket(request):
        return await handler(request)
    with request.app[REVOCATIONS].watch(caller.key) as news:
        await required_caller(request)  # in case it was revoked before the watch began
        async with in_background(_close_once_revoked(request, news)):
            return await handler(request)


async def note_socket(request: web.Request, response: web.StreamResponse) -> None:
    if isinstance(response, web.WebSocketResponse):
        request[_SOCKET] = response


def _shows_account(request: web.Request) -> bool:
    """A route that takes no token overlooks a malformed one."""
    with suppress(NotIdentified):
        return (bearer := bearer_in(request) or "") == SESSION or bearer.startswith(PREFIX)
    return False


async def _is_told(news: asyncio.Queue[bool]) -> bool:
    with suppress(TimeoutError):
        async with asyncio.timeout(RECHECK_SECONDS):
            return await news.get()
    return False


async def _close_once_revoked(request: web.Request, news: asyncio.Queue[bool]) -> None:
    code = WSCloseCode.POLICY_VIOLATION
    try:
        while not await _is_told(news):
            await required_caller(request)
    except NotIdentified:
        pass
    except StoreAway:
        code = WSCloseCode.TRY_AGAIN_LATER
    if (socket := request.get(_SOCKET)) is not None and socket.prepared:
        await socket.close(code=code, drain=False)
    elif request.transport:
        request.transport.close()
