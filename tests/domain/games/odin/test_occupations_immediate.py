"""What each occupation does at the moment that it is played."""

import pytest

from tests.support.games.odin import Home, pick, serve, succeed, upgrade
from tests.support.games.odin_occupations import (
    CLOAKPIN_ON_SHETLAND,
    FAIL,
    HOME_EARNING,
    HOME_WITH_MEAD,
    HOUSE_WITH_HIDE,
    NO,
    YES,
    Use,
    choose,
    d8,
    each,
    free_vikings,
    on_play,
    penalties,
    quarry,
    refused,
    with_piece,
)

HORN = with_piece("home", "drinking_horn", (8, 3), (9, 3), (7, 2), (8, 2), (9, 2), (7, 1))
CROPS = "peas flax beans"

# fmt: off
GIFTS = [
    on_play("milker", "sheep:2 cattle", [], "milk:2 silver:2"),
    on_play("milker", "sheep cattle pig horse", [NO], "milk:4 silver:4", variant="norwegians"),
    on_play("trident_hunter", "", [], "spear"),
    on_play("helmsman", "", [], "chest"),
    on_play("archer", "", [], "bow"),
    on_play("ship_owner", "whaling_boat:3 knarr:2 longship", [], "whale_meat"),
    on_play("ship_owner", "whaling_boat:2 knarr:2 longship:2", [], "whale_meat:2"),
    on_play("ship_owner", "knarr:2 longship:2", [], ""),
    on_play("cottager", "shed stone_house long_house", [], "mead:4"),
    on_play("captain", "ore:4", [], "", ships="longship:3 whaling_boat"),
    on_play("captain", "", [], "silver:2", ships="longship:3 whaling_boat:1"),
    on_play("captain", "", [], "silver:4", ships="longship:3 longship:3"),
    on_play("captain", "", [], "silver:5", ships="longship:3 longship:3 longship:2"),
    on_play("fighter", "", [], "silk", ships="longship:2 longship:1"),
    on_play("fighter", "", [], "silver_hoard", ships="longship:2 longship:2 longship:3"),
    on_play("host", "helmet belt", [], ""),
    on_play("host", "helmet belt", [], "silk", boards=[CLOAKPIN_ON_SHETLAND]),
    on_play("host", "helmet belt chalice fibula", [], "spices"),
    on_play("host", "helmet belt chalice fibula crucifix", [], "jewelry"),
    on_play("miner", "longship:2 knarr", [], "stone:2 ore:2 silver:2"),
    on_play("custodian", "shed stone_house long_house", [], "silver:4"),
    on_play("whaling_equipper", "knarr:2 whaling_boat:3 longship", [], "oil:2 wood:3"),
    on_play("meat_trader", "knarr:2 longship", [], "salt_meat:2", emigrated="knarr"),
    on_play("meat_inspector", "mead:2 sheep milk peas oil", [], "silver:3"),
    on_play("fisherman", "whaling_boat:3 knarr", [], "stockfish:3"),
    on_play("meat_preserver", "game_meat:3 whale_meat:2", [], "salt_meat:2"),
    on_play("silk_merchant", "silk", [], "silver"),
    on_play("silk_merchant", "silk:2", [], "silver:3"),
    on_play("silk_merchant", "silk:4", [], "silver:6"),
    on_play("storeman", "silk:3 oil:3 peas:4",
            [refused(pick("peas"), "OCC-5.1"), pick("silk")], "silk"),
    on_play("storeman", "sheep:3 wood:3 silver:3 bow:3 oil:2", [], ""),
    on_play("weapons_supplier", "longship", [], "bow:2", weapons="bow:12"),
    on_play("weapons_supplier", "longship:2", [], "bow:5", weapons="bow:12"),
    on_play("weapons_supplier", "longship:4", [], "bow:10", weapons="bow:12"),
    on_play("sheep_shearer", "sheep:3", [], "wool", pregnant="sheep"),
    on_play("sheep_shearer", "sheep:5", [], "wool:2"),
    on_play("sheep_shearer", "sheep:6", [], "wool:3"),
    on_play("shepherd", "sheep", [], ""),
    on_play("shepherd", "sheep:3", [], "milk wool"),
    on_play("shepherd", "sheep:4", [], "milk wool:2"),
    on_play("fruit_picker", "", [], "fruits"),
    on_play("supplier_of_weapons", "", [], "bow:3 spear", weapons="spear bow:5"),
    on_play("equipment_supplier", "bow:3 snare:2 spear", [], "spear long_sword:2"),
    on_play("equipment_supplier", "snare long_sword", [], "bow:2 snare spear:2 long_sword"),
    on_play("earl_of_lade", "", [free_vikings(3)], "silver", crews="market_1"),
    on_play("earl_of_lade", "", [free_vikings(4)], ""),
    on_play("grain_deliveryman", "knarr", [], CROPS),
    on_play("grain_deliveryman", "knarr:2", [], f"{CROPS} grain"),
    on_play("grain_deliveryman", "knarr:3", [], f"{CROPS} grain cabbage"),
    on_play("grain_deliveryman", "knarr:4 flax", [], f"{CROPS} grain cabbage fruits",
            also="sower flax_baker"),
    on_play("mineworker", "", [], "silver"),
    on_play("mineworker", "", [], "silver:3", seats=4),
    on_play("mineworker", "", [], "", seats=1),
    on_play("boat_builder", "knarr:2 longship:2", [], "whaling_boat:2"),
    on_play("cutter_operator", "knarr:2", [], ""),
    on_play("beach_raider", "longship:3", [], "silverware:4", boards=[HOME_EARNING[5]]),
    on_play("beach_raider", "longship:3", [], "silverware:2", boards=[HOME_EARNING[12]]),
    on_play("sail_patcher", "knarr:2 longship", [], "wool:3", boards=[HOME_EARNING[4]]),
    on_play("sail_patcher", "knarr:3", [], "wool:2", boards=[HOME_EARNING[5]]),
    on_play("sail_patcher", "knarr:3", [], "wool", boards=[HOME_EARNING[12]]),
]

