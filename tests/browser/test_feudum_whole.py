"""Whole games of Feudum, and its rarest questions, by the picture board alone."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import DESKTOP, PHONE
from tests.support.games.feudum_lord import Lord, Mind

pytestmark = pytest.mark.thorough

DARK_PHONE = PHONE | {"color_scheme": "dark"}


@pytest.mark.parametrize(
    ("device", "variant", "seats"),
    [(DESKTOP, "Advanced game", 4), (DARK_PHONE, "Basic game", 3)],
    ids=["desktop", "phone"],
)
def test_a_lord_plays_from_the_front_page_to_the_final_score(visit, served, device, variant, seats):
    player = visit(device)
    page, lord = player.page, Lord(player, Mind(variant))
    page.goto(served.url)
    form = page.locator("form[data-game=feudum]")
    form.get_by_text("Table options").click()
    form.get_by_label("Variant").select_option(label=variant)
    form.get_by_label("Seats").select_option(label=str(seats))
    form.get_by_role("button", name="Play a bot").click()
    with page.expect_response("**/seats") as seating:
        player.sit("Astrid")
    api, token = seating.value.url.removesuffix("/seats"), seating.value.json()["token"]

    def ask(path="", **request):
        reply = page.request.fetch(
            api + path, headers={"Authorization": f"Bearer {token}"}, **request
        )
        assert reply.ok, reply.text()
        return reply.json()

    def narrow(draft):
        return ask("/options", method="POST", data={"command": draft})["options"]

    while (frame := ask())["status"] != "finished":
        if frame["waiting_on"] == [frame["seat"]]:
            lord.make(frame, lord.mind.way(frame, narrow))
        else:
            player.reach(frame["seq"] + 1)

    player.reach(frame["seq"])
    expect(player.prompt).to_contain_text("win")
    lord.look("the end")
    assert frame["view"]["epoch"] == 5
    assert lord.moves >= 5 * (frame["view"]["round"] - 1)  # a choice of cards, and four of them
    print(f"{lord.moves} moves in {frame['view']['round']} rounds")
