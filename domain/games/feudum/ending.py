"""The last call and the final scoring (FEU-19)."""

from domain.game import leaders
from domain.games.feudum.commands import Pass
from domain.games.feudum.components import Charter
from domain.games.feudum.events.dawn import LastCallAnswered, LastCallMade, VenerationJudged
from domain.games.feudum.events.writs import WritsShown
from domain.games.feudum.forms import Asking, Form, Reading, forms_of
from domain.games.feudum.free_actions import immune_markers
from domain.games.feudum.points import award
from domain.games.feudum.state import Realm
from domain.games.feudum.steps import LastCall
from domain.games.feudum.supplies import score
from domain.options import Question
from domain.secrecy import Seat


def make_last_call(game: Realm) -> None:
    waiting = tuple(
        seat
        for seat, player in enumerate(game.state.players)
        if player.writs or player.tiles or immune_markers(game, seat)
    )
    game.emit(LastCallMade(waiting, rule="FEU-19.1"))


class Finishing(Form[Pass]):
    rule = "FEU-19.1"

    def read(self, draft: Pass) -> Reading:
        return Reading("Go on to the final scoring")

    def make(self, command: Pass) -> None:
        self.game.emit(LastCallAnswered(self.seat, rule=self.rule))


class HearLastCall(Asking[LastCall]):
    forms = forms_of(Finishing)
    together = True

    def proceed(self) -> bool:
        if not self.step.waiting:
            _end_game(self.game)
        return not self.step.waiting

    def question(self, seat: Seat) -> Question | None:
        text = "Take any last free actions before the final scoring."
        return Question(text, "FEU-19.1") if seat in self.step.waiting else None


def charter_worth(game: Realm, seat: Seat, charter: Charter) -> tuple[int, int]:
    """How many a player has of what it counts, and the points for that."""
    player = game.state.players[seat]
    if charter.measure == "ruled_locations":
        count = sum(game.state.sites[id].ruler == seat for id in charter.locations)
    else:
        count = player.barrel if charter.measure == "barrel_sulfur" else player.monsters_defeated
    return count, charter.vp_by_count[min(count, len(charter.vp_by_count) - 1)]


def _end_game(game: Realm) -> None:
    state = game.state
    for seat in state.order_from(state.first):
        for category in ("Epic voyage", "Locations", "Sets", "Shillings"):
            award(game, seat, category)
        _seal_charters(game, seat)
    winners = leaders({seat: (each.vp, each.barrel) for seat, each in enumerate(state.players)})
    game.emit(VenerationJudged(winners, state.players[winners[0]].vp, rule="FEU-19.6"))


def _seal_charters(game: Realm, seat: Seat) -> None:
    player = game.state.players[seat]
    if player.writs:
        game.emit(WritsShown(seat, tuple(player.writs), rule="FEU-19.5"))
    held = (each for each in game.pack.charters if each.id in player.writs)
    worth = sorted(((charter_worth(game, seat, each)[1], each.id) for each in held), reverse=True)
    for vp, id in worth[: len(player.seals) + len(immune_markers(game, seat))]:
        score(game, seat, vp, "Charters", "FEU-19.5", id)
