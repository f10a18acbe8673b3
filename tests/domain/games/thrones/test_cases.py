"""Worked positions of the base game outside combat, each across several rules."""

import pytest

from domain.games.thrones import commands as c
from domain.games.thrones.events.combat import CardSealed, CombatBegan
from domain.games.thrones.events.westeros import WesterosCardRead, WesterosCardTurned
from tests.support.games.thrones import (
    QUIET,
    Opening,
    War,
    march,
    muster,
    orders,
    pick,
)

rules = pytest.mark.rules


@rules("GOT-2.1", "GOT-2.2", "GOT-2.3", "GOT-3.1", "GOT-3.2", "GOT-9.1", "GOT-9.3")
def test_01_four_houses_start_by_planning():
    game = Opening("base_4")
    view = game.view()
    assert view.holders == {"throne": "baratheon", "blade": "greyjoy", "raven": "lannister"}
    assert [(h.id, h.stars, h.score, h.power, len(h.hand)) for h in view.houses] == [
        ("baratheon", 1, 1, 5, 7),
        ("lannister", 3, 1, 5, 7),
        ("stark", 2, 2, 5, 7),
        ("greyjoy", 0, 1, 5, 7),
    ]
    assert sum(area.neutral > 0 for area in view.areas.values()) == 12
    assert (view.areas["highgarden"].neutral, view.areas["highgarden"].controller) == (0, None)
    assert (view.round, view.wildlings, game.history(WesterosCardTurned)) == (1, 2, [])
    three = {"lannisport": "march_0", "golden_sound": "raid", "stoney_sept": "raid"}
    game.refuses(orders(**three), "GOT-9.1", seat=game.seat("lannister"))
    game.by("lannister", orders(**three, port_lannisport="consolidate"))


def wildlings_first():
    war = War()
    with war.given() as state:
        state.wildlings = 8
        state.wildling_deck.take("skinchanger_scout")
        state.wildling_deck.top = ["skinchanger_scout"]
    return war.next_round("winter_is_coming a_throne_of_blades", "clash_of_kings", "sea_of_storms")


@rules("GOT-4.2", "GOT-4.3", "GOT-8.2", "GOT-8.3", "GOT-8.4", "GOT-8.5", "GOT-8.15")
def test_02_wildlings_at_twelve_come_before_any_card():
    war = wildlings_first()
    assert (war.state.wildlings, war.history(WesterosCardRead)) == (12, [])
    war.bid(4, 3, 2, 2, 0, 0)
    assert war.choices("baratheon") == [c.NameHouse("greyjoy"), c.NameHouse("tyrell")]
    war.play(c.NameHouse("tyrell"))
    assert (war.each("power"), war.state.wildlings) == ([0, 0, 1, 1, 3, 0], 8)

    war = wildlings_first()
    war.bid(4, 3, 2, 2, 0, 1)
    assert (war.each("power"), war.state.wildlings) == ([5, 2, 3, 3, 5, 4], 0)


@rules("GOT-5.1", "GOT-5.2", "GOT-5.3")
@pytest.mark.parametrize("lost", [pick(lannisport="F", stoney_sept="F"), pick(lannisport="FF")])
def test_03_reconciling_destroys_just_enough(lost):
    held = "lannisport FFFF, stoney_sept FFF, harrenhal FF, golden_sound SS, searoad_marches token"
    war = War(lannister=held, supply={"lannister": 5}).read("supply")
    assert war.house("lannister").supply == 3
    war.refuses(pick(lannisport="F"), "GOT-5.3")
    war.refuses(pick(lannisport="FF", golden_sound="S"), "GOT-5.3")
    war.play(lost)
    assert war.view().houses[1].armies == (3, 2, 2, 2)


