"""Twenty-eight worked cases. Unless one says otherwise, A is to play against B, C and D."""

import pytest

from domain.games.feudum import commands as c
from domain.games.feudum.events.dawn import TileRemoved
from domain.games.feudum.events.guilds import FarmShipped
from tests.support.games.feudum import (
    FEUDUM,
    HERE,
    A,
    B,
    C,
    Exile,
    Kingdom,
    Lying,
    at_dawn,
    counts,
    ended,
    guild,
    stock,
    walk,
)
from tests.support.scenario import Scenario

rules = pytest.mark.rules


@rules("FEU-2.4", "FEU-2.5", "FEU-2.8")
def test_01_set_up_for_two():
    game = Scenario(FEUDUM, seats=2)
    first = game.state.first
    game.play(
        *[c.TakeGoods(("iron", "wood", "food"))] * 2, *[c.PlacePawn("knight", "desert_3")] * 2
    )
    state = game.state
    assert (sum(state.bag.values()), len(state.pile), state.rows) == (105, 8, [2, 2, 2, 2])
    assert state.ranks["knight"] == [first, 1 - first]
    assert ([each.markers for each in state.players], state.spare_markers[:2]) == ([6, 6], [11, 11])
    assert state.sites["desert_3"].ruler is None


@rules("FEU-15.2", "FEU-15.3", "FEU-16.4")
def test_02_a_buyer_holds_the_whole_price_even_of_what_comes_back():
    def market(shillings):
        a, b = Exile("guild", "merchant", shillings=shillings), Exile("guild", "merchant*2")
        return Kingdom(a, b)

    market(4).refuses(guild("merchant trade", "saltpeter*2"), "FEU-15.2")
    game = market(5)
    game.play(guild("merchant trade", "saltpeter*2"))
    assert (game.each("shillings"), game.state.charities["church_coffer"]) == ([2, 2, 0, 0], 1)
    assert game.a.goods == stock("saltpeter*2")
    assert "4 shillings" in game.refuses(guild("merchant trade", "saltpeter"), "FEU-15.2")


@rules("FEU-15.2", "FEU-15.3", "FEU-16.15")
def test_03_the_bank_takes_the_coins_of_an_empty_rank():
    game = Kingdom(Exile("guild", shillings=6), Exile(pawns="noble"))
    game.play(guild("noble trade", spaces="r1c3 r2c2"))
    assert (game.each("shillings"), game.state.charities["farmers_purse"]) == ([0, 2, 0, 0], 2)
    assert (sorted(game.state.scrolls), len(game.a.seals)) == (["r1c1", "r3c1"], 2)


@rules("FEU-14.1", "FEU-14.3")
def test_04_a_tie_keeps_the_rank():
    a = Exile("migrate", rules=f"{HERE}:noble sea_1:town", goods="food", played="defend")
    game = Kingdom(
        a, Exile(pawns="noble@sea_2", rules="sea_2:town"), Exile("conquer tax", "monk*3")
    )
    assert game.state.ranks["noble"] == [A, B]
    game.turn_of(C)
    game.play(c.Attack(HERE, A, "feudum"), c.Pass())
    assert (game.state.ranks["noble"], game.a.markers) == ([B], 5 + 2)
    game.turn_of(A)
    game.play(c.Migrate("noble", "sea_1"))
    assert game.state.ranks["noble"] == [B, A]


@rules("FEU-14.4", "FEU-10.2")
def test_05_no_marker_no_rank():
    a = Exile("migrate tax", "knight", "sea_1:town sea_2 sea_3", goods="food", markers=0)
    game = Kingdom(a, Exile(pawns="monk"))
    game.play(c.Migrate("monk", HERE))
    assert game.state.ranks["monk"] == [B]
    game.turn_of(A)
    game.play(c.Tax(reinforce=True))
    assert (game.a.shillings, game.a.markers, game.state.ranks["monk"]) == (2, 0, [A, B])


@rules("FEU-6.2", "FEU-6.3")
def test_06_a_location_holds_three_markers_of_two_players():
    a, b = Exile("influence", "monk", HERE), Exile("influence repeat", "monk")
    game = Kingdom(a, b, Exile("influence", "monk"))
    game.turn_of(B)
    game.play(c.Influence((HERE,)))
    assert game.markers_at() == (A, B, False)
    game.refuses(c.Influence((HERE,)), "FEU-6.2", seat=C)
    game.turn_of(B)
    game.play(c.Influence((HERE,), repeat=True))
    assert game.markers_at() == (B, A, True)
    game.turn_of(A)
    game.refuses(c.Influence((HERE,)), "FEU-6.2")


