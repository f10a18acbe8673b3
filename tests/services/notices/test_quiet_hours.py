"""Quiet hours hold back notices. It is Friday noon in UTC, and 13:00 in Berlin."""

import pytest

HOUR, DAY = 3600, 86_400
NIGHT = {"type": "set_quiet_hours", "start": "22:00", "end": "08:00", "zone": "Europe/Berlin"}


@pytest.fixture
def sleeper(post):
    """The seat that is not waited for keeps quiet hours, and gets the turn at this moment."""

    async def arrange(moment, move_seconds):
        table = await post.table(clock={"move_seconds": move_seconds})
        _, seat = await post.awaited(table)
        inbox = await post.hook(table, seat, topics=["turn", "clock", "vote"])
        assert (await table.send(seat, NIGHT)).status == 200
        post.clock.set(moment)
        await post.pass_turn(table)

        async def told_by(moment):
            await post.wait()
            post.clock.set(moment)
            await post.wait()
            return [item["about"] for each in inbox() for item in each.json()["items"]]

        return table, seat, told_by

    return arrange


@pytest.mark.parametrize(
    ("night", "just_before", "morning"),
    [
        ("2031-03-28T22:00Z", "2031-03-29T06:59:59Z", "2031-03-29T07:00Z"),
        ("2031-03-29T22:00Z", "2031-03-30T05:59:59Z", "2031-03-30T06:00Z"),  # summer time begins
    ],
)
async def test_a_turn_at_night_is_told_in_the_morning(sleeper, night, just_before, morning):
    _, _, told_by = await sleeper(night, 3 * DAY)
    assert await told_by(just_before) == []
    assert await told_by(morning) == ["turn"]


async def test_a_deadline_early_in_the_morning_is_told_the_evening_before(sleeper):
    """Four hours from 18:05 end at 08:05, and the last of them starts at 21:05."""
    _, _, told_by = await sleeper("2031-03-28T17:05Z", 4 * HOUR)
    assert await told_by("2031-03-28T20:04:59Z") == ["turn"]
    assert await told_by("2031-03-28T20:05Z") == ["soon"]
    assert await told_by("2031-03-29T07:04Z") == []


async def test_a_vote_is_told_at_night_and_the_turn_still_waits(sleeper):
    table, seat, told_by = await sleeper("2031-03-28T22:00Z", 3 * DAY)
    await table.send(1 - seat, {"type": "propose", "matter": {"type": "pause", "seconds": DAY}})
    assert await told_by("2031-03-28T22:01Z") == ["vote"]
    assert await told_by("2031-03-29T07:00Z") == ["turn"]


async def test_a_notice_that_was_due_by_day_is_not_sent_late_at_night(sleeper):
    """No worker runs between 21:00 and 23:00."""
    _, _, told_by = await sleeper("2031-03-28T20:00Z", 3 * DAY)
    assert await told_by("2031-03-28T22:00Z") == []
    assert await told_by("2031-03-29T07:00Z") == ["turn"]
