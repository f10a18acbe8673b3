"""A table's own state, around its game's."""

from typing import Literal

from msgspec import Struct, field

from domain.chance import with_restore
from domain.commits import GENESIS
from domain.messages import Command, tag_of
from domain.secrecy import Seat
from domain.table.commands import Verdict
from domain.table.matters import Matter, Role
from domain.table.terms import Terms
from domain.table.timer import Timer

Status = Literal["open", "playing", "finished"]
Party = Seat | Role
"""Whoever can hold a token."""

STAND_IN = "standard"
"""The bot that plays for somebody who has left or is late."""


class Player(Struct):
    """Whoever holds a seat now."""

    joined: int
    """The `seq` at which the seat came into these hands."""
    keyed: int
    """Tokens made before this `seq` are void."""
    bot: str | None = None
    vacant: bool = False
    """Nobody holds it, and the game waits for a substitute."""
    offered: int | None = None
    """The `seq` since which a substitute may take it."""
    forfeited: bool = False
    prompt: int = 0
    """The id of the seat's prompt: the `seq` at which it last moved or was asked something new."""
    last_move: int | None = None
    disputes: int = 0
    """How many they have raised."""

    timer: Timer = field(default_factory=Timer)
    late: bool = False
    """Their time has run out, and the game still waits for them."""
    overdue: bool = False
    """Their time has run out, and they have not moved since."""

    @property
    def present(self) -> bool:
        """Whether this is a person who is still in the game."""
        return not (self.bot or self.vacant or self.forfeited)


class Seating(Struct, frozen=True):
    seq: int
    seat: Seat
    bot: str | None
    named: bool
    """Whether this commit's text is the holder's name."""
    voted_out: bool = False
    """Whether the holder before lost the seat by a vote."""

    @property
    def empty(self) -> bool:
        return not (self.named or self.bot)


class Official(Struct):
    named: int
    """The `seq` that holds their name."""
    joined: int | None = None
    """The `seq` at which they took up their link."""
    looked: int = 0
    """The `seq` of a referee's latest look at secrets."""


class Motion(Struct):
    seat: Seat
    matter: Matter
    lapses: int
    agreed: list[Seat]


class Answer(Struct, frozen=True):
    seq: int
    wants: Verdict


class OpenDispute(Struct):
    seat: Seat
    move: int
    lapses: int
    stops_clocks: bool
    answers: dict[Seat, Answer]


class TableState(Struct):
    seq: int = 0
    hash: str = GENESIS
    at: int = 0
    status: Status = "open"
    cancelled: bool = False
    """It finished without having started."""
    terms: Terms = Terms(game="", variant="", seats=0)
    public_key: str = ""
    seed_hash: str = ""
    players: dict[Seat, Player] = {}
    seatings: list[Seating] = []
    """Every change of hands, so that the log names whoever sat there at the time."""
    officials: dict[Role, Official] = {}
    nonces: list[str] = []
    draws: dict[str, int] = {}
    """How many draws each source of chance has given, undone ones included."""
    waiting_on: tuple[Seat, ...] = ()

    last_move: int | None = None
    """The latest move that has not been undone."""
    undoable: list[int] = []
    """The moves since the take-back barrier. They are all one seat's."""
    sealed_since: int | None = None
    """While sealed choices wait for the rest, the first of them."""
    undone: list[tuple[int, int]] = []
    """The first and last `seq` of each run of undone moves."""
    rewound_at: int = 0
    """The `seq` of the latest take-back or rewind."""
    restored_at: int = 0
    """The `seq` of the latest restore from a backup."""

    motions: dict[int, Motion] = {}
    disputes: dict[int, OpenDispute] = {}
    """Both by the `seq` that opened each."""
    paused_until: int = 0
    business: dict[str, int] = {}
    """How many commits each seat has made with each kind of table command."""
    halted: bool = False
    """The operator ended the game."""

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

    def voters(self) -> list[Seat]:
        """The people still in the game. "Everyone" in the rules means these."""
        return [seat for seat in sorted(self.players) if self.players[seat].present]

    def chance_nonces(self) -> list[str]:
        return with_restore(self.nonces, self.restored_at)

    def starters(self) -> list[Seating]:
        """Who held each seat when the game started, in the order in which they sat down."""
        holders: dict[Seat, Seating] = {}
        for seating in self.seatings:
            if seating.empty:
                del holders[seating.seat]
            else:
                holders[seating.seat] = seating
            if len(holders) == self.terms.seats:
                return list(holders.values())
        return []

    def is_undone(self, move: int) -> bool:
        return any(first <= move <= last for first, last in self.undone)

    def expiries(self) -> dict[Seat, int]:
        """When each seat that is waited for becomes overdue."""
        expiries = ((seat, self.players[seat].timer.expiry()) for seat in self.waiting_on)
        return {seat: expiry for seat, expiry in expiries if expiry is not None}

    def stopped_until(self) -> int:
        """When a pause, and the disputes that stop every clock, will be over."""
        if not self.disputes:
            return self.paused_until
        stops = (dispute.lapses for dispute in self.disputes.values() if dispute.stops_clocks)
        return max((self.paused_until, *stops))

    def deadlines(self) -> dict[Seat, int]:
        """When each running clock runs out."""
        return self.expiries() if self.terms.clock else {}

    def next_due(self) -> int | None:
        """When the server must next call time."""
        affairs: list[Motion | OpenDispute] = [*self.motions.values(), *self.disputes.values()]
        return min([*self.expiries().values(), *(each.lapses for each in affairs)], default=None)


def business_key(seat: Seat | None, command: Command) -> str:
    return f"{seat} {tag_of(type(command))}"
