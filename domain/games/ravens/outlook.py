"""How good a position looks to the `standard` bot.

The unit is one run of terrain, since a run costs a card however long it is. Cards come in at a
fixed rate, so the race goes to whoever has fewer runs left and wastes fewer cards on them.
"""

from collections.abc import Iterator
from typing import Final, NamedTuple

from domain.games.ravens.commands import Advance, EndTurn, Fly, FlyWithPair
from domain.games.ravens.components import RavensPack, Terrain
from domain.games.ravens.track import Track
from domain.games.ravens.view import RavensView
from domain.messages import Command
from domain.secrecy import Seat

Hand = tuple[str, ...]
Runs = tuple[tuple[Terrain, int], ...]
"""The terrain and length of each run between a raven and home."""

_HOME: Final = 100.0
_KEPT_FLIGHT: Final = 0.6
_KEPT_LOKI: Final = 0.95
_CARDS_A_RUN: Final = 1.2
"""What a raven in a hurry spends, pairs included."""


class Plan(NamedTuple):
    """The best flight that a hand allows, and the move that begins it."""

    worth: float
    move: Command
    gets_home: bool = False


class Outlook:
    """One seat's judgement, from its view alone."""

    def __init__(self, pack: RavensPack, view: RavensView, seat: Seat) -> None:
        self.pack, self.track, self.seat = pack, view.track, seat
        self.me, self.rival = view.players[seat], view.players[1 - seat]
        self.hand: Hand = self.me.hand or ()
        self._rival_cards = self.rival.flight_in_hand + self.rival.loki_in_hand
        self._room = pack.numbers.hand_limit - pack.numbers.end_of_turn_draw
        self._now_or_never = self.rival_runs(self.track) * _CARDS_A_RUN <= self._rival_cards
        self._plans: dict[tuple[Runs, Hand], Plan] = {}

    def worth(self, track: Track, hand: Hand, *, pushed: bool = False) -> float:
        """Of this track and hand, once the hand has flown as far as is wise."""
        plan, rival = self.plan(track, hand), self.rival_runs(track, pushed=pushed)
        if rival or self.rival.finished:
            return plan.worth + rival
        return plan.worth - 2 * _HOME  # The track has shrunk to the rival's raven.

    def plan(self, track: Track, hand: Hand) -> Plan:
        runs = _runs(track, self.seat, track.flown(self.seat, self.me.at))
        return self._fly(runs, hand)

    def rival_runs(self, track: Track, *, pushed: bool = False) -> int:
        if self.rival.finished:
            return 0
        rival = 1 - self.seat
        return len(_runs(track, rival, track.flown(rival, self.rival.at) - pushed))

    def _fly(self, runs: Runs, hand: Hand) -> Plan:
        if not runs:
            return Plan(_HOME + len(hand), EndTurn(), gets_home=True)
        if (known := self._plans.get((runs, hand))) is not None:
            return known
        best = Plan(self._kept(hand) - len(runs), EndTurn())
        for move, runs_left, spent in self._steps(runs, hand):
            after = self._fly(runs_left, without(hand, *spent))
            if after.worth > best.worth:
                best = Plan(after.worth, move, after.gets_home)
        self._plans[runs, hand] = best
        return best

    def _steps(self, runs: Runs, hand: Hand) -> Iterator[tuple[Command, Runs, Hand]]:
        (terrain, length), pack = runs[0], self.pack
        if (match := pack.flight_card[terrain]) in hand:
            yield Fly(terrain), runs[1:], (match,)
        else:
            for other, card in pack.flight_card.items():
                if hand.count(card) > 1:
                    yield FlyWithPair(other), runs[1:], (card, card)
        if (advance := pack.loki_card["advance"]) in hand:
            rest = ((terrain, length - 1),) if length > 1 else ()
            yield Advance(), rest + runs[1:], (advance,)

    def _kept(self, hand: Hand) -> float:
        """Cards are worth keeping only if there will be another turn, and room for them."""
        if self._now_or_never:
            return 0.01 * len(hand)
        flight = sum(card in self.pack.terrain_of for card in hand)
        worths = [_KEPT_LOKI] * (len(hand) - flight) + [_KEPT_FLIGHT] * flight
        return sum(worths[: self._room]) + 0.01 * len(hand)


def without(hand: Hand, *cards: str) -> Hand:
    left = list(hand)
    for card in cards:
        left.remove(card)
    return tuple(left)


def _runs(track: Track, seat: Seat, flown: int) -> Runs:
    runs: list[tuple[Terrain, int]] = []
    last = None
    for space in track.paths[seat][flown:]:
        if space.terrain == last:
            runs[-1] = (space.terrain, runs[-1][1] + 1)
        else:
            runs.append((last := space.terrain, 1))
    return tuple(runs)
