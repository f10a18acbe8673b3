"""The Explore card, and drawing and keeping writs (FEU-8)."""

from collections.abc import Iterator

from domain.games.feudum.cards import CardForm
from domain.games.feudum.commands import Explore, KeepWrit
from domain.games.feudum.events.rounds import OfferMade
from domain.games.feudum.events.writs import WritKept, WritsDrawn
from domain.games.feudum.forms import Asking, Form, Reading, forms_of
from domain.games.feudum.harvest import further
from domain.games.feudum.state import Realm
from domain.games.feudum.steps import Keeping
from domain.games.feudum.texts import writ_text
from domain.options import Question
from domain.refusals import Refused, passes
from domain.secrecy import Seat, Secret
from domain.steps import top
from domain.words import counted


def draw_writs(game: Realm, seat: Seat, count: int, rule: str, exploring: bool = False) -> None:
    if writs := game.state.writs.next_cards(game.chance, "writs", count):
        game.emit(WritsDrawn(seat, len(writs), Secret(writs, (seat,)), exploring, rule=rule))


class Exploring(CardForm[Explore]):
    card, rule = "explore", "FEU-8.1"

    def read(self, draft: Explore) -> Reading:
        if not (count := self._count()):
            raise Refused("FEU-8.3", "The writ deck is empty.")
        return Reading(f"Explore: draw {counted(count, 'writ')} and keep one")

    def make(self, command: Explore) -> None:
        draw_writs(self.game, self.seat, self._count(), self.rule, exploring=True)

    def _count(self) -> int:
        due = self.numbers.writ_draw + further(self.game, self.seat, "outpost", self.rule)
        return min(due, len(self.state.writs))


class KeepingWrit(Form[KeepWrit]):
    rule = "FEU-8.3"

    def read(self, draft: KeepWrit) -> Reading:
        if draft.writ not in self.player.drawn:
            raise Refused(self.rule, "You have not drawn that writ.")
        return Reading(f"Keep {self.pack.names[draft.writ]}. {writ_text(self.pack, draft.writ)}")

    def make(self, command: KeepWrit, automatic: bool = False) -> None:
        game, seat, exploring = self.game, self.seat, top(self.state, Keeping).exploring
        kept = Secret(command.writ, (seat,))
        game.emit(WritKept(seat, kept, rule=self.rule, automatic=automatic))
        if exploring and self.state.writs and passes(self.affordable, "shovels_and_swords"):
            game.emit(OfferMade(seat, "dig", rule="FEU-8.2"))


class KeepOneWrit(Asking[Keeping]):
    forms = forms_of(KeepingWrit)

    def proceed(self) -> bool:
        only, *others = self.game.state.players[self.step.seat].drawn
        if not others:
            KeepingWrit(self.game, self.step.seat).make(KeepWrit(only), automatic=True)
        return not others

    def question(self, seat: Seat) -> Question | None:
        text = "Keep one of the writs that you drew."
        return Question(text, "FEU-8.3") if seat == self.step.seat else None

    def openings(self, seat: Seat) -> Iterator[KeepWrit]:
        return map(KeepWrit, self.game.state.players[seat].drawn)
