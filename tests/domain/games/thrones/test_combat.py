"""Support, the blade, Tides, retreats and ports, and the sum that the log keeps."""

from collections import Counter

import pytest

from domain.games.thrones import commands as c
from domain.games.thrones.events.combat import BladeOffered, CombatDecided, SupportDeclared
from domain.messages import tag_of
from tests.support.games.thrones import War, duel, march, pick, tides

rules = pytest.mark.rules


def at_riverrun(**more):
    """Lannister's knight has attacked Stark's footman."""
    held = {"lannister": "lannisport K march_0", "stark": "riverrun F"}
    for house, text in more.items():
        held[house] = f"{held[house]}, {text}" if house in held else text
    war = War(**held).act()
    war.play(march("lannisport", riverrun="K"))
    return war


def strengths(war):
    combat = war.view().combat
    return combat.attacker.tally.total, combat.defender.tally.total


@rules("GOT-12.2", "GOT-20.1")
def test_other_houses_give_support_in_turn_order_and_order_by_order():
    war = at_riverrun(
        tyrell="seagard K support, harrenhal F support_star", baratheon="ironmans_bay S support"
    )
    assert war.asked == ["baratheon"]
    war.play(c.Support())
    assert war.sentence(*war.events(SupportDeclared)) == "Baratheon supports nobody."
    war.refuses(c.Support(("seagard",), ("seagard",)), "GOT-12.2")
    war.by("tyrell", c.Support(("seagard",), ("harrenhal",)))
    assert strengths(war) == (4, 3)


@rules("GOT-12.3", "GOT-16.2", "GOT-16.4")
def test_land_never_supports_a_sea_and_a_port_only_its_own():
    war = War(
        greyjoy="sunset_sea S march_0, port_pyke S support, riverrun K support",
        lannister="golden_sound S, port_lannisport SS support, lannisport K support",
    ).act()
    war.play(march("sunset_sea", golden_sound="S"))
    assert strengths(war) == (1, 3)
    war = War(greyjoy="golden_sound S march_0", lannister="port_lannisport S").act()
    war.refuses(march("golden_sound", port_lannisport="S"), "GOT-11.3")


@rules("GOT-12.4")
def test_a_combatant_may_do_without_one_of_its_own_orders_or_all_of_another_house_s():
    war = at_riverrun(
        lannister="stoney_sept F support, golden_sound S support",
        tyrell="seagard K support, harrenhal K support",
    )
    war.play(c.Support(("seagard", "harrenhal")))
    lannister = war.seat("lannister")
    assert strengths(war) == (8, 1)
    war.refuses(c.DeclineSupport(("seagard",)), "GOT-12.4", seat=lannister)
    war.by("lannister", c.DeclineSupport(("seagard", "harrenhal")))
    war.by("lannister", c.DeclineSupport(("stoney_sept",)))
    assert strengths(war) == (3, 1)
    war.cards("hound")
    war.refuses(c.DeclineSupport(("golden_sound",)), "GOT-12.4", seat=lannister)


@rules("GOT-12.4")
def test_a_card_sealed_before_support_is_declined_is_chosen_afresh():
    war = at_riverrun(lannister="stoney_sept F support")
    war.cards("eddard_stark")
    war.by("lannister", c.DeclineSupport(("stoney_sept",)))
    assert (war.asked, war.house("stark").sealed) == (["lannister", "stark"], None)


@rules("GOT-12.4", "GOT-21.1")
def test_a_last_card_is_played_unasked_only_if_there_is_no_support_to_decline():
    position = {"stark": "harrenhal F", "hands": {"greyjoy": "asha_greyjoy"}}
    for more, asked in (("", ["stark"]), (", riverrun F support", ["stark", "greyjoy"])):
        war = War(greyjoy=f"stoney_sept F march_0{more}", **position).act()
        war.play(march("stoney_sept", harrenhal="F"))
        assert war.asked == asked


@rules("GOT-12.8")
@pytest.mark.parametrize(("against", "offered"), [("F", False), ("K", True), ("FK", False)])
def test_the_blade_is_offered_when_it_would_change_the_winner(against, offered):
    war = duel("theon_greyjoy", "hound", "F", against)
    assert bool(war.history(BladeOffered)) == offered


@rules("GOT-12.8", "GOT-12.9")
def test_a_total_is_never_below_zero_and_the_blade_must_climb_from_the_true_sum():
    war = War(greyjoy="riverrun E march_minus_1", stark="stoney_sept F", power={"greyjoy": 0}).act()
    war.play(march("riverrun", stoney_sept="E"))
    war.cards("aeron_damphair", "catelyn_stark")
    assert (war.totals, war.history(BladeOffered)) == ((0, 1), [])


