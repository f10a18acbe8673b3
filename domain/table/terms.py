"""What is agreed when a table is opened."""

from typing import Annotated, Any, Final, Literal

from msgspec import Meta, Struct

OnTimeout = Literal["remind", "bot", "forfeit"]

DAY_SECONDS: Final = 24 * 3600
YEAR_SECONDS: Final = 366 * DAY_SECONDS

AnswerSeconds = Annotated[int, Meta(ge=1, le=30 * DAY_SECONDS)]
ANSWER_SECONDS: Final = 7 * DAY_SECONDS


class Clock(Struct, frozen=True, forbid_unknown_fields=True):
    move_seconds: Annotated[int, Meta(ge=1, le=YEAR_SECONDS)]
    on_timeout: OnTimeout = "remind"


class Origin(Struct, frozen=True, forbid_unknown_fields=True):
    """The commit of a finished game from which a practice table was forked."""

    table: str
    seq: int
    hash: str


class Terms(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    game: str
    variant: str
    seats: int
    settings: dict[str, Any] = {}
    listed: bool = False
    clock: Clock | None = None
    answer_seconds: AnswerSeconds = ANSWER_SECONDS
    """How long a vote or a dispute stays open."""
    origin: Origin | None = None
