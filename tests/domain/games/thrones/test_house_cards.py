"""Every house card: its numbers, and its ability where it works and where it does not."""

import pytest

from domain.games.thrones import commands as c
from domain.games.thrones.events.combat import AbilityTriggered
from domain.games.thrones.events.houses import InfluenceShifted
from tests.support.games.thrones import FEAST, PACK, War, duel, march, pick, tides

rules = pytest.mark.rules
PRINTED = {
    "baratheon": "stannis_baratheon:400 renly_baratheon:300 ser_davos_seaworth:200"
    " brienne_of_tarth:211 salladhor_saan:100 melisandre:110 patchface:000",
    "lannister": "tywin_lannister:400 ser_gregor_clegane:330 ser_jaime_lannister:210 hound:202"
    " ser_kevan_lannister:100 tyrion_lannister:100 cersei_lannister:000",
    "stark": "eddard_stark:420 robb_stark:300 roose_bolton:200 greatjon_umber:210"
    " ser_rodrik_cassel:102 blackfish:100 catelyn_stark:000",
    "martell": "red_viper:421 areo_hotah:301 darkstar:210 obara_sand:210 arianne_martell:100"
    " nymeria_sand:110 doran_martell:000",
    "greyjoy": "euron_crows_eye:410 victarion_greyjoy:300 balon_greyjoy:200 theon_greyjoy:200"
    " dagmer_cleftjaw:111 asha_greyjoy:121 aeron_damphair:000",
    "tyrell": "mace_tyrell:400 ser_loras_tyrell:300 randyll_tarly:210 ser_garlan_tyrell:220"
    " margaery_tyrell:101 alester_florent:101 queen_of_thorns:000",
    "arryn": "bronze_yohn_royce:400 littlefinger:300 nestor_royce:202 lyn_corbray:210"
    " alayne_stone:100 lothor_brune:111 lysa_arryn:000",
}
"""Strength, swords and forts in an unsupported attack, where Nymeria and Asha have their icons."""
NUMBERS = dict(word.split(":") for text in PRINTED.values() for word in text.split())


def icons(tally):
    return tally.total, tally.swords, tally.forts


def attack(war):
    return icons(war.state.last_combat.attacker)


def defence(war):
    return icons(war.state.last_combat.defender)


@rules("GOT-12.6", "GOT-12.9", "GOT-14.1", "GOT-14.9")
@pytest.mark.parametrize("card", PACK.house_card)
def test_a_card_brings_its_strength_and_icons(card):
    house = PACK.house_card[card].house
    assert f"{card}:" in PRINTED[house]
    war = duel(card, "hound" if house == "stark" else "catelyn_stark", "KK", "K")
    while not war.state.last_combat:
        war.play(war.choices()[-1])
    strength, swords, forts = map(int, NUMBERS[card])
    assert attack(war) == (4 + strength, swords, forts)


@rules("GOT-14.9")
def test_stannis_gains_one_against_a_house_higher_on_the_throne():
    war = duel("stannis_baratheon", "hound", first={"iron_throne": "lannister"})
    assert attack(war) == (6, 0, 0)


@rules("GOT-14.9")
@pytest.mark.parametrize("hand", ["ser_davos_seaworth melisandre", "ser_davos_seaworth"])
def test_davos_gains_one_and_a_sword_once_stannis_is_discarded(hand):
    assert attack(duel("ser_davos_seaworth", "hound", hands={"baratheon": hand})) == (4, 1, 0)


@rules("GOT-14.9")
def test_theon_gains_one_and_a_sword_only_when_defending_a_castle():
    assert defence(duel("hound", "theon_greyjoy")) == (4, 1, 0)
    war = War(lannister="lannisport F march_0", greyjoy="stoney_sept F").act()
    war.play(march("lannisport", stoney_sept="F"))
    war.cards("hound", "theon_greyjoy")
    assert defence(war) == (3, 0, 0)


@rules("GOT-12.4", "GOT-14.9")
def test_asha_loses_her_icons_to_any_support():
    war = duel("asha_greyjoy", "hound", "K", also={"greyjoy": "riverrun f support"})
    assert attack(war) == (3, 0, 0)


@rules("GOT-14.9")
def test_nymeria_has_a_fort_when_defending():
    assert defence(duel("hound", "nymeria_sand")) == (2, 0, 1)


@rules("GOT-14.9")
def test_bronze_yohn_gains_one_with_more_power():
    assert attack(duel("bronze_yohn_royce", "hound", power={"arryn": 6})) == (6, 0, 0)


