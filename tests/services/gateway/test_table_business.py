"""Take-backs, disputes, substitutes and forks, over the API and across processes."""

import asyncio

import pytest

from services.workers.rebuild import rebuild_store
from tests.support.exports import verified
from tests.support.hall import API, Sitting, bearer, dump, eventually

VIKINGS = {"game": "vikings", "seats": 3}
THREE = ("Ann", "Bo", "Cy")


async def do(table, seat, command, status=200, **more):
    reply = await table.send(seat, command, **more)
    assert reply.status == status, await reply.text()
    return await reply.json()


async def take_office(table, invite):
    """Gives the index under which the table keeps the official's token."""
    reply = await table.client.post(table.path("/officials"), json={"invite": invite})
    assert reply.status == 201, await reply.text()
    table.tokens.append((await reply.json())["token"])
    return len(table.tokens) - 1


async def opening(table, seat, role):
    return next(o for o in (await table.read("/invite", seat))["others"] if o["role"] == role)


async def agree_on(table, matter, **more):
    motion = (await do(table, 0, {"type": "propose", "matter": matter} | more))["seq"]
    return await do(table, 1, {"type": "vote", "motion": motion, "agree": True})


async def public_seq_is(table, seq):
    return (await table.read())["seq"] == seq


async def test_a_rewind_far_back_is_right_on_every_gateway_and_in_the_read_models(real_site):
    await real_site.worker()
    table = await Sitting.open(await real_site.gateway(), game="vikings")
    warm = table.through(await real_site.gateway())
    await table.play(140)
    await warm.read(seat=0)
    for move in (100, 30):  # each crosses a keyframe, and the second crosses the first
        then = await table.read(f"/frames/{move - 1}", seat=1)
        rewound = await agree_on(table, {"type": "rewind", "move": move})
        assert rewound["view"] == then["view"]
        await table.play(3)
    now = await table.read(seat=1)
    assert now["undone"] == [[30, rewound["seq"] - 1]]

    await eventually(lambda: public_seq_is(table, now["seq"]))
    cold = table.through(await real_site.gateway())
    assert await warm.read(seat=1) == await cold.read(seat=1) == now
    assert await cold.read(f"/frames/{now['seq']}", seat=1) == now
    assert await table.read() == await cold.read(f"/frames/{now['seq']}")
    models = dump(real_site.redis, "*:model:table:*")
    await rebuild_store(real_site.store(), lambda *_: None)
    assert dump(real_site.redis, "*:model:table:*") == models


async def test_a_dispute_goes_to_a_referee_whose_look_is_recorded_and_the_export_verifies(
    real_site, client
):
    body = {"game": "ravens", "seats": 2, "referee": "Ragna <b>"}
    created = await (await client.post(f"{API}/tables", json=body)).json()
    table = Sitting(client, created["id"], created["invite"])
    for name in ("Ann", "Bo"):
        table.tokens.append((await (await table.join(name)).json())["token"])
    move = (await table.move())["seq"]
    assert created["referee_url"].endswith("#office=" + created["referee_invite"])
    referee = await take_office(table, created["referee_invite"])
    again = await client.post(table.path("/officials"), json={"invite": created["referee_invite"]})
    assert again.status == 403

    raised = await do(table, 1, {"type": "dispute", "move": move, "text": "Marker  reason"})
    assert [(d["move"], d["reason"]) for d in raised["disputes"]] == [(move, "Marker reason")]
    assert "Marker" not in repr(dump(real_site.redis, "*:commits"))
    assert (await table.get(f"/frames/{move}?as=all", referee)).status == 403
    await do(table, referee, {"type": "resign"}, 403)
    await do(table, 0, {"type": "look_at_secrets"}, 422)
    looked = await do(table, referee, {"type": "look_at_secrets"})
    assert looked["view"] == (await table.read(f"/frames/{move}?as=all", referee))["view"]
    assert looked["view"] != (await table.read())["view"]
    assert (await table.read(seat=0))["officials"] == [
        {"role": "referee", "name": "Ragna <b>", "present": True, "looked": looked["seq"]}
    ]

    ruling = {"type": "rule_on", "dispute": raised["seq"], "verdict": "rewind", "text": "Fair."}
    ruled = await do(table, referee, ruling)
    assert ruled["view"] == (await table.read(f"/frames/{move - 1}"))["view"]
    log = await table.log()
    assert (log[move - 1]["undone"], log[-1]["said"]) == (True, "Fair.")
    await do(table, 0, {"type": "resign"})
    report = verified(await (await table.get("/export")).read())
    assert report.verdict == "sound"
    assert {text.text for text in report.contents.texts.values()} == {
        *("Ragna <b>", "Ann", "Bo", "Marker reason", "Fair.")
    }


