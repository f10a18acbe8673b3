"""Influence, Improve, Harvest, Tax and Repeat."""

from collections import Counter

import pytest

from domain.games.feudum import commands as c
from domain.games.feudum.state import Wild, cubes, shift
from domain.games.feudum.supplies import draw_goods
from tests.support.games.feudum import (
    HERE,
    PACK,
    A,
    B,
    Exile,
    Kingdom,
    Lying,
    guild,
    stock,
    walk,
    words,
)
from tests.support.scenario import Loaded

rules = pytest.mark.rules


@rules("FEU-6.1", "FEU-6.3")
def test_one_marker_goes_to_each_location_with_a_pawn():
    a = Exile("influence", "monk monk@sea_1 monk@sea_2", "sea_1", monsters="sea_serpent@sea_3")
    game = Kingdom(a, Exile(rules="sea_2+"))
    game.refuses(c.Influence(("sea_3",)), "FEU-6.1")
    game.refuses(c.Influence((HERE, HERE)), "FEU-6.1")
    game.play(c.Influence((HERE, "sea_1", "sea_2")))
    markers = [game.markers_at(id) for id in (HERE, "sea_1", "sea_2")]
    assert (markers, game.a.markers) == ([(A, None, False), (A, None, True), (B, A, True)], 2)


@rules("FEU-6.1", "FEU-6.2")
def test_influence_needs_markers_and_room():
    game = Kingdom(Exile("influence", "monk monk@sea_1 monk@sea_2", "sea_2+", markers=1))
    game.refuses(c.Influence((HERE, "sea_1")), "FEU-6.1")
    game.refuses(c.Influence(("sea_2",)), "FEU-6.2")


@rules("FEU-6.3", "FEU-14.1")
def test_a_feudum_and_its_stars_can_be_taken_by_influence():
    game = Kingdom(Exile("influence", "noble", serf=HERE), Exile(rules=f"{HERE}:monk"))
    game.play(c.Influence((HERE,)))
    assert (game.markers_at(), game.state.ranks["monk"]) == ((A, B, True), [A])


@rules("FEU-6.4")
@pytest.mark.parametrize(("pawns", "shillings"), [("monk merchant@sea_1", 1), ("merchant", 0)])
def test_money_needs_a_shilling_and_a_merchant_on_the_spot(pawns, shillings):
    game = Kingdom(Exile("influence", pawns, shillings=shillings), Exile(rules=HERE))
    game.refuses(c.Influence((HERE,), HERE), "FEU-6.4")


@rules("FEU-7.1", "FEU-7.2", "FEU-7.3")
@pytest.mark.parametrize(
    ("old", "new", "tile", "left", "vp", "goods"),
    [
        ("outpost", "farm", 1, ("iron", 1), 2, "food"),
        ("farm", "town", 1, ("wood", 1), 3, ""),
        ("town", "feudum", 4, ("iron wood", 0), 7, "food"),
    ],
)
def test_each_improvement_has_its_price_and_scores_its_tile(old, new, tile, left, vp, goods):
    a = Exile("improve", rules=f"{HERE}:{old}+", goods="iron wood", seals=1)
    lying = {HERE: Lying("food", "orchard", 2)}
    game = Kingdom(a, Exile(serf=HERE), epoch=4, stacks=(4, 4, tile, 4, 4, 4), lying=lying)
    game.play(c.Improve(HERE, "monk" if new == "feudum" else None))
    site = game.state.sites[HERE]
    assert (site.kind, site.goods, site.produce) == (new, stock(goods), 2)
    assert (game.a.goods, len(game.a.seals), game.a.vp) == (stock(left[0]), left[1], vp)
    assert (game.markers_at(), game.state.stacks["forest"]) == ((A, B, True), tile + 1)


@rules("FEU-7.1", "FEU-1.3", "FEU-1.7")
def test_a_feudum_takes_a_town_of_ones_own_a_seal_and_a_disc_of_its_guild():
    a = Exile("improve", rules=f"{HERE}:town sea_1:monk", serf="sea_3", beads=(2,), tiles="orchard")
    b = Exile(rules="sea_2:monk sea_3:town")
    Kingdom(a, b).refuses(c.Improve(HERE, "noble"), "FEU-7.1")
    game = Kingdom(a._replace(seals=1), b)
    for location, id in ((HERE, "monk"), ("sea_1", "noble"), ("sea_3", "noble")):
        game.refuses(c.Improve(location, id), "FEU-7.1")
    game.play(c.Improve(HERE, "noble"))
    assert game.state.ranks["noble"] == [A]


@rules("FEU-1.4")
def test_farms_and_shillings_never_run_out():
    farms = " ".join(f"{each.id}:farm" for each in PACK.locations[:10])
    towns = " ".join(f"{each.id}:town" for each in PACK.locations[10:20])
    a = Exile("improve", rules="mountain_1", goods="wood", shillings=500)
    game = Kingdom(a, Exile(rules=towns), Exile(rules=farms))
    game.play(c.Improve("mountain_1"), c.Tax())
    assert (game.state.sites["mountain_1"].kind, game.b.shillings) == ("farm", 11)


