"""Facts about the table rather than its game."""

from typing import Any, ClassVar

from domain.messages import Event, Voice, Weight
from domain.secrecy import Seat, Secret
from domain.table.state import OnTimeout, Player, TableState, Terms
from domain.words import counted, listed


class TableOpened(Event, frozen=True):
    table: str
    terms: Terms
    pack: str
    seed_hash: str
    public_key: str

    weight: ClassVar[Weight] = "detail"

    def apply(self, state: TableState) -> None:
        state.terms = self.terms
        state.seed_hash = self.seed_hash
        state.public_key = self.public_key

    def describe(self, say: Voice[Any]) -> str:
        return f"The table opens with {counted(self.terms.seats, 'seat')}."


class SeatTaken(Event, frozen=True):
    seat: Seat
    name_hash: str
    nonce: Secret[str | None]

    def apply(self, state: TableState) -> None:
        state.players[self.seat] = Player(joined=state.seq + 1)
        if (nonce := self.nonce.open()) is not None:
            state.nonces.append(nonce)

    def describe(self, say: Voice[Any]) -> str:
        return f"{say.seat(self.seat)} sits down."


class BotSeated(Event, frozen=True):
    seat: Seat
    bot: str

    def apply(self, state: TableState) -> None:
        state.players[self.seat] = Player(joined=state.seq + 1, bot=self.bot)

    def describe(self, say: Voice[Any]) -> str:
        return f"{say.seat(self.seat)} sits down."


class GameStarted(Event, frozen=True):
    weight: ClassVar[Weight] = "detail"

    def apply(self, state: TableState) -> None:
        state.status = "playing"

    def describe(self, say: Voice[Any]) -> str:
        return "Every seat is taken, and the game starts."


class TimeRanOut(Event, frozen=True):
    seat: Seat
    then: OnTimeout

    def apply(self, state: TableState) -> None:
        state.players[self.seat].late = True

    def describe(self, say: Voice[Any]) -> str:
        outcome = {"remind": "; the game waits", "bot": ", so a bot moves for them", "forfeit": ""}
        return f"{say.seat(self.seat)} is out of time{outcome[self.then]}."


class SeatForfeited(Event, frozen=True):
    seat: Seat
    resigned: bool

    def apply(self, state: TableState) -> None:
        state.players[self.seat].forfeited = True

    def describe(self, say: Voice[Any]) -> str:
        return f"{say.seat(self.seat)} {'resigns' if self.resigned else 'forfeits'}."


class GameEnded(Event, frozen=True):
    scores: tuple[dict[str, int], ...]
    winners: tuple[Seat, ...]
    seed: str

    weight: ClassVar[Weight] = "heading"
    reveals: ClassVar[bool] = True

    def apply(self, state: TableState) -> None:
        state.status = "finished"
        state.scores = self.scores
        state.winners = self.winners

    def describe(self, say: Voice[Any]) -> str:
        if not self.winners:
            return "The game ends with no winner."
        verb = "wins" if len(self.winners) == 1 else "share"
        return f"{listed(map(say.seat, self.winners))} {verb} the game."
