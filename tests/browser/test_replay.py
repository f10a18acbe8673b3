"""Looking back over a game: moving about in it, what is marked, addresses, eyes and scores."""

import re

import pytest
from playwright.sync_api import expect

from domain.games import TITLES
from tests.support.browser import PHONE
from tests.support.remote import RemoteTable, preferring

FLIGHT = {"type": "draw", "piles": ["flight"]}
MARKED = "#board :is(.changed, .altered, .newly-laid)"
PLODDING = preferring("Fly", "Draw a flight card", "Discard", "End turn")
"""Flies as soon as it can. With a hand of flight cards, one of them soon scores."""


@pytest.fixture
def player(visit):
    return visit()


@pytest.fixture
def race(player, served):
    """Commit 3 starts it. In 4 to 8 Astrid draws her five cards, and in 9 to 13 Bjorn does."""
    table = RemoteTable(player.page.request, served.url, "ravens", "Astrid", "Bjorn")
    for seat in (0, 1):
        for _ in range(5):
            table.send(seat, FLIGHT)
    return table


def shows(visitor, seq):
    expect(visitor.board).to_have_attribute("data-seq", str(seq))


def scrub(visitor, seq):
    visitor.page.locator("#slider").fill(str(seq))
    shows(visitor, seq)


def marked(visitor):
    return visitor.page.eval_on_selector_all(
        MARKED, "all => all.map((e) => [e.tagName, e.textContent, e.getAttribute('d')].join())"
    )


def open_hands(visitor):
    return visitor.page.locator("#board .hand:not(.closed)")


def test_keys_step_jump_by_round_and_play_to_the_end(player, race):
    race.show(player, 0)
    press = player.page.keyboard.press
    for key, seq in [("ArrowLeft", 12), ("Home", 3), ("ArrowRight", 4), ("Shift+ArrowLeft", 3)]:
        press(key)
        shows(player, seq)
    rounds = player.page.get_by_label("Jump to a round")
    rounds.select_option(value="13")
    shows(player, 13)
    expect(rounds.locator("option:checked")).to_have_text("Turn 1")
    rounds.blur()

    player.page.clock.install()
    player.page.clock.pause_at("2100-01-01")
    press("p")
    shows(player, 3)
    player.page.clock.run_for(1400)
    shows(player, 4)
    player.button("Pause").click()
    player.page.clock.run_for(10_000)
    expect(player.page.locator("#position")).to_have_text("4 / 13")

    press(">")
    expect(player.page.get_by_label("Speed")).to_have_value("2")
    player.button("Play").click()
    for seq in range(5, 14):
        player.page.clock.run_for(700)
        shows(player, seq)
    expect(player.button("Play")).to_be_visible()
    expect(player.prompt).not_to_contain_text("Replay")


def test_only_what_a_move_changed_is_marked(player, race):
    race.show(player, 0)
    expect(player.page.locator(MARKED)).to_have_count(0)

    for seq, side in [(5, ".near"), (10, ".far")]:
        scrub(player, seq)
        expect(player.page.locator(MARKED)).to_have_count(2)
        for part in ("[data-pile=flight]", ".flights"):
            expect(player.page.locator(f"{side} {part}")).to_have_css("outline-style", "dashed")

    player.button("Back to the game").click()
    expect(player.page.locator(MARKED)).to_have_count(0)


@pytest.mark.parametrize("game", TITLES)
def test_a_move_is_marked_alike_forwards_backwards_and_after_a_jump(player, served, game):
    seats = max(2, TITLES[game].variants[0].min_seats)
    table = RemoteTable(player.page.request, served.url, game, *"ABCD"[:seats])
    start = table.frame(0)["seq"]
    last = table.advance(lambda frame: frame["seq"] == start + 12, preferring())["seq"]
    table.show(player, None)
    positions = range(last - 4, last)

    def marks_along(way):
        return {seq: scrub(player, seq) or marked(player) for seq in way}

    backwards = marks_along(reversed(positions))
    scrub(player, start)
    assert marked(player) == []
    forwards = marks_along(positions)

    assert forwards == backwards
    assert any(forwards.values())


def test_the_address_follows_the_replay_and_opens_there(player, race, visit):
    race.show(player, 0)
    entries = player.page.evaluate("history.length")
    for seq in (4, 9, 6):
        scrub(player, seq)
    expect(player.page).to_have_url(f"{race.url}?at=6")
    assert player.page.evaluate("history.length") == entries

    player.page.reload()
    shows(player, 6)
    expect(player.page.locator(".line.current")).to_have_attribute("data-seq", "6")
    expect(open_hands(player)).to_have_count(1)
    expect(player.page.get_by_label("Point of view")).to_be_hidden()
    player.button("Share").click()
    shared = player.link("Link to this position")
    assert shared == f"{race.url}?at=6"
    player.button("Close").click()
    player.button("Back to the game").click()
    expect(player.page).to_have_url(race.url)

    stranger = visit(PHONE)
    stranger.page.goto(f"{shared}&as=0")
    shows(stranger, 6)
    expect(open_hands(stranger)).to_have_count(0)
    stranger.page.goto(f"{race.url}?at=99")
    expect(stranger.page.locator("#refusal")).to_contain_text("its last is 13")
    shows(stranger, 13)


