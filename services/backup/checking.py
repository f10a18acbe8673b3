"""Checking a backup with nothing but its bytes: checksum, packs, chains, accounts and keys."""

import os
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import IO

import msgspec

from domain.commits import FORMAT, Entry
from domain.games import TITLES
from domain.packs import Pack, pack_hash
from domain.proof import export
from domain.proof.chain import Chain
from domain.proof.reading import read_commit
from domain.proof.report import Altered
from domain.table.aggregate import Table
from domain.table.commands import RecordRestore
from domain.words import quoted
from services.accounts.records import record_in
from services.backup.errors import BackupError
from services.backup.format import Key, Reader, SavedTable, bytes_of
from services.backup.scope import account_recorded_at, is_backed_up, table_of
from services.play.credentials import TABLE_ID
from services.signing import signature_holds
from services.store.journal import Beside, beside_in
from services.store.keys import SIGNING_KEY, pack_key, table_keys

Progress = Callable[[str, int, int], None]
"""Told what is being done, how much of it is, and of how much."""


@dataclass
class Tally:
    """What a backup holds."""

    at: int
    tables: int = 0
    running: int = 0
    commits: int = 0
    accounts: int = 0
    damaged: dict[str, str] = field(default_factory=dict)
    """Why each table that cannot be restored cannot. These are not among the counts."""
    damaged_accounts: list[str] = field(default_factory=list)
    """Nor are those whose record cannot be read."""


class Checker:
    """Takes a backup's records in order. A fault in a table or account is noted, others raised."""

    def __init__(self, at: int) -> None:
        self.tally = Tally(at)
        self._packs: dict[str, bytes] = {}
        self._names: set[str] = set()
        self._needs_key = False

    def add(self, record: Key | SavedTable) -> None:
        if isinstance(record, Key):
            self._add_key(record)
            return
        for key in record.keys:
            if table_of(key.name) != record.id:
                raise _damaged(f"{quoted(key.name, 100)} is no key of table {quoted(record.id)}")
        self._note(table_keys(record.id).commits)
        for key in record.keys:
            self._check_key(key)
        try:
            is_running = self._check_table(record)
        except Altered as fault:
            self.tally.damaged[record.id] = fault.reason
        except Exception as error:  # `apply` judges nothing, so made-up events fail in any way
            self.tally.damaged[record.id] = f"This release cannot load it: {type(error).__name__}."
        else:
            self.tally.tables += 1
            self.tally.running += is_running
            self.tally.commits += len(record.commits)

    def close(self) -> Tally:
        if self._needs_key and SIGNING_KEY not in self._names:
            raise _damaged("it has games, but not the key that signs their receipts")
        return self.tally

    def restoring(self, saved: SavedTable, now: int) -> Entry | None:
        """The commit that records the restore, unless the game is over."""
        beside = _beside(saved)
        title = TITLES[beside.game]
        if _has_ended(saved):
            return None
        pack = Pack.decode(self._packs[beside.pack], title.components)
        table = Table(saved.id, title, pack, beside.seed)
        for hash, body in saved.commits:
            table.fold(table.codec.entry(bytes_of(body), hash))
        table.outages = [(table.state.at, now)]
        return table.propose(None, RecordRestore(self.tally.at), now)

    def _add_key(self, key: Key) -> None:
        self._check_key(key)
        value = bytes_of(key.rows[0][0]) if key.kind == "string" else b""
        if key.name.startswith(pack_key("")):
            if key.name == pack_key(hash := pack_hash(value)):
                self._packs[hash] = value
        elif key.name == SIGNING_KEY and len(value) != 32:
            raise _damaged("its signing key is not one")
        elif id := account_recorded_at(key.name):
            if record_in(id, value):
                self.tally.accounts += 1
            else:
                self.tally.damaged_accounts.append(id)

    def _check_key(self, key: Key) -> None:
        if not is_backed_up(key.name) or not key.contents().is_well_formed():
            raise _damaged(f"the key {quoted(key.name, 100)} is not as a backup holds it")
        self._note(key.name)

    def _note(self, name: str) -> None:
        if name in self._names:
            raise _damaged(f"it holds {quoted(name, 100)} twice")
        self._names.add(name)

    def _check_table(self, saved: SavedTable) -> bool:
        """Gives whether it is running."""
        beside = _beside(saved)
        if beside.pack not in self._packs:
            raise Altered(1, "Its pack is missing, or does not match its hash.")
        header = export.Header(export.KIND, FORMAT, saved.id, beside.seed.hex(), beside.texts)
        chain = Chain(header, self._packs[beside.pack])
        for seq, (hash, body) in enumerate(saved.commits, start=1):
            chain.add(*read_commit(export.commit_line(hash, bytes_of(body)), seq))
        if not chain.opened or chain.hashes[-1] != beside.hash:
            raise Altered(chain.seq, f"Commit {chain.seq} is not its latest, but no more follow.")
        if beside.seal:
            chain.close(beside.seal, chain.opened.public_key, signature_holds)
        else:
            self._needs_key = True
        return self.restoring(saved, self.tally.at) is not None


def check_backup(file: IO[bytes], progress: Progress) -> Checker:
    reader, size = Reader(file), file_size(file)
    checker = Checker(reader.header.at)
    for record in reader:
        checker.add(record)
        progress("Checking", file.tell(), size)
    checker.close()
    return checker


def file_size(file: IO[bytes]) -> int:
    return os.fstat(file.fileno()).st_size


def _beside(saved: SavedTable) -> Beside:
    name = table_keys(saved.id).beside
    fields = next((key.contents().fields() for key in saved.keys if key.name == name), {})
    if not TABLE_ID.fullmatch(saved.id) or not (beside := beside_in(fields)):
        raise Altered(1, "Its seed is missing.")
    return beside


def _has_ended(saved: SavedTable) -> bool:
    events = msgspec.json.decode(bytes_of(saved.commits[-1][1]))["events"]
    return any(event["type"] == "game_ended" for event in events)


def _damaged(how: str) -> BackupError:
    return BackupError(f"The backup is damaged: {how}.")
