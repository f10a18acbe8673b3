"""Invitations to accounts, recorded both ways. The account's side says how each stands."""

from typing import Final

from services.play.errors import Conflict, NotFound
from services.store.keys import account_invitations_key, invited_key
from services.store.link import Link

TABLE_LIMIT: Final = 20
PENDING_LIMIT: Final = 100

_PENDING, _DECLINED = b"pending", b"declined"


class Invitations:
    def __init__(self, link: Link) -> None:
        self._link = link

    async def invite(self, table: str, account: str) -> None:
        """Safe to repeat."""
        known = await self.of_account(account)
        if known.get(table) is False:
            return
        if known.get(table):
            raise Conflict("They have declined an invitation to this table.")
        if len(known) - sum(known.values()) >= PENDING_LIMIT:
            raise Conflict(f"They have {PENDING_LIMIT} invitations to answer already.")
        if await self._link.call("SCARD", invited_key(table)) >= TABLE_LIMIT:
            raise Conflict(f"A table can invite {TABLE_LIMIT} accounts by name: send the link.")
        await self._link.call("SADD", invited_key(table), account)
        await self._link.call("HSETNX", account_invitations_key(account), table, _PENDING)

    async def decline(self, table: str, account: str) -> None:
        key = account_invitations_key(account)
        if not await self._link.call("HEXISTS", key, table):
            raise NotFound("You have no invitation to that table.")
        await self._link.call("HSET", key, table, _DECLINED)

    async def of_account(self, account: str) -> dict[str, bool]:
        """By table: whether it was declined."""
        stored = await self._link.call("HGETALL", account_invitations_key(account))
        return {table.decode(): stored[table] == _DECLINED for table in sorted(stored)}

    async def pending(self, account: str) -> list[str]:
        return [id for id, declined in (await self.of_account(account)).items() if not declined]

    async def at_table(self, table: str) -> dict[str, bool]:
        """By account: whether it was declined."""
        accounts = [id.decode() for id in await self._link.call("SMEMBERS", invited_key(table))]
        calls = [("HGET", account_invitations_key(account), table) for account in accounts]
        answers = zip(accounts, await self._link.calls(calls) if calls else (), strict=True)
        return {account: answer == _DECLINED for account, answer in answers if answer}

    async def close(self, table: str) -> None:
        """The table has started, or has been cancelled."""
        if accounts := await self._link.call("SMEMBERS", invited_key(table)):
            keys = (account_invitations_key(account.decode()) for account in accounts)
            await self._link.calls([("HDEL", key, table) for key in keys])
            await self._link.call("DEL", invited_key(table))

    async def erase(self, account: str) -> None:
        for table in await self.of_account(account):
            await self._link.call("SREM", invited_key(table), account)
        await self._link.call("DEL", account_invitations_key(account))