@rules("GOT-5.4", "GOT-6.1", "GOT-6.2", "GOT-6.3")
def test_04_a_muster_respects_points_supply_and_enemy_ships():
    war = War(lannister="lannisport FK", greyjoy="golden_sound S", supply={"lannister": 2})
    war.read("mustering").by("baratheon", c.Muster())
    war.refuses(muster(lannisport="S>golden_sound"), "GOT-6.3")
    war.refuses(muster(lannisport="F F"), "GOT-5.4")
    war.refuses(muster(lannisport="K S>port_lannisport"), "GOT-6.2")
    war.play(muster(lannisport="S>port_lannisport ^E"))
    assert (war.at("lannisport"), war.at("port_lannisport")) == ("lannister KE", "lannister S")


@rules("GOT-1.7", "GOT-7.1", "GOT-7.2", "GOT-7.3", "GOT-20.2")
def test_05_the_outgoing_throne_orders_the_first_ties_and_the_new_one_the_next():
    war = War().read("clash_of_kings")
    war.refuses(c.Bid(6), "GOT-7.2", seat=war.seat("stark"))
    war.by("stark", c.Bid(2))
    stark = war.view("tyrell").houses[2]
    assert (stark.has_sealed, stark.power, stark.secrets) == (True, 5, None)
    war.bid(0, 2, 1, 0, 3)
    order = ("tyrell", "stark", "lannister", "martell", "baratheon", "greyjoy")
    war.refuses(c.Rank(order[::-1]), "GOT-7.3")
    war.by("baratheon", c.Rank(order))
    assert (tuple(war.state.turn_order), war.each("power")) == (order, [2, 3, 3, 4, 5, 5])
    war.bid(0, 0, 0, 0, 0, 0)
    war.by("tyrell", c.Rank(order[::-1]))
    assert tuple(war.state.tracks["fiefdoms"]) == order[::-1]
    assert war.view().step.prize == "kings_court"


@rules("GOT-1.3", "GOT-4.6", "GOT-4.8")
@pytest.mark.parametrize(
    ("card", "before", "after"),
    [
        ("game_of_thrones", 5, 8),
        ("dark_wings_dark_words", 5, 7),
        ("game_of_thrones", 18, 19),
        ("dark_wings_dark_words", 18, 19),
    ],
)
def test_06_collecting_pays_icons_and_open_ports_up_to_the_pool(card, before, after):
    war = War(
        greyjoy="seagard token, port_pyke S, golden_sound S",
        lannister="stoney_sept F, port_lannisport S",
        power={"greyjoy": before},
    ).read(card)
    if card == "dark_wings_dark_words":
        war.by("lannister", c.Choose("collect"))
    assert (war.house("greyjoy").power, war.house("lannister").power) == (after, 6)


@rules("GOT-4.9", "GOT-9.2", "GOT-9.3", "GOT-9.4", "GOT-9.5", "GOT-9.7")
def test_07_a_house_short_of_tokens_places_all_that_it_can():
    lands = {
        "tyrell": "highgarden oldtown arbor three_towers starfall yronwood boneway reach"
        " princes_pass salt_shore",
        "baratheon": "dragonstone kingswood storms_end kings_landing crackclaw_point blackwater"
        " harrenhal eyrie fingers twins",
        "lannister": "lannisport stoney_sept riverrun seagard",
    }
    areas = {house: text.split() for house, text in lands.items()}
    war = War(**{h: ",".join(f"{id} F" for id in areas[h]) for h in areas}).read("web_of_lies")
    plain = ["march_minus_1", "march_0", *["defense", "raid", "consolidate"] * 2]

    def laid(house, tokens):
        return orders(**dict(zip(areas[house], tokens, strict=False)))

    tyrell, baratheon = war.seat("tyrell"), war.seat("baratheon")
    war.refuses(laid("tyrell", plain[1:]), "GOT-9.5", seat=tyrell)
    war.refuses(laid("tyrell", [*plain, "raid_star"]), "GOT-9.3", seat=tyrell)
    war.refuses(laid("tyrell", [*plain[1:], "march_0"]), "GOT-9.2", seat=tyrell)
    war.refuses(laid("baratheon", plain), "GOT-9.5", seat=baratheon)
    war.refuses(laid("baratheon", [*plain, "support_star"]), "GOT-9.4", seat=baratheon)
    war.by("tyrell", laid("tyrell", plain))
    war.by("baratheon", laid("baratheon", [*plain, "raid_star"]))
    stars = ["march_star", "defense_star", "consolidate_star"]
    war.by("lannister", laid("lannister", [*stars, "march_0"]))
    war.refuses(c.SwapOrder("seagard", "raid_star"), "GOT-9.3")
    war.refuses(c.SwapOrder("seagard", "support"), "GOT-9.4")
    war.play(c.SwapOrder("riverrun", "raid_star"))
    assert (war.state.raven_used, war.state.phase) == (True, "raids")


