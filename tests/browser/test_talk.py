"""Watching, chat, private messages and notes, in Chromium."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.calls import call, eventually
from tests.support.remote import RemoteTable

AWKWARD = "<b>x</b> O'Neil, Jr Þór 🐦 @everyone"


def tab(visitor, name):
    return visitor.page.locator(f"#talk .talk-tabs [data-key={name}]")


def said(visitor):
    return visitor.page.locator("#talk .message:visible p")


def write(visitor, label, text):
    field = visitor.page.get_by_role("textbox", name=label, exact=True)
    field.fill(text)
    field.press("Enter")


def test_a_watcher_follows_and_chats_and_the_players_read_it_only_at_the_end(served, visit):
    astrid, watcher = visit(), visit(PHONE, allowing=["409"])
    table = RemoteTable(astrid.page.request, served.url, "ravens", "Astrid", "Bjorn", listed=True)
    table.show(astrid, 0)
    eventually(lambda: table.id in [t["id"] for t in call(f"{served.url}/api/v1/tables")["tables"]])
    watcher.page.goto(served.url)
    watcher.page.get_by_role("link", name=re.compile(r"Watch \d+ games? in progress")).click()
    row = watcher.page.locator(f'#listed a[href$="{table.id}"]')
    expect(row).to_contain_text("with Astrid and Bjorn")
    row.click()

    watcher.reach(table.send(0, {"type": "draw", "piles": ["flight"]})["seq"])
    expect(astrid.page.locator("#watching")).to_have_text("1 watching")
    expect(watcher.page.locator(".player:has(.online:visible) .name")).to_have_text(["Astrid"])

    watcher.button("Chat").click()
    name = watcher.page.get_by_label("Name to chat as")
    name.fill("astrid")
    write(watcher, "Message", AWKWARD)
    expect(watcher.page.locator("#talk .problem")).to_contain_text("could pass for")
    name.fill("<b>x</b>")
    watcher.button("Send").click()
    expect(said(watcher)).to_have_text([AWKWARD])

    tab(astrid, "table").click()
    write(astrid, "Message to all", "Nobody is talking")
    expect(said(astrid)).to_have_text(["Nobody is talking"])
    expect(tab(astrid, "watchers")).to_have_count(0)
    assert "@everyone" not in astrid.page.content()

    table.send(1, {"type": "resign"})
    expect(tab(astrid, "watchers")).to_have_text("Watchers1 unread")
    tab(astrid, "watchers").click()
    expect(astrid.page.locator("#talk .message:visible")).to_contain_text(
        f"watcher<b>x</b>{AWKWARD}"
    )
    write(astrid, "Message", "Thanks for watching")
    expect(said(watcher)).to_have_text([AWKWARD, "Thanks for watching"])
    assert "Nobody is talking" not in watcher.page.content()


def test_a_tab_whose_seat_has_changed_hands_says_so_and_stops_reconnecting(served, visit):
    astrid = visit(allowing=["403"])
    table = RemoteTable(astrid.page.request, served.url, "ravens", "Astrid", "Bjorn")
    astrid.page.clock.install()
    table.show(astrid, 0)
    expect(tab(astrid, "table")).to_be_visible()

    table.send(0, {"type": "hand_over", "to": "bot"})
    expect(astrid.page.get_by_role("dialog")).to_contain_text("That seat has changed hands.")
    astrid.page.evaluate("() => { WebSocket = function () { window.reconnected = true; }; }")
    astrid.page.clock.fast_forward(60_000)
    astrid.page.evaluate("dispatchEvent(new Event('online'))")
    assert not astrid.page.evaluate("window.reconnected")

    astrid.button("Watch the game").click()
    expect(tab(astrid, "watchers")).to_be_visible()


@pytest.mark.thorough
def test_private_messages_are_marked_unread_and_notes_survive_two_devices(served, visit):
    desk, phone = visit(allowing=["409"]), visit(PHONE, allowing=["409"])
    table = RemoteTable(desk.page.request, served.url, "ravens", "Astrid", "Bjorn")
    table.show(desk, 0)
    table.show(phone, 1)

    tab(desk, "private").click()
    write(desk, "Message to Bjorn", "A truce?")
    phone.button("Chat 1 unread").click()
    expect(said(phone)).to_have_text(["A truce?"])
    expect(phone.page.locator(".unread")).to_have_count(0)

    phone.page.goto("about:blank")
    table.show(phone, 0)
    phone.page.locator("#open-talk").click()
    pads = [visitor.page.get_by_label("Your notes") for visitor in (desk, phone)]
    tab(desk, "notes").click()
    pads[0].fill("Plan\nEnd")
    expect(desk.page.locator(".notes")).to_contain_text("Saved")
    tab(phone, "notes").click()
    expect(pads[1]).to_have_value("Plan\nEnd")
    pads[0].fill("Plan: fly\nEnd")
    expect(desk.page.locator(".notes")).to_contain_text("Saved")
    pads[1].press("Control+End")
    pads[1].press_sequentially("!")
    expect(pads[1]).to_have_value("Plan: fly\nEnd!")
    expect(phone.page.locator(".notes")).to_contain_text("Saved")

    merge = "async (texts) => (await import('/static/talk/merge.js')).merged(...texts)"
    assert desk.page.evaluate(merge, ["a\nb\nc", "a\nmine\nc", "a\ntheirs\nc"]) == (
        "a\ntheirs\nmine\nc"
    )
    assert desk.page.evaluate(merge, ["a\nb\nc", "b\nc", "a\nb\nc\nd"]) == "b\nc\nd"
    assert desk.page.evaluate(merge, ["", "mine", "theirs"]) == "theirs\nmine"