@rules("FEU-1.7")
def test_a_tile_pays_for_a_good_and_no_cube_moves():
    game = Kingdom(Exile("improve", rules=HERE, tiles="orchard"), stacks=(2,) * 6)
    bag = dict(game.state.bag)
    game.refuses(c.Improve(HERE, tiles=(Wild("orchard", "iron"),)), "FEU-1.7")
    game.refuses(c.Improve(HERE, tiles=(Wild("silver_mine", "wood"),)), "FEU-1.7")
    game.play(c.Improve(HERE, tiles=(Wild("orchard", "wood"),)))
    assert (game.state.sites[HERE].kind, game.a.tiles, game.state.bag) == ("farm", [], bag)


def tended(tile, **options):
    a = Exile("improve", serf=HERE, goods="wood", tiles=tile)
    game = Kingdom(a._replace(**options), Exile(rules=HERE))
    game.play(c.Tend(HERE, tile))
    return game


@rules("FEU-7.5", "FEU-7.6", "FEU-7.7", "FEU-1.6")
@pytest.mark.parametrize(
    ("tile", "gained"),
    [
        ("orchard", lambda player: player.goods["food"]),
        ("silver_mine", lambda player: player.shillings),
        ("sulfur_mine", lambda player: player.new_sulfur),
        ("archery_butt", lambda player: player.markers - 5),
    ],
)
def test_a_serf_who_collects_gives_the_ruler_one_of_three(tile, gained):
    game = tended(tile)
    assert (game.a.vp, game.a.goods, game.state.sites[HERE].produce) == (2, stock(""), 3)
    game.play(c.Collect((HERE,)))
    assert (gained(game.a), gained(game.b), game.state.sites[HERE].produce) == (2, 1, 0)
    assert game.waiting_on == ((A, B) if tile == "sulfur_mine" else (B,))


@rules("FEU-7.5", "FEU-7.6")
def test_what_is_left_cannot_be_collected_later_and_a_landscape_is_never_replaced():
    game = tended("orchard", hand="improve repeat", goods="wood*2 saltpeter", tiles="orchard*2")
    game.play(c.Collect())
    game.turn_of(A)
    game.refuses(c.Collect((HERE,)), "FEU-3.5")
    game.refuses(c.Tend(HERE, "orchard", repeat=True), "FEU-7.5")
    assert game.state.sites[HERE].produce == 3


@rules("FEU-7.5")
def test_only_a_serf_tends_and_the_tile_does_not_pay_for_itself():
    ruler = Exile("improve", rules=HERE, goods="wood", tiles="orchard")
    Kingdom(ruler).refuses(c.Tend(HERE, "orchard"), "FEU-7.5")
    game = Kingdom(Exile("improve", serf=HERE, tiles="orchard"), ruler)
    game.refuses(c.Tend(HERE, "orchard", tiles=(Wild("orchard", "wood"),)), "FEU-7.5")


@rules("FEU-7.7", "FEU-1.3")
def test_targets_take_no_markers_from_the_knights():
    game = tended("archery_butt", markers=16)
    game.play(c.Collect((HERE,)))
    assert (game.a.markers, game.state.rows[A], game.state.spare_targets) == (17, 2, 12)


@rules("FEU-9.1", "FEU-9.2", "FEU-9.3")
@pytest.mark.parametrize(
    ("lands", "beads", "total", "kept"),
    [
        ("sea_1:town", (), 5, 1),
        ("sea_1:farm", (), 6, 1),
        ("sea_1:farm sea_2:monk", (), 7, 2),
        ("", (3,), 8, 3),
        ("", (2, 2), 9, 3),
        ("sea_1:farm", (5,), 10, 4),
    ],
)
@pytest.mark.parametrize("favours", [False, True])
def test_a_harvest_follows_its_chart(lands, beads, total, kept, favours):
    a = Exile("harvest", rules=f"{HERE}:farm {lands}", beads=beads, barrel=3)
    game = Kingdom(a, lying={HERE: Lying("wood*7", "orchard", 3)})
    game.play(c.Harvest(HERE, favours))
    shares = (len(cubes(game.state.sites[HERE].goods)) - 7, len(cubes(game.a.goods)))
    assert shares == ((total - kept, kept) if favours else (total, 0))
    assert (game.a.vp, len(game.a.seals)) == (1, len(beads) * favours)


@rules("FEU-9.1")
def test_only_a_ruled_farm_with_room_is_harvested():
    a = Exile("harvest", rules=f"{HERE}:farm sea_1:town", serf="sea_2")
    game = Kingdom(a, Exile(rules="sea_2:farm"), lying={HERE: Lying("wood*10")})
    for location in (HERE, "sea_1", "sea_2"):
        game.refuses(c.Harvest(location), "FEU-9.1")


def with_bag(game, goods):
    """All other goods go to the last player."""
    with game.given() as state:
        shift(cubes(state.bag), state.bag, state.players[-1].goods)
        shift(words(goods), state.players[-1].goods, state.bag)
    return game


