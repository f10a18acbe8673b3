"""Feeds of messages, and private notes. They are kept beside a table's stream, and can be erased.

Each feed numbers its own messages, so nobody can tell from a gap that others have spoken.
"""

from collections.abc import Sequence
from typing import NamedTuple

from services.store.journal import Retry
from services.store.keys import talk_keys
from services.store.link import Link, Script

_SAY, _NOTES = Script("say"), Script("notes")


class Line(NamedTuple):
    """A message as a feed keeps it."""

    n: int
    key: bytes
    body: bytes

    @classmethod
    def parse(cls, stored: bytes) -> "Line":
        n, key, body = stored.split(b" ", 2)
        return cls(int(n), key, body)


class Feeds:
    def __init__(self, link: Link) -> None:
        self._link = link

    async def add(
        self, table: str, feeds: Sequence[str], body: bytes, retry: Retry, kept: int
    ) -> int | None:
        """The message's number in the first feed, or `None` if its key came with another."""
        keys = talk_keys(table)
        reply = await self._link.run(
            _SAY,
            (keys.counts, keys.retries, *map(keys.feed, feeds)),
            (*retry, body, kept, keys.said, *feeds),
        )
        n, fingerprint = reply.decode().split()
        return int(n) if fingerprint == retry.fingerprint else None

    async def read(self, table: str, feed: str, after: int = 0, limit: int = -1) -> list[Line]:
        call = ("ZRANGEBYSCORE", talk_keys(table).feed(feed), after + 1, "+inf", "LIMIT", 0, limit)
        return [Line.parse(stored) for stored in await self._link.call(*call)]

    async def names(self, table: str) -> list[str]:
        return [name.decode() for name in await self._link.call("HKEYS", talk_keys(table).counts)]

    async def remove(self, table: str, feed: str, lines: Sequence[Line]) -> None:
        if lines:
            keys = talk_keys(table)
            await self._link.calls(
                [
                    ("HDEL", keys.retries, *(line.key for line in lines)),
                    ("ZREM", keys.feed(feed), *(b"%d %b %b" % line for line in lines)),
                ]
            )

    async def notes(self, table: str, person: int) -> tuple[int, str]:
        """Their version and their text."""
        key = talk_keys(table).notes(person)
        return _notes(*await self._link.call("HMGET", key, "version", "text"))

    async def keep_notes(self, table: str, person: int, version: int, text: str) -> tuple[int, str]:
        """Replaces them only if they are at that version, and gives what now stands."""
        key = talk_keys(table).notes(person)
        return _notes(*await self._link.run(_NOTES, (key,), (version, text)))

    async def drop_notes(self, table: str, person: int) -> None:
        await self._link.call("DEL", talk_keys(table).notes(person))


def _notes(version: bytes | None, text: bytes | None) -> tuple[int, str]:
    return int(version or 0), (text or b"").decode()
