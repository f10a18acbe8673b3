"""The rules that all occupations share, and cards that work together."""

import msgspec
import pytest

from domain.games.odin import commands as c
from domain.games.odin.events.cards import OccupationsDrawn, OccupationUsed
from domain.secrecy import redact
from tests.domain.games.odin import (
    test_occupations_anytime,
    test_occupations_dice,
    test_occupations_immediate,
    test_occupations_phases,
    test_occupations_spaces,
)
from tests.support.games.odin import (
    ODIN,
    PACK,
    A,
    B,
    Home,
    Voyage,
    pick,
    serve,
    succeed,
    things,
    upgrade,
)
from tests.support.games.odin_occupations import CLOAKPIN_ON_SHETLAND, HOME_EARNING
from tests.support.tables import started_table

TABLES = (
    test_occupations_anytime,
    test_occupations_dice,
    test_occupations_immediate,
    test_occupations_phases,
    test_occupations_spaces,
)
PASSED = Home(passed=True)


def duel(home, rival=PASSED, **table):
    return Voyage(home, rival, **{"seats": 2, "variant": "base"} | table)


def playing(card, home, *rival, **table):
    voyage = duel(home._replace(hand=card), *rival, **table)
    voyage.use("play_occupations_2", c.PlayCard(card))
    return voyage


def dealt(variant="base", seats=2, **settings):
    return started_table(ODIN, variant=variant, seats=seats, settings=settings).game.state


def in_game(state):
    hands = (card for player in state.players for card in player.hand)
    return {*state.occupations, *state.starting_cards, *hands}


def used(voyage):
    return [event.card for event in voyage.events(OccupationUsed)]


def test_the_tables_have_a_row_for_every_occupation():
    assert len(PACK.occupations) == 190
    assert {row.card for table in TABLES for row in table.CASES} == set(PACK.occupation)


# Decks and hands


@pytest.mark.rules("OCC-1.1")
@pytest.mark.parametrize(
    ("settings", "decks", "dark"),
    [({}, "a", 57), ({"occupation_decks": "bc"}, "bc", 88), ({"occupation_decks": "b"}, "b", 44)],
)
def test_the_chosen_decks_give_a_starting_card_each_and_one_pile(settings, decks, dark):
    state = dealt(**settings)
    assert len(state.occupations) == dark
    assert {PACK.occupation[card].deck for card in in_game(state)} == set(decks)
    assert [[PACK.occupation[card].starting for card in p.hand] for p in state.players] == [
        [True],
        [True],
    ]


@pytest.mark.rules("OCC-1.2")
@pytest.mark.parametrize(
    ("seats", "missing"),
    [
        (2, "meat_buyer farmhand master_count birka_settler"),
        (3, "meat_buyer farmhand"),
        (4, "meat_buyer"),
    ],
)
def test_the_norwegians_leave_out_cards_that_cannot_work(seats, missing):
    state = dealt("norwegians", seats, occupation_decks="abc")
    assert set(PACK.occupation) - in_game(state) == set(missing.split())


@pytest.mark.rules("OCC-1.3")
def test_the_ban_lists_take_out_8_and_then_30_more_cards():
    none, first, both = (in_game(dealt(occupation_decks="abc", ban_lists=n)) for n in range(3))
    assert (len(none), len(first), len(both)) == (190, 182, 152)
    assert "tutor" in none - first
    assert "peddler" in first - both


@pytest.mark.rules("OCC-1.4")
def test_a_card_in_hand_neither_works_nor_scores():
    voyage = duel(Home("salt_meat", hand="tanner milkman"))
    voyage.refuses(c.UseCard("tanner"), "ODIN-12.1")
    voyage.use("market_1")
    assert voyage.a.stock == things("salt_meat beans silver")
    assert voyage.score()["Occupations"] == 0


@pytest.mark.rules("OCC-1.4")
@pytest.mark.parametrize(("viewer", "sees"), [(A, True), (B, False), (None, False)])
def test_others_learn_of_a_drawn_card_only_that_the_hand_grew(viewer, sees):
    voyage = duel(Home(), draws="dragonslayer")
    voyage.use("draw_occupation")
    (drawn,) = (redact(event, viewer) for event in voyage.events(OccupationsDrawn))
    assert drawn.count == voyage.view(viewer).players[A].hand_size == 1
    assert (drawn.cards.peek() == ("dragonslayer",)) == sees
    assert (b"dragonslayer" in msgspec.json.encode(voyage.view(viewer))) == sees