@rules("GOT-10.1", "GOT-10.2", "GOT-10.3", "GOT-10.4")
def test_08_raids_take_turns_and_pillage():
    war = War(
        lannister="stoney_sept F raid, riverrun F raid_star",
        greyjoy="golden_sound S raid, seagard F defense, ironmans_bay S support",
        baratheon="harrenhal F consolidate",
        power={"baratheon": 0},
    ).act()
    war.refuses(c.Raid("riverrun", "ironmans_bay"), "GOT-10.3")
    assert war.offers(c.Raid("riverrun", "seagard"))
    war.by("lannister", c.Raid("stoney_sept", "harrenhal"))
    assert war.each("power")[:2] == [0, 6]
    war.by("greyjoy", c.Raid("golden_sound", "riverrun"))
    assert set(war.state.orders) == {"seagard", "ironmans_bay"}


@rules("GOT-11.2", "GOT-11.5", "GOT-11.6")
def test_09_a_split_march_attacks_once_and_moves_the_rest_first():
    war = War(
        stark="moat_cailin FFF march_0, white_harbor F, bay_of_ice SS",
        greyjoy="seagard F, greywater_watch F",
        supply={"stark": 1},
    ).act()
    war.refuses(march("moat_cailin", seagard="F", greywater_watch="F"), "GOT-11.5")
    war.refuses(march("moat_cailin", seagard="FF", white_harbor="F"), "GOT-11.6")
    war.play(march("moat_cailin", seagard="FF", twins="F"))
    assert (war.controller("twins"), war.view().combat.winner) == ("stark", None)


@rules("GOT-11.4", "GOT-12.3")
def test_10_a_chain_of_ships_carries_units_but_not_support():
    held = "dragonstone K march_0, narrow_sea S, kingswood F support"
    stark = "shivering_sea S, white_harbor F"
    war = War(baratheon=f"{held}, shipbreaker_bay s", stark=stark).act()
    war.refuses(march("dragonstone", karhold="K"), "GOT-11.3")
    war.play(march("dragonstone", white_harbor="K"))
    assert war.view().combat.attacker.tally.total == 2

    war = War(baratheon=f"{held}, port_dragonstone s", stark=stark).act()
    assert (war.asked, war.at("dragonstone"), war.order("dragonstone")) == ([], "baratheon K", None)


@rules("GOT-1.4", "GOT-11.7", "GOT-11.8", "GOT-11.9")
@pytest.mark.parametrize(
    ("token", "power", "ruler"), [(True, 4, "greyjoy"), (False, 5, "lannister")]
)
def test_11_a_home_goes_back_unless_a_token_is_left(token, power, ruler):
    war = War(
        greyjoy="lannisport F march_0, pyke F march_minus_1, ironmans_bay S",
        tyrell="searoad_marches token",
    ).act()
    war.refuses(march("pyke", True, seagard="F"), "GOT-11.7")
    war.play(march("lannisport", token, searoad_marches="F"))
    tyrell = war.view().houses[5]
    assert (war.history(CombatBegan), tyrell.power, tyrell.power_pool) == ([], 5, 15)
    assert (war.house("greyjoy").power, war.controller("lannisport")) == (power, ruler)


def before_kings_landing(held):
    return War(baratheon=held, neutrals={"kings_landing": 5}).act()