@rules("GOT-12.8", "GOT-14.8")
@pytest.mark.parametrize("spent", [True, False])
def test_the_blade_may_be_spent_before_doran_takes_it(spent):
    war = War(
        greyjoy="stoney_sept KK march_0, boneway F",
        lannister="harrenhal E",
        martell="yronwood F march_0",
    )
    with war.given() as state:
        state.tracks["fiefdoms"].remove("martell")
        state.tracks["fiefdoms"].insert(1, "martell")
        state.turn_order.sort(key="greyjoy".__ne__)
    war.act().play(march("stoney_sept", harrenhal="KK"))
    war.cards("euron_crows_eye", "hound")
    war.by("greyjoy", c.UseBlade() if spent else c.Pass())
    war.play(march("yronwood", boneway="F"))
    war.cards("doran_martell", "asha_greyjoy")
    war.play(c.ChooseTrack("fiefdoms"))
    assert (war.view().holders["blade"], war.asked) == ("martell", [] if spent else ["martell"])


@rules("GOT-12.8")
def test_the_blade_is_not_offered_in_vain_where_nobody_could_take_it():
    war = duel("euron_crows_eye", "hound", also={"greyjoy": "pyke F march_minus_1"})
    assert war.asked == ["greyjoy"]
    war = War(
        "base_5", greyjoy="stoney_sept F march_0, seagard F march_minus_1", stark="harrenhal F"
    )
    war.act().play(march("stoney_sept", harrenhal="F"))
    war.cards("euron_crows_eye", "blackfish")
    assert (war.totals, war.history(BladeOffered)) == ((5, 2), [])


@rules("GOT-18.1")
def test_every_combat_draws_from_all_twenty_four_tides_after_the_immediate_abilities():
    war = War(tyrell="stoney_sept K march_0", stark="harrenhal Ff", tides=True).act()
    war.play(march("stoney_sept", harrenhal="K"))
    with tides("plus_3", "plus_3") as decks:
        war.cards("mace_tyrell", "eddard_stark")
        assert decks == []
        war.play(pick(harrenhal="f"))
    faces = {"plus_0": 8, "plus_0_skull": 2, "plus_1_sword": 4, "plus_1_fort": 4, "plus_2": 4}
    assert [Counter(deck) for deck in decks] == [faces | {"plus_3": n} for n in (2, 1)]
    assert war.totals == (9, 8)


@rules("GOT-18.3")
@pytest.mark.parametrize(
    ("drawn", "totals", "left"),
    [
        (("plus_0", "plus_0"), (6, 3), "ff"),
        (("plus_2", "plus_3"), (8, 6), "ff"),
        (("plus_1_sword", "plus_0"), (7, 3), "f"),
        (("plus_1_sword", "plus_1_fort"), (7, 4), "ff"),
    ],
)
def test_a_tide_adds_its_number_and_its_icon(drawn, totals, left):
    with tides(*drawn):
        war = duel("darkstar", "catelyn_stark", "KK", "FFF", tides=True)
    war.play(c.Retreat("riverrun"))
    assert (war.totals, war.at("riverrun")) == (totals, f"stark {left}")


@rules("GOT-18.4")
def test_skulls_pass_forts_and_the_defender_picks_first():
    with tides("plus_0_skull", "plus_0_skull"):
        war = duel("areo_hotah", "hound", "FK", "FK", tides=True)
    war.by("lannister", pick(harrenhal="F"))
    war.by("martell", pick(harrenhal="K"))
    war.play(c.Retreat("riverrun"))
    assert (war.at("harrenhal"), war.at("riverrun")) == ("martell F", "lannister k")


@rules("GOT-17.1", "GOT-18.4")
def test_a_skull_does_not_touch_a_garrison_that_holds():
    with tides("plus_0_skull", "plus_0"):
        war = duel("darkstar", "hound", "F", "garrison:2", tides=True)
    assert (war.victor, list(war.state.garrisons)) == ("lannister", ["harrenhal"])


@rules("GOT-18.2")
def test_a_blade_that_kept_its_tide_may_still_add_one():
    with tides("plus_0", "plus_1_fort"):
        war = duel("theon_greyjoy", "hound", tides=True)
    war.by("greyjoy", c.Pass(), c.UseBlade())
    assert (war.totals, war.victor) == ((4, 4), "greyjoy")


@rules("GOT-13.2", "GOT-13.4")
def test_a_defender_with_nowhere_to_go_is_destroyed():
    war = War(
        lannister="blackwater KK march_0, kingswood token",
        stark="crackclaw_point FK",
        tyrell="harrenhal token, mountains_of_the_moon F",
        neutrals={"kings_landing": 5},
    ).act()
    war.play(march("blackwater", crackclaw_point="KK"))
    war.cards("tywin_lannister", "blackfish")
    assert [force.house for force in war.state.forces.values()] == ["tyrell", "lannister"]


