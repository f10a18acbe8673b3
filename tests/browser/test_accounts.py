"""An account's whole life, in Chromium, with mail through a real SMTP server."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.calls import eventually
from tests.support.mail import MailServer, links_in
from tests.support.served import Served

NAME, ADDRESS = "<b>Þór</b> 🐦", "thor@example.org"
PASSWORD, NEW_PASSWORD = "mead by the fire", "ale by the door"


@pytest.fixture(scope="module")
def smtp():
    with MailServer() as server:
        yield server


@pytest.fixture(scope="module")
def served(browser, smtp, tmp_path_factory):
    with Served(tmp_path_factory.mktemp("data"), "--smtp-url", smtp.url) as running:
        yield running


def fill(visitor, button, **fields):
    form = visitor.page.locator("form", has=visitor.button(button))
    for name, value in fields.items():
        form.locator(f"[name={name}]").fill(value)
    visitor.button(button).click()


def mailed_link(smtp, page):
    def links():
        return [link for mail in smtp.to(ADDRESS) for link in links_in(mail) if page in link]

    return eventually(links)[-1]


def test_a_guest_signs_up_keeps_the_seat_on_another_device_and_leaves(served, smtp, visit):
    laptop, phone = visit(allowing=("401",)), visit(PHONE, allowing=("401",))
    laptop.start(served.url, "Play a bot", "Thor")
    laptop.reach(2)
    table = laptop.page.url

    laptop.page.get_by_role("link", name="Log in", exact=True).click()
    laptop.page.get_by_role("link", name="Make an account").click()
    fill(laptop, "Sign up", name=NAME, password=PASSWORD, email=ADDRESS)
    expect(laptop.page.locator("#account-link")).to_have_text(NAME)
    assert (laptop.page.url, laptop.page.evaluate("document.cookie")) == (table, "")
    laptop.button("Menu").click()
    with laptop.page.expect_navigation():
        laptop.button("Add to my account").click()
    laptop.button("Menu").click()
    expect(laptop.page.locator("#menu")).to_contain_text("It is in your account")

    phone.page.goto(mailed_link(smtp, "confirm"))
    phone.button("Confirm").click()
    expect(phone.page.get_by_role("status")).to_contain_text(f"is now the address of {NAME}")
    phone.page.goto(f"{served.url}/account")
    fill(phone, "Log in", login=ADDRESS, password="forgotten")
    expect(phone.page.get_by_role("alert")).to_have_text("The name or the password is wrong.")
    phone.page.get_by_role("link", name="Forgot your password?").click()
    fill(phone, "Mail me a link", login=ADDRESS)
    phone.page.goto(mailed_link(smtp, "reset"))
    fill(phone, "Set the password", new_password=NEW_PASSWORD)
    expect(laptop.page.get_by_role("dialog", name="This link has ended")).to_be_visible()
    laptop.page.close()
    phone.page.locator("#yours a").click()
    phone.button("Menu").click()
    expect(phone.page.locator("#menu")).to_contain_text("It is in your account")

    phone.page.goto(f"{served.url}/account")
    phone.page.get_by_role("heading", name="API tokens").click()
    fill(phone, "Make a token", label="@everyone")
    expect(phone.page.get_by_label("Your new token")).to_have_value(re.compile(r"^meadhall\."))
    phone.button("Revoke @everyone").click()
    expect(phone.page.locator("#shown-tokens")).to_have_text("None")
    phone.page.get_by_role("heading", name="Your data").click()
    fill(phone, "Delete my account for good", password=NEW_PASSWORD)
    phone.page.get_by_role("heading", name="Farewell").wait_for()
    phone.page.goto(table)
    expect(phone.page.locator("#players")).to_contain_text("Seat 1")


@pytest.mark.thorough
def test_an_invite_survives_signing_up_and_a_guest_replaces_their_link(served, visit):
    host, friend = visit(allowing=("403",)), visit(PHONE)
    host.start(served.url, "Play a friend", "Astrid")
    friend.page.goto(host.link("Invite link"))
    old = host.link("Personal link")

    friend.page.get_by_role("link", name="Log in first").click()
    friend.page.get_by_role("link", name="Make an account").click()
    fill(friend, "Sign up", name="Bjorn", password=PASSWORD)
    expect(friend.page.get_by_label("Your name")).to_have_value("Bjorn")
    friend.button("Take a seat").click()
    friend.reach(3)
    table = friend.page.url
    friend.page.get_by_role("link", name="Your account: Bjorn").click()
    friend.button("Log out").click()
    friend.page.get_by_role("link", name="Log in").wait_for()
    friend.page.goto(table)
    friend.button("Menu").click()
    expect(friend.page.locator("#menu h3")).to_have_text(["Link for watchers"])

    host.reach(3)
    host.button("Menu").click()
    host.button("Get a new link…").click()
    host.button("Replace the link").click()
    new = host.page.get_by_role("dialog", name="Your new link").get_by_role("textbox").input_value()
    host.reach(4)
    for link, status in ((old, 403), (new, 200)):
        headers = {"Authorization": f"Bearer {link.partition('#seat=')[2]}"}
        api = table.replace("/tables/", "/api/v1/tables/")
        assert host.page.request.get(api, headers=headers).status == status
