"""The stages between turns: drawing, discarding and handing over (RAV-7)."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import cache, lru_cache

from domain.games.ravens.commands import Discard, Draw
from domain.games.ravens.components import RavensPack
from domain.games.ravens.events.cards import (
    CardDrawn,
    CardsDiscarded,
    FlightPileRenewed,
    HandOverLimit,
)
from domain.games.ravens.events.turns import TurnBegan
from domain.games.ravens.race import Race
from domain.games.ravens.state import PILE_NAMES, Discarding, Drawing, Handover, PileName
from domain.messages import Command
from domain.options import Option, Question
from domain.picking import left_after, pick_options
from domain.refusals import Refused, passes
from domain.routines import once_a_pack
from domain.secrecy import Seat, Secret
from domain.steps import Stage
from domain.words import counted, listed, quoted, tallied


class DrawCards(Stage[Race, Drawing]):
    def proceed(self) -> bool:
        """With no Loki card left to draw, there is no pile to choose."""
        for seat, owed in enumerate(self.step.owed):
            if owed and not self.game.state.players[seat].loki:
                self._draw(seat, "flight", automatic=True)
                return True
        return False

    def question(self, seat: Seat) -> Question | None:
        owed = self.step.owed[seat]
        return _draw_question(owed) if owed else None

    def options(self, seat: Seat) -> Iterable[Option]:
        return _draw_options(self.step.owed[seat], len(self.game.state.players[seat].loki))

    def handle(self, seat: Seat, command: Command) -> None:
        if not isinstance(command, Draw):
            raise self.not_now(seat)
        _check_draw(command.piles, self.step.owed[seat], len(self.game.state.players[seat].loki))
        for pile in command.piles:
            self._draw(seat, pile, automatic=False)

    def _draw(self, seat: Seat, pile: PileName, automatic: bool) -> None:
        game, player = self.game, self.game.state.players[seat]
        card = Secret(player.pile(pile).next_card(game.chance, f"{pile} {seat}"), (seat,))
        game.emit(CardDrawn(seat, pile, card, rule="RAV-7.2", automatic=automatic))
        if not player.flight:
            game.emit(FlightPileRenewed(seat, rule="RAV-7.3"))


def _check_draw(piles: tuple[PileName, ...], owed: int, loki_left: int) -> None:
    if len(piles) not in (1, owed):
        whole = f", or all {owed}" if owed > 1 else ""
        raise Refused("RAV-7.2", f"Draw one card{whole}.")
    if piles.count("loki") > loki_left:
        raise Refused("RAV-7.2", f"Your Loki pile has {counted(loki_left, 'card')} left.")


@cache
def _draw_question(owed: int) -> Question:
    return Question(f"Draw {counted(owed, 'card')} from your flight or Loki pile.", "RAV-7.2")


@cache
def _draw_options(owed: int, loki_left: int) -> tuple[Option, ...]:
    ways: list[tuple[str, tuple[PileName, ...]]] = [
        ("Draw a flight card", ("flight",)),
        ("Draw a Loki card", ("loki",)),
    ]
    for loki in range(owed + 1 if owed > 1 else 0):
        counts = Counter[PileName]({"flight": owed - loki, "loki": loki})
        label = listed(f"{n} {PILE_NAMES[pile]}" for pile, n in counts.items() if n)
        ways.append((f"Draw {label}", tuple(counts.elements())))
    return tuple(
        Option(label, Draw(piles))
        for label, piles in ways
        if passes(_check_draw, piles, owed, loki_left)
    )


class DiscardCards(Stage[Race, Discarding]):
    def question(self, seat: Seat) -> Question | None:
        if seat != self.step.seat:
            return None
        return Question(f"Your hand is too full: discard {self.step.count}.", "RAV-7.4")

    def options(self, seat: Seat) -> Iterable[Option]:
        return self.narrow(seat, Discard(()))

    def narrow(self, seat: Seat, draft: Command) -> Iterable[Option]:
        if not isinstance(draft, Discard):
            return ()
        left, sizes = self._left_after(draft.cards), range(self.step.count, self.step.count + 1)
        return pick_options(draft.cards, left, sizes, _discard, _discard_label(self.game.pack))

    def handle(self, seat: Seat, command: Command) -> None:
        if not isinstance(command, Discard):
            raise self.not_now(seat)
        if len(command.cards) != self.step.count:
            raise Refused("RAV-7.4", f"Discard exactly {counted(self.step.count, 'card')}.")
        self._left_after(command.cards)
        is_flight = self.game.pack.terrain_of
        flight = tuple(card for card in command.cards if card in is_flight)
        loki = tuple(card for card in command.cards if card not in is_flight)
        self.game.emit(CardsDiscarded(seat, flight, loki, rule="RAV-7.4"))

    def _left_after(self, cards: Iterable[str]) -> list[str]:
        pack = self.game.pack

        def lacking(card: str) -> Refused:
            known = card in pack.terrain_of or card in pack.loki_card.values()
            name = pack.names[card] if known else quoted(card)
            return Refused("RAV-4.2", f"You have no {name} card left to discard.")

        return left_after(self.game.state.players[self.step.seat].hand, cards, lacking)


_discard = lru_cache(maxsize=1024)(Discard)


@once_a_pack
def _discard_label(pack: RavensPack) -> Callable[[tuple[str, ...]], str]:
    @lru_cache(maxsize=1024)
    def label(cards: tuple[str, ...]) -> str:
        return f"Discard {tallied(pack.names[card] for card in cards)}"

    return label


class HandOver(Stage[Race, Handover]):
    def proceed(self) -> bool:
        game, state = self.game, self.game.state
        ending = 1 - self.step.to
        excess = len(state.players[ending].hand) - game.pack.numbers.hand_limit
        if state.turn and excess > 0:
            game.emit(HandOverLimit(ending, excess, rule="RAV-7.4"))
        else:
            game.emit(TurnBegan(self.step.to, state.turn + 1, rule="RAV-4.1"))
        return True
