"""Worked combats of the base game, each across several rules."""

import pytest

from domain.games.thrones import commands as c
from domain.games.thrones.events.combat import BladeOffered, TideDrawn
from tests.support.games.thrones import (
    QUIET,
    War,
    duel,
    march,
    orders,
    pick,
    tides,
)

rules = pytest.mark.rules


@rules("GOT-12.2", "GOT-12.5", "GOT-12.10", "GOT-12.12", "GOT-13.1", "GOT-13.6")
def test_13_a_tie_goes_to_the_higher_on_the_fiefdoms():
    war = War(
        lannister="lannisport FK march_0, stoney_sept F support_star",
        greyjoy="riverrun F defense, ironmans_bay S support",
    ).act()
    war.play(march("lannisport", riverrun="FK"))
    war.cards("ser_jaime_lannister", "euron_crows_eye")
    assert (war.totals, war.victor) == ((7, 7), "greyjoy")
    war.by("lannister", pick(riverrun="F"))
    assert war.at("lannisport") == "lannister k"
    assert set(war.state.orders) == {"riverrun", "stoney_sept", "ironmans_bay"}


@rules("GOT-12.8", "GOT-15.4")
def test_14_the_blade_serves_once_a_round():
    war = War(
        greyjoy="seagard F march_0, greywater_watch F march_minus_1",
        stark="moat_cailin F, flints_finger F",
    )
    war.stack(*QUIET).act(halt=False)
    war.play(march("seagard", moat_cailin="F"))
    war.cards("dagmer_cleftjaw", "greatjon_umber")
    war.by("greyjoy", c.UseBlade())
    assert (war.totals, war.at("moat_cailin")) == ((3, 3), "greyjoy F")
    assert war.view().houses[2].reserve["footman"] == 9
    war.play(march("greywater_watch", flints_finger="F"))
    war.cards("victarion_greyjoy", "robb_stark")
    assert (war.totals, len(war.history(BladeOffered))) == ((3, 4), 1)

    assert (war.state.round, war.at("greywater_watch")) == (2, "greyjoy F")
    war.by("greyjoy", orders(moat_cailin="defense", greywater_watch="march_0"))
    war.by("stark", orders(flints_finger="raid"))
    war.play(c.Pass(), march("greywater_watch", flints_finger="F"))
    war.cards("asha_greyjoy", "roose_bolton")
    assert war.choices("greyjoy") == [c.UseBlade(), c.Pass()]


@rules("GOT-1.2", "GOT-12.11", "GOT-12.12")
def test_15_a_beaten_siege_engine_is_no_casualty():
    position = {"baratheon": "kingswood FFE march_minus_1", "tyrell": "reach KK defense, boneway F"}
    war = War(**position).act()
    war.play(march("kingswood", reach="FFE"))
    war.cards("brienne_of_tarth", "ser_garlan_tyrell")
    assert (war.totals, war.victor, war.at("kingswood")) == ((7, 7), "tyrell", "baratheon f")
    war = War(**position).act()
    war.play(march("kingswood", boneway="FFE"))
    assert war.view().combat.attacker.tally.total == 1


@rules("GOT-13.2", "GOT-13.3")
@pytest.mark.parametrize(
    ("tokens", "area", "units"),
    [(", twins token", "white_harbor", "stark Ff"), ("", "twins", "stark ff")],
)
def test_16_a_retreat_goes_where_supply_costs_least(tokens, area, units):
    war = War(
        stark="winterfell FFF, white_harbor F, moat_cailin FF",
        greyjoy=f"seagard KK march_0, greywater_watch token{tokens}",
        supply={"stark": 1},
    ).act()
    war.play(march("seagard", moat_cailin="KK"))
    war.cards("victarion_greyjoy", "catelyn_stark")
    assert (war.asked, war.at(area), war.at("winterfell")) == ([], units, "stark FFF")


@rules("GOT-12.5", "GOT-12.11", "GOT-13.5", "GOT-13.6")
def test_17_a_unit_routed_twice_is_destroyed_despite_forts():
    war = War(
        stark="white_harbor Fk march_0",
        greyjoy="moat_cailin K march_0",
        first={"iron_throne": "greyjoy"},
    )
    war.act().play(march("moat_cailin", white_harbor="K"))
    war.cards("dagmer_cleftjaw", "ser_rodrik_cassel")
    assert war.totals == (3, 2)
    assert set(war.choices("stark")) == {c.Retreat("winterfell"), c.Retreat("widows_watch")}
    war.refuses(c.Retreat("moat_cailin"), "GOT-13.2")
    war.play(c.Retreat("winterfell"))
    assert (war.at("winterfell"), war.state.orders) == ("stark f", {})


