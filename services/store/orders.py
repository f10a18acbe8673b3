"""Each player's standing orders and queued move, by when they joined. No part of the game."""

from services.store.keys import orders_key
from services.store.link import Link, Script

_SWAP = Script("orders")


class Orders:
    def __init__(self, link: Link) -> None:
        self._link = link

    async def givers(self, table: str) -> list[int]:
        return sorted(map(int, await self._link.call("HKEYS", orders_key(table))))

    async def read(self, table: str, joined: int) -> bytes:
        """Empty if there are none."""
        body: bytes | None = await self._link.call("HGET", orders_key(table), joined)
        return body or b""

    async def swap(self, table: str, joined: int, read: bytes, body: bytes) -> bool:
        """False if they have changed since they were read."""
        return bool(await self._link.run(_SWAP, (orders_key(table),), (joined, read, body)))

    async def drop(self, table: str, joined: int) -> None:
        await self._link.call("HDEL", orders_key(table), joined)
