import asyncio
import itertools

import pytest
from nacl.signing import VerifyKey

from domain.games import TITLES
from domain.games.ravens.hands import HandOver
from domain.proof.verify import verify_export
from services.gateway.context import HALL
from services.play import tables
from services.signing import signature_holds
from services.store.errors import StoreAway
from services.store.journal import Journal
from services.store.keys import failures_key, table_keys
from tests.support.hall import Sitting, dump, eventually

DRAW = {"type": "draw", "piles": ["flight"]}
DRAW_ALL = {"type": "draw", "piles": ["flight"] * 5}


async def test_a_move_is_answered_with_the_new_frame_and_a_signed_receipt(site):
    table = await Sitting.open(await site.gateway())

    frame = await (await table.send(0, DRAW)).json()

    log, receipt = await table.log(), frame["receipt"]
    assert len(frame["view"]["players"][0]["hand"]) == 1
    assert (receipt["table"], receipt["seq"], receipt["hash"]) == (table.id, 4, log[3]["hash"])
    statement = f"meadhall receipt\n{table.id}\n4\n{receipt['hash']}".encode()
    key = VerifyKey(bytes.fromhex(log[0]["events"][0]["public_key"]))
    assert key.verify(statement, bytes.fromhex(receipt["signature"])) == statement


@pytest.mark.rules("TBL-2.2")
async def test_eight_racing_clicks_on_one_prompt_make_one_commit(site):
    table = await Sitting.open(await site.gateway())
    tabs = [table, table.through(await site.gateway())]
    prompts = [(await tab.read(seat=0))["prompt"]["id"] for tab in tabs]

    replies = await asyncio.gather(*(tabs[n % 2].send(0, DRAW, prompts[0]) for n in range(8)))

    assert sorted(reply.status for reply in replies) == [200] + [409] * 7
    assert {(await reply.json()).get("rule") for reply in replies} == {None, "TBL-2.2"}
    assert await table.seq() == 4


async def test_simultaneous_seats_do_not_make_each_other_stale(site):
    table = await Sitting.open(await site.gateway())
    tabs = [table, table.through(await site.gateway())]
    prompts = [(await tabs[seat].read(seat=seat))["prompt"]["id"] for seat in (0, 1)]

    replies = await asyncio.gather(*(tabs[n].send(n, DRAW_ALL, prompts[n]) for n in (0, 1)))

    assert [reply.status for reply in replies] == [200, 200]
    assert (await table.read(seat=0))["view"]["turn"] == 1


async def test_a_gateway_that_is_behind_does_not_refuse_a_legal_move(site):
    table = await Sitting.open(await site.gateway(), settings={"first_player": "huginn"})
    other = table.through(await site.gateway())
    for seat in (0, 1):
        await other.send(seat, DRAW_ALL)

    assert (await table.send(0, {"type": "end_turn"})).status == 200


@pytest.mark.parametrize("command", [DRAW, DRAW_ALL], ids=["still legal", "no longer legal"])
@pytest.mark.parametrize("prompt", [None, "3"])
async def test_a_retry_gets_the_same_receipt_from_any_gateway(site, command, prompt):
    table = await Sitting.open(await site.gateway())
    behind = table.through(await site.gateway())
    await behind.read(seat=0)
    receipt = (await (await table.send(0, command, prompt, key="k")).json())["receipt"]
    await table.send(1, DRAW)

    for tab in (table, behind, table.through(await site.gateway())):
        again = await (await tab.send(0, command, prompt, key="k")).json()
        assert (again["receipt"], again["seq"]) == (receipt, 5)
    assert await table.seq() == 5


async def test_a_key_belongs_to_one_request_of_one_seat(client):
    table = await Sitting.open(client)
    await table.send(0, DRAW, key="k")

    reused = await table.send(0, {"type": "draw", "piles": ["loki"]}, key="k")
    assert reused.status == 409
    assert "Idempotency-Key" in (await reused.json())["detail"]
    assert (await (await table.send(1, DRAW, key="k")).json())["seq"] == 5


