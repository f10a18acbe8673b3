"""Worked examples. Those about one board or one feast alone are in the puzzle's tests."""

import pytest

from domain.games.odin import commands as c
from domain.games.odin.events.actions import DieRolled
from domain.games.odin.events.rounds import PhaseBegan
from domain.games.odin.state import Island
from tests.support.games.odin import (
    ODIN,
    A,
    B,
    C,
    Home,
    Voyage,
    pick,
    place,
    serve,
    silvered,
    succeed,
    things,
    upgrade,
)
from tests.support.games.odin_puzzle import laid
from tests.support.scenario import Scenario

rules = pytest.mark.rules
WEAPONS = ("bow", "snare", "spear", "long_sword")
PASSED = Home(passed=True)


@rules("ODIN-2.1", "ODIN-2.2", "ODIN-2.4", "ODIN-2.6", "ODIN-3.1", "ODIN-3.2", "ODIN-3.4")
def test_case_1_the_first_turn_finds_everybody_with_a_harvest_and_four_weapons():
    game = Scenario(ODIN, seats=3)
    state = game.state
    assert (len(state.spaces), len(state.strips), len(state.islands)) == (61, 2, 6)
    for player in state.players:
        goods = {item: n for item, n in player.stock.items() if item not in WEAPONS}
        assert goods == things("mead peas beans flax")
        assert all(player.stock[weapon] for weapon in WEAPONS[:3])
        assert sum(player.stock.values()) == 4 + 4
        assert (player.thing, len(player.hand), len(player.boards)) == (6, 1, 1)
        assert player.artisan_tile
    assert (len(state.weapons), game.table.totals()) == (35, [-86] * 3)
    assert game.waiting_on == (state.first,)


@rules("ODIN-9.7", "ODIN-3.10")
def test_case_4_an_enclosed_bonus_pays_every_round_until_it_is_covered():
    start = ("wool", (0, 0), (1, 1)), ("ore", (0, 2)), ("silverware", (2, 0), (2, 2))
    voyage = Voyage(Home(boards=(laid("home", *start, ("rune_stone", (0, 3), (1, 3))),)), seats=2)
    voyage.until("actions")
    assert "mead" not in voyage.a.stock
    voyage.play(place(("silver", (2, 3))), seat=A)
    for mead in (1, 2):
        voyage.until("actions")
        assert voyage.a.stock["mead"] == mead
    voyage.play(place(("silver", (1, 2))), seat=A)
    voyage.until("actions")
    assert voyage.a.stock["mead"] == 2


@rules("ODIN-8.2", "ODIN-9.3", "ODIN-9.9")
def test_case_7_a_cowshed_needs_no_plain_shed_and_its_cattle_neither_scores_nor_breeds():
    home = Home("wood cattle:2 clothing oil rune_stone", artisan_tile="artisan_5")
    voyage = Voyage(home, Home(boards="shed shed shed"))
    voyage.use("shed_1_wood")
    voyage.refuses(pick("shed"), "ODIN-8.2")
    voyage.play(pick("cowshed"))
    assert (voyage.score()["Buildings"], voyage.score()["Building gaps"]) == (8, -6)
    voyage.refuses(place(("clothing", (0, 1), (3, 3)), board=1), "ODIN-9.9", seat=A)
    plan = ("cattle", (0, 1), (3, 3)), ("oil", (1, 0), (2, 0)), ("rune_stone", (3, 0), (4, 0))
    voyage.play(place(*plan, board=1), seat=A)
    assert (voyage.score()["Building gaps"], voyage.score()["Animals"]) == (0, 3)
    voyage.until("bonus")
    assert (voyage.a.stock, voyage.a.pregnant) == (things("cattle clothing silver"), {})
    voyage.until("actions")
    assert (voyage.a.stock["milk"], voyage.a.artisan_tile) == (1, None)


@rules("ODIN-3.9", "ODIN-10.2", "ODIN-10.3", "ODIN-10.4", "ODIN-10.5")
def test_case_8_what_is_served_is_gone_and_each_gap_costs_three_points():
    home = Home("flax:2 mead peas silver ore")
    voyage = Voyage(home, home, round=2)
    voyage.until("feast")
    assert "flax" in voyage.refuses(serve("flax:3 mead flax:3"), "ODIN-10.4", seat=A)
    assert "peas" in voyage.refuses(serve("flax:3 peas:2 mead:2"), "ODIN-10.3", seat=A)
    assert "ore" in voyage.refuses(serve("ore"), "ODIN-10.2", seat=A).lower()
    voyage.play(serve("flax:3 mead:2 flax silver"), seat=A)
    voyage.play(serve("flax:3 _ peas:2 _"), seat=B)
    assert (voyage.a.stock, voyage.b.stock) == (things("peas ore"), things("flax mead silver ore"))
    assert [voyage.score(seat)["Thing penalties"] for seat in (A, B)] == [0, -6]


