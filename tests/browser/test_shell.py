"""What every table shares: getting in, the buttons, the replay, and trouble on the line."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, mover_among

DRAW = "Draw a flight card"


def names(visitor):
    return visitor.page.locator(".player .name")


def you(visitor):
    return visitor.page.locator(".player:has(small) .name")


def lose_first_reply(visitor):
    """The server gets the move, but its answer never arrives. Gives the keys that are sent."""
    keys = []

    def intercept(route):
        keys.append(route.request.headers["idempotency-key"])
        if len(keys) > 1:
            route.continue_()
        else:
            route.fetch()
            route.abort()

    visitor.page.route("**/commands", intercept)
    return keys


# Starting and joining


def test_two_clicks_start_a_game_against_a_bot_that_moves(visit, served):
    player = visit()
    player.page.goto(served.url)
    player.page.locator("form[data-game=ravens]").get_by_text("Play a bot").click()
    player.button("Take a seat").click()

    expect(names(player)).to_have_text(["Player 1", "Standard bot"])
    expect(player.prompt).to_contain_text("Your turn. Draw 5 cards")
    expect(player.page.locator("link[rel=icon]")).to_have_attribute("href", re.compile("-turn"))
    expect(player.page.locator(".far .hand .back")).to_have_count(5)


@pytest.mark.thorough
def test_table_options_reach_the_table_and_the_front_page_lists_it(visit, served):
    player, stranger = visit(), visit()
    player.page.goto(served.url)
    form = player.page.locator("form[data-game=ravens]")
    form.get_by_text("Table options").click()
    form.get_by_role("combobox", name="Bot", exact=True).select_option(label="Random")
    form.get_by_label("First player").select_option(label="Muninn")
    form.get_by_role("combobox", name="Clock", exact=True).select_option(label="Time for each move")
    form.get_by_role("combobox", name="Time for a move").select_option(label="3 days")
    form.get_by_label("List this game").check()
    form.get_by_text("Play a bot").click()
    player.sit("Sigrun")

    expect(player.page.locator("#log")).to_contain_text("Random bot will go first")
    expect(player.page.locator(".player").first).to_contain_text(re.compile("[23] days left"))
    waiting = player.page.url
    player.until_public()

    player.start(served.url, "Play a friend", "Sigrun")
    player.link("Invite link")
    player.page.goto(served.url)
    yours = player.page.locator("#yours a")
    expect(yours).to_contain_text(["Your turn.", "Waiting for 1 more player."])
    assert waiting.endswith(yours.first.get_attribute("href"))

    stranger.page.goto(served.url)
    expect(stranger.page.locator("#listed a")).to_contain_text(["Sigrun and Random bot"])
    expect(stranger.page.locator("#yours")).to_be_hidden()


def test_reopening_an_invite_opens_the_same_seat(visit, served):
    first = visit()
    first.page.goto(served.url)
    first.page.locator("form[data-game=ravens]").get_by_text("Play a friend").click()
    first.page.get_by_label("Your name").wait_for()
    invite = first.page.url
    early = visit(beside=first)
    early.page.goto(invite)
    early.page.get_by_label("Your name").wait_for()

    first.sit("Astrid")
    expect(you(first)).to_have_text("Astrid")
    assert first.link("Invite link") == invite
    late = visit(beside=first)
    late.page.goto(invite)

    for tab in (first, early, late):
        expect(you(tab)).to_have_text("Astrid")
        expect(names(tab)).to_have_text(["Astrid", "Free seat"])
        assert "#" not in tab.page.url


def test_a_lost_reply_to_joining_takes_no_second_seat_even_if_the_tab_is_closed(visit, served):
    first = visit(allowing=["ERR_FAILED"])
    first.page.route("**/seats", lambda route: (route.fetch(), route.abort()))
    first.start(served.url, "Play a friend", "Astrid")
    expect(first.page.locator("#connection")).to_be_visible()
    invite, again = first.page.url, visit(beside=first)
    first.page.unroute_all(behavior="ignoreErrors")
    first.page.close()

    again.page.goto(invite)
    expect(you(again)).to_have_text("Astrid")
    expect(names(again)).to_have_text(["Astrid", "Free seat"])


def test_on_another_device_only_the_personal_link_opens_a_seat(visit, served):
    laptop, phone = visit(), visit(PHONE, allowing=["401", "403"])
    laptop.start(served.url, "Play a friend", "Astrid")
    personal = laptop.link("Personal link")

    phone.page.goto(laptop.link("Invite link"))
    phone.sit(" astrid ")
    expect(phone.page.locator("#door .problem")).to_contain_text("open your personal link")
    phone.page.goto(personal[:-4])
    expect(phone.page.locator("#refusal")).to_contain_text("opens no seat")
    phone.page.goto(personal)

    expect(you(phone)).to_have_text("Astrid")
    expect(names(phone)).to_have_text(["Astrid", "Free seat"])
    assert "#" not in phone.page.url


@pytest.mark.thorough
def test_a_full_table_offers_watching(visit, served):
    host, friend, slow, late = visit(), visit(), visit(allowing=["409"]), visit()
    host.start(served.url, "Play a friend", "Astrid")
    invite = host.link("Invite link")
    for guest in (friend, slow):
        guest.page.goto(invite)
        guest.page.get_by_label("Your name").wait_for()
    friend.sit("Bjorn")
    friend.reach(3)
    slow.sit("Carl")
    late.page.goto(invite)

    for guest in (slow, late):
        guest.button("Watch the game").click()
        expect(guest.prompt).to_have_text("Waiting for Astrid and Bjorn.")
        assert guest.lit() == []


def test_a_link_is_copied_where_there_is_no_clipboard_api(visit, served):
    host = visit()
    host.page.add_init_script(
        "delete Navigator.prototype.clipboard; delete Crypto.prototype.randomUUID"
    )
    host.start(served.url, "Play a friend", "Astrid")
    invite = host.link("Invite link")
    host.page.evaluate("() => { window.setTimeout = () => 0; }")  # or "Copied" soon goes again
    host.button("Copy").first.click()
    expect(host.button("Copied")).to_be_visible()

    host.page.evaluate("document.body.append(document.createElement('textarea'))")
    host.page.locator("body > textarea").press("ControlOrMeta+V")
    expect(host.page.locator("body > textarea")).to_have_value(invite)


def test_a_name_stays_text(visit, served):
    name = "<b>x</b>"
    host, friend = visit(), visit()
    host.start(served.url, "Play a friend", name)
    invite = host.link("Invite link")
    friend.page.goto(invite)
    expect(friend.page.locator("#door")).to_contain_text(f"At the table: {name}.")
    friend.sit("Bjorn")

    for place in ("#players", "#log", "#board"):
        expect(friend.page.locator(place)).to_contain_text(name)
    expect(friend.page.locator("b", has_text="x")).to_have_count(0)
    friend.page.goto(served.url)
    expect(friend.page.locator("#yours")).to_contain_text(f"with {name}")


# Playing


@pytest.mark.thorough
def test_the_keyboard_drives_the_buttons_and_the_board_keeps_in_step(visit, seat_two):
    astrid, bjorn = visit(PHONE), visit()
    seat_two(astrid, bjorn)
    while "Loki: swap two cards" not in (mover := mover_among(astrid, bjorn)).lit():
        pile = "Draw a Loki card" if mover is astrid else DRAW
        spare = [label for label in mover.lit() if "Swap" not in label]
        mover.tap_first(pile, "End turn", *spare)
    bar = astrid.page.locator("#prompt")

    bar.locator("summary").press("Enter")
    bar.get_by_role("button", name="Loki: swap two cards…").press("Enter")
    expect(astrid.page.locator(".trick[aria-current]")).to_contain_text("Swap")
    bar.get_by_role("button", name="Swap card 9 with…").press("Enter")
    expect(astrid.board.get_by_role("button", name="Put card 9 back")).to_be_visible()
    assert astrid.page.evaluate("document.activeElement.closest('#prompt') !== null")

    astrid.button("Back").press("Enter")
    astrid.board.get_by_role("button", name="Swap card 8 with…").press("Space")
    expect(astrid.prompt).to_have_text("Swap card 8 with…")
    astrid.page.keyboard.press("Escape")
    astrid.button("Cancel").press("Enter")
    expect(astrid.prompt).to_contain_text("Your turn.")
    expect(astrid.page.locator(".trick[aria-current]")).to_have_count(0)


def test_the_replay_goes_back_by_slider_buttons_keys_and_log(visit, seat_two):
    astrid, bjorn = visit(), visit()
    seat_two(astrid, bjorn)
    for _ in range(3):
        astrid.tap(DRAW)
    pile = astrid.page.locator(".mine [data-pile=flight] b")
    expect(pile).to_have_text("22")

    astrid.page.locator("#slider").fill("4")
    expect(pile).to_have_text("24")
    expect(astrid.prompt).to_contain_text("Replay of move 4.")
    assert astrid.lit() == []
    astrid.button("Next move").click()
    expect(pile).to_have_text("23")
    astrid.page.keyboard.press("ArrowLeft")
    expect(pile).to_have_text("24")
    astrid.page.locator("#log").get_by_text("The race begins").click()
    expect(pile).to_have_text("25")

    bjorn.reach(6)
    bjorn.tap(DRAW)
    expect(astrid.page.locator("#position")).to_have_text("3 / 7")
    astrid.button("Back to the game").click()
    expect(pile).to_have_text("22")
    assert DRAW in astrid.lit()


def test_resigning_asks_first(visit, seat_two):
    astrid, bjorn = visit(), visit()
    seat_two(astrid, bjorn)
    for answer in ("Keep playing", "Resign"):
        assert astrid.seq() == 3
        astrid.button("Menu").click()
        astrid.button("Resign…").click()
        astrid.button(answer).click()
        astrid.reach(3)

    expect(bjorn.page.locator("#result")).to_contain_text("You win!Astrid resigns.")
    expect(astrid.prompt).to_have_text("Bjorn wins.")


# Trouble


def test_a_tap_in_a_stale_tab_is_refused_in_words_with_its_rule(visit, seat_two):
    astrid, bjorn = visit(), visit()
    seat_two(astrid, bjorn)
    stale = visit(beside=astrid, allowing=["409"])
    stale.page.route_web_socket("**/live*", lambda socket: None)
    stale.page.goto(astrid.page.url)
    stale.reach(3)
    astrid.tap(DRAW)

    stale.tap(DRAW)
    rule = stale.page.locator("#refusal").get_by_role("link", name="TBL-2.2")
    with stale.page.expect_popup() as rules:
        rule.click()
    expect(rules.value.locator(".rule:target")).to_contain_text("a tab that has fallen behind")
    assert astrid.seq() == 4


def test_a_move_whose_reply_is_lost_is_sent_again_and_made_once(visit, seat_two):
    astrid, bjorn = visit(allowing=["ERR_FAILED"]), visit()
    seat_two(astrid, bjorn)
    keys = lose_first_reply(astrid)

    astrid.tap(DRAW)

    assert len(keys) == 2
    assert keys[0] == keys[1]
    assert astrid.seq() == 4
    expect(astrid.page.locator("#refusal")).to_be_hidden()


def test_a_table_mends_itself_when_the_server_comes_back(visit, seat_two, served):
    astrid, bjorn = (visit(allowing=["net::ERR_", "WebSocket", "503"]) for _ in range(2))
    seat_two(astrid, bjorn)
    served.kill()
    try:
        expect(bjorn.page.locator("#connection")).to_have_text("Connection lost. Reconnecting…")
        astrid.board.get_by_role("button", name=DRAW).click()
        expect(astrid.page.locator("#connection")).to_contain_text("has not been confirmed")
    finally:
        served.start()

    for player in (astrid, bjorn):
        expect(player.page.locator("#connection")).to_be_hidden()
        expect(player.page.locator(".line", has_text="Astrid draws")).to_have_count(1)
        expect(player.page.locator(".line", has_text="Astrid sits down")).to_have_count(1)
