"""The way of every commit: decide on the cached aggregate, append, and decide again if it lost."""

import secrets
from collections.abc import Callable, Mapping
from typing import NamedTuple

import structlog

from domain.commits import Entry
from domain.refusals import Refused
from domain.table.past import PastNeeded
from services.play.errors import Conflict, Rejected
from services.play.tables import Held, Tables
from services.store.errors import StoreAway
from services.store.journal import Earlier, Retry

log = structlog.get_logger()

_ATTEMPTS = 50


class Proposal(NamedTuple):
    entry: Entry
    beside: Mapping[str, str] = {}
    """What to store beside the stream, in the same step."""


def own_retry() -> Retry:
    """For a commit that no client gave a key."""
    return Retry(secrets.token_urlsafe(12), "-")


async def commit(
    tables: Tables, held: Held, retry: Retry, propose: Callable[[], Proposal]
) -> Entry:
    """Store what `propose` decides, or give the commit that this key made before.

    The usual move costs one round trip. Only a refusal needs a second look at the store: the
    aggregate may be behind, or the request may be a retry of the very move that now forbids it.
    """
    for _ in range(_ATTEMPTS):
        held.table.outages = await tables.store.pulse.outages()
        try:
            proposal = propose()
        except PastNeeded as needed:
            await tables.recall(held.table, held.beside, needed.seq)
            continue
        except (Refused, Rejected):
            moved = await tables.catch_up(held)
            if earlier := await tables.store.journal.recall(held.table.id, retry.key):
                return await _repeat(tables, held, retry, earlier)
            if moved:
                continue
            raise
        outcome = await _append(tables, held, retry, proposal)
        if outcome is True:
            return proposal.entry
        if isinstance(outcome, Earlier):
            return await _repeat(tables, held, retry, outcome)
        await tables.catch_up(held)
    raise StoreAway("The table is too busy.")


async def _append(tables: Tables, held: Held, retry: Retry, proposal: Proposal) -> bool | Earlier:
    table, entry = held.table, proposal.entry
    request = structlog.contextvars.get_contextvars().get("request", "")
    outcome: bool | Earlier = False
    try:
        outcome = await tables.store.journal.append(
            table.id, table.state.hash, entry, retry, request, proposal.beside
        )
    finally:
        if outcome is True:
            table.confirm(entry)
            log.info("committed", table=table.id, seq=entry.commit.seq)
        else:
            table.abandon()
    return outcome


async def _repeat(tables: Tables, held: Held, retry: Retry, earlier: Earlier) -> Entry:
    if earlier.fingerprint != retry.fingerprint:
        raise Conflict("That Idempotency-Key was already used for a different request.")
    await tables.catch_up(held)
    if not (entries := await tables.entries(held.table, earlier.seq - 1, earlier.seq)):
        raise StoreAway("Redis has just changed its master.")
    return entries[0]
