"""Choosing the cards of a round (FEU-3.2 to FEU-3.4)."""

from collections.abc import Iterator

from domain.games.feudum import wording
from domain.games.feudum.commands import ChooseCards
from domain.games.feudum.events.rounds import CardsChosen, HandTaken
from domain.games.feudum.forms import Asking, Form, Reading, distinct, forms_of
from domain.games.feudum.state import Realm, Selection
from domain.games.feudum.steps import Choosing
from domain.games.feudum.turns import next_turn
from domain.games.feudum.vocabulary import CARDS, Goods
from domain.options import Question
from domain.refusals import Refused
from domain.secrecy import Seat, Secret

_POUCHES = {
    None: "",
    "saltpeter": ", with saltpeter for an extra card",
    "sulfur": ", with sulfur to play two in a row",
}


class ChoosingCards(Form[ChooseCards]):
    rule = "FEU-3.3"

    def read(self, draft: ChooseCards) -> Reading:
        distinct(draft.cards, "FEU-3.2", "cards")
        size = self.numbers.hand + (draft.pouch == "saltpeter")
        wrong = None
        if len(draft.cards) != size:
            wrong = Refused("FEU-3.3" if draft.pouch else "FEU-3.2", f"Choose {size} cards.")
            if len(draft.cards) > size:
                raise wrong
        cards = wording.names(self.pack, draft.cards) if draft.cards else "cards"
        cost: Goods = (draft.pouch,) if draft.pouch else ()
        more = self._more(draft, bool(wrong))
        return Reading(f"Choose {cards}{_POUCHES[draft.pouch]}", more, wrong, cost, sure=True)

    def _more(self, draft: ChooseCards, short: bool) -> Iterator[ChooseCards]:
        for card in CARDS if short else ():
            if card not in draft.cards:
                yield draft.but(cards=(*draft.cards, card))
        if draft.pouch is None:
            yield draft.but(pouch="saltpeter")
            yield draft.but(pouch="sulfur")

    def prepare(self, command: ChooseCards, cost: Goods) -> None:
        """The pouch is paid for when it is shown: until then the supply must not betray it."""

    def make(self, command: ChooseCards) -> None:
        selection = Selection(command.cards, command.pouch, command.tiles)
        self.game.emit(CardsChosen(self.seat, Secret(selection, (self.seat,)), rule="FEU-3.2"))
        if _in_turn(self.game):
            _take_hand(self.game, self.seat)


class ChooseHands(Asking[Choosing]):
    forms = forms_of(ChoosingCards)
    together = True
    unfolded = True

    def proceed(self) -> bool:
        game, state = self.game, self.game.state
        if not all(player.selection or player.hand for player in state.players):
            return False
        for seat in state.order_from(state.first):
            _take_hand(game, seat)
        next_turn(game, state.first)
        return True

    def question(self, seat: Seat) -> Question | None:
        state = self.game.state
        if _in_turn(self.game):
            waiting = (n for n in state.order_from(state.first) if not state.players[n].hand)
            if seat != next(waiting, None):
                return None
        elif state.players[seat].selection:
            return Question("You may still change your cards.", "FEU-3.2", required=False)
        size = self.game.pack.numbers.hand
        return Question(f"Round {state.round}: choose {size} cards in secret.", "FEU-3.2")


def _in_turn(game: Realm) -> bool:
    return bool(game.setup.settings.selection == "turn_order")


def _take_hand(game: Realm, seat: Seat) -> None:
    if chosen := game.state.players[seat].selection:
        game.emit(HandTaken(seat, len(chosen.cards), chosen.pouch, chosen.tiles, rule="FEU-3.4"))
