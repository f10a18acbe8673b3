"""Finding the sockets whose nudge was lost.

Pub/sub delivers at most once, and a Cluster can lose a message between two of its nodes with no
sign to the subscriber. Later news makes up for that, but none comes while a table waits for the
very player who was not told.
"""

import asyncio
from contextlib import suppress

import structlog

from services.gateway.live.rooms import Rooms
from services.gateway.live.sockets import Socket
from services.store.errors import StoreAway
from services.store.link import Link
from services.store.published import Published, published
from services.talk.talk import stored_as

log = structlog.get_logger()

LOOK_SECONDS = 2.0


async def mind_stragglers(rooms: Rooms, link: Link) -> None:
    """A socket is held to the look before this one, so that news on its way is not fetched too."""
    known: dict[str, Published] = {}
    while True:
        await asyncio.sleep(LOOK_SECONDS)
        try:
            sockets = rooms.sockets()
            for socket in sockets:
                if told := known.get(socket.wants.table):
                    _remind(socket, told)
            with suppress(StoreAway):
                known = await published(link, {socket.wants.table for socket in sockets})
        except Exception:
            log.exception("looking for stragglers failed")


def _remind(socket: Socket, told: Published) -> None:
    wants = socket.wants
    socket.expect("game", told.committed if wants.token else told.projected)
    for feed in wants.feeds:
        socket.expect(feed, told.said.get(stored_as(feed, wants.person.joined), 0))
