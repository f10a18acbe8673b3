"""How long the relay waits between batches.

A message and a projection each cost more than a move. So the pause grows by the square of the
commits a second: little while there is time to spare, and then long, so that many commits share
them.
"""

import math
from typing import Final

FULL_RATE: Final = 750
LONGEST_PAUSE: Final = 0.2
_MEMORY_SECONDS = 0.5
"""The rate is a fading mean. That of one batch would take every chance cluster for a rush."""


class Pace:
    def __init__(self) -> None:
        self._rate, self._at = 0.0, -math.inf

    def pause_after(self, commits: int, now: float) -> float:
        fading = math.exp((self._at - now) / _MEMORY_SECONDS)
        self._rate, self._at = self._rate * fading + commits / _MEMORY_SECONDS, now
        return LONGEST_PAUSE * min(self._rate / FULL_RATE, 1) ** 2
