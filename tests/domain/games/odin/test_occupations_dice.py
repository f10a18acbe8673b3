"""Occupations for hunting, whaling and raiding. A success is accepted only at its exact price."""

import pytest

from tests.support.games.odin import succeed
from tests.support.games.odin_occupations import (
    FAIL,
    REROLL,
    YES,
    at,
    case,
    choose,
    d8,
    d12,
    each,
    free_vikings,
    quarry,
    refused,
)

HUNT, SNARE, WHALE = at("hunt_game_1"), at("lay_snare"), at("whaling_3")
RAID, PILLAGE = at("raid"), at("pillage_2")
SNARE_WON = (d8(1), SNARE, succeed("wood"))
HUNT_WON = (d8(1), HUNT, succeed("wood"))
RUNE = succeed(loot="rune_stone")
GAME, FUR, CATCH = "wood:-1 hide game_meat", "wood:-1 fur snare", "oil skin_and_bones whale_meat"
DEFEAT = "stone long_sword"

# fmt: off
HUNTS = [
    case("hunter", "wood", [d8(2), HUNT, succeed("wood")], GAME),
    case("archer", "wood:3", [d8(2, 2), HUNT, succeed("wood"), SNARE, succeed("wood:2")],
         "wood:-3 hide game_meat fur snare"),
    case("sledger", "wood:2", [d8(2, 2), HUNT, succeed("wood"), SNARE, succeed("wood")],
         f"{GAME} {FUR}"),
    case("proficient_hunter", "wood",
         [d8(8, 8, 8, 1), HUNT, REROLL, REROLL, REROLL, refused(REROLL, "ODIN-6.1"),
          succeed("wood")], GAME),
    case("forester", "", [d8(1), HUNT, YES, quarry("strip_1", 1), succeed("wood")],
         "hide game_meat"),
    case("antlers_seller", "wood", HUNT_WON, f"{GAME} silver"),
    case("antlers_seller", "", [HUNT, FAIL], "wood bow"),
    case("deerstalker", "wood silver:2", [*HUNT_WON, YES], f"{GAME} silver:-2 skin_and_bones"),
    case("farmhand", "wood", [d8(1), at("hunt_game_2"), succeed("wood")], f"{GAME} hide silver"),
    case("farmhand", "wood", HUNT_WON, GAME),
    case("trapper", "wood", SNARE_WON, f"{FUR} silver"),
    case("trapper", "", [SNARE, FAIL], "wood snare"),
    case("angler", "wood", SNARE_WON, f"{FUR} stockfish"),
    case("digger", "wood", [*SNARE_WON, YES], f"{FUR} stone", strips="strip_1:5"),
    case("meat_curer", "wood", [*SNARE_WON, YES], "wood:-1 fur salt_meat"),
    case("snare_specialist", "wood snare", [*SNARE_WON, YES, free_vikings(5)],
         "wood:-1 snare:-1 fur"),
    case("bait_layer", "stockfish", [SNARE, FAIL, YES], "wood snare stockfish:-1 game_meat"),
    case("thing_spokesman", "", [SNARE, FAIL, HUNT, FAIL], "wood:2 snare bow silver"),
    case("thing_spokesman", "whaling_boat", [d12(9), WHALE, FAIL], "wood spear silver"),
]

WHALING = [
    case("trident_hunter", "whaling_boat spear:2 wood",
         [d12(6), WHALE, succeed("spear:2 wood")], f"{CATCH} spear:-2 wood:-1"),
    case("trident_hunter", "whaling_boat spear:2", [d12(4), WHALE, succeed("spear:2")],
         f"{CATCH} spear:-2"),
    case("blubber_cook", "whaling_boat", [d12(1), WHALE], f"{CATCH} oil"),
    case("ivory_sculptor", "whaling_boat spear", [d12(2), WHALE, succeed("spear")],
         f"{CATCH} spear:-1 cabbage"),
    case("ivory_sculptor", "whaling_boat:2", [d12(2), WHALE], f"{CATCH} beans"),
    case("ivory_sculptor", "whaling_boat:3", [d12(3), WHALE], f"{CATCH} peas"),
    case("ivory_sculptor", "whaling_boat:3", [d12(1), at("whaling_4")], f"{CATCH} cabbage"),
    case("ivory_sculptor", "whaling_boat wood", [d12(2), WHALE, succeed("wood")],
         f"{CATCH} wood:-1"),
    case("whale_catcher", "whaling_boat spear", [d12(2), WHALE, succeed("spear")], CATCH),
    case("whale_catcher", "whaling_boat spear:2", [d12(3), WHALE, succeed("spear:2")],
         f"{CATCH} spear:-2"),
]

