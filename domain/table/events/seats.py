"""Who sits where, and who holds an office."""

from typing import Any

from domain.messages import Detail, Event, Voice
from domain.secrecy import Seat, Secret
from domain.table.matters import Role
from domain.table.state import Official, Player, Seating, TableState


def _change_hands(
    state: TableState,
    seat: Seat,
    bot: str | None = None,
    named: bool = False,
    voted_out: bool = False,
) -> Player:
    seq = state.seq + 1
    state.seatings.append(Seating(seq, seat, bot, named, voted_out))
    state.undoable = []
    for motion in state.motions.values():  # nobody is bound by the vote of whoever sat there before
        motion.agreed = [each for each in motion.agreed if each != seat]
    player = state.players[seat] = Player(joined=seq, keyed=seq, bot=bot)
    return player


class SeatTaken(Event, frozen=True):
    seat: Seat
    text_hash: str
    """Of their name."""
    nonce: Secret[str | None]

    def apply(self, state: TableState) -> None:
        _change_hands(state, self.seat, named=True)
        if (nonce := self.nonce.open()) is not None:
            state.nonces.append(nonce)

    def describe(self, say: Voice[Any]) -> str:
        return f"{say.seat(self.seat)} sits down."


class SeatFreed(Event, frozen=True):
    """Before the start. Their nonce stays in the chance key, where it can do no harm."""

    seat: Seat

    def apply(self, state: TableState) -> None:
        _change_hands(state, self.seat)
        del state.players[self.seat]

    def describe(self, say: Voice[Any]) -> str:
        return f"{say.seat(self.seat)} leaves the table."


class SubstituteSeated(Event, frozen=True):
    seat: Seat
    text_hash: str
    """Of their name."""

    def apply(self, state: TableState) -> None:
        timer = state.players[self.seat].timer
        _change_hands(state, self.seat, named=True).timer = timer

    def describe(self, say: Voice[Any]) -> str:
        return f"{say.seat(self.seat)} sits down as a substitute."


class BotSeated(Event, frozen=True):
    seat: Seat
    bot: str

    def apply(self, state: TableState) -> None:
        _change_hands(state, self.seat, self.bot)

    def describe(self, say: Voice[Any]) -> str:
        return f"{say.seat(self.seat)} sits down."


class SeatLeft(Event, frozen=True):
    """Whoever held the seat holds it no more. It is vacant, unless somebody sits down at once."""

    seat: Seat
    voted_out: bool

    def apply(self, state: TableState) -> None:
        before = state.players[self.seat]
        player = _change_hands(state, self.seat, voted_out=self.voted_out)
        if before.present and not self.voted_out:
            player.timer = before.timer
        player.vacant, player.offered = True, player.joined

    def describe(self, say: Voice[Any]) -> str:
        return f"{say.seat(self.seat)} {'is voted out' if self.voted_out else 'leaves the table'}."


class SeatOffered(Event, frozen=True):
    seat: Seat

    def apply(self, state: TableState) -> None:
        state.players[self.seat].offered = state.seq + 1

    def describe(self, say: Voice[Any]) -> str:
        return f"{say.seat(self.seat)} is looking for a substitute."


class OfferWithdrawn(Event, frozen=True):
    seat: Seat

    def apply(self, state: TableState) -> None:
        state.players[self.seat].offered = None

    def describe(self, say: Voice[Any]) -> str:
        return f"{say.seat(self.seat)} stays in the game after all."


class SeatForfeited(Event, frozen=True):
    seat: Seat
    resigned: bool

    def apply(self, state: TableState) -> None:
        player = state.players[self.seat]
        player.forfeited, player.offered = True, None

    def describe(self, say: Voice[Any]) -> str:
        return f"{say.seat(self.seat)} {'resigns' if self.resigned else 'forfeits'}."


class LinkRenewed(Detail, frozen=True):
    seat: Seat

    def apply(self, state: TableState) -> None:
        state.players[self.seat].keyed = state.seq + 1

    def describe(self, say: Voice[Any]) -> str:
        return f"{say.seat(self.seat)} gets a new link, and the old one stops working."


class OfficialNamed(Event, frozen=True):
    role: Role
    named: int
    """The `seq` that holds their name."""
    text_hash: str | None = None

    def apply(self, state: TableState) -> None:
        state.officials[self.role] = Official(self.named)

    def describe(self, say: Voice[Any]) -> str:
        if self.role == "commentator":
            return "With every player's consent, a commentator may see every secret."
        return "A referee is named."


class OfficeTaken(Event, frozen=True):
    role: Role

    def apply(self, state: TableState) -> None:
        state.officials[self.role].joined = state.seq + 1

    def describe(self, say: Voice[Any]) -> str:
        return f"The {self.role} takes up their link."


class CommentaryEnded(Event, frozen=True):
    seat: Seat
    """Who does not consent."""

    def apply(self, state: TableState) -> None:
        del state.officials["commentator"]

    def describe(self, say: Voice[Any]) -> str:
        return f"The commentator's view closes: it does not have {say.seat(self.seat)}'s consent."
