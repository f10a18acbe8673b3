"""The drawn map of A Game of Thrones, measured against the map that the rules use."""

import json
from importlib.resources import files
from itertools import combinations

import pytest
import shapely

PACK = json.loads(files("domain.games.thrones").joinpath("pack/map.json").read_text())
AREAS = {area["id"]: area for area in PACK["areas"]}
STARTS = json.loads(files("domain.games.thrones").joinpath("pack/setups.json").read_text())
BRIDGES = [{"seagard", "twins"}, {"crackclaw_point", "mountains_of_the_moon"}]
"""GOT-19.19."""
VISIBLE = 35
"""The least length, in the map's units, of a border that a player can be expected to see."""


@pytest.fixture(scope="module")
def drawn(browser, served):
    """The outlines that the board's own code makes."""
    page = browser.new_page()
    page.goto(served.url)
    geography = page.evaluate(
        "async () => (await import('/static/games/thrones/geography.js')).loadGeography()"
    )
    page.close()
    return geography


@pytest.fixture(scope="module")
def shapes(drawn):
    def shape(rings):
        outer, *islands = sorted(rings, key=lambda ring: -shapely.Polygon(ring).area)
        return shapely.Polygon(outer, islands)

    return {id: shape(region["rings"]) for id, region in drawn["regions"].items()}


def lines(drawn, kind):
    return [shapely.LineString(each["line"]) for each in drawn["borders"] if each["kind"] == kind]


def shared(shapes, one, other):
    return shapes[one].boundary.intersection(shapes[other].boundary)


def test_the_regions_tile_the_sheet_without_gap_or_overlap(drawn, shapes):
    width, height = drawn["size"]
    assert shapes.keys() == {*AREAS, "beyond"}
    assert [id for id, shape in shapes.items() if not shape.is_valid] == []
    assert [p for p in combinations(shapes, 2) if shapes[p[0]].overlaps(shapes[p[1]])] == []
    assert sum(shape.area for shape in shapes.values()) == pytest.approx(width * height)
    assert shapely.union_all(list(shapes.values())).equals(shapely.box(0, 0, width, height))


def test_two_areas_share_a_border_that_can_be_crossed_exactly_when_they_are_adjacent(drawn, shapes):
    rivers = shapely.union_all(lines(drawn, "river"))
    crossable = {
        pair: shared(shapes, *pair).difference(rivers).length for pair in combinations(AREAS, 2)
    }
    adjacent = {(one, other) for one, other in crossable if other in AREAS[one]["adjacent"]}
    assert {pair for pair, length in crossable.items() if length > 0} == adjacent
    assert [pair for pair in adjacent if crossable[pair] < VISIBLE] == []


def test_no_two_areas_that_are_not_adjacent_seem_to_meet_at_a_corner(drawn, shapes):
    rivers = shapely.union_all(lines(drawn, "river")).buffer(1)
    for one, other in combinations(AREAS, 2):
        if other not in AREAS[one]["adjacent"]:
            assert shared(shapes, one, other).difference(rivers).is_empty, (one, other)


def test_the_bridges_are_those_of_the_rules(drawn, shapes):
    banks = [
        {id for id in AREAS if shapes[id].boundary.covers(line)} for line in lines(drawn, "bridge")
    ]
    assert sorted(map(sorted, banks)) == sorted(map(sorted, BRIDGES))


def test_each_port_touches_its_land_and_its_sea_and_nothing_else(shapes):
    ports = [area for area in AREAS.values() if area["type"] == "port"]
    assert len(ports) == 8
    for port in ports:
        touched = {id for id, shape in shapes.items() if shape.touches(shapes[port["id"]])}
        assert touched == {port["land"], port["sea"]}


def test_land_is_drawn_as_land_and_water_as_water(drawn):
    water = {"sea": "sea", "harbour": "port"}
    for id, area in AREAS.items():
        assert water.get(drawn["regions"][id]["terrain"], "land") == area["type"], id


@pytest.mark.parametrize("id", AREAS)
def test_an_area_has_room_inside_it_for_all_that_can_stand_there(drawn, shapes, id):
    area, region = AREAS[id], drawn["regions"][id]
    icons = area.get("supply", 0) + area.get("power", 0)
    needed = {
        "units": True,
        "order": True,
        "name": area["type"] != "port",
        "token": area["type"] == "land",
        "castle": "castle" in area,
        "icons": icons > 0,
        "garrison": any(id in start["garrisons"] for start in STARTS["starts"]),
    }
    boxes = {
        anchor: shapely.box(at["x"], at["y"], at["x"] + at["width"], at["y"] + at["height"])
        for anchor, at in region["boxes"].items()
    }
    assert boxes.keys() == {anchor for anchor, wanted in needed.items() if wanted}
    assert region.get("icons", 0) == icons
    assert [anchor for anchor, box in boxes.items() if not shapes[id].contains(box)] == []
    assert [p for p in combinations(boxes, 2) if boxes[p[0]].intersects(boxes[p[1]])] == []
    if needed["name"]:
        assert " ".join(region["label"]) in (area["name"], area["name"].removeprefix("The "))
