"""The end of the game: bonuses and ties (VGW-10.3, VGW-10.4)."""

from collections.abc import Sequence

from domain.game import leaders
from domain.games.vikings.events import glory
from domain.games.vikings.state import Saga
from domain.games.vikings.stats import gauges
from domain.secrecy import Seat


def end_game(game: Saga) -> None:
    state, seats = game.state, range(len(game.state.clans))
    for bonus in state.bonuses_shown:
        amounts = standings(game, bonus, seats)
        game.emit(glory.BonusJudged(bonus, amounts, rule="VGW-10.3"))
        best = leaders(dict(enumerate(amounts)))
        if max(amounts) and (points := game.pack.bonus[bonus].vp // len(best)):
            for seat in best:
                game.emit(glory.PointsScored(seat, points, "Bonuses", rule="VGW-10.3", cause=bonus))
    tied = leaders({seat: clan.vp for seat, clan in enumerate(state.clans)})
    while len(tied) > 1 and state.bonuses:
        bonus = state.bonuses.next_card(game.chance, "bonuses")
        amounts = standings(game, bonus, tied)
        game.emit(glory.TieBreakDrawn(bonus, tied, amounts, rule="VGW-10.4"))
        tied = leaders(dict(zip(tied, amounts, strict=True)))
    game.emit(glory.SagaEnded(tied, state.clans[tied[0]].vp, rule="VGW-10.4"))


def standings(game: Saga, bonus: str, seats: Sequence[Seat]) -> tuple[int, ...]:
    stat = game.pack.bonus[bonus].most
    read, clans = gauges(game.pack)[stat], game.state.clans
    return tuple([read(clans[seat]) for seat in seats])
