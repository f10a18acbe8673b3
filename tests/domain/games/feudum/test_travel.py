"""Migrate and Move."""

import pytest

from domain.games.feudum import commands as c
from domain.games.feudum.state import Pawn
from tests.support.games.feudum import (
    HERE,
    A,
    B,
    Exile,
    Kingdom,
    Lying,
    stock,
    stride,
    walk,
)

rules = pytest.mark.rules


@rules("FEU-4.1", "FEU-4.2")
@pytest.mark.parametrize("location", ["sea_1", "sea_2", "sea_3"])
def test_a_pawn_enters_beside_a_pawn_or_a_marker_for_a_food(location):
    a = Exile("migrate", "monk@sea_1", "sea_2", "sea_3", monsters="behemoth", goods="food")
    game = Kingdom(a, Exile(rules="sea_3"))
    game.refuses(c.Migrate("noble", HERE), "FEU-4.2")
    game.play(c.Migrate("noble", location))
    assert (game.a.pawns[1], game.a.goods) == (Pawn("noble", location), stock(""))


@rules("FEU-4.1", "FEU-1.3")
@pytest.mark.parametrize("a", [Exile("migrate", "monk"), Exile("migrate", "monk*3", goods="food")])
def test_migrating_needs_a_food_and_a_pawn_in_the_supply(a):
    Kingdom(a).refuses(c.Migrate("noble", HERE), "FEU-4.1")


@rules("FEU-4.2", "FEU-4.3")
@pytest.mark.parametrize("pawns", ["", "alchemist@sea_2"])
def test_a_start_location_is_open_to_the_homeless_and_to_distant_kin(pawns):
    game = Kingdom(Exile("migrate", pawns, goods="food"))
    game.refuses(c.Migrate("monk", "sea_1"), "FEU-4.2")
    game.play(c.Migrate("monk", "desert_3"))
    assert Pawn("monk", "desert_3") in game.a.pawns


@rules("FEU-4.3")
def test_an_alchemist_is_not_its_own_distant_kin():
    game = Kingdom(Exile("migrate", "monk", goods="food"))
    game.refuses(c.Migrate("alchemist", "desert_3"), "FEU-4.2")


@rules("FEU-4.1", "FEU-4.4", "FEU-5.5")
def test_even_a_pinned_pawn_can_leave_for_nothing_without_its_vessel_and_wine():
    game = Kingdom(Exile("migrate", "monk@sea_1:ship!"), Exile(monsters="sea_serpent@sea_1"))
    game.play(c.Withdraw(0))
    assert (game.a.pawns, game.state.sites["sea_1"].vessels) == ([None] * 3, ["ship"])
    assert game.state.bag["sulfur"] == 30 - 3 - 1


@rules("FEU-5.1", "FEU-16.14")
def test_each_piece_gives_a_step_that_any_piece_may_take():
    game = Kingdom(Exile("move", "noble knight", monsters="behemoth"))
    game.refuses(walk("desert_4"), "FEU-5.1")
    game.refuses(walk("forest_3", "desert_4", "desert_3", "desert_1"), "FEU-5.1")
    game.play(c.Move((stride("forest_3"), stride("forest_1", 1), stride("desert_4"))))
    assert game.state.pieces(A) == {0: "desert_4", 1: "forest_1", "behemoth": HERE}


@rules("FEU-5.2")
@pytest.mark.parametrize(
    ("vessel", "start", "end"),
    [
        ("ship", "desert_1", "badlands_3"),
        ("submersible", "desert_1", "sea_3"),
        ("flying_machine", "desert_1", "island_2"),
    ],
)
def test_a_route_needs_its_own_vessel(vessel, start, end):
    others = " ".join({"ship", "submersible", "flying_machine"} - {vessel})
    a = Exile("move", f"noble@{start}", vessels=others)
    Kingdom(a).refuses(walk(f"{end}:{vessel}"), "FEU-5.2")
    Kingdom(a).refuses(walk(f"{end}:{vessel}+"), "FEU-5.2")
    game = Kingdom(a._replace(vessels=vessel))
    game.play(walk(f"{end}:{vessel}+"))
    assert (game.a.pawns[0], game.a.vessels) == (Pawn("noble", end, vessel), [])


@rules("FEU-5.2")
def test_a_vessel_carries_one_pawn_and_stays_with_it():
    a, b = Exile("move", "noble@sea_1 knight@sea_1"), Exile(pawns="monk@sea_1:ship")
    game = Kingdom(a, b, lying={"sea_1": Lying(vessels="ship")})
    game.refuses(c.Move((stride("sea_2:ship"), stride("sea_2:ship", 1))), "FEU-5.2")
    game.play(walk("sea_2:ship", "island_3:ship"))
    assert game.a.pawns[0] == Pawn("noble", "island_3", "ship")
    assert game.state.sites["sea_1"].vessels == []


@rules("FEU-5.3")
def test_a_vessel_that_was_left_is_anybodys_from_the_next_turn():
    a = Exile("move repeat", "noble@forest_1:ship knight@forest_1", pouch="sulfur")
    game = Kingdom(a, Exile("move", "monk@forest_1"))
    game.refuses(c.Move((stride(HERE), stride("sea_1:ship", 1))), "FEU-5.2")
    game.play(walk(HERE))
    game.refuses(walk("sea_1:ship", piece=1, repeat=True), "FEU-5.3")
    game.play(c.Pass(), walk("sea_1:ship"))
    assert (game.a.pawns[0].vessel, game.b.pawns[0]) == (None, Pawn("monk", "sea_1", "ship"))


