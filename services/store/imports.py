"""Storing a finished table that was played on another server."""

from collections.abc import Mapping, Sequence

from domain.commits import Entry
from services.store.keys import table_keys
from services.store.link import Link, Script

_IMPORT = Script("import")


async def store_whole(
    link: Link, table: str, entries: Sequence[Entry], beside: Mapping[str, str], sweep_at: int
) -> str | None:
    """In one step. If the id is taken, nothing is written, and that table's hash is given."""
    keys = table_keys(table)
    existing: bytes | None = await link.run(
        _IMPORT,
        (keys.commits, keys.beside, keys.shard.behind, keys.shard.tables),
        (
            *(table, sweep_at, len(entries)),
            *(part for entry in entries for part in (entry.body, entry.hash)),
            *(part for field in beside.items() for part in field),
        ),
    )
    return existing.decode() if existing else None
