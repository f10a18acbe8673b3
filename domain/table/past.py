"""The part of its history that an aggregate has at hand."""

from collections.abc import Iterable

from domain.commits import Entry
from domain.table.events.history import rewinds_in


class PastNeeded(Exception):
    """Go on once the position at `seq`, and the commits after it, have been lent."""

    def __init__(self, seq: int) -> None:
        self.seq = seq


class Past:
    """Snapshots and commits. It keeps all that it is given, until told to `forget`."""

    def __init__(self, seq: int, snapshot: bytes) -> None:
        self._snapshots = {seq: snapshot}
        self._entries: dict[int, Entry] = {}
        self.latest_snapshot = seq

    def keep_snapshot(self, seq: int, snapshot: bytes) -> None:
        self._snapshots[seq] = snapshot
        self.latest_snapshot = max(seq, self.latest_snapshot)

    def keep(self, entry: Entry) -> None:
        self._entries[entry.commit.seq] = entry

    def lend(self, seq: int, snapshot: bytes, entries: Iterable[Entry] = ()) -> None:
        self.keep_snapshot(seq, snapshot)
        for entry in entries:
            self.keep(entry)

    def forget(self) -> None:
        """Keep only what it takes to restore the latest position."""
        if len(self._snapshots) > 1:
            base = self.latest_snapshot
            self._snapshots = {base: self._snapshots[base]}
            self._entries = {seq: entry for seq, entry in self._entries.items() if seq > base}

    def hash_at(self, seq: int) -> str | None:
        return entry.hash if (entry := self._entries.get(seq)) else None

    def entries(self, after: int, until: int) -> list[Entry]:
        try:
            return [self._entries[seq] for seq in range(after + 1, until + 1)]
        except KeyError:
            raise PastNeeded(after) from None

    def reaches(self, seq: int) -> bool:
        try:
            self.way_to(seq)
        except PastNeeded:
            return False
        return True

    def way_to(self, seq: int) -> tuple[bytes, list[Entry]]:
        """A snapshot, and the commits that lead straight from it to `seq`."""
        base = max((each for each in self._snapshots if each <= seq), default=None)
        if base is None or any(n not in self._entries for n in range(base + 1, seq + 1)):
            raise PastNeeded(seq)
        entries = self.entries(base, seq)
        if rewinds_in(entries):
            raise PastNeeded(seq)
        return self._snapshots[base], entries
