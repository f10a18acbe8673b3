"""Scoring, missions, and the favours that points earn (VGW-7, VGW-8.1, VGW-8.2, VGW-10.1)."""

from collections.abc import Iterator

from domain.games.vikings.commands import Claim, TakeFavour
from domain.games.vikings.decks import show_favours
from domain.games.vikings.events import glory
from domain.games.vikings.events.rounds import LastRoundCalled
from domain.games.vikings.state import Category, Favouring, Saga
from domain.games.vikings.stats import measure
from domain.messages import Command
from domain.options import Option, Question
from domain.packs import named
from domain.refusals import Refused, passes
from domain.secrecy import Seat
from domain.steps import Stage
from domain.words import counted

_PICK = Question("The gods owe you a Divine Favour: take one.", "VGW-8.2")


def goal_of(game: Saga) -> int:
    return game.pack.constants.end_vp_by_players.value[len(game.state.clans) - 2]


def score(
    game: Saga, seat: Seat, points: int, category: Category, rule: str, cause: str | None = None
) -> None:
    """Points during play, with the favours and the last round that they may bring."""
    if not points:
        return
    before = game.state.clans[seat].vp
    game.emit(glory.PointsScored(seat, points, category, rule=rule, cause=cause))
    for threshold in game.pack.constants.favour_thresholds.value:
        if before < threshold <= before + points:
            game.emit(glory.FavourEarned(seat, threshold, rule="VGW-8.1"))
    if before + points >= goal_of(game) and not game.state.last_round:
        game.emit(LastRoundCalled(goal_of(game), rule="VGW-10.1"))


def offer_favour(game: Saga, first: Seat) -> bool:
    """Interrupt for the next favour that is due, going round from `first`."""
    for seat in game.state.order_from(first):
        if game.state.clans[seat].favours_due:
            game.emit(glory.FavourOffered(seat, rule="VGW-8.2"))
            return True
    return False


class PickFavour(Stage[Saga, Favouring]):
    def proceed(self) -> bool:
        shown = self.game.state.favours_shown
        if not shown:
            self.game.emit(glory.FavourLost(self.step.seat, rule="VGW-8.2"))
        elif len(set(shown)) == 1:
            self._take(shown[0], automatic=True)
        else:
            return False
        return True

    def question(self, seat: Seat) -> Question | None:
        return _PICK if seat == self.step.seat else None

    def options(self, seat: Seat) -> Iterator[Option]:
        for card in dict.fromkeys(self.game.state.favours_shown):
            yield Option(f"Take {self.game.pack.names[card]}", TakeFavour(card))

    def handle(self, seat: Seat, command: Command) -> None:
        if not isinstance(command, TakeFavour):
            raise self.not_now(seat)
        if command.card not in self.game.state.favours_shown:
            name = named(self.game.pack, command.card)
            raise Refused("VGW-8.2", f"{name} is not among the favours on show.")
        self._take(command.card, automatic=False)

    def _take(self, card: str, automatic: bool) -> None:
        self.game.emit(glory.FavourTaken(self.step.seat, card, rule="VGW-8.2", automatic=automatic))
        show_favours(self.game, "VGW-8.2")


def claim_options(game: Saga, seat: Seat) -> Iterator[Option]:
    for id in dict.fromkeys(game.state.clans[seat].missions):
        if passes(_check_claim, game, seat, id):
            mission = game.pack.mission[id]
            yield Option(f"Complete {mission.name} for {mission.vp} VP", Claim(id))


def claim(game: Saga, seat: Seat, id: str) -> None:
    _check_claim(game, seat, id)
    game.emit(glory.MissionCompleted(seat, id, rule="VGW-7.1"))
    score(game, seat, game.pack.mission[id].vp, "Missions", "VGW-7.1", cause=id)


def _check_claim(game: Saga, seat: Seat, id: str) -> None:
    pack, clan = game.pack, game.state.clans[seat]
    if id not in clan.missions:
        raise Refused("VGW-7.1", f"{named(pack, id)} is not one of your missions.")
    if clan.deeds.claims >= (most := pack.constants.missions_per_round.value):
        raise Refused("VGW-7.1", f"You may complete {counted(most, 'mission')} a round.")
    mission = pack.mission[id]
    if (reached := measure(pack, clan, mission.stat)) < mission.at_least:
        raise Refused("VGW-7.3", f"{mission.name} needs {mission.at_least}; you have {reached}.")
