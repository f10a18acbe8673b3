"""The audit's query. It reads the stream itself, so it answers where the aggregate cannot load."""

import asyncio

from domain.secrecy import PUBLIC
from projections.audit import audit_of
from projections.audit.history import History
from projections.audit.report import Audit
from services.catalogue import TABLE_PACKAGE, rule_texts
from services.play.credentials import TABLE_ID
from services.play.errors import NotFound
from services.play.tables import Held, Tables


async def audit(tables: Tables, id: str, seq: int, token: str | None) -> Audit:
    stored = await tables.store.journal.read(id, 0) if TABLE_ID.fullmatch(id) else []
    beside = await tables.beside(id)  # second, so that it is at least as new as the commits
    if not 1 <= seq <= len(stored):
        raise NotFound(f"There is no commit {seq}: this table has 1 to {len(stored)}.")
    # A long game takes some milliseconds, for which no other table's move should wait.
    history = await asyncio.to_thread(History, await tables.restore(id, beside, None), stored)
    table = history.table
    # Past a break nobody can say who holds a seat.
    asker = PUBLIC if history.broken else Held(table, beside).viewer(token)
    rules = rule_texts(TABLE_PACKAGE) | rule_texts(table.title.package)
    return await asyncio.to_thread(audit_of, history, seq, asker, beside.texts, rules)
