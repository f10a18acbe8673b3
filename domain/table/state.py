"""A table's own state, around its game's."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from domain.commits import GENESIS
from domain.secrecy import Seat

Status = Literal["open", "playing", "finished"]
OnTimeout = Literal["remind", "bot", "forfeit"]

YEAR_SECONDS = 366 * 24 * 3600
STAND_IN = "standard"
"""The bot that plays for somebody who has left or is late."""


class Clock(Struct, frozen=True, forbid_unknown_fields=True):
    move_seconds: Annotated[int, Meta(ge=1, le=YEAR_SECONDS)]
    on_timeout: OnTimeout = "remind"


class Terms(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """What is agreed when a table is opened."""

    game: str
    variant: str
    seats: int
    settings: dict[str, Any] = {}
    listed: bool = False
    clock: Clock | None = None


class Name(Struct, frozen=True, forbid_unknown_fields=True):
    """A player's name. It is kept beside the commits, which hold only its salted hash."""

    text: str
    salt: str


class Player(Struct):
    joined: int
    """The `seq` at which the seat was taken."""
    bot: str | None = None
    forfeited: bool = False
    prompt: int = 0
    """The id of the seat's prompt: the `seq` at which it last acted or was asked something new."""
    asked_at: int = 0
    late: bool = False
    """Its time has run out, and the game still waits for it."""


class TableState(Struct):
    seq: int = 0
    hash: str = GENESIS
    at: int = 0
    status: Status = "open"
    terms: Terms = Terms(game="", variant="", seats=0)
    public_key: str = ""
    seed_hash: str = ""
    players: dict[Seat, Player] = {}
    nonces: list[str] = []
    draws: dict[str, int] = {}
    """How many draws each source of chance has given."""
    waiting_on: tuple[Seat, ...] = ()
    scores: tuple[dict[str, int], ...] = ()
    """The final scores."""
    winners: tuple[Seat, ...] = ()

    def bot_for(self, seat: Seat) -> str | None:
        """The bot that moves for this seat now, if one does."""
        player, clock = self.players[seat], self.terms.clock
        if player.forfeited or (player.late and clock and clock.on_timeout == "bot"):
            return player.bot or STAND_IN
        return player.bot

    def bots_to_move(self) -> list[Seat]:
        return [seat for seat in self.waiting_on if self.bot_for(seat)]

    def deadlines(self) -> dict[Seat, int]:
        """When each running clock runs out."""
        if (clock := self.terms.clock) is None:
            return {}
        return {
            seat: self.players[seat].asked_at + clock.move_seconds * 1000
            for seat in self.waiting_on
            if not self.players[seat].late and not self.bot_for(seat)
        }
