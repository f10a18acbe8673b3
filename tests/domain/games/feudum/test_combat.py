"""Conquer and Defend."""

import pytest

from domain.games.feudum import commands as c
from domain.games.feudum.state import Pawn, Wild
from domain.secrecy import PUBLIC
from tests.support.games.feudum import (
    HERE,
    A,
    B,
    C,
    Exile,
    Kingdom,
    Lying,
    stock,
)

rules = pytest.mark.rules
CONQUER = "conquer tax"


@rules("FEU-11.1")
def test_only_an_opponents_piece_or_feudum_beside_a_piece_is_a_target():
    a = Exile(CONQUER, "noble knight@sea_2", "sea_2:monk", "sea_1")
    game = Kingdom(a, Exile(pawns="monk@sea_1", rules=f"{HERE}:town sea_1:monk"))
    targets = [(HERE, B, "feudum"), (HERE, B, 0), ("sea_1", B, 0), ("sea_1", B, "feudum")]
    for target in (*targets, (HERE, A, 0), ("sea_2", A, "feudum")):
        game.refuses(c.Attack(*target), "FEU-11.1")


@rules("FEU-11.2", "FEU-11.3", "FEU-11.4", "FEU-11.6")
@pytest.mark.parametrize(
    ("a", "b", "target", "odds"),
    [
        ({"pawns": "noble*2 noble@sea_1"}, {"pawns": "monk*2 monk@sea_1"}, 0, (2, 4)),
        ({"pawns": "noble!"}, {"pawns": "monk! monk"}, 0, (0, 2)),
        ({"monsters": "behemoth"}, {"monsters": "sea_serpent"}, "sea_serpent", (1, 1)),
        ({"pawns": "noble", "monsters": "behemoth"}, {"pawns": "monk!"}, 0, (2, 0)),
        ({"pawns": "noble"}, {"pawns": "monk", "monsters": "behemoth"}, "behemoth", (1, 3)),
        ({"pawns": "noble", "serf": HERE}, {"pawns": "monk", "rules": f"{HERE}:monk+"}, 0, (1, 2)),
        ({"pawns": "noble", "serf": HERE}, {"rules": f"{HERE}:monk+"}, "feudum", (2, 3)),
        ({"pawns": "noble"}, {"rules": f"{HERE}:monk", "monsters": "behemoth"}, "feudum", (1, 3)),
    ],
)
def test_both_sides_count_all_their_pieces_there_and_nobody_elses(a, b, target, odds):
    game = Kingdom(Exile(CONQUER, **a), Exile(**b), Exile(pawns="knight*3"))
    game.play(c.Attack(HERE, B, target))
    assault = game.table.view(PUBLIC).step.assault
    assert (assault.attack, assault.defence) == odds


@rules("FEU-11.5", "FEU-1.7")
def test_only_a_knight_in_the_fight_lifts_the_limit_on_saltpeter():
    def arming(pawns):
        a = Exile(CONQUER, pawns, goods="saltpeter*2", tiles="orchard")
        game = Kingdom(a, Exile("", "monk"))
        game.play(c.Attack(HERE, B, 0))
        return game

    arming("noble knight@sea_1").refuses(c.Strike(2), "FEU-11.5")
    game = arming("knight!")
    game.play(c.Strike(3, tiles=(Wild("orchard", "saltpeter"),)))
    assert (game.a.vp, game.a.goods, game.a.tiles) == (2, stock(""), [])


