"""What a seat does in private: keeping a plan, and trying a move out."""

import pytest

from tests.support.hall import Sitting, bearer, dump

PLAN = {"tiles": [{"item": "<b>søl</b>", "cells": [[0, 0], [0, 1]]}]}


async def keep(table, seat, plan):
    return await table.client.put(
        table.path("/plan"), json={"plan": plan}, headers=table.headers(seat)
    )


async def try_out(table, seat, command):
    return await table.client.post(
        table.path("/preview"), json={"command": command}, headers=table.headers(seat)
    )


def laying(item, *cells):
    return {"type": "place", "plan": [{"board": 0, "item": item, "cells": cells}]}


@pytest.fixture
async def odin(client):
    """A solo game in which the player has woven linen, four cells long."""
    table = await Sitting.open(client, people=["Ann"], game="odin", seats=1)
    await table.send(0, {"type": "occupy", "space": "craft_linen"})
    return table


async def test_a_plan_follows_its_seat_to_another_gateway_and_no_other_seat_sees_it(site):
    table = await Sitting.open(await site.gateway())
    assert await table.read("/plan", seat=0) == {"plan": None}

    assert (await keep(table, 0, PLAN)).status == 200

    elsewhere = table.through(await site.gateway())
    assert await elsewhere.read("/plan", seat=0) == {"plan": PLAN}
    assert await elsewhere.read("/plan", seat=1) == {"plan": None}
    await keep(elsewhere, 0, None)
    assert await table.read("/plan", seat=0) == {"plan": None}


async def test_a_plan_is_no_commit_and_is_not_exported(client):
    table = await Sitting.open(client)
    before = await table.read(seat=0)

    await keep(table, 0, {"note": "my-secret-plan"})

    assert await table.read(seat=0) == before
    await table.send(0, {"type": "resign"})
    export = await table.get("/export")
    assert export.status == 200
    assert "my-secret-plan" not in await export.text()


@pytest.mark.parametrize(
    ("plan", "status", "words"),
    [({"x": "y" * 16 * 1024}, 413, "larger than 16 KB"), ([1], 400, "$.plan")],
    ids=["too large", "no object"],
)
async def test_a_bad_plan_is_refused_and_the_old_one_stays(client, plan, status, words):
    table = await Sitting.open(client)
    await keep(table, 0, PLAN)

    reply = await keep(table, 0, plan)

    assert (reply.status, words in (await reply.json())["detail"]) == (status, True)
    assert await table.read("/plan", seat=0) == {"plan": PLAN}


@pytest.mark.parametrize(
    ("method", "tail", "body"),
    [
        ("GET", "/plan", None),
        ("PUT", "/plan", {"plan": PLAN}),
        ("POST", "/preview", {"command": {"type": "resign"}}),
    ],
)
async def test_only_a_seat_of_this_table_may_ask(client, method, tail, body):
    table, other = await Sitting.open(client), await Sitting.open(client)
    for token, status in ((None, 401), (other.tokens[0], 403)):
        reply = await client.request(method, table.path(tail), json=body, headers=bearer(token))
        assert reply.status == status


async def test_a_preview_gives_the_view_and_scores_and_stores_nothing(odin, real_site):
    stored, before = dump(real_site.redis), await odin.read(seat=0)

    result = await (await try_out(odin, 0, laying("linen", *([x, 11] for x in range(4))))).json()

    (piece,) = result["view"]["players"][0]["boards"][0]["pieces"]
    assert (result["seq"], piece["item"]) == (before["seq"], "linen")
    assert result["scores"][0]["Home board"] == -86 + 4
    assert dump(real_site.redis) == stored
    assert await odin.read(seat=0) == before


@pytest.mark.parametrize(
    ("command", "rule", "words"),
    [
        (laying("mead", [0, 11], [1, 11]), "ODIN-9.2", "takes no red goods"),
        ({"type": "occupy", "space": "fishing"}, "TBL-2.4", "cannot be tried out"),
    ],
)
async def test_a_refusal_is_an_answer_to_a_preview_and_no_error(odin, command, rule, words):
    reply = await try_out(odin, 0, command)
    answer = await reply.json()
    assert (reply.status, answer.keys()) == (200, {"seq", "refusal"})
    assert (answer["refusal"]["rule"], words in answer["refusal"]["reason"]) == (rule, True)


async def test_a_preview_of_what_is_no_command_is_an_error(odin):
    assert (await try_out(odin, 0, {"type": "steal"})).status == 400
