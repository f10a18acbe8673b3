"""Which games are rated, who placed where, and the arithmetic."""

import math

import pytest

from domain.table.commands import HandOver, Propose, Resign, TakeOver, Vote
from domain.table.matters import Abandon
from projections.ratings import Result, Skill, board_of, result_of
from tests.support.affairs import WORDS, Affairs

ENTRANTS = {2: "ann", 3: "bo", 4: "cy", 5: "di"}


def ended(game, points, winners):
    game.state.scores, game.state.winners = [{"Points": n} for n in points], winners
    return game


def ranks(game, entrants=ENTRANTS):
    result = result_of("table", game.state, entrants)
    return result and result.ranks


def test_winners_come_first_then_the_rest_by_score_and_ties_share():
    game = ended(Affairs(4), (9, 9, 3, 3), (1,))
    assert ranks(game) == {"bo": 0, "ann": 1, "cy": 2, "di": 2}


def test_guests_are_passed_over_and_two_accounts_are_needed():
    game = ended(Affairs(3), (9, 5, 7), (0,))
    assert ranks(game, {3: "bo", 4: "cy"}) == {"cy": 0, "bo": 1}
    assert result_of("table", game.state, {3: "bo", 4: "cy"}).winners == []
    assert ranks(game, {2: "ann"}) is None
    assert ranks(ended(Affairs(1), (9,), (0,))) is None


def test_whoever_left_comes_last_and_a_substitute_is_not_rated():
    game = Affairs(4)
    game.do(0, Resign())
    game.do(1, HandOver("substitute"))
    joined = game.do(None, TakeOver(1, WORDS))
    ended(game, (9, 8, 1, 2), (1,))
    for substitute in ("eve", "bo"):
        assert ranks(game, ENTRANTS | {joined: substitute}) == {"di": 0, "cy": 1, "ann": 2, "bo": 2}


@pytest.mark.parametrize("winner", [0, 2])
def test_handing_the_seat_to_a_bot_is_a_loss_even_if_the_bot_wins(winner):
    game = Affairs(3)
    game.do(2, HandOver("bot"))
    assert ranks(ended(game, (3, 2, 9), (winner,))) == {"ann": 0, "bo": 1, "cy": 2}


def test_bots_abandoning_and_one_account_in_two_seats_leave_a_game_unrated():
    assert ranks(ended(Affairs(3, bots=("random",)), (3, 2, 1), (0,))) is None
    abandoned = Affairs(2)
    abandoned.do(1, Vote(abandoned.do(0, Propose(Abandon())), agree=True))
    assert (abandoned.state.status, ranks(abandoned)) == ("finished", None)
    assert ranks(ended(Affairs(3), (3, 2, 1), (0,)), {2: "ann", 3: "ann", 4: "cy"}) is None


def test_a_first_win_moves_both_by_the_plackett_luce_update():
    variance = (25 / 3) ** 2 + (25 / 300) ** 2
    step = variance / math.sqrt(2 * variance + 2 * (25 / 6) ** 2) / 2
    skills = board_of([Result(0, "table", {"bo": 1, "ann": 0}, ["ann"])]).skills
    assert (skills["ann"].mu, skills["bo"].mu) == pytest.approx((25 + step, 25 - step))
    assert skills["ann"].rating > Skill().rating == 1000 > skills["bo"].rating
