"""The server has gone back to a backup."""

from datetime import UTC, datetime
from typing import Any

from domain.messages import Event, Voice
from domain.table.state import TableState


class TableRestored(Event, frozen=True):
    backup_at: int

    def apply(self, state: TableState) -> None:
        state.restored_at = state.seq + 1
        state.undoable = []

    def describe(self, say: Voice[Any]) -> str:
        made = datetime.fromtimestamp(self.backup_at // 1000, UTC)
        return (
            f"The server is restored from a backup of {made:%Y-%m-%d %H:%M} UTC. Any later moves"
            " are lost, and what they showed has been seen. Every draw and roll is made afresh."
        )
