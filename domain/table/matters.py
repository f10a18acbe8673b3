"""What a table can vote on."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from domain.messages import snake_case
from domain.secrecy import Seat
from domain.table.terms import DAY_SECONDS, Clock

Role = Literal["referee", "commentator"]
Successor = Literal["bot", "substitute"]
Seq = Annotated[int, Meta(ge=1, le=2**53)]


class _Matter(Struct, frozen=True, tag=snake_case, forbid_unknown_fields=True):
    pass


class Rewind(_Matter, frozen=True):
    """Go back to before this move."""

    move: Seq


class Pause(_Matter, frozen=True):
    seconds: Annotated[int, Meta(ge=1, le=90 * DAY_SECONDS)]


class Resume(_Matter, frozen=True):
    """End a pause early."""


class ChangeClock(_Matter, frozen=True):
    clock: Clock | None


class Replace(_Matter, frozen=True):
    """Give away a seat that is overdue, or that nobody holds."""

    seat: Seat
    by: Successor


class Appoint(_Matter, frozen=True):
    """The command's `text` is the person's name."""

    role: Role


class Abandon(_Matter, frozen=True):
    """End the game with no winner."""


Matter = Rewind | Pause | Resume | ChangeClock | Replace | Appoint | Abandon
