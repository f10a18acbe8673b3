"""The eighteen guild functions, reeves and feasts."""

import pytest

from domain.games.feudum.events.guilds import FarmShipped
from domain.secrecy import PUBLIC
from tests.support.games.feudum import (
    HERE,
    WAYS,
    A,
    B,
    C,
    D,
    Exile,
    Kingdom,
    Lying,
    counts,
    entitled,
    guild,
    stock,
    words,
)

rules = pytest.mark.rules
BLANK = (0, 0, 0, 0, 0)


def done(name, stocks=None, **items):
    """By its master or journeyman, who holds 9 shillings. The purse and the coffer hold 3 each."""
    game = entitled(name, **stocks or {})
    game.play(guild(name, **items))
    return game


def earned(game):
    """Points, and writs to choose from."""
    return game.a.vp, len(game.a.drawn)


@rules("FEU-15.1")
@pytest.mark.parametrize("name", [name for name in WAYS if "trade" not in name])
def test_only_the_master_pushes_and_only_the_journeyman_pulls(name):
    id, kind = name.split()
    other = f"{id} {'pull' if kind == 'push' else 'push'}"
    entitled(other).refuses(guild(name, **WAYS[name]), "FEU-15.1")
    Kingdom(Exile("guild", id), *[Exile(pawns=f"{id}*2")] * 2).refuses(
        guild(name, **WAYS[name]), "FEU-15.1"
    )


@rules("FEU-15.1", "FEU-15.2", "FEU-15.3")
@pytest.mark.parametrize(
    ("name", "items", "purse", "coffer"),
    [
        ("merchant trade", {"goods": "iron wood food"}, 0, 1),
        ("alchemist trade", {"vessel": "ship"}, 0, 1),
        ("knight trade", {}, 1, 0),
        ("noble trade", {"spaces": "r1c1"}, 1, 0),
        ("monk trade", {}, 1, 0),
    ],
)
def test_anybody_trades_and_pays_master_journeyman_and_charity(name, items, purse, coffer):
    member = Exile(pawns=name.split()[0])
    Kingdom(Exile("guild", shillings=2)).refuses(guild(name, **items), "FEU-15.2")
    game = Kingdom(Exile("guild", shillings=3), member, member, member)
    game.play(guild(name, **items))
    assert game.each("shillings") == [0, 1, 1, 0]
    assert game.state.charities == {"farmers_purse": purse, "church_coffer": coffer}


@rules("FEU-15.4")
@pytest.mark.parametrize(
    ("name", "stocks", "rule"),
    [
        ("farmer pull", {"chickens": (2, 2, 2, 3), "rosary": (3, 3)}, "FEU-15.4"),
        ("farmer push", {"barn": "iron*5"}, "FEU-15.4"),
        ("merchant trade", {"market": BLANK}, "FEU-15.4"),
        ("merchant pull", {"barn": ""}, "FEU-15.4"),
        ("merchant push", {"workshop": (3,) * 5}, "FEU-15.4"),
        ("alchemist trade", {"for_sale": ""}, "FEU-15.4"),
        ("alchemist pull", {"market": (3, 0, 4, 4, 0)}, "FEU-15.4"),
        ("alchemist push", {"workshop": BLANK}, "FEU-16.9"),
        ("knight trade", {"rows": (0, 2, 2, 2)}, "FEU-16.11"),
        ("knight pull", {"workshop": (1, 3, 3, 3, 0)}, "FEU-16.12"),
        ("knight push", {"rows": (0,) * 4}, "FEU-15.4"),
        ("noble trade", {"scrolls": ""}, "FEU-15.4"),
        ("noble pull", {"scrolls": "r1c1:2 r1c2:2 r1c3:2 r2c1:2 r2c2:2 r3c1:2"}, "FEU-15.4"),
        ("noble push", {"rosary": (2, 2, 2, 2, 3, 3, 3)}, "FEU-15.4"),
        ("monk trade", {"rosary": (2,)}, "FEU-15.11"),
        ("monk pull", {"scrolls": ""}, "FEU-15.4"),
        ("monk push", {"rosary": ()}, "FEU-15.11"),
    ],
)
def test_a_function_that_can_move_nothing_is_refused_and_the_view_says_so(name, stocks, rule):
    game = entitled(name, **stocks)
    game.refuses(guild(name, **WAYS[name]), rule)
    functions = {n.id: n for each in game.table.view(A).guilds for n in each.functions}
    shown = functions[name.replace(" ", "_")]
    assert (shown.barred.rule, shown.example, shown.most) == (rule, None, 0)


