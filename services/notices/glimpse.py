"""What notices may know of a table. It leaves out the game, so no notice can hold its secrets."""

import asyncio
import copy
from dataclasses import dataclass
from typing import Any

from domain.commits import Commit
from domain.table.state import Party, TableState
from projections.people import seat_names
from services.play.tables import Tables

_RECENT = 50


@dataclass(frozen=True)
class Glimpse:
    id: str
    game: str
    """Its name."""
    state: TableState
    names: list[str]
    times: dict[int, int]
    """Of the start, the latest restore, and the commits that asked the seats it waits for."""
    recent: list[Commit[Any, Any]]

    @property
    def audience(self) -> dict[int, Party]:
        return audience_of(self.state)


def audience_of(state: TableState) -> dict[int, Party]:
    """The people still in the game and its referee, by the commit at which each came."""
    people: dict[int, Party] = {state.players[seat].joined: seat for seat in state.voters()}
    if (referee := state.officials.get("referee")) and referee.joined:
        people[referee.joined] = "referee"
    return people


def start_of(state: TableState) -> int:
    """The commit that filled the last seat."""
    return state.starters()[-1].seq


async def glimpse(tables: Tables, id: str) -> Glimpse:
    async with tables.hold(id) as held:
        table, state = held.table, copy.deepcopy(held.table.state)
        names = seat_names(state, held.beside.texts)
    seqs = {state.players[seat].prompt for seat in state.waiting_on}
    if state.status == "playing":
        seqs.add(start_of(state))
    if state.restored_at:
        seqs.add(state.restored_at)
    recent, *single = await asyncio.gather(
        tables.entries(table, max(0, state.seq - _RECENT), state.seq),
        *(tables.entries(table, seq - 1, seq) for seq in seqs),
    )
    times = {entry.commit.seq: entry.commit.at for (entry,) in single}
    return Glimpse(id, table.title.name, state, names, times, [entry.commit for entry in recent])
