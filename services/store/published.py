"""How far each of a table's channels has got, for a listener that may have missed a message."""

from collections.abc import Collection
from typing import NamedTuple

from services.store.keys import table_keys, talk_keys
from services.store.link import Call, Link
from services.store.models import Model


class Published(NamedTuple):
    committed: int
    projected: int
    """The `seq` of the latest update for spectators."""
    said: dict[str, int]
    """The number of each feed's latest message."""


async def published(link: Link, tables: Collection[str]) -> dict[str, Published]:
    replies = iter(await link.calls([call for table in tables for call in _calls(table)]))
    return {
        table: Published(
            length,
            Model(checkpoint, None).seq if checkpoint else 0,
            {feed.decode(): int(n) for feed, n in counts.items()},
        )
        for table, length, checkpoint, counts in zip(tables, replies, replies, replies, strict=True)
    }


def _calls(table: str) -> list[Call]:
    keys = table_keys(table)
    return [
        ("XLEN", keys.commits),
        ("HGET", keys.models, "checkpoint"),
        ("HGETALL", talk_keys(table).counts),
    ]
