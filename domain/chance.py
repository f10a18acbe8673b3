"""Draws that nobody can steer and anybody can check afterwards. See docs/export.md."""

import hashlib
import hmac
from collections.abc import Iterable, Mapping, Sequence
from itertools import count
from typing import TypeVar

from msgspec import Struct

T = TypeVar("T")

_RANGE = 1 << 64


class Draw(Struct, frozen=True, array_like=True):
    """Draw number `index` from `source` gave `value`, in `range(bound)`."""

    source: str
    index: int
    bound: int
    value: int


def seed_hash(seed: bytes) -> str:
    """What a table's first commit publishes."""
    return hashlib.sha256(seed).hexdigest()


def chance_key(seed: bytes, nonces: Iterable[str]) -> bytes:
    """Mix the players' nonces, in the order of joining, into the server's seed."""
    digests = (hashlib.sha256(nonce.encode()).digest() for nonce in nonces)
    return hmac.digest(seed, b"chance\n" + b"".join(digests), "sha256")


def with_restore(nonces: Iterable[str], seq: int) -> list[str]:
    """After a restore at `seq`, draws must differ from those that were seen in the lost moves.

    The nonce is not the server's to choose, or it could steer them.
    """
    return [*nonces, f"restore {seq}"] if seq else [*nonces]


def draw_value(key: bytes, source: str, index: int, bound: int) -> int:
    """A uniform number in `range(bound)`, by rejection sampling."""
    if not 0 < bound <= _RANGE:
        raise ValueError(f"cannot draw one of {bound} things from {source!r}")
    limit = _RANGE - _RANGE % bound
    for attempt in count():
        block = hmac.digest(key, f"{source}\n{index}\n{attempt}".encode(), "sha256")
        if (number := int.from_bytes(block[:8], "big")) < limit:
            break
    return number % bound


class Chance:
    """The draws of one command. Each named source (this deck, that die) counts its own."""

    def __init__(self, key: bytes, earlier: Mapping[str, int] | None = None) -> None:
        self._key = key
        self._earlier = earlier or {}
        self._counts: dict[str, int] = {}
        self.draws: list[Draw] = []

    def below(self, source: str, bound: int) -> int:
        index = self._counts.get(source) or self._earlier.get(source, 0)
        self._counts[source] = index + 1
        value = draw_value(self._key, source, index, bound)
        self.draws.append(Draw(source, index, bound, value))
        return value

    def pick(self, source: str, items: Sequence[T]) -> T:
        return items[self.below(source, len(items))]

    def sample(self, source: str, items: Iterable[T], size: int) -> list[T]:
        """`size` different items, in the order drawn."""
        left = list(items)
        return [left.pop(self.below(source, len(left))) for _ in range(size)]
