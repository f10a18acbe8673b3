"""The queued move, and that nobody else learns of it or of standing orders."""

import json

import pytest
from structlog.testing import capture_logs

from tests.support.hall import API, Sitting, eventually, updates_until
from tests.support.orders import (
    END_TURN,
    FLIGHT_CARDS,
    ask,
    do,
    give,
    pass_turn,
    queue,
    race,
    reported,
)


@pytest.mark.rules("TBL-2.5")
async def test_a_queued_move_is_played_once_when_its_turn_comes(real_site, client):
    await real_site.worker()
    table = await race(client)
    assert [(await table.read(seat=n)).get("may_queue") for n in (0, 1)] == [None, True]
    assert (await queue(table, 1, END_TURN))["queued"]["command"] == END_TURN
    seq = (await pass_turn(table, 0))["seq"]

    (played,) = await eventually(lambda: real_site.store().journal.read(table.id, seq))
    assert json.loads(played[0])["command"] == END_TURN
    while (await table.move())["waiting_on"] == [1]:
        pass
    again = (await pass_turn(table, 0))["seq"]
    own = await table.read("/orders", 1)
    assert (own["seq"], own["queued"], reported(own)) == (again, None, [("played", seq + 1)])


@pytest.mark.rules("TBL-2.5")
async def test_a_queued_move_that_is_no_longer_legal_is_dropped_with_its_rule(client):
    table = await Sitting.open(client, game="odin")
    while not (early := [n for n in (0, 1) if (await table.read(seat=n)).get("may_queue")]):
        await table.move()
    seat, rival = early[0], 1 - early[0]
    space = (await table.read("/queue/options", seat))["options"][0]
    while space["draft"]:
        space = (await ask(table, seat, "POST", "/queue/options", {"command": space["command"]}))[
            "options"
        ][0]
    await queue(table, seat, space["command"])
    frame = await do(table, rival, space["command"])
    while frame["waiting_on"] != [seat]:
        frame = await table.move()

    own = await table.read("/orders", seat)
    assert (own["seq"], own["queued"]) == (frame["seq"], None)
    assert reported(own) == [("dropped", frame["seq"])]
    by_hand = await ask(table, seat, "POST", "/commands", {"command": space["command"]}, 422)
    assert own["reports"][0]["rule"] == by_hand["rule"]


async def test_a_cancelled_move_is_not_played(client):
    table = await race(client)
    await queue(table, 1, END_TURN)
    assert (await ask(table, 1, "DELETE", "/queue"))["queued"] is None
    seq = (await pass_turn(table, 0))["seq"]
    own = await table.read("/orders", 1)
    assert (own["seq"], own["reports"]) == (seq, [])


async def test_a_queued_move_lapses_on_a_take_back_and_a_stale_one_is_refused(client):
    table = await race(client)
    await queue(table, 1, END_TURN)
    await do(table, 0, END_TURN)
    await do(table, 0, {"type": "take_back", "move": 6})
    await ask(table, 1, "PUT", "/queue", {"command": END_TURN, "seq": 5}, 409)
    seq = (await pass_turn(table, 0))["seq"]
    own = await table.read("/orders", 1)
    assert (own["seq"], reported(own)) == (seq, [("dropped", 7)])


async def test_a_move_that_is_queued_as_its_turn_comes_is_played_at_once(client):
    table = await race(client)
    seq = (await pass_turn(table, 0))["seq"]
    own = await ask(table, 1, "PUT", "/queue", {"command": END_TURN, "seq": 5})
    assert reported(own) == [("played", seq + 1)]


@pytest.mark.parametrize(
    ("seat", "command", "seq", "status", "cause"),
    [
        (0, END_TURN, 5, 422, "no turn ahead"),
        (1, {"type": "advance"}, 5, 422, "not be among your choices"),
        (1, {"type": "resign"}, 5, 422, "not be among your choices"),
        (1, {"type": "dance"}, 5, 400, "dance"),
        (1, END_TURN, 6, 404, "no commit 6"),
        (1, END_TURN, "soon", 400, "seq"),
    ],
)
async def test_a_bad_move_is_not_queued(client, seat, command, seq, status, cause):
    table = await race(client)
    problem = await ask(table, seat, "PUT", "/queue", {"command": command, "seq": seq}, status)
    assert cause in problem["detail"]


async def all_shown_to(table, seat):
    seq = await table.seq()
    tails = ["", "/log", "/scores", "/orders", "/export", f"/audit/{seq}", f"/frames/{seq}?as=1"]
    replies = [await table.get(tail, seat) for tail in tails]
    replies.append(await table.client.get(f"{API}/tables"))
    return [await reply.json() for reply in replies]


async def test_no_other_seat_spectator_export_or_log_learns_of_orders(real_site, client):
    await real_site.worker()
    table = await race(client, listed=True)

    async def projected():
        return (await table.read())["seq"] == await table.seq()

    await eventually(projected)
    before = [await all_shown_to(table, seat) for seat in (0, None)]
    with capture_logs() as lines:
        await give(table, 1, FLIGHT_CARDS)
        await queue(table, 1, END_TURN)
        assert [await all_shown_to(table, seat) for seat in (0, None)] == before

        async with table.live(None, 5) as watcher:
            seq = (await pass_turn(table, 0))["seq"]
            own = await table.read("/orders", 1)
            heard = await updates_until(watcher, seq + 2)
    assert reported(own) == [("played", seq + 1), ("answered", seq + 2)]
    assert lines and not any(word in str([lines, heard]) for word in (FLIGHT_CARDS, "end_turn"))

    await do(table, 0, {"type": "resign"})
    log, export = await table.log(), await (await table.get("/export")).text()
    by_hand, by_orders = log[5:7], log[seq : seq + 2]
    assert [commit["command"]["type"] for commit in by_orders] == ["end_turn", "draw"]
    assert [commit.keys() for commit in by_orders] == [commit.keys() for commit in by_hand]
    assert not any(word in export for word in (FLIGHT_CARDS, "queue", '"by_bot":true'))
