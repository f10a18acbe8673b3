"""A Feast for Crows: worked positions, every objective and the scenario's own deck."""

import pytest

from domain.games.thrones import commands as c
from domain.games.thrones import goals
from domain.games.thrones.events.houses import UnitsDestroyed
from domain.games.thrones.events.objectives import ObjectivesDrawn
from domain.piles import Pile
from tests.support.games.thrones import (
    FEAST,
    PACK,
    Opening,
    War,
    march,
    muster,
    pick,
    scoring,
)
from tests.support.games.thrones_objectives import TRIALS

rules = pytest.mark.rules
HANDS = {
    "baratheon": "throne arbor_gold final_hour",
    "lannister": "land_grab hold_court blade",
    "arryn": "crossing_guard cavalry_charge a_firm_grip",
    "stark": "a_stalwart_position take_the_black raven",
}


def round_ends(round=1, **position):
    war = War(FEAST, start=True, **position)
    with war.given() as state:
        state.round = round
    return war.stack("famine", "last_days_of_summer", "web_of_lies").act(halt=False)


@rules("GOT-19.1", "GOT-19.2", "GOT-19.4", "GOT-19.5", "GOT-19.7", "GOT-20.6")
def test_23_each_house_keeps_three_of_five_objectives():
    game = Opening(FEAST)
    assert game.asked == ["baratheon", "lannister", "arryn", "stark"]
    for house in game.asked:
        dealt = tuple(game.house(house).objectives)
        seen = [len(h.secrets.objectives) for h in game.view(house).houses if h.secrets]
        assert seen == [5]
        for wrong in (2, 4):
            game.refuses(c.KeepObjectives(dealt[:wrong]), "GOT-19.7", seat=game.seat(house))
        game.by(house, c.KeepObjectives(dealt[2:]))
    view = game.view()
    assert (view.objectives_left, view.phase, game.state.neutrals) == (16, "planning", {})
    assert game.house("stark").objectives == list(dealt[2:])
    assert [(h.score, h.power, h.power_pool, h.objectives_held) for h in view.houses] == [
        (0, 5, pool, 3) for pool in (15, 11, 14, 15)
    ]
    assert {area: (g.house, g.strength) for area, g in game.state.garrisons.items()} == {
        "dragonstone": ("baratheon", 2),
        "lannisport": ("lannister", 2),
        "winterfell": ("stark", 2),
        "kings_landing": ("lannister", 5),
        "eyrie": ("arryn", 6),
    }
    assert (game.house("arryn").home, "kings_landing" in game.state.homes) == ("eyrie", False)
    deck = game.state.westeros[0].pile
    assert (len(deck), "famine" in deck, "supply" in deck) == (10, True, False)


@rules("GOT-17.5", "GOT-19.3")
def test_23_storms_end_is_open_and_the_boneway_is_not():
    war = War(FEAST, start=True, baratheon="kingswood march_0").act()
    war.refuses(march("kingswood", boneway="F"), "GOT-11.3")
    assert war.offers(march("kingswood", storms_end="F"))
    war = War("base_3", start=True, baratheon="kingswood march_0").act()
    war.refuses(march("kingswood", storms_end="F"), "GOT-11.3")


@rules("GOT-19.8", "GOT-19.9", "GOT-19.19")
@pytest.mark.parametrize(
    ("position", "offered"),
    [
        ({}, ["lannister"]),
        ({"power": {"arryn": 6}}, ["lannister", "arryn"]),
        ({"stark": "flints_finger token"}, ["lannister", "stark"]),
    ],
)
def test_24_a_special_objective_is_offered_to_each_house_that_meets_it(position, offered):
    war = round_ends(**position)
    assert war.each("supply") == [2, 5, 3, 2]
    for house in offered:
        assert war.asked == [house]
        war.play(c.ScoreObjective(f"special_{house}"))
    assert war.state.round == 2
    assert war.each("victory_points") == [house in offered for house in war.state.turn_order]


@rules("GOT-19.8")
def test_supply_is_counted_and_armies_cut_before_any_scoring():
    war = round_ends(stark="winterfell FFFK", supply={"stark": 6})
    assert (war.asked, war.house("stark").supply) == (["stark"], 2)
    war.play(pick(winterfell="F"))
    assert war.asked == ["lannister"]


