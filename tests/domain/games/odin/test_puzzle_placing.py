"""Worked cases of placing, income, bonuses and minus points."""

import msgspec
import pytest

from domain.games.odin.puzzle import (
    Layout,
    bonuses,
    check_placement,
    fits,
    income,
    minus_points,
    placements,
    refill,
    spot_name,
    with_slots_filled,
)
from domain.refusals import Refused
from tests.support.games.odin_puzzle import PACK, box, laid

rules = pytest.mark.rules


def refused(layout, piece, rule, words):
    with pytest.raises(Refused) as caught:
        laid(layout, piece)
    assert (caught.value.rule, words in caught.value.reason) == (rule, True), caught.value


def points(layout):
    return PACK.board[layout.board].vp - minus_points(PACK, layout)


@rules("ODIN-9.1", "ODIN-9.2")
def test_on_land_green_meets_green_only_at_a_corner_and_food_is_not_allowed():
    home = laid("home", ("oil", (2, 0), (3, 0)))
    refused(home, ("hide", (4, 0), (6, 0)), "ODIN-9.2", "at E1")
    assert len(laid(home, ("oil", (4, 1), (4, 2))).pieces) == 2
    assert len(laid(home, ("rune_stone", (4, 0), (5, 0))).pieces) == 2
    refused(home, ("mead", (0, 8), (1, 8)), "ODIN-9.2", "mead")
    refused(home, ("rune_stone", (7, 0), (8, 0)), "ODIN-9.4", "I1")
    refused(home, ("rune_stone", (3, 0), (4, 0)), "ODIN-9.1", "D1 is already covered")


@rules("ODIN-9.1")
@pytest.mark.parametrize(
    ("item", "cells", "words"),
    [
        ("oil", [(2, 0), (4, 0)], "shape of the oil"),
        ("oil", [(2, 0), (2, 0)], "once"),
        ("oil", [], "once"),
        ("oil", [(-1, 3), (0, 3)], "edge"),
        ("silver", [(10**30, 0)], "edge"),
        ("bow", [(0, 0)], "bow"),
        ("dragon", [(0, 0)], "'dragon'"),
    ],
)
def test_what_is_no_piece_or_no_spot_is_refused(item, cells, words):
    with pytest.raises(Refused, match=words) as caught:
        check_placement(PACK, Layout("home"), item, cells)
    assert caught.value.rule == "ODIN-9.1"


@rules("ODIN-9.1")
@pytest.mark.parametrize(
    ("item", "ways"), [("wool", 1), ("glass_beads", 1), ("oil", 2), ("antlers", 4), ("pan", 8)]
)
def test_a_tile_may_be_turned_and_mirrored(item, ways):
    def cornered(cells):
        left, bottom = min(x for x, _ in cells), min(y for _, y in cells)
        return frozenset((x - left, y - bottom) for x, y in cells)

    assert len({cornered(cells) for cells in placements(PACK, Layout("home"), item)}) == ways


@rules("ODIN-9.4", "ODIN-9.5", "ODIN-9.6", "ODIN-9.7")
def test_the_income_diagonal_is_climbed_in_order_and_a_bonus_pays_while_it_is_enclosed():
    refused("home", ("silver", (1, 1)), "ODIN-9.5", "A1, A2 and B1 are bare")
    home = laid("home", ("wool", (0, 0), (1, 1)))
    assert income(PACK, home) == 2
    refused(home, ("silverware", (2, 0), (2, 2)), "ODIN-9.5", "A3 is bare")
    home = laid(home, ("ore", (0, 2)), ("silverware", (2, 0), (2, 2)))
    assert income(PACK, home) == 2

    home = laid(home, ("rune_stone", (0, 3), (1, 3)))
    assert bonuses(PACK, home) == {}
    home = laid(home, ("silver", (2, 3)))
    assert bonuses(PACK, home) == {"mead": 1}
    assert bonuses(PACK, laid(home, ("silver", (1, 2)))) == {}


