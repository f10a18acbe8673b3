"""What a game keeps between views never shows."""

import pytest

from domain.games import TITLES
from domain.memo import kept_while
from domain.secrecy import ALL, PUBLIC
from domain.table.selfplay import SelfPlay
from services.catalogue import shipped_pack
from tests.support.tables import terms_for


class Counting:
    def __init__(self):
        self.piles, self.counted = [[1], [2]], []


@kept_while(lambda game, seat: game.piles[seat])
def total(game, seat):
    game.counted.append(seat)
    return sum(game.piles[seat])


def test_a_result_is_worked_out_again_only_when_its_basis_changes():
    game = Counting()
    assert [total(game, 0), total(game, 1), total(game, 0)] == [1, 2, 1]
    game.piles[1].append(5)
    assert [total(game, 0), total(game, 1)] == [1, 7]
    assert game.counted == [0, 1, 1]


def test_games_share_no_results():
    first, second = Counting(), Counting()
    total(first, 0), total(second, 0)
    assert first.counted == second.counted == [0]


@pytest.mark.parametrize(
    ("title", "variant"),
    [pytest.param(t, v, id=f"{t.id}-{v.id}") for t in TITLES.values() for v in t.variants],
)
def test_a_game_that_is_always_watched_looks_like_one_just_loaded(title, variant):
    seats = max(variant.min_seats, min(3, variant.max_seats))
    terms = terms_for(title, variant=variant.id, seats=seats)
    play = SelfPlay(title, shipped_pack(title), terms, ["standard"] * seats, "watched")
    for entry in play:
        game = play.table.running_game()
        loaded = title.game(game.pack, game.setup, game.state)
        for viewer in (*range(seats), PUBLIC, ALL):
            assert game.view(viewer) == loaded.view(viewer), (entry.commit.seq, viewer)