@rules("GOT-19.10", "GOT-19.11", "GOT-19.19", "GOT-20.7")
def test_25_each_house_is_asked_for_one_objective_and_then_draws():
    war = round_ends(objectives=HANDS)
    war.play(c.ScoreObjective("special_lannister"))
    war.by("baratheon", c.ScoreObjective("throne"))
    war.by("lannister", c.ScoreObjective("land_grab"))
    assert war.each("victory_points") == [0, 2, 0, 0]
    for house, card in (("arryn", "crossing_guard"), ("stark", "a_stalwart_position")):
        assert war.asked == [house]
        war.refuses(c.ScoreObjective(card), "GOT-19.10")
        war.play(c.Pass())
    assert [each.house for each in war.events(ObjectivesDrawn)] == ["baratheon", "lannister"]
    assert (war.view().objectives_left, war.house("lannister").scored) == (14, ["land_grab"])
    assert "hold_court" in war.house("lannister").objectives


@rules("GOT-19.6", "GOT-19.12")
@pytest.mark.parametrize(("more", "winner"), [(", stony_shore token", "stark"), ("", "lannister")])
def test_26_two_on_seven_are_parted_by_land_and_then_the_throne(more, winner):
    war = round_ends(
        stark=f"karhold token, castle_black token{more}",
        points={"lannister": 6, "stark": 6},
        objectives={"stark": "take_the_black", "lannister": "land_grab"},
    )
    war.play(c.ScoreObjective("special_lannister"), c.Pass())
    assert war.winners is None
    war.play(c.ScoreObjective("take_the_black"))
    assert war.winners == (war.seat(winner),)


@rules("GOT-19.12")
def test_after_round_ten_a_tie_below_seven_ignores_land():
    war = round_ends(10, points={"lannister": 3, "baratheon": 3})
    war.by("lannister", c.Pass())
    assert war.winners == (war.seat("baratheon"),)


@rules("GOT-19.6")
def test_points_stop_at_seven_and_castles_score_nothing():
    castles = "kings_landing white_harbor moat_cailin seagard riverrun harrenhal reach"
    held = ",".join(f"{id} token" for id in castles.split())
    war = War(FEAST, stark=held, points={"stark": 5}, objectives={"stark": "hold_court"}).act()
    assert (war.winners, war.view().houses[3].score) == (None, 5)
    war.score("stark").play(c.ScoreObjective("hold_court"))
    assert war.house("stark").victory_points == 7


@rules("GOT-17.2", "GOT-19.4", "GOT-19.19")
def test_27_storming_kings_landing():
    war = War(
        FEAST, start=True, baratheon="kingswood march_star", lannister="kings_landing consolidate"
    ).act()
    war.play(march("kingswood", kings_landing="FE"))
    war.cards("stannis_baratheon", "hound")
    assert war.totals == (10, 9)
    assert {each.to for each in war.choices()} == {"blackwater", "crackclaw_point", "reach"}
    war.by("lannister", c.Retreat("reach"))
    city = war.view().areas["kings_landing"]
    assert (city.garrison, city.token, city.order, war.at("reach")) == (*[None] * 3, "lannister ff")
    cards = ("special_baratheon", "hold_court", "home_invasion")
    assert [goals.is_met(war.game, "baratheon", id) for id in cards] == [True, True, False]


@rules("GOT-19.13")
def test_28_rally_the_men_musters_only_in_castles():
    war, found = War(FEAST, start=True).read("rally_the_men"), set()
    war.refuses(muster(storms_end="F F"), "GOT-6.2")
    for _ in range(4):
        found |= {new.area for each in war.choices() for new in each.recruits}
        war.play(c.Muster())
    assert found == {"storms_end", "harrenhal", "eyrie", "white_harbor", "moat_cailin"}


@rules("GOT-19.14")
def test_28_the_burden_of_power_must_be_borne():
    war = War(FEAST, start=True).read("burden_of_power")
    war.refuses(c.Choose("nothing"), "GOT-19.14")
    war.by("baratheon", c.Choose("reset_wildlings"))
    assert (war.state.wildlings, war.state.phase) == (0, "planning")
    war = War(FEAST, start=True).read("burden_of_power")
    war.play(c.Choose("muster"), muster(dragonstone="K"))
    assert (war.at("dragonstone"), war.asked) == ("baratheon FK", ["lannister"])


