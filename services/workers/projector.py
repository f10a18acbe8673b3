"""Bringing one table's read models up to its stream."""

from domain.table.state import TableState
from projections.models import Projected, project
from services.play.tables import Tables

_BATCH = 1000


async def catch_up(tables: Tables, id: str) -> TableState:
    """Fold from the checkpoint on, and give the state reached.

    Models and checkpoint are written together, and only if the checkpoint has not moved, so any
    number of workers may run this at once, however late or often.
    """
    store = tables.store
    while True:
        beside, head = await tables.beside(id), await store.models.head(id)
        if head.body is None or head.is_slim:
            return await build_afresh(tables, id)
        table = await tables.restore(id, beside, head.body)
        if table.state.hash == beside.hash:
            return table.state
        until = table.state.seq + _BATCH
        stored, latest = await store.journal.news(id, table.state.seq, table.state.hash, until)
        if stored is None:  # the models are of commits that the store has lost
            return await build_afresh(tables, id)
        if not stored or latest is None:
            return table.state
        entries, beside = [table.codec.entry(body, hash) for body, hash in stored], latest
        await tables.prepare(table, beside, entries)
        projected = project(table, entries, beside.texts)
        if await store.models.save(id, head.checkpoint, projected) and len(entries) < _BATCH:
            return table.state


async def build_afresh(tables: Tables, id: str) -> TableState:
    """Fold from the start, and save in one step: no mark would bring a worker to a table that was
    left halfway. If workers move the checkpoint meanwhile, only the new commits are folded."""
    store, beside = tables.store, await tables.beside(id)
    table = await tables.restore(id, beside, None)
    built: Projected | None = None
    while True:
        checkpoint = (await store.models.head(id)).checkpoint
        stored, latest = await store.journal.news(id, table.state.seq, table.state.hash)
        if stored is None or latest is None or not beside.texts.keys() <= latest.texts.keys():
            return await build_afresh(tables, id)  # a commit was lost, or a name erased
        entries, beside = [table.codec.entry(body, hash) for body, hash in stored], latest
        if entries:
            await tables.prepare(table, beside, entries)
            built = _joined(built, project(table, entries, beside.texts))
        if built is None or await store.models.save(id, checkpoint, built, True):
            return table.state


def _joined(earlier: Projected | None, later: Projected) -> Projected:
    if earlier is None:
        return later
    return later._replace(
        keyframes=earlier.keyframes | later.keyframes, standings=earlier.standings + later.standings
    )
