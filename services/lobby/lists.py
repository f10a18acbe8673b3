"""The public lists of tables, a page at a time."""

import re
from typing import Final, NamedTuple

from domain.table.state import Status
from domain.words import quoted
from services.play.credentials import TABLE_ID
from services.play.errors import Malformed
from services.store.keys import SHARDS, table_keys
from services.store.link import Call, Link

OPEN_DAYS: Final = 14
"""How long after anybody last came or went an open table is still shown."""

_CURSOR = re.compile(rf"([0-9]{{1,15}})-({TABLE_ID.pattern})")


class Page(NamedTuple):
    cards: list[bytes]
    next: str | None


async def page_of(
    link: Link, status: Status | None, before: str | None, size: int, now: int
) -> Page:
    """The latest to move first. With no status, all that are listed."""
    start = _position(before) if before else None
    oldest = now - OPEN_DAYS * 86_400_000 if status == "open" else "-inf"
    calls: list[Call] = []
    for shard in SHARDS:
        key, newest = shard.list(status), f"({start[0]}" if start else "+inf"
        calls.append(("ZREVRANGEBYSCORE", key, newest, oldest, "WITHSCORES", "LIMIT", 0, size + 1))
        if start:  # others may have moved in the same millisecond
            calls.append(("ZREVRANGEBYSCORE", key, start[0], start[0], "WITHSCORES"))
    found = [(int(float(at)), id.decode()) for each in await link.calls(calls) for id, at in each]
    found = sorted((each for each in found if not start or each < start), reverse=True)
    reads = [("HGET", table_keys(id).models, "card") for _, id in found[:size]]
    cards = [card for card in (await link.calls(reads) if reads else ()) if card]
    return Page(cards, "{}-{}".format(*found[size - 1]) if len(found) > size else None)


def _position(cursor: str) -> tuple[int, str]:
    if not (match := _CURSOR.fullmatch(cursor)):
        raise Malformed(f"`before` must be the `next` of an earlier page, not {quoted(cursor)}.")
    return int(match[1]), match[2]
