"""Building every read model again from the streams."""

from collections.abc import Callable
from dataclasses import dataclass, field

import structlog

from domain.games import TITLES
from services.lobby.ratings import note_result, update_board
from services.play.clock import wall_clock
from services.play.tables import Tables
from services.store.errors import StoreAway
from services.store.store import Store, open_store
from services.workers.projector import build_afresh

log = structlog.get_logger()

Progress = Callable[[int, int], None]
"""Told how many tables are done, and of how many."""


@dataclass
class Rebuilt:
    tables: int = 0
    commits: int = 0
    failed: list[str] = field(default_factory=list)


async def rebuild(redis_url: str, progress: Progress) -> Rebuilt:
    async with open_store(redis_url) as store:
        return await rebuild_store(store, progress)


async def rebuild_store(store: Store, progress: Progress) -> Rebuilt:
    """Safe while a server runs: old models are replaced in the step that saves new ones."""
    tables, rebuilt, total = Tables(store), Rebuilt(), await store.journal.count()
    async for id in store.journal.tables():
        try:
            state = await build_afresh(tables, id)
            await note_result(tables, id, state)
            if state.status == "finished":
                await store.archives.expect(id, state.at)
                await store.archives.compact(id, [], wall_clock())  # if it was compacted before
        except StoreAway:
            raise
        except Exception as error:
            log.exception("rebuild failed", table=id)
            await store.failures.note(id, "models", error, wall_clock())
            rebuilt.failed.append(id)
        else:
            rebuilt.tables += 1
            rebuilt.commits += state.seq
            if state.bots_to_move() or await store.failures.of(id):
                await store.outbox.mark(id, wall_clock())
        done = rebuilt.tables + len(rebuilt.failed)
        progress(done, max(done, total))
    for game in TITLES:
        await update_board(store.link, game, afresh=True)
    return rebuilt
