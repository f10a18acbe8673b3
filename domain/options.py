"""What a seat is asked, and what it may answer."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec import Struct

from domain.messages import Command


class Question(Struct, frozen=True):
    """What a seat is asked. Its prompt gets a new id when this changes."""

    text: str
    rule: str
    required: bool = True
    """False when the seat may act but the game does not wait for it."""


class Option(Struct, frozen=True):
    """A complete command, or a draft whose own options narrow it."""

    label: str
    command: Command
    draft: bool = False
    """The command is unfinished: ask for its own options."""


Narrow = Callable[[Command], Sequence[Option]]


def completes(whole: Any, part: Any) -> bool:
    """Whether filling the open fields of `part`, and adding to its lists, can give `whole`."""
    if part is None:
        return True
    if isinstance(part, Struct):
        return type(whole) is type(part) and all(
            _field_completes(whole, part, name) for name in part.__struct_fields__
        )
    if isinstance(part, tuple) and isinstance(whole, tuple):
        rest = iter(whole)
        return all(any(completes(item, wanted) for item in rest) for wanted in part)
    return bool(whole == part)


def _field_completes(whole: Struct, part: Struct, name: str) -> bool:
    full, begun = getattr(whole, name), getattr(part, name)
    if isinstance(part, Command) and name in part.in_order:
        full = full[: len(begun)]
    return completes(full, begun)