@rules("FEU-6.4")
def test_07_money_ousts_only_a_lone_ruler():
    a, bribe = Exile("influence", "merchant", shillings=1), c.Influence((HERE,), HERE)
    game = Kingdom(a, Exile(rules=f"{HERE}:town"))
    game.play(bribe)
    assert (game.markers_at(), game.each("shillings")) == ((A, B, False), [0, 0, 0, 0])
    Kingdom(a, Exile(rules=f"{HERE}:town+")).refuses(bribe, "FEU-6.4")
    Kingdom(a, Exile(rules=f"{HERE}:town"), Exile(serf=HERE)).refuses(bribe, "FEU-6.2")


@rules("FEU-7.2", "FEU-7.3", "FEU-7.4")
def test_08_a_tile_that_is_too_new_scores_nothing():
    def farm(id):
        a = Exile("improve", rules=f"{id}:farm", goods="iron")
        return Kingdom(a, epoch=2, stacks=(1, 2, 2, 3, 2, 2), lying={id: Lying("wood*4")})

    game = farm("desert_1")
    wood = game.state.bag["wood"]
    game.refuses(c.Improve("desert_1", stack="forest"), "FEU-7.4")
    game.refuses(c.Improve("desert_1"), "TBL-2.3")
    game.play(c.Improve("desert_1", stack="sea"))
    assert (game.a.goods, game.state.bag["wood"]) == (stock(""), wood + 4)
    assert (game.a.vp, len(game.a.tiles), game.state.stacks["sea"]) == (0, 1, 2)
    game = farm(HERE)
    game.play(c.Improve(HERE))
    assert (game.a.vp, len(game.a.tiles), game.state.stacks["forest"]) == (4, 1, 3)


@rules("FEU-8.1")
def test_09_exploring_needs_an_outpost_and_counts_the_further_ones():
    game = Kingdom(Exile("explore", rules="sea_1 sea_2 sea_3:monk"))
    game.play(c.Explore())
    first, *others = game.a.drawn
    game.play(c.KeepWrit(first))
    assert (len(others), game.a.writs, game.state.writs.bottom) == (3, [first], others)
    game = Kingdom(Exile("explore", rules="sea_1:monk sea_2:noble"))
    game.refuses(c.Explore(), "FEU-8.1")
    assert [option.command for option in game.table.options(A)] == [c.Forfeit()]


@rules("FEU-9.1", "FEU-9.2", "FEU-9.3")
def test_10_a_harvest_with_favours():
    lands = f"{HERE}:farm sea_1:farm sea_2:monk"
    a = Exile("harvest repeat", rules=lands, beads=(2, 3), goods="saltpeter", barrel=3)
    game = Kingdom(a, lying={HERE: Lying("wood*9")})
    game.play(c.Harvest(HERE, favours=True))
    assert (sum(game.state.sites[HERE].goods.values()), sum(game.a.goods.values())) == (15, 1 + 4)
    assert (game.a.vp, len(game.a.seals), game.a.beads) == (1, 2, [])
    game.turn_of(A)
    game.refuses(c.Harvest(HERE, repeat=True), "FEU-9.1")


@rules("FEU-16.1")
def test_11_a_full_barn_spills_as_far_as_the_chickens_allow():
    stocks = {"barn": "iron*9", "market": (0, 0, 0, 3, 0), "workshop": (0, 0, 0, 2, 0)}
    a = Exile("guild", rules=f"{HERE}:farm")
    game = Kingdom(a, chickens=(3,), lying={HERE: Lying("wood*6")}, **stocks)
    game.play(guild("farmer trade", location=HERE))
    state = game.state
    assert (state.barn, state.market["wood"], state.workshop["wood"]) == (
        stock("iron*9 wood"),
        4,
        3,
    )
    assert (game.events(FarmShipped)[0].bag, game.a.shillings, game.a.vp) == (("wood",) * 3, 3, 0)


