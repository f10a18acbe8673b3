"""What a player may add once an action is done (FEU-5.9, FEU-8.2, FEU-11.9)."""

from domain.games.feudum import wording
from domain.games.feudum.commands import Accept, Pass
from domain.games.feudum.events.combat import ServiceDone
from domain.games.feudum.events.rounds import OfferAnswered
from domain.games.feudum.events.travel import VoyageAdvanced
from domain.games.feudum.forms import Asking, Form, Reading, forms_of
from domain.games.feudum.state import Realm
from domain.games.feudum.steps import Considering
from domain.games.feudum.writs import draw_writs
from domain.options import Question
from domain.secrecy import Seat
from domain.steps import top
from domain.words import counted

_QUESTIONS = {
    "voyage": Question("You have moved twice. Go further on the epic voyage?", "FEU-5.9"),
    "military": Question("Give a disc to military service, for good?", "FEU-11.9"),
    "dig": Question("Pay to draw more writs?", "FEU-8.2"),
}


class Accepting(Form[Accept]):
    rule = "FEU-8.2"

    def read(self, draft: Accept) -> Reading:
        player, offer = self.player, top(self.state, Considering).offer
        if offer == "voyage":
            disc = "" if player.voyage else ", with a disc that never comes back"
            return Reading(f"Go to space {player.voyage + 1} of the epic voyage{disc}")
        if offer == "military":
            return Reading(f"Put a disc on military space {player.military + 1}")
        cost, writs = self.affordable("shovels_and_swords"), counted(self.numbers.writ_draw, "writ")
        return Reading(f"Pay {wording.goods(cost)} to draw {writs} and keep one", cost=cost)

    def make(self, command: Accept) -> None:
        game, seat, player = self.game, self.seat, self.player
        offer = top(self.state, Considering).offer
        _answer(game, accepted=True)
        if offer == "voyage":
            space = self.pack.voyage[player.voyage]
            game.emit(VoyageAdvanced(seat, space.space, rule="FEU-5.9"))
            if space.draws_writs:
                draw_writs(game, seat, self.numbers.writ_draw, "FEU-5.9")
        elif offer == "military":
            game.emit(ServiceDone(seat, player.military + 1, rule="FEU-11.9"))
        else:
            self.use("shovels_and_swords")
            draw_writs(game, seat, self.numbers.writ_draw, self.rule)


class Declining(Form[Pass]):
    rule = "FEU-3.5"

    def read(self, draft: Pass) -> Reading:
        return Reading("Decline")

    def make(self, command: Pass) -> None:
        _answer(self.game, accepted=False)


class ConsiderOffer(Asking[Considering]):
    forms = forms_of(Accepting, Declining)

    def question(self, seat: Seat) -> Question | None:
        return _QUESTIONS[self.step.offer] if seat == self.step.seat else None


def _answer(game: Realm, accepted: bool) -> None:
    step = top(game.state, Considering)
    game.emit(OfferAnswered(step.seat, step.offer, accepted, rule=_QUESTIONS[step.offer].rule))
