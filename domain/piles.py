"""A face-down deck that has no order to leak."""

from bisect import insort
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import Self

from msgspec import Struct

from domain.chance import Chance


class Pile(Struct):
    """Cards are chosen when drawn, apart from those put or seen on `top` or at the `bottom`."""

    loose: list[str] = []
    """Kept sorted, so that it says nothing of how the cards got here."""
    top: list[str] = []
    bottom: list[str] = []

    @classmethod
    def of(cls, cards: Iterable[str]) -> Self:
        return cls(sorted(cards))

    def __len__(self) -> int:
        return len(self.top) + len(self.loose) + len(self.bottom)

    def __iter__(self) -> Iterator[str]:
        return chain(self.top, self.loose, self.bottom)

    def next_card(self, chance: Chance, source: str) -> str:
        """The card that a draw gives, for `decide`. The event's `apply` then calls `take`."""
        if self.top:
            return self.top[0]
        return chance.pick(source, self.loose) if self.loose else self.bottom[0]

    def next_cards(self, chance: Chance, source: str, count: int) -> tuple[str, ...]:
        """As many draws as there are cards for, up to `count`."""
        known = self.top[:count]
        drawn = chance.sample(source, self.loose, min(count - len(known), len(self.loose)))
        return (*known, *drawn, *self.bottom)[:count]

    def take(self, card: str) -> None:
        (self.top or self.loose or self.bottom).remove(card)

    def shuffle_in(self, cards: Iterable[str]) -> None:
        for card in cards:
            insort(self.loose, card)

    def redeal(self, held: Sequence[str], chance: Chance) -> list[str]:
        """Exchange cards that came from here for as many others, as a game's `scramble` does."""
        self.shuffle_in(held)
        others = chance.sample("scramble", self.loose, len(held))
        for card in others:
            self.loose.remove(card)
        return others
