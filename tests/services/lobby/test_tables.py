"""Open and invited tables, the lists, and cancelling."""

import asyncio
import json
import random
from collections import defaultdict
from string import ascii_lowercase

import pytest

from services.store.keys import table_keys
from services.store.link import Link
from tests.support.exports import verified
from tests.support.hall import API, Sitting, dump
from tests.support.lobby import ask, do, games_of, listed, look, settled
from tests.support.members import PASSWORD, Device


async def test_ten_people_racing_for_three_seats_through_two_gateways_seat_three(real_site, client):
    here = await Sitting.open(client, ["Host"], game="vikings", seats=4, open=True)
    there = here.through(await real_site.gateway())
    racers = [(here, there)[n % 2].join(f"Racer {n}", invite="") for n in range(10)]
    replies = await asyncio.gather(*racers)

    assert sorted(reply.status for reply in replies) == [201] * 3 + [409] * 7
    won = {(await r.json())["seat"]: f"Racer {n}" for n, r in enumerate(replies) if r.status == 201}
    frame = await there.read(seat=0)
    assert (frame["status"], frame["seq"]) == ("playing", 5)
    assert [player["name"] for player in frame["players"]] == ["Host", won[1], won[2], won[3]]


@pytest.mark.rules("TBL-1.6")
async def test_only_an_open_table_seats_somebody_without_the_invite(client):
    for terms, status in (({}, 403), ({"listed": True}, 403), ({"open": True}, 201)):
        table = await Sitting.open(client, ["Ann"], **terms)
        assert (await ask(table, "POST", "/seats", None, {"name": "Bo"}))[0] == status


async def test_a_table_moves_through_the_lists_with_its_terms_in_words(real_site, client):
    async def lists():
        await settled(real_site)
        return [await listed(client, f"status={s}") for s in ("open", "playing", "finished")]

    await real_site.worker()
    terms = {"settings": {"first_player": "muninn"}, "clock": {"move_seconds": 3 * 86400}}
    table = await Sitting.open(client, ["<b>x</b>"], open=True, listed=True, **terms)
    private = await Sitting.open(client, ["Ann"], open=True)
    await private.join("Bo", invite="")
    await Sitting.open(client, [], open=True)
    await Sitting.open(client, ["Ann"])
    assert await lists() == [[table.id], [], []]
    (card,) = (await look(client, "/tables?status=open"))["tables"]
    words = ["Second edition", "First player: Muninn", "3 days a move (then a reminder)"]
    assert (card["terms"], card["players"][0]["name"], card["watchers"]) == (words, "<b>x</b>", 0)
    assert table.invite not in str(card)

    await table.join("Bo", invite="")
    assert await lists() == [[], [table.id], []]
    await do(table, 0, "resign")
    assert await lists() == [[], [], [table.id]]
    assert await listed(client) == [table.id]


async def test_a_card_names_only_the_settings_that_are_not_the_usual_ones(real_site, client):
    await real_site.worker()
    await Sitting.open(client, ["Ann"], open=True, settings={"first_player": "random"})
    await settled(real_site)
    (card,) = (await look(client, "/tables?status=open"))["tables"]
    assert card["terms"] == ["Second edition", "No clock"]


async def test_pages_miss_and_repeat_nothing_even_within_a_millisecond(real_site, client):
    real_site.clock.stop()
    await real_site.worker()
    made = []
    for _ in range(3):
        real_site.clock.skip(1)
        batch = [(await Sitting.open(client, listed=True)).id for _ in range(3)]
        made = sorted(batch, reverse=True) + made
    await settled(real_site)

    seen, before = [], ""
    while before is not None:
        page = await look(client, f"/tables?status=playing&limit=2&before={before}")
        seen, before = seen + [card["id"] for card in page["tables"]], page["next"]
    assert seen == made


async def test_a_page_reads_as_much_among_100_000_tables_as_among_1000(
    real_site, client, monkeypatch
):
    def store(numbers):
        """Places in a list, for tables that moved in this order. The latest have cards too."""
        places, pipeline = defaultdict(dict), real_site.redis.pipeline(transaction=False)
        for n in numbers:
            places[table_keys(ids[n]).shard.list("finished")][ids[n]] = len(ids) - n
            if n < 20:
                pipeline.hset(table_keys(ids[n]).models, "card", json.dumps({"id": ids[n]}))
        for key, members in places.items():
            pipeline.zadd(key, members)
        pipeline.execute()

    async def two_pages():
        read.clear()
        first = await look(client, "/tables?status=finished&limit=10")
        second = await listed(client, f"status=finished&limit=10&before={first['next']}")
        assert [card["id"] for card in first["tables"]] + second == ids[:20]
        return list(read)

    async def weighing(link, calls, **options):
        replies = await send(link, calls, **options)
        if ":model:" in str(calls[0]):
            read.append((len(calls), len(str(replies))))
        return replies

    rng, read, send = random.Random(8), [], Link.calls
    ids = ["".join(rng.choices(ascii_lowercase, k=20)) for _ in range(100_000)]
    monkeypatch.setattr(Link, "calls", weighing)
    store(range(1000))
    among_few = await two_pages()
    store(range(1000, len(ids)))
    assert await two_pages() == among_few
    assert len(among_few) == 5