@rules("ODIN-7.4", "ODIN-10.1")
def test_case_10_emigration_costs_the_round_and_the_ships_ore_and_shortens_the_table():
    voyage = Voyage(Home("silver:4", ships="longship:2"), round=4)
    before = voyage.total()
    voyage.use("emigrate_2")
    assert (voyage.a.stock, voyage.ships(), voyage.total() - before) == ({}, "", 9)
    voyage.until("bonus")
    assert (voyage.a.penalties, voyage.b.penalties) == (7, 9)
    poor = Voyage(Home("silver:3", ships="longship:2"), round=4)
    assert "4 silver" in poor.refuses(c.Occupy("emigrate_2"), "ODIN-7.4")


@rules("ODIN-6.1", "ODIN-6.2", "ODIN-6.6", "ODIN-15.1")
def test_case_11_only_the_last_of_three_rolls_counts():
    voyage = Voyage(Home("bow:2 wood"))
    voyage.will_roll(2, 7, 4)
    voyage.use("hunt_game_1", c.Reroll(), c.Reroll())
    assert (voyage.a.stock, voyage.a.thing, voyage.waiting_on) == (things("bow:3 wood:2"), 5, (B,))
    voyage = Voyage(Home("bow:2 wood"))
    voyage.will_roll(2)
    voyage.use("hunt_game_1", succeed("bow wood"))
    assert voyage.a.stock == things("bow hide game_meat")


def whaling(space, face, stock=""):
    voyage = Voyage(Home(stock, ships="whaling_boat whaling_boat:1 whaling_boat"), seats=4)
    voyage.will_roll(face, die=12)
    voyage.use(space)
    return voyage


@rules("ODIN-4.4", "ODIN-6.2", "ODIN-6.3")
def test_case_12_ore_on_the_boats_can_make_a_whale_free():
    voyage = whaling("whaling_3", 4)
    assert voyage.a.stock == things("oil skin_and_bones whale_meat")
    assert (len(voyage.a.hand), voyage.waiting_on) == (1, (B,))
    assert voyage.ships() == "whaling_boat whaling_boat:1 whaling_boat"
    assert whaling("whaling_4", 4).events(DieRolled)[0].result == 2


@rules("ODIN-6.2", "ODIN-6.6")
def test_case_12_a_failed_whaling_sends_two_vikings_back_and_stays_blocked():
    voyage = whaling("whaling_3", 9, "spear:2 wood:3")
    assert len(voyage.a.hand) == 1
    assert voyage.offers(succeed("spear:2 wood:3"))
    voyage.refuses(succeed("spear:2 wood:2"), "ODIN-6.2")
    voyage.play(c.Fail())
    assert (voyage.a.stock, voyage.a.thing) == (things("spear:3 wood:4"), 5)
    voyage.refuses(c.Occupy("whaling_3"), "ODIN-4.2")


@rules("ODIN-6.4", "ODIN-6.5")
def test_case_13_a_pillage_counts_the_best_longships_ore_and_a_raid_none():
    home = Home("long_sword:2 stone:2", ships="longship:1 longship:3")
    voyage = Voyage(home)
    voyage.will_roll(9, die=12)
    voyage.use("pillage_2")
    assert voyage.offers(succeed(loot="chalice"))
    voyage.refuses(succeed(loot="scales"), "ODIN-6.5")
    voyage.refuses(succeed("long_sword:2 stone", "english_crown"), "ODIN-6.5")
    voyage.refuses(succeed("stone", "chalice"), "ODIN-6.5")
    voyage.play(succeed("long_sword:2 stone:2", "english_crown"))
    assert (voyage.a.stock, voyage.ships()) == ({"english_crown": 1}, home.ships)
    voyage = Voyage(home)
    voyage.will_roll(1)
    voyage.use("raid")
    assert [option.command for option in voyage.table.options(A)] == [c.Reroll(), c.Fail()]


@rules("ODIN-12.2", "ODIN-12.3", "ODIN-7.3")
def test_case_14_in_mid_roll_only_the_others_may_arm():
    home = Home("ore", ships="longship")
    voyage = Voyage(home, home)
    voyage.will_roll(7, die=12)
    voyage.use("pillage_2")
    voyage.refuses(c.Arm(0), "ODIN-12.3")
    voyage.play(c.Arm(0), seat=B)
    voyage.play(place(("ore", (0, 0))), succeed(loot="silverware"))
    assert (voyage.a.stock, voyage.ships(B)) == ({"silverware": 1}, "longship:1")


