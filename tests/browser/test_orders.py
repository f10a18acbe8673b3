"""Standing orders and a queued move, on the table's page."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import DESKTOP, PHONE
from tests.support.orders import END_TURN, FIVE
from tests.support.remote import RemoteTable, preferring

ORDER = "Draw only flight cards"


@pytest.mark.parametrize(
    "device", [pytest.param(DESKTOP, marks=pytest.mark.thorough), PHONE], ids=["desktop", "phone"]
)
def test_an_order_and_a_queued_move_play_while_the_tab_is_closed(visit, served, device):
    bjorn, settings = visit(device), {"first_player": "huginn"}
    page, dialog = bjorn.page, bjorn.page.locator("#standing")
    strip = page.locator("#orders")
    table = RemoteTable(page.request, served.url, "ravens", "Astrid", "Bjorn", settings=settings)
    table.show(bjorn, 1)
    bjorn.button("Always answer this way").click()
    bjorn.button(ORDER).click()
    expect(strip).to_contain_text(f"Your order “{ORDER}” answered")
    table.send(0, FIVE)
    bjorn.reach(5)
    bjorn.button("OK").click()

    bjorn.button("Queue a move").click()
    expect(bjorn.prompt).to_contain_text("Queue a move.")
    bjorn.tap_first("Fly")
    expect(strip).to_contain_text("Queued: Fly")
    bjorn.button("Cancel the move").click()
    expect(strip).to_be_empty()
    bjorn.button("Queue a move").click()
    expect(bjorn.prompt).to_contain_text("Queue a move.")
    bjorn.tap("End turn")
    expect(strip).to_contain_text("Queued: End")
    assert table.frame(0)["seq"] == 5

    page.goto("about:blank")
    table.send(0, END_TURN)
    table.advance(lambda frame: frame["seat"] == 1, preferring())
    table.show(bjorn, 1)
    expect(strip).to_contain_text(f"Your order “{ORDER}” answered")
    expect(bjorn.prompt).to_contain_text("Your hand is too full")

    bjorn.button("Menu").click()
    bjorn.button("Standing orders…").click()
    dialog.get_by_text("Lately").click()
    expect(dialog).to_contain_text("Your queued move was played: End")
    with page.expect_response(lambda reply: reply.request.method == "DELETE") as withdrawn:
        dialog.get_by_label(ORDER).click()
    assert [order["given"] for order in withdrawn.value.json()["standing"]] == [False]
