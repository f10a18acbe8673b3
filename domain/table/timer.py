"""One seat's time. Moments and lengths are in milliseconds."""

from msgspec import Struct

from domain.table.quiet import NEVER, Routine, waking


class Timer(Struct):
    left: int = 0
    """As of the latest commit."""
    wound: bool = False
    """Whether it has been given the time that the table's clock starts with."""
    runs_from: int | None = None
    """While the game waits for the seat: now, or the end of a pause, dispute or vacation."""
    granted: int = 0
    """All that moves have added, so that a take-back can withdraw what its move did."""
    earns: bool = True
    """Whether the end of this turn brings an increment."""
    routines: list[Routine] = []
    """The quiet hours in force, and any that are to follow them."""
    vacation_until: int = 0
    vacation_taken: int = 0
    """With the whole of a vacation that has not ended."""

    def running(self, start: int, end: int) -> int:
        """For how much of this stretch it runs."""
        if self.runs_from is None:
            return 0
        start = max(start, self.runs_from)
        if not self.routines:
            return max(0, end - start)
        return sum(until - since for since, until in waking(self.routines, start, end))

    def left_at(self, at: int) -> int:
        return max(0, self.left - self.running(0, at))

    def expiry(self) -> int | None:
        """An empty clock runs out when it would start to run."""
        if self.runs_from is None:
            return None
        if not self.routines:
            return self.runs_from + self.left
        left = self.left
        for since, until in waking(self.routines, self.runs_from, NEVER):
            if left <= until - since:
                return since + left
            left -= until - since
        return None

    def advance(self, at: int) -> None:
        if self.runs_from is not None or self.left < 0:
            self.left = self.left_at(at)
        while len(self.routines) > 1 and self.routines[1].since <= at:
            del self.routines[0]

    def raise_to(self, left: int) -> None:
        if left > self.left:
            self.granted += left - self.left
            self.left = left

    def withdraw_since(self, then: "Timer") -> None:
        """What has been granted goes back. What has been spent does not."""
        granted = min(self.granted, then.granted)
        self.left -= self.granted - granted
        self.granted, self.earns = granted, then.earns

    def end_vacation(self, at: int) -> None:
        self.vacation_taken -= max(0, self.vacation_until - at)
        self.vacation_until = 0