@rules("FEU-9.3", "FEU-1.3")
def test_a_short_bag_serves_the_farm_first():
    game = with_bag(Kingdom(Exile("harvest", rules=f"{HERE}:farm", beads=(5,))), "wood*7")
    game.play(c.Harvest(HERE, favours=True))
    assert (game.state.sites[HERE].goods, game.a.goods) == (stock("wood*6"), stock("wood"))


@rules("FEU-1.5")
def test_each_cube_of_the_bag_has_one_chance():
    game = with_bag(Kingdom(), "saltpeter iron*3 food*2").game
    drawn = []
    for value in range(6):
        game.chance = Loaded(value)
        drawn += draw_goods(game, 1)
        assert game.chance.draws[0].bound == 6
    assert Counter(drawn) == {"saltpeter": 1, "iron": 3, "food": 2}


@rules("FEU-9.4")
def test_a_farmer_picks_favours_from_the_yield():
    a, inspect = Exile("harvest", rules=f"{HERE}:farm", beads=(2,)), c.Harvest(HERE, True, True)
    Kingdom(a).refuses(inspect, "FEU-9.4")
    game = with_bag(Kingdom(a._replace(pawns="farmer@sea_1")), "iron wood*3 food*3")
    game.play(inspect)
    for goods in ("iron*2", "saltpeter wood", "wood", "wood*3"):
        game.refuses(c.TakeFavours(words(goods)), "FEU-9.4")
    game.play(c.TakeFavours(words("iron wood")))
    assert game.state.sites[HERE].goods == stock("wood*2 food*3")
    assert (game.a.goods, game.a.beads) == (stock("iron wood"), [])


@rules("FEU-10.1")
@pytest.mark.parametrize(("lands", "due"), [("sea_1:farm", 2), ("sea_1:town sea_2:monk", 4)])
def test_tax_needs_a_town_and_counts_further_ones_and_feudums(lands, due):
    game = Kingdom(Exile(rules=f"{HERE}:town {lands}"), Exile(pawns="knight", rules="sea_3:monk"))
    game.refuses(c.Tax(reinforce=True), "FEU-10.2")
    game.play(c.Tax())
    assert game.a.shillings == due
    game.refuses(c.Tax(), "FEU-10.1")
    game.refuses(c.Tax(reinforce=True), "FEU-10.1")


@rules("FEU-10.2", "FEU-3.8")
@pytest.mark.parametrize(("markers", "row"), [(15, 2), (16, 1)])
def test_reinforcements_come_from_the_row_only_when_the_general_supply_is_out(markers, row):
    game = Kingdom(Exile(pawns="knight*2", rules=f"{HERE}:town", markers=markers))
    game.play(c.Tax(reinforce=True))
    assert (game.a.markers, game.state.rows[A]) == (markers + 1, row)


@rules("FEU-13.1", "FEU-13.2")
@pytest.mark.parametrize(
    ("card", "command", "fee", "done"),
    [
        ("move", walk("forest_1"), 0, lambda game: game.a.pawns[0].location == "forest_1"),
        ("influence", c.Influence((HERE,)), 0, lambda game: game.markers_at()[0] == A),
        ("guild", guild("knight trade"), 0, lambda game: game.a.markers == 7),
        ("migrate", c.Withdraw(0), 1, lambda game: not game.a.pawns[0]),
        ("improve", c.Improve("sea_1"), 1, lambda game: game.a.vp == 2),
        ("explore", c.Explore(), 1, lambda game: len(game.a.drawn) == 2),
        ("harvest", c.Harvest("sea_2"), 1, lambda game: game.a.vp == 1),
        ("tax", c.Tax(), 1, lambda game: game.a.shillings == 5),
    ],
)
def test_a_played_card_is_repeated_for_nothing_or_for_a_saltpeter(card, command, fee, done):
    a = Exile("repeat", "noble", "sea_1 sea_2:farm sea_3:town", goods="saltpeter wood", shillings=3)
    again = command.but(repeat=True)
    Kingdom(a).refuses(again, "FEU-13.1")
    if fee:
        Kingdom(a._replace(played=card, goods="wood")).refuses(again, "FEU-13.2")
    game = Kingdom(a._replace(played=card))
    game.play(again)
    assert (done(game), game.a.goods["saltpeter"], game.a.hand) == (True, 1 - fee, [])


@rules("FEU-13.3")
def test_conquer_defend_and_a_guild_already_used_are_not_repeated():
    a = Exile("guild repeat tax", "noble", goods="saltpeter", barrel=1, shillings=6, pouch="sulfur")
    game = Kingdom(a._replace(played="conquer defend"), Exile(pawns="monk"))
    game.play(guild("monk push", feast=True))
    for command in (c.Attack(HERE, B, 0), c.Defend(), guild("monk trade")):
        game.refuses(command.but(repeat=True), "FEU-13.3")
    assert game.offers(guild("knight trade", repeat=True))
