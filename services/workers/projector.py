"""Bringing one table's read models up to its stream."""

from typing import Literal

from domain.table.aggregate import Table
from projections.models import Projected, checkpoint_of, project
from services.play.tables import Tables

_BATCH = 1000
KEPT = 500


class Folds:
    """The tables that this process has lately projected, each as it stood at its checkpoint."""

    def __init__(self) -> None:
        self._tables: dict[str, Table] = {}

    def take(self, id: str, seq: int) -> Table | None:
        """For the taker alone. `None` if it is short of `seq`: another process has gone on."""
        table = self._tables.pop(id, None)
        return table if table and table.state.seq >= seq else None

    def keep(self, table: Table) -> None:
        table.past.forget()
        self._tables[table.id] = table
        if len(self._tables) > KEPT:
            del self._tables[next(iter(self._tables))]


async def catch_up(tables: Tables, id: str, folded: Table | None = None) -> Table:
    """Fold from the checkpoint on, and give the table reached.

    Models and checkpoint are written together, and only if the checkpoint has not moved, so any
    number of workers may run this at once, however late or often. For the same reason `folded`,
    which spares reading the checkpoint, can do no harm if it is stale.
    """
    if folded and await _advance(tables, folded, checkpoint_of(folded)) == "saved":
        return folded
    while True:
        beside, head = await tables.beside(id), await tables.store.models.head(id)
        if head.body is None or head.is_slim:
            return await build_afresh(tables, id)
        table = await tables.restore(id, beside, head.body)
        if table.state.hash == beside.hash:
            return table
        outcome = await _advance(tables, table, head.checkpoint)
        if outcome != "unfinished":
            return await build_afresh(tables, id) if outcome == "lost" else table


async def _advance(
    tables: Tables, table: Table, checkpoint: bytes
) -> Literal["saved", "unfinished", "no news", "lost"]:
    """`lost` if the store no longer has the commit that the table stands at."""
    store, state = tables.store, table.state
    stored, beside = await store.journal.news(table.id, state.seq, state.hash, state.seq + _BATCH)
    if stored is None:
        return "lost"
    if not stored or beside is None:
        return "no news"
    entries = [table.codec.entry(body, hash) for body, hash in stored]
    await tables.prepare(table, beside, entries)
    is_saved = await store.models.save(table.id, checkpoint, project(table, entries, beside.texts))
    return "saved" if is_saved and len(entries) < _BATCH else "unfinished"


async def build_afresh(tables: Tables, id: str) -> Table:
    """Fold from the start, and save in one step: no mark would bring a worker to a table that was
    left halfway. If workers move the checkpoint meanwhile, only the new commits are folded."""
    store, beside = tables.store, await tables.beside(id)
    table = await tables.restore(id, beside, None)
    built: Projected | None = None
    while True:
        checkpoint = await store.models.checkpoint(id)
        stored, latest = await store.journal.news(id, table.state.seq, table.state.hash)
        if stored is None or latest is None or not beside.texts.keys() <= latest.texts.keys():
            return await build_afresh(tables, id)  # a commit was lost, or a name erased
        entries, beside = [table.codec.entry(body, hash) for body, hash in stored], latest
        if entries:
            await tables.prepare(table, beside, entries)
            built = _joined(built, project(table, entries, beside.texts))
        if built is None or await store.models.save(id, checkpoint, built, True):
            return table


def _joined(earlier: Projected | None, later: Projected) -> Projected:
    if earlier is None:
        return later
    return later._replace(
        keyframes=earlier.keyframes | later.keyframes, standings=earlier.standings + later.standings
    )