RAIDS = [
    case("hunter", "longship stone", [d8(6), RAID, succeed("stone", "rune_stone")],
         "stone:-1 rune_stone"),
    case("catapulter", "longship stone:2", [d8(4), RAID, succeed("stone:2", "silk")],
         "stone:-2 silk"),
    case("melee_fighter", "longship spear", [d12(5), PILLAGE, succeed("spear", "rune_stone")],
         "spear:-1 rune_stone"),
    case("sword_fighter", "",
         [d8(1, 4), RAID, YES, REROLL, refused(succeed(loot="silverware"), "ODIN-6.5"), RUNE],
         "ship_ore:-1 rune_stone", ships="longship:3"),
    case("sword_fighter", "longship ore", [RAID, FAIL], DEFEAT),
    case("berserker", "",
         [d12(5), PILLAGE, YES, refused(succeed(loot="treasure_chest"), "ODIN-6.5"),
          succeed(loot="jewelry")], "ship_ore:-1 jewelry", ships="longship:1 longship:3"),
    case("disheartened_warrior", "longship", [RAID, REROLL, FAIL, choose(0)],
         f"{DEFEAT} stockfish"),
    case("disheartened_warrior", "longship", [RAID, FAIL, choose(1)], f"{DEFEAT} oil"),
    case("disheartened_warrior", "longship", [d8(1, 1, 6), RAID, REROLL, REROLL, FAIL], DEFEAT),
    case("lance_bearer", "longship", [d8(6), RAID, RUNE, choose(0)], "rune_stone silver"),
    case("lance_bearer", "longship", [d8(6), RAID, RUNE, choose(1)], "rune_stone peas"),
    case("drunkard", "longship", [RAID, FAIL, PILLAGE, FAIL], f"{DEFEAT} {DEFEAT} mead"),
    case("lone_wolf", "longship long_sword", [d8(5), RAID, succeed("long_sword", "rune_stone")],
         "rune_stone"),
    case("lone_wolf", "longship long_sword:2",
         [d12(4), PILLAGE, succeed("long_sword:2", "rune_stone")], "rune_stone long_sword:-2"),
    case("raider", "longship", [d12(11), PILLAGE, succeed(loot="rune_stone:2")], "rune_stone:2"),
    case("robber", "longship",
         [d8(5), RAID, refused(succeed(loot="hide"), "ODIN-6.5"), succeed(loot="oil")], "oil"),
    case("loot_hunter", "",
         [d12(12), PILLAGE, succeed(loot="english_crown"), d12(9), at("pillage_3"),
          succeed(loot="round_shield")], "english_crown round_shield", ships="longship:3"),
    case("loot_hunter", "longship",
         [d12(12), PILLAGE, refused(succeed(loot="round_shield"), "ODIN-6.5"), FAIL], DEFEAT),
    case("steersman", "knarr", [d8(6), RAID, RUNE, d12(6), PILLAGE, RUNE], "rune_stone:2",
         also="helmsman berserker"),
    case("stone_crusher", "longship", [RAID, FAIL], f"{DEFEAT} silver"),
]
# fmt: on

CASES = HUNTS + WHALING + RAIDS


@pytest.mark.rules("OCC-4.1", "OCC-5.1")
@each(CASES)
def test_a_card_changes_a_roll_or_what_comes_of_it(row):
    row.check()
