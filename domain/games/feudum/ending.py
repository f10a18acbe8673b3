"""The last call and the final scoring (FEU-19)."""

from domain.games.feudum.commands import Pass
from domain.games.feudum.components import Charter
from domain.games.feudum.events.dawn import LastCallAnswered, LastCallMade, VenerationJudged
from domain.games.feudum.events.writs import WritsShown
from domain.games.feudum.forms import Asking, Form, Reading, forms_of
from domain.games.feudum.free_actions import immune_markers
from domain.games.feudum.state import LastCall, Realm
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
    state, numbers = game.state, game.pack.numbers
    for seat in state.order_from(state.first):
        player, feudums = state.players[seat], len(state.ruled(seat, "feudum"))
        others = [len(state.ruled(seat, each.kind)) for each in game.pack.discs]
        ruled = sum(others) * numbers.final_location_vp + feudums * numbers.final_feudum_vp
        sets = _sets(others, feudums, numbers.set_size)
        score(game, seat, _voyage(game, seat), "Epic voyage", "FEU-19.2")
        score(game, seat, ruled, "Locations", "FEU-19.3")
        score(game, seat, sets * numbers.set_vp, "Sets", "FEU-19.3")
        score(game, seat, player.shillings // numbers.shillings_per_vp, "Shillings", "FEU-19.4")
        _seal_charters(game, seat)
    results = [(player.vp, player.barrel) for player in state.players]
    winners = tuple(seat for seat, result in enumerate(results) if result == max(results))
    game.emit(VenerationJudged(winners, max(results)[0], rule="FEU-19.6"))


def _voyage(game: Realm, seat: Seat) -> int:
    track, players = game.pack.voyage, game.state.players
    if not players[seat].voyage:
        return 0
    space = track[players[seat].voyage - 1]
    ahead = (track[each.voyage - 1] for each in players if each.voyage > space.space)
    trailing = any(other.section == space.section for other in ahead)
    return space.vp_trailing if trailing else space.vp_leading


def _sets(kinds: list[int], wild: int, size: int) -> int:
    """Feudums first finish the sets that need the fewest of them."""
    sets = sum(count // size for count in kinds)
    for lacking in sorted(size - count % size for count in kinds):
        if lacking <= wild:
            sets, wild = sets + 1, wild - lacking
    return sets + wild // size


def _seal_charters(game: Realm, seat: Seat) -> None:
    player = game.state.players[seat]
    if player.writs:
        game.emit(WritsShown(seat, tuple(player.writs), rule="FEU-19.5"))
    held = (each for each in game.pack.charters if each.id in player.writs)
    worth = sorted(((charter_worth(game, seat, each)[1], each.id) for each in held), reverse=True)
    for vp, id in worth[: len(player.seals) + len(immune_markers(game, seat))]:
        score(game, seat, vp, "Charters", "FEU-19.5", id)
