"""Feudum, played by tapping its board. The numbers are those of the shipped pack."""

import re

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

MARKUP = "<b>Bjorn</b>"
NAMES = ("Astrid", MARKUP)
HAND = ("Migrate", "Move", "Guild", "Tax")
SCENERY = {"pine", "oak", "palm", "dune", "cactus", "mesa", "wave"}


def opening(options):
    """Iron, wood and food, which ask nothing further, and a merchant at Forest 2."""

    def suits(command):
        return (
            {"iron", "wood", "food"}.issuperset(command.get("goods", ()))
            and command.get("character") in (None, "merchant")
            and command.get("location") in (None, "forest_2")
        )

    return next(option for option in options if suits(option["command"]))


def seated(visitor, served):
    table = RemoteTable(visitor.page.request, served.url, "feudum", *NAMES)
    table.advance(lambda frame: frame["view"]["round"] == 1, opening)
    return table


def taps(visitor, *labels):
    for label in labels:
        visitor.tap(label)


def piece(visitor, name):
    return visitor.board.locator(".piece").and_(visitor.board.get_by_label(name))


def shelf(visitor, good):
    return visitor.board.get_by_label(f"{good} in the market")


def test_two_lords_choose_cards_migrate_move_and_trade_and_a_watcher_sees_it(visit, served):
    astrid, bjorn = players = visit(), visit(PHONE)
    table = seated(astrid, served)
    for seat, player in enumerate(players):
        table.show(player, seat)
    first = table.frame(0)["view"]["first"]

    def each(*labels):
        for seat in (first, 1 - first):
            players[seat].reach(max(astrid.seq(), bjorn.seq()))
            taps(players[seat], *(label.format(name=NAMES[seat]) for label in labels))

    taps(astrid, "Harvest", "Put back Harvest")
    expect(astrid.board.locator(".card[aria-current]")).to_have_count(0)
    each(*HAND, "Confirm")
    expect(bjorn.board.locator(".hand .card")).to_have_count(4)
    assert sorted(bjorn.board.locator(".hand .card b").all_inner_texts()) == sorted(HAND)

    each("Migrate", "Migrate a pawn in", "Knight", "Forest 2", "Confirm")
    expect(piece(astrid, f"{MARKUP}'s knight")).to_have_attribute("data-at", "forest_2")

    each("Move", "{name}'s knight", "Forest 3", "Confirm")
    each("Guild", "Merchant trade", "Iron in the market", "Confirm")
    assert bjorn.page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]

    watcher = visit()
    table.show(watcher, None)
    for name in NAMES:
        expect(piece(watcher, f"{name}'s knight")).to_have_attribute("data-at", "forest_3")
        expect(piece(watcher, f"{name}'s merchant")).to_have_attribute("data-at", "forest_2")
    expect(watcher.board.locator(".card")).to_have_count(0)
    expect(watcher.board.locator(".played .face")).to_have_count(6)
    expect(watcher.board.locator(".played .back")).to_have_count(2)
    assert watcher.lit() == []
    watcher.button("Guilds").click()
    expect(shelf(watcher, "Iron")).to_have_attribute("data-count", "2")  # it starts with 4


def test_the_board_shows_an_action_before_it_is_made_and_explains_ranks_and_cards(visit, served):
    master = visit(PHONE)
    table = seated(master, served)
    wanted = {card.lower() for card in HAND}

    def hand(options):
        return next(each for each in options if wanted.issuperset(each["command"]["cards"]))

    seat = table.advance(lambda frame: frame["view"]["active"] is not None, hand)["seat"]
    table.show(master, seat)
    note = master.board.locator(".lesson")

    master.tap("About Tax")
    expect(note.locator(".why")).to_contain_text("town")
    rule = note.locator(".why a").get_attribute("href")
    assert rule == "/rules/feudum#FEU-10.1"
    assert 'id="FEU-10.1"' in master.page.request.get(served.url + rule).text()
    master.tap("Close the note")

    master.button("Guilds").click()
    master.tap("About the merchant master")
    expect(note.locator(".standing")).to_have_count(2)
    expect(note.locator(".standing").first).to_contain_text(f"{NAMES[seat]}: master")
    expect(note.locator(".standing li").first).to_have_text("1 merchant pawn 1")
    master.tap("Close the note")

    # The workshop lacks 2 sulfur and 2 food: two piles are filled, which scores 5.
    taps(master, "Guild", "Merchant push")
    expect(master.board.locator(".effect")).to_contain_text("5 VP")
    master.tap("Pick the best")
    expect(master.board.locator(".guide")).to_contain_text("5 VP")
    expect(master.board.locator(".market .going")).to_have_count(4)
    expect(master.board.locator(".workshop .coming")).to_have_count(4)
    expect(shelf(master, "Sulfur")).to_have_attribute("data-count", "3")
    master.tap("Confirm")
    expect(shelf(master, "Sulfur")).to_have_attribute("data-count", "1")
    expect(master.page.locator(".player .score").nth(seat)).to_contain_text("5")


