"""Occupations that change an action without a die, or add to it."""

import pytest

from domain.games.odin import commands as c
from tests.support.games.odin import pick, upgrade
from tests.support.games.odin_occupations import (
    NO,
    YES,
    Use,
    at,
    case,
    choose,
    each,
    free_vikings,
    quarry,
    refused,
)

WOOD = quarry("strip_1", 1)
PLAY_TWO = at("play_occupations_2")

# fmt: off
CHANGES = [
    case("peddler", "knarr silver", [at("buy_stockfish"), at("trade_1")], "stockfish:2 silver:-1"),
    case("patron", "silver:2", [at("buy_salt_meat"), at("buy_stockfish")],
         "silver:-2 salt_meat:2 stockfish:2"),
    case("patron", "knarr silver", [at("special_sale"), pick("helmet cloakpin")],
         "silver:-1 helmet cloakpin"),
    case("patron", "knarr silver", [at("emigrate_2")], "silver:-1 knarr:-1 emigration", round=2),
    case("master_bricklayer", "stone", [at("stone_house"), at("long_house")],
         "stone:-1 stone_house long_house"),
    case("refugee_helper", "knarr silver", [at("emigrate_2")], "silver:-1 knarr:-1 emigration",
         round=3),
    case("refugee_helper", "knarr", [at("emigrate_2")], "knarr:-1 emigration"),
    case("warmonger", "longship:2", [at("plunder"), free_vikings(2)], "silver_hoard"),
    case("warmonger", "longship:3", [at("plunder"), free_vikings(3)], "silver_hoard"),
    case("warmonger", "longship:4", [at("plunder"), c.PlayCard("fruit_picker"), free_vikings(4)],
         "silver_hoard fruits", hand="fruit_picker"),
    case("adventurer", "whaling_boat", [at("explore_1"), pick("labrador")], "labrador silver:2",
         islands="shetland labrador:2"),
    case("adventurer", "knarr", [refused(at("explore_2"), "ODIN-7.6")], "", islands="labrador"),
    case("steersman", "knarr", [refused(at("plunder"), "ODIN-5.12"), at("explore_3")], "labrador",
         islands="labrador", also="helmsman"),
    case("steersman", "knarr:3", [at("plunder"), free_vikings(2)], "silver_hoard",
         also="warmonger"),
    case("merchant", "peas flax beans",
         [at("upgrade_3"), refused(upgrade("peas>oil flax>hide"), "ODIN-5.6"),
          upgrade("peas>oil flax>stockfish beans>milk")],
         "peas:-1 flax:-1 beans:-1 oil stockfish milk"),
    case("merchant", "peas:2",
         [at("upgrade_2"), refused(upgrade("peas>oil"), "ODIN-5.6"), upgrade("peas>mead")],
         "peas:-1 mead"),
]

INSTEAD = [
    case("preceptor", "", [at("draw_occupation"), YES, c.PlayCard("fruit_picker")], "fruits silver",
         hand="fruit_picker"),
    case("preceptor", "", [at("sheep_or_cattle"), YES, c.PlayCard("fruit_picker")], "fruits sheep",
         hand="fruit_picker"),
    case("fur_merchant", "silk", [at("mountain_1_upgrade_1"), WOOD, YES], "wood silk:-1 fur"),
    case("fur_merchant", "game_meat", [at("mountain_3_upgrade_1"), NO, YES], "game_meat:-1 fur"),
    case("fur_merchant", "game_meat", [at("mountain_3_weapons_2"), YES, NO], "game_meat:-1 fur",
         variant="norwegians"),
    case("knarr_builder", "wood:3", [at("whaling_boat"), YES], "wood:-3 knarr"),
    case("knarr_builder", "wood:3", [at("whaling_boat"), choose(0)], "wood:-1 whaling_boat"),
    case("knarr_builder", "wood:3 whaling_boat:3 silver:3",
         [at("whaling_boat"), c.UseCard("spice_trader")], "wood:-3 knarr silver:-3 spices",
         also="spice_trader"),
    case("dorestad_traveller", "peas flax", [at("raid"), upgrade("peas>mead flax>stockfish")],
         "peas:-1 flax:-1 mead stockfish", also="drunkard lance_bearer"),
]

BEFORE = [
    case("ships_cook", "knarr silver salt_meat peas", [at("trade_1"), YES, upgrade("linen>silk")],
         "silver:-1 salt_meat:-1 silk"),
    case("foreign_trader", "knarr silver peas", [at("trade_2"), YES], "silver:-1 peas:-1 mead"),
    case("clerk", "knarr:2 silver:4 beans", [at("trade_1"), YES, choose(0), NO],
         "silver:-3 beans:-1 oil"),
    case("clerk", "knarr silver beans", [at("trade_1")], "silver:-1"),
    case("priest", "knarr silver", [at("trade_1"), upgrade("oil>rune_stone")],
         "silver:-1 rune_stone"),
    case("forest_blacksmith", "ore", [at("forge"), YES, WOOD, pick("jewelry")],
         "ore:-1 wood jewelry"),
    case("forest_blacksmith", "flax", [at("craft_linen")], "flax:-1 linen"),
    case("craft_apprentice", "flax", [at("craft_linen"), YES, WOOD], "flax:-1 linen wood"),
    case("carpenter", "stone", [at("stone_house"), YES, WOOD], "stone:-1 stone_house wood"),
    case("carpenter", "wood:2", [at("longship"), YES, WOOD], "wood:-1 longship"),
    case("armed_fighter", "", [at("market_4"), YES], "stone spices silver",
         strips="strip_1:5 strip_3"),
    case("armed_fighter", "", [at("market_4")], "spices silver"),
    case("armed_fighter", "", [at("market_products_4"), YES], "ore:2 spices herbs silver",
         strips="strip_9:1", variant="norwegians"),
    case("weapons_warden", "", [at("mead"), at("market_1"), at("market_2")],
         "mead:2 beans flax stockfish silver:4 bow", weapons="bow:3"),
]

