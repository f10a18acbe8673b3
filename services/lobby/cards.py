"""Many tables' cards at once, each as of its latest commit."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

import msgspec

from projections.lobby import TableCard, card_of
from services.play.credentials import TABLE_ID, invite_of
from services.play.errors import NotFound
from services.play.tables import Tables
from services.store.errors import StoreAway
from services.store.journal import Pass
from services.store.keys import table_keys
from services.store.link import Call

_CARD = msgspec.json.Decoder(TableCard)
_PASS = msgspec.json.Decoder(Pass)


class Glance(NamedTuple):
    card: TableCard
    pepper: bytes
    rematch: str | None
    """The id of the latest rematch that was asked for."""
    passes: list[Pass]
    """Of the tokens that were shown, those that the table has given out."""

    @property
    def invite(self) -> str:
        return invite_of(self.pepper)


async def glance_at(tables: Tables, tokens: Mapping[str, Sequence[str]]) -> dict[str, Glance]:
    """The tables that exist, of those named. Each comes with the hashes of any tokens for it.

    This is one pipelined read. Only a table whose card is behind or missing is loaded.
    """
    ids = [id for id in tokens if TABLE_ID.fullmatch(id)]
    calls: list[Call] = []
    for id in ids:
        keys, passes = table_keys(id), (f"token:{hash}" for hash in tokens[id])
        calls.append(("HMGET", keys.beside, "hash", "pepper", "rematch", *passes))
        calls.append(("HMGET", keys.models, "checkpoint", "card"))
    replies = await tables.store.link.calls(calls) if calls else []
    glances = {}
    for id, beside, (checkpoint, stored) in zip(ids, replies[::2], replies[1::2], strict=True):
        hash, pepper, rematch, *given = beside
        if hash is None:
            continue
        with suppress(NotFound):
            fresh = tables.store.models.is_current(checkpoint) and checkpoint.endswith(hash)
            glances[id] = Glance(
                _CARD.decode(stored) if fresh else await _from_stream(tables, id),
                bytes.fromhex(pepper.decode()),
                rematch.decode() if rematch else None,
                [_PASS.decode(each) for each in given if each],
            )
    return glances


async def _from_stream(tables: Tables, id: str) -> TableCard:
    async with tables.hold(id) as held:
        card = card_of(held.table, held.beside.texts)
    with suppress(StoreAway):  # a Redis that takes no writes can still be read
        await tables.store.outbox.mark(id, 0)
    return card
