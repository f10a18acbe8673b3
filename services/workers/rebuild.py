"""Building every read model again from the streams."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field

import structlog

from domain.games import TITLES
from services.background import in_background
from services.lobby.ratings import note_result, update_board
from services.play.clock import wall_clock
from services.play.tables import Tables
from services.store.errors import StoreAway
from services.store.store import Store, open_store
from services.workers.projector import build_afresh

log = structlog.get_logger()

Progress = Callable[[int, int], None]
"""Told how many tables are done, and of how many."""
_AT_ONCE = 16
"""Tables that are rebuilt together share their round trips."""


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
    tables, rebuilt = Tables(store), Rebuilt()
    ids = [id async for id in store.journal.tables()]
    waiting = iter(ids)

    async def work() -> None:
        for id in waiting:
            if (commits := await _rebuild_table(tables, id)) is None:
                rebuilt.failed.append(id)
            else:
                rebuilt.tables += 1
                rebuilt.commits += commits
            progress(rebuilt.tables + len(rebuilt.failed), len(ids))

    async with in_background(*(work() for _ in range(_AT_ONCE))) as tasks:
        await asyncio.gather(*tasks)
    for game in TITLES:
        await update_board(store.link, game, afresh=True)
    return rebuilt


async def _rebuild_table(tables: Tables, id: str) -> int | None:
    """Gives the number of its commits, or `None` if it failed."""
    store = tables.store
    try:
        state = (await build_afresh(tables, id)).state
        await note_result(tables, id, state)
        if state.status == "finished":
            await store.archives.expect(id, state.at)
            await store.archives.compact(id, [], wall_clock())  # if it was compacted before
    except StoreAway:
        raise
    except Exception as error:
        log.exception("rebuild failed", table=id)
        await store.failures.note(id, "models", error, wall_clock())
        return None
    if state.bots_to_move() or await store.failures.of(id):
        await store.outbox.mark(id, wall_clock())
    return state.seq