def test_a_defender_who_opens_the_page_on_a_phone_sees_the_fight(visit, served):
    player = visit(PHONE)
    table = seated(player, served)
    for seat in range(2):
        table.send(seat, {"type": "choose_cards", "cards": ["move", "tax", "conquer", "defend"]})
    attacker = table.frame(0)["view"]["active"]
    blow = {"type": "attack", "location": "forest_2", "defender": 1 - attacker, "target": 0}
    table.send(attacker, blow)
    table.show(player, 1 - attacker)

    expect(player.prompt).to_contain_text(f"{NAMES[attacker]} attacks your merchant at Forest 2")
    # The summary comes last, after the prompt bar has been redrawn. The players above it are gone.
    summary = player.page.locator("#since")
    expect(summary).to_be_visible()
    player.settle()
    assert summary.bounding_box()["y"] < 70


def test_everything_on_the_board_explains_itself_and_cites_rules_that_exist(visit, served):
    player = visit()
    seated(player, served).show(player, 0)
    lessons = player.page.evaluate(
        """() => {
            const lessons = {}, all = (selector) => [...document.querySelectorAll(selector)];
            for (const tab of ["map", "guilds", "tracks"]) {
                all(`.for-${tab}`)[0].click();
                for (const label of all(".curious").map((each) => each.dataset.key)) {
                    if (label in lessons) continue;
                    all(".lesson > button")[0]?.click();
                    const thing = all(".curious").find((each) => each.dataset.key === label);
                    thing.dispatchEvent(new MouseEvent("click"));
                    lessons[label] = {
                        text: all(".lesson")[0]?.textContent,
                        rules: all(".lesson .rule").map((link) => link.textContent),
                    };
                }
            }
            return lessons;
        }"""
    )
    rules = player.page.request.get(f"{served.url}/rules/feudum").text()
    assert {"About Forest 2", "About Monk push", "About Epic voyage"} <= lessons.keys()
    for label, lesson in lessons.items():
        assert lesson["rules"], label
        assert not re.search(r"undefined|null|NaN|\[object", lesson["text"]), label
        assert [rule for rule in lesson["rules"] if f'id="{rule}"' not in rules] == []


def test_the_key_has_every_sign_and_a_seat_is_known_by_its_shape(visit, served):
    player = visit(PHONE)
    seated(player, served).show(player, 0)
    page = player.page

    page.get_by_role("button", name="Key", exact=True).click()
    signs = "all => all.map((each) => each.id || each.getAttribute('href').slice(1))"
    keyed = set(page.locator("#key use").evaluate_all(signs))
    assert set(page.locator("symbol").evaluate_all(signs)) - keyed == SCENERY
    assert_accessible(player)
    page.keyboard.press("Escape")

    for seat, name in enumerate(NAMES):
        shape = page.locator(".player .seat-shape").nth(seat).get_attribute("d")
        pawn = piece(player, f"{name}'s merchant")
        expect(pawn.locator(".seat-shape")).to_have_attribute("d", shape)


def test_a_lord_plays_by_keyboard_on_the_picture_and_on_the_text_board(visit, served):
    player = visit()
    table = RemoteTable(
        player.page.request, served.url, "feudum", "Astrid", seats=2, bots=["random"]
    )

    def until_asked(words):
        expect(player.prompt).to_contain_text(words)

    def press(*labels):
        for label in labels:
            assert play_by_keyboard(player, 1, preferring(label))[0].startswith(label)

    table.show(player, 0)
    until_asked("Take 3 different goods")
    press("Iron", "Wood", "Food", "Confirm")
    until_asked("Place your first pawn")
    press("Merchant", "Forest 2")
    assert player.board.get_by_label("About Sea 2").first.get_attribute("tabindex") == "-1"
    press("Confirm")
    until_asked("choose 4 cards")
    press("Influence", "Guild", "Tax", "Defend")
    expect(player.board.locator(".card[aria-current]")).to_have_count(4)
    press("Confirm")
    until_asked("You have 4 cards left")
    press("Guild", "Merchant trade", "Iron in the market")
    assert_accessible(player)
    press("Confirm")
    until_asked("You have 3 cards left")

    words = show_text(player)
    assert "Hand: Defend, Influence and Tax" in words
    assert "On the map: merchant at Forest 2" in words
    assert "Goods: 2 iron, 1 wood and 8 food" in words
    assert "Road to Forest 1, Forest 3 and Badlands 1" in words
    press("Defend for 1 VP")
    expect(player.page.locator("#text-words")).to_contain_text("Played: Guild and Defend")
    until_asked("You have 2 cards left")
    assert_table_accessible(player)
    for tab in ("Map", "Tracks"):
        player.button(tab).click()
        assert_accessible(player)
