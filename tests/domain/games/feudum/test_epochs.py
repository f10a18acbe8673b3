"""The progress die, the dawns and the final scoring."""

import pytest

from domain.games.feudum import commands as c
from domain.games.feudum.events.dawn import TileRemoved
from domain.games.feudum.state import cubes
from tests.support.games.feudum import (
    PACK,
    A,
    B,
    C,
    Exile,
    Kingdom,
    Lying,
    at_dawn,
    counts,
    ended,
    words,
)

rules = pytest.mark.rules
ONE_IN_EACH_REGION = words("sea_1 island_1 forest_1 desert_1 badlands_1 mountain_1")


def round_ended(epoch, stacks, **options):
    game = Kingdom(seats=2, epoch=epoch, stacks=stacks, **options)
    game.forfeit_all()
    return game


@rules("FEU-18.1")
def test_the_die_chooses_evenly_among_stacks_that_are_not_of_a_later_epoch():
    games = [round_ended(2, (1, 3, 2, 3, 2, 2), seed=seed) for seed in "abcdefghijklmnop"]
    removed = {game.events(TileRemoved)[0].region for game in games}
    assert removed == {"sea", "forest", "badlands", "mountain"}
    assert round_ended(1, (2,) * 6).events(TileRemoved) == []


@rules("FEU-18.2")
@pytest.mark.parametrize(
    ("epoch", "stacks", "after"),
    [
        (1, (2, 2, 1, 1, 1, 1), 1),
        (1, (2, 2, 2, 1, 1, 1), 2),
        (2, (3, 2, 2, 2, 2, 2), 2),
        (2, (3, 3, 2, 2, 2, 2), 3),
        (3, (3, 3, 3, 3, 3, 3), 3),
        (3, (4, 3, 3, 3, 3, 3), 4),
        (4, (3, 3, 3, 3, 3, 3), 4),
        (4, (4, 4, 4, 4, 4, 4), 5),
    ],
)
def test_each_epoch_needs_one_stack_fewer(epoch, stacks, after):
    game = round_ended(epoch, stacks)
    assert (game.state.epoch, game.winners is not None) == (after, after == 5)


@rules("FEU-18.3")
def test_dawn_scores_ranks_as_they_stand_after_nourishing():
    fed = Exile(pawns="monk noble", goods="food*2")
    game = at_dawn(2, Exile(pawns="monk*2"), fed, fed, fed)
    assert game.each("points") == [{}, *({"Guild ranks": vp} for vp in (10, 6, 2))]


@rules("FEU-18.3")
@pytest.mark.parametrize(("regions", "vp"), list(enumerate([1, 3, 5, 7, 9, 11], start=1)))
def test_dawn_scores_each_region_once(regions, vp):
    game = at_dawn(2, Exile(rules=" ".join(["sea_2", *ONE_IN_EACH_REGION[:regions]])))
    assert game.a.points == {"Regions": vp}


def landscapes(epoch=2):
    """B tends a stocked and an empty one, and is an idle serf too. C tends one. One has no serf."""
    lying = {
        "sea_1": Lying(landscape="orchard", produce=1),
        "island_1": Lying(landscape="silver_mine"),
        "forest_1": Lying(landscape="silver_mine"),
        "desert_1": Lying(landscape="orchard"),
    }
    b, ruler = Exile(serf="sea_1 island_1 mountain_1"), Exile(rules=" ".join(ONE_IN_EACH_REGION))
    return at_dawn(epoch, ruler, b, Exile(serf="forest_1"), lying=lying)


@rules("FEU-18.3")
def test_dawn_scores_landscapes_before_filling_and_only_tending_serfs_hold_a_region():
    assert landscapes().each("points")[:3] == [
        {"Regions": 11},
        {"Landscapes": 6, "Regions": 3},
        {"Landscapes": 2, "Regions": 1},
    ]


@rules("FEU-18.5", "FEU-7.6")
@pytest.mark.parametrize("epoch", [2, 5])
def test_every_landscape_is_filled_and_the_serfs_decide_at_once(epoch):
    game = landscapes(epoch)
    assert game.waiting_on == (B, C)
    game.refuses(c.Collect(("forest_1",)), "FEU-7.6", seat=B)
    game.play(c.Collect(("island_1",)), c.Collect(("sea_1",)), seat=B)
    game.play(c.Collect(("forest_1",)), seat=C)
    assert [game.state.sites[id].produce for id in ONE_IN_EACH_REGION[:4]] == [0, 3, 0, 3]
    assert [(n.goods["food"], n.shillings) for n in game.state.players[:3]] == [
        (1, 1),
        (3, 0),
        (0, 2),
    ]


@rules("FEU-18.5", "FEU-1.3")
def test_a_short_bag_fills_landscapes_in_turn_order_and_untended_ones_last():
    lying = dict.fromkeys(("sea_1", "sea_2", "sea_3"), Lying(landscape="orchard"))
    ruler = Exile(rules="sea_1 sea_2 sea_3", goods="food*41")
    game = at_dawn(2, ruler, Exile(serf="sea_3"), Exile(serf="sea_2"), lying=lying)
    assert [game.state.sites[id].produce for id in lying] == [0, 1, 3]


