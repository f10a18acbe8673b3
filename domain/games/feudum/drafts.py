"""What every command of this game has."""

from typing import Any, ClassVar, Self

from msgspec.structs import force_setattr, replace

from domain.games.feudum.state import Wild
from domain.messages import Command


class Draft(Command, frozen=True, kw_only=True):
    tiles: tuple[Wild, ...] = ()
    """Held tiles that pay in place of goods. They are added last, and only if goods are due."""

    extras: ClassVar[tuple[str, ...]] = ()
    """The fields where `false` and 0 mean the same as `null`, and so become it."""

    def __post_init__(self) -> None:
        for name in ("tiles", *self.unordered) if self.tiles else self.unordered:
            if len(items := getattr(self, name)) > 1:
                force_setattr(self, name, tuple(sorted(items, key=repr)))
        for name in self.extras:
            if not getattr(self, name):
                force_setattr(self, name, None)

    def but(self, **changes: Any) -> Self:
        return replace(self, **changes)


class Action(Draft, frozen=True, kw_only=True):
    repeat: bool = False
    """Done with the Repeat card. The prompt's own options set this, and no narrowing changes it."""