@rules("GOT-12.5", "GOT-14.10")
def test_kevan_doubles_unrouted_footmen_only_in_attack():
    help = {"lannister": "riverrun FFf support"}
    assert duel("ser_kevan_lannister", "darkstar", "FK", also=help).totals[0] == 2 + 2 + 4 + 1
    assert duel("darkstar", "ser_kevan_lannister", "F", "FK", also=help).totals[1] == 3 + 2 + 1


def sea_fight(*cards, attacker="greyjoy", defender="baratheon", helped=True):
    """Two ships attack two. Each side has one more on support, the defender only if `helped`."""
    held = {
        attacker: "ironmans_bay SS march_0, sunset_sea S support_star",
        defender: "golden_sound SS, lannisport token, port_lannisport S" + " support" * helped,
    }
    war = War(**held)
    with war.given() as state:
        state.blade_used = True
    war.act().play(march("ironmans_bay", golden_sound="SS"))
    war.cards(*cards)
    return war


@rules("GOT-12.3", "GOT-14.10")
def test_victarion_doubles_ships_only_in_attack():
    assert sea_fight("victarion_greyjoy", "melisandre").totals == (4 + 2 + 1 + 3, 4)
    war = sea_fight("melisandre", "victarion_greyjoy", attacker="baratheon", defender="greyjoy")
    assert war.totals == (5, 6)


@rules("GOT-14.11")
def test_salladhor_when_supported_sinks_other_ships_strength_even_victarion_s():
    assert sea_fight("victarion_greyjoy", "salladhor_saan").totals == (1 + 3, 4)
    assert sea_fight("victarion_greyjoy", "salladhor_saan", helped=False).totals == (10, 3)


@rules("GOT-14.11")
def test_salladhor_also_voids_the_ships_that_support_him():
    war = War(
        baratheon="kingswood F march_0",
        lannister="blackwater_bay SS support",
        stark="kings_landing F",
    ).act()
    war.play(march("kingswood", kings_landing="F"), c.Support(("blackwater_bay",)))
    war.cards("salladhor_saan", "catelyn_stark")
    assert war.totals == (2, 1)


@rules("GOT-14.12")
def test_balon_voids_printed_strength_but_not_icons_or_bonuses():
    war = duel("balon_greyjoy", "ser_davos_seaworth", hands={"baratheon": "ser_davos_seaworth"})
    assert defence(war) == (2, 1, 0)


@rules("GOT-14.13")
@pytest.mark.parametrize(("order", "total"), [("defense", 3), ("defense_star", 5), ("support", 1)])
def test_catelyn_doubles_a_defense_order(order, total):
    assert duel("hound", "catelyn_stark", "F", f"F {order}").totals[1] == total


@rules("GOT-14.14")
@pytest.mark.parametrize(("against", "power"), [("F", 7), ("KK", 5)])
def test_tywin_gains_two_power_on_winning(against, power):
    assert duel("tywin_lannister", "areo_hotah", "F", against).house("lannister").power == power


@rules("GOT-14.14")
def test_cersei_removes_nothing_on_losing():
    war = duel("cersei_lannister", "areo_hotah", "F", "F defense")
    assert (war.asked, war.order("harrenhal")) == ([], "defense")


@rules("GOT-14.14")
@pytest.mark.parametrize("area", ["harrenhal", "riverrun"])
def test_renly_knights_a_footman_that_fought_or_supported(area):
    war = duel("renly_baratheon", "hound", also={"baratheon": "riverrun F support, reach F"})
    war.refuses(pick(reach="F"), "GOT-14.14")
    war.refuses(pick(harrenhal="F", riverrun="F"), "GOT-14.14")
    war.play(pick(**{area: "F"}), c.Retreat("blackwater"))
    assert war.at(area) == "baratheon K"


@rules("GOT-1.2", "GOT-14.14")
def test_renly_needs_a_knight_in_reserve():
    war = duel("renly_baratheon", "hound", also={"baratheon": "reach KKK, kingswood KK"})
    assert war.asked == ["lannister"]


@rules("GOT-12.7", "GOT-14.2", "GOT-14.3", "GOT-14.4")
def test_tyrion_cancels_before_an_immediate_ability_and_the_new_card_has_its_own():
    war = duel(
        "mace_tyrell", "tyrion_lannister", "K", "FF", also={"lannister": "riverrun F support"}
    )
    war.by("lannister", c.UseAbility())
    war.refuses(c.PlayCard("mace_tyrell"), "GOT-14.4")
    war.by("tyrell", c.PlayCard("queen_of_thorns"))
    assert (war.totals, war.order("riverrun"), war.at("harrenhal")) == (
        (2, 3),
        None,
        "lannister FF",
    )
    assert war.house("tyrell").discards == ["queen_of_thorns"]


