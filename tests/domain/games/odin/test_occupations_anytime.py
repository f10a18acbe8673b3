"""Occupations that their owner uses at will, and those that watch what is gained and placed."""

import pytest

from domain.games.odin import commands as c
from tests.support.games.odin import pick, place, upgrade
from tests.support.games.odin_occupations import (
    HOUSE_WITH_HIDE,
    NO,
    YES,
    at,
    case,
    choose,
    d12,
    each,
    quarry,
    refused,
)

RUNE = ("rune_stone", (0, 2), (1, 2))
RUNE_ON_SHETLAND = place(("rune_stone", (0, 7), (1, 7)), board=1)

# fmt: off
AT_WILL = [
    case("modifier", "", [c.Unload(0), c.Unload(1), refused(c.Unload(0), "OCC-5.1")],
         "ore:2 ship_ore:-2", ships="whaling_boat:1 longship:2"),
    case("modifier", "",
         [d12(1), at("pillage_2"), refused(c.Unload(0), "ODIN-12.3"), c.Unload(1), c.Fail()],
         "ore ship_ore:-1 stone long_sword", ships="longship:2 whaling_boat:1"),
    case("master_joiner", "wood:2 long_house",
         [place(("wood", (0, 1)), board=1), refused(place(("wood", (0, 1))), "ODIN-9.8")],
         "wood:-1"),
    case("master_tailor", "hide wool linen", [YES], "hide:-1 wool:-1 linen:-1 clothing silver:3"),
    case("pirate", "wood silver:6", [YES], "wood:-1 silver:-6 treasure_chest"),
    case("ship_architect", "wood:6 wool linen", [YES, choose(1), YES],
         "wood:-6 wool:-1 linen:-1 longship:2", also="shipowner"),
    case("tanner", "salt_meat:2", [YES, YES], "salt_meat:-2 hide:2"),
    case("farmer", "cattle", [YES], "cattle:-1 pregnant_cattle:-1 jewelry", pregnant="cattle"),
    case("plower", "cattle", [YES], "cattle:-1 peas flax beans grain cabbage"),
    case("rune_engraver", "rune_stone", [YES], "rune_stone:-1 hide"),
    case("master_mason", "rune_stone:2", [YES, choose(0), YES, choose(1)],
         "rune_stone:-2 silver:2 milk cabbage"),
    case("tutor", "silver", [YES, c.PlayCard("fruit_picker")], "silver:-1 fruits",
         hand="fruit_picker"),
    case("farm_shop_owner", "silver beans grain mead",
         [YES, refused(upgrade("mead>oil"), "ODIN-5.6"), upgrade("beans>milk")],
         "silver:-1 beans:-1 milk"),
    case("tradesman", "silverware:2", [YES, choose(0), YES, choose(1)], "silverware:-2 silk chest"),
    case("treasurer", "chest silver:3", [YES], "chest:-1 silver:-3 treasure_chest"),
    case("arms_dealer", "bow:2 spear", [YES, pick("bow spear")], "bow:-1 spear:-1 ore"),
    case("bean_farmer", "beans:2", [YES], "beans:-2 peas mead stockfish"),
    case("linseed_oil_presser", "flax:2", [YES], "flax:-2 oil:3"),
    case("linen_weaver", "flax:2 silver", [YES], "flax:-2 silver:-1 linen:2"),
    case("herb_gardener", "wood:9 stone_house long_house",
         [YES, choose(1), refused(c.UseCard("herb_gardener"), "OCC-2.1")], "wood:-5 spices:2"),
    case("herb_gardener", "wood:4 long_house:2", [YES], "wood:-2 spices"),
    case("herb_gardener", "wood:5 long_house shed",
         [refused(c.UseCard("herb_gardener"), "OCC-2.1")], ""),
    case("chronicler", "flax:3", [YES], "flax:-3 treasure_chest"),
]

WATCHERS = [
    case("locksmith", "silver:3 wool robe",
         [at("upgrade_2"), upgrade("wool>chest robe>treasure_chest"), YES, YES],
         "wool:-1 robe:-1 chest treasure_chest silver:-2 oil:2"),
    case("bosporus_traveller", "silver:7", [at("buy_cattle_and_milk"), YES, choose(1)],
         "silver:-7 cattle milk spices"),
    case("codliver_oil_presser", "silver:3", [at("buy_stockfish"), YES],
         "silver:-2 stockfish:2 oil"),
    case("bosporus_merchant", "skin_and_bones:2",
         [at("upgrade_2"), upgrade("skin_and_bones>spices " * 2)],
         "skin_and_bones:-2 spices:2 oil:2"),
    case("meat_buyer", "silver", [at("buy_stockfish"), pick("stockfish game_meat")],
         "silver:-1 stockfish game_meat"),
    case("meat_buyer", "silver:2", [at("buy_salt_meat"), pick("salt_meat:2")],
         "silver:-2 salt_meat:2"),
    case("meat_buyer", "knarr:4",
         [at("play_occupations_2"), c.PlayCard("meat_trader"),
          refused(pick("salt_meat:2 game_meat:2"), "OCC-5.1"), pick("salt_meat:3 game_meat")],
         "salt_meat:3 game_meat", hand="meat_trader"),
    case("nobleman", "grain silver:2 long_house", [place(("grain", (0, 2), (3, 2)), board=1), YES],
         "grain:-1 silver:-2 silk"),
    case("nobleman", "grain silver:2 long_house", [place(("grain", (0, 2), (3, 2)), board=1), NO],
         "grain:-1"),
    case("undertaker", "rune_stone:2 shetland", [RUNE_ON_SHETLAND, place(RUNE)],
         "rune_stone:-2 silver"),
    case("judge", "rune_stone:2 shetland long_house", [RUNE_ON_SHETLAND, place(RUNE, board=2)],
         "rune_stone:-2 mead silver"),
    case("stone_carver", "", [at("mountain_2"), quarry("strip_2", 2)], "stone:2 silver:2",
         strips="strip_2:5"),
    case("mineworker", "", [at("mountain_2"), quarry("strip_1", 2)], "silver:6",
         strips="strip_1:2"),
    case("boat_builder", "silver:5 knarr longship:2 whaling_boat:2", [c.BuyShip("knarr")],
         "silver:-5 knarr whaling_boat"),
    case("cutter_operator", "silver:10 knarr", [c.BuyShip("knarr"), c.BuyShip("knarr")],
         "silver:-8 knarr:2 stockfish:2"),
    case("beach_raider", "wood:2 longship:2", [at("longship")], "wood:-2 longship silverware:4"),
    case("sail_patcher", "silver:10 longship:2", [c.BuyShip("knarr"), c.BuyShip("knarr")],
         "silver:-10 knarr:2 wool:3"),
    case("maid", "", [at("play_occupations_2"), c.PlayCard("builder"), c.UseCard("builder"),
                      pick("silverware")], "silverware", hand="builder", boards=[HOUSE_WITH_HIDE]),
]
# fmt: on

CASES = AT_WILL + WATCHERS


@pytest.mark.rules("OCC-3.2", "OCC-5.1")
@each(AT_WILL)
def test_an_anytime_card_works_on_command(row):
    row.check()


@pytest.mark.rules("OCC-2.1")
@each(WATCHERS)
def test_a_card_reacts_to_what_is_gained_or_placed(row):
    row.check()
