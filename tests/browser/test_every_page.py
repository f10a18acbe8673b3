"""No serious axe finding and no raw id on any page, in light or dark, nor in a table's dialogs."""

import pytest
from playwright.sync_api import expect

from tests.support.access import raw_words, serious_findings
from tests.support.browser import PHONE
from tests.support.calls import eventually
from tests.support.mail import MailServer, links_in
from tests.support.pages import PAGES
from tests.support.remote import RemoteTable, preferring
from tests.support.served import Served

ACCOUNT = {"name": "Thor", "password": "mead by the fire"}
CLOCK = {"bank_seconds": 5 * 86400, "increment_seconds": 3600, "vacation_days": 7}


@pytest.fixture(scope="module")
def smtp():
    with MailServer() as server:
        yield server


@pytest.fixture(scope="module")
def served(browser, smtp, tmp_path_factory):
    with Served(tmp_path_factory.mktemp("data"), "--smtp-url", smtp.url) as running:
        yield running


@pytest.fixture
def check():
    """Checks the page as it stands. All that is found on a tour is reported at its end."""
    found = []

    def look(visitor, stop):
        found.extend(f"{stop}: {each}" for each in raw_words(visitor) + serious_findings(visitor))

    yield look
    assert not found, "\n".join(found)


def race(visitor, served, **terms):
    terms["settings"] = {"first_player": "huginn"}
    table = RemoteTable(visitor.page.request, served.url, "ravens", "Astrid", "Bjorn", **terms)
    table.advance(lambda frame: frame["view"]["turn"] == 1, preferring("Draw 4 flight"))
    return table


def mailed_slip(visitor, served, smtp):
    visitor.page.goto(f"{served.url}/notices")
    visitor.page.get_by_label("Mail address").fill("thor@example.org")
    visitor.button("Add, and send a test").click()
    (mail,) = eventually(lambda: smtp.to("thor@example.org"))
    return next(link for link in links_in(mail) if "/confirm/" in link).rpartition("/")[2]


def check_dialog(visitor, check, name):
    expect(visitor.page.locator("dialog[open]")).to_have_count(1)
    check(visitor, name)
    visitor.page.keyboard.press("Escape")
    expect(visitor.page.locator("dialog[open]")).to_have_count(0)


def test_every_page(visit, served, smtp, check):
    thor = visit(allowing=["404"])
    page, table = thor.page, race(thor, served)
    table.send(1, {"type": "resign"})
    race(thor, served)
    assert page.request.post(f"{served.url}/api/v1/accounts", data=ACCOUNT).ok
    known = {"table": table.url.rpartition("/")[2], "slip": mailed_slip(thor, served, smtp)}

    for address in (each for addresses in PAGES.values() for each in addresses):
        page.goto(served.url + address.format(**known), wait_until="networkidle")
        page.eval_on_selector_all("main details", "all => all.slice(0, 2).map(e => e.open = true)")
        check(thor, address)

    page.goto(f"{served.url}/verify")
    record = page.request.get(f"{served.url}/api/v1/tables/{known['table']}/export").body()
    file = {"name": "game.jsonl", "mimeType": "application/jsonl", "buffer": record}
    page.get_by_label("The game's record").set_input_files(file)
    expect(page.locator("#report h2")).to_contain_text("Intact")
    check(thor, "a verdict")


def test_a_table_before_its_game_and_in_its_replay_on_a_phone(visit, served, check):
    astrid = visit(PHONE)
    page = astrid.page
    page.goto(served.url)
    page.locator("form[data-game=ravens]").get_by_role("button", name="Play a friend").click()
    expect(astrid.button("Take a seat")).to_be_visible()
    check(astrid, "the door")
    astrid.sit("Astrid")
    expect(page.get_by_role("textbox", name="Invite link")).to_be_visible()
    check(astrid, "the gathering")

    table = race(astrid, served)
    table.send(1, {"type": "resign"})
    table.show(astrid, 0)
    expect(page.locator("#result")).to_be_visible()
    page.locator("#slider").fill("4")
    astrid.button("Replay tools").click()
    expect(astrid.board).to_have_attribute("data-seq", "4")
    check(astrid, "the replay")
    for name in ("Scores", "Share", "Fork from here"):
        astrid.button(name).click()
        check_dialog(astrid, check, name)


def test_a_table_in_play_with_a_vote_and_every_dialog_of_its_menu(visit, served, check):
    bjorn = visit()
    table = race(bjorn, served, clock=CLOCK)
    table.show(bjorn, 1)
    bjorn.button("Queue a move").click()
    expect(bjorn.prompt).to_contain_text("Queue a move.")
    check(bjorn, "queueing a move")
    menu = bjorn.page.locator("#menu")

    bjorn.button("Menu").click()
    asking = [name for name in menu.locator(".menu-entry button").all_inner_texts() if "…" in name]
    check_dialog(bjorn, check, "the menu")
    assert len(asking) >= 5
    for name in asking:
        bjorn.button("Menu").click()
        menu.get_by_role("button", name=name, exact=True).click()
        expect(menu).to_be_hidden()
        check_dialog(bjorn, check, name)

    table.send(0, {"type": "propose", "matter": {"type": "abandon"}})
    expect(bjorn.button("Agree")).to_be_visible()
    bjorn.page.locator("#talk .talk-tabs button").first.click()
    bjorn.page.locator("#talk").get_by_role("textbox").first.fill("Well flown")
    bjorn.page.keyboard.press("Enter")
    expect(bjorn.page.locator("#talk .message")).to_be_visible()
    check(bjorn, "a vote")