@pytest.mark.rules("OCC-1.5")
def test_cards_are_played_one_at_a_time_even_to_no_effect():
    voyage = duel(Home("silver:2", hand="miner shepherd_boy milker"))
    voyage.use("play_occupations_4", c.PlayCard("miner"), c.PlayCard("shepherd_boy"))
    voyage.refuses(c.PlayCard("milker"), "ODIN-15.1")
    voyage.play(c.UseCard("shepherd_boy"), c.PlayCard("milker"))
    assert voyage.a.stock == things("sheep milk silver")
    assert voyage.score()["Occupations"] == 1 + 0 + 1


@pytest.mark.rules("OCC-1.6")
def test_a_card_given_up_for_a_token_counts_as_played_but_does_nothing():
    home = Home("silver", hand="fruit_picker", played="tutor etiquette_teacher")
    voyage = duel(home, variant="norwegians")
    voyage.play(c.UseCard("tutor"), c.DiscardCard("fruit_picker"))
    assert (voyage.a.stock, voyage.a.tokens) == ({"peas": 1}, [4])


@pytest.mark.parametrize(
    ("order", "stock"),
    [("archer etiquette_teacher", "bow"), ("etiquette_teacher archer", "bow peas")],
)
def test_the_etiquette_teacher_pays_only_for_a_card_that_follows_it(order, stock):
    voyage = duel(Home(hand=order))
    voyage.use("play_occupations_2", *map(c.PlayCard, order.split()))
    assert voyage.a.stock == things(stock)


# Clauses


@pytest.mark.rules("OCC-2.1")
def test_a_card_works_for_its_owner_alone():
    voyage = duel(Home(), Home(played="milkman"))
    voyage.use("market_1")
    assert (voyage.a.stock, voyage.b.stock) == (things("beans silver"), {})


@pytest.mark.rules("OCC-2.2")
def test_an_offer_can_be_declined_and_comes_again():
    voyage = duel(Home("flax stone silver:3", played="silk_stitcher"))
    voyage.use("craft_linen", c.Decline())
    voyage.use("craft_rune_stone", c.UseCard("silk_stitcher"))
    assert voyage.a.stock == things("linen rune_stone silver silk")


@pytest.mark.rules("OCC-2.3")
def test_compulsory_cards_run_first_by_number_and_can_pay_for_an_offer():
    voyage = duel(Home("stone silver", played="silk_stitcher barkeeper artist furrier"))
    voyage.use("craft_rune_stone")
    assert used(voyage) == ["furrier", "artist", "barkeeper"]
    voyage.play(c.UseCard("silk_stitcher"))
    assert voyage.a.stock == things("rune_stone snare mead silk")


@pytest.mark.rules("OCC-2.3")
def test_what_a_card_sets_off_is_resolved_before_the_next_card():
    home = Home("wood:2 silver:3", played="shipowner spice_trader bosporus_merchant")
    voyage = duel(home)
    voyage.use("knarr_2_wood")
    voyage.refuses(c.UseCard("shipowner"), "OCC-3.1")
    voyage.play(c.UseCard("spice_trader"), c.UseCard("shipowner"))
    assert voyage.a.stock == things("spices rune_stone")


@pytest.mark.rules("OCC-2.4")
def test_a_card_works_on_the_space_only_if_played_before_it():
    before, after = duel(Home(hand="milkman")), duel(Home(hand="milkman"))
    before.use("market_4", card_first=True, card="milkman")
    after.use("market_4", c.PlayCard("milkman"))
    assert before.a.stock == things("spices silver milk")
    assert after.a.stock == things("spices silver")


@pytest.mark.rules("OCC-2.5")
def test_what_cards_add_is_not_what_the_action_gave():
    voyage = duel(Home(played="stone_carver mountain_guard stone_crusher"), strips="strip_2:6")
    voyage.use("mountain_3_upgrade_1", c.TakeFromStrip("strip_2", 3))
    assert voyage.a.stock == things("wood stone:2 silver:3 mead")


@pytest.mark.rules("OCC-2.5")
def test_only_the_part_that_was_taken_counts_for_cards():
    home = Home("wood", ships="whaling_boat", played="princess scribe archer drunkard")
    voyage = duel(home, variant="norwegians", round=2)
    voyage.use("stone_house_or_knarr")
    voyage.use("small_and_large_emigration")
    assert (voyage.a.stock, voyage.ships(), voyage.a.emigrated) == ({}, "knarr", ["whaling_boat"])
    voyage.will_roll(1)
    voyage.use("fishing", c.Fail())
    assert voyage.a.stock == things("snare spear")


def test_the_furrier_fits_eight_spaces_of_the_base_game():
    fitting = [each for each in PACK.spaces if each.base_players and each.printed_silver == 1]
    kinds = sorted(each.id.partition("_")[0] for each in fitting)
    assert kinds == ["craft", "craft", "draw", "market", "market", "market", "market", "play"]


