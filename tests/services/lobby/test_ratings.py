"""Ratings, through real workers and a rebuild."""

import asyncio

import pytest

from services.lobby.upkeep import tend_lobby
from services.play.importing import import_table
from services.play.tables import Tables
from services.workers.projector import catch_up
from services.workers.rebuild import rebuild_store
from tests.support.exports import verified
from tests.support.hall import API, Sitting, dump
from tests.support.lobby import among, do, look, settled
from tests.support.members import PASSWORD, Device

NAMES = ("<b>x</b>", "O'Neil, Jr", "Þór 🐦")
RATINGS = "meadhall:{ratings}:model:*"


@pytest.fixture
async def people(client):
    return [await Device.signed_up(client, name) for name in NAMES]


async def win(site, client, winner, loser):
    site.clock.skip(1)
    table = await among(client, winner, loser)
    await do(table, 1, "resign")
    return table


async def board(client):
    players = (await look(client, "/ratings/ravens"))["players"]
    return [(each["rank"], each["name"], each["games"], each["wins"]) for each in players]


async def test_order_repetition_and_a_rebuild_all_give_the_same_bytes(real_site, client, people):
    a, b, c = people
    games = [(await win(real_site, client, *pair)).id for pair in ((b, a), (a, b), (a, c), (b, c))]
    tables = Tables(real_site.store())

    async def hear(id):
        await tend_lobby(tables, id, (await catch_up(tables, id)).state)

    for id in games:
        await hear(id)
    built = dump(real_site.redis, RATINGS)
    assert len(built) == 2

    real_site.redis.delete(*built)
    for id in reversed(games * 2):
        await hear(id)
    assert dump(real_site.redis, RATINGS) == built

    real_site.redis.delete(*built)
    await asyncio.gather(*map(hear, games * 3))
    assert dump(real_site.redis, RATINGS) == built

    real_site.redis.delete(*real_site.redis.keys("*:model:*"))
    await rebuild_store(real_site.store(), lambda *_: None)
    assert dump(real_site.redis, RATINGS) == built


async def test_a_deleted_account_leaves_the_board_and_moves_no_rating(real_site, client, people):
    a, b, c = people
    await real_site.worker()
    for pair in ((a, b), (a, c), (b, c)):
        await win(real_site, client, *pair)
    await settled(real_site)
    assert await board(client) == [(1, NAMES[0], 2, 2), (2, NAMES[1], 2, 1), (3, NAMES[2], 2, 0)]
    page = await look(client, "/ratings/ravens?after=1&limit=1")
    own = (await b.ok("GET", "/account/ratings"))["ratings"]
    assert (page["total"], own) == (3, {"ravens": page["players"][0]})
    assert (await client.get(f"{API}/ratings/chess")).status == 404

    await a.ok("POST", "/account/delete", {"password": PASSWORD})
    await rebuild_store(real_site.store(), lambda *_: None)
    assert await board(client) == [(1, NAMES[1], 2, 1), (2, NAMES[2], 2, 0)]
    assert (await b.ok("GET", "/account/ratings"))["ratings"] == {
        "ravens": own["ravens"] | {"rank": 1}
    }


async def test_claimed_seats_forks_and_imports_are_not_rated(real_site, client, people):
    a, b, _ = people
    await real_site.worker()
    for claim_first in (True, False):
        table = await Sitting.open(client, ["A guest"])
        await b.sit(table, "Loser")
        claim = ("POST", "/account/seats", {"table": table.id, "token": table.tokens[0]})
        if claim_first:
            await a.ok(*claim)
        await b.ok(
            "POST", f"/tables/{table.id}/commands", {"command": {"type": "resign"}}, "session"
        )
        await a.ok(*claim)
    made = await a.ok("POST", f"/tables/{table.id}/forks", {"seq": 3})
    fork = Sitting(client, made["id"], made["invite"], [(await a.api_token())["token"]])
    for device in (a, b):
        await device.sit(fork, "Again")
    assert (await do(fork, 0, "resign"))["winners"] == [1]
    await settled(real_site)
    assert await board(client) == []

    rated = await win(real_site, client, a, b)
    await settled(real_site)
    assert len(await board(client)) == 2
    game = verified(await (await rated.get("/export")).read()).contents
    real_site.redis.delete(*real_site.redis.keys(f"*{rated.id}*"))
    assert await import_table(real_site.store(), game, real_site.clock)
    await rebuild_store(real_site.store(), lambda *_: None)
    assert await board(client) == []
