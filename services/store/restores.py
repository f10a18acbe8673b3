"""Keeping a restore and the processes that use a store out of each other's way.

Each process listens on one channel, so a restore can count them. One that comes too late to be
counted finds the restore's mark.
"""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Final

import msgspec

from services.background import in_background
from services.store.channels import Channels
from services.store.errors import StoreAway
from services.store.keys import RESTORE, USERS_CHANNEL
from services.store.link import Link

UNFINISHED: Final = (
    "A restore into this store is under way, or was interrupted: let `meadhall restore` finish."
)
_SUBSCRIBE_SECONDS = 60


class Restore(msgspec.Struct, frozen=True):
    at: int
    finished: bool


async def latest_restore(link: Link) -> Restore | None:
    stored = await link.call("GET", RESTORE)
    return msgspec.json.decode(stored, type=Restore) if stored else None


async def mark_restore(link: Link, restore: Restore) -> None:
    await link.call("SET", RESTORE, msgspec.json.encode(restore))
    await link.call("PUBLISH", USERS_CHANNEL, "")


async def count_users(link: Link) -> int:
    masters = await link.topology.masters()
    replies = [await node.ask("PUBSUB", "NUMSUB", USERS_CHANNEL) for node in masters]
    return sum(int(count) for _, count in replies)


@asynccontextmanager
async def as_user(link: Link, on_restore: Callable[[], object]) -> AsyncIterator[Restore | None]:
    """Be counted, and be told of any restore after the latest, which this gives."""
    known, channels, woken = await latest_restore(link), Channels(link), asyncio.Event()
    counted = asyncio.Event()

    async def hear(_: bytes | None) -> None:
        woken.set()
        counted.set()

    async def watch() -> None:
        while await woken.wait():
            woken.clear()
            try:
                # A store that has lost all its keys has not been restored yet.
                if await latest_restore(link) not in (known, None):
                    on_restore()
                    return
            except StoreAway:
                woken.set()
                await asyncio.sleep(0.25)

    channels.listen(USERS_CHANNEL, hear)
    async with in_background(channels.run(), watch()):
        try:
            await asyncio.wait_for(counted.wait(), _SUBSCRIBE_SECONDS)
        except TimeoutError:
            raise StoreAway("Redis does not let this process subscribe to a channel.") from None
        yield known