async def test_a_page_is_whole_when_the_latest_tables_share_a_shard(real_site, client):
    rng = random.Random(8)
    ids = ["".join(rng.choices(ascii_lowercase, k=20)) for _ in range(1000)]
    ids.sort(key=lambda id: table_keys(id).shard)
    for n, id in enumerate(ids[:100]):
        real_site.redis.zadd(table_keys(id).shard.list("finished"), {id: len(ids) - n})
        real_site.redis.hset(table_keys(id).models, "card", json.dumps({"id": id}))

    assert await listed(client, "status=finished&limit=50") == ids[:50]


@pytest.mark.parametrize("query", ["status=lost", "limit=0", "limit=51", "before=soon"])
async def test_a_bad_query_is_refused_by_name(client, query):
    reply = await client.get(f"{API}/tables?{query}")
    assert reply.status == 400
    assert f"`{query.partition('=')[0]}`" in (await reply.json())["detail"]


async def test_an_open_table_leaves_the_lobby_when_cancelled_or_after_two_weeks(real_site, client):
    await real_site.worker()
    table = await Sitting.open(client, ["Ann"], open=True, listed=True)
    forgotten = await Sitting.open(client, ["Ann"], open=True)
    assert (await ask(table, "POST", "/cancel", None))[0] == 401
    assert [(await ask(table, "POST", "/cancel", 0))[0] for _ in range(2)] == [200, 200]
    await settled(real_site)

    assert await listed(client) == await listed(client, "status=finished") == []
    assert (await games_of(client, (table, 0)))["games"] == []
    frame = await table.read()
    assert (frame["status"], frame["cancelled"], frame["view"]) == ("finished", True, {})
    assert (await table.join("Bo")).status == 409
    assert (await table.read("/audit/3"))["verdict"] == "sound"
    assert verified(await (await table.get("/export")).read()).verdict == "sound"
    status, problem = await ask(await Sitting.open(client), "POST", "/cancel", 0)
    assert (status, problem["rule"]) == (422, "TBL-1.6")

    real_site.clock.skip(13 * 86400)
    assert await listed(client, "status=open") == [forgotten.id]
    real_site.clock.skip(2 * 86400)
    assert await listed(client, "status=open") == []


async def test_an_account_invited_by_name_can_sit_down_or_decline(real_site, client):
    await real_site.worker()
    thor, neil = [await Device.signed_up(client, name) for name in ("Þór 🐦", "O'Neil, Jr")]
    table = await Sitting.open(client, ["Ann"])
    for name in ("þór 🐦", "O'Neil, Jr", "O'Neil, Jr"):
        assert (await ask(table, "POST", "/invitations", 0, {"name": name}))[0] == 200
    assert (await ask(table, "POST", "/invitations", 0, {"name": "Nobody"}))[0] == 404
    assert (await ask(table, "POST", "/invitations", None, {"name": "Þór 🐦"}))[0] == 401

    await neil.ok("DELETE", f"/account/invitations/{table.id}")
    assert (await neil.ok("GET", "/account/games"))["offers"] == []
    assert (await ask(table, "POST", "/invitations", 0, {"name": "O'Neil, Jr"}))[0] == 409
    assert (await table.read("/invitations", 0))["invited"] == [
        {"name": "O'Neil, Jr", "declined": True},
        {"name": "Þór 🐦", "declined": False},
    ]

    (offer,) = (await thor.ok("GET", "/account/games"))["offers"]
    await thor.sit(table, "Thor", invite=offer["invite"])
    mine = await thor.ok("GET", "/account/games")
    assert (mine["offers"], [game["table"]["id"] for game in mine["games"]]) == ([], [table.id])
    await settled(real_site)
    assert real_site.redis.keys("*invit*") == []


async def test_invitations_are_exported_and_erased_with_the_account(real_site, client):
    device, table = await Device.signed_up(client, "Cy"), await Sitting.open(client, ["Ann"])
    await ask(table, "POST", "/invitations", 0, {"name": "Cy"})
    export = await device.ok("GET", "/account/export")
    assert export["lobby"]["invitations"] == [{"table": table.id, "declined": False}]
    await device.ok("POST", "/account/delete", {"password": PASSWORD})
    assert export["account"]["id"] not in str(dump(real_site.redis))