@rules("GOT-14.3", "GOT-14.4", "GOT-14.5")
def test_aeron_may_bring_back_the_card_that_tyrion_cancelled():
    war = duel("euron_crows_eye", "tyrion_lannister")
    war.play(c.UseAbility(), c.PlayCard("aeron_damphair"), c.PlayCard("euron_crows_eye"))
    greyjoy = war.house("greyjoy")
    assert (war.totals, greyjoy.power) == ((5, 2), 3)
    assert greyjoy.discards == ["aeron_damphair", "euron_crows_eye"]


@rules("GOT-14.1", "GOT-14.5")
@pytest.mark.parametrize(
    "position", [{"power": {"greyjoy": 1}}, {"hands": {"greyjoy": "aeron_damphair"}}]
)
def test_aeron_needs_two_power_and_another_card(position):
    assert duel("aeron_damphair", "hound", **position).totals == (1, 3)


@rules("GOT-12.9", "GOT-14.6")
def test_mace_destroys_a_fighting_footman_and_the_combat_goes_on():
    war = duel("mace_tyrell", "tywin_lannister", also={"lannister": "riverrun FK support"})
    assert (war.totals, war.at("harrenhal"), war.at("riverrun")) == ((5, 7), "", "lannister FK")


@rules("GOT-14.6")
@pytest.mark.parametrize(("victim", "total"), [("F", 2), ("f", 3)])
def test_mace_picks_between_a_routed_footman_and_a_fresh_one(victim, total):
    war = duel("mace_tyrell", "hound", "F", "Ff")
    war.by("tyrell", pick(harrenhal=victim))
    assert war.totals[1] == total


@rules("GOT-13.6", "GOT-14.6")
def test_a_winner_with_no_unit_left_does_not_take_the_token():
    war = duel(
        "tywin_lannister", "mace_tyrell", "F", "F token", also={"lannister": "riverrun K support"}
    )
    war.by("tyrell", c.Retreat("blackwater"))
    assert (war.victor, war.at("harrenhal"), war.controller("harrenhal")) == (
        "lannister",
        "",
        "tyrell",
    )


@rules("GOT-14.7")
def test_the_queen_of_thorns_must_remove_an_adjacent_order():
    near = "riverrun K support, blackwater F defense, reach F defense"
    war = duel("hound", "queen_of_thorns", also={"lannister": near})
    assert set(war.choices("tyrell")) == {c.RemoveOrder("riverrun"), c.RemoveOrder("blackwater")}
    war.play(c.RemoveOrder("riverrun"))
    assert war.totals == (3, 1)


@rules("GOT-1.5", "GOT-12.10", "GOT-14.8")
def test_doran_changes_the_tie_break_and_the_blade_at_once():
    war = duel("doran_martell", "dagmer_cleftjaw", "K")
    war.by("martell", c.ChooseTrack("fiefdoms"))
    assert (war.totals, war.victor, war.view().holders["blade"]) == ((2, 2), "martell", "tyrell")
    assert war.state.tracks["fiefdoms"][-2:] == ["lannister", "greyjoy"]


@rules("GOT-11.11", "GOT-14.8")
def test_doran_on_the_throne_can_pass_a_house_over():
    war = War(
        baratheon="kingswood F march_0",
        lannister="lannisport F march_0",
        stark="winterfell F march_0",
        martell="boneway K",
    ).act()
    war.play(march("kingswood", boneway="F"))
    war.cards("melisandre", "doran_martell")
    war.play(c.ChooseTrack("iron_throne"))
    assert (war.state.turn_order[0], war.asked) == ("lannister", ["stark"])
    assert "passed over" in war.sentence(*war.events(InfluenceShifted))


@rules("GOT-14.15")
def test_the_blackfish_stops_swords_skulls_and_mace_but_not_a_second_rout():
    with tides("plus_0_skull", "plus_0"):
        war = duel("ser_gregor_clegane", "blackfish", "KK", "FFkE", tides=True)
    war.play(c.Retreat("riverrun"))
    assert war.at("riverrun") == "stark ff"
    assert duel("mace_tyrell", "blackfish", "F", "FF").totals == (5, 3)


@rules("GOT-14.16")
def test_robb_picks_a_defender_s_retreat_among_the_cheapest():
    war = duel("robb_stark", "hound", also={"lannister": "riverrun FFFF"})
    assert set(war.choices("stark")) == {c.Retreat("blackwater"), c.Retreat("crackclaw_point")}
    war.refuses(c.Retreat("riverrun"), "GOT-13.3")
    war.play(c.Retreat("crackclaw_point"))
    assert war.at("crackclaw_point") == "lannister f"


