"""Standing orders: when they answer, that they answer once, and when they lapse."""

import asyncio

import msgspec
import pytest

from services.orders.clerk import Clerk
from services.orders.sheet import Sheet
from services.play.tables import Tables
from services.store.errors import StoreAway
from services.store.keys import orders_key
from services.store.link import Link
from services.store.orders import Orders
from tests.support.exports import verified
from tests.support.hall import Sitting, eventually
from tests.support.orders import (
    END_TURN,
    FLIGHT_CARDS,
    ask,
    do,
    give,
    given,
    pass_turn,
    race,
    reported,
)


def clerk_at(site):
    """As in a process that has just started."""
    return Clerk(Tables(site.store()), site.clock)


async def owing_a_draw(client):
    """Ann has given the order, and in commit 6 has ended her turn. Nothing has answered yet."""
    table = await race(client)
    await give(table, 0, FLIGHT_CARDS)
    assert (await do(table, 0, END_TURN))["seq"] == 6
    return table


async def test_an_order_answers_the_open_question_at_once_as_the_seats_own_move(site):
    table = await Sitting.open(await site.gateway())
    (offer,) = (await table.read(seat=1))["fitting_orders"]
    own = await give(table, 1, offer["order"])

    assert (given(own), reported(own)) == ([FLIGHT_CARDS], [("answered", 4)])
    assert own["reports"][0]["label"] == offer["answer"]
    last = (await table.log(1))[-1]
    assert (last["seat"], last["command"]) == (1, {"type": "draw", "piles": ["flight"] * 5})
    await do(table, 0, {"type": "resign"})
    assert verified(await (await table.get("/export")).read()).verdict == "sound"


async def test_an_order_answers_with_nobody_connected_and_after_a_restart(fragile):
    site, server = fragile
    client = await site.gateway()
    table = await owing_a_draw(client)
    await client.close()
    server.kill()
    server.start()

    await site.worker()
    journal = site.store().journal
    await eventually(lambda: journal.read(table.id, 6))
    last = (await table.through(await site.gateway()).log(0))[6]
    assert (last["seat"], last["command"]["piles"]) == (0, ["flight"] * 3)


async def test_racing_processes_answer_once(real_site, client):
    table = await owing_a_draw(client)
    await asyncio.gather(*(clerk_at(real_site).answer(table.id) for _ in range(6)))
    assert await table.seq() == 7
    assert reported(await table.read("/orders", 0)) == [("answered", 7)]


@pytest.mark.parametrize("writes", [1, 2], ids=["before the move", "after the move"])
async def test_a_process_that_dies_halfway_leaves_one_answer(
    real_site, client, monkeypatch, writes
):
    table, swap, made = await owing_a_draw(client), Orders.swap, []

    async def dying(*arguments):
        if not made:
            made.append(await swap(*arguments))
            if writes == 2:
                return made[0]
        raise StoreAway("The process is gone.")

    with monkeypatch.context() as patch, pytest.raises(StoreAway):
        patch.setattr(Orders, "swap", dying)
        await clerk_at(real_site).answer(table.id)
    assert await table.seq() == 5 + writes

    await clerk_at(real_site).answer(table.id)
    assert await table.seq() == 7
    assert reported(await table.read("/orders", 0)) == [("answered", 7)]


async def test_a_withdrawn_order_answers_nothing(real_site, client):
    table = await race(client)
    await give(table, 0, FLIGHT_CARDS)
    assert given(await ask(table, 0, "DELETE", f"/orders/{FLIGHT_CARDS}")) == []
    await do(table, 0, END_TURN)
    await clerk_at(real_site).answer(table.id)
    assert await table.seq() == 6


async def test_orders_lapse_on_a_take_back(real_site, client):
    table = await race(client)
    await give(table, 1, FLIGHT_CARDS)
    move = (await do(table, 0, END_TURN))["seq"]
    undone = (await do(table, 0, {"type": "take_back", "move": move}))["seq"]
    await pass_turn(table, 0)
    seq = (await do(table, 1, END_TURN))["seq"]

    own = await table.read("/orders", 1)
    assert (own["seq"], given(own), reported(own)) == (seq, [], [("lapsed", undone)])
    assert reported(await give(table, 1, FLIGHT_CARDS))[-1] == ("answered", seq + 1)


async def test_orders_wait_while_a_rewind_is_put_to_the_vote(client):
    table = await owing_a_draw(client)
    await do(table, 1, {"type": "propose", "matter": {"type": "rewind", "move": 5}})
    assert reported(await table.read("/orders", 0)) == []
    await do(table, 0, {"type": "vote", "motion": 7, "agree": False})
    assert reported(await table.read("/orders", 0)) == [("answered", 9)]


async def test_orders_lapse_on_a_change_of_player(real_site, client):
    table = await race(client)
    await give(table, 0, FLIGHT_CARDS)
    await do(table, 0, {"type": "hand_over", "to": "substitute"})
    (opening,) = (await table.read("/invite", 0))["others"]
    joined = await table.join("Cy", invite=opening["invite"])
    await ask(table, 0, "GET", "/orders", status=403)
    table.tokens[0] = (await joined.json())["token"]
    seq = (await do(table, 0, END_TURN))["seq"]

    own = await table.read("/orders", 0)
    assert (own["seq"], given(own), own["reports"], own["taken_over"]) == (seq, [], [], True)
    assert not real_site.redis.exists(orders_key(table.id))


async def test_orders_are_deleted_when_the_game_ends(real_site, client):
    table = await owing_a_draw(client)
    await do(table, 1, {"type": "resign"})
    await clerk_at(real_site).answer(table.id)
    assert not real_site.redis.exists(orders_key(table.id))


@pytest.mark.parametrize(("streak", "reports"), [(19, [("answered", 7)]), (20, [])])
async def test_orders_rest_after_twenty_answers_until_the_player_moves(
    real_site, client, streak, reports
):
    table = await owing_a_draw(client)
    sheet = Sheet(standing=[FLIGHT_CARDS], streak=streak, last_answer=6)
    real_site.redis.hset(orders_key(table.id), "2", msgspec.json.encode(sheet))
    own = await table.read("/orders", 0)
    assert (reported(own), own["resting"]) == (reports, True)
    await table.move()
    assert not (await table.read("/orders", 0))["resting"]


async def test_an_order_replaces_another_on_its_topic(client):
    table = await Sitting.open(client, ("Ann", "Bo", "Cy", "Di"), game="thrones", seats=4)
    for order in ("keep_the_blade", "support_only_myself", "blade_to_win"):
        own = await give(table, 0, order)
    assert given(own) == ["support_only_myself", "blade_to_win"]


async def test_bad_requests_are_refused_by_their_cause(client):
    table, unstarted = await race(client), await Sitting.open(client, ["Ann"])
    unknown = await ask(table, 0, "PUT", "/orders/keep_the_blade", status=404)
    assert "keep_the_blade" in unknown["detail"]
    await ask(table, None, "GET", "/orders", status=401)
    early = await ask(unstarted, 0, "PUT", f"/orders/{FLIGHT_CARDS}", status=422)
    assert early["rule"] == "TBL-1.3"


async def test_a_move_asks_the_store_nothing_about_orders(client, monkeypatch):
    table, send, sent = await race(client), Link.calls, []

    def noting(link, calls, **options):
        sent.extend(calls)
        return send(link, calls, **options)

    monkeypatch.setattr(Link, "calls", noting)
    await do(table, 0, END_TURN)
    assert table.id in str(sent) and orders_key(table.id) not in str(sent)
