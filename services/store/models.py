"""The read side: every table's read models, each written together with its checkpoint."""

from collections.abc import Collection
from typing import NamedTuple, get_args

from domain.table.state import Status
from projections.models import Projected
from services.store.keys import SHARDS, STAMPS, table_keys
from services.store.link import Link, Script
from services.store.outbox import due_tables

_PROJECT = Script("project")
_DEFER = Script("defer")


class Model(NamedTuple):
    """One of a table's read models, as of a checkpoint."""

    checkpoint: bytes
    body: bytes | None
    """`None` if it is missing, or was built by other code."""
    is_slim: bool = False
    """Compaction has dropped the table's frame, keyframes and standings."""

    @property
    def seq(self) -> int:
        return int(self.checkpoint.split()[1])


class Models:
    def __init__(self, link: Link, stamps: Collection[str]) -> None:
        self._link = link
        self._stamps = stamps

    async def save(
        self, table: str, checkpoint: bytes, projected: Projected, whole: bool = False
    ) -> bool:
        """False, and nothing is written, if the checkpoint is no longer the one that was read,
        or the stream has lost the commits that were folded. `whole` models replace the old."""
        keys = table_keys(table)
        fields: dict[str, bytes] = {
            "checkpoint": projected.checkpoint,
            "head": projected.head,
            "frame": projected.frame,
            "card": projected.card,
            **{f"keyframe:{seq}": body for seq, body in projected.keyframes.items()},
        }
        lists = {keys.shard.lobby: projected.listed}
        lists |= {keys.shard.list(each): each == projected.lobby_list for each in get_args(Status)}
        shown = "".join(str(int(each)) for each in lists.values())
        deadline = "" if projected.deadline is None else projected.deadline
        span = f"{projected.update_after} {projected.seq} {projected.hash} "
        update = span.encode() + projected.update
        saved = await self._link.run(
            _PROJECT,
            (keys.models, keys.standings, keys.shard.deadlines, keys.commits, *lists),
            (
                *(projected.seq, projected.hash),
                *(table, checkpoint, int(whole or projected.after == 0)),
                *(projected.at, shown, deadline, keys.updates, update),
                *(2 * len(fields), *(part for field in fields.items() for part in field)),
                *projected.standings,
            ),
        )
        return bool(saved)

    async def drop(self, table: str) -> None:
        """Until a worker has built them again, the stream answers for them."""
        keys = table_keys(table)
        await self._link.call("DEL", keys.models, keys.standings)

    async def checkpoint(self, table: str) -> bytes:
        """Empty if there is none."""
        return await self._link.call("HGET", table_keys(table).models, "checkpoint") or b""

    async def is_outdated(self, table: str) -> bool:
        return bool(checkpoint := await self.checkpoint(table)) and not self.is_current(checkpoint)

    async def are_swept(self) -> bool:
        """Whether every table's have been looked at since the stamps last changed."""
        return bool(await self._link.call("GET", STAMPS) == self._all_stamps())

    async def note_swept(self) -> None:
        await self._link.call("SET", STAMPS, self._all_stamps())

    def _all_stamps(self) -> bytes:
        return " ".join(sorted(self._stamps)).encode()

    async def head(self, table: str) -> Model:
        return await self._read(table, "head")

    async def frame(self, table: str) -> bytes | None:
        return (await self._read(table, "frame")).body

    async def keyframe(self, table: str, seq: int) -> bytes | None:
        return (await self._read(table, f"keyframe:{seq}")).body

    async def standings(self, table: str) -> tuple[int, list[bytes]] | None:
        """The checkpoint's `seq`, and the standings up to it or a little past it."""
        keys = table_keys(table)
        calls = [("HGET", keys.models, "checkpoint"), ("LRANGE", keys.standings, 0, -1)]
        checkpoint, standings = await self._link.calls(calls)
        if not standings or not self.is_current(checkpoint):
            return None
        return Model(checkpoint, None).seq, standings

    async def past_deadline(self, now: int) -> list[str]:
        return await due_tables(self._link, [shard.deadlines for shard in SHARDS], now)

    async def move_deadline(self, table: str, within: tuple[int, int], to: int | None) -> bool:
        """False, and it stays, unless it lies within those times."""
        key, args = table_keys(table).shard.deadlines, (table, *within, "" if to is None else to)
        return bool(await self._link.run(_DEFER, (key,), args))

    async def _read(self, table: str, field: str) -> Model:
        key = table_keys(table).models
        checkpoint, body, slim = await self._link.call("HMGET", key, "checkpoint", field, "slim")
        return Model(checkpoint or b"", body if self.is_current(checkpoint) else None, bool(slim))

    def is_current(self, checkpoint: bytes | None) -> bool:
        return checkpoint is not None and checkpoint.split()[0].decode() in self._stamps
