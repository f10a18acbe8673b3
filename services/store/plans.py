"""Each seat's private plan. It is kept beside the stream, and is no part of the game."""

from domain.secrecy import Seat
from services.store.keys import table_keys
from services.store.link import Link


class Plans:
    def __init__(self, link: Link) -> None:
        self._link = link

    async def read(self, table: str, seat: Seat) -> bytes | None:
        plan: bytes | None = await self._link.call("HGET", table_keys(table).plans, seat)
        return plan

    async def keep(self, table: str, seat: Seat, plan: bytes) -> None:
        await self._link.call("HSET", table_keys(table).plans, seat, plan)

    async def drop(self, table: str, seat: Seat) -> None:
        await self._link.call("HDEL", table_keys(table).plans, seat)
