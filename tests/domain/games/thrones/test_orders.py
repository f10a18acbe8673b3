"""Setting up, laps of orders, help against neutral forces, and what is done unasked."""

from collections import Counter
from unittest.mock import patch

import pytest

from domain.games.thrones import board
from domain.games.thrones import commands as c
from domain.games.thrones.events.orders import (
    HelpSought,
    OrdersRevealed,
    PowerConsolidated,
    RaidMade,
)
from domain.games.thrones.events.westeros import WesterosCardTurned
from domain.games.thrones.steps import Planning
from domain.refusals import Refused
from tests.support.games.thrones import PACK, QUIET, Opening, War, march, muster, orders

rules = pytest.mark.rules


@rules("GOT-1.1", "GOT-16.1")
def test_the_map_has_its_areas_and_castles():
    assert Counter(area.type for area in PACK.areas) == {"land": 38, "sea": 12, "port": 8}
    assert len(PACK.castles) == 20
    assert all(set(port.adjacent) == {port.land, port.sea} for port in PACK.ports)


@rules("GOT-2.1", "GOT-2.2", "GOT-9.3", "GOT-17.1")
@pytest.mark.parametrize(("seats", "stars"), [(3, "321"), (4, "3210"), (5, "33210"), (6, "332100")])
def test_each_further_seat_adds_a_house(seats, stars):
    game = Opening(f"base_{seats}")
    houses = ["baratheon", "lannister", "stark", "greyjoy", "tyrell", "martell"][:seats]
    assert sorted(game.state.seats) == sorted(houses)
    assert {area: g.strength for area, g in game.state.garrisons.items()} == {
        game.house(id).home: 2 for id in houses
    }
    court = game.state.tracks["kings_court"]
    assert "".join(str(board.stars_allowed(game.game, id)) for id in court) == stars
    assert game.at("port_lannisport") == "lannister S"


@rules("GOT-2.1")
def test_houses_are_chosen_in_seat_order_and_the_last_is_given():
    game = Opening("base_3", houses="chosen")
    game.play(c.TakeHouse("stark"), seat=0)
    for house in ("stark", "arryn"):
        game.refuses(c.TakeHouse(house), "GOT-2.1", seat=1)
    game.play(c.TakeHouse("baratheon"), seat=1)
    assert game.state.seats == ["stark", "baratheon", "lannister"]


@rules("GOT-2.4", "GOT-20.3")
def test_decks_are_drawn_by_lot_and_have_no_order_until_then():
    war = War()
    piles = [*(deck.pile for deck in war.state.westeros), war.state.wildling_deck]
    assert [(len(p.loose), p.loose == sorted(p)) for p in piles] == [(10, True)] * 3 + [(9, True)]
    war.act(halt=False)
    sources = {draw.source for draw in war.entries[-1].commit.draws}
    assert sources == {"westeros 1", "westeros 2", "westeros 3"}
    assert {event.deck for event in war.events(WesterosCardTurned)} == {0, 1, 2}


@rules("GOT-9.1", "GOT-21.2")
def test_orders_go_only_on_one_s_own_units_and_only_when_asked():
    war = War(stark="winterfell F, karhold token", tyrell="reach F").read("last_days_of_summer")
    stark = war.seat("stark")
    for area in ("karhold", "reach", "narnia"):
        war.refuses(orders(winterfell="raid", **{area: "raid"}), "GOT-9.1", seat=stark)
    war.refuses(c.Bid(1), "GOT-21.2", seat=stark)
    assert war.asked == ["stark", "tyrell"]


@rules("GOT-10.2", "GOT-10.3")
def test_what_a_raid_can_remove_and_from_where():
    war = War(
        lannister="golden_sound S raid, port_lannisport S raid, stoney_sept F support",
        greyjoy="riverrun F defense, searoad_marches F march_0, sunset_sea S consolidate",
    ).act()
    for target in ("riverrun", "searoad_marches", "port_lannisport"):
        war.refuses(c.Raid("golden_sound", target), "GOT-10.2")
    war.refuses(c.Raid("port_lannisport", "sunset_sea"), "GOT-10.3")
    assert war.offers(c.Raid("golden_sound"))
    war.play(c.Raid("golden_sound", "sunset_sea"))
    assert (war.house("lannister").power, war.house("greyjoy").power) == (6, 4)
    assert [(raid.origin, raid.automatic) for raid in war.events(RaidMade)] == [
        ("golden_sound", False),
        ("port_lannisport", True),
    ]


@rules("GOT-11.1", "GOT-11.2", "GOT-11.8", "GOT-11.10")
def test_marches_go_round_in_laps_and_a_unit_may_march_twice():
    war = War(
        lannister="lannisport F march_0, stoney_sept F march_minus_1 token",
        stark="winterfell F march_0",
    ).act()
    war.by("lannister", march("lannisport", stoney_sept="F"))
    assert (war.order("lannisport"), war.asked) == (None, ["stark"])
    war.play(march("winterfell"))
    war.refuses(march("stoney_sept", True, harrenhal="FF"), "GOT-11.7")
    war.by("lannister", march("stoney_sept", harrenhal="FF"))
    assert (war.at("harrenhal"), war.controller("stoney_sept")) == ("lannister FF", "lannister")


