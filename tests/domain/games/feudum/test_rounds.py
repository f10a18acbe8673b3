"""The set-up, choosing and playing cards, and nourishing."""

from collections import Counter

import pytest

from domain.games.feudum import commands as c
from domain.games.feudum.state import Wild, cubes
from domain.games.feudum.vocabulary import CARDS
from tests.support.games.feudum import (
    FEUDUM,
    HERE,
    A,
    B,
    C,
    Exile,
    Kingdom,
    counts,
    guild,
    stock,
    stride,
    words,
)
from tests.support.scenario import Scenario

rules = pytest.mark.rules
FOUR = ("move", "tax", "guild", "defend")
PLAIN = c.ChooseCards(FOUR)


def choosing(*exiles, **options):
    """Round 2 for three, with B first."""
    game = Kingdom(*exiles, seats=3, **options)
    game.forfeit_all()
    if game.asked() == "FEU-17.1":
        game.play(c.Nourish())
    return game


@rules("FEU-2.1", "FEU-2.2", "FEU-2.3", "FEU-2.4", "FEU-2.6")
def test_the_board_is_laid_out():
    state = Scenario(FEUDUM, seats=4).state
    supplies = [(n.pawns, n.discs, n.markers, n.goods, n.shillings, n.vp) for n in state.players]
    assert supplies == [([None] * 3, 3, 7, stock("food*7"), 7, 0)] * 4
    starts = words("forest_2 forest_3 desert_3 desert_4 badlands_1 badlands_4")
    assert Counter(state.sites[id].kind for id in starts) == {"outpost": 2, "farm": 2, "town": 2}
    assert Counter(n.kind for n in state.sites.values()) == {"outpost": 10, "farm": 7, "town": 5}
    assert (state.epoch, list(state.stacks.values()), len(state.writs)) == (1, [1] * 6, 16)
    assert (counts(state.market), counts(state.workshop)) == ((3, 3, 4, 4, 4), (3, 1, 3, 3, 1))
    stocks = (cubes(state.barn), state.for_sale, state.rosary, state.chickens)
    assert [len(each) for each in stocks] == [10, 2, 4, 1]
    assert sorted(state.scrolls) == ["r1c1", "r1c3", "r2c2", "r3c1"]
    north = [id for id, site in state.sites.items() for _ in cubes(site.goods)]
    assert north == ["sea_1", "island_1", "forest_1", "desert_1", "badlands_1", "mountain_1"]


@rules("FEU-2.2", "FEU-2.6")
def test_the_locations_and_the_start_player_are_drawn():
    states = [Scenario(FEUDUM, seats=2, seed=seed).state for seed in "abcdefghijkl"]
    assert {state.first for state in states} == {A, B}
    assert {state.sites[HERE].kind for state in states} == {"outpost", "farm", "town"}


@rules("FEU-2.5", "FEU-2.7", "FEU-2.8", "FEU-14.2")
@pytest.mark.parametrize(
    ("seats", "rows", "ranks", "bag"), [(2, 4, 2, 105), (3, 4, 2, 95), (4, 4, 3, 85), (5, 5, 3, 75)]
)
def test_players_take_goods_and_then_place_pawns_in_turn_order(seats, rows, ranks, bag):
    game = Scenario(FEUDUM, seats=seats)
    order = [(game.state.first + n) % seats for n in range(seats)]
    game.refuses(c.TakeGoods(words("iron*2 wood")), "FEU-2.7")
    game.refuses(c.TakeGoods(words("iron wood")), "FEU-2.7")
    for seat in order:
        game.play(c.TakeGoods(words("sulfur iron wood")), c.StoreSulfur(1), seat=seat)
    game.refuses(c.PlacePawn("monk", "sea_1"), "FEU-2.8")
    for seat in order:
        game.play(c.PlacePawn("monk", HERE), seat=seat)
    state = game.state
    assert (len(state.rows), state.ranks["monk"]) == (rows, order[:ranks])
    assert (len(cubes(state.bag)), state.round, len(game.waiting_on)) == (bag, 1, seats)
    assert (state.players[A].goods, state.players[A].barrel) == (stock("iron wood food*7"), 1)