AFTER = [
    case("furrier", "", [at("market_1"), at("mead")], "beans mead:2 silver:3 snare"),
    case("helmsman", "longship:2", [at("plunder")], "silver_hoard bow", weapons="bow:2"),
    case("helmsman", "longship silver", [at("emigrate_2")], "longship:-1 silver:-1 emigration bow",
         weapons="bow"),
    case("cottager", "wood:2 stone", [at("shed_2_wood"), at("stone_house")],
         "wood:-2 stone:-1 shed stone_house hide"),
    case("ironsmith", "ore", [at("craft_chest"), YES, free_vikings(5)], "ore:-1 chest"),
    case("ironsmith", "wood", [at("craft_chest")], "wood:-1 chest silver"),
    case("master_count", "knarr:3 silver:2", [at("trade_1"), at("trade_2")], "silver"),
    case("birka_settler", "knarr silver:4", [at("trade_2"), YES], "silver:-4 knarr:-1 emigration",
         round=3, also="patron"),
    case("artist", "wood:2 stone:2", [at("craft_runes_and_chests")],
         "wood:-2 stone:-2 rune_stone:2 chest:2 silver:2"),
    case("barkeeper", "flax", [at("craft_linen"), at("stockfish")], "flax:-1 linen mead stockfish"),
    case("silk_stitcher", "flax silver:3", [at("craft_linen"), YES],
         "flax:-1 linen silver:-3 silk"),
    case("princess", "wood:2", [at("shed_2_wood")], "wood:-2 shed silverware"),
    case("shipowner", "wood:3 peas", [at("whaling_boat"), at("knarr_2_wood"), YES],
         "wood:-3 whaling_boat knarr peas:-1 mead"),
    case("messenger", "", [at("market_1")], "beans silver mead stone"),
    case("milkman", "", [at("market_1"), at("mead")], "beans silver:3 mead:2 milk"),
    case("middleman", "", [at("market_1"), YES], "milk"),
    case("mountain_guard", "", [at("mountain_2"), quarry("strip_1", 2)], "wood:2"),
    case("mountain_guard", "", [at("mountain_3_upgrade_1"), quarry("strip_7", 3)],
         "wood stone ore hide", strips="strip_7:4"),
    case("mountain_guard", "", [at("mountain_4_double_2"), quarry("strip_7", 4)],
         "wood stone ore silver:2 chest", strips="strip_7:4"),
    case("oil_seller", "oil", [at("mountain_1_upgrade_1"), WOOD, NO, YES],
         "wood oil:-1 silverware"),
    case("laborer", "", [at("mead"), YES, at("market_4")], "mead:2 grain wood:2 spices silver"),
    case("laborer", "", [at("mountain_2"), YES], "grain wood:2", strips="strip_3:1"),
    case("scribe", "knarr silver", [at("explore_1"), pick("shetland"), at("emigrate_2")],
         "shetland silver:-1 knarr:-1 emigration rune_stone:2"),
    case("spice_trader", "wood:4 silver:6", [at("knarr_2_wood"), YES, at("longship")],
         "wood:-4 knarr longship silver:-3 spices"),
    case("woodcutter", "", [at("wood_per_player"), at("mountain_2"), WOOD], "wood:3 ore silver"),
    case("cooper", "", [at("wood_per_player"), YES], "wood ore stockfish"),
    case("stone_crusher", "", [at("mountain_2"), quarry("strip_2", 2)], "stone:2 silver",
         strips="strip_2:5"),
    case("earl_of_lade", "", [at("mead"), at("stockfish"), at("market_1")],
         "mead:2 stockfish beans silver:4"),
    case("etiquette_teacher", "", [PLAY_TWO, c.PlayCard("fruit_picker"), c.PlayCard("archer")],
         "fruits bow peas", hand="fruit_picker archer"),
    case("etiquette_teacher", "silver", [c.UseCard("tutor"), c.PlayCard("archer")],
         "silver:-1 bow peas", hand="archer", also="tutor"),
    case("chronicler", "flax:2", [at("stockfish"), Use(1)], "flax:-2 stockfish belt"),
]
# fmt: on

CASES = CHANGES + INSTEAD + BEFORE + AFTER


@pytest.mark.rules("OCC-1.7", "OCC-4.1", "OCC-5.1")
@each(CHANGES)
def test_a_card_changes_what_a_space_costs_or_allows(row):
    row.check()


@pytest.mark.rules("OCC-2.2")
@each(INSTEAD)
def test_a_card_replaces_a_part_of_an_action(row):
    row.check()


@pytest.mark.rules("OCC-2.1")
@each(BEFORE)
def test_a_card_comes_before_an_action(row):
    row.check()


@pytest.mark.rules("OCC-2.1", "OCC-2.5")
@each(AFTER)
def test_a_card_follows_an_action(row):
    row.check()