@rules("FEU-15.6", "FEU-16.3", "FEU-15.10")
def test_12_rows_and_columns_are_not_added_together():
    a, b = Exile("guild", "farmer"), Exile(pawns="farmer")
    game = Kingdom(a, b, barn="saltpeter*3 sulfur*2", purse=5)
    game.refuses(guild("farmer push", "saltpeter*3 sulfur*2"), "FEU-15.4")
    game.play(guild("farmer push", "saltpeter sulfur"))
    assert (counts(game.state.market), game.state.barn) == ((4,) * 5, stock("saltpeter*2 sulfur"))
    assert (game.a.vp, game.each("shillings")) == (5, [3, 2, 0, 0])


@rules("FEU-15.4", "FEU-16.6")
def test_13_a_push_moves_all_that_it_can():
    game = Kingdom(Exile("guild", "merchant"))
    game.refuses(guild("merchant push", "sulfur*2"), "FEU-15.4")
    game.play(guild("merchant push", "sulfur*2 food*2"))
    assert (counts(game.state.market), counts(game.state.workshop)) == ((3, 1, 4, 4, 2), (3,) * 5)
    assert game.a.vp == 5


@rules("FEU-16.10", "FEU-16.12")
def test_14_a_barrel_fills_the_first_unfinished_section_of_each_row():
    game = Kingdom(Exile("guild", "knight"), Exile(pawns="knight*2"), seats=5, rows=(6, 3, 2, 1, 0))
    game.play(guild("knight pull", inventions="krud"))
    assert (counts(game.state.workshop), game.state.rows) == ((1, 0, 3, 3, 1), [6, 6, 3, 3, 1])
    assert (game.a.vp, len(game.a.drawn), game.asked()) == (3, 2, "FEU-8.3")


@rules("FEU-16.9", "FEU-16.10")
def test_15_three_barrels_need_an_empty_row():
    a, workshop = Exile("guild", "alchemist"), (3, 2, 0, 1, 0)
    game = Kingdom(a, workshop=workshop, rows=(0, 2, 2, 2))
    game.play(guild("alchemist push", inventions="krud*3"))
    assert (game.a.vp, game.state.workshop, game.state.rows) == (6, stock(""), [6] * 4)
    game = Kingdom(a, workshop=workshop, rows=(1, 2, 2, 2))
    game.refuses(guild("alchemist push", inventions="krud*3"), "FEU-16.10")
    game.play(guild("alchemist push", inventions="krud*2"))
    assert game.a.vp == 5


@rules("FEU-16.13", "FEU-15.6")
def test_16_a_knight_push_takes_markers_of_different_rows():
    game = Kingdom(Exile("guild", "knight"))
    game.refuses(guild("knight push", rows=(B, B), spaces="r1c2 r2c1"), "FEU-16.13")
    game.refuses(guild("knight push", rows=(A, B, C), spaces="r1c2 r2c1 r1c1"), "FEU-15.4")
    game.play(guild("knight push", rows=(B, C), spaces="r1c2 r2c1"))
    assert (game.a.vp, game.state.rows, len(game.state.scrolls)) == (5, [2, 1, 1, 2], 6)


@rules("FEU-15.11", "FEU-16.20", "FEU-15.10")
def test_17_a_coin_picks_the_lowest_or_the_highest_bead():
    a, outcomes = Exile("guild", "monk"), set()
    for seed in "abcdefgh":
        game = Kingdom(a, rosary=(2, 2, 3, 5), coffer=3, seed=seed)
        game.play(guild("monk push"))
        assert [draw.bound for draw in game.entries[-1].commit.draws] == [2]
        assert (game.a.shillings, game.state.charities["church_coffer"]) == (2, 1)
        outcomes.add((sum(game.state.chickens), game.a.vp, *game.state.rosary))
    assert outcomes == {(4, 4, 2, 3, 5), (7, 5, 2, 2, 3)}
    Kingdom(a, rosary=(5,)).refuses(guild("monk push"), "FEU-15.11")


