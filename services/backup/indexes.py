"""What ties accounts to names and tables. Each end was captured at a moment of its own."""

import asyncio
from collections.abc import Iterator

import msgspec

from services.accounts.account import Record
from services.accounts.records import Records
from services.accounts.seats import Seats
from services.backup.scope import table_of
from services.store.keys import ACCOUNT_IDS, ACCOUNT_LOGINS, account_seats_key, owners_key
from services.store.link import Call, Link
from services.store.store import Store


def account_calls(stored: bytes) -> Iterator[Call]:
    """Enter an account's record in the directory."""
    record = msgspec.json.decode(stored, type=Record)
    yield ("SADD", ACCOUNT_IDS, record.account.id)
    for login in record.logins():
        yield ("HSET", ACCOUNT_LOGINS, login, record.account.id)


async def match_seats(store: Store) -> None:
    """Forget seats that were taken after their table was captured, and accounts deleted by then."""
    link, ids = store.link, await Records(store.link).ids()
    for start in range(0, len(ids), 100):
        await asyncio.gather(*(_forget_seats(link, id) for id in ids[start : start + 100]))
    known = set(ids)
    async for keys in store.servers.walk("meadhall:*:table:*:owners"):
        tables = filter(None, (table_of(key.decode()) for key in keys))
        await asyncio.gather(*(_forget_owners(link, table, known) for table in tables))


async def _forget_seats(link: Link, account: str) -> None:
    seats = Seats(link)
    for own in await seats.seats_of(account):
        if await seats.owner_of(own.table, own.joined) != account:
            await link.call("SREM", account_seats_key(account), " ".join(map(str, own)))


async def _forget_owners(link: Link, table: str, known: set[str]) -> None:
    for joined, account in (await Seats(link).owners(table)).items():
        if account not in known:
            await link.call("HDEL", owners_key(table), joined)