@rules("FEU-16.1")
def test_a_farm_is_sent_whole_for_food_or_shillings_in_any_mix():
    a = Exile("guild", rules=f"{HERE}:farm sea_1:town sea_2:farm", serf="sea_3")
    lying = dict.fromkeys((HERE, "sea_1", "sea_3"), Lying("wood*4 iron*3"))
    game = Kingdom(a, Exile(rules="sea_3:farm"), lying=lying)
    for location in ("sea_1", "sea_2", "sea_3"):
        game.refuses(guild("farmer trade", location=location), "FEU-16.1")
    game.refuses(guild("farmer trade", location=HERE, food=4), "FEU-16.1")
    game.play(guild("farmer trade", location=HERE, food=2))
    assert (game.state.barn, game.state.sites[HERE].goods) == (stock("wood*4 iron*3"), stock(""))
    assert (game.a.goods, game.a.shillings, game.a.vp) == (stock("food*2"), 1, 0)


@rules("FEU-16.1")
def test_with_bare_chickens_nothing_spills_and_chance_decides_what_fits():
    kept = set()
    for seed in "abcdef":
        a, lying = Exile("guild", rules=f"{HERE}:farm"), {HERE: Lying("iron wood")}
        game = Kingdom(a, barn="food*9", chickens=(), market=BLANK, lying=lying, seed=seed)
        game.play(guild("farmer trade", location=HERE))
        assert counts(game.state.market) == BLANK
        kept.add(game.events(FarmShipped)[0].barn)
    assert kept == {("iron",), ("wood",)}


@rules("FEU-16.2", "FEU-16.20", "FEU-15.5", "FEU-15.10")
@pytest.mark.parametrize(
    ("chickens", "bead", "pull", "push"),
    [
        ((), 2, 0, 0),
        ((), 3, 0, 4),
        ((2,), 2, 0, 4),
        ((2,), 3, 3, 4),
        ((3,), 3, 3, 5),
        ((2, 4), 2, 3, 5),
        ((2, 4), 3, 3, 6),
    ],
)
def test_farmer_pull_and_monk_push_score_the_sum_on_the_chickens(chickens, bead, pull, push):
    stocks = {"chickens": chickens, "rosary": (bead, bead)}
    game = done("farmer pull", stocks)
    assert (earned(game), game.each("shillings")[:2]) == ((pull, 2 if pull else 0), [9, 0])
    assert (game.state.chickens, game.state.rosary) == ([*chickens, bead], [bead])
    game = done("monk push", stocks)
    assert (earned(game), game.each("shillings")[:2]) == ((push, 0), [11, 1])
    assert game.state.charities == {"farmers_purse": 3, "church_coffer": 0}


@rules("FEU-16.3", "FEU-15.5", "FEU-15.6", "FEU-15.10")
@pytest.mark.parametrize(
    ("market", "goods", "vp"),
    [
        (BLANK, "iron*3 wood*2", 0),
        (BLANK, "saltpeter sulfur iron wood food", 4),
        ((4, 0, 0, 0, 0), "iron*4 wood", 4),
        ((3, 3, 3, 0, 0), "saltpeter sulfur iron wood*2", 6),
        ((3, 3, 3, 3, 3), "saltpeter sulfur iron wood food", 6),
        ((3, 3, 3, 3, 0), "food*3 iron wood", 6),
        ((2, 2, 2, 2, 0), "food*3 iron wood", 5),
    ],
)
def test_a_farmer_push_scores_new_rows_or_columns_and_always_splits(market, goods, vp):
    game = done("farmer push", {"market": market, "barn": f"{goods} sulfur"}, goods=goods)
    assert (game.a.vp, game.state.barn, game.each("shillings")[:2]) == (
        vp,
        stock("sulfur"),
        [11, 1],
    )


