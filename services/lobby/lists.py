"""The public lists of tables, a page at a time."""

import re
from typing import Final, NamedTuple

from domain.table.state import Status
from domain.words import quoted
from services.play.credentials import TABLE_ID
from services.play.errors import Malformed
from services.store.keys import SHARDS, table_keys
from services.store.link import Link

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
    keys = [shard.list(status) for shard in SHARDS]
    newest, share = f"({start[0]}" if start else "+inf", 3 * size // len(keys) + 3
    lists = await _read(link, keys, newest, oldest, share)
    # Tables spread evenly, so a shard seldom has more than its share of a page.
    least = sorted((each for own in lists.values() for each in own), reverse=True)[size:][:1]
    if short := [key for key, own in lists.items() if len(own) == share and own[-1:] > least]:
        lists |= await _read(link, short, newest, oldest, size + 1)
    found = [each for own in lists.values() for each in own]
    if start:  # others may have moved in the same millisecond
        ties = await _read(link, keys, start[0], start[0], -1)
        found += (each for own in ties.values() for each in own if each < start)
    found.sort(reverse=True)
    reads = [("HGET", table_keys(id).models, "card") for _, id in found[:size]]
    cards = [card for card in (await link.calls(reads) if reads else ()) if card]
    return Page(cards, "{}-{}".format(*found[size - 1]) if len(found) > size else None)


async def _read(
    link: Link, keys: list[str], newest: int | str, oldest: int | str, count: int
) -> dict[str, list[tuple[int, str]]]:
    replies = await link.calls(
        [("ZREVRANGEBYSCORE", key, newest, oldest, "WITHSCORES", "LIMIT", 0, count) for key in keys]
    )
    return {
        key: [(int(float(at)), id.decode()) for id, at in reply]
        for key, reply in zip(keys, replies, strict=True)
    }


def _position(cursor: str) -> tuple[int, str]:
    if not (match := _CURSOR.fullmatch(cursor)):
        raise Malformed(f"`before` must be the `next` of an earlier page, not {quoted(cursor)}.")
    return int(match[1]), match[2]