@pytest.mark.parametrize("landed", [True, False])
async def test_a_move_whose_reply_from_redis_is_lost_is_stored_once(client, monkeypatch, landed):
    table, append = await Sitting.open(client), Journal.append

    async def unanswered(*args):
        if landed:
            await append(*args)
        raise StoreAway("Redis cannot be reached.")

    with monkeypatch.context() as patch:
        patch.setattr(Journal, "append", unanswered)
        assert (await table.send(0, DRAW, "3", key="k")).status == 503
    frame = await (await table.send(0, DRAW, "3", key="k")).json()

    assert (frame["seq"], len(frame["view"]["players"][0]["hand"])) == (4, 1)


async def test_a_crash_in_a_rule_stores_nothing_and_leaves_the_table_playable(
    real_site, monkeypatch
):
    table = await Sitting.open(await real_site.gateway())
    await table.send(0, DRAW_ALL)
    before = dump(real_site.redis), await table.read(seat=1)

    with monkeypatch.context() as patch:
        patch.setattr(HandOver, "proceed", lambda _: {}["a secret"])
        crashed = await table.send(1, DRAW_ALL)

    assert crashed.status == 500
    assert "a secret" not in await crashed.text()
    assert real_site.redis.delete(failures_key(table_keys(table.id).shard))  # for the operator
    assert (dump(real_site.redis), await table.read(seat=1)) == before
    assert (await table.send(1, DRAW_ALL)).status == 200


async def test_without_redis_moves_get_503_and_all_mends_when_it_is_back(fragile):
    site, redis = fragile
    table = await Sitting.open(await site.gateway(), people=["Ann"], bots=["random"])
    redis.kill()

    for away in (await table.send(0, DRAW, key="k"), await table.client.get("/healthz")):
        assert (away.status, away.headers["Retry-After"]) == (503, "1")
    redis.start()
    await site.worker()
    assert (await table.send(0, DRAW, key="k")).status == 200
    assert (await table.client.get("/healthz")).status == 200

    async def bot_has_drawn():
        return (await table.read())["waiting_on"] == [0]

    await eventually(bot_has_drawn)


async def test_resigning_is_a_table_option_sent_to_the_same_route(client):
    table = await Sitting.open(client)
    resign = (await table.read(seat=1))["table_options"][-1]

    frame = await (await table.send(1, resign["command"])).json()

    assert (frame["status"], frame["winners"], frame["table_options"]) == ("finished", [0], [])


async def test_a_whole_game_replays_as_it_was_seen_and_its_export_verifies(real_site):
    table = await Sitting.open(await real_site.gateway())
    await real_site.worker()
    seen = {}
    while frame := await table.move():
        receipt = frame.pop("receipt")
        seen[frame["seq"]] = frame

    for seq, live in seen.items():
        assert await table.read(f"/frames/{seq}?as={live['seat']}") == live
    history = await eventually(lambda: _scores_at(table, receipt["seq"]))
    for before, after in itertools.pairwise(sorted(seen)):
        changed = seen[before]["scores"] != seen[after]["scores"]
        assert history.get(after) == (seen[after]["scores"] if changed else None)
    report = verify_export(await (await table.get("/export")).read(), TITLES, signature_holds)
    assert report.verdict == "sound"


async def _scores_at(table, seq):
    sheet = await table.read("/scores")
    return sheet["seq"] == seq and {each["seq"]: each["totals"] for each in sheet["history"]}


async def test_requests_do_not_queue_without_end_behind_one_that_is_stuck(client, monkeypatch):
    table = await Sitting.open(client)
    monkeypatch.setattr(tables, "QUEUE_SECONDS", 0.05)

    async with client.app[HALL].tables.hold(table.id), asyncio.timeout(20):
        reply = await table.send(0, DRAW)

    assert (reply.status, reply.headers["Retry-After"]) == (503, "1")
    assert (await (await table.send(0, DRAW)).json())["seq"] == 4
