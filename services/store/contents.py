"""Whatever a key holds, as plain rows that depend on no version of Redis."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, pairwise
from typing import Any, Literal, NamedTuple

from services.store.link import Call, Link, Script

Kind = Literal["string", "hash", "list", "set", "zset", "stream"]

_CAPTURE = Script("capture")
_ADDERS = {"string": "SET", "hash": "HSET", "list": "RPUSH", "set": "SADD", "zset": "ZADD"}
_ROWS_A_CALL = 500
_SCORE = re.compile(rb"-?(inf|\d+(\.\d+)?(e[+-]?\d{1,3})?)")
_ENTRY_ID = re.compile(rb"(\d{1,18})-(\d{1,18})")


class Contents(NamedTuple):
    kind: Kind
    rows: list[list[bytes]]
    """A value; a field and its value; a score and its member; or an id, fields and values."""
    ttl: int | None = None
    """In milliseconds."""

    def is_well_formed(self) -> bool:
        """Whether Redis would take them."""
        kind, rows, _ = self
        if kind == "stream":
            ids = [_ENTRY_ID.fullmatch(row[0]) for row in rows if len(row) > 2 and len(row) % 2]
            places = [(0, 0), *((int(id[1]), int(id[2])) for id in ids if id)]
            return len(places) > len(rows) > 0 and all(a < b for a, b in pairwise(places))
        if {len(row) for row in rows} != {2 if kind in ("hash", "zset") else 1}:
            return False
        if kind == "zset":
            return all(_SCORE.fullmatch(score) for score, _ in rows)
        return kind != "string" or len(rows) == 1

    def fields(self) -> dict[bytes, bytes]:
        return {row[0]: row[1] for row in self.rows} if self.kind == "hash" else {}

    def calls(self, key: str) -> Iterator[Call]:
        """What makes the key, where there is none. A time to live that is over deletes it."""
        if self.kind == "stream":
            yield from (("XADD", key, *row) for row in self.rows)
        else:
            for start in range(0, len(self.rows), _ROWS_A_CALL):
                yield (_ADDERS[self.kind], key, *chain(*self.rows[start : start + _ROWS_A_CALL]))
        if self.ttl is not None:
            yield ("PEXPIRE", key, self.ttl)


async def capture(link: Link, keys: Sequence[str]) -> dict[str, Contents]:
    """Those of the keys that exist, as they all were at one moment. They share a hash tag."""
    replies = await link.unconfirmed.run(_CAPTURE, keys, ())
    return {
        key: Contents(kind.decode(), _rows(kind, reply), None if ttl < 0 else ttl)
        for key, (kind, ttl, reply) in zip(keys, replies, strict=True)
        if kind != b"none" and (reply or kind == b"string")  # only a stream can be empty
    }


def _rows(kind: bytes, reply: Any) -> list[list[bytes]]:
    match kind:
        case b"string":
            return [[reply]]
        case b"hash":
            return sorted(reply[at : at + 2] for at in range(0, len(reply), 2))
        case b"zset":
            return [[reply[at + 1], reply[at]] for at in range(0, len(reply), 2)]
        case b"stream":
            return [[id, *fields] for id, fields in reply]
        case _:
            return [[each] for each in (sorted(reply) if kind == b"set" else reply)]