@rules("ODIN-7.1", "ODIN-7.2", "ODIN-4.3", "ODIN-5.1")
def test_case_15_a_full_bay_takes_no_more_large_ships():
    fleet = "knarr knarr knarr knarr"
    voyage = Voyage(Home("silver:20 wood:3 stone:2", ships=fleet))
    voyage.refuses(c.BuyShip("longship"), "ODIN-7.1")
    voyage.play(c.BuyShip("whaling_boat"))
    voyage.use("house_and_ship", c.Choose(1))
    assert (voyage.a.stock, voyage.boards()) == (things("silver:17 wood"), "long_house")
    assert voyage.ships() == f"{fleet} whaling_boat"
    voyage = Voyage(Home("wood:3", ships=fleet))
    assert "no free berth" in voyage.refuses(c.Occupy("stone_house_or_knarr"), "ODIN-4.3")


@rules("ODIN-5.5", "ODIN-3.11")
def test_case_16_each_number_takes_from_its_own_strip_and_the_round_trims_them():
    voyage = Voyage()
    voyage.use("mountain_3_2", c.TakeFromStrip("strip_1", 3))
    voyage.refuses(c.TakeFromStrip("strip_1", 2), "ODIN-5.5")
    voyage.play(c.TakeFromStrip("strip_3", 2))
    assert voyage.a.stock == things("wood:4 stone")
    voyage.until("actions")
    first, second, third = voyage.state.strips
    assert first.items == tuple(map(things, ("ore", "silver:2", "silver:2")))
    assert second.items == tuple(map(things, ("wood", "stone", "stone", "silver:2")))
    assert len(third.items) >= 7


@rules("ODIN-1.1", "ODIN-5.6")
def test_case_17_no_tile_is_upgraded_twice_and_animals_are_goods():
    voyage = Voyage(Home("peas:2 sheep", pregnant="sheep"))
    voyage.use("upgrade_3")
    voyage.refuses(upgrade("peas>oil"), "ODIN-5.6")
    assert "mead" in voyage.refuses(upgrade("peas>mead mead>oil"), "ODIN-5.6")
    voyage.play(upgrade("peas>mead peas>mead sheep>fur"))
    assert (voyage.a.stock, voyage.a.pregnant) == (things("mead:2 fur"), {})


@rules("ODIN-5.8")
def test_case_17_overseas_trade_turns_one_green_good_of_each_kind():
    voyage = Voyage(Home("silver:2 oil:2 hide mead", ships="knarr"))
    voyage.use("trade_1_for_2_silver")
    assert "oil" in voyage.refuses(upgrade("oil>rune_stone oil>rune_stone"), "ODIN-5.8")
    voyage.refuses(upgrade("mead>oil"), "ODIN-5.8")
    voyage.play(upgrade("oil>rune_stone hide>silverware"))
    assert voyage.a.stock == things("oil rune_stone silverware mead")


@rules("ODIN-3.3", "ODIN-7.6")
def test_case_18_tiles_turn_by_letter_and_the_others_gather_silver():
    voyage = Voyage(Home(ships="knarr", boards="shetland"), variant="base", round=2)
    voyage.until("actions")
    islands = [(each.board, each.silver) for each in voyage.state.islands]
    assert islands == [("faroe_islands", 2), ("iceland", 2), ("greenland", 2)]
    voyage.until("actions")
    islands = [(each.board, each.silver) for each in voyage.state.islands]
    assert islands == [("baffin_island", 0), ("iceland", 4), ("greenland", 4)]
    voyage.use("explore_2")
    voyage.refuses(pick("baffin_island"), "ODIN-7.6")
    voyage.play(pick("iceland"))
    assert (voyage.boards(), voyage.a.stock["silver"]) == ("shetland iceland", 4)


@rules("ODIN-3.8", "ODIN-13.1")
def test_case_19_each_kind_of_animal_breeds_in_its_own_way():
    voyage = Voyage(Home("sheep:3 cattle horse pig:4", pregnant="cattle"))
    voyage.until("feast")
    assert (voyage.a.stock, voyage.a.pregnant) == (
        things("sheep:3 cattle:2 horse pig:5"),
        {"sheep": 1},
    )
    assert voyage.score()["Animals"] == 24


@rules("ODIN-4.6", "ODIN-5.11", "ODIN-3.6")
def test_case_20_two_vikings_in_the_fifth_column_may_discard_for_a_token_and_end_the_round():
    voyage = Voyage(Home(hand="tanner", crews="mountain_2"), PASSED, PASSED)
    with voyage.given() as state:
        state.first, voyage.b.tokens = B, [4]
    voyage.use("market_products_5", c.DiscardCard("tanner"), second_viking=True)
    assert (voyage.a.stock, voyage.a.thing) == (things("herbs mead silver"), 3)
    assert (voyage.score()["Point tokens"], voyage.score()["Occupations"]) == (4, 0)
    assert (voyage.state.phase, voyage.state.first, voyage.view().top_token) == ("income", A, 3)
    voyage = Voyage(Home(hand="tanner"))
    voyage.use("market_products_5")
    assert voyage.waiting_on == (B,)