@rules("FEU-15.8", "FEU-15.9")
def test_18_a_feast_takes_the_points_and_the_share_but_not_the_reeve():
    others = (Exile(pawns="farmer", reeves="farmer"), Exile(pawns="farmer@sea_1"))
    feast = guild("farmer push", "sulfur", feast=True)
    game = Kingdom(Exile("guild", "monk", barrel=1), *others, barn="sulfur", purse=3)
    game.play(feast)
    assert (game.each("vp"), game.each("shillings")) == ([7, 0, 0, 0], [2, 0, 1, 0])
    assert game.a.barrel == 0
    Kingdom(Exile("guild", "monk", goods="sulfur"), *others, barn="sulfur").refuses(
        feast, "FEU-15.8"
    )


@rules("FEU-15.7")
@pytest.mark.parametrize(("reeve", "vp", "discs"), [(True, 6, 1), (False, 4, 2)])
def test_19_a_reeve_elsewhere_scores_only_with_one_here(reeve, vp, discs):
    game = Kingdom(Exile("guild", "merchant monk", reeves="monk"), workshop=(0, 0, 0, 0, 0))
    game.play(guild("merchant push", "iron*3 wood", reeve=reeve))
    assert (game.a.vp, game.a.discs) == (vp, discs)


@rules("FEU-11.2", "FEU-11.5", "FEU-11.6", "FEU-12.2")
def test_20_defend_is_shown_before_saltpeter_and_weapons():
    def defended():
        a = Exile("conquer tax", "noble monk", goods="saltpeter*2", writs="sword")
        game = Kingdom(a, Exile("defend", "merchant"))
        game.play(c.Attack(HERE, B, 0), c.Defend())
        return game

    game = defended()
    game.refuses(c.Strike(2), "FEU-11.5")
    game.play(c.Strike(1))
    assert (game.each("vp"), game.a.goods) == ([0, 1, 0, 0], stock("saltpeter"))
    assert game.b.pawns[0]
    game = defended()
    game.play(c.Strike(1, (c.Weapon("sword", "light"),)))
    assert (game.each("vp"), game.b.pawns[0], game.a.writs) == ([2, 1, 0, 0], None, [])


@rules("FEU-11.3", "FEU-11.4", "FEU-11.7")
@pytest.mark.parametrize("saltpeter", [3, 4])
def test_21_a_feudum_with_a_garrison_falls_to_six(saltpeter):
    a = Exile("conquer tax", "knight", serf=HERE, goods="saltpeter*4")
    game = Kingdom(a, Exile("", "monk", f"{HERE}:monk+"))
    game.play(c.Attack(HERE, B, "feudum"), c.Strike(saltpeter))
    result = (game.a.vp, game.state.sites[HERE].kind, game.markers_at(), game.b.markers)
    won, lost = (4, "outpost", (A, None, False), 5 + 2), (0, "feudum", (B, A, True), 5)
    assert result == (won if saltpeter == 4 else lost)
    assert game.b.pawns[0]


@rules("FEU-3.7", "FEU-12.2", "FEU-12.5")
def test_22_defending_can_leave_conquer_last():
    b = Exile("conquer tax", "noble")
    game = Kingdom(Exile("conquer defend", "monk"), b)
    game.turn_of(B)
    game.play(c.Attack(HERE, A, 0), c.Defend(), c.Forfeit("tax"), c.Forfeit("tax"))
    game.refuses(c.Attack(HERE, B, 0), "FEU-3.7", seat=A)
    game.play(c.Forfeit("conquer"), seat=A)
    game = Kingdom(Exile(), b, Exile("tax", "monk"))
    game.turn_of(B)
    game.play(c.Attack(HERE, C, 0))
    assert [option.command for option in game.table.options(C)] == [c.Pass()]
    game.refuses(c.Defend(), "FEU-3.5", seat=C)


@rules("FEU-11.8", "FEU-12.3")
def test_23_royal_immunity_stops_a_starving():
    def starving():
        b = Exile("defend tax", serf=HERE, goods="food")
        game = Kingdom(Exile("conquer tax", "noble"), b, Exile(rules=HERE), chickens=(2, 2))
        game.play(c.Starve(HERE, "serf"))
        return game, len(game.state.pile)

    game, pile = starving()
    game.play(c.Defend())
    assert (game.markers_at(), list(game.state.sites[HERE].immunity)) == ((C, B, False), ["serf"])
    assert (game.state.chickens, len(game.state.pile), game.b.goods) == (
        [2, 2],
        pile - 1,
        stock(""),
    )
    assert (game.each("vp"), game.waiting_on) == ([0] * 4, (B,))
    game, pile = starving()
    game.play(c.Pass(), c.Accept())
    assert (game.markers_at(), game.b.markers) == ((C, None, False), 6)
    assert (game.state.chickens, len(game.state.pile)) == ([], pile + 2)
    assert (game.a.vp, game.a.military, game.a.discs) == (0, 1, 2)


