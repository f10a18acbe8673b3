"""A table's stream, folded from the start. An audit trusts no cache and no read model."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

import msgspec

from domain.commits import FORMAT, Entry, chain_hash
from domain.messages import Voice
from domain.table.aggregate import Table
from domain.table.events.history import rewinds_in
from projections.audit.report import Link, Verdict

Stored = tuple[bytes, str]
"""A commit's bytes and hash, neither of which is taken on trust."""


class Break(NamedTuple):
    """The first commit that cannot be folded, and why."""

    seq: int
    verdict: Verdict
    what: str


class Thread(NamedTuple):
    """A story that is under way, and the commit that began it."""

    title: str
    began: int


class _Made(msgspec.Struct):
    format: int
    revision: int


class History:
    """The commits that follow `table`, taken in for as long as they are intact and load."""

    def __init__(self, table: Table, stored: Sequence[Stored]) -> None:
        start = table.state.seq
        self.table = table
        """At the last commit that was taken in."""
        self.latest = start + len(stored)
        self.entries: dict[int, Entry] = {}
        self.broken: Break | None = None
        self._hashes = dict(enumerate([table.state.hash, *(hash for _, hash in stored)], start))
        self._threads: dict[int, Thread | None] = {start - 1: None}
        self._follow_story()
        for body, hash in stored:
            self.broken = self._take(body, hash)
            if self.broken:
                break

    def at(self, seq: int) -> Table:
        """A private copy of the table just after this commit."""
        table = self.table.as_of(seq)
        table.past = self.table.past  # a rewind that is decided again reaches further back
        return table

    def link(self, seq: int) -> Link:
        return Link(self._hashes[seq - 1], self._hashes[seq])

    def thread_of(self, seq: int) -> Thread | None:
        """The story that a commit was made in, or else the one that it began."""
        return self._threads[seq - 1] or self._threads[seq]

    def commits_of(self, thread: Thread) -> list[int]:
        threads = self._threads
        return [seq for seq in self.entries if thread in (threads[seq - 1], threads[seq])]

    def is_ongoing(self, thread: Thread) -> bool:
        return self._threads[self.table.state.seq] == thread

    def _take(self, body: bytes, hash: str) -> Break | None:
        table, seq = self.table, self.table.state.seq + 1
        if hash != chain_hash(table.state.hash, table.seed, seq, body):
            return Break(seq, "altered", "does not match its hash: it has been changed")
        try:
            entry = table.codec.entry(body, hash)
            table.fold(entry)
        except Exception:  # `apply` judges nothing, so made-up events fail in any way
            table.abandon()
            if self._is_of_another_release(body):
                return Break(seq, "unchecked", "is of another release, and does not load in this")
            return Break(seq, "altered", "cannot have been made by the rules that it names")
        self.entries[seq] = entry
        self._follow_story()
        return None

    def _is_of_another_release(self, body: bytes) -> bool:
        try:
            made = msgspec.json.decode(body, type=_Made)
        except (ValueError, RecursionError):
            return False
        return made != _Made(FORMAT, self.table.title.revision)

    def _follow_story(self) -> None:
        table, state = self.table, self.table.state
        title = None
        if state.status == "playing":
            say = Voice([str(seat) for seat in range(state.terms.seats)], table.pack.components)
            with suppress(Exception):  # on a position that made-up events left
                title = table.title.story(table.game, say)
        rewinds = rewinds_in([self.entries[state.seq]]) if self.entries else []
        thread = self._threads.get(rewinds[-1].to if rewinds else state.seq - 1)
        if not (thread and thread.title == title):
            thread = Thread(title, state.seq) if title else None
        self._threads[state.seq] = thread