@rules("FEU-16.4")
@pytest.mark.parametrize(
    ("good", "price"), [("saltpeter", 7), ("sulfur", 6), ("iron", 4), ("wood", 4), ("food", 3)]
)
def test_three_goods_are_bought_from_the_right_of_their_shelf(good, price):
    game = Kingdom(Exile("guild", shillings=20, barrel=3), market=(4,) * 5)
    game.refuses(guild("merchant trade", f"{good}*4"), "FEU-15.4")
    game.play(guild("merchant trade", f"{good}*3"))
    assert (game.a.goods, game.state.market[good]) == (stock(f"{good}*3"), 1)
    assert game.a.shillings == 20 - price


@rules("FEU-16.5", "FEU-15.5")
@pytest.mark.parametrize(("goods", "result"), [("iron*3", (3, 2)), ("iron*2 wood", (0, 0))])
def test_a_merchant_pull_moves_three_goods_and_may_fall_short(goods, result):
    game = entitled("merchant pull", market=(0, 0, 1, 0, 0), barn="iron*3 wood")
    game.refuses(guild("merchant pull", "iron*2"), "FEU-15.4")
    game.play(guild("merchant pull", goods))
    assert (earned(game), game.state.market) == (result, stock(f"iron {goods}"))


@rules("FEU-16.6", "FEU-16.8")
@pytest.mark.parametrize(
    ("name", "goods", "result"),
    [
        ("merchant push", "wood*2 food*2", (0, 0)),
        ("merchant push", "wood*3 food", (4, 0)),
        ("merchant push", "saltpeter sulfur iron food", (6, 0)),
        ("alchemist pull", "wood*2", (0, 0)),
        ("alchemist pull", "iron sulfur", (3, 2)),
    ],
)
def test_the_workshop_scores_piles_brought_up_to_three(name, goods, result):
    game = done(name, {"workshop": (2, 2, 2, 0, 0)}, goods=goods)
    assert (earned(game), game.state.workshop) == (
        result,
        stock(f"saltpeter*2 sulfur*2 iron*2 {goods}"),
    )


@rules("FEU-16.7", "FEU-5.4")
def test_buying_the_last_vessel_opens_the_ferries():
    game = Kingdom(Exile("guild", shillings=3))
    game.refuses(guild("alchemist trade", vessel="submersible"), "FEU-16.7")
    game.play(guild("alchemist trade", vessel="ship"))
    assert (game.a.vessels, game.table.view(PUBLIC).ferries_open) == (["ship"], True)


@rules("FEU-16.9", "FEU-16.12")
@pytest.mark.parametrize(
    ("name", "inventions", "left", "result"),
    [
        ("alchemist push", "ship", (3, 3, 3, 1, 2), (4, 0)),
        ("alchemist push", "submersible flying_machine", (3, 3, 0, 2, 1), (5, 0)),
        ("alchemist push", "flying_machine*2 krud", (1, 2, 1, 1, 1), (6, 0)),
        ("knight pull", "submersible", (3, 3, 1, 3, 2), (3, 2)),
    ],
)
def test_inventions_are_paid_by_the_workshop_and_vessels_go_on_sale(name, inventions, left, result):
    game = done(name, {"workshop": (3,) * 5, "for_sale": ""}, inventions=inventions)
    assert (counts(game.state.workshop), earned(game)) == (left, result)
    assert sorted(game.state.for_sale) == sorted(n for n in words(inventions) if n != "krud")


@rules("FEU-16.9", "FEU-16.12", "FEU-1.3")
def test_inventing_is_limited_in_number_and_by_the_general_supply():
    entitled("knight pull").refuses(guild("knight pull", inventions="ship krud"), "FEU-15.4")
    game = entitled("alchemist push", for_sale="ship*3")
    game.refuses(guild("alchemist push", inventions="ship"), "FEU-16.9")


