"""Bots playing a whole table with no server: for `meadhall simulate`, benchmarks and tests."""

import hashlib
from collections.abc import Iterator, Sequence

from domain.chance import Chance
from domain.commits import Entry
from domain.packs import Pack
from domain.table.aggregate import Table
from domain.table.commands import OpenTable
from domain.table.terms import Terms
from domain.title import Title

MOVE_LIMIT = 20_000
"""A game that is still going after this many commits counts as endless."""


class SelfPlay:
    """One seeded game. Iterating plays it, and yields each commit once it is made."""

    def __init__(
        self,
        title: Title,
        pack: Pack,
        terms: Terms,
        bots: Sequence[str],
        seed: str,
        public_key: str = "",
    ) -> None:
        secret = hashlib.sha256(f"table {seed}".encode()).digest()
        self.table = Table("self-play", title, pack, secret)
        self._bots = bots
        self._opening = OpenTable(terms, tuple(bots), public_key)
        self._whim = hashlib.sha256(f"bots {seed}".encode()).digest()

    def __iter__(self) -> Iterator[Entry]:
        table, chance = self.table, Chance(self._whim)
        yield table.execute(None, self._opening, 0)
        bots = [table.title.bots[name] for name in self._bots]
        while (waiting := table.state.waiting_on) and table.state.seq < MOVE_LIMIT:
            seat = waiting[0] if len(waiting) == 1 else chance.pick("seat", waiting)
            command = bots[seat](table.sight(seat), chance)
            yield table.execute(seat, command, table.state.seq * 1000, by_bot=True)