def plea():
    war = War(
        baratheon="kingswood FK march_0",
        lannister="blackwater F support",
        stark="crackclaw_point F support",
        tyrell="reach K support",
        neutrals={"kings_landing": 5},
    ).act()
    war.play(march("kingswood", kings_landing="FK"))
    return war


@rules("GOT-17.4")
def test_help_against_a_neutral_force_is_asked_in_turn_order_until_it_is_enough():
    war = plea()
    assert (len(war.events(HelpSought)), war.at("kingswood")) == (1, "baratheon FK")
    war.by("lannister", c.Support(("blackwater",)))
    war.by("stark", c.Support(("crackclaw_point",)))
    assert (war.at("kings_landing"), war.asked) == ("baratheon FK", [])


@rules("GOT-17.4")
def test_a_march_that_gets_too_little_help_is_made_afresh_and_cannot_ask_again():
    war = plea()
    war.play(c.Support(("blackwater",)), c.Support(), c.Support())
    assert (war.asked, war.order("kingswood")) == (["baratheon"], "march_0")
    war.refuses(march("kingswood", kings_landing="FK"), "GOT-17.3")
    assert war.offers(march("kingswood", storms_end="FK"))


@rules("GOT-15.1", "GOT-15.2", "GOT-15.4", "GOT-21.1")
def test_plain_consolidations_go_round_unasked_and_the_round_is_cleaned_up():
    war = War(
        lannister="lannisport Fk consolidate, port_lannisport S consolidate_star",
        stark="winterfell F consolidate, narrow_sea S consolidate, karhold F defense",
    )
    war.stack(*QUIET).act(halt=False)
    assert [(e.area, e.amount, e.automatic) for e in war.events(PowerConsolidated)] == [
        ("lannisport", 1, True),
        ("winterfell", 2, True),
        ("port_lannisport", 1, True),
        ("narrow_sea", 0, True),
    ]
    assert (war.state.orders, war.at("lannisport")) == ({}, "lannister FK")


@rules("GOT-15.1", "GOT-21.1")
def test_consolidations_are_asked_when_a_muster_could_blockade_a_port():
    war = War(
        lannister="stoney_sept F consolidate, port_lannisport S consolidate",
        greyjoy="riverrun F consolidate_star",
    )
    war.stack(*QUIET).act(halt=False).by("lannister", c.Consolidate("stoney_sept"))
    war.by("greyjoy", muster(riverrun="S>golden_sound"))
    assert war.house("lannister").power == 7


@rules("GOT-1.3", "GOT-21.1")
def test_a_house_with_no_power_bids_nothing_unasked():
    war = War("base_3", power={"stark": 0}).read("clash_of_kings")
    assert war.asked == ["baratheon", "lannister"]


@rules("GOT-22.11")
def test_a_finished_game_takes_no_command():
    war = War("base_3")
    with war.given() as state:
        state.round = 10
    assert len(war.act(halt=False).winners) == 1
    with pytest.raises(Refused):
        war.table.execute(0, c.Pass(), war.table.state.at)


@rules("GOT-11.6", "GOT-17.3")
def test_a_crowded_march_is_listed_exactly_and_without_trying_every_split():
    """Four units reach two dozen areas, and supply leaves room for no further army."""
    seas = "shipbreaker_bay narrow_sea shivering_sea east_summer_sea west_summer_sea sunset_sea"
    fleet = ",".join(f"{sea} S" for sea in seas.split())
    armies = "kingswood FFKE march_0, dragonstone FFF, crackclaw_point KK, reach FF"
    war = War(
        "base_4",
        neutrals=PACK.layout["base_4"].neutral_forces,
        baratheon=f"{armies}, {fleet}",
        supply={"baratheon": 5},
    ).act()
    seat = war.seat("baratheon")
    for to in ({}, {"sunspear": "F"}, {"eyrie": "F"}, {"kings_landing": "F"}):
        with patch.object(board, "fits", wraps=board.fits) as tried:
            war.table.narrow(seat, c.March("kingswood", march("kingswood", **to).moves))
        assert 0 < tried.call_count < 1000
    assert war.offers(march("kingswood", eyrie="KE", karhold="F", twins="F"))
    assert war.offers(march("kingswood", eyrie="FFE"))
    war.refuses(march("kingswood", eyrie="FFK"), "GOT-17.3")
    war.refuses(march("kingswood", eyrie="KE"), "GOT-11.6")


@rules("GOT-9.6")
def test_the_reveal_gives_each_house_a_line_with_like_orders_together():
    war = War(stark="winterfell F, karhold F, bay_of_ice S", lannister="lannisport F")
    war.run(Planning(("lannister", "stark")), phase="planning")
    war.by("stark", orders(winterfell="raid", karhold="march_0", bay_of_ice="raid"))
    war.by("lannister", orders(lannisport="defense"))
    assert [war.sentence(event) for event in war.events(OrdersRevealed)] == [
        "Lannister has ordered Defense +1 in Lannisport.",
        "Stark has ordered March +0 in Karhold; Raid in Bay of Ice and Winterfell.",
    ]
