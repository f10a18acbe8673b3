"""What a board is worth with some cells covered: its yields, and how near it is to more."""

from typing import Final

from domain.games.odin.bot.outlook import CELLS_A_ROUND, Outlook
from domain.games.odin.puzzle import mask_of
from domain.games.odin.puzzle.bits import STRIDE, beside

_UNFINISHED: Final = 0.8
"""The rounds by which a goal is late for even one bare cell."""
_PACE: Final = 1.4
"""Hope is kept a little ahead of the truth, so that far goals still draw tiles their way."""
_RING_PACE: Final = 0.1
"""The share of tiles that go to any one bonus."""
_RAGGED_EDGE: Final = 0.25
_LONE_HOLE: Final = 0.3


class Plot:
    def __init__(self, outlook: Outlook, board_id: str) -> None:
        board = outlook.pack.board[board_id]
        self.terrain, self._outlook = outlook.pack.terrain[board_id], outlook
        self._pace = CELLS_A_ROUND * _PACE * (1 if board.kind == "home" else 0.5)
        waits = outlook.later and board.surface == "land"
        self._penalties = () if waits else self.terrain.penalties
        """On land, minus points can wait for the last round, but income and bonuses cannot."""
        self._tidiness = 0.1 if outlook.over else 1.0
        self._area = board.reserved.penalty if board.reserved else 0
        needs = dict(self.terrain.needs)
        self.rises: list[tuple[int, int]] = []
        """The cells to cover for each rise in income, and the rise."""
        for track in board.income:
            need, pays = 0, (*track.values, track.beyond)
            for index, cell in enumerate(track.cells):
                need |= needs[mask_of([cell])]
                self.rises.append((need, pays[index + 1] - pays[index]))
        self.rings = [
            (bonus, ring, sum(count * outlook.worth(item) for item, count in each.gives.items()))
            for (bonus, ring), each in zip(self.terrain.rings, board.bonuses, strict=True)
        ]

    def worth(self, covered: int) -> float:
        bare, outlook = self.terrain.cells & ~covered, self._outlook
        total = -float(self._area if bare & self.terrain.reserved else 0)
        for points, cells in self._penalties:
            total -= points * (cells & bare).bit_count()
        for need, rise in self.rises if outlook.incomes else ():
            total += rise * self._payouts(need & bare, outlook.incomes)
        for bonus, ring, gift in self.rings if outlook.later else ():
            if bonus & bare:
                total += gift * self._payouts(ring & bare, outlook.later, _RING_PACE)
                bare ^= bonus
        edges = (bare ^ bare << 1).bit_count() + (bare ^ bare << STRIDE).bit_count()
        holes = (bare & ~beside(bare)).bit_count()
        return total - self._tidiness * (_RAGGED_EDGE * edges + _LONE_HOLE * holes)

    def _payouts(self, bare: int, phases: int, share: float = 1.0) -> float:
        """How often a goal will pay, when these cells are yet to be covered."""
        if not bare:
            return phases
        return max(0.0, phases - _UNFINISHED - bare.bit_count() / (self._pace * share))
