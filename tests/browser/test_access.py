"""Help, the keyboard, the text board and announcements, shown on Odin's Ravens."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.access import (
    assert_accessible,
    assert_table_accessible,
    play_by_keyboard,
    preferring,
    raw_words,
    serious_findings,
    show_text,
    skip,
)
from tests.support.browser import PHONE
from tests.support.remote import RemoteTable
from tests.support.remote import preferring as picking

PLAIN_PLAY = ("Draw a flight card", "Discard", "Fly", "End turn")


@pytest.fixture
def player(visit):
    return visit()


@pytest.fixture
def race(player, served):
    return RemoteTable(player.page.request, served.url, "ravens", "Astrid", "Bjorn")


def first_turn(race):
    return race.advance(lambda frame: frame["view"]["turn"] == 1, picking(*PLAIN_PLAY))


def focused(visitor):
    return visitor.page.locator(":focus")


def test_a_bot_is_played_by_keyboard_on_the_picture_and_then_as_text(player, served):
    player.start(served.url, "Play a bot", "Astrid")
    assert len(play_by_keyboard(player, 8)) == 8
    assert_table_accessible(player)
    show_text(player)
    assert len(play_by_keyboard(player, 8, preferring(*PLAIN_PLAY))) == 8


def test_the_text_board_tells_the_track_the_way_ahead_and_only_the_viewers_hand(player, race):
    view = first_turn(race)["view"]
    race.show(player, 1)
    words = show_text(player)

    hands = re.findall(r"Hand: (.*)", words)
    held = re.findall(r"(\d) (Mountain|Forest|Plains|Water|Ice)", hands[0])
    assert sum(int(count) for count, _ in held) == 5
    assert hands[1] == "5 flight cards and 0 Loki cards"
    assert words.count("Where: the start, with 32 spaces to go") == 2
    faces = [[face.title() for face in slot["faces"]] for slot in view["track"]["slots"]]
    assert re.findall(r"Card \d+\t(\w+)\t(\w+)", words) == [tuple(each) for each in faces]
    way = player.page.locator("#text-words ol").first.get_by_role("listitem").all_inner_texts()
    spaces = [each.split(":")[0] for each in way for _ in range(int(each.split()[1]))]
    assert spaces == [b for _, b in faces] + [a for a, _ in reversed(faces)]
    assert way[-1].endswith("to card 1 on Astrid's side")

    player.page.reload()
    expect(player.page.get_by_role("heading", name="Muninn, your raven")).to_be_visible()
    expect(player.board).to_be_hidden()


def test_a_move_is_announced_marked_and_leaves_a_reader_in_place(player, race):
    mover = first_turn(race)["seat"]
    name, news = ("Astrid", "Bjorn")[mover], player.page.locator("#announcer")
    race.show(player, 1 - mover)
    expect(player.prompt).to_contain_text(f"Waiting for {name}.")
    show_text(player)
    line = player.page.locator("#text-words li").first.element_handle()

    race.send(mover, {"type": "end_turn"})
    race.advance(lambda frame: frame["seat"] != mover, picking(*PLAIN_PLAY))
    expect(player.page.get_by_role("status").first).to_contain_text("Your turn.")
    expect(news).to_contain_text(f"{name} discards")
    expect(news).not_to_contain_text("draws")
    assert line.evaluate("line => line.isConnected")
    expect(focused(player)).to_have_role("button")

    skip(player, "Show the board as a picture")
    expect(player.board.locator(".changed")).not_to_have_count(0)
    expect(player.board.locator(".near .changed")).to_have_count(0)
    play_by_keyboard(player, 2, preferring("End turn", "Draw a flight card"))
    expect(news).to_contain_text(re.compile("draws .*: (Mountain|Forest|Plains|Water|Ice)"))
    expect(player.board.locator(".changed")).to_have_count(0)


def test_a_phone_shows_what_the_rival_did_until_it_is_touched(visit, race):
    player, mover = visit(PHONE), first_turn(race)["seat"]
    player.page.clock.install()
    race.show(player, 1 - mover)
    player.page.clock.pause_at(player.page.evaluate("Date.now() / 1000 + 60"))
    race.send(mover, {"type": "end_turn"})
    race.advance(lambda frame: frame["seat"] != mover, picking(*PLAIN_PLAY))
    latest = player.page.locator("#latest")
    expect(latest).to_contain_text(f"{('Astrid', 'Bjorn')[mover]} discards")
    expect(latest).to_be_in_viewport()
    for line in latest.locator("p").all():
        own = line.inner_text().startswith(("Astrid", "Bjorn")[mover])
        assert line.locator(".seat-mark").count() == own
    player.page.touchscreen.tap(5, 300)
    expect(latest).to_be_hidden()


def test_skip_links_come_first_and_lead_where_they_say(player, race):
    race.show(player, first_turn(race)["seat"])
    player.page.keyboard.press("Tab")
    expect(focused(player)).to_have_text("Show the board as text")
    for link, place in [("your choices", "#prompt"), ("the board", "#board"), ("the log", "main")]:
        skip(player, f"Skip to {link}")
        expect(player.page.locator(f"{place} :focus")).to_have_count(1)
    expect(focused(player)).to_have_id("log")


def test_help_lies_over_the_table_and_its_rules_open_elsewhere(visit, race):
    player = visit(PHONE)
    race.show(player, 0)
    player.button("Help").click()
    dialog = player.page.get_by_role("dialog", name="Help")
    expect(dialog.get_by_role("heading", name="How to play")).to_be_visible()
    expect(dialog.get_by_role("row", name="Push")).to_contain_text("goes back one space")
    rule = dialog.get_by_role("link", name="RAV-6.2")
    expect(rule).to_have_attribute("href", re.compile("/rules/ravens#RAV-6.2$"))
    expect(rule).to_have_attribute("target", "_blank")
    assert_accessible(player)
    player.page.keyboard.press("Escape")
    expect(focused(player)).to_have_text("Help")


def test_the_checks_find_what_they_are_for(player):
    player.page.set_content(
        """<html lang="en"><title>Faults</title><meta name="color-scheme" content="light dark">
        <body style="background: Canvas">
        <p style="color: #222">Faint only in the dark</p><button></button>
        <p>Go to forest_2</p><p>{"seat": 0}</p><a href="/" aria-label="Take undefined">Take</a>
        <p>None of these: A-1, <code>pack_id</code>, [sic]</p>"""
    )
    found = {finding.split(" at ")[0] for finding in serious_findings(player)}
    assert found == {"dark: color-contrast", "light: button-name"}
    assert raw_words(player) == ["Go to forest_2", "Take undefined", '{"seat": 0}']
