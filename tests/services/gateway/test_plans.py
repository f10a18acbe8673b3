"""What a seat does in private: keeping a plan, and trying a move out."""

import pytest

from domain.games import TITLES
from tests.support.auction import AUCTION, PACK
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


@pytest.fixture
async def auction(client, monkeypatch):
    monkeypatch.setitem(TITLES, "auction", AUCTION)
    monkeypatch.setattr("services.gateway.api.shipped_pack", lambda title: PACK)
    return await Sitting.open(client, game="auction")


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


async def test_a_preview_gives_the_view_and_scores_and_stores_nothing(auction, real_site):
    stored = dump(real_site.redis)

    result = await (await try_out(auction, 0, {"type": "bid", "amount": 3})).json()

    assert (result["seq"], result["view"]["bids"]) == (3, {"0": 3})
    assert result["scores"] == [{"Prizes": 0}, {"Prizes": 0}]
    assert dump(real_site.redis) == stored
    assert (await auction.read(seat=0))["view"]["bids"] == {}


@pytest.mark.parametrize(
    ("command", "status", "rule"),
    [
        ({"type": "bid", "amount": 6}, 422, "AUC-2.2"),
        ({"type": "resign"}, 422, "TBL-2.4"),
        ({"type": "steal"}, 400, None),
    ],
)
async def test_a_preview_is_refused_as_a_move_is(auction, command, status, rule):
    reply = await try_out(auction, 0, command)
    assert (reply.status, (await reply.json()).get("rule")) == (status, rule)