@rules("FEU-3.1", "FEU-3.2", "FEU-3.4", "FEU-3.5")
def test_a_choice_can_be_replaced_until_the_last_is_in():
    game = choosing(Exile(goods="saltpeter"))
    game.refuses(c.ChooseCards(FOUR[:3]), "FEU-3.2")
    game.refuses(c.ChooseCards((*FOUR, "repeat")), "FEU-3.2")
    game.refuses(c.ChooseCards(words("move*2 tax guild")), "FEU-3.2")
    game.play(c.ChooseCards((*FOUR, "repeat"), "saltpeter"), PLAIN, seat=A)
    game.play(PLAIN, PLAIN)
    assert (sorted(game.a.hand), game.a.goods) == (sorted(FOUR), stock("saltpeter"))
    assert (game.state.round, game.waiting_on) == (2, (B,))
    game.refuses(PLAIN, "FEU-3.5")
    game.refuses(c.Pass(), "FEU-3.5")
    game.refuses(c.Forfeit("explore"), "FEU-3.5")


@rules("FEU-3.3", "FEU-3.5", "FEU-3.1")
def test_saltpeter_buys_a_fifth_card_and_empty_hands_are_skipped():
    game = choosing(Exile(goods="saltpeter"))
    game.refuses(c.ChooseCards(FOUR, "saltpeter"), "FEU-3.3")
    game.play(c.ChooseCards((*FOUR, "repeat"), "saltpeter"), PLAIN, PLAIN)
    turns = []
    while game.state.round == 2:
        turns += game.waiting_on
        game.play(c.Forfeit(game.state.players[turns[-1]].hand[-1]))
    assert turns == [B, C, A] * 4 + [A]
    assert (game.a.goods, game.state.first, game.a.played) == (stock(""), C, [])


@rules("FEU-3.3", "FEU-1.6", "FEU-1.7")
def test_a_tile_can_go_on_the_pouch_but_wine_cannot():
    game = choosing(Exile(tiles="orchard"), Exile(barrel=1))
    game.refuses(c.ChooseCards(FOUR, "sulfur"), "FEU-3.3", seat=B)
    game.play(c.ChooseCards(FOUR, "sulfur", tiles=(Wild("orchard", "sulfur"),)), PLAIN, PLAIN)
    assert (game.a.pouch, game.a.tiles) == ("sulfur", [])


@rules("FEU-3.4")
def test_in_turn_order_each_pouch_is_shown_at_once_and_is_final():
    game = choosing(Exile(), Exile(goods="sulfur"), settings={"selection": "turn_order"})
    assert game.waiting_on == (B,)
    game.play(c.ChooseCards(FOUR, "sulfur"))
    shown = game.table.view(C).players[B]
    assert (shown.pouch, shown.goods, shown.secrets) == ("sulfur", stock(""), None)
    assert (game.waiting_on, game.asked(A), game.asked(B)) == ((C,), None, None)
    game.play(PLAIN, PLAIN)
    assert (game.waiting_on, game.asked(B)) == ((B,), "FEU-3.5")


@rules("FEU-3.6")
def test_sulfur_allows_one_second_card_in_the_round_whenever_its_owner_likes():
    game = Kingdom(Exile("tax move guild defend", pouch="sulfur"), Exile("tax move"), seats=2)
    game.play(c.Forfeit("tax"))
    assert game.asked() == "FEU-3.6"
    game.play(c.Pass(), c.Forfeit("tax"))
    game.play(c.Forfeit("move"), c.Defend(), seat=A)
    assert (game.a.vp, game.a.pouch, game.waiting_on) == (1, None, (B,))


@rules("FEU-3.7")
def test_conquer_does_nothing_as_a_second_card_that_is_the_last():
    game = Kingdom(
        Exile("tax conquer", "noble", pouch="sulfur"), Exile("tax", "monk", f"{HERE}:farm+")
    )
    game.play(c.Forfeit("tax"))
    game.refuses(c.Attack(HERE, B, 0), "FEU-3.7")
    game.refuses(c.Starve(HERE, "subject"), "FEU-3.7")


@rules("FEU-17.1", "FEU-17.4")
@pytest.mark.parametrize(
    ("exile", "pawns", "food"),
    [
        (Exile(pawns="monk*2", goods="food*3"), 2, 1),
        (Exile(pawns="monk*2", goods="sulfur"), 0, 0),
        (Exile(pawns="monk!", monsters="behemoth", goods="food", barrel=1), 1, 1),
        (Exile(pawns="monk", goods="food", writs="bow"), 1, 0),
    ],
)
def test_a_meal_without_a_choice_is_served_unasked(exile, pawns, food):
    game = Kingdom(exile, seats=2)
    game.forfeit_all()
    assert (game.state.round, len(game.a.on_map()), game.a.goods["food"]) == (2, pawns, food)


