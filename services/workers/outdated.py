"""After an upgrade: finding the read models that another release built."""

import asyncio

from services.play.clock import Now
from services.store.errors import StoreAway
from services.store.store import Store

_AT_ONCE = 200


async def mark_outdated(store: Store, now: Now) -> None:
    """Once for each release. An idle table would keep its old models until it was visited."""

    async def look(id: str) -> None:
        if await store.models.is_outdated(id):
            await store.outbox.mark(id, now())

    while True:
        try:
            if await store.models.are_swept():
                return
            ids = [id async for id in store.journal.tables()]
            for start in range(0, len(ids), _AT_ONCE):
                await asyncio.gather(*map(look, ids[start : start + _AT_ONCE]))
            await store.models.note_swept()
            return
        except StoreAway:
            await asyncio.sleep(1)
