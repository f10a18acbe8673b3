"""A table's business on its page: undoing, disputes, votes, substitutes and forks."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.remote import RemoteTable, preferring

FLIGHT = {"type": "draw", "piles": ["flight"]}


def banners(visitor):
    return visitor.page.locator("#affairs")


def pile(visitor):
    return visitor.page.locator(".mine [data-pile=flight] b")


def from_menu(visitor, label):
    visitor.button("Menu").click()
    visitor.page.locator("#menu").get_by_role("button", name=label, exact=True).click()


def send(visitor, label, **words):
    """Fill in the dialog that is open, and wait until it has been sent."""
    dialog = visitor.page.locator(".ask-box")
    for text in words.values():
        dialog.get_by_role("textbox").fill(text)
    dialog.get_by_role("button", name=label, exact=True).click()
    expect(dialog).to_have_count(0)


@pytest.fixture
def race(visit, served):
    """Commit 3 starts it. In 4 to 8 Astrid draws her five cards, and in 9 to 13 Bjorn does."""
    astrid = visit()
    table = RemoteTable(astrid.page.request, served.url, "ravens", "Astrid", "Bjorn")
    for seat in (0, 1):
        for _ in range(5):
            table.send(seat, FLIGHT)
    return astrid, table


def test_a_dispute_goes_from_the_audit_page_to_a_referee_and_a_rewind(visit, served):
    astrid, bjorn, referee = visit(), visit(PHONE, allowing=["400"]), visit()
    astrid.page.goto(served.url)
    form = astrid.page.locator("form[data-game=ravens]")
    form.get_by_text("Table options").click()
    form.get_by_label("Referee").fill("<b>Snorri</b>")
    form.get_by_text("Play a friend").click()
    astrid.sit("Astrid")
    office = astrid.link("Referee's link")
    bjorn.page.goto(astrid.link("Invite link"))
    expect(bjorn.page.locator("#door")).to_contain_text("Referee: <b>Snorri</b>")
    bjorn.sit("Bjorn")
    astrid.reach(3)
    for _ in range(3):
        astrid.tap("Draw a flight card")
    expect(pile(astrid)).to_have_text("22")

    astrid.page.goto(office)
    expect(astrid.page.locator("#refusal")).to_contain_text("That link is for somebody else")
    referee.page.goto(office)
    referee.button("Accept").click()
    expect(banners(referee)).to_contain_text("You are the referee.")

    bjorn.reach(7)
    bjorn.page.goto(f"{bjorn.page.url}/audit/5")
    bjorn.page.get_by_role("link", name="Dispute this move").click()
    bjorn.page.get_by_label("What is wrong with it?").fill(" ")
    bjorn.button("Dispute it").click()
    expect(bjorn.page.locator(".ask-box .problem")).to_have_text("The reason is empty.")
    send(bjorn, "Dispute it", reason="She <i>peeked</i>")
    expect(banners(astrid)).to_contain_text("Bjorn disputes move 5. She <i>peeked</i>")
    expect(banners(astrid)).to_contain_text("1 later move would be undone")
    expect(banners(bjorn)).to_contain_text("Waiting for Astrid.")
    astrid.button("Let it stand…").click()
    send(astrid, "Let it stand", words="I did not")
    expect(banners(bjorn)).to_contain_text("Astrid wants it to stand. I did not")

    expect(referee.page).to_have_title(re.compile("^Your ruling"))
    referee.reach(9)
    draws = referee.page.locator('#log .line[data-seq="5"]').first
    hidden = draws.text_content()
    referee.button("Look at secrets…").click()
    send(referee, "Look")
    expect(draws).not_to_have_text(hidden)
    expect(banners(bjorn)).to_contain_text("who saw every secret at move 10")
    referee.button("Rewind…").click()
    send(referee, "Rewind", words="Draw again")

    for player in (astrid, bjorn):
        notice = banners(player).locator(".affair-settled")
        expect(notice).to_contain_text("The referee rules that move 5 is undone. Draw again")
        expect(notice).to_contain_text("move 5 (by Astrid) and move 6 (by Astrid) has been seen")
        expect(notice).to_contain_text("Undone: 2 moves by Astrid.")
    expect(pile(astrid)).to_have_text("24")
    expect(astrid.page.locator("#log > *").last).to_be_in_viewport(ratio=0.9)
    bjorn.button("Dismiss this notice").click()
    expect(banners(bjorn).locator(".affair")).to_have_count(0)
    astrid.tap("Draw a flight card")
    expect(banners(astrid).locator(".affair")).to_have_count(0)


def test_a_move_is_undone_at_once_and_past_the_barrier_by_consent(visit, served):
    astrid, bjorn = visit(PHONE), visit()
    table = RemoteTable(astrid.page.request, served.url, "thrones", "Astrid", "Bjorn", "Cy", "Di")
    table.advance(lambda frame: frame["view"]["phase"] == "planning", preferring())
    table.show(astrid, 0)
    before, start = table.frame(0)["view"], astrid.seq()
    option = table.frame(0)["prompt"]["options"][0]
    while option["draft"]:
        option = table.narrow(0, option["command"])[0]
    assert table.send(0, option["command"])["view"] != before
    astrid.button("Undo move").tap()
    astrid.reach(start + 2)
    assert table.frame(0)["view"] == before
    expect(astrid.button("Undo move")).to_be_hidden()

    table = RemoteTable(astrid.page.request, served.url, "ravens", "Astrid", "Bjorn")
    for seat in (1, 1, 1, 1, 1, 0, 0):
        table.send(seat, FLIGHT)
    table.show(astrid, 0)
    table.show(bjorn, 1)
    expect(bjorn.page).to_have_title(re.compile("^Odin"))
    astrid.button("Ask to take back").tap()
    send(astrid, "Ask the others", why="A slip of the thumb")
    expect(bjorn.page).to_have_title(re.compile("^Your vote"))
    expect(banners(bjorn)).to_contain_text("go back to before move 10. A slip of the thumb")
    bjorn.button("Agree").click()
    expect(pile(astrid)).to_have_text("24")


def test_a_replayed_position_can_be_disputed_or_gone_back_to(race):
    astrid, table = race
    table.show(astrid, 0)
    astrid.page.locator("#slider").fill("10")
    astrid.button("Dispute this move").click()
    send(astrid, "Dispute it", reason="Hm")
    expect(banners(astrid)).to_contain_text("Astrid disputes move 10.")
    astrid.button("Withdraw").click()
    astrid.reach(15)

    astrid.page.locator("#slider").fill("11")
    astrid.button("Propose to go back to here").click()
    send(astrid, "Ask the others")
    expect(banners(astrid)).to_contain_text("go back to before move 12.")
    table.send(1, {"type": "vote", "motion": 16, "agree": False})
    expect(banners(astrid)).to_have_text(re.compile("^The proposal to go back .* fails."))


def test_an_overdue_player_is_voted_out_and_a_substitute_takes_over(visit, served):
    astrid, bjorn = visit(), visit(PHONE, allowing=["403", "WebSocket"])
    clock = {"move_seconds": 1}
    table = RemoteTable(astrid.page.request, served.url, "ravens", "Astrid", "Bjorn", clock=clock)
    for _ in range(5):
        table.send(0, FLIGHT)
    table.show(astrid, 0)
    table.show(bjorn, 1)
    expect(banners(bjorn)).to_contain_text("You are overdue.")
    banners(astrid).get_by_role("button", name="Vote out…").click()
    astrid.page.get_by_label("Who takes the seat?").select_option("substitute")
    send(astrid, "Vote them out")
    expect(bjorn.page.locator("#parting")).to_contain_text("the other players voted you out")

    # The browser still holds the token that has ended.
    astrid.button("Substitute's link").click()
    invite, carl = astrid.link("Substitute's link"), visit(beside=bjorn, allowing=["403"])
    carl.page.goto(invite)
    expect(carl.page.locator("#door")).to_contain_text("A substitute is wanted")
    carl.sit("Carl")
    expect(carl.prompt).to_contain_text("Your turn.")
    expect(carl.page.locator("#refusal")).to_be_hidden()
    expect(astrid.page.locator(".player .name")).to_have_text(["Astrid", "Carl"])


@pytest.mark.thorough
def test_the_menu_names_a_commentator_pauses_and_hands_a_seat_on(race, visit):
    (astrid, table), commentator = race, visit(allowing=["403", "WebSocket"])
    table.show(astrid, 0)
    from_menu(astrid, "Name a commentator…")
    expect(astrid.page.locator(".ask-warning")).to_contain_text("sees every hand")
    send(astrid, "Propose it", name="Saga")
    table.send(1, {"type": "vote", "motion": 14, "agree": True})
    astrid.button("Link to pass on").click()
    commentator.page.goto(astrid.link("Commentator's link"))
    astrid.page.keyboard.press("Escape")
    commentator.button("Accept").click()
    expect(commentator.page.locator("#board .hand:not(.closed)")).to_have_count(2)
    expect(banners(astrid)).to_contain_text("Commentator: Saga, who sees every secret.")
    from_menu(astrid, "End the commentary")
    expect(commentator.page.locator("#parting")).to_contain_text("place at this table has ended")

    astrid.reach(17)
    from_menu(astrid, "Pause…")
    astrid.page.get_by_label("For how long?").select_option(label="3 days")
    send(astrid, "Propose it")
    expect(banners(astrid)).to_contain_text("pause the clocks for 3 days")
    from_menu(astrid, "Find a substitute")
    assert "#invite=" in astrid.link("Substitute's link")
    astrid.page.keyboard.press("Escape")
    astrid.button("Keep your seat").click()
    expect(astrid.page.locator("#log")).to_contain_text("Astrid stays in the game after all.")


def test_a_finished_game_is_forked_with_the_seat_that_was_chosen(race, visit):
    (astrid, table), friend = race, visit(PHONE)
    table.send(0, {"type": "dispute", "move": 12, "text": "It lapses with the game."})
    table.send(1, {"type": "resign"})
    table.show(astrid, 0)
    expect(astrid.page.locator("#result p")).to_have_text("Bjorn resigns.")
    astrid.page.locator("#slider").fill("10")
    astrid.button("Fork from here").click()
    astrid.page.get_by_label("Bjorn's seat").select_option("you")
    astrid.page.get_by_label("Astrid's seat").select_option("friend")
    astrid.button("Open a practice table").click()
    astrid.sit("Astrid")
    expect(astrid.page.locator(".player .name")).to_have_text(["Free seat", "Astrid"])
    expect(banners(astrid)).to_contain_text("Practice table")
    source = banners(astrid).get_by_role("link").get_attribute("href")
    assert source == f"/tables/{table.url.rpartition('/')[2]}?at=10"

    friend.page.goto(astrid.link("Invite link"))
    expect(friend.page.locator("#door")).to_contain_text("Practice table")
    friend.sit("Dagny")
    expect(pile(astrid)).to_have_text("23")
    expect(pile(friend)).to_have_text("20")