@rules("GOT-14.16")
def test_robb_may_send_a_beaten_attacker_elsewhere():
    war = duel("hound", "robb_stark")
    areas = ("stoney_sept", "riverrun", "blackwater", "crackclaw_point")
    assert set(war.choices("stark")) == set(map(c.Retreat, areas))


@rules("GOT-13.1", "GOT-14.16")
@pytest.mark.parametrize(("answer", "left"), [(c.Pass(), 0), (c.Retreat("seagard"), 1)])
def test_robb_may_leave_an_attacker_to_a_retreat_that_destroys_it(answer, left):
    war = War(tyrell="lannisport F march_0", stark="riverrun K").act()
    war.play(march("lannisport", riverrun="F"))
    war.cards("margaery_tyrell", "robb_stark")
    war.by("stark", answer)
    assert war.view().houses[5].reserve["footman"] == 10 - left


@rules("GOT-14.17")
def test_arianne_sends_the_winner_back_unrouted():
    war = duel("tywin_lannister", "arianne_martell", "KE", "F defense token garrison:2")
    war.play(c.Retreat("riverrun"))
    area = war.view().areas["harrenhal"]
    assert (war.at("stoney_sept"), war.at("riverrun")) == ("lannister KE", "martell f")
    assert (area.units, area.token, area.order, area.garrison) == ((), "martell", None, None)


@rules("GOT-14.17", "GOT-16.5")
def test_arianne_s_victor_holds_a_given_up_home_again_with_its_ships():
    war = War(lannister="sunspear K march_0, port_sunspear S", martell="yronwood F").act()
    war.play(march("sunspear", yronwood="K"))
    assert war.asked == ["lannister", "martell"]
    war.cards("tywin_lannister", "arianne_martell")
    war.play(c.Retreat("boneway"))
    assert (war.at("sunspear"), war.at("port_sunspear")) == ("lannister K", "lannister S")


@rules("GOT-14.18")
def test_loras_marches_again_from_the_area_that_he_takes():
    war = duel("ser_loras_tyrell", "hound", "K")
    war.play(c.Retreat("riverrun"), march("harrenhal", blackwater="K"))
    assert (war.at("blackwater"), war.state.orders) == ("tyrell K", {})
    assert duel("hound", "ser_loras_tyrell", "F", "K").state.orders == {}


@rules("GOT-14.19")
@pytest.mark.parametrize(("against", "held"), [("KK", 7), ("F", 1)])
def test_roose_brings_every_card_back_on_losing(against, held):
    war = duel("hound", "roose_bolton", against, "F", hands={"stark": "roose_bolton blackfish"})
    if war.asked:
        war.play(c.Retreat("riverrun"))
    assert len(war.house("stark").hand) == held


@rules("GOT-14.20")
def test_patchface_discards_from_the_hand_as_it_is_after_the_combat():
    war = duel("patchface", "hound", hands={"lannister": "hound tywin_lannister"})
    assert war.choices("baratheon") == [c.ChooseCard("tywin_lannister"), c.Pass()]
    war.play(c.ChooseCard("tywin_lannister"))
    assert war.house("lannister").discards == ["tywin_lannister"]


@rules("GOT-14.21")
def test_alayne_pays_two_to_empty_the_loser_s_treasury():
    war = duel("alayne_stone", "hound", "KK")
    war.by("arryn", c.UseAbility())
    assert war.each("power") == [5, 0, 3, 5]
    lost = duel("alayne_stone", "hound", "KK", also={"lannister": "eyrie F"})
    assert lost.history(AbilityTriggered) == []


@rules("GOT-14.21")
def test_alayne_counts_the_eyrie_that_she_is_winning():
    war = War(FEAST, arryn="mountains_of_the_moon KK march_0", lannister="eyrie F").act()
    war.play(march("mountains_of_the_moon", eyrie="KK"))
    war.cards("alayne_stone", "hound")
    assert war.choices("arryn") == [c.UseAbility(), c.Pass()]


@rules("GOT-14.22")
@pytest.mark.parametrize(("also", "power"), [({}, 13), ({"lannister": "eyrie F"}, 5)])
def test_littlefinger_gains_twice_the_opposing_card_while_he_holds_the_eyrie(also, power):
    assert duel("littlefinger", "tywin_lannister", also=also).house("arryn").power == power


@rules("GOT-14.2", "GOT-14.22")
@pytest.mark.parametrize(("card", "power"), [("tywin_lannister", 8), ("hound", 5)])
def test_lysa_gains_three_if_the_opponent_is_richer_after_the_combat(card, power):
    assert duel("lysa_arryn", card).house("arryn").power == power
