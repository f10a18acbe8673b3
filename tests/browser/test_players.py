"""The panel of each player."""

from tests.support.browser import PHONE
from tests.support.remote import RemoteTable


def test_a_phone_shows_names_as_long_as_a_bots_whole(visit, served):
    astrid = visit(PHONE)
    names = [f"Standard bot {n}" for n in range(1, 4)]
    table = RemoteTable(astrid.page.request, served.url, "odin", "Astrid", *names)
    table.show(astrid, 0)
    parts = astrid.page.locator(".player .name > :first-child")
    assert parts.evaluate_all("all => all.map((it) => it.scrollWidth - it.clientWidth)") == [0] * 4
