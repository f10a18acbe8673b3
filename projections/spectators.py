"""The spectator read model: the public frame, and the updates that watchers are sent."""

from collections.abc import Sequence

from msgspec import Struct

from domain.commits import Entry
from domain.secrecy import Viewer
from domain.table.aggregate import Table
from domain.table.matters import Role
from domain.table.texts import Texts
from projections.frames import Frame, frame_of
from projections.log import LogCommit, log_of


class Update(Struct):
    """A message on the live socket. Its commits are exactly those from `after + 1` to `seq`."""

    after: int
    seq: int
    commits: list[LogCommit]
    frame: Frame | None
    """The frame at `seq`. `null` in all but the last message of a long catch-up."""


def update_of(table: Table, entries: Sequence[Entry], who: Viewer | Role, texts: Texts) -> Update:
    """`entries` are consecutive. With none, the update only says where the table stands."""
    seq = entries[-1].commit.seq if entries else table.state.seq
    frame = frame_of(table, who, texts) if seq == table.state.seq else None
    return Update(seq - len(entries), seq, log_of(table, entries, who, texts), frame)
