"""One fold of a table's new commits that feeds every read model."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from msgspec import json

from domain.commits import Entry
from domain.secrecy import PUBLIC
from domain.table.aggregate import Table
from domain.table.codec import codec_for
from domain.table.commands import HaltGame
from domain.table.state import Status
from domain.table.texts import Texts
from domain.title import Title
from projections.lobby import card_of, is_public, list_of
from projections.replay import is_keyframe
from projections.scoring import standing_of
from projections.spectators import update_of

MODELS_REVISION = 2
"""Raise this when a fold changes, and stored models are built again as they are met."""
UPDATE_SPAN = 32
"""The most commits in a shared update. A watcher who is further behind reads the stream."""


class Projected(NamedTuple):
    """What a run of commits changes. However they are batched, the models end as the same bytes."""

    after: int
    seq: int
    hash: str
    checkpoint: bytes
    head: bytes
    """A snapshot at `seq`: the projector's own checkpoint, and the gateways' warm start."""
    keyframes: dict[int, bytes]
    standings: list[bytes]
    frame: bytes
    update: bytes
    update_after: int
    card: bytes
    at: int
    listed: bool
    lobby_list: Status | None
    deadline: int | None


def stamp_of(title: Title) -> str:
    """Models with another stamp were built by other code, and count as missing."""
    return f"{MODELS_REVISION}.{codec_for(title).stamp}"


def checkpoint_of(table: Table) -> bytes:
    return f"{stamp_of(table.title)} {table.state.seq} {table.state.hash}".encode()


def project(table: Table, entries: Sequence[Entry], texts: Texts) -> Projected:
    """Fold the entries into `table`, which stands just before the first of them."""
    after, keyframes, standings = table.state.seq, {}, []
    # A game that the operator ended may have been ended for a crash in its scoring.
    excused = (Exception,) if isinstance(entries[-1].commit.command, HaltGame) else ()
    scores = None
    with suppress(*excused):
        scores = table.scores() if after else None
    for entry in entries:
        table.fold(entry)
        if is_keyframe(entry.commit.seq):
            keyframes[entry.commit.seq] = table.snapshot()
        with suppress(*excused):
            if table.scores() != scores:
                scores = table.scores()
                standings.append(json.encode(standing_of(table)))
    told = entries if len(entries) <= UPDATE_SPAN else entries[-1:]
    state, update = table.state, update_of(table, told, PUBLIC, texts)
    return Projected(
        after=after,
        seq=state.seq,
        hash=state.hash,
        checkpoint=checkpoint_of(table),
        head=table.snapshot(),
        keyframes=keyframes,
        standings=standings,
        frame=json.encode(update.frame),
        update=json.encode(update),
        update_after=update.after,
        card=json.encode(card_of(table, texts)),
        at=state.at,
        listed=is_public(table),
        lobby_list=list_of(table),
        deadline=state.next_due(),
    )