@rules("FEU-5.5", "FEU-16.14")
@pytest.mark.parametrize(
    ("monster", "other", "way", "barred"),
    [
        ("behemoth", "sea_serpent", ("desert_3", "desert_1"), "sea_3:submersible"),
        ("behemoth", "sea_serpent", ("island_2:flying_machine",), "desert_2:ship"),
        ("sea_serpent", "behemoth", ("desert_2:ship", "desert_1:submersible"), "desert_3"),
    ],
)
def test_a_monster_keeps_to_its_routes_needs_no_vessel_and_is_not_pinned(
    monster, other, way, barred
):
    a = Exile("move", "noble", monsters=f"{monster}@desert_1")
    game = Kingdom(a, Exile(monsters=f"{other}@desert_1"))
    game.refuses(walk(barred, piece=monster), "FEU-16.14")
    game.play(walk(*way, piece=monster))
    assert game.state.beasts[monster].location == stride(way[-1]).to


@rules("FEU-16.14", "FEU-5.4")
def test_a_monster_takes_no_ferry():
    game = Kingdom(Exile("move", monsters="behemoth", shillings=2), for_sale="")
    game.refuses(walk("island_1:ferry", piece="behemoth"), "FEU-16.14")


@rules("FEU-5.6", "FEU-3.8")
def test_godspeed_gives_one_more_step_to_one_monk():
    game = Kingdom(Exile("move", "noble monk monk"))
    path = ("forest_3", "desert_4", "desert_3")
    game.refuses(walk(*path, godspeed=stride("desert_1")), "FEU-5.6")
    game.refuses(walk(*path, "desert_1", piece=1, godspeed=stride("forest_1", 2)), "FEU-5.1")
    game.play(walk(*path, godspeed=stride("forest_1", 2)))
    assert game.state.pieces(A) == {0: "desert_3", 1: HERE, 2: "forest_1"}


@rules("FEU-5.7")
def test_only_a_piece_that_moved_pilfers_and_only_where_it_stops():
    lying = dict.fromkeys(("forest_3", "desert_4", "sea_1"), Lying("iron*2"))
    game = Kingdom(Exile("move", "noble knight@sea_1"), lying=lying)
    for loot in (c.Loot("forest_3", "iron"), c.Loot("sea_1", "iron"), c.Loot("desert_4", "wood")):
        game.refuses(walk("forest_3", "desert_4", pilfer=loot), "FEU-5.7")
    game.play(walk("forest_3", "desert_4", pilfer=c.Loot("desert_4", "iron")))
    assert game.a.goods == game.state.sites["desert_4"].goods == stock("iron")


@rules("FEU-5.8", "FEU-7.7")
@pytest.mark.parametrize(
    ("mine", "theirs", "allowed"),
    [
        ({"rules": "forest_1:farm"}, {"serf": "forest_1"}, [None]),
        ({"rules": "forest_1:town"}, {}, ["iron", None]),
        ({"serf": "forest_1"}, {"rules": "forest_1:farm"}, ["iron"]),
    ],
)
def test_nobody_pilfers_their_own_farm_or_their_own_landscape(mine, theirs, allowed):
    lying = {"forest_1": Lying("iron", "archery_butt", 2)}
    for good in ("iron", None):
        game = Kingdom(Exile("move", "noble", **mine), Exile(**theirs), lying=lying)
        move = walk("forest_1", pilfer=c.Loot("forest_1", good))
        if good in allowed:
            game.play(move)
            assert (game.a.goods["iron"], game.a.markers) == ((1, 5) if good else (0, 6))
        else:
            game.refuses(move, "FEU-5.8")


def moved_twice(**a):
    game = Kingdom(Exile("move repeat", "noble", pouch="sulfur", **a))
    game.play(walk("forest_1"), walk(HERE, repeat=True))
    return game


@rules("FEU-5.9", "FEU-13.1")
@pytest.mark.parametrize(
    ("space", "writs"), [(1, 0), (2, 2), (3, 0), (4, 2), (5, 0), (6, 2), (7, 0)]
)
def test_a_second_move_goes_on_the_epic_voyage_with_one_disc(space, writs):
    game = moved_twice(voyage=space - 1)
    game.play(c.Accept())
    assert (game.a.voyage, game.a.discs, len(game.a.drawn)) == (space, 2, writs)


@rules("FEU-5.9")
def test_the_voyage_is_optional_needs_a_disc_and_ends_at_seven():
    assert moved_twice(military=3).waiting_on == moved_twice(voyage=7).waiting_on == (B,)
    game = moved_twice()
    game.play(c.Pass())
    assert (game.a.voyage, game.a.discs) == (0, 3)


@rules("FEU-5.9", "FEU-13.1")
def test_a_forfeited_move_can_be_repeated_but_is_no_part_of_a_voyage():
    game = Kingdom(Exile("move repeat", "noble", pouch="sulfur"))
    game.play(c.Forfeit("move"), walk("forest_1", repeat=True))
    assert (game.a.pawns[0].location, game.waiting_on) == ("forest_1", (B,))