@rules("FEU-11.5", "FEU-8.5")
@pytest.mark.parametrize(
    ("weapons", "left", "wins"),
    [
        ("bow:light", "iron wood", False),
        ("sword:light", "iron wood", False),
        ("bow:light sword:light", "iron wood", True),
        ("bow:heavy", "iron", True),
        ("sword:heavy", "wood", True),
    ],
)
def test_a_weapon_adds_one_or_two_for_its_good_and_is_spent_either_way(weapons, left, wins):
    game = Kingdom(Exile(CONQUER, "noble", goods="iron wood", writs="bow sword"), Exile("", "monk"))
    game.refuses(c.PlayMandate("bow", "light"), "FEU-8.5")
    used = tuple(c.Weapon(*word.split(":")) for word in weapons.split())
    game.play(c.Attack(HERE, B, 0), c.Strike(weapons=used))
    assert (game.a.vp, game.a.goods, len(game.a.writs)) == (2 * wins, stock(left), 2 - len(used))
    assert game.state.writs.bottom == [each.writ for each in used]


@rules("FEU-11.7", "FEU-4.4", "FEU-14.3")
def test_only_the_target_is_lost():
    game = Kingdom(Exile(CONQUER, "noble@sea_1*3"), Exile("", "monk@sea_1:ship! knight@sea_1"))
    game.play(c.Attack("sea_1", B, 0), c.Pass())
    assert (game.a.vp, game.state.pieces(B), game.state.ranks["monk"]) == (2, {1: "sea_1"}, [])
    assert game.state.sites["sea_1"].vessels == ["ship"]


@rules("FEU-11.7", "FEU-19.5")
def test_a_defeated_monster_runs_wild_and_counts_for_the_monster_slayer():
    a = Exile(CONQUER, "noble*2", seals=1, writs="monster_slayer")
    game = Kingdom(a, Exile("", monsters="behemoth"), epoch=4, stacks=(5,) * 6)
    game.play(c.Attack(HERE, B, "behemoth"), c.Pass())
    assert (game.a.vp, game.state.beasts, game.b.markers) == (2, {}, 6)
    game.forfeit_all()
    game.play(c.Nourish(), c.Pass())
    assert game.a.points["Charters"] == 7


@rules("FEU-11.7")
def test_a_razed_feudum_sends_a_third_players_serf_home_and_keeps_what_lies_there():
    exiles = (Exile(CONQUER, "noble*3"), Exile("", rules=f"{HERE}:monk"), Exile(serf=HERE))
    game = Kingdom(*exiles, lying={HERE: Lying("iron", "orchard", 2)})
    game.play(c.Attack(HERE, B, "feudum"), c.Pass())
    site = game.state.sites[HERE]
    assert (game.markers_at(), game.each("markers")) == ((None, None, False), [5, 7, 6, 5])
    assert (site.kind, site.goods, site.produce, game.a.vp) == ("outpost", stock("iron"), 2, 4)


@rules("FEU-11.9")
@pytest.mark.parametrize(
    ("a", "space"),
    [({"military": 2}, 3), ({"military": 2, "voyage": 1}, None), ({"pawns": "noble*2"}, None)],
)
def test_military_service_takes_a_victory_and_a_free_disc(a, space):
    game = Kingdom(Exile(CONQUER, "noble*3")._replace(**a), Exile("", "monk"))
    game.play(c.Attack(HERE, B, 0))
    if space:
        game.play(c.Accept())
        assert (game.a.military, game.a.discs) == (space, 0)
    assert game.waiting_on == (C,)


@rules("FEU-12.1", "FEU-12.5")
def test_defend_on_ones_own_turn_scores_and_protects_nothing():
    game = Kingdom(Exile("defend tax", "monk"), Exile(CONQUER, "noble*3"))
    game.play(c.Defend(), c.Attack(HERE, A, 0))
    assert (game.each("vp"), game.a.pawns[0]) == ([1, 2, 0, 0], None)


@rules("FEU-12.2")
def test_defend_out_of_turn_costs_no_turn_and_helps_only_once():
    attacker = Exile(CONQUER, "noble*3")
    game = Kingdom(attacker, Exile("defend tax move", "monk"), attacker)
    game.play(c.Attack(HERE, B, 0), c.Defend())
    assert (game.each("vp"), game.waiting_on) == ([0, 1, 0, 0], (B,))
    game.play(c.Forfeit("tax"), c.Attack(HERE, B, 0))
    assert game.each("vp") == [0, 1, 2, 0]