@pytest.mark.rules("OCC-2.6")
def test_a_space_may_be_paid_with_what_a_card_gives_just_before():
    voyage = duel(Home(played="craft_apprentice"), strips="strip_3 strip_1:5")
    voyage.refuses(c.Occupy("forge"), "ODIN-4.3")
    voyage.use("craft_rune_stone")
    assert voyage.a.stock == things("rune_stone silver")


@pytest.mark.rules("OCC-2.6")
def test_the_forest_blacksmith_commits_its_owner_to_paying_ore():
    voyage = duel(Home("wood ore", played="forest_blacksmith"), strips="strip_3")
    voyage.use("craft_chest", c.UseCard("forest_blacksmith"))
    assert voyage.a.stock == things("wood:2 chest silver")


@pytest.mark.rules("OCC-2.7")
def test_silver_from_a_feast_can_fill_the_same_table():
    home = Home("game_meat beans", played="barbarian sober_man")
    voyage = duel(home, round=2, weapons="bow:4")
    voyage.until("feast")
    voyage.play(serve("game_meat:3 beans:2"), seat=A)
    assert voyage.a.stock == things("bow:3 silver:2")
    voyage.play(c.AddSilver(2), seat=A)
    assert (voyage.a.stock, voyage.a.penalties) == ({"bow": 3}, 0)


@pytest.mark.rules("OCC-2.8")
def test_the_last_round_has_the_end_of_a_feast_but_no_bonus_phase():
    crews = "forge wool market_3"
    voyage = duel(Home("grain", played="miller slowpoke whaling_assistant", crews=crews), round=7)
    voyage.until("end")
    assert voyage.winners is not None
    assert voyage.a.stock == things("grain silver")


def test_a_private_harvest_sets_off_harvest_cards():
    voyage = duel(Home("cattle flax", played="plower sower flax_baker"), round=3)
    voyage.play(c.UseCard("plower"), c.UseCard("flax_baker"))
    assert voyage.a.stock == things("flax:2 grain:2 peas beans cabbage silver")


def test_a_condition_that_is_already_met_pays_at_once_and_never_again():
    home = Home("silver:8", ships="longship longship longship", boards=(HOME_EARNING[6],))
    voyage = playing("beach_raider", home)
    assert voyage.a.stock == things("silver:8 silverware:3")
    voyage.play(c.BuyShip("longship"))
    assert voyage.a.stock == things("silverware:3")
    assert voyage.score()["Occupations"] == -2


# Ops


@pytest.mark.rules("OCC-3.1")
def test_an_exchange_with_no_berth_for_its_ship_costs_nothing():
    voyage = duel(Home("wood:3 wool", ships="knarr " * 4, played="ship_architect"))
    assert "berth" in voyage.refuses(c.UseCard("ship_architect"), "OCC-3.1")


@pytest.mark.rules("OCC-3.3")
def test_a_named_weapon_comes_from_the_discards_then_the_pile_or_is_lost():
    voyage = duel(
        Home("bow:2 spear:2", hand="equipment_supplier", played="arms_dealer"),
        Home("long_sword:11", passed=True),
    )
    voyage.play(c.UseCard("arms_dealer"), pick("bow:2"))
    pile = len(voyage.state.weapons)
    voyage.use("play_occupations_2", c.PlayCard("equipment_supplier"))
    assert voyage.a.stock == things("ore bow:2 spear:2 snare:2")
    assert (voyage.state.weapon_discards, len(voyage.state.weapons)) == ([], pile - 2)


@pytest.mark.rules("OCC-3.3")
def test_two_pregnant_cattle_bear_two_calves_and_each_is_a_gain():
    home = Home("cattle:2 silver:7", pregnant="cattle", played="bosporus_traveller")
    voyage = playing("breeder", home)
    voyage.play(c.UseCard("breeder"))
    assert (voyage.a.pregnant, voyage.a.agendas) == ({"cattle": 2}, [])
    voyage.until("feast")
    buy = c.UseCard("bosporus_traveller")
    voyage.play(buy, c.Choose(0), buy, c.Choose(1))
    assert (voyage.a.stock, voyage.a.pregnant) == (things("cattle:4 silk spices"), {})


@pytest.mark.rules("OCC-3.4")
def test_only_the_last_tile_of_an_upgrade_is_gained():
    voyage = playing("orient_shipper", Home("flax silver", played="codliver_oil_presser"))
    voyage.play(c.UseCard("orient_shipper"), upgrade("flax>hide"))
    assert (voyage.a.stock, voyage.a.agendas) == (things("hide silver"), [])


@pytest.mark.rules("OCC-3.4")
def test_a_move_in_the_grid_needs_a_cell_to_start_from_and_one_to_end_on():
    home = Home("peas herbs silver:3", ships="knarr", played="clerk")
    voyage = duel(home, variant="norwegians")
    voyage.use("trade_1_for_2_silver")
    assert (voyage.a.stock, voyage.a.agendas) == (things("peas herbs silver"), [])


