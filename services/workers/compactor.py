"""The sweep that compacts games a week after their end."""

import structlog

from services.play.clock import Now
from services.play.tables import Tables
from services.store.errors import StoreAway

log = structlog.get_logger()

SWEEP_SECONDS = 60.0
RETRY_MS = 3_600_000
_BUSY_MS = 60_000


async def sweep_finished(tables: Tables, now: Now) -> None:
    while due := await tables.store.archives.due(now()):
        for id in due:
            try:
                await compact(tables, id, now())
            except StoreAway:
                raise
            except Exception as error:
                log.exception("table failed", table=id, doing="models")
                await tables.store.failures.note(id, "models", error, now())
                await tables.store.archives.postpone(id, now() + RETRY_MS)


async def compact(tables: Tables, id: str, now: int) -> None:
    """For a finished table whose time has come. One that is busy is put off."""
    archives, journal = tables.store.archives, tables.store.journal
    commits = [] if await archives.holds(id) else await journal.read(id, 0)
    if await archives.compact(id, commits, now):
        log.info("compacted", table=id)
    else:
        await archives.postpone(id, now + _BUSY_MS)