@rules("FEU-11.8")
def test_a_noble_starves_only_an_opponents_marker_where_it_stands():
    a = Exile(CONQUER, "noble! monk@sea_1", serf=HERE)
    game = Kingdom(a, Exile("", rules=f"{HERE}+ sea_1+"))
    game.refuses(c.Starve(HERE, "serf"), "FEU-11.8")
    game.refuses(c.Starve("sea_1", "subject"), "FEU-11.8")
    game.play(c.Starve(HERE, "subject"))
    assert (game.markers_at(), game.b.markers, game.state.chickens) == ((B, A, False), 6, [])


@rules("FEU-12.2", "FEU-12.3")
@pytest.mark.parametrize(
    ("blow", "words"),
    [
        (c.Attack(HERE, B, 0), "Seat 1 attacks your monk at "),
        (c.Starve(HERE, "subject"), "Seat 1 starves your subject at "),
    ],
)
def test_a_defender_is_told_who_strikes(blow, words):
    game = Kingdom(Exile(CONQUER, "noble*3"), Exile("defend", "monk", f"{HERE}+", goods="food"))
    game.play(blow)
    assert game.table.question(B).text.startswith(words)


def immune():
    """B's serf at A's feudum has a seal under it, and B is to play."""
    a = Exile(CONQUER, "noble", f"{HERE}:noble")
    b = Exile("defend influence conquer tax", "monk*3", serf=HERE, goods="food")
    game = Kingdom(a, b, Exile(CONQUER, "noble*3"))
    game.play(c.Starve(HERE, "serf"), c.Defend())
    return game


@rules("FEU-12.3", "FEU-12.4", "FEU-1.8")
def test_a_seal_protects_until_its_owner_takes_it():
    game = immune()
    game.turn_of(C)
    game.refuses(c.Starve(HERE, "serf"), "FEU-11.8")
    game.refuses(c.TakeSeal(HERE, "serf"), "FEU-12.4")
    game.turn_of(B)
    game.play(c.TakeSeal(HERE, "serf"), c.Forfeit("tax"), c.Starve(HERE, "serf"))
    assert (len(game.b.seals), game.markers_at()) == (1, (A, None, False))


@rules("FEU-12.4")
def test_a_seal_stays_with_a_serf_that_turns_subject():
    game = immune()
    game.play(c.Influence((HERE,)))
    game.refuses(c.Starve(HERE, "subject"), "FEU-11.8")
    assert game.offers(c.Starve(HERE, "serf"))


@rules("FEU-12.4")
@pytest.mark.parametrize(("attacker", "ruler"), [(B, B), (C, None)])
def test_a_seal_comes_home_when_its_marker_leaves_or_comes_to_rule(attacker, ruler):
    game = immune()
    with game.given():
        game.a.pawns[0], game.a.hand = Pawn("noble", "sea_1"), []
    game.turn_of(attacker)
    game.play(c.Attack(HERE, A, "feudum"))
    assert (game.markers_at()[0], len(game.b.seals), game.state.sites[HERE].immunity) == (
        ruler,
        1,
        {},
    )


@rules("FEU-12.3", "FEU-1.3")
def test_immunity_needs_a_food_but_not_a_seal_in_the_pile():
    a, b = Exile(CONQUER, "noble", seals=8), Exile("defend", rules=f"{HERE}+", tiles="orchard")
    game = Kingdom(a, b._replace(tiles=""))
    game.play(c.Starve(HERE, "subject"))
    game.refuses(c.Defend(), "FEU-12.3")
    game = Kingdom(a, b)
    game.play(c.Starve(HERE, "subject"), c.Defend(tiles=(Wild("orchard", "food"),)))
    assert (game.markers_at(), game.state.sites[HERE].immunity) == ((B, None, True), {})