@pytest.mark.rules("OCC-3.5")
def test_only_the_highest_tier_applies():
    voyage = playing("fighter", Home(ships="longship:3 longship:2 longship:1"))
    assert (voyage.a.stock, voyage.a.agendas) == ({"jewelry": 1}, [])
    assert voyage.ships() == "longship:3 longship:2 longship:1"


@pytest.mark.rules("OCC-3.6")
def test_a_viking_that_comes_back_can_use_the_space_again():
    voyage = playing("inspector", Home(crews="market_1 market_3"))
    voyage.play(c.UseCard("inspector"), pick("market_1"))
    voyage.use("market_1")
    assert voyage.a.stock == things("beans silver")


@pytest.mark.rules("OCC-3.6")
def test_no_viking_comes_back_from_column_5():
    voyage = duel(Home("ore silver", played="ironsmith"), variant="norwegians")
    voyage.use("forge_small", pick("crucifix"))
    assert (voyage.a.stock, voyage.a.agendas) == (things("crucifix silver"), [])


# Modifiers, and effects of their own kind


@pytest.mark.rules("OCC-4.1")
def test_discounts_add_up_but_not_on_ships_bought_at_any_time():
    voyage = duel(Home("silver:9", played="peddler patron"))
    voyage.use("buy_salt_meat")
    assert voyage.a.stock["silver"] == 9
    voyage.use("buy_cattle_and_milk")
    assert voyage.a.stock["silver"] == 8
    voyage.play(c.BuyShip("longship"))
    assert voyage.a.stock == things("salt_meat:2 cattle milk")


@pytest.mark.rules("OCC-4.1")
def test_a_roll_lowered_past_0_succeeds_at_once():
    voyage = duel(Home("wood", played="hunter archer sledger"))
    voyage.will_roll(2)
    voyage.use("hunt_game_1")
    voyage.refuses(c.Fail(), "ODIN-4.1")
    voyage.refuses(c.Reroll(), "ODIN-4.1")
    assert voyage.a.stock == things("wood hide game_meat")


@pytest.mark.rules("OCC-4.1", "OCC-5.1")
def test_a_battle_result_of_13_buys_loot_of_6_and_7():
    voyage = duel(Home("stone:2 spear", ships="longship", played="catapulter raider melee_fighter"))
    voyage.will_roll(7)
    voyage.use("raid")
    voyage.refuses(succeed("stone:2 spear", "silverware:2"), "ODIN-6.5")
    voyage.play(succeed("stone:2 spear", "rune_stone silverware"))
    assert voyage.a.stock == things("rune_stone silverware")


@pytest.mark.rules("OCC-5.1")
def test_the_quartermaster_rounds_the_price_down_and_leaves_the_weapons():
    weapons = "long_sword:2 bow:2 spear snare:3"
    voyage = playing("quartermaster", Home(f"{weapons} silver:4"))
    voyage.play(c.UseCard("quartermaster"))
    assert (voyage.a.stock, voyage.ships()) == (things(weapons), "longship")


@pytest.mark.rules("OCC-5.1")
def test_the_follower_gets_no_viking_back_from_a_failure():
    home = Home(ships="longship", played="thing_spokesman")
    voyage = playing("follower", home, Home(crews="pillage_2"))
    voyage.will_roll(6, die=12)
    voyage.play(c.UseCard("follower"), c.Fail())
    assert voyage.a.stock == things("stone long_sword")
    assert (voyage.a.thing, voyage.b.thing, voyage.state.occupied["pillage_2"].vikings) == (4, 4, 2)


@pytest.mark.rules("OCC-5.1")
def test_the_courier_refills_a_rivals_board_and_sets_off_nothing():
    voyage = playing("courier", Home(), Home(boards=(CLOAKPIN_ON_SHETLAND,), played="undertaker"))
    before = voyage.score(B), voyage.view().players[B].income
    voyage.play(c.UseCard("courier"))
    shetland = voyage.b.boards[1]
    assert sorted(piece.item for piece in shetland.pieces) == ["rune_stone", "silverware"]
    assert shetland.covered == CLOAKPIN_ON_SHETLAND.covered
    assert (voyage.a.stock, voyage.b.stock) == ({"cloakpin": 1}, {})
    assert (voyage.score(B), voyage.view().players[B].income) == before


@pytest.mark.rules("OCC-5.1")
def test_a_tile_in_stock_is_safe_from_the_courier():
    voyage = playing("courier", Home(), Home("cloakpin"))
    assert (voyage.a.stock, voyage.a.agendas, voyage.b.stock) == ({}, [], {"cloakpin": 1})
