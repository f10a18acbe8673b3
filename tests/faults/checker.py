"""Holds the store against what the clients were told. Nothing else may be using the store."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

import msgspec
import redis

from domain.commits import GENESIS, chain_hash
from domain.games import TITLES
from domain.proof.replay import Replay
from domain.proof.report import Altered
from domain.table.commands import CallTime, OpenTable, TakeSeat
from services.play.clock import wall_clock
from services.play.tables import Tables
from services.signing import signature_holds
from services.store.archive import Stored
from services.store.journal import Beside
from services.store.store import Store
from services.workers.rebuild import rebuild_store
from tests.faults.ledger import Finding, Ledger, Promise
from tests.support.hall import dump


class Verdict(NamedTuple):
    findings: list[Finding]
    tables: int
    finished: int
    commits: int
    by_bots: int
    models: int


async def check(store: Store, masters: list[redis.Redis], ledger: Ledger) -> Verdict:
    """The read models are deleted and built again on the way."""
    findings, hashes, count = list(ledger.findings), {}, Counter()
    public_key = (await store.server_key()).public_key
    async for id in store.journal.tables():
        stored, beside = await store.journal.read(id, 0), await store.journal.beside(id)
        hashes[id] = [hash for _, hash in stored]
        try:
            replay = await _replayed(store, id, stored, beside)
        except Altered as fault:
            findings.append(Finding("chain", f"{id}: {fault.reason}"))
            continue
        findings += _against_receipts(id, replay, ledger.promises.get(id, []))
        findings += _unattended(id, replay)
        count["finished"] += replay.table.state.status == "finished"
        count["by bots"] += sum(entry.commit.by_bot for entry in replay.entries)
    for id, promises in ledger.promises.items():
        findings += _lost(id, hashes.get(id, []), promises, public_key)
    for id, seen in ledger.watched:
        if seen != hashes.get(id):
            findings.append(Finding("socket", f"{id}: a socket's {len(seen)} commits are not it."))

    kept = _models(masters)
    for master in masters:
        for key in master.keys("*:model:*"):
            master.delete(key)
    for id in (await rebuild_store(store, lambda *_: None)).failed:
        findings.append(Finding("model", f"{id}: its read models cannot be built."))
    rebuilt = _models(masters)
    for key in sorted(kept.keys() | rebuilt.keys()):
        if kept.get(key) != rebuilt.get(key):
            findings.append(Finding("model", f"{key.decode()} is not what a rebuild gives."))
    commits = sum(map(len, hashes.values()))
    return Verdict(findings, len(hashes), count["finished"], commits, count["by bots"], len(kept))


async def _replayed(store: Store, id: str, stored: list[Stored], beside: Beside) -> Replay:
    """Follows the chain, and decides every commit again, as `meadhall verify` does."""
    previous = GENESIS
    for seq, (body, hash) in enumerate(stored, 1):
        if hash != (previous := chain_hash(previous, beside.seed, seq, body)):
            raise Altered(seq, f"Commit {seq} does not have its hash.")
    if previous != beside.hash:
        raise Altered(len(stored), "The stream does not end where the table says.")
    table = await Tables(store).restore(id, beside, None)
    opened = table.codec.entry(*stored[0]).commit.events[0]
    replay = Replay(TITLES, table.pack.body, beside.seed)
    for body, hash in stored:
        replay.add(opened, table.title.revision, body, hash)
    return replay


def _lost(id: str, hashes: list[str], promises: list[Promise], key: str) -> Iterator[Finding]:
    for receipt, *_ in promises:
        if hashes[receipt.seq - 1 : receipt.seq] != [receipt.hash]:
            yield Finding("lost", f"{id}: the log lacks commit {receipt.seq} as it was signed.")
        elif receipt.table != id or not receipt.is_signed_by(key, signature_holds):
            yield Finding("lost", f"{id}: the store's key did not sign receipt {receipt.seq}.")


def _against_receipts(id: str, replay: Replay, promises: list[Promise]) -> Iterator[Finding]:
    """Requests and people's commits must pair off, one to one."""
    by_hash: dict[str, list[Promise]] = {}
    for promise in promises:
        by_hash.setdefault(promise.receipt.hash, []).append(promise)
    for commit, _, hash in replay.entries:
        own = by_hash.get(hash, [])
        is_servers = commit.by_bot or isinstance(commit.command, OpenTable | CallTime)
        if not own and not is_servers:
            yield Finding("twice", f"{id}: commit {commit.seq} has no request of its own.")
        elif len(own) > 1 or (own and (is_servers or not _is_what_was_sent(commit, own[0]))):
            yield Finding("lost", f"{id}: a request got the receipt of another, {commit.seq}.")


def _is_what_was_sent(commit, promise: Promise) -> bool:
    if promise.command is None:
        return isinstance(commit.command, TakeSeat)
    hashed = {"text": None}
    stored = msgspec.json.decode(msgspec.json.encode(commit.command)) | hashed
    return commit.seat == promise.seat and stored == msgspec.json.decode(promise.command) | hashed


def _unattended(id: str, replay: Replay) -> Iterator[Finding]:
    state = replay.table.state
    if state.bots_to_move():
        yield Finding("stuck", f"{id}: a bot has not moved.")
    if (due := state.next_due()) is not None and due < wall_clock():
        yield Finding("stuck", f"{id}: time has not been called.")


def _models(masters: list[redis.Redis]) -> dict:
    return {key: value for master in masters for key, value in dump(master, "*:model:*").items()}
