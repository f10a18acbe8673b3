"""From choosing notices, by way of a notice's link, to a move."""

import json
import re
from urllib.request import ProxyHandler, build_opener

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.hooks import PushBrowser, Receiver
from tests.support.mail import MailServer, links_in
from tests.support.served import Served

WHOLE_CHROMIUM = True


@pytest.fixture(scope="module")
def smtp():
    with MailServer() as server:
        yield server


@pytest.fixture(scope="module")
def served(browser, smtp, tmp_path_factory):
    """With no public URL, so links lead to the local address."""
    flags = ("--smtp-url", smtp.url, "--private-hooks", "127.0.0.1", "--notice-delay", "0")
    with Served(tmp_path_factory.mktemp("data"), *flags) as running:
        yield running


def until(visitor, look):
    """Waits in the page, so that Playwright goes on taking its events."""
    for _ in range(1200):
        if found := look():
            return found
        visitor.page.wait_for_timeout(50)
    raise AssertionError("It never came.")


def mail_for(visitor, smtp, address, subject):
    mails = until(visitor, lambda: [m for m in smtp.to(address) if subject in m["Subject"]])
    return links_in(mails[0])


def join(link):
    """The other player sits down, by the API, and the game then waits for both."""
    page, _, invite = link.partition("#invite=")
    seats = page.replace("/tables/", "/api/v1/tables/") + "/seats"
    body = json.dumps({"name": "Bjorn", "invite": invite}).encode()
    build_opener(ProxyHandler({})).open(seats, body).close()


def move(visitor):
    visitor.reach(3)
    expect(visitor.page).to_have_title(re.compile("^Your turn"))
    visitor.tap("Draw a flight card")
    visitor.reach(4)


@pytest.mark.thorough
def test_a_guest_is_mailed_and_moves_from_another_device(served, smtp, visit):
    astrid, address = visit(), "astrid@example.org"
    astrid.page.goto(served.url)
    astrid.page.locator("form[data-game=ravens]").get_by_role("button", name="friend").click()
    astrid.page.get_by_label("Tell me when to move").check()
    astrid.sit("Astrid")
    astrid.page.get_by_label("Mail address").fill(address)
    astrid.button("Add, and send a test").click()
    expect(astrid.page.locator(".contacts")).to_contain_text("Open the link that we mailed you")

    phone = visit(PHONE)
    phone.page.goto(mail_for(astrid, smtp, address, "Confirm")[1])
    phone.button("Yes, send them").click()
    expect(astrid.page.locator(".contacts")).to_contain_text("Delivered")
    astrid.button("Close").click()
    join(astrid.link("Invite link"))

    phone.page.goto(mail_for(phone, smtp, address, "Your turn")[0])
    phone.button("Mail me a link to my seat").click()
    expect(phone.page.locator("main")).to_contain_text("on its way")
    phone.page.goto(mail_for(phone, smtp, address, "Open your seat")[0])
    phone.button("Open my seat").click()
    expect(phone.board).to_be_visible()
    move(phone)
    assert address not in served.output()


def test_from_signing_up_to_a_notices_link_to_a_move(served, smtp, visit):
    laptop, phone, address = visit(), visit(PHONE), "thor@example.org"

    def enter(visitor, button, **fields):
        for name, value in (fields | {"password": "mead by the fire"}).items():
            visitor.page.locator(f"form [name={name}]").fill(value)
        visitor.button(button).click()

    laptop.page.goto(f"{served.url}/account/signup")
    enter(laptop, "Sign up", name="<b>Þór</b> 🐦", email=address)
    laptop.page.get_by_role("link", name="Your account").click()
    laptop.page.get_by_role("link", name="Notices").click()
    expect(laptop.page.get_by_label("Mail address")).to_have_value(address)
    laptop.button("Add, and send a test").click()
    laptop.page.goto(mail_for(laptop, smtp, address, "Confirm your notices")[1])
    laptop.button("Yes, send them").click()
    expect(laptop.page.locator("main")).to_contain_text("Notices will come")
    laptop.start(served.url, "Play a friend", "Þór")
    join(laptop.link("Invite link"))

    phone.page.goto(mail_for(phone, smtp, address, "Your turn")[0])
    phone.page.get_by_role("dialog").get_by_role("link", name="Log in").click()
    enter(phone, "Log in", login="<b>Þór</b> 🐦")
    expect(phone.board).to_be_visible()
    move(phone)


def test_a_push_is_shown_by_the_service_worker_with_the_table_closed(served, visit):
    """The test's receiver is the push service, and the test carries its message to Chromium."""
    astrid, keys = visit(), PushBrowser()
    context = astrid.page.context
    context.grant_permissions(["notifications"], origin=served.url)
    with Receiver() as service:
        subscription = json.dumps({"endpoint": f"{service.url}/push", "keys": keys.keys})
        context.add_init_script(
            f"PushManager.prototype.subscribe = async () => ({{ toJSON: () => ({subscription}) }})"
        )
        astrid.start(served.url, "Play a friend", "Astrid")
        invite, table = astrid.link("Invite link"), astrid.page.url
        astrid.button("Notices…").click()
        astrid.page.get_by_label("Send notices to").select_option("push")
        astrid.button("Add, and send a test").click()
        expect(astrid.page.locator(".contacts")).to_contain_text("Delivered")
        astrid.page.goto(f"{served.url}/rules/table")
        join(invite)
        pushed = keys.read(until(astrid, lambda: service.posts[1:])[0])

    tools, found = context.new_cdp_session(astrid.page), []
    tools.on("ServiceWorker.workerRegistrationUpdated", lambda e: found.extend(e["registrations"]))
    tools.send("ServiceWorker.enable")
    id = until(astrid, lambda: found)[0]["registrationId"]
    worker = until(astrid, lambda: context.service_workers)[0]
    # Asking a browser for its notifications while one is being shown can drop that one.
    worker.evaluate(
        """() => {
            const show = registration.showNotification.bind(registration);
            self.shown = new Promise((done) => {
                registration.showNotification = (...what) => show(...what).then(() => done(what));
            });
        }"""
    )
    message = {"origin": served.url, "registrationId": id, "data": json.dumps(pushed)}
    tools.send("ServiceWorker.deliverPushMessage", message)
    title, shown = worker.evaluate("self.shown")
    assert title == "Your turn: Odin's Ravens with Bjorn"
    assert shown["body"] == "Astrid, it is your turn.\nThe game has started."

    # Only a person's click may open a window, so the worker is asked which one it would open.
    opened = worker.evaluate(
        """(data) => new Promise((done) => {
            clients.openWindow = done;
            const click = { notification: { data, close() {} }, waitUntil() {} };
            dispatchEvent(Object.assign(new Event("notificationclick"), click));
        })""",
        shown["data"],
    )
    assert served.url + opened == f"{table}#notice"
    astrid.page.goto(served.url + opened)
    astrid.reach(3)
    expect(astrid.page).to_have_title("Your turn · Odin's Ravens · Meadhall")
    astrid.button("Menu").click()
    astrid.button("Notices…").click()
    astrid.page.get_by_label("Mark the tab").uncheck()
    expect(astrid.page).to_have_title("Odin's Ravens · Meadhall")
    expect(astrid.page.locator("link[rel=icon]")).to_have_attribute("href", "/static/favicon.svg")