@rules("FEU-16.10", "FEU-2.5")
def test_krud_fills_dummy_rows_too_and_only_as_far_as_markers_last():
    game = Kingdom(Exile("guild", "alchemist", markers=15), seats=2, rows=(3, 4, 5, 0))
    game.play(guild("alchemist push", inventions="krud"))
    assert game.state.rows == [4, 6, 6, 1]


@rules("FEU-16.11", "FEU-16.14")
def test_a_row_of_two_is_bought_whole_but_tames_nothing():
    game = Kingdom(Exile("guild", rules=HERE, shillings=3))
    game.refuses(guild("knight trade", monster="behemoth", location=HERE), "FEU-16.14")
    game.play(guild("knight trade"))
    assert (game.a.markers, game.state.rows) == (7, [0, 2, 2, 2])


@rules("FEU-16.14")
@pytest.mark.parametrize(
    ("monster", "lair", "unfit"), [("behemoth", HERE, "sea_1"), ("sea_serpent", "sea_1", HERE)]
)
def test_three_markers_tame_a_wild_monster_where_it_can_move(monster, lair, unfit):
    a = Exile("guild", "monk", "sea_1", shillings=3)
    game = Kingdom(a, a._replace(rules=""), rows=(4, 4, 2, 2))
    for location in (unfit, "desert_1"):
        game.refuses(guild("knight trade", monster=monster, location=location), "FEU-16.14")
    spare = game.state.spare_markers[A]
    game.play(guild("knight trade", monster=monster, location=lair))
    assert (game.state.pieces(A)[monster], game.a.markers) == (lair, 5 + 1)
    assert game.state.spare_markers[A] == spare + 2
    game.refuses(guild("knight trade", monster=monster, location=HERE), "FEU-16.14")


@rules("FEU-16.13", "FEU-16.16", "FEU-15.6")
@pytest.mark.parametrize(
    ("name", "scrolls", "spaces", "result"),
    [
        ("knight push", "", "r1c1", (0, 0)),
        ("knight push", "", "r3c1", (4, 0)),
        ("knight push", "", "r1c3 r3c1", (4, 0)),
        ("knight push", "", "r1c2 r2c2 r1c3", (5, 0)),
        ("knight push", "r1c1:2 r1c2:2 r2c1:2", "r1c3 r2c2 r3c1", (6, 0)),
        ("noble pull", "", "r1c1 r2c2", (0, 0)),
        ("noble pull", "", "r2c1 r2c2", (3, 2)),
    ],
)
def test_markers_become_seals_that_complete_lines(name, scrolls, spaces, result):
    rows = (A, C, D)[: len(spaces.split())]
    game = done(name, {"scrolls": scrolls, "rows": (2,) * 4, "seats": 2}, rows=rows, spaces=spaces)
    assert (earned(game), game.state.rows) == (result, [2 - (n in rows) for n in range(4)])
    assert set(game.state.scrolls) >= set(spaces.split())


@rules("FEU-16.16", "FEU-15.4")
def test_a_noble_pull_takes_two_markers_unless_only_one_can_move():
    one = guild("noble pull", rows=(B,), spaces="r1c2")
    entitled("noble pull").refuses(one, "FEU-15.4")
    game = entitled("noble pull", rows=(0, 5, 0, 0))
    game.play(one)
    assert earned(game) == (3, 2)


@rules("FEU-16.17", "FEU-16.19")
@pytest.mark.parametrize(
    ("name", "rosary", "spaces", "total", "result"),
    [
        ("noble push", (), "r1c1 r1c3", 4, (0, 0)),
        ("noble push", (), "r1c1 r2c2", 5, (4, 0)),
        ("noble push", (3,), "r2c2 r3c1", 10, (4, 0)),
        ("noble push", (2, 2), "r2c2 r3c1", 11, (5, 0)),
        ("noble push", (2, 3, 5), "r1c1 r3c1", 16, (5, 0)),
        ("noble push", (2, 3, 5), "r2c2 r3c1", 17, (6, 0)),
        ("noble push", (2, 2, 2, 2, 3, 3), "r1c1", 16, (5, 0)),
        ("monk pull", (3, 5), "r1c1", 10, (0, 0)),
        ("monk pull", (3, 5), "r2c2", 11, (3, 2)),
    ],
)
def test_seals_become_beads_and_the_whole_rosary_scores(name, rosary, spaces, total, result):
    game = done(name, {"rosary": rosary}, spaces=spaces)
    assert (sum(game.state.rosary), earned(game)) == (total, result)
    assert not set(game.state.scrolls) & set(spaces.split())


