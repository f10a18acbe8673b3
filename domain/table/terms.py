"""What is agreed when a table is opened."""

from typing import Annotated, Any, Final, Literal

from msgspec import UNSET, Meta, Struct, UnsetType

OnTimeout = Literal["remind", "bot", "forfeit"]

DAY_SECONDS: Final = 24 * 3600
YEAR_SECONDS: Final = 366 * DAY_SECONDS

AnswerSeconds = Annotated[int, Meta(ge=1, le=30 * DAY_SECONDS)]
ANSWER_SECONDS: Final = 7 * DAY_SECONDS
Seconds = Annotated[int, Meta(ge=1, le=YEAR_SECONDS)]


class Clock(Struct, frozen=True, forbid_unknown_fields=True):
    """Either `move_seconds`, or `bank_seconds` with any increment and cap."""

    move_seconds: Seconds | UnsetType = UNSET
    on_timeout: OnTimeout = "remind"
    bank_seconds: Seconds | UnsetType = UNSET
    increment_seconds: Annotated[int, Meta(ge=0, le=YEAR_SECONDS)] | UnsetType = UNSET
    cap_seconds: Seconds | UnsetType = UNSET
    vacation_days: Annotated[int, Meta(ge=0, le=90)] | UnsetType = UNSET
    quiet_hours: bool | UnsetType = UNSET

    def __post_init__(self) -> None:
        if bool(self.move_seconds) == bool(self.bank_seconds):
            raise ValueError("Give either `move_seconds` or `bank_seconds`")
        if self.move_seconds and (self.increment_seconds or self.cap_seconds):
            raise ValueError("`increment_seconds` and `cap_seconds` need `bank_seconds`")
        if (self.cap_seconds or YEAR_SECONDS) < (self.bank_seconds or 0):
            raise ValueError("`cap_seconds` is less than `bank_seconds`")

    @property
    def starts_with(self) -> int:
        """In milliseconds."""
        return (self.move_seconds or self.bank_seconds or 0) * 1000

    @property
    def allows_quiet_hours(self) -> bool:
        return self.quiet_hours is not False

    def after_a_turn(self, bank: int) -> int:
        """In milliseconds."""
        increment, cap = self.increment_seconds or 0, self.cap_seconds or YEAR_SECONDS
        return min(bank + increment * 1000, cap * 1000)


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
    open: bool = False
    """Anybody may sit down, without the invite."""
    clock: Clock | None = None
    answer_seconds: AnswerSeconds = ANSWER_SECONDS
    """How long a vote or a dispute stays open."""
    origin: Origin | None = None