OFFERS = [
    on_play("wharf_owner", "", [YES], "longship:-1 ship_ore:-2 silver:8", ships="longship:2"),
    on_play("fine_blacksmith", "ore silver", [YES, choose(0)], "ore:-1 silver:-1 crucifix"),
    on_play("fine_blacksmith", "ore silver crucifix", [YES], "ore:-1 silver:-1 cloakpin"),
    on_play("hornturner", "sheep silver:3", [Use(1), YES],
            "sheep:-1 salt_meat hide wool silver:-3 drinking_horn"),
    on_play("hornturner", "sheep silver:3", [Use(1), NO], "silver:-3 drinking_horn"),
    on_play("ship_builder", "whaling_boat silver:2", [YES], "whaling_boat:-1 silver:-2 longship"),
    on_play("dragonslayer", "snare:2 spear:3", [YES], "snare:-2 spear:-2 treasure_chest"),
    on_play("private_chef", "silver:4", [YES], "silver:-4 silverware:2 game_meat mead"),
    on_play("earl", "silver:5", [YES], "silver:-3 stone_house", round=3, also="cottager princess"),
    on_play("metalsmith", "", [YES], "silverware"),
    on_play("metalsmith", "silver:5", [YES, choose(1)], "silver:-2 crucifix"),
    on_play("metalsmith", "silver:5", [YES, choose(2)], "silver:-5 chalice"),
    on_play("cowherd", "grain silver:2", [YES], "grain:-1 silver:-2 cattle"),
    on_play("bone_collector", "silver", [YES], "silver:-1 skin_and_bones"),
    on_play("shepherd_boy", "silver:2", [YES], "silver:-2 sheep", also="patron peddler"),
    on_play("quartermaster", "long_sword:9", [YES], "longship"),
    on_play("longship_builder", "silver:8", [YES], "silver:-8 longship"),
    on_play("longship_builder", "silver:8 knarr", [YES], "silver:-6 longship"),
    on_play("longship_builder", "silver:8 knarr:2", [YES], "silver:-3 longship"),
    on_play("longship_builder", "silver:8 knarr:3", [YES], "silver:-1 longship"),
    on_play("longship_builder", "silver:8 knarr:4", [], ""),
    on_play("hide_buyer", "silver:9", [YES, choose(0), choose(0)], "silver:-6 hide:3"),
    on_play("hide_buyer", "silver:9", [YES, NO], "silver:-2 hide"),
    on_play("preacher", "", [YES, choose(0)], "crucifix"),
    on_play("preacher", "", [YES, choose(1), quarry("strip_1", 4)], "wood:2 stone ore"),
    on_play("sponsor", "wood:4 ore:3", [YES], "wood:-4 ore:-3 longship ship_ore:3"),
    on_play("sponsor", "silver:3 ore:4", [YES], "silver:-3 ore:-3 longship ship_ore:3"),
    on_play("sponsor", "silver:3 wood:4 ore:2", [], ""),
    on_play("breeder", "cattle", [YES], "pregnant_cattle"),
    on_play("breeder", "cattle sheep", [], "", pregnant="cattle"),
    on_play("courier", "", [YES], "cloakpin", boards=[CLOAKPIN_ON_SHETLAND], also="undertaker"),
    on_play("innkeeper", "", [YES], "drinking_horn", rival=Home(boards=(HORN,))),
]

