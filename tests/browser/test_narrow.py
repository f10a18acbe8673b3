"""A table fits a narrow screen."""

import pytest

from domain.games import TITLES
from tests.support.browser import PHONE
from tests.support.remote import RemoteTable

NAMES = ("Astrid", "Bjorn", "Gudrun", "Leif", "Sigrid", "Torvald")
NARROWEST = 320
"""In pixels: the width down to which WCAG asks a page not to scroll sideways."""


def test_a_phone_shows_names_as_long_as_a_bots_whole(visit, served):
    astrid = visit(PHONE)
    names = [f"Standard bot {n}" for n in range(1, 4)]
    table = RemoteTable(astrid.page.request, served.url, "odin", "Astrid", *names)
    table.show(astrid, 0)
    parts = astrid.page.locator(".player .name > :first-child")
    assert parts.evaluate_all("all => all.map((it) => it.scrollWidth - it.clientWidth)") == [0] * 4


@pytest.mark.parametrize("title", TITLES.values(), ids=list(TITLES))
def test_the_fullest_table_does_not_scroll_sideways(visit, served, title):
    astrid = visit(PHONE | {"viewport": {"width": NARROWEST, "height": 700}})
    variant = max(title.variants, key=lambda each: each.max_seats)
    names = NAMES[: variant.max_seats]
    table = RemoteTable(astrid.page.request, served.url, title.id, *names, variant=variant.id)
    table.show(astrid, table.frame(0)["waiting_on"][0])
    assert astrid.page.evaluate("document.documentElement.scrollWidth") == NARROWEST
