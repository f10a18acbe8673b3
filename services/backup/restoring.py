"""Writing a checked backup into a store.

The store is marked first and unmarked last. Nothing serves from a marked one, so a restore that is
interrupted is simply run again.
"""

import asyncio
from collections.abc import Iterator
from typing import IO

from domain.commits import time_of
from domain.words import counted
from services.backup.checking import Checker, Progress, file_size
from services.backup.errors import BackupError
from services.backup.format import Key, Reader, SavedTable, bytes_of
from services.backup.indexes import account_calls, match_seats
from services.backup.scope import account_of, account_recorded_at
from services.play.clock import Now
from services.store.archive import COMPACT_AFTER_MS, packed
from services.store.keys import RESTORE, account_key, table_keys
from services.store.link import Call, Link
from services.store.restores import Restore, as_user, count_users, latest_restore, mark_restore
from services.store.store import Store

CALLS_AT_ONCE = 2000
LEAVING_SECONDS = 2.0
"""How long Redis is given to notice that a process has gone."""


async def restore_backup(
    store: Store, file: IO[bytes], checked: Checker, now: Now, progress: Progress, *, force: bool
) -> None:
    """Tables and accounts that the check found damaged are left out."""
    link = store.link
    async with as_user(link, lambda: None):
        await _check_alone(link)
        if not force:
            await _check_empty(store)
        await mark_restore(link, Restore(now(), finished=False))
        async for keys in store.servers.walk():
            await link.calls([("UNLINK", key) for key in keys if key != RESTORE.encode()])
        await _write(link, file, checked, now, progress)
        await match_seats(store)
        await mark_restore(link, Restore(now(), finished=True))


async def _check_alone(link: Link) -> None:
    for _ in range(20):
        if (others := await count_users(link) - 1) <= 0:
            return
        await asyncio.sleep(LEAVING_SECONDS / 20)
    raise BackupError(
        f"The store is in use by {counted(others, 'other process', 'other processes')}:"
        " stop every gateway and worker, and any other restore."
    )


async def _check_empty(store: Store) -> None:
    """The keys that a server makes by starting, and half a restore, are nobody's loss."""
    if (earlier := await latest_restore(store.link)) and not earlier.finished:
        return
    for pattern in ("meadhall:*:table:*", account_key("*")):
        async for _ in store.servers.walk(pattern):
            raise BackupError("The store already holds games or accounts: --force replaces them.")


async def _write(
    link: Link, file: IO[bytes], checked: Checker, now: Now, progress: Progress
) -> None:
    calls: list[Call] = []
    for record in Reader(file):
        if isinstance(record, Key):
            calls += _key_calls(record, checked, now())
        elif record.id not in checked.tally.damaged:
            calls += _table_calls(record, checked, now())
        if len(calls) >= CALLS_AT_ONCE:
            await link.calls(calls)
            calls = []
        await asyncio.sleep(0)  # so that a signal is heard
        progress("Restoring", file.tell(), file_size(file))
    if calls:
        await link.calls(calls)


def _key_calls(key: Key, checked: Checker, now: int) -> Iterator[Call]:
    """A damaged account's contacts and seats are left out with its record."""
    if account_of(key.name) in checked.tally.damaged_accounts:
        return
    yield from key.contents(now).calls(key.name)
    if account_recorded_at(key.name):
        yield from account_calls(bytes_of(key.rows[0][0]))


def _table_calls(saved: SavedTable, checked: Checker, now: int) -> Iterator[Call]:
    """Marked as behind, so the workers build its read models: a running table's first.

    An old game is written compacted, or the store might not fit where it used to.
    """
    keys = table_keys(saved.id)
    stored = [(hash, bytes_of(body)) for hash, body in saved.commits]
    if entry := checked.restoring(saved, now):
        stored.append((entry.hash, entry.body))
    numbered = list(enumerate(stored, start=1))
    if not entry and (time_of(stored[-1][1]) or now) + COMPACT_AFTER_MS <= now:
        yield ("SET", keys.archive, packed([(body, hash) for hash, body in stored]))
        del numbered[:-1]
    for seq, (hash, body) in numbered:
        yield ("XADD", keys.commits, f"{seq}-0", "body", body, "hash", hash)
    for key in saved.keys:
        yield from key.contents(now).calls(key.name)
    yield ("HSET", keys.beside, "hash", stored[-1][0])
    yield ("SADD", keys.shard.tables, saved.id)
    yield ("ZADD", keys.shard.behind, 0 if entry else 1, saved.id)