@rules("GOT-16.3", "GOT-16.5", "GOT-17.1", "GOT-17.2")
def test_18_a_garrison_fights_alone_and_its_port_is_captured():
    war = War(
        lannister="lannisport garrison:2, port_lannisport SS support",
        greyjoy="riverrun KK march_0, ironmans_bay SSS, sunset_sea SS",
    ).act()
    war.play(march("riverrun", lannisport="KK"))
    war.cards("asha_greyjoy", "hound")
    assert (war.totals, war.state.garrisons, war.state.orders) == ((5, 4), {}, {})
    assert (war.at("port_lannisport"), war.choices()) == ("", [c.TakePort(1), c.TakePort(0)])
    war.by("greyjoy", c.TakePort(1))
    assert war.at("port_lannisport") == "greyjoy S"


@rules("GOT-13.7", "GOT-14.4", "GOT-14.9")
@pytest.mark.parametrize(
    ("answer", "totals", "held", "discards"),
    [(c.UseAbility(), (2, 1), 1, 6), (c.Pass(), (2, 5), 6, 1)],
)
def test_19_tyrion_leaves_a_last_card_in_hand(answer, totals, held, discards):
    war = duel("tyrion_lannister", "stannis_baratheon", hands={"baratheon": "stannis_baratheon"})
    war.by("lannister", answer)
    if held == 1:
        war.by("baratheon", c.Retreat("riverrun"))
    house = war.house("baratheon")
    assert (war.totals, len(house.hand), len(house.discards)) == (totals, held, discards)
    assert ("stannis_baratheon" in house.hand) == (held == 1)


@rules("GOT-18.1", "GOT-18.2", "GOT-18.3", "GOT-18.4", "GOT-20.5")
def test_20_the_blade_redraws_a_tide_and_a_skull_wounds_the_winner():
    war = War(greyjoy="seagard FF march_0", stark="moat_cailin K", tides=True).act()
    war.play(march("seagard", moat_cailin="FF"))
    with tides("plus_0", "plus_0_skull", "plus_2") as decks:
        war.cards("theon_greyjoy", "robb_stark")
        assert war.view("stark").combat.attacker.tide is None
        war.by("greyjoy", c.UseBlade())
    assert [len(deck) for deck in decks] == [24, 23, 22]
    assert (war.totals, war.history(BladeOffered)) == ((6, 5), [])
    war.by("stark", c.Retreat("winterfell"))
    assert (war.at("moat_cailin"), war.at("winterfell")) == ("greyjoy F", "stark k")
    assert ["+0" in war.sentence(each, "stark") for each in war.history(TideDrawn)] == [
        False,
        True,
        False,
    ]


@rules("GOT-12.12", "GOT-13.1", "GOT-13.3")
def test_29_a_retreating_army_is_counted_once():
    war = War(
        lannister="lannisport FFF march_0, golden_sound SS",
        greyjoy="riverrun K",
        supply={"lannister": 1},
    ).act()
    war.play(march("lannisport", riverrun="FFF"))
    war.cards("hound", "euron_crows_eye")
    assert (war.totals, war.at("lannisport")) == ((5, 6), "lannister fff")


@rules("GOT-1.2", "GOT-12.2", "GOT-12.5")
@pytest.mark.parametrize(("side", "totals"), [("attacker", (5, 2)), ("defender", (1, 2))])
def test_31_a_third_house_s_siege_engine_helps_only_the_attack(side, totals):
    war = War(
        baratheon="kingswood F march_0", tyrell="reach K", lannister="blackwater E support"
    ).act()
    war.play(march("kingswood", reach="F"))
    war.by("lannister", c.Support(**{side: ("blackwater",)}))
    combat = war.view().combat
    assert (combat.attacker.tally.total, combat.defender.tally.total) == totals


@rules("GOT-14.14", "GOT-22.11")
@pytest.mark.parametrize("more", ["", ", pyke F march_0"])
def test_32_cersei_asks_only_if_there_is_an_order_to_remove(more):
    war = War(lannister="lannisport KK march_0", greyjoy=f"riverrun F{more}").act()
    war.play(march("lannisport", riverrun="KK"))
    war.cards("cersei_lannister", "dagmer_cleftjaw")
    if more:
        war.by("greyjoy", c.Pass())
        assert war.choices("lannister") == [c.RemoveOrder("pyke"), c.Pass()]
        war.play(c.RemoveOrder("pyke"))
    assert (war.totals, war.state.orders, war.asked) == ((4, 2), {}, ["greyjoy"])
    assert war.offers(c.Retreat("seagard"))
