"""Choosing several things from a hand, where equal things are not told apart."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from domain.messages import Command
from domain.options import Option
from domain.refusals import Refused

T = TypeVar("T")


def left_after(held: Iterable[T], picked: Iterable[T], lacking: Callable[[T], Refused]) -> list[T]:
    """What remains of `held`. Refuses the first pick that is not there."""
    left = list(held)
    for item in picked:
        if item not in left:
            raise lacking(item)
        left.remove(item)
    return left


def grown(label: str, command: Command, more: bool) -> Option:
    """A choice with one more thing in it: still a draft if `more` could follow."""
    return Option(label + "…" * more, command, draft=more)


def pick_options(
    picked: tuple[T, ...],
    left: list[T],
    sizes: range,
    command: Callable[[tuple[T, ...]], Command],
    label: Callable[[tuple[T, ...]], str],
) -> Iterator[Option]:
    """Stop here if enough is picked, or pick one more: a draft while yet another could follow."""
    if len(picked) in sizes:
        yield Option(label(picked), command(picked))
    if len(picked) + 1 < sizes.stop:
        more = len(picked) + 2 < sizes.stop and len(left) > 1
        for item in dict.fromkeys(left):
            larger = (*picked, item)
            yield grown(label(larger), command(larger), more)
