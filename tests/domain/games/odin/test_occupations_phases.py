"""Occupations that belong to a phase of the round."""

import pytest

from domain.games.odin import commands as c
from tests.support.games.odin import pick, place, serve
from tests.support.games.odin_occupations import (
    HOME_WITH_MEAD,
    HOUSE_WITH_HIDE,
    NO,
    YES,
    at,
    case,
    choose,
    each,
    free_vikings,
    penalties,
    quarry,
    refused,
    silvered,
    until,
)

INCOME, FEAST, BONUS, NEXT_ROUND = map(until, ("income", "feast", "bonus", "actions"))
SECOND_HARVEST = "peas flax beans grain"


def overnight(card, given, answers, then, *, round=2, **more):
    """Into the next round, whose new weapon is a bow. Round 3 has no harvest."""
    steps = [NEXT_ROUND, *answers]
    return case(card, given, steps, f"{then} bow", round=round, weapons="bow:2", **more)


# fmt: off
NEW_ROUND = [
    overnight("sympathetic_soul", "helmet belt chalice", [], "silver"),
    overnight("sympathetic_soul", "helmet belt chalice fibula", [], "silver:2"),
    overnight("sympathetic_soul", "helmet belt chalice fibula crucifix cloakpin", [], "silver:3"),
    overnight("sympathetic_soul", "helmet belt chalice", [], SECOND_HARVEST, round=1),
    overnight("helper_in_time_of_need", "whaling_boat", [], "beans"),
    overnight("helper_in_time_of_need", "whaling_boat:2", [], "grain"),
    overnight("helper_in_time_of_need", "whaling_boat:3 flax", [], "cabbage",
              also="sower flax_baker"),
    overnight("spice_merchant", "oil:4", [YES], "oil:-2 spices"),
    overnight("wanderer", "", [YES, quarry("strip_1", 2)], "wood stone"),
    overnight("meat_merchant", "game_meat", [YES], "game_meat:-1 whale_meat"),
    overnight("meat_merchant", "whale_meat", [YES], "whale_meat:-1 game_meat:2"),
    *(overnight("pea_counter", f"peas:{held}", [], f"peas:{min(held, 8 - held)}")
      for held in range(1, 8)),
    overnight("pea_counter", "peas:9", [], ""),
    overnight("sower", "flax grain", [choose(1)], f"{SECOND_HARVEST} grain", round=1),
    overnight("sower", "", [], SECOND_HARVEST, round=1),
    overnight("flax_baker", "", [YES], "peas beans grain:2 silver", round=1),
    overnight("slowpoke", "silver mead", [YES, choose(1)], "mead:-1 oil"),
    overnight("slowpoke", "silver:2", [YES], "silver:-1 oil"),
    overnight("maid", "", [pick("silverware")], "silverware mead silver:2",
              boards=[HOME_WITH_MEAD, HOUSE_WITH_HIDE]),
    overnight("maid", "", [], "peas oil beans",
              boards=[silvered("long_house", 11, 3, (10, 2), (1, 1), (5, 0))]),
    overnight("punchcutter", "", [], "silver:3", strips="strip_1:4 strip_3:1 strip_2"),
    overnight("punchcutter", "", [], "silver:2", strips="strip_9:1", variant="norwegians"),
    overnight("peacemaker", "", [choose(0)], ""),
    case("peacemaker", "", [NEXT_ROUND, YES, choose(2)], "ore", round=2),
]

INCOMES = [
    case("craft_leader", "", [INCOME], "oil", crews="craft_chest forge"),
    case("craft_leader", "", [INCOME], "", crews="craft_linen forge market_2"),
    case("ore_boatman", "longship:2 knarr",
         [INCOME, YES, refused(place(("ore", (0, 0)), ("ore", (0, 1)), ("ore", (1, 0))),
                               "ODIN-9.1"),
          place(("ore", (0, 0))), FEAST], "silver"),
    case("steward", "shed wood:2 stone", [INCOME, YES, choose(0)], "wood:-1 silver"),
    case("steward", "stone_house wood stone", [INCOME], ""),
    case("latecomer", "silver",
         [at("stockfish"), c.Pass(), YES, free_vikings(5), c.Fail()],
         "silver:-1 stockfish bow wood"),
    case("latecomer", "silver:2", [at("stockfish"), c.Pass(), YES, pick("buy_stockfish")],
         "silver:-2 stockfish:3"),
]

FEASTS = [
    case("village_leader", "clothing:2", [FEAST], "silver:2"),
    case("village_leader", "", [FEAST], ""),
    case("taster", "spices", [FEAST], "silver"),
    case("taster", "spices:3", [FEAST], "silver:2"),
    case("miller", "grain:2", [FEAST, serve("grain:4")], "grain:-1 silver"),
    case("miller", "grain:3", [FEAST, serve()], "silver:2"),
    case("skinner", "sheep cattle", [FEAST, serve("sheep:2 _ cattle:3")],
         "sheep:-1 cattle:-1 skin_and_bones:2"),
    case("skinner", "pig", [FEAST, serve("pig:3")], "pig:-1", variant="norwegians"),
    case("barbarian", "game_meat whale_meat",
         [FEAST, serve("game_meat:2 _ whale_meat:3"), c.AddSilver(0), penalties(1)],
         "game_meat:-1 whale_meat:-1 bow:6 silver:2", weapons="bow:7"),
    case("sober_man", "", [FEAST, serve(), c.AddSilver(0)], "silver"),
    case("sober_man", "mead", [FEAST, serve("mead:2")], "mead:-1"),
    case("festive_hunter", "game_meat", [FEAST, serve("game_meat:3"), YES, c.Fail()],
         "game_meat:-1 bow wood"),
    case("festive_hunter", "game_meat", [FEAST, serve()], ""),
    case("fish_cook", "stockfish:2 long_house",
         [FEAST, serve("stockfish:3 _ stockfish"), YES,
          refused(place(("stockfish", (0, 2), (2, 2))), "OCC-5.1"),
          place(("stockfish", (0, 2), (2, 2)), board=1)], "stockfish:-2"),
    case("fish_cook", "stockfish long_house", [FEAST, serve("stockfish:3"), NO], "stockfish:-1"),
    case("pea_flour_baker", "peas:3",
         [FEAST, refused(serve("peas:2 peas:2"), "ODIN-10.3"),
          refused(serve("peas:2 _ peas:2 _ peas:2"), "ODIN-10.4"), serve("peas:2 _ peas:2"),
          penalties(4)], "peas:-2", round=3),
]

LATER = [
    case("whaling_assistant", "", [BONUS], "cabbage", crews="forge wool market_3", round=4),
    case("whaling_assistant", "", [BONUS], "", crews="forge wool mead", round=4),
    case("flax_farmer", "", [BONUS], "flax", crews="mead market_2 buy_sheep trade_2", round=4),
    case("flax_farmer", "", [BONUS], "", crews="mead market_2 buy_sheep wool", round=4),
    case("seafarer", "shetland", [until("end")], "", round=7),
    case("seafarer", "shetland faroe_islands", [until("end")], "silver:4", round=7),
    case("seafarer", "shetland faroe_islands greenland", [until("end")], "silver:9", round=7),
    case("seafarer", "shetland faroe_islands greenland labrador", [until("end")], "silver:16",
         round=7),
]
# fmt: on

CASES = NEW_ROUND + INCOMES + FEASTS + LATER


@pytest.mark.rules("OCC-2.1", "OCC-2.7", "OCC-5.1")
@each(CASES)
def test_a_card_works_in_its_phase(row):
    row.check()
