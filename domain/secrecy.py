"""Who may see what: the one way to mark a secret, and the one function that hides it."""

from functools import cache
from typing import Final, Generic, Literal, TypeVar, get_origin

from msgspec import UNSET, Struct, UnsetType, structs

T = TypeVar("T")
S = TypeVar("S", bound=Struct)

Seat = int
Viewer = Seat | Literal["public", "all"]

PUBLIC: Final = "public"
ALL: Final = "all"


class Secret(Struct, Generic[T], frozen=True):
    """A field of an event that only the seats in `seen_by` may see before the game ends.

    `seen_by` is itself public, and may be empty. A redacted copy has no `value`.
    """

    value: T | UnsetType = UNSET
    seen_by: tuple[Seat, ...] = ()

    def open(self) -> T:
        """The value, for `apply`, which never meets a redacted event."""
        if self.value is UNSET:
            raise LookupError("this secret has been redacted")
        return self.value

    def peek(self) -> T | None:
        """The value if the viewer may know it, for `describe`."""
        return None if self.value is UNSET else self.value


def may_see(viewer: Viewer, *seats: Seat) -> bool:
    """Whether the viewer knows what these seats know."""
    return viewer == ALL or viewer in seats


def redact(event: S, viewer: Viewer) -> S:
    """The event as the viewer may see it."""
    for name in secret_fields(type(event)):
        if not may_see(viewer, *(seen_by := getattr(event, name).seen_by)):
            event = structs.replace(event, **{name: Secret(UNSET, seen_by)})
    return event


@cache
def secret_fields(kind: type[Struct]) -> tuple[str, ...]:
    """The fields that `redact` hides. A secret must be a field of the event itself, not nested."""
    return tuple(field.name for field in structs.fields(kind) if get_origin(field.type) is Secret)
