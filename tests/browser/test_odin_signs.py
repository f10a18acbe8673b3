"""What a newcomer to A Feast for Odin is told: names for its pictures, and where to look next."""

import re

from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.games.odin_taps import point_at, press
from tests.support.remote import RemoteTable, preferring

SYMBOLS = "all => all.map((each) => each.id || each.getAttribute('href').slice(1))"


def solo(visit, served, *spaces):
    astrid = visit(PHONE)
    table = RemoteTable(astrid.page.request, served.url, "odin", "Astrid")
    for space in spaces:
        table.send(0, {"type": "occupy", "space": space})
    table.show(astrid, 0)
    return astrid


def test_every_picture_is_named_and_a_space_says_why_it_is_not_lit(visit, served):
    astrid = solo(visit, served, "craft_linen")
    page = astrid.page
    names = astrid.board.locator(".holding small").all_inner_texts()
    assert {"Vikings", "silver", "linen", "mead", "beans", "peas"} <= set(names)
    assert "flax" not in names

    for space, why in [("Weave linen", "Taken by Astrid"), ("Raiding", "you lack what it needs")]:
        press(astrid, re.compile(f"^{space},"))
        expect(page.locator("dialog[open] .hindrance")).to_contain_text(why)
        page.keyboard.press("Escape")

    page.locator("#open-key").click()
    drawn = page.locator("symbol[id^=i-]").evaluate_all(SYMBOLS)
    assert len(drawn) > 50
    assert set(drawn) <= set(page.locator("#key use").evaluate_all(SYMBOLS))


def test_the_board_turns_to_the_feast_after_a_commit_with_a_coin_in_hand(visit, served):
    astrid = solo(visit, served, "market_products_2")
    press(astrid, "Pass")
    expect(astrid.board.get_by_role("button", name="Ready")).to_be_in_viewport(ratio=1)
    expect(astrid.board.locator("[data-take=silver]")).to_be_in_viewport(ratio=1)
    press(astrid, "Take silver")
    point_at(astrid, 0.5, 0.5)
    expect(astrid.board.locator(".ware.held")).to_have_count(1)
    press(astrid, "Commit 1 tile")
    press(astrid, "Ready")
    expect(astrid.board.locator(".banquet")).to_be_in_viewport()


def test_four_players_are_told_apart_on_a_phone_after_three_have_passed(visit, served):
    astrid = visit(PHONE)
    names = [f"Ragnhild the Bold {n}" for n in range(1, 5)]
    table = RemoteTable(astrid.page.request, served.url, "odin", *names)
    frame = table.advance(
        lambda frame: sum(each["passed"] for each in frame["view"]["players"]) == 3,
        preferring("Pass"),
    )
    table.show(astrid, (frame["seat"] + 1) % 4)
    banners = astrid.board.locator(".banner")
    expect(banners.filter(has_text="passed")).to_have_count(3)
    assert banners.evaluate_all("all => all.every((it) => it.scrollWidth <= it.clientWidth)")
    for number in range(1, 5):
        shown = astrid.page.locator(".player .name").get_by_text(str(number), exact=True)
        expect(shown).to_be_in_viewport(ratio=0.99)
    expect(astrid.page.locator(".player .score").first).to_contain_text("\N{MINUS SIGN}86")
