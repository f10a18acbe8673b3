"""Accounts in the store, with the directory that finds them by name or address."""

from collections.abc import Callable

import msgspec

from domain.proof.reading import BAD_JSON
from services.accounts.account import Account, Record, folded
from services.play.errors import Conflict, NotFound
from services.store.errors import StoreAway
from services.store.keys import ACCOUNT_IDS, ACCOUNT_LOGINS, REVOKED_CHANNEL, account_key
from services.store.link import Link, Script

_SWAP = Script("account")
_RECORD = msgspec.json.Decoder(Record)
_ATTEMPTS = 100


class LoginTaken(Conflict):
    pass


def record_in(id: str, stored: bytes) -> Record | None:
    """`None` unless these bytes are the record of the account with this id."""
    try:
        record = _RECORD.decode(stored)
    except BAD_JSON:
        return None
    return record if record.account.id == id else None


class Records:
    def __init__(self, link: Link) -> None:
        self._link = link

    async def read(self, id: str) -> Record | None:
        stored = await self._link.call("GET", account_key(id))
        return _RECORD.decode(stored) if stored else None

    async def account(self, id: str) -> Account | None:
        record = await self.read(id)
        return record.account if record else None

    async def find(self, login: str) -> Record | None:
        """By name or confirmed address."""
        id = await self._link.call("HGET", ACCOUNT_LOGINS, folded(login))
        return await self.read(id.decode()) if id else None

    async def ids(self) -> list[str]:
        return sorted(id.decode() for id in await self._link.call("SMEMBERS", ACCOUNT_IDS))

    async def everyone(self) -> dict[str, Record | None]:
        """By id, with `None` for a record that cannot be read."""
        ids = await self.ids()
        records = await self._link.calls([("GET", account_key(id)) for id in ids]) if ids else []
        pairs = zip(ids, records, strict=True)
        return {id: record_in(id, stored) for id, stored in pairs if stored is not None}

    async def damaged(self) -> list[str]:
        """The ids of those whose record cannot be read."""
        return [id for id, record in (await self.everyone()).items() if record is None]

    async def create(self, record: Record) -> None:
        await self._swap(record.account.id, b"", record)

    async def change(self, id: str, edit: Callable[[Record], None]) -> Record:
        """Store what `edit` makes of the record. It runs again if another change came first."""
        for _ in range(_ATTEMPTS):
            if not (stored := await self._link.call("GET", account_key(id))):
                raise NotFound("There is no such account.")
            edit(record := _RECORD.decode(stored))
            if await self._swap(id, stored, record):
                return record
        raise StoreAway("The account is too busy.")

    async def delete(self, id: str) -> None:
        while stored := await self._link.call("GET", account_key(id)):
            await self._swap(id, stored, None)

    async def _swap(self, id: str, stored: bytes, record: Record | None) -> bool:
        before = _RECORD.decode(stored) if stored else None
        held = before.logins() if before else set()
        wanted = record.logins() if record else set()
        claimed, released = wanted - held, held - wanted
        revoked = " ".join(before.keys.keys() - (record.keys if record else ())) if before else ""
        body = msgspec.json.encode(record) if record else b""
        outcome = await self._link.run(
            _SWAP,
            (account_key(id), ACCOUNT_LOGINS, ACCOUNT_IDS),
            (id, stored, body, REVOKED_CHANNEL, revoked, len(claimed), *claimed, *released),
        )
        if outcome == b"taken":
            raise LoginTaken("That name is taken.")
        return bool(outcome == b"stored")
