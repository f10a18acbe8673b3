"""Vikings Gone Wild by keyboard, as text, and on a phone. The numbers are the shipped pack's."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.access import (
    assert_accessible,
    assert_table_accessible,
    play_by_keyboard,
    preferring,
    show_text,
)
from tests.support.browser import PHONE
from tests.support.remote import RemoteTable
from tests.support.remote import preferring as picking

WOLF, BEAR = 0, 1
ARM = picking("Buy Herring Slinger", "Buy Nettle Hedge", "Build Gold Factory", "End turn")


@pytest.fixture
def player(visit):
    return visit(PHONE)


@pytest.fixture
def saga(player, served):
    return RemoteTable(player.page.request, served.url, "vikings", "Astrid", "Bjorn")


def wolf_may(start):
    return lambda frame: (
        frame["seat"] == WOLF
        and any(each["label"].startswith(start) for each in frame["prompt"]["options"])
    )


def test_the_text_tells_the_set_up_and_only_the_viewers_hand(player, saga):
    saga.show(player, BEAR)
    words = show_text(player)

    own, other = re.findall(r"^Hand: (.*)", words, re.MULTILINE)
    [deck] = re.findall(r"In the deck, in no order: (.*)", words)
    for name, count in (("Beer", 6), ("Gold", 2), ("Viking Warrior", 2)):  # VGW-1.5
        assert sum(map(int, re.findall(rf"(\d) {name}", f"{own} {deck}"))) == count
    assert (sum(map(int, re.findall(r"\d", own))), other) == (5, "5 cards")
    assert "In hand and deck together: 6 Beer, 2 Gold and 2 Viking Warrior" in words
    assert words.index("The Bear clan, yours") < words.index("The Wolf clan, led by Astrid")
    assert words.count("Town Hall: level 1, defence 3.") == 2
    assert "Walrus Ram (stand-in): unit, costs 5 beer and 1 gold, attack 5. 4 left." in words
    counts = [words.count(each) for each in (" left.", ", for 1 VP.", ", for 6 VP.")]
    assert counts == [12, 4, 4]  # VGW-1.1, VGW-1.6, VGW-1.4
    expect(player.page.locator("#text-words ol > li")).to_have_count(5)  # VGW-1.2
    assert "Goal: 40 VP" in words


def test_a_raid_is_sent_by_keyboard_on_the_picture_and_met_on_the_text_board(visit, player, saga):
    def hand(seat):
        return saga.frame(seat)["view"]["clans"][seat]["secrets"]["hand"]

    def raid_is_possible(frame):
        village = frame["view"]["clans"][BEAR]["village"]
        return (
            wolf_may("Attack")(frame)
            and any(each["finished"] for each in village[1:])
            and "herring_slinger" in hand(WOLF)
            and "nettle_hedge" in hand(BEAR)
        )

    saga.advance(raid_is_possible, ARM)
    astrid = visit()
    saga.show(astrid, WOLF)
    play_by_keyboard(astrid, 1, preferring("Send Herring Slinger"))
    expect(astrid.board.locator("[aria-current=true]")).to_contain_text("Herring Slinger")
    assert {label.split()[0] for label in astrid.lit()} == {"Send", "Attack", "Fight", "Cancel"}
    assert_accessible(astrid)
    play_by_keyboard(astrid, 2, preferring("Attack Gold Factory"))
    expect(astrid.prompt).to_contain_text("Waiting for Bjorn")

    saga.show(player, BEAR)
    expect(player.prompt).to_contain_text("against Astrid (Wolf)")
    assert_table_accessible(player)
    stack = "attack 2 from 1 Herring Slinger, against defence 2"
    assert f"{stack}. As things stand: falls." in show_text(player)
    play_by_keyboard(player, 1, preferring("Put Nettle Hedge"))
    assert f"{stack}, and 1 from 1 Nettle Hedge. As things stand: holds." in show_text(player)
    play_by_keyboard(player, 1, preferring("Defend with"))
    assert re.findall(r"Score: (\d+) VP", show_text(player)) == ["1", "0"]  # VGW-6.6

    astrid.reach(player.seq())
    assert_accessible(astrid)


@pytest.mark.thorough
def test_a_phone_finds_a_mission_in_the_dock_and_a_target_for_the_card_it_picks_up(player, saga):
    def one_mission_is_met(frame):
        claims = [o for o in frame["prompt"]["options"] if o["command"]["type"] == "claim"]
        return frame["seat"] == WOLF and len(claims) == 1

    shop = picking("Build", "Buy Nettle", "Buy", "Keep nothing", "End turn")
    frame = saga.advance(one_mission_is_met, shop)
    saga.show(player, WOLF)
    expect(player.board.locator(".mine .missions")).to_be_in_viewport()
    player.tap("Complete a mission")
    player.reach(frame["seq"] + 1)
    assert len(saga.frame(WOLF)["view"]["clans"][WOLF]["completed"]) == 1

    player.page.goto("about:blank")
    saga.advance(wolf_may("Attack"), ARM)
    saga.show(player, WOLF)
    village = player.board.get_by_role("region", name="Bjorn (Bear)").locator(".village")
    expect(village).not_to_be_in_viewport()
    player.tap_first("Send")
    expect(village).to_be_in_viewport()
