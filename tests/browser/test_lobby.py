"""From an open table to a rematch and a rating, in Chromium."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.calls import call, eventually
from tests.support.hall import bearer
from tests.support.members import PASSWORD

HOST, FRIEND = "<b>x</b> O'Neil, Jr", "Þór 🐦"


def sign_up(visitor, url, name):
    body = {"name": name, "password": PASSWORD}
    assert visitor.page.request.post(f"{url}/api/v1/accounts", data=body).ok


def open_table(visitor, url, button):
    visitor.page.goto(url)
    form = visitor.page.locator("form[data-game=ravens]")
    form.get_by_text("Table options").click()
    form.get_by_label("First player").select_option(label="Huginn")
    form.get_by_role("button", name=button).click()
    visitor.button("Take a seat").click()
    visitor.link("Invite link")


@pytest.mark.thorough
def test_two_meet_in_the_lobby_play_again_and_are_rated(own_served, visit):
    host, friend, url = visit(), visit(PHONE), own_served.url
    sign_up(host, url, HOST)
    sign_up(friend, url, FRIEND)

    open_table(host, url, "Play a friend")
    host.page.get_by_label("Account to invite").fill(FRIEND)
    host.button("Invite").click()
    expect(host.page.locator("#gathering")).to_contain_text(f"{FRIEND} is invited.")
    friend.page.goto(url)
    expect(friend.page.locator("#yours")).to_contain_text("You are invited.")
    friend.button("Decline").click()
    expect(friend.page.locator("#yours")).to_be_hidden()
    host.button("Cancel the table…").click()
    host.button("Cancel it for everyone").click()
    expect(host.page.locator("#gathering")).to_contain_text("This table was cancelled")

    open_table(host, url, "Play anyone")
    first = host.page.locator("body").get_attribute("data-table")
    eventually(
        lambda: [t["id"] for t in call(f"{url}/api/v1/tables?status=open")["tables"]] == [first]
    )
    friend.page.reload()
    offered = friend.page.locator("#open a")
    expect(offered).to_contain_text(f"with {HOST}")
    expect(offered).to_contain_text("Second edition · First player: Huginn · No clock")
    offered.click()
    friend.button("Take a seat").click()
    friend.reach(3)
    resigning = {
        "data": {"command": {"type": "resign"}},
        "headers": {"Authorization": "Bearer session"},
    }
    assert friend.page.request.post(f"{url}/api/v1/tables/{first}/commands", **resigning).ok

    friend.button("Rematch").click()
    friend.button("Take a seat").click()
    expect(host.page.locator("#result")).to_contain_text(f"{FRIEND} wants a rematch.")
    host.page.get_by_role("link", name="Join the rematch").click()
    host.button("Take a seat").click()
    expect(friend.prompt).to_contain_text("Your turn.")
    rematch = friend.page.url

    friend.page.goto(f"{url}/tables/{first}")
    friend.page.get_by_role("link", name="Next game").click()
    expect(friend.page).to_have_url(rematch)

    eventually(lambda: call(f"{url}/api/v1/ratings/ravens")["players"])
    host.page.goto(f"{url}/ratings")
    expect(host.page.locator("tbody th")).to_have_text([f"{HOST} you", FRIEND])
    friend.page.goto(f"{url}/account")
    expect(friend.page.locator("#own-ratings")).to_contain_text("Odin's Ravens")


@pytest.mark.thorough
def test_a_guest_leaves_and_comes_back_but_not_under_a_seated_name(served, visit):
    guest, url = visit(PHONE, allowing=["403"]), served.url
    made = call(f"{url}/api/v1/tables", {"game": "vikings", "seats": 3, "open": True})
    path = f"{url}/api/v1/tables/{made['id']}"
    trailing = call(path)
    call(f"{path}/seats", {"name": FRIEND})
    guest.page.route(path, lambda route: route.fulfill(json=trailing))
    guest.page.goto(f"{made['url']}#invite=")
    guest.page.get_by_label("Your name").fill(FRIEND.upper())
    guest.button("Take a seat").click()
    expect(guest.page.locator("#door")).to_contain_text(f"{FRIEND} is already seated.")
    guest.page.unroute(path)

    for _ in range(2):
        guest.page.get_by_label("Your name").fill("Bo")
        guest.button("Take a seat").click()
        guest.button("Leave the table").click()
        expect(guest.page).to_have_url(f"{url}/")
        guest.page.locator("#open a", has_text="Vikings").click()
    assert call(f"{path}/log")["commits"][-1]["events"][0]["text"] == "Bo leaves the table."


def test_cancelling_is_offered_to_the_host_and_passes_on_when_they_leave(served, visit):
    table = call(f"{served.url}/api/v1/tables", {"game": "vikings", "seats": 3})
    path, guest = f"/tables/{table['id']}", visit(PHONE)
    host = call(f"{served.url}/api/v1{path}/seats", {"name": "Ann", "invite": table["invite"]})
    guest.page.goto(f"{served.url}{path}#invite={table['invite']}")
    guest.page.get_by_label("Your name").fill("Bo")
    guest.button("Take a seat").click()
    expect(guest.button("Leave the table")).to_be_visible()
    expect(guest.button("Cancel the table…")).to_be_hidden()

    leaving = {"command": {"type": "leave_table"}}
    call(f"{served.url}/api/v1{path}/commands", leaving, bearer(host["token"]))
    guest.button("Cancel the table…").click()
    guest.button("Cancel it for everyone").click()
    expect(guest.page.locator("#gathering")).to_contain_text("This table was cancelled")
