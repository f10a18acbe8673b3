"""Which cards of the track Loki may move, and where a loop may go (RAV-3.8 to 3.11, 6.6, 6.9)."""

from collections.abc import Iterable

from domain.games.ravens.track import Side, Slot, Target, Track
from domain.refusals import Refused
from domain.words import quoted


class Reshaping:
    """The checks on one track with its ravens. They use public facts only."""

    def __init__(self, track: Track, ravens: Iterable[str]) -> None:
        self.track = track
        self.ravens = tuple(ravens)
        self.occupied = {space.card for at in self.ravens if (space := track.space(at))}

    def check_rotate(self, target: Target) -> None:
        if target not in self.track.targets():
            raise _no_such(target)
        self._check_free(target)

    def check_movable(self, number: int) -> Slot:
        """For a swap, and before a removal or a slide."""
        if (slot := self.track.slot(number)) is None:
            raise _no_such(number)
        self._check_free(number)
        if slot.shift:
            raise Refused("RAV-3.10", f"Card {number} has been slid: it can only be rotated.")
        return slot

    def check_remove(self, number: int) -> None:
        self.check_movable(number)
        if self.track.loop_at("a", number) or self.track.loop_at("b", number):
            raise Refused("RAV-3.11", f"Card {number} anchors a loop, so it cannot be removed.")

    def check_swap(self, first: int, second: int) -> None:
        self.check_movable(first)
        self.check_movable(second)
        if first == second:
            raise Refused("RAV-6.5", "Choose two different cards to swap.")

    def check_slide(self, number: int, toward: Side) -> None:
        self.check_movable(number)
        if f"{toward}{number}.1" in self.ravens:
            raise Refused("RAV-6.6", f"Card {number} would cover a raven in the loop.")

    def check_loop(self, side: Side, west: int) -> Slot:
        """Gives the east anchor."""
        track = self.track
        if track.slot(west) is None:
            raise _no_such(west)
        if (east := track.east_of(west)) is None:
            raise Refused("RAV-6.9", "A loop cannot go round the end of the track.")
        if track.loop_at(side, west) is not track.loop_at(side, east.number):
            raise Refused("RAV-6.9", "That would overlap a loop on that side.")
        return east

    def _check_free(self, target: Target) -> None:
        if target in self.occupied:
            raise Refused("RAV-3.9", f"A raven stands on {_card(target)}.")
        if target in self.track.covered:
            raise Refused("RAV-3.9", f"Another card lies on {_card(target)}.")


def _no_such(target: Target) -> Refused:
    return Refused("RAV-3.2", f"The track has no card {quoted(target)}.")


def _card(target: Target) -> str:
    return f"card {target}" if isinstance(target, int) else "that loop card"
