"""Before the end, no route gives away a hand, a draw or the seed."""

import json

import pytest

from services.store.keys import SHARDS, table_keys
from tests.support.hall import Sitting, eventually, updates_until


def within(value):
    """Every object in a JSON value."""
    if isinstance(value, dict):
        yield value
        value = list(value.values())
    if isinstance(value, list):
        for item in value:
            yield from within(item)


def leaks(reply, viewer):
    """Whatever in a reply is for somebody else."""
    for item in within(reply):
        if "seen_by" in item and "value" in item and viewer not in item["seen_by"]:
            yield item
        if item.get("hand") is not None and item["raven"] != {0: "Huginn", 1: "Muninn"}.get(viewer):
            yield item
        if "events" in item and ("draws" in item or ("command" in item and item["seat"] != viewer)):
            yield item
        if item.get("type") == "card_drawn" and item["seat"] != viewer and ":" in item["text"]:
            yield item
        if item.get("prompt") and item["seat"] != viewer:
            yield item
        if item.keys() & {"loose", "bottom", "seed", "nonces"}:
            yield item


async def everything_for(table, viewer):
    seq = await table.seq()
    tails = ["", "/log", "/scores", "/pack", *(f"/frames/{n}" for n in range(1, seq + 1))]
    replies = [await table.read(tail, viewer) for tail in tails]
    async with table.live(viewer) as ws:
        return replies + await updates_until(ws, seq)


@pytest.mark.parametrize("viewer", [None, 0, 1])
async def test_no_route_tells_a_viewer_what_they_may_not_know(real_site, viewer):
    table = await Sitting.open(await real_site.gateway(), listed=True)
    await real_site.worker()
    async with table.live(viewer) as ws:
        await table.play(30)
        replies = await updates_until(ws, 33)
    await eventually(lambda: not any(real_site.redis.zcard(shard.behind) for shard in SHARDS))
    replies += await everything_for(table, viewer)
    replies.append(await (await table.client.get("/api/v1/tables")).json())

    assert list(leaks(replies, viewer)) == []
    seed = real_site.redis.hget(table_keys(table.id).beside, "seed").decode()
    nonces = [f"nonce-of-{name}" for seat, name in enumerate(["Ann", "Bo"]) if seat != viewer]
    for secret in (seed, *nonces, *table.tokens, table.invite):
        assert secret not in json.dumps(replies)
    for other in {"0", "1", "all"} - {str(viewer)}:
        for seq in (1, 4, 33):
            assert (await table.get(f"/frames/{seq}?as={other}", viewer)).status == 403
    assert (await table.get("/export", viewer)).status == 409


async def test_the_end_opens_everything_to_everyone(real_site):
    table = await Sitting.open(await real_site.gateway())
    await table.play(12)
    hand = (await table.read("/frames/10", 1))["view"]["players"][1]["hand"]
    await table.send(0, {"type": "resign"})

    log = await table.log()
    seed = real_site.redis.hget(table_keys(table.id).beside, "seed").decode()
    assert log[-1]["events"][-1]["seed"] == seed
    assert all("command" in commit for commit in log)
    assert {"land", "orientation"} <= {source for source, *_ in log[2]["draws"]}
    for viewer in ("1", "all"):
        assert (await table.read(f"/frames/10?as={viewer}"))["view"]["players"][1]["hand"] == hand
    assert list(leaks(await table.read("/frames/10"), None)) == []
    assert len(list(leaks(await everything_for(table, None), None))) > 20
