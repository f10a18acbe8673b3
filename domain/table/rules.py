"""The table's own rules: seating, resigning, time and the end. Game moves pass through here."""

from functools import lru_cache
from typing import TYPE_CHECKING

from domain.chance import Chance, chance_key, seed_hash
from domain.messages import Command, Event
from domain.refusals import Refused
from domain.secrecy import Seat, Secret
from domain.table import events
from domain.table.commands import CallTime, OpenTable, Resign, TakeSeat
from domain.table.terms import settle_terms

if TYPE_CHECKING:
    from domain.table.aggregate import Table

_chance_key = lru_cache(maxsize=256)(chance_key)
"""A table's key is the same for every move."""


def check_mover(table: "Table", seat: Seat, *, by_bot: bool) -> None:
    state = table.state
    if seat not in state.players:
        raise Refused("TBL-2.1", "Only a seated player can move.")
    if by_bot and not state.bot_for(seat):
        raise Refused("TBL-2.1", "No bot plays for this seat.")
    if not by_bot and state.players[seat].forfeited:
        raise Refused("TBL-3.1", "You have left this game.")


class Decision:
    """One command being decided: the events and draws that it has led to so far."""

    def __init__(self, table: "Table", at: int) -> None:
        self.table = table
        self.at = at
        self.events: list[Event] = []
        self.chance: Chance | None = None

    def make(self, seat: Seat | None, command: Command, by_bot: bool) -> None:
        if self.table.state.status == "finished":
            raise Refused("TBL-4.1", "This game is over.")
        if seat is not None:
            self._move(seat, command, by_bot)
        elif isinstance(command, OpenTable) and self.table.state.seq == 0:
            self._open(command)
        elif isinstance(command, TakeSeat):
            self._seat(command)
        elif isinstance(command, CallTime):
            self._call_time()
        else:
            raise Refused("TBL-2.1", "Only a seated player can move.")

    def _emit(self, event: Event) -> None:
        self.events.append(event)
        self.table.apply(event)

    def _new_chance(self) -> Chance:
        state = self.table.state
        self.chance = Chance(_chance_key(self.table.seed, tuple(state.nonces)), state.draws)
        return self.chance

    def _open(self, command: OpenTable) -> None:
        table = self.table
        terms = settle_terms(table.title, command.terms, command.bots)
        self._emit(
            events.TableOpened(
                table.id,
                terms,
                table.pack.hash,
                seed_hash(table.seed),
                command.public_key,
                rule="TBL-1.1",
            )
        )
        for seat, bot in enumerate(command.bots, start=terms.seats - len(command.bots)):
            self._emit(events.BotSeated(seat, bot, rule="TBL-1.2"))
        self._start_when_full()

    def _seat(self, command: TakeSeat) -> None:
        state = self.table.state
        seat = next((n for n in range(state.terms.seats) if n not in state.players), None)
        if seat is None:
            raise Refused("TBL-1.2", "Every seat at this table is taken.")
        nonce = Secret(command.nonce, (seat,))
        self._emit(events.SeatTaken(seat, command.name_hash, nonce, rule="TBL-1.2"))
        self._start_when_full()

    def _start_when_full(self) -> None:
        state = self.table.state
        if len(state.players) == state.terms.seats:
            self._emit(events.GameStarted(rule="TBL-1.3"))
            self.events += self.table.running_game().start(self._new_chance())

    def _move(self, seat: Seat, command: Command, by_bot: bool) -> None:
        game = self.table.running_game()
        check_mover(self.table, seat, by_bot=by_bot)
        if isinstance(command, Resign):
            self._emit(events.SeatForfeited(seat, resigned=True, rule="TBL-3.1"))
            self._end_if_deserted()
            return
        self.events += game.decide(seat, command, self._new_chance())
        if (winners := game.winners()) is not None:
            self._end(self._best_remaining(winners), "TBL-4.1")

    def _call_time(self) -> None:
        state = self.table.state
        late = [seat for seat, deadline in state.deadlines().items() if deadline <= self.at]
        if not late or state.terms.clock is None:
            raise Refused("TBL-3.2", "Nobody is out of time.")
        then = state.terms.clock.on_timeout
        for seat in late:
            self._emit(events.TimeRanOut(seat, then, rule="TBL-3.2"))
            if then == "forfeit":
                self._emit(events.SeatForfeited(seat, resigned=False, rule="TBL-3.2"))
        if then == "forfeit":
            self._end_if_deserted()

    def _remaining(self) -> tuple[Seat, ...]:
        players = self.table.state.players
        return tuple(seat for seat in sorted(players) if not players[seat].forfeited)

    def _end_if_deserted(self) -> None:
        if len(remaining := self._remaining()) <= 1:
            self._end(remaining, "TBL-3.3")

    def _best_remaining(self, winners: tuple[Seat, ...]) -> tuple[Seat, ...]:
        remaining = self._remaining()
        if (stayed := tuple(seat for seat in winners if seat in remaining)) or not winners:
            return stayed
        totals = self.table.totals()
        best = max(totals[seat] for seat in remaining)
        return tuple(seat for seat in remaining if totals[seat] == best)

    def _end(self, winners: tuple[Seat, ...], rule: str) -> None:
        scores = tuple(self.table.scores())
        self._emit(events.GameEnded(scores, winners, self.table.seed.hex(), rule=rule))