@rules("FEU-5.4", "FEU-5.5")
def test_24_ferries_and_pins():
    a = Exile("move", "noble@desert_4 noble@sea_1", shillings=2)
    Kingdom(a).refuses(walk("desert_5:ferry"), "FEU-5.4")
    game = Kingdom(a, for_sale="")
    game.refuses(walk("desert_5:ferry", "desert_4:ferry"), "FEU-5.4")
    game.play(walk("desert_5:ferry", "desert_2"))
    assert (game.a.pawns[0].location, game.a.shillings) == ("desert_2", 0)
    game = Kingdom(a, Exile(monsters="behemoth@forest_3"), lying={"forest_3": Lying("iron")})
    game.refuses(walk("forest_3", HERE), "FEU-5.5")
    game.play(walk("forest_3", pilfer=c.Loot("forest_3", "iron")))
    assert game.a.goods == stock("iron")


@rules("FEU-17.1", "FEU-17.2", "FEU-17.3", "FEU-11.6")
def test_25_wine_feeds_for_two_rounds_but_disarms():
    def next_round():
        a = Exile(pawns="monk monk@sea_1 monk@sea_2", goods="food", barrel=1)
        game = Kingdom(a, Exile(pawns="noble", goods="food*2"), seats=2)
        game.forfeit_all()
        game.refuses(c.Nourish(food=(1,)), "FEU-17.2")
        game.play(c.Nourish(food=(1,), wine=(0,)))
        assert [pawn and pawn.drunk for pawn in game.a.pawns] == [True, False, None]
        game.play(*[c.ChooseCards(("conquer", "tax", "move", "guild"))] * 2)
        return game

    game = next_round()
    game.play(c.Attack(HERE, A, 0), c.Pass())
    assert (game.b.vp, game.a.pawns[0]) == (2, None)
    game = next_round()
    sulfur = game.state.bag["sulfur"]
    game.forfeit_all()
    assert [pawn and pawn.drunk for pawn in game.a.pawns] == [False, None, None]
    assert game.state.bag["sulfur"] == sulfur + 1


@rules("FEU-18.4")
@pytest.mark.parametrize(("discs", "losses"), [(0, [-3, 0, -7, -12]), (1, [0, 0, -4, -9])])
def test_26_disloyalty_adds_up(discs, losses):
    a = Exile(rules=f"{HERE}:monk", military=discs)
    assert [at_dawn(n, a).a.points.get("Disloyalty", 0) for n in (2, 3, 4, 5)] == losses


@rules("FEU-18.1", "FEU-18.2", "FEU-7.4")
def test_27_an_epoch_waits_for_the_end_of_the_round():
    a, b = (Exile("improve", rules=id, goods="wood") for id in ("desert_1", HERE))
    game = Kingdom(a, b, stacks=(2, 2, 2, 1, 1, 1))
    game.play(c.Improve("desert_1"), c.Improve(HERE))
    assert (game.state.epoch, game.each("vp"), game.b.tiles) == (1, [2, 0, 0, 0], [])
    game.forfeit_all()
    assert game.events(TileRemoved)[0].region in ("badlands", "mountain")
    assert (sorted(game.state.stacks.values()), game.state.epoch) == ([1, 2, 2, 2, 2, 2], 2)


@rules("FEU-19.2", "FEU-19.3", "FEU-19.4", "FEU-19.5")
def test_28_final_scoring():
    lands = "forest_1:farm forest_2:farm desert_1:town badlands_3:monk"
    writs = "central_kingdom isolated_kingdom"
    a = Exile(rules=lands, shillings=8, seals=1, beads=(2,), writs=writs, voyage=3)
    scores = ended(a, Exile(voyage=4), Exile(voyage=1)).table.scores()
    final = ("Epic voyage", "Locations", "Sets", "Shillings", "Charters")
    assert [scores[A][category] for category in final] == [7, 6, 3, 2, 7]
    assert [each["Epic voyage"] for each in scores] == [7, 9, 5, 0]
