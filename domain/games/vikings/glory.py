"""Scoring, with the favours and the last round that points bring (VGW-8.1, VGW-10.1)."""

from domain.games.vikings.events import glory
from domain.games.vikings.events.rounds import LastRoundCalled
from domain.games.vikings.state import Category, Saga
from domain.secrecy import Seat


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