@rules("FEU-17.4")
@pytest.mark.parametrize(
    "supply",
    [{"goods": "food"}, {"goods": "food*2", "barrel": 1}, {"tiles": "orchard"}, {"writs": "bow"}],
)
def test_all_who_have_a_choice_decide_their_meal_at_once(supply):
    game = Kingdom(Exile(pawns="monk*2", **supply), Exile(), Exile(pawns="noble", barrel=1))
    game.forfeit_all()
    assert game.waiting_on == (A, C)


@rules("FEU-17.1", "FEU-17.3", "FEU-17.4")
def test_wine_may_be_chosen_over_food_until_the_last_has_decided():
    hungry = Exile(pawns="monk", goods="food", barrel=1)
    game = Kingdom(hungry, hungry)
    game.forfeit_all()
    game.play(c.Nourish(food=(0,)), c.Nourish(wine=(0,)), seat=A)
    game.play(c.Nourish(food=(0,)), seat=B)
    meals = [(n.pawns[0].drunk, n.goods["food"], n.barrel) for n in (game.a, game.b)]
    assert meals == [(True, 1, 0), (False, 0, 1)]


@rules("FEU-17.2", "FEU-1.7", "FEU-4.4", "FEU-14.5")
@pytest.mark.parametrize("chews", [True, False])
def test_a_tile_may_feed_a_pawn_but_food_is_never_held_back(chews):
    game = Kingdom(Exile(pawns="noble monk@sea_1:ship", goods="food", tiles="orchard"))
    game.forfeit_all()
    tile = (Wild("orchard", "food"),)
    game.refuses(c.Nourish(), "FEU-17.2")
    game.refuses(c.Nourish((0,), tiles=tile), "FEU-17.2")
    game.play(c.Nourish((0, 1), tiles=tile) if chews else c.Nourish((0,)))
    result = (game.a.tiles, game.state.ranks["monk"], game.state.sites["sea_1"].vessels)
    assert result == (([], [A], []) if chews else (["orchard"], [], ["ship"]))


@rules("FEU-1.2", "FEU-3.8")
@pytest.mark.parametrize(
    ("pawn", "command", "rule"),
    [
        ("alchemist", c.Migrate("monk", "desert_3"), "FEU-4.2"),
        ("monk", c.Move(godspeed=stride("forest_1")), "FEU-1.2"),
        ("merchant@sea_1", c.Influence(("sea_1",), "sea_1"), "FEU-1.2"),
        ("monk", c.Tend(HERE, "orchard"), "FEU-1.2"),
        ("farmer", c.Harvest("sea_2", True, True), "FEU-1.2"),
        ("knight", c.Tax(True), "FEU-1.2"),
        ("noble", c.Starve(HERE, "subject"), "FEU-1.2"),
        ("monk", c.Explore(repeat=True), "FEU-1.2"),
        ("noble", guild("monk push", feast=True), "FEU-1.2"),
        ("noble", guild("noble push", spaces="r1c1 r1c3", reeve=True), "FEU-1.2"),
        ("noble", guild("knight trade", monster="behemoth", location=HERE), "FEU-1.2"),
    ],
)
def test_what_the_advanced_game_allows_the_basic_game_refuses(pawn, command, rule):
    hand = " ".join(card for card in CARDS if card != "explore")
    supply = {"goods": "saltpeter wood food", "barrel": 1, "shillings": 3, "tiles": "orchard"}
    a = Exile(hand, pawn, "sea_2:farm sea_3:town island_1", HERE, played="explore", **supply)
    b = Exile(pawns="monk", rules=f"sea_1 {HERE}+")
    Kingdom(a, b, rows=(3, 2, 2, 2)).play(command)
    Kingdom(a, b, rows=(3, 2, 2, 2), variant="basic").refuses(command, rule)


@rules("FEU-1.2")
def test_the_basic_game_has_no_monster_slayer_and_no_digging():
    game = Kingdom(Exile("explore", rules=HERE, goods="iron"), variant="basic")
    assert (len(game.state.writs), "monster_slayer" in game.state.writs) == (15, False)
    game.play(c.Explore())
    game.play(c.KeepWrit(game.a.drawn[0]))
    assert game.waiting_on == (B,)