def test_an_ended_game_is_replayed_through_any_eyes(player, race):
    race.send(1, {"type": "resign"})
    player.page.goto(f"{race.url}?at=12")
    shows(player, 12)
    expect(open_hands(player)).to_have_count(2)
    eyes = player.page.get_by_label("Point of view")

    eyes.select_option(label="As the public")
    expect(open_hands(player)).to_have_count(0)
    eyes.select_option(label="As Bjorn")
    expect(player.page).to_have_url(f"{race.url}?at=12&as=1")
    player.page.reload()

    expect(player.prompt).to_contain_text("Replay of move 12. As Bjorn saw it.")
    expect(open_hands(player)).to_have_attribute("aria-label", re.compile("Bjorn's hand: 4 "))


def test_a_returning_player_is_told_what_happened_since_their_last_move(player, race):
    race.show(player, 0)
    since = player.page.locator("#since")
    expect(since).to_contain_text("Since your last move: 5 moves by Bjorn. Turn 1 has begun.")
    expect(player.page.locator("#log > *").last).to_be_in_viewport()
    below = player.page.locator(".since-mark + *")
    expect(below).to_contain_text("Bjorn draws")

    player.page.clock.install()
    player.page.clock.pause_at("2100-01-01")
    player.button("Replay from there").click()
    shows(player, 8)
    expect(player.button("Pause")).to_be_visible()

    player.button("Back to the game").click()
    expect(since).to_be_visible()
    race.advance(lambda frame: frame["seat"] == 0 and frame["last_move"] > 8, PLODDING)
    expect(since).to_be_hidden()
    expect(below).to_have_count(0)


def test_undone_moves_stay_in_the_log_and_a_reason_stays_text(player, race):
    race.show(player, 0)
    log, reason = player.page.locator("#log"), "<b>Too many</b> cards"
    race.send(0, {"type": "dispute", "move": 12, "text": reason})
    expect(log.locator(".said")).to_have_text(reason)
    expect(log.locator(".undone")).to_have_count(0)

    race.send(1, {"type": "answer_dispute", "dispute": 14, "wants": "rewind"})

    for _ in ("live", "reloaded"):
        shows(player, 15)
        expect(log.locator("[data-seq='15']").first).to_be_attached()
        struck = log.locator(".line:has(s)").evaluate_all("all => all.map((e) => e.dataset.seq)")
        assert set(struck) == {"12", "13"}
        expect(player.page.locator("#round")).not_to_contain_text("Turn 1")
        player.page.reload()
    log.get_by_role("button", name=re.compile("^Turn 1.*undone")).click()
    expect(player.prompt).to_contain_text("Replay of move 13. This position was later undone.")


def test_a_forks_inherited_history_is_folded_away(player, race):
    race.send(1, {"type": "resign"})
    forks = race.url.replace("/tables/", "/api/v1/tables/") + "/forks"
    player.page.goto(player.page.request.post(forks, data={"seq": 13}).json()["url"])
    log = player.page.locator("#log")
    inherited = log.get_by_text("Inherited from the original game")
    expect(inherited).to_be_visible()
    expect(log).not_to_contain_text("The race begins")

    inherited.click()
    expect(log.get_by_text("The race begins")).to_be_visible()


def test_the_score_plot_has_tables_and_leads_to_positions(player, race):
    scored = race.advance(lambda frame: any(frame["scores"]), PLODDING)
    seq, points = scored["seq"], [str(each) for each in scored["scores"]]
    race.show(player, 0)
    player.button("Scores").click()
    sheet = player.page.get_by_role("dialog", name="Scores")
    expect(sheet.get_by_role("row", name="Total").get_by_role("cell")).to_have_text(points)
    dashes = [line.get_attribute("stroke-dasharray") for line in sheet.locator(".trace").all()]
    assert len(set(dashes)) == 2

    sheet.get_by_role("img").click(position={"x": 5, "y": 50})
    shows(player, 3)

    race.send(1, {"type": "resign"})
    player.button("Back to the end").click()
    player.button("Score plot").click()
    category = sheet.locator("tbody button").first
    category.click()
    expect(sheet.locator("h3")).to_have_text(f"{category.inner_text()} points over time")
    sheet.get_by_text("The plot as a table").click()
    row = sheet.get_by_role("row", name=f"Move {seq} ")
    expect(row.get_by_role("cell")).to_have_text(points)
    row.get_by_role("button").press("Enter")
    shows(player, seq)


@pytest.mark.thorough
def test_a_long_log_is_drawn_a_stretch_at_a_time(player, served):
    table = RemoteTable(player.page.request, served.url, "ravens", "Astrid", "Bjorn")
    dawdling = preferring("Draw a flight card", "Discard", "End turn")
    table.advance(lambda frame: frame["seq"] == 410, dawdling)
    table.show(player, None)
    log = player.page.locator("#log")
    first, last = log.locator("[data-seq='3']"), log.locator("[data-seq='410']")
    expect(last.first).to_be_attached()
    expect(first).to_have_count(0)

    scrub(player, 3)
    expect(first.first).to_be_in_viewport()
    expect(last).to_have_count(0)
    audit = first.first.get_by_role("link", name="Audit move 3")
    assert table.url.endswith(audit.get_attribute("href").removesuffix("/audit/3"))
    player.button("Show later moves").click()
    player.button("Show later moves").click()
    expect(last.first).to_be_attached()
    expect(player.button("Show later moves")).to_have_count(0)
