"""Whose account a seat belongs to, recorded both ways.

A seat is known by `joined`, the commit at which its holder sat down, so a seat that changes hands
does not change accounts. Compare `joined` with the player's to know whether it is still held.
"""

from typing import NamedTuple

from domain.secrecy import Seat
from services.play.errors import Conflict
from services.store.keys import account_seats_key, owners_key
from services.store.link import Link


class OwnSeat(NamedTuple):
    table: str
    seat: Seat
    joined: int


class Seats:
    def __init__(self, link: Link) -> None:
        self._link = link

    async def seats_of(self, account: str) -> list[OwnSeat]:
        """Every seat that the account with this id holds or has held."""
        members = await self._link.call("SMEMBERS", account_seats_key(account))
        fields = (member.decode().split() for member in members)
        return sorted(OwnSeat(table, int(seat), int(joined)) for table, seat, joined in fields)

    async def owner_of(self, table: str, joined: int) -> str | None:
        """An account's id, or `None` for a guest or a bot."""
        return (await self.owners(table)).get(joined)

    async def owners(self, table: str) -> dict[int, str]:
        """Accounts' ids, by `joined`."""
        stored = await self._link.call("HGETALL", owners_key(table))
        return {int(joined): account.decode() for joined, account in stored.items()}

    async def bind(self, account: str, own: OwnSeat) -> None:
        """The table's side settles a race. Safe to repeat."""
        key = owners_key(own.table)
        calls = [("HSETNX", key, own.joined, account), ("HGET", key, own.joined)]
        if (await self._link.calls(calls))[1].decode() != account:
            raise Conflict("That seat belongs to another account.")
        await self._link.call("SADD", account_seats_key(account), _member(own))

    async def unbind(self, account: str, own: OwnSeat) -> None:
        await self._link.call("HDEL", owners_key(own.table), own.joined)
        await self._link.call("SREM", account_seats_key(account), _member(own))


def _member(own: OwnSeat) -> str:
    return f"{own.table} {own.seat} {own.joined}"