@rules("FEU-14.4", "FEU-14.5", "FEU-7.7")
def test_targets_collected_at_dawn_take_a_waiting_rank_too_late_to_score():
    a = Exile(pawns="monk", serf="sea_1", goods="food")
    lying = {"sea_1": Lying(landscape="archery_butt")}
    game = Kingdom(a, Exile("", rules="sea_1"), seats=2, stacks=(2,) * 6, lying=lying)
    with game.given() as state:
        state.spare_markers[A] += game.a.markers + 1
        game.a.markers, state.ranks["monk"] = 0, []
    game.forfeit_all()
    game.play(c.Collect(("sea_1",)))
    assert (game.state.ranks["monk"], game.a.markers) == ([A], 1)
    assert "Guild ranks" not in game.a.points


@rules("FEU-18.4", "FEU-1.1")
def test_disloyalty_is_the_same_for_two_feudums_and_can_make_a_score_negative():
    game = at_dawn(4, Exile(rules="sea_1:monk sea_2:monk"), Exile(rules="sea_3:town"))
    assert game.table.totals()[:2] == [5 + 1 - 7, 1]


@rules("FEU-18.6")
@pytest.mark.parametrize(
    ("epoch", "locations"),
    [
        (2, "sea_2 island_4 forest_3 desert_2 badlands_5 mountain_2"),
        (3, "sea_3 island_2 forest_3 desert_5 badlands_5 mountain_2"),
        (4, "sea_2 island_3 forest_1 desert_2 badlands_1 mountain_1"),
        (5, ""),
    ],
)
def test_goods_turn_up_by_the_compass(epoch, locations):
    sites = at_dawn(epoch).state.sites
    assert [id for id, site in sites.items() for _ in cubes(site.goods)] == locations.split()


@rules("FEU-18.7")
def test_only_the_third_dawn_tops_up_the_guilds_and_it_removes_nothing():
    stocks = {"market": (4, 0, 1, 4, 0), "workshop": (0, 3, 0, 0, 0), "rows": (0, 1, 5, 2)}
    stocks |= {"barn": "iron", "for_sale": "", "scrolls": "r1c2:2", "rosary": (5,), "chickens": ()}
    state = at_dawn(3, **stocks).state
    assert (counts(state.market), counts(state.workshop)) == ((4, 3, 4, 4, 4), (3, 3, 3, 3, 1))
    assert (state.rows, set(PACK.scroll) - set(state.scrolls)) == ([2, 2, 5, 2], {"r2c1"})
    others = (cubes(state.barn), state.for_sale, state.rosary, state.chickens)
    assert [len(each) for each in others] == [10, 2, 4, 1]
    assert [at_dawn(epoch, **stocks).state.rows for epoch in (2, 4)] == [[0, 1, 5, 2]] * 2


@rules("FEU-19.1", "FEU-19.4")
def test_a_last_call_lets_tiles_and_mandates_count():
    a, b = Exile(goods="food", shillings=5, writs="small_alchemy"), Exile(tiles="orchard")
    game = at_dawn(5, a, b)
    assert (game.waiting_on, game.winners) == ((A, B), None)
    game.play(c.ExchangeTile("orchard", "sulfur"), seat=B)
    game.play(c.PlayMandate("small_alchemy", "low"), c.Pass(), seat=A)
    game.play(c.StoreSulfur(1), c.Pass(), seat=B)
    assert (game.a.points, game.b.barrel, game.winners) == ({"Shillings": 2}, 1, (A,))


@rules("FEU-19.2")
@pytest.mark.parametrize(
    ("spaces", "points"),
    [
        ((1, 2, 2, 0), [3, 5, 5, 0]),
        ((3, 3, 5, 7), [9, 9, 13, 17]),
        ((5, 6, 7, 7), [11, 13, 17, 17]),
    ],
)
def test_each_section_of_the_voyage_has_its_own_leaders(spaces, points):
    assert ended(*(Exile(voyage=space) for space in spaces)).table.totals() == points


@rules("FEU-19.3")
@pytest.mark.parametrize(
    ("kinds", "locations", "sets"),
    [
        ("outpost farm town", 3, 0),
        ("farm*6", 6, 2),
        ("outpost farm*2 town*2 monk*2", 11, 2),
        ("outpost farm monk*2", 8, 1),
        ("monk*2 noble", 9, 1),
        ("town*4 monk", 7, 1),
    ],
)
def test_feudums_are_wild_in_as_many_sets_as_can_be_made(kinds, locations, sets):
    lands = " ".join(f"{id}:{kind}" for id, kind in zip(PACK.location, words(kinds), strict=False))
    scores = ended(Exile(rules=lands), Exile(serf="sea_1")).table.scores()
    assert (scores[A]["Locations"], scores[A]["Sets"]) == (locations, 3 * sets)
    assert sum(scores[B].values()) == 0


@rules("FEU-1.1", "FEU-19.6")
@pytest.mark.parametrize(
    ("a", "b", "winners"),
    [
        (Exile(shillings=6), Exile(shillings=5, barrel=3), (A,)),
        (Exile(shillings=5, goods="sulfur*2"), Exile(shillings=3, barrel=1), (B,)),
        (Exile(shillings=3, barrel=1), Exile(shillings=4, barrel=1), (A, B)),
    ],
)
def test_most_points_win_then_most_wine_and_else_the_win_is_shared(a, b, winners):
    assert ended(a, b).winners == winners
