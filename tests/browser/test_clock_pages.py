"""Clocks on a table's page, in Chromium."""

import re

from playwright.sync_api import expect

from domain.table.commands import SetQuietHours
from domain.table.quiet import DAY, Routine
from domain.table.rest import hours_of
from domain.table.timer import Timer
from services.play.zones import look_up_zone
from tests.support.browser import PHONE
from tests.support.remote import RemoteTable

BANK = {"bank_seconds": 5 * 86400, "increment_seconds": 3600, "vacation_days": 7}
HOUR = DAY // 24


def from_menu(visitor, entry):
    visitor.button("Menu").click()
    visitor.button(entry).click()


def test_a_guest_keeps_quiet_hours_takes_a_vacation_and_proposes_a_clock(served, visit):
    astrid = visit(PHONE | {"timezone_id": "Asia/Kathmandu"}, allowing=["422"])
    page = astrid.page
    table = RemoteTable(page.request, served.url, "ravens", "Astrid", "Bjorn", clock=BANK)
    table.show(astrid, 0)
    panel = page.locator(".player").first
    expect(page.locator(".player time")).to_have_text([re.compile("^[45] days left$")] * 2)

    from_menu(astrid, "Quiet hours…")
    page.get_by_label("Until").fill("11:00")
    astrid.button("Save").click()
    expect(page.locator(".ask-box .problem")).to_contain_text("12 hours")
    page.get_by_label("Until").fill("07:30")
    astrid.button("Save").click()
    expect(page.locator("#log")).to_contain_text("quiet hours from 22:00 to 07:30")
    (routine,) = table.frame(0)["timers"][0]["quiet"]
    assert [minutes for _, minutes in routine["hours"]["offsets"]] == [5 * 60 + 45]

    from_menu(astrid, "Vacation…")
    page.get_by_label("For how many days?").fill("3")
    astrid.button("Start my vacation").click()
    expect(panel).to_contain_text("Vacation until")
    from_menu(astrid, "End vacation…")
    astrid.button("I am back").click()
    expect(panel).not_to_contain_text("Vacation")

    from_menu(astrid, "Change the clock…")
    page.get_by_role("combobox", name="Time in the bank").select_option(label="10 minutes")
    page.get_by_role("combobox", name="Added each turn").select_option(label="10 seconds")
    astrid.button("Propose it").click()
    expect(page.locator("#log")).to_contain_text("a bank of 10 minutes plus 10 seconds a turn")
    table.send(1, {"type": "vote", "motion": table.frame(1)["motions"][0]["id"], "agree": True})
    expect(panel.locator("time")).to_have_text(re.compile(r"^\d+:\d\d left$"))

    table.send(0, {"type": "propose", "matter": {"type": "pause", "seconds": 3600}})
    table.send(1, {"type": "vote", "motion": table.frame(1)["motions"][0]["id"], "agree": True})
    expect(panel).to_contain_text("Paused until")


def test_the_page_counts_quiet_hours_as_the_server_does_across_a_clock_change(served, visit):
    start = 1_824_854_400_000  # 30 October 2027, the day before Oslo's clocks go back
    hours = hours_of(look_up_zone(SetQuietHours("22:00", "02:30", "Europe/Oslo"), start))
    timer = Timer(left=3 * DAY, runs_from=start, routines=[Routine(start, hours)])
    since, moments = "2027-10-30T00:00:00Z", range(start, start + 4 * DAY, HOUR // 4)
    shown = {"start": hours.start, "end": hours.end, "offsets": list(map(list, hours.offsets))}
    sent = {"seconds": 3 * 86400, "runs_from": since, "quiet": [{"since": since, "hours": shown}]}
    page = visit().page
    page.goto(f"{served.url}/rules/table")
    counted = page.evaluate(
        """async ([timer, moments]) => {
            const { secondsLeft } = await import("/static/clocks/timer.js");
            return moments.map((at) => secondsLeft(timer, at));
        }""",
        [sent, list(moments)],
    )
    assert counted == [timer.left_at(at) / 1000 for at in moments]
