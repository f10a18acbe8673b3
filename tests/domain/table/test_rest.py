"""Quiet hours and vacations."""

from datetime import datetime

import pytest

from domain.table.commands import (
    CallTime,
    ClearQuietHours,
    EndVacation,
    SetQuietHours,
    StartVacation,
)
from domain.table.matters import ChangeClock, Pause
from domain.table.terms import Clock
from services.play.zones import look_up_zone
from tests.support.affairs import DAY, Affairs
from tests.support.auction import Bid

rules = pytest.mark.rules
HOUR = DAY // 24
OSLO, LORD_HOWE = "Europe/Oslo", "Australia/Lord_Howe"


def ms(moment):
    return int(datetime.fromisoformat(moment).timestamp() * 1000)


def hours(count, **more):
    return Clock(move_seconds=count * 3600, **more)


@rules("TBL-9.5")
@pytest.mark.parametrize(
    ("zone", "window", "asked", "deadline"),
    [
        ("Asia/Kolkata", "22:00 08:00", "2027-01-10T21:00+05:30", "2027-01-11T11:00+05:30"),
        ("Asia/Kathmandu", "13:00 14:30", "2027-01-10T13:20+05:45", "2027-01-10T18:30+05:45"),
        ("America/St_Johns", "23:30 00:30", "2027-01-10T22:00-03:30", "2027-01-11T03:00-03:30"),
        # A night of nine hours, and one of eleven.
        (OSLO, "22:00 08:00", "2027-03-27T21:00+01:00", "2027-03-28T11:00+02:00"),
        (OSLO, "22:00 08:00", "2027-10-30T21:00+02:00", "2027-10-31T11:00+01:00"),
        # In the hour that is skipped, a window is not kept; in the one that repeats, twice.
        (OSLO, "02:10 02:40", "2027-03-28T00:00+01:00", "2027-03-28T05:00+02:00"),
        (OSLO, "02:30 04:00", "2027-03-28T00:00+01:00", "2027-03-28T06:00+02:00"),
        (OSLO, "02:10 02:40", "2027-10-31T00:00+02:00", "2027-10-31T04:00+01:00"),
        # Clocks that change by half an hour.
        (LORD_HOWE, "22:00 08:00", "2027-04-03T21:00+11:00", "2027-04-04T11:00+10:30"),
        (LORD_HOWE, "01:00 02:15", "2027-10-03T00:00+10:30", "2027-10-03T05:30+11:00"),
        # Four years on the offsets still hold. After five the last one stays: that of winter.
        (OSLO, "22:00 08:00", "2031-07-01T21:00+02:00", "2031-07-02T11:00+02:00"),
        (OSLO, "22:00 08:00", "2033-07-01T21:00+01:00", "2033-07-02T11:00+01:00"),
    ],
)
def test_four_hours_on_the_clock_leave_out_quiet_hours(zone, window, asked, deadline):
    t, new_year = Affairs(2, clock=hours(4)), ms("2027-01-01T00:00Z")
    t.do(0, look_up_zone(SetQuietHours(*window.split(), zone), new_year), at=new_year)
    t.do(0, Bid(1), at=ms(asked))
    t.do(1, Bid(1), at=ms(asked))
    assert t.state.deadlines() == {0: ms(deadline), 1: ms(asked) + 4 * HOUR}
    t.do(1, Bid(1), at=ms(deadline) - 1)
    t.refuses("TBL-3.2", None, CallTime(), at=ms(deadline) - 1)
    t.do(None, CallTime(), at=ms(deadline))


@rules("TBL-9.5")
def test_quiet_hours_are_bounded_and_need_a_clock_that_allows_them():
    night = SetQuietHours("20:00", "08:00", "UTC")
    for clock in (None, hours(4, quiet_hours=False)):
        Affairs(clock=clock).refuses("TBL-9.5", 0, night)
    t = Affairs(clock=hours(4))
    t.refuses("TBL-9.5", 0, SetQuietHours("20:00", "08:01", "UTC"))
    t.refuses("TBL-9.5", 0, SetQuietHours("20:00", "20:00", "UTC"))
    t.refuses("TBL-9.5", 0, ClearQuietHours())
    t.do(0, night)
    assert t.told() == ["Ann keeps quiet hours from 20:00 to 08:00, their time."]
    assert t.state.deadlines()[0] == 12 * HOUR
    t.carry(ChangeClock(hours(4, quiet_hours=False)))
    assert t.state.deadlines()[0] == 4 * HOUR


@rules("TBL-9.6")
def test_moving_the_window_every_hour_still_lets_the_clock_run_for_half_of_each_day():
    t = Affairs(2, clock=hours(36))
    for hour in range(72):
        window = f"{hour % 24:02}:00", f"{(hour + 12) % 24:02}:00"
        t.do(0, SetQuietHours(*window, "UTC"), at=hour * HOUR)
        t.do(0, ClearQuietHours(), at=hour * HOUR)
        t.do(0, SetQuietHours(*window, "UTC"), at=hour * HOUR)
    assert t.state.players[0].timer.left == 0


@rules("TBL-9.6")
def test_a_change_after_a_day_holds_at_once_and_not_backwards():
    t = Affairs(2, clock=hours(30))
    t.do(0, SetQuietHours("00:00", "10:00", "UTC"))
    t.do(0, ClearQuietHours(), at=DAY + 2 * HOUR)
    assert t.state.deadlines()[0] == (30 + 10 + 2) * HOUR


@rules("TBL-9.7")
def test_a_vacation_stops_one_clock_and_ending_it_early_keeps_the_rest():
    t = Affairs(2, clock=hours(24 * 9, vacation_days=5))
    t.refuses("TBL-9.7", 0, EndVacation())
    t.do(0, StartVacation(4), at=HOUR)
    assert t.state.deadlines() == {0: 13 * DAY, 1: 9 * DAY}
    assert EndVacation() in t.offered(0)
    t.refuses("TBL-9.7", 0, StartVacation(1), at=HOUR)
    t.do(0, EndVacation(), at=DAY + HOUR)
    assert t.state.deadlines()[0] == 10 * DAY
    t.do(0, StartVacation(30), at=2 * DAY)
    assert (t.told(), t.state.deadlines()[0]) == (["Ann goes on vacation for 4 days."], 14 * DAY)
    t.refuses("TBL-9.7", 0, StartVacation(1), at=7 * DAY)


@rules("TBL-9.7")
def test_a_vacation_needs_days_and_time_on_the_clock():
    Affairs(clock=hours(1)).refuses("TBL-9.7", 0, StartVacation(1))
    t = Affairs(clock=hours(1, vacation_days=5))
    t.do(None, CallTime(), at=HOUR)
    t.refuses("TBL-9.7", 0, StartVacation(1), at=HOUR)


@rules("TBL-9.5", "TBL-9.7", "TBL-9.8")
def test_stops_that_overlap_count_once():
    t = Affairs(2, clock=hours(20, vacation_days=5))
    t.do(0, SetQuietHours("00:00", "08:00", "UTC"))
    t.do(0, StartVacation(1))
    t.carry(Pause(26 * 3600))
    t.table.outages = [(25 * HOUR, 34 * HOUR)]
    t.do(None, CallTime(), at=35 * HOUR)
    assert t.state.deadlines() == {0: (34 + 20 + 8) * HOUR, 1: (34 + 20) * HOUR}