@rules("GOT-11.4", "GOT-13.2", "GOT-13.5")
def test_a_retreat_may_go_by_ship_and_routed_units_cannot_march():
    war = War(
        lannister="blackwater KK march_0",
        stark="crackclaw_point K, narrow_sea S, white_harbor F march_0",
    ).act()
    war.play(march("blackwater", crackclaw_point="KK"))
    war.cards("tywin_lannister", "blackfish")
    war.play(c.Retreat("white_harbor"))
    war.refuses(march("white_harbor", winterfell="K"), "GOT-11.2")
    war.refuses(march("white_harbor", True, winterfell="F"), "GOT-11.7")
    war.play(march("white_harbor", winterfell="F"))
    assert (war.at("white_harbor"), war.controller("white_harbor")) == ("stark k", "stark")


@rules("GOT-13.3", "GOT-16.1")
def test_ships_that_retreat_to_port_are_cut_to_its_capacity():
    war = War(
        greyjoy="ironmans_bay SSS march_0, sunset_sea S",
        lannister="golden_sound SS, port_lannisport SS",
    ).act()
    war.play(march("ironmans_bay", golden_sound="SSS"))
    war.cards("victarion_greyjoy", "hound")
    assert war.at("port_lannisport") == "lannister SSs"


@rules("GOT-16.6")
def test_ships_sink_when_their_land_is_left_even_if_its_units_come_back():
    war = War(stark="white_harbor F march_0, port_white_harbor S support", tyrell="moat_cailin KK")
    war.act().play(march("white_harbor", moat_cailin="F"))
    war.cards("blackfish", "margaery_tyrell")
    assert (war.at("white_harbor"), war.at("port_white_harbor")) == ("stark f", "")
    assert war.state.orders == {}


@rules("GOT-5.4", "GOT-16.4", "GOT-16.5")
def test_walking_in_captures_a_port_within_supply():
    war = War(
        stark="winterfell F march_0, karhold FF",
        greyjoy="white_harbor token, port_white_harbor SSS",
        supply={"stark": 0},
    ).act()
    war.play(march("winterfell", white_harbor="F"))
    assert war.choices("stark") == [c.TakePort(2), c.TakePort(1), c.TakePort(0)]


@rules("GOT-12.1", "GOT-16.5")
def test_a_port_that_a_split_march_walks_into_is_captured_after_its_combat():
    war = War(
        stark="winterfell FK march_0",
        tyrell="white_harbor token, port_white_harbor S, karhold F",
    ).act()
    war.play(march("winterfell", white_harbor="F", karhold="K"))
    war.cards("eddard_stark", "margaery_tyrell")
    war.by("stark", c.TakePort(1))
    assert (war.at("karhold"), war.at("port_white_harbor")) == ("stark K", "stark S")


@rules("GOT-12.1")
def test_a_combat_goes_through_its_steps_in_order():
    war = duel("ser_gregor_clegane", "ser_rodrik_cassel", "KK", "FF support token garrison:1")
    war.play(c.Retreat("riverrun"))
    events = [tag_of(type(event)) for entry in war.entries[-2:] for event in entry.commit.events]
    assert " ".join(events[1:-1]) == (
        "cards_revealed combat_decided garrison_fell casualties_counted units_destroyed"
        " retreat_chosen units_withdrew order_removed power_token_lost area_taken"
        " cards_discarded cards_discarded combat_ended"
    )


@rules("GOT-12.5", "GOT-12.9")
def test_the_log_keeps_every_term_of_the_sum_with_its_rule():
    war = War(
        greyjoy="seagard FK march_star, ironmans_bay S support_star",
        stark="riverrun K defense garrison:2",
        tyrell="harrenhal K support",
        tides=True,
    ).act()
    war.play(march("seagard", riverrun="FK"), c.Support((), ("harrenhal",)))
    with tides("plus_0", "plus_3"):
        war.cards("victarion_greyjoy", "catelyn_stark")
    war.play(c.Pass(), c.UseBlade())
    (decided,) = war.events(CombatDecided)
    assert war.sentence(decided) == (
        "Greyjoy wins in Riverrun, 11 to 11, being higher on the Fiefdoms."
    )
    attack, defence = (
        [(term.source, term.amount, term.rule) for term in side.terms]
        for side in (decided.outcome.attacker, decided.outcome.defender)
    )
    assert attack == [
        ("units", 3, "GOT-12.5"),
        ("order", 1, "GOT-12.5"),
        ("support", 2, "GOT-12.2"),
        ("card", 3, "GOT-12.9"),
        ("ability", 1, "GOT-14.10"),
        ("tide", 0, "GOT-18.3"),
        ("blade", 1, "GOT-12.8"),
    ]
    assert defence == [
        ("units", 2, "GOT-12.5"),
        ("order", 1, "GOT-12.5"),
        ("ability", 1, "GOT-14.13"),
        ("garrison", 2, "GOT-17.2"),
        ("support", 2, "GOT-12.2"),
        ("card", 0, "GOT-12.9"),
        ("tide", 3, "GOT-18.3"),
    ]