@rules("GOT-1.2", "GOT-17.3", "GOT-17.4")
def test_12_a_neutral_force_yields_to_equal_strength():
    war = before_kings_landing("kingswood FK march_star, blackwater_bay S support")
    war.play(march("kingswood", kings_landing="FK"))
    assert (war.at("kings_landing"), war.state.neutrals) == ("baratheon FK", {})
    assert war.history(CardSealed) == []
    war = before_kings_landing("kingswood FK march_star, shipbreaker_bay S support")
    war.refuses(march("kingswood", kings_landing="FK"), "GOT-17.3")
    engine = march("kingswood", kings_landing="E")
    before_kings_landing("kingswood E march_0").refuses(engine, "GOT-17.3")
    assert before_kings_landing("kingswood E march_star").offers(engine)


@rules("GOT-15.1", "GOT-15.2", "GOT-15.3")
@pytest.mark.parametrize(
    ("last", "power", "units"),
    [(c.Consolidate("dragonstone"), 10, "F"), (muster(dragonstone="K"), 8, "FK")],
)
def test_21_a_starred_consolidation_pays_or_musters(last, power, units):
    war = War(
        baratheon="kings_landing F consolidate, port_dragonstone S consolidate,"
        " dragonstone F consolidate_star",
        martell="shipbreaker_bay S",
    )
    war.stack(*QUIET).act(halt=False)
    assert war.house("baratheon").power == 8
    war.refuses(muster(kings_landing="F"), "GOT-6.1")
    war.play(last)
    assert (war.house("baratheon").power, war.at("dragonstone")) == (power, f"baratheon {units}")


@rules("GOT-3.2", "GOT-3.3")
@pytest.mark.parametrize("token", [True, False])
def test_22_the_seventh_castle_wins_at_once(token):
    held = "white_harbor token, moat_cailin token, flints_finger token, seagard token"
    war = War(stark=f"{held}, riverrun F march_0", tyrell="reach F march_0").act()
    war.play(march("riverrun", token, harrenhal="F"))
    assert war.view().houses[2].score == 6 + token
    assert (war.winners, war.asked) == (((war.seat("stark"),), []) if token else (None, ["tyrell"]))


@rules("GOT-3.1", "GOT-3.4")
@pytest.mark.parametrize(
    ("supply", "more", "winner"),
    [(3, "", "stark"), (4, "", "lannister"), (3, " arbor", "lannister")],
)
def test_22_after_round_ten_ties_go_to_land_then_supply_then_the_throne(supply, more, winner):
    lands = {
        "stark": "white_harbor moat_cailin flints_finger seagard karhold twins fingers",
        "lannister": f"riverrun harrenhal reach oldtown blackwater boneway kingswood{more}",
    }
    tokens = {h: ",".join(f"{id} token" for id in text.split()) for h, text in lands.items()}
    war = War(**tokens, supply={"stark": 4, "lannister": supply})
    with war.given() as state:
        state.round = 10
    assert war.act(halt=False).winners == (war.seat(winner),)


@rules("GOT-11.5", "GOT-17.3")
@pytest.mark.parametrize("way", [1, -1])
def test_30_the_moves_of_a_march_have_no_order(way):
    moves = march("kingswood", kings_landing="KFF", storms_end="F").moves[::way]
    split = c.March("kingswood", moves, leave_token=False)
    before_kings_landing("kingswood FFFK march_0").refuses(split, "GOT-17.3")
    war = before_kings_landing("kingswood FFFK march_star")
    war.play(split)
    assert (war.at("kings_landing"), war.at("storms_end")) == ("baratheon FFK", "baratheon F")


@rules("GOT-1.4", "GOT-11.3", "GOT-16.2")
def test_33_a_port_is_open_to_whoever_holds_its_land():
    ship, docking = "narrow_sea S march_0", march("narrow_sea", port_white_harbor="S")
    War(stark=ship).act().refuses(docking, "GOT-11.3")
    War(stark=ship, greyjoy="white_harbor token").act().refuses(docking, "GOT-11.3")
    war = War(stark=f"{ship}, white_harbor token").act()
    war.play(docking)
    assert war.at("port_white_harbor") == "stark S"