@rules("ODIN-4.7")
def test_case_21_only_a_rivals_space_of_the_same_column_can_be_imitated():
    homes = Home(crews="mead stockfish"), Home(crews="market_2")
    voyage = Voyage(*homes, variant="base", seats=4)
    voyage.imitation("imitate_2")
    voyage.play(c.Pass())
    for space in ("market_2", "trade_2", "stockfish"):
        voyage.refuses(c.Occupy("imitate_2", imitate=space), "ODIN-4.7")
    voyage.use("imitate_2", imitate="mead")
    assert (voyage.b.stock, voyage.b.thing) == (things("mead:2 silver:2"), 2)


@rules("ODIN-12.2", "ODIN-12.5", "ODIN-3.7")
def test_case_22_a_seat_that_is_ready_may_still_place_and_is_not_asked_again():
    voyage = Voyage(Home(), Home("wool", passed=True))
    voyage.play(c.Ready(), seat=B)
    prompt = voyage.table.state.players[A].prompt
    voyage.play(place(("wool", (0, 0), (1, 1))), seat=B)
    assert (voyage.table.state.players[A].prompt, voyage.waiting_on) == (prompt, (A,))
    voyage.play(c.Pass(), c.Pass())
    assert voyage.waiting_on == (A, C)
    voyage.play(c.Ready(), c.Ready())
    assert (voyage.b.stock, voyage.state.phase) == ({"silver": 2}, "feast")
    voyage.play(place(("silver", (2, 0)), ("silver", (2, 1))), seat=B)
    voyage.until("bonus")
    assert voyage.b.stock == {}


@rules("ODIN-11.2", "ODIN-11.3")
def test_case_23_alone_a_space_stays_blocked_for_one_round():
    voyage = Voyage(seats=1)
    voyage.use("mountain_2", c.TakeFromStrip("strip_1", 2))
    voyage.until("actions")
    assert voyage.a.thing == 7
    voyage.refuses(c.Occupy("mountain_2"), "ODIN-4.2")
    voyage.until("actions")
    assert voyage.a.thing == 8
    assert voyage.offers(c.Occupy("mountain_2"))


@rules("ODIN-11.1", "ODIN-3.13")
def test_case_24_the_short_game_starts_a_viking_ahead_and_ends_after_the_sixth_feast():
    game = Scenario(ODIN, seats=2, settings={"rounds": 6})
    assert (game.state.players[A].thing, game.table.view(A).table_cells) == (7, 7)
    voyage = Voyage(seats=2, rounds=6)
    voyage.until("actions")
    assert set(voyage.a.stock) <= set(WEAPONS)
    assert voyage.state.islands[0] == Island("isle_of_man_tile", "limerick")
    voyage = Voyage(Home("silver:6", ships="knarr"), seats=2, rounds=6, round=5)
    voyage.until("actions")
    assert (voyage.state.round, voyage.a.thing) == (6, 12)
    voyage.use("emigrate_2")
    assert set(voyage.a.stock) <= set(WEAPONS)
    since = len(voyage.entries)
    voyage.until("end")
    events = [event for entry in voyage.entries[since:] for event in entry.commit.events]
    phases = [event.phase for event in events if isinstance(event, PhaseBegan)]
    assert phases[-3:] == ["feast", "final_placing", "scoring"]


@rules("ODIN-9.8", "ODIN-13.1", "ODIN-13.2", "ODIN-13.3")
def test_case_25_the_score_is_the_sum_of_its_categories():
    home = Home(
        "wood:4 stone horse silver:21 english_crown",
        pregnant="horse",
        ships="knarr whaling_boat",
        emigrated="longship whaling_boat",
        boards=(silvered("home", 12), silvered("iceland", 5), "shed"),
        played="farmer",
    )
    voyage = Voyage(home)
    with voyage.given():
        voyage.a.tokens, voyage.a.penalties = [3], 1
    assert voyage.score() == {
        "Ships": 8,
        "Emigrations": 28,
        "Exploration boards": 16,
        "Buildings": 8,
        "Animals": 8,
        "Occupations": 3,
        "Point tokens": 3,
        "Silver": 21,
        "English crown": 2,
        "Home board": -12,
        "Exploration gaps": -5,
        "Building gaps": -2,
        "Thing penalties": -3,
    }
    assert voyage.total() == 75
