"""The wall clock, which the domain is told and never reads."""

import time
from collections.abc import Callable

Now = Callable[[], int]


def wall_clock() -> int:
    """Milliseconds since 1970."""
    return time.time_ns() // 1_000_000
