"""Bringing one table's read models up to its stream."""

from domain.table.state import TableState
from projections.models import project
from services.play.tables import Tables

_BATCH = 1000


async def catch_up(tables: Tables, id: str, *, afresh: bool = False) -> TableState:
    """Fold from the checkpoint on, and give the state reached.

    Models and checkpoint are written together, and only if the checkpoint has not moved, so any
    number of workers may run this at once, however late or often.
    """
    store = tables.store
    while True:
        beside, head = await tables.beside(id), await store.models.head(id)
        table = await tables.restore(id, beside, None if afresh else head.body)
        if table.state.hash == beside.hash:
            return table.state
        # A rebuild takes one step: no mark would bring a worker to a table that it left halfway.
        until = None if afresh else table.state.seq + _BATCH
        stored, latest = await store.journal.news(id, table.state.seq, table.state.hash, until)
        if stored is None:  # the models are of commits that the store has lost
            afresh = True
            continue
        if not stored or latest is None:
            return table.state
        entries, beside = [table.codec.entry(body, hash) for body, hash in stored], latest
        await tables.prepare(table, beside, entries)
        if await store.models.save(id, head.checkpoint, project(table, entries, beside.texts)):
            afresh = False
            if len(entries) < _BATCH:
                return table.state