@rules("FEU-16.15", "FEU-16.18", "FEU-15.11")
def test_seals_are_bought_two_at_most_and_a_bead_from_an_end_of_the_rosary():
    game = Kingdom(Exile("guild", shillings=9), rosary=(2, 3, 3, 5))
    game.refuses(guild("noble trade", spaces="r1c1 r1c3 r2c2"), "FEU-15.4")
    game.refuses(guild("noble trade", spaces="r1c2"), "FEU-16.15")
    game.play(guild("monk trade"))
    assert (game.a.beads, game.state.rosary) in (([2], [3, 3, 5]), ([5], [2, 3, 3]))
    assert game.a.shillings == 6


@rules("FEU-15.7")
@pytest.mark.parametrize(
    ("reeves", "new", "vp"), [("", True, 1), ("monk", False, 1), ("monk noble", False, 2)]
)
def test_reeves_score_even_when_a_push_falls_short(reeves, new, vp):
    game = Kingdom(Exile("guild", "monk noble", reeves=reeves), chickens=(), rosary=(2, 2))
    game.play(guild("monk push", reeve=new))
    assert game.a.points == {"Reeves": vp}


@rules("FEU-15.7")
@pytest.mark.parametrize("a", [{"reeves": "monk"}, {"reeves": "noble knight"}, {"military": 3}])
def test_a_reeve_needs_a_free_disc_and_is_one_of_two_in_different_guilds(a):
    game = Kingdom(Exile("guild", "monk noble knight", shillings=3, **a))
    game.refuses(guild("monk push", reeve=True), "FEU-15.7")
    game.refuses(guild("monk trade", reeve=True), "FEU-15.7")
    game.play(guild("monk trade"))
    assert game.a.vp == 0


@rules("FEU-15.8", "FEU-15.9")
@pytest.mark.parametrize(("rosary", "result"), [((3, 5), (6, 2)), ((2, 2), (3, 0))])
def test_a_feast_at_a_feudum_takes_a_journeymans_pull(rosary, result):
    a, host = Exile("guild", "noble", barrel=1), Exile(rules=f"{HERE}:monk")
    game = Kingdom(a, Exile(pawns="monk@sea_1*3"), host, rosary=rosary)
    game.refuses(guild("monk push", feast=True), "FEU-15.8")
    game.refuses(guild("monk pull", spaces="r2c2", feast=True, reeve=True), "FEU-15.9")
    game.play(guild("monk pull", spaces="r2c2", feast=True))
    assert (earned(game), game.state.ranks["monk"]) == (result, [B, C])


@rules("FEU-15.8")
@pytest.mark.parametrize(
    ("a", "b"),
    [
        ({"monsters": "behemoth"}, "monk"),
        ({"pawns": "noble"}, "monk@sea_1 knight"),
        ({"pawns": "monk*2"}, "monk"),
    ],
)
def test_a_feast_needs_a_pawn_beside_the_hosts_pawn_of_that_guild(a, b):
    game = Kingdom(Exile("guild", barrel=1, **a), Exile(pawns=b))
    game.refuses(guild("monk push", feast=True), "FEU-15.8")


@rules("FEU-15.9", "FEU-15.10")
def test_a_journeyman_who_feasts_gets_both_halves_and_nothing_for_a_reeve():
    a = Exile("guild", "monk", barrel=1, reeves="monk")
    game = Kingdom(a, Exile(pawns="monk*2"), rosary=(2, 2), coffer=5)
    game.play(guild("monk push", feast=True))
    assert (game.a.points, game.each("shillings")) == ({"Guild work": 4, "Feasts": 3}, [5, 0, 0, 0])
