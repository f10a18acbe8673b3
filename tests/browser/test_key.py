"""One key, in the same place, names the signs of every board."""

import pytest
from playwright.sync_api import expect

from tests.support.access import assert_accessible
from tests.support.browser import PHONE
from tests.support.remote import RemoteTable


def test_the_key_opens_by_keyboard_and_names_each_seats_mark(visit, served):
    bjorn = visit(PHONE)
    RemoteTable(bjorn.page.request, served.url, "ravens", "Astrid", "<b>Bjorn").show(bjorn, 1)
    opener, key = bjorn.page.locator("#open-key"), bjorn.page.get_by_role("dialog", name="Key")

    opener.press("Enter")

    seats = key.locator("li:has(.seat-mark)")
    expect(seats.nth(0)).to_have_text("Astrid")
    expect(seats.nth(1)).to_have_text("<b>Bjorn you")
    expect(key).to_contain_text("Just changed since your last move")
    assert_accessible(bjorn)
    bjorn.page.keyboard.press("Escape")
    expect(opener).to_be_focused()


@pytest.mark.parametrize(
    ("game", "seats"), [("feudum", 2), ("odin", 2), ("ravens", 2), ("thrones", 4), ("vikings", 2)]
)
def test_no_sign_crowds_out_its_words(visit, served, game, seats):
    """A sign whose size is set by its board has none in the key, and fills the row."""
    astrid, names = visit(PHONE), ("Astrid", "Bjorn", "Carl", "Dagny")[:seats]
    RemoteTable(astrid.page.request, served.url, game, *names).show(astrid, 0)

    astrid.button("Key").tap()

    pictures = astrid.page.locator(".key-picture")
    expect(pictures.nth(seats + 3)).to_be_visible()  # the board's own, after marks and rings
    sides = pictures.evaluate_all("all => all.flatMap(e => [e.offsetWidth, e.offsetHeight])")
    assert max(sides) <= PHONE["viewport"]["width"] / 3