@rules("ODIN-9.3", "ODIN-9.4", "ODIN-13.2")
def test_a_long_house_takes_food_but_no_ore_and_its_pillars_stay_bare():
    house = laid("long_house", ("peas", (0, 0), (0, 1)))
    refused(house, ("flax", (0, 2), (2, 2)), "ODIN-9.3", "Orange")
    house = laid(house, ("stockfish", (0, 2), (2, 2)))
    refused(house, ("mead", (2, 0), (2, 1)), "ODIN-9.3", "Red")
    house = laid(house, ("oil", (2, 0), (2, 1)))
    assert box((3, 0), (4, 0)) in placements(PACK, house, "oil")
    refused(house, ("oil", (3, 1), (4, 1)), "ODIN-9.4", "D2")
    refused(house, ("ore", (1, 0)), "ODIN-9.3", "ore")
    house = laid(house, ("silver", (1, 0)))
    assert (bonuses(PACK, house), points(house)) == ({"oil": 1}, 17 - 11)


@rules("ODIN-9.5", "ODIN-9.6")
def test_greenland_has_two_tracks_and_its_sea_needs_no_cover():
    assert income(PACK, Layout("greenland")) == 0
    refused("greenland", ("silver", (3, 1)), "ODIN-9.5", "C2 is bare")
    assert income(PACK, laid("greenland", ("silver", (2, 1)), ("silver", (3, 1)))) == 1


@rules("ODIN-9.9")
def test_the_cowshed_keeps_its_area_for_cattle():
    assert points(Layout("cowshed")) == 8 - 6
    refused("cowshed", ("clothing", (0, 1), (3, 3)), "ODIN-9.9", "cattle")
    shed = laid("cowshed", ("cattle", (0, 1), (3, 3)), ("oil", (1, 0), (2, 0)))
    assert bonuses(PACK, shed) == {"milk": 1}
    shed = laid(shed, ("rune_stone", (3, 0), (4, 0)))
    assert (income(PACK, shed), points(shed)) == (1, 8)


@rules("ODIN-9.9")
def test_a_whaling_boat_fits_its_hut_and_nothing_else():
    assert placements(PACK, Layout("whaling_hut"), "whaling_boat") == [box((0, 0), (2, 2))]
    refused("whaling_hut", ("whaling_boat", (3, 2)), "ODIN-9.9", "kept for it")
    refused("home", ("whaling_boat", (0, 0), (2, 2)), "ODIN-9.9", "kept for it")


@rules("ODIN-9.8")
def test_wood_goes_only_in_slots_unless_a_card_lets_it_lie_in_a_house():
    refused("stone_house", ("wood", (1, 1)), "ODIN-9.8", "slots")
    refused("shed", ("silver", (0, 0)), "ODIN-9.8", "slots")
    boards = ("stone_house", "long_house", "home", "spinnery")
    allowed = [fits(PACK, Layout(board), "wood", like_silver=["wood"]) for board in boards]
    assert allowed == [True, True, False, False]


@rules("ODIN-9.8", "ODIN-13.2")
def test_slots_are_filled_from_stock_and_each_item_only_once():
    boards = [Layout("shed").with_slot("stone"), Layout("stone_house"), Layout("spinnery")]
    filled = with_slots_filled(PACK, boards, {"wood": 4, "stone": 1, "linen": 2})
    assert [minus_points(PACK, each) for each in boards] == [5, 9, 6]
    assert [minus_points(PACK, each) for each in filled] == [1, 8, 2]


@pytest.mark.parametrize(
    ("tile", "goods"),
    [("cloakpin", ["silverware", "rune_stone"]), ("drinking_horn", ["chest", "rune_stone"])],
)
def test_a_tile_that_is_taken_away_is_refilled_exactly_however_it_lay(tile, goods):
    for cells in placements(PACK, Layout("shetland"), tile):
        before = Layout("shetland").with_piece(
            check_placement(PACK, Layout("shetland"), tile, cells)
        )
        after = before.with_refill(tile, refill(PACK, cells, goods))
        assert ([piece.item for piece in after.pieces], after.covered) == (goods, before.covered)
    assert refill(PACK, cells, ["silk", "oil", "oil"]) is None


def test_a_layout_survives_storage():
    home = laid("home", ("wool", (0, 0), (1, 1)), ("ore", (0, 11)))
    stored = msgspec.msgpack.decode(msgspec.msgpack.encode(home), type=Layout)
    assert (stored, stored.covered) == (home, home.covered)


def test_spots_are_named_as_on_the_board():
    spots = [box((0, 0)), box((2, 0), (3, 9)), ((0, 0), (0, 1), (1, 1))]
    assert [spot_name(cells) for cells in spots] == ["A1", "C1-D10", "A1 A2 B2"]
