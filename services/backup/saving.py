"""Reading a store, which may be in use, into a backup.

Tables come first and each at one moment. All else is listed after them, so whatever a table refers
to is there.
"""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Iterator
from contextlib import closing
from functools import partial
from typing import IO, TypeVar

from services.backup.checking import Checker, Progress, Tally
from services.backup.errors import BackupError
from services.backup.format import Key, SavedTable, Writer, word_of
from services.backup.scope import is_backed_up, table_of
from services.play.clock import Now
from services.store.contents import Contents, capture
from services.store.errors import StoreAway
from services.store.keys import pack_key, table_keys, talk_keys
from services.store.restores import UNFINISHED, latest_restore
from services.store.store import Store

T = TypeVar("T")

TABLES_AT_ONCE = 8
KEYS_AT_ONCE = 100
TRIES, PAUSE_SECONDS = 60, 0.5
"""A read is tried for long enough to outlast a failover, or a slot that moves."""


async def save_backup(store: Store, file: IO[bytes], now: Now, progress: Progress) -> Tally:
    """It is checked as it is written, just as a restore will check it."""
    restore = await _patiently(partial(latest_restore, store.link))
    if restore and not restore.finished:
        raise BackupError(UNFINISHED)
    checker = Checker(now())
    with closing(Writer(file, checker.tally.at)) as writer:
        async for record in _Survey(store, now, progress).records():
            checker.add(record)
            writer.write(record)
        if restore != await _patiently(partial(latest_restore, store.link)):
            raise BackupError("The store was restored while it was being backed up.")
        writer.finish()
    return checker.close()


class _Survey:
    def __init__(self, store: Store, now: Now, progress: Progress) -> None:
        self._store, self._now, self._progress = store, now, progress
        self._packs: set[str] = set()

    async def records(self) -> AsyncIterator[Key | SavedTable]:
        tables: dict[str, list[str]] = {}
        for name in await _patiently(partial(self._names, of_tables=True)):
            tables.setdefault(table_of(name) or "", []).append(name)
        for done, ids in _batches(sorted(tables), TABLES_AT_ONCE):
            reads = (_patiently(partial(self._table, id, tables.pop(id))) for id in ids)
            for saved in await asyncio.gather(*reads):
                for key in await self._keys(self._new_packs(saved)):
                    yield key
                for record in saved:
                    yield record
            self._progress("Saving tables", done, done + len(tables))
        others = sorted({*await _patiently(partial(self._names, of_tables=False))} - self._packs)
        for done, names in _batches(others, KEYS_AT_ONCE):
            for key in await self._keys(names):
                yield key
            self._progress("Saving the rest", done, len(others))

    async def _names(self, *, of_tables: bool) -> list[str]:
        walk = self._store.servers.walk("meadhall:*:table:*" if of_tables else "meadhall:*")
        return [
            name
            async for found in walk
            for name in map(bytes.decode, found)
            if is_backed_up(name) and bool(table_of(name)) == of_tables
        ]

    async def _keys(self, names: Iterable[str]) -> list[Key]:
        reads = (_patiently(partial(capture, self._store.link, [name])) for name in names)
        return [key for found in await asyncio.gather(*reads) for key in self._as_keys(found)]

    async def _table(self, id: str, listed: list[str]) -> list[Key | SavedTable]:
        """The stream only grows, so it is read afterwards, as far as the hash that was captured."""
        keys, journal = table_keys(id), self._store.journal
        found = await self._beside_stream(id, listed)
        stored = await journal.read(id, 0)
        if keys.beside not in found and not stored:
            return list(self._as_keys(found))
        latest = found[keys.beside].fields().get(b"hash", b"") if keys.beside in found else b""
        hashes = [hash.encode() for _, hash in stored]
        if latest in hashes:
            del stored[hashes.index(latest) + 1 :]
        elif latest != (await self._store.link.call("HGET", keys.beside, "hash") or b""):
            raise StoreAway("Redis has just changed its master.")
        commits = [(hash, word_of(body)) for body, hash in stored]
        return [SavedTable(id, commits, list(self._as_keys(found)))]

    async def _beside_stream(self, id: str, listed: list[str]) -> dict[str, Contents]:
        """With the keys that the table has gained since it was listed, if others depend on them."""
        keys, talk = table_keys(id), talk_keys(id)
        names = {*listed, keys.beside, keys.retries, talk.counts, talk.retries}
        names -= {keys.commits, keys.archive}
        while True:
            found = await capture(self._store.link, sorted(names))
            counted = found[talk.counts].fields() if talk.counts in found else {}
            if (feeds := {talk.feed(name.decode()) for name in counted}) <= names:
                return found
            names |= feeds

    def _new_packs(self, records: list[Key | SavedTable]) -> set[str]:
        names = {
            pack_key(key.contents().fields().get(b"pack", b"").decode(errors="replace"))
            for saved in records
            if isinstance(saved, SavedTable)
            for key in saved.keys
            if key.name == table_keys(saved.id).beside
        } - self._packs
        self._packs |= names
        return names

    def _as_keys(self, found: dict[str, Contents]) -> Iterator[Key]:
        return (Key.of(name, contents, self._now()) for name, contents in found.items())


def _batches(names: list[str], size: int) -> Iterator[tuple[int, list[str]]]:
    """Each with how many there have been by its end."""
    for start in range(0, len(names), size):
        yield min(start + size, len(names)), names[start : start + size]


async def _patiently(read: Callable[[], Awaitable[T]]) -> T:
    for _ in range(TRIES - 1):
        try:
            return await read()
        except StoreAway:
            await asyncio.sleep(PAUSE_SECONDS)
    return await read()
