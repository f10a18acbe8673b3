"""Stars, and the ranks that follow from them."""

import pytest

from domain.games.feudum import commands as c
from domain.games.feudum.events.guilds import RanksChanged
from domain.games.feudum.vocabulary import GUILDS
from domain.secrecy import PUBLIC
from tests.support.games.feudum import (
    HERE,
    A,
    B,
    C,
    D,
    E,
    Exile,
    Kingdom,
)

rules = pytest.mark.rules


def stars(game, seat=A):
    return {each.id: each.standings[seat].stars for each in game.table.view(PUBLIC).guilds}


@rules("FEU-14.1")
@pytest.mark.parametrize(
    ("id", "related"),
    [("farmer", 2), ("merchant", 3), ("alchemist", 1), ("knight", 2), ("noble", 3), ("monk", 1)],
)
def test_related_locations_count_only_beside_a_pawn_or_a_feudum(id, related):
    lands = "sea_1 sea_2:farm sea_3:farm island_1:town island_2:town island_3:town"
    none = dict.fromkeys(GUILDS, 0)
    assert stars(Kingdom(Exile(rules=lands, monsters="behemoth"))) == none
    assert stars(Kingdom(Exile(pawns=f"{id}*2", rules=lands))) == none | {id: 2 + related}
    assert stars(Kingdom(Exile(rules=f"{lands} {HERE}:{id}"))) == none | {id: 3 + related}


@rules("FEU-14.2", "FEU-14.3")
@pytest.mark.parametrize(
    ("seats", "members", "markers"), [(3, [A, B], [4, 5, 6]), (4, [A, B, C], [4, 5, 5, 6])]
)
def test_more_stars_push_the_others_down_and_the_last_out(seats, members, markers):
    monk = Exile(pawns="monk")
    game = Kingdom(Exile("migrate", rules=HERE, goods="food"), monk, monk, monk, seats=seats)
    game.play(c.Migrate("monk", HERE))
    assert (game.state.ranks["monk"], game.each("markers")) == (members, markers)


@rules("FEU-14.3", "FEU-14.4")
def test_a_rank_is_won_only_with_more_stars_and_needs_no_further_marker():
    a = Exile("migrate repeat", "monk", goods="food*2 saltpeter", markers=0, pouch="sulfur")
    game = Kingdom(a, Exile(pawns="monk*2"))
    game.play(c.Migrate("monk", HERE))
    assert game.state.ranks["monk"] == [B, A]
    game.play(c.Migrate("monk", HERE, repeat=True))
    assert (game.state.ranks["monk"], game.a.markers) == ([A, B], 0)


@rules("FEU-14.5")
def test_a_free_rank_goes_to_the_next_claimant_clockwise_from_the_player_who_acted():
    monk = Exile(pawns="monk")
    game = Kingdom(monk, Exile("migrate", "monk"), monk, monk, monk, seats=5, rows=(2,) * 5)
    with game.given() as state:
        RanksChanged("monk", (B, C, D), rule="").apply(state)
    game.turn_of(B)
    game.play(c.Withdraw(0))
    assert game.state.ranks["monk"] == [C, D, E]


@rules("FEU-14.4", "FEU-14.5")
def test_a_freed_marker_goes_to_the_first_guild_of_the_ring_that_waits():
    a = Exile(
        "migrate repeat tax", "noble", "sea_1", goods="food*2 saltpeter", markers=0, pouch="sulfur"
    )
    game = Kingdom(a)
    game.play(c.Migrate("monk", HERE), c.Migrate("merchant", HERE, repeat=True))
    with game.given():
        game.a.hand, game.a.played = ["migrate"], []
    game.turn_of(A)
    game.play(c.Withdraw(0))
    assert [id for id, members in game.state.ranks.items() if members] == ["merchant"]


@rules("FEU-14.5")
def test_ranks_take_no_marker_in_the_middle_of_an_action():
    a = Exile("influence", "noble noble@sea_1", serf=HERE, markers=2)
    game = Kingdom(a, Exile(rules=f"{HERE}:monk"))
    game.play(c.Influence((HERE, "sea_1")))
    assert (game.markers_at("sea_1")[0], stars(game)["monk"], game.state.ranks["monk"]) == (
        A,
        4,
        [],
    )


@rules("FEU-15.7")
def test_a_reeve_follows_its_owner_to_journeyman_and_no_further():
    rival = Exile("migrate", "monk", goods="food")
    game = Kingdom(Exile(pawns="monk", reeves="monk"), rival, rival)
    game.play(c.Forfeit("tax"), c.Migrate("monk", HERE))
    assert (game.state.ranks["monk"], game.a.reeves) == ([B, A, C], ["monk"])
    game.play(c.Migrate("monk", HERE))
    assert (game.state.ranks["monk"], game.a.reeves, game.a.discs) == ([B, C, A], [], 3)
