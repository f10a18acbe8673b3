"""What is told, to whom and when. The delay is 20 s and the gap 5 minutes, as by default."""

import pytest

from services.store.keys import AGENDA
from services.workers.rebuild import rebuild_store
from tests.support.hall import API, dump

MINUTE, HOUR, DAY = 60, 3600, 86_400


def abouts(posts):
    return [[item["about"] for item in post.json()["items"]] for post in posts]


async def do(table, seat, type, **fields):
    reply = await table.send(seat, {"type": type, **fields})
    assert reply.status == 200, await reply.text()
    return (await reply.json())["seq"]


@pytest.fixture
def turn_for(post):
    """Opens a table, gives the seat that is not waited for a hook, and passes the turn to it."""

    async def arrange(**terms):
        table = await post.table(**terms)
        _, seat = await post.awaited(table)
        inbox = await post.hook(table, seat, topics=["turn", "clock"], zone="Europe/Berlin")
        await post.pass_turn(table)
        return table, seat, inbox

    return arrange


async def test_a_turn_is_told_once_though_a_tab_is_open(post, turn_for):
    table, seat, inbox = await turn_for()
    name, other = ("Ann", "Bo")[seat], ("Bo", "Ann")[seat]
    async with table.live(seat):
        await post.wait(19)
        assert inbox() == []
        await post.wait(1)
    (notice,) = inbox()
    url, text = f"{post.home}/tables/{table.id}#notice", f"{name}, it is your turn."
    assert notice.json() == {
        "title": f"Your turn: Odin's Ravens with {other}",
        "text": f"{text}\n{url}",
        "url": url,
        "items": [{"about": "turn", "text": text, "url": url, "table": table.id}],
    }
    await post.wait(DAY)
    assert inbox() == []
    assert not post.site.redis.exists(AGENDA)


async def test_fast_turns_are_merged_and_a_taken_one_is_dropped(post, turn_for):
    table, _, inbox = await turn_for()
    await post.wait(10)
    await post.pass_turn(table)
    await post.wait(HOUR)
    assert inbox() == []

    await post.pass_turn(table)
    await post.wait(20)
    assert abouts(inbox()) == [["turn"]]
    for _ in range(2):
        await post.pass_turn(table)
        await post.pass_turn(table)
        await post.wait(MINUTE)
    assert inbox() == []
    await post.wait(3 * MINUTE)
    assert abouts(inbox()) == [["turn"]]


async def test_no_rebuild_restart_or_repeated_message_tells_again(post, turn_for):
    table, _, inbox = await turn_for()
    await post.wait(20)
    assert len(inbox()) == 1
    post.site.redis.delete(*post.site.redis.keys("*:model:*"))
    await rebuild_store(post.store, lambda *_: None)
    await post.start()
    await post.store.outbox.mark(table.id, post.clock())
    for name in list(post.seen):
        await post.office.run(name)
    await post.wait(HOUR)
    assert inbox() == []


async def test_a_deadline_gets_a_reminder_and_then_word_that_it_has_passed(post, turn_for):
    _, _, inbox = await turn_for(clock={"move_seconds": 2 * DAY})
    await post.wait(20)
    # Noon in UTC, two days on. Berlin's summer time has begun in between.
    assert "until Sun 30 Mar at 14:00 (Europe/Berlin)" in inbox()[0].json()["text"]
    await post.wait(36 * HOUR - 21)
    assert inbox() == []
    await post.wait(1)
    assert abouts(inbox()) == [["soon"]]
    await post.wait(12 * HOUR)
    await post.wait(20)
    assert abouts(inbox()) == [["late"]]
    await post.wait(5 * DAY)
    assert inbox() == []


async def test_a_player_hears_that_a_bot_moved_for_them(post, turn_for):
    _, _, inbox = await turn_for(clock={"move_seconds": 60, "on_timeout": "bot"})
    await post.wait(20)
    inbox()
    await post.wait(40)
    await post.wait(20)
    (notice,) = inbox()
    assert "a bot moved for you" in notice.json()["text"]


async def test_a_pause_puts_the_reminder_off(post, turn_for):
    table, seat, inbox = await turn_for(clock={"move_seconds": 4 * HOUR})
    await post.wait(20)
    inbox()
    motion = await do(table, seat, "propose", matter={"type": "pause", "seconds": 10 * DAY})
    await do(table, 1 - seat, "vote", motion=motion, agree=True)
    await post.wait(9 * DAY)
    assert inbox() == []
    await post.wait(DAY + 3 * HOUR)
    assert abouts(inbox()) == [["soon"]]


async def test_the_start_and_the_end_are_told_and_then_the_address_is_erased(post):
    table = await post.table(["Ann"])
    inbox = await post.hook(table, 0, topics=["game"])
    table.tokens.append((await (await table.join("Bo")).json())["token"])
    await post.wait(20)
    assert abouts(inbox()) == [["started"]]
    await do(table, 1, "resign")
    await post.wait(20)
    (notice,) = inbox()
    assert notice.json()["items"][0]["text"] == "The game is over. Ann wins."
    assert post.hooks.url in str(dump(post.site.redis))
    await post.wait(7 * DAY)
    assert post.hooks.url not in str(dump(post.site.redis))
    assert inbox() == []