UPGRADES = [
    on_play("orient_shipper", "fruits", [YES, upgrade("fruits>treasure_chest")],
            "fruits:-1 treasure_chest"),
    on_play("field_farmer", "silver flax", [YES, upgrade("flax>milk")], "silver:-1 flax:-1 milk"),
    on_play("field_farmer", "silver cabbage mead",
            [YES, refused(upgrade("mead>hide"), "ODIN-5.6"), upgrade("cabbage>robe")],
            "silver:-1 cabbage:-1 robe"),
    on_play("traveling_merchant", "knarr peas silk milk sheep",
            [YES, refused(upgrade("peas>mead silk>linen milk>beans"), "ODIN-5.6"),
             refused(upgrade("sheep>fur"), "ODIN-5.6"), upgrade("silk>linen milk>beans")],
            "silk:-1 linen milk:-1 beans"),
    on_play("traveling_merchant", "knarr:4 oil:8",
            [YES, refused(upgrade("oil>rune_stone " * 8), "ODIN-5.6"),
             upgrade("oil>rune_stone " * 7)], "oil:-7 rune_stone:7"),
    on_play("wholesaler", "peas:5 flax",
            [YES, refused(upgrade("peas>mead flax>stockfish"), "ODIN-5.6"),
             refused(upgrade("peas>mead " * 5), "ODIN-5.6"), upgrade("peas>mead " * 4)],
            "peas:-4 mead:4"),
    on_play("wholesaler", "peas:2", [YES, upgrade("peas>mead peas>oil")], "peas:-2 mead oil",
            also="merchant"),
]

PHASES_AND_ACTIONS = [
    on_play("chief", "flax mead", [serve("flax:3 mead:2"), penalties(1)], "flax:-1 mead:-1"),
    on_play("chief", "grain", [serve(), penalties(6)], "silver", also="miller"),
    on_play("builder", "", [YES], "hide", boards=[HOME_WITH_MEAD, HOUSE_WITH_HIDE]),
    on_play("collector", "", [YES], "mead", boards=[HOME_WITH_MEAD, HOUSE_WITH_HIDE]),
    on_play("cattle_breeder", "sheep cattle:2", [YES], "sheep pregnant_sheep:-1 pregnant_cattle",
            pregnant="sheep"),
    on_play("inspector", "", [YES, pick("market_1"), free_vikings(4)], "", crews="market_1"),
    on_play("inspector", "silver:3", [YES, choose(1), pick("market_3"), free_vikings(5)],
            "silver:-3", crews="market_3", round=3),
    on_play("homecomer", "", [YES, free_vikings(2)], "", crews="market_4 plunder", round=5),
    on_play("follower", "", [YES, pick("mead"), free_vikings(4)], "mead:2 silver:2",
            rival=Home(crews="mead market_2 market_1")),
    on_play("follower", "silver", [YES], "silver:-1 sheep",
            rival=Home(crews="buy_sheep buy_cattle_and_milk")),
    on_play("harbor_guard", "silver:5 knarr:2 whaling_boat", [YES],
            "silver:-3 knarr:-1 emigration", round=5, also="patron"),
    on_play("hornblower", "silver:3 bow",
            [d8(1, 5), YES, succeed("bow"), Use(1), FAIL, free_vikings(4)],
            "silver:-3 bow:-1 hide game_meat snare wood"),
]
# fmt: on

CASES = GIFTS + OFFERS + UPGRADES + PHASES_AND_ACTIONS


@pytest.mark.rules("OCC-3.5")
@each(GIFTS)
def test_a_gift_goes_by_what_its_owner_has(row):
    row.check()


@pytest.mark.rules("OCC-2.2", "OCC-3.1", "OCC-5.1")
@each(OFFERS)
def test_an_offer_is_made_only_if_it_can_be_taken_in_full(row):
    row.check()


@pytest.mark.rules("OCC-3.4")
@each(UPGRADES)
def test_a_card_moves_goods_in_its_own_way(row):
    row.check()


@pytest.mark.rules("OCC-3.6", "OCC-5.1")
@each(PHASES_AND_ACTIONS)
def test_a_card_gives_a_phase_an_action_or_vikings(row):
    row.check()