@rules("GOT-19.15")
def test_28_famine_lowers_every_supply():
    war = War(FEAST, start=True, baratheon="kingswood FE").read("famine")
    assert (war.each("supply"), war.history(UnitsDestroyed)) == ([1, 4, 2, 1], [])
    war = War(FEAST, start=True, stark="white_harbor FK").read("famine")
    war.by("stark", pick(white_harbor="F"))
    assert war.state.phase == "planning"


@rules("GOT-19.6", "GOT-19.16")
def test_28_the_ironborn_raid_houses_with_two_scored_objectives():
    scored = {"arryn": "blade", "stark": "raven throne", "lannister": "land_grab hold_court"}
    war = War(FEAST, points={"arryn": 4, "stark": 1}, objectives=scored)
    with war.given() as state:
        for house in state.houses.values():
            house.scored, house.objectives = house.objectives, []
    assert war.read("ironborn_raid").each("victory_points") == [0, 0, 4, 0]


@rules("GOT-19.17", "GOT-20.6")
def test_shifting_ambitions_pools_in_secret_and_drafts_in_turn_order():
    hands = HANDS | {"arryn": "", "stark": "raven"}
    war = War(FEAST, start=True, objectives=hands).read("shifting_ambitions")
    assert war.asked == ["baratheon", "lannister"]
    war.by("baratheon", c.GiveObjective("arbor_gold"), c.GiveObjective("throne"))
    war.by("lannister", c.GiveObjective("blade"))
    assert war.view().objective_pool == ("blade", "raven", "throne")
    war.by("baratheon", c.TakeObjective("raven"))
    war.by("lannister", c.TakeObjective("throne"))
    assert war.each("objectives") == [
        ["arbor_gold", "final_hour", "raven"],
        ["hold_court", "land_grab", "throne"],
        [],
        ["blade"],
    ]


def with_deck(war, *cards):
    """Arryn has scored all the other objectives."""
    with war.given() as state:
        war.house("arryn").scored = [id for id in state.objective_deck if id not in cards]
        state.objective_deck = Pile(top=list(cards))
    return war


@rules("GOT-19.18")
def test_new_information_is_drawn_while_it_lasts_and_one_card_returned():
    war = with_deck(War(FEAST, start=True, objectives=HANDS), "ample_harvest", "home_invasion")
    assert war.read("new_information").asked == ["baratheon", "lannister"]
    war.play(c.GiveObjective("ample_harvest"), seat=war.seat("baratheon"))
    war.play(c.GiveObjective("blade"))
    assert war.house("lannister").objectives == ["hold_court", "home_invasion", "land_grab"]
    assert war.state.objective_deck == Pile(["ample_harvest", "blade"])


@rules("GOT-19.11")
def test_an_empty_deck_deals_nothing():
    war = with_deck(War(FEAST), "blade").stack("famine", "last_days_of_summer", "web_of_lies")
    assert war.act(halt=False).each("objectives") == [["blade"], [], [], []]


@rules("GOT-19.9", "GOT-19.10", "GOT-19.19")
@pytest.mark.parametrize("id", PACK.objective)
def test_an_objective_that_is_met_scores_its_points_for_that_house(id):
    (house, points, *_), war = TRIALS[id], scoring(id)
    war.by(house, c.ScoreObjective(id))
    assert war.house(house).victory_points == points
    assert war.house(house).scored == ([] if id.startswith("special_") else [id])


@rules("GOT-19.9", "GOT-19.10", "GOT-19.19")
@pytest.mark.parametrize("id", PACK.objective)
def test_an_objective_that_is_just_missed_cannot_be_scored(id):
    war, special = scoring(id, met=False), id.startswith("special_")
    assert war.state.phase == ("planning" if special else "scoring")
    if not special:
        war.refuses(c.ScoreObjective(id), "GOT-19.10")


@rules("GOT-19.19")
@pytest.mark.parametrize(
    ("id", "held", "met"),
    [
        ("crossing_guard", "crackclaw_point F, mountains_of_the_moon F", True),
        ("crossing_guard", "seagard F, crackclaw_point F", False),
        ("nothing_but_ghosts", "harrenhal FF", False),
        ("support_the_crown", "crackclaw_point FFF, kings_landing F", False),
        ("friendly_confines", "seagard F, riverrun F, harrenhal F", False),
        ("a_stalwart_position", "harrenhal F, reach F", False),
        ("extend_your_reach", "port_winterfell S", False),
    ],
)
def test_objectives_are_read_to_the_letter(id, held, met):
    assert goals.is_met(War(FEAST, stark=held).game, "stark", id) == met