@pytest.mark.parametrize(
    ("text", "cause"),
    [(" ", "empty"), ("x" * 1001, "1000"), ("a\x00", "control"), ({"hash": "00"}, "string")],
    ids=["empty", "long", "control", "hash"],
)
async def test_a_bad_reason_is_refused_by_its_cause(client, text, cause):
    table = await Sitting.open(client)
    move = (await table.move())["seq"]
    status = 413 if cause == "1000" else 400
    problem = await do(table, 0, {"type": "dispute", "move": move, "text": text}, status)
    assert cause in problem["detail"]


async def test_a_vote_lapses_with_nobody_connected(real_site, client):
    await real_site.worker()
    table = await Sitting.open(client, answer_seconds=3600)
    seq = (await do(table, 0, {"type": "propose", "matter": {"type": "abandon"}}))["seq"]
    real_site.clock.skip(3600)
    await eventually(lambda: public_seq_is(table, seq + 1))
    assert (await table.read())["motions"] == []


async def test_a_substitute_takes_over_and_the_old_token_ends_on_every_gateway(real_site, client):
    table = await Sitting.open(client, THREE, **VIKINGS)
    other = table.through(await real_site.gateway())
    await do(table, 2, {"type": "hand_over", "to": "substitute"})
    hand = (await other.read(seat=2))["view"]
    assert (await table.read("/invite", 0))["others"] == []
    invite = (await opening(table, 2, "substitute"))["invite"]

    replies = await asyncio.gather(*(table.join(name, invite=invite) for name in ("Di", "Ed")))
    assert sorted(reply.status for reply in replies) == [201, 403]
    joined = await next(reply for reply in replies if reply.status == 201).json()
    assert "changed hands" in (await do(other, 2, {"type": "resign"}, 403))["detail"]
    for tail in ("", "/log", "/frames/4", "/plan"):
        assert (await other.get(tail, 2)).status == 403
    table.tokens[2] = joined["token"]
    assert (joined["seat"], (await other.read(seat=2))["view"]) == (2, hand)


async def test_handing_a_seat_to_a_bot_can_be_retried_and_shows_no_more_secrets(client):
    table = await Sitting.open(client, THREE, **VIKINGS)
    first = await do(table, 2, {"type": "hand_over", "to": "bot"}, key="once")
    assert first == await do(table, 2, {"type": "hand_over", "to": "bot"}, key="once")
    assert (first["seat"], first["view"]) == (None, (await table.read())["view"])


async def test_a_commentators_token_works_only_while_everyone_consents(client):
    table = await Sitting.open(client)
    await agree_on(table, {"type": "appoint", "role": "commentator"}, text="Skald")
    skald = await take_office(table, (await opening(table, 1, "commentator"))["invite"])
    seen = await table.read(seat=skald)
    assert seen["role"] == "commentator"
    assert seen["view"] not in [(await table.read(seat=n))["view"] for n in (None, 0, 1)]
    await do(table, skald, {"type": "look_at_secrets"}, 403)
    await do(table, 1, {"type": "end_commentary"})
    assert (await table.get(seat=skald)).status == 403


@pytest.mark.rules("TBL-1.4")
async def test_a_finished_game_is_forked_into_a_practice_table(client):
    table = await Sitting.open(client, listed=True)
    await table.play(12)
    assert (await client.post(table.path("/forks"), json={"seq": 10})).status == 409
    await table.play()
    for seq, status in ((1, 422), (await table.seq(), 422), (10**6, 404)):
        assert (await client.post(table.path("/forks"), json={"seq": seq})).status == status

    body = {"seq": 10, "bots": ["standard", None]}
    created = await (await client.post(table.path("/forks"), json=body)).json()
    fork = Sitting(client, created["id"], created["invite"])
    joined = await (await fork.join("Di")).json()
    frame = await (await client.get(fork.path(), headers=bearer(joined["token"]))).json()
    then = await table.read("/frames/10?as=1")
    assert (joined["seat"], frame["view"]) == (1, then["view"])
    assert frame["origin"] == {"table": table.id, "seq": 10, "hash": then["hash"]}
    seeds = [(await each.log())[0]["events"][0]["seed_hash"] for each in (table, fork)]
    assert seeds[0] != seeds[1]


async def test_a_free_seat_can_be_chosen_once(client):
    made = await (await client.post(f"{API}/tables", json=VIKINGS)).json()
    path, join = f"{API}/tables/{made['id']}/seats", {"name": "Ann", "invite": made["invite"]}
    replies = [await client.post(path, json=join | {"seat": seat}) for seat in (2, 2, 3, None)]
    assert [reply.status for reply in replies] == [201, 422, 422, 201]
    assert [(await replies[n].json())["seat"] for n in (0, 3)] == [2, 0]