async def test_a_vote_is_asked_of_the_others_and_its_outcome_told_to_the_proposer(post):
    table = await post.table()
    ann, bo = [await post.hook(table, seat, topics=["vote"]) for seat in (0, 1)]
    motion = await do(table, 0, "propose", matter={"type": "abandon"})
    await post.wait(20)
    assert ann() == []
    assert "Ann proposes to abandon the game" in bo()[0].json()["text"]
    await do(table, 1, "vote", motion=motion, agree=False)
    await post.wait(20)
    assert "The proposal to abandon the game fails." in ann()[0].json()["text"]
    assert bo() == []


async def test_a_dispute_reaches_the_referee_and_the_others_without_its_reason(post):
    reply = await post.client.post(
        f"{API}/tables", json={"game": "ravens", "seats": 2, "referee": "Rae"}
    )
    made = await reply.json()
    table = await post.table([])
    table.id, table.invite = made["id"], made["invite"]
    for name in ("Ann", "Bo"):
        table.tokens.append((await (await table.join(name)).json())["token"])
    reply = await post.client.post(
        table.path("/officials"), json={"invite": made["referee_invite"]}
    )
    table.tokens.append((await reply.json())["token"])
    ann, bo, rae = [await post.hook(table, who, topics=["vote"]) for who in range(3)]
    move = (await table.move())["seq"]

    dispute = await do(table, 0, "dispute", move=move, text="marker-reason")
    await post.wait(20)
    assert (abouts(ann()), abouts(bo()), abouts(rae())) == ([], [["dispute"]], [["dispute"]])
    await do(table, 2, "rule_on", dispute=dispute, verdict="uphold", text="marker-ruling")
    await post.wait(20)
    assert (abouts(ann()), abouts(bo()), abouts(rae())) == ([["outcome"]], [["outcome"]], [])
    assert b"marker" not in b"".join(each.body for each in post.hooks.posts)


@pytest.mark.parametrize("leaving", [{"type": "resign"}, {"type": "hand_over", "to": "bot"}])
async def test_one_who_has_left_is_told_nothing_more_and_forgotten(post, leaving):
    table = await post.table(["Ann", "Bo", "Cy"], game="vikings", seats=3)
    ann, bo = await post.hook(table, 0), await post.hook(table, 1)
    await do(table, 2, "propose", matter={"type": "abandon"})
    post.hooks.statuses = [503, 503]
    await post.wait(20)
    assert (len(ann()), len(bo())) == (1, 1)
    await do(table, 0, **leaving)
    await post.wait(HOUR)
    assert (len(ann()), len(bo())) == (0, 1)
    assert f"{table.id}/0/" not in str(dump(post.site.redis))
    assert (await post.ask(table, 0)).status == 403


async def test_a_substitute_inherits_no_contact(post):
    table = await post.table()
    inbox = await post.hook(table, 0)
    await do(table, 0, "hand_over", to="substitute")
    (opening,) = (await table.read("/invite", 0))["others"]
    table.invite = opening["invite"]
    table.tokens[0] = (await (await table.join("Sam")).json())["token"]
    assert await post.contacts(table, 0) == []
    await do(table, 1, "propose", matter={"type": "abandon"})
    await post.wait(HOUR)
    assert inbox() == []


async def test_a_failed_notice_is_tried_again_only_while_the_turn_waits(post, turn_for):
    table, seat, inbox = await turn_for()
    post.hooks.statuses = [500, 429, 503]
    await post.wait(20)
    assert (await post.contacts(table, seat))[0]["failure"] == "The address answered 500."
    await post.wait(14)
    assert len(inbox()) == 1
    await post.wait(1)
    await post.wait(MINUTE)
    assert len(inbox()) == 2
    await post.pass_turn(table)
    await post.wait(DAY)
    assert inbox() == []


async def test_a_hook_that_is_gone_stops_until_a_test_gets_through(post, turn_for):
    table, seat, inbox = await turn_for()
    post.hooks.statuses = [404]
    await post.wait(20)
    await post.wait(DAY)
    (contact,) = await post.contacts(table, seat)
    assert (len(inbox()), contact["status"]) == (1, "stopped")
    await post.ask(table, seat, "POST", f"/{contact['id']}/test")
    await post.wait()
    assert sorted(abouts(inbox())) == [["test"], ["turn"]]


async def test_the_digest_comes_each_local_morning_while_a_game_waits(post):
    table = await post.table()
    seat, _ = await post.awaited(table)
    inbox = await post.hook(table, seat, topics=["digest"], zone="Europe/Berlin")
    # Berlin's clocks go forward on the 30th.
    for eight_o_clock in ("2031-03-29T07:00Z", "2031-03-30T06:00Z", "2031-03-31T06:00Z"):
        post.clock.set(eight_o_clock)
        post.clock.skip(-1)
        await post.wait()
        assert inbox() == []
        await post.wait(1)
        (digest,) = inbox()
        assert digest.json()["title"] == "Waiting for you: 1 game"
        assert f"/tables/{table.id}" in digest.json()["url"]
    await post.pass_turn(table)
    await post.wait(DAY)
    assert inbox() == []
    assert not post.site.redis.exists(AGENDA)


async def test_a_table_where_nobody_listens_costs_no_errand(post):
    await (await post.table()).play(3)
    await post.wait(MINUTE)
    assert post.seen == []
