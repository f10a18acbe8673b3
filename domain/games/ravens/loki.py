"""Loki's eight tricks (RAV-6)."""

from collections.abc import Iterator
from typing import Final

from domain.games.ravens import commands as c
from domain.games.ravens.components import Trick
from domain.games.ravens.events.cards import DrawsOwed
from domain.games.ravens.events.tricks import (
    LandRemoved,
    LandRotated,
    LandSlid,
    LandsSwapped,
    LokiPlayed,
    LoopCardRevealed,
    RavenAdvanced,
    RavenPushed,
)
from domain.games.ravens.race import Race
from domain.games.ravens.reshaping import Reshaping
from domain.games.ravens.track import SIDES, START
from domain.games.ravens.wording import card_name, raven_name, side_name
from domain.messages import Command, Event
from domain.options import Option
from domain.refusals import Refused, chosen, passes
from domain.secrecy import Seat

TRICKS: Final[dict[type[Command], Trick]] = {
    c.Advance: "advance",
    c.Push: "push",
    c.Rotate: "rotate",
    c.Remove: "remove",
    c.Swap: "swap",
    c.Slide: "slide",
    c.DrawExtra: "draw",
    c.RevealLoop: "loop",
}

_ADVANCE: Final = Option("Loki: advance one space", c.Advance())
_LOOP: Final = Option("Loki: add a loop", c.RevealLoop())
_DRAFTS: Final = (
    Option("Loki: rotate a card", c.Rotate(), draft=True),
    Option("Loki: remove a card", c.Remove(), draft=True),
    Option("Loki: swap two cards", c.Swap(), draft=True),
    Option("Loki: slide a card", c.Slide(), draft=True),
)


class Loki:
    """The tricks that one player can call on."""

    def __init__(self, game: Race, seat: Seat) -> None:
        self.game, self.seat, self.state = game, seat, game.state

    def options(self) -> Iterator[Option]:
        pack, hand = self.game.pack, self.state.players[self.seat].hand
        held = [trick for trick, card in pack.loki_card.items() if card in hand]
        if "advance" in held:
            yield _ADVANCE
        if "push" in held and passes(self._pushed_to):
            yield Option(f"Loki: push {raven_name(1 - self.seat)} back one space", c.Push())
        rules = None
        for draft in _DRAFTS:
            if TRICKS[type(draft.command)] in held:
                rules = rules or self._reshaping()
                if any(self._targets(rules, draft.command)):
                    yield draft
        if "draw" in held:
            yield Option(f"Loki: draw {pack.numbers.loki_draw} cards", c.DrawExtra())
        if "loop" in held:
            yield _LOOP

    def narrow(self, draft: Command) -> Iterator[Option]:
        self._card_for(draft)
        return self._targets(self._reshaping(), draft)

    def _targets(self, rules: Reshaping, draft: Command) -> Iterator[Option]:
        numbers = (slot.number for slot in self.state.track.slots)
        match draft:
            case c.Rotate(target=None):
                for target in self.state.track.targets():
                    if passes(rules.check_rotate, target):
                        yield Option(f"Rotate {card_name(target)}", c.Rotate(target))
            case c.Remove(slot=None):
                for n in numbers:
                    if passes(rules.check_remove, n):
                        yield Option(f"Remove card {n}", c.Remove(n))
            case c.Swap(first=None, second=None):
                for n in numbers:
                    if passes(rules.check_movable, n) and any(self._swaps(rules, n)):
                        yield Option(f"Swap card {n} with…", c.Swap(n), draft=True)
            case c.Swap(first=int(first), second=None):
                rules.check_movable(first)
                yield from self._swaps(rules, first)
            case c.Slide(slot=None, toward=None):
                for n in numbers:
                    if any(self._slides(rules, n)):
                        yield Option(f"Slide card {n}…", c.Slide(n), draft=True)
            case c.Slide(slot=int(slot), toward=None):
                rules.check_movable(slot)
                yield from self._slides(rules, slot)

    def play(self, command: Command) -> None:
        game, seat, card = self.game, self.seat, self._card_for(command)
        effect = self._effect(command, card)
        game.emit(LokiPlayed(seat, card, TRICKS[type(command)], rule="RAV-6.0"))
        game.emit(effect)

    def _effect(self, command: Command, card: str) -> Event:
        game, seat, track = self.game, self.seat, self.state.track
        match command:
            case c.Advance():
                to = track.paths[seat][track.flown(seat, self.state.players[seat].at)].address
                return RavenAdvanced(seat, to, rule="RAV-6.1", cause=card)
            case c.Push():
                return RavenPushed(1 - seat, self._pushed_to(), rule="RAV-6.2", cause=card)
            case c.Rotate():
                target = chosen(command.target, "the card to rotate")
                self._reshaping().check_rotate(target)
                return LandRotated(seat, target, rule="RAV-6.3", cause=card)
            case c.Remove():
                slot = chosen(command.slot, "the card to remove")
                self._reshaping().check_remove(slot)
                return LandRemoved(seat, slot, rule="RAV-6.4", cause=card)
            case c.Swap():
                first = chosen(command.first, "two cards to swap")
                second = chosen(command.second, "a second card")
                self._reshaping().check_swap(first, second)
                return LandsSwapped(seat, first, second, rule="RAV-6.5", cause=card)
            case c.Slide():
                slot = chosen(command.slot, "the card to slide")
                toward = chosen(command.toward, "a side")
                self._reshaping().check_slide(slot, toward)
                over_loop = track.loop_at(toward, slot) is not None
                return LandSlid(seat, slot, toward, over_loop, rule="RAV-6.6", cause=card)
            case c.DrawExtra():
                owed = owed_by(seat, game.pack.numbers.loki_draw)
                return DrawsOwed(owed, rule="RAV-6.7", cause=card)
            case _:
                land = self.state.deck.next_card(game.chance, "land")
                faces = game.pack.faces[land]
                return LoopCardRevealed(seat, land, faces, rule="RAV-6.8", cause=card)

    def _card_for(self, command: Command) -> str:
        trick = TRICKS[type(command)]
        if (card := self.game.pack.loki_card[trick]) not in self.state.players[self.seat].hand:
            raise Refused("RAV-4.2", f"You hold no Loki card with {trick.title()}.")
        return card

    def _reshaping(self) -> Reshaping:
        return Reshaping(self.state.track, [player.at for player in self.state.players])

    def _pushed_to(self) -> str:
        rival, track = 1 - self.seat, self.state.track
        player = self.state.players[rival]
        if player.finished:
            raise Refused("RAV-6.2", "The other raven is home and cannot be pushed.")
        if player.at == START:
            raise Refused("RAV-6.2", "The other raven has not left the start.")
        flown = track.flown(rival, player.at)
        return track.paths[rival][flown - 2].address if flown > 1 else START

    def _swaps(self, rules: Reshaping, first: int) -> Iterator[Option]:
        for slot in self.state.track.slots:
            if passes(rules.check_swap, first, slot.number):
                yield Option(f"Swap cards {first} and {slot.number}", c.Swap(first, slot.number))

    def _slides(self, rules: Reshaping, slot: int) -> Iterator[Option]:
        for side in SIDES:
            if passes(rules.check_slide, slot, side):
                yield Option(f"Slide card {slot} toward {side_name(side)}", c.Slide(slot, side))


def owed_by(seat: Seat, cards: int) -> tuple[int, ...]:
    return (0, cards) if seat else (cards, 0)
