"""Commands about the table rather than its game.

A `text` is sent as words. The server keeps them beside the stream, and the stored command has
their hash.
"""

from typing import Annotated, Literal

from msgspec import UNSET, Meta, UnsetType

from domain.messages import Command
from domain.secrecy import Seat
from domain.table.matters import Matter, Role, Seq, Successor
from domain.table.quiet import Offset, TimeOfDay
from domain.table.terms import Terms
from domain.table.texts import Hashed

Verdict = Literal["uphold", "rewind"]
VacationDays = Annotated[int, Meta(ge=1, le=90)]


class TableCommand(Command, frozen=True):
    """Any other command is a move in the game."""


# From the server


class OpenTable(TableCommand, frozen=True):
    terms: Terms
    bots: tuple[str | None, ...]
    """For the last seats. `None` leaves one free."""
    public_key: str
    referee: Hashed | None = None


class TakeSeat(TableCommand, frozen=True):
    name: Hashed
    nonce: str | None = None
    seat: Seat | UnsetType = UNSET
    """The first free one, unless another is asked for."""


class CancelTable(TableCommand, frozen=True):
    """Call off a table whose game has not started."""


class TakeOver(TableCommand, frozen=True):
    """A substitute sits down."""

    seat: Seat
    name: Hashed


class TakeOffice(TableCommand, frozen=True):
    role: Role


class RenewLink(TableCommand, frozen=True):
    seat: Seat


class RecordRestore(TableCommand, frozen=True):
    """The commits so far come from a backup, which was begun at this time."""

    backup_at: int


class CallTime(TableCommand, frozen=True):
    """Something is due: a deadline, or the end of a vote or dispute."""


class HaltGame(TableCommand, frozen=True):
    """The operator ends a game that cannot go on."""


# From a seat


class LeaveTable(TableCommand, frozen=True):
    """Free your seat before the game starts."""


class Resign(TableCommand, frozen=True):
    """Leave the game for good."""


class HandOver(TableCommand, frozen=True):
    """Give your seat to a bot now, or offer it to a substitute and play on until one comes."""

    to: Successor


class KeepSeat(TableCommand, frozen=True):
    """Withdraw the offer to a substitute."""


class TakeBack(TableCommand, frozen=True):
    """Undo your latest move, which is `move`, while that needs nobody's consent."""

    move: Seq


class Propose(TableCommand, frozen=True):
    """Put something to the vote. Proposing it is agreeing to it."""

    matter: Matter
    text: str | Hashed | None = None


class Vote(TableCommand, frozen=True):
    motion: Seq
    agree: bool


class Dispute(TableCommand, frozen=True):
    """Dispute a move. `text` is the reason."""

    move: Seq
    text: str | Hashed


class AnswerDispute(TableCommand, frozen=True):
    dispute: Seq
    wants: Verdict
    text: str | Hashed | None = None


class WithdrawDispute(TableCommand, frozen=True):
    dispute: Seq


class EndCommentary(TableCommand, frozen=True):
    """Take back your consent to the commentator's view."""


class SetQuietHours(TableCommand, frozen=True):
    """Stop your clock every day from `start` to `end`, in a `zone` such as Europe/Oslo.

    The stored command has the zone's offsets in place of its name.
    """

    start: TimeOfDay
    end: TimeOfDay
    zone: str | tuple[Offset, ...]


class ClearQuietHours(TableCommand, frozen=True):
    """Keep no quiet hours."""


class StartVacation(TableCommand, frozen=True):
    """Stop your clock for this many days, or for as long as your vacation days last."""

    days: VacationDays


class EndVacation(TableCommand, frozen=True):
    """Come back early, and keep the rest."""


Rest = SetQuietHours | ClearQuietHours | StartVacation | EndVacation


# From the referee


class LookAtSecrets(TableCommand, frozen=True):
    """See every secret up to now. Everybody is told."""


class RuleOn(TableCommand, frozen=True):
    dispute: Seq
    verdict: Verdict
    text: str | Hashed | None = None


SERVER_COMMANDS = (
    OpenTable,
    TakeSeat,
    CancelTable,
    TakeOver,
    TakeOffice,
    RenewLink,
    RecordRestore,
    CallTime,
    HaltGame,
)
SEAT_COMMANDS = (
    LeaveTable,
    Resign,
    HandOver,
    KeepSeat,
    TakeBack,
    Propose,
    Vote,
    Dispute,
    AnswerDispute,
    WithdrawDispute,
    EndCommentary,
    SetQuietHours,
    ClearQuietHours,
    StartVacation,
    EndVacation,
)
REFEREE_COMMANDS = (LookAtSecrets, RuleOn)
