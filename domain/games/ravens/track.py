"""The track as a value: its cards, and the path that follows from them (RAV-3)."""

from collections.abc import Iterator
from functools import cached_property
from typing import Final, Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from domain.games.ravens.components import Faces, Terrain
from domain.secrecy import Seat

Side = Literal["a", "b"]
Target = int | str
"""A card of the track: a slot's number, or a loop card as the address of its west half."""

SIDES: Final[tuple[Side, Side]] = ("a", "b")
START: Final = "start"


class Slot(Struct, frozen=True):
    number: int
    card: str
    faces: Faces
    """The half nearer side a, then the half nearer side b."""
    shift: Side | None = None
    top: Literal["slid", "loop"] | None = None


class LoopCard(Struct, frozen=True):
    card: str
    faces: Faces
    """West, then east."""


class Loop(Struct, frozen=True):
    side: Side
    west: int
    east: int
    cards: tuple[LoopCard, ...]
    """Innermost first."""

    def target(self, ring: int) -> str:
        return f"{self.side}{self.west}.{ring}"


class Space(Struct, frozen=True):
    address: str
    terrain: Terrain
    card: Target
    """The card that supplies its terrain."""


class Track(Struct, frozen=True, dict=True):
    slots: tuple[Slot, ...] = ()
    loops: tuple[Loop, ...] = ()

    @cached_property
    def paths(self) -> tuple[tuple[Space, ...], tuple[Space, ...]]:
        """Huginn's path and Muninn's, which is the same one backwards (RAV-3.6)."""
        huginn = (*self._route("a"), *reversed([*self._route("b")]))
        return huginn, huginn[::-1]

    @cached_property
    def _places(self) -> dict[str, int]:
        return {space.address: place for place, space in enumerate(self.paths[0])}

    @cached_property
    def _slots(self) -> dict[int, Slot]:
        return {slot.number: slot for slot in self.slots}

    def flown(self, seat: Seat, address: str) -> int:
        """How many spaces along its path a raven at this address is."""
        if address == START:
            return 0
        place = self._places[address]
        return len(self._places) - place if seat else place + 1

    def space(self, address: str) -> Space | None:
        return None if address == START else self.paths[0][self._places[address]]

    def run_from(self, seat: Seat, flown: int) -> int:
        """The length of the unbroken run that begins at the next space (RAV-5.2)."""
        path, end = self.paths[seat], flown + 1
        while end < len(path) and path[end].terrain == path[flown].terrain:
            end += 1
        return end - flown

    def slot(self, number: int) -> Slot | None:
        return self._slots.get(number)

    def east_of(self, number: int) -> Slot | None:
        return next((slot for slot in self.slots if slot.number > number), None)

    def loop_at(self, side: Side, number: int) -> Loop | None:
        """The loop that this slot anchors on this side."""
        for loop in self.loops:
            if loop.side == side and number in (loop.west, loop.east):
                return loop
        return None

    def under_loop(self, side: Side, west: int, east: int) -> tuple[int, ...]:
        """The slid cards that a loop card laid here would cover (RAV-6.10)."""
        if self.loop_at(side, west):
            return ()
        return tuple(number for number in (west, east) if self[number].shift == side)

    def targets(self) -> Iterator[Target]:
        yield from (slot.number for slot in self.slots)
        for loop in self.loops:
            yield from (loop.target(ring) for ring in range(1, len(loop.cards) + 1))

    @cached_property
    def covered(self) -> frozenset[Target]:
        """The cards on which another lies (RAV-3.8)."""
        covered: set[Target] = set()
        for slot in self.slots:
            if slot.top == "loop":
                covered.add(slot.number)
            elif slot.shift and (loop := self.loop_at(slot.shift, slot.number)):
                covered.add(loop.target(1))
        return frozenset(covered)

    def _route(self, side: Side) -> Iterator[Space]:
        """West to east (RAV-3.3 to RAV-3.5)."""
        near = SIDES.index(side)
        anchors = {
            n: each for each in self.loops if each.side == side for n in (each.west, each.east)
        }
        for slot in self.slots:
            loop = anchors.get(slot.number)
            if loop and slot.number == loop.east:
                yield from reversed([*_rings(loop, slot)])
            if slot.shift is None or slot.shift == side:
                terrain = slot.faces[1 - near if slot.shift else near]
                yield Space(f"{side}{slot.number}", terrain, slot.number)
            if loop and slot.number == loop.west:
                yield from _rings(loop, slot)

    # Each change gives a new track. None of them judges.

    def with_slots(self, *changed: Slot) -> Self:
        by_number = {slot.number: slot for slot in (*self.slots, *changed)}
        return replace(self, slots=tuple(by_number.values()))

    def rotated(self, target: Target) -> Self:
        if isinstance(target, int):
            slot = self[target]
            return self.with_slots(replace(slot, faces=(slot.faces[1], slot.faces[0])))
        loops = []
        for loop in self.loops:
            cards = (
                replace(card, faces=card.faces[::-1]) if loop.target(ring) == target else card
                for ring, card in enumerate(loop.cards, start=1)
            )
            loops.append(replace(loop, cards=tuple(cards)))
        return replace(self, loops=tuple(loops))

    def without(self, number: int) -> Self:
        return replace(self, slots=tuple(slot for slot in self.slots if slot.number != number))

    def swapped(self, first: int, second: int) -> Self:
        one, other = replace(self[first], number=second), replace(self[second], number=first)
        return self.with_slots(one, other)

    def slid(self, number: int, toward: Side, over_loop: bool) -> Self:
        top = "slid" if over_loop else None
        return self.with_slots(replace(self[number], shift=toward, top=top))

    def looped(
        self, side: Side, west: int, east: int, card: LoopCard, covers: tuple[int, ...]
    ) -> Self:
        old = self.loop_at(side, west)
        new = Loop(side, west, east, (*old.cards, card) if old else (card,))
        track = replace(self, loops=(*(loop for loop in self.loops if loop is not old), new))
        return track.with_slots(*(replace(self[number], top="loop") for number in covers))

    def __getitem__(self, number: int) -> Slot:
        if (slot := self.slot(number)) is None:
            raise KeyError(number)
        return slot


def _rings(loop: Loop, slot: Slot) -> Iterator[Space]:
    """A loop's spaces at one of its anchors, innermost first."""
    for ring, card in enumerate(loop.cards, start=1):
        address = f"{loop.side}{slot.number}.{ring}"
        if ring == 1 and slot.shift == loop.side and slot.top == "slid":
            yield Space(address, slot.faces[SIDES.index(loop.side)], slot.number)
        else:
            yield Space(address, card.faces[slot.number == loop.east], loop.target(ring))
