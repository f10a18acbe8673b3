"""Each player's private plan, by when they joined. It is no part of the game."""

from services.store.keys import table_keys
from services.store.link import Link


class Plans:
    def __init__(self, link: Link) -> None:
        self._link = link

    async def read(self, table: str, joined: int) -> bytes | None:
        plan: bytes | None = await self._link.call("HGET", table_keys(table).plans, joined)
        return plan

    async def keep(self, table: str, joined: int, plan: bytes) -> None:
        await self._link.call("HSET", table_keys(table).plans, joined, plan)

    async def drop(self, table: str, joined: int) -> None:
        await self._link.call("HDEL", table_keys(table).plans, joined)
