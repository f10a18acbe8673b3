"""Substitutes, players who leave, and officials."""

from aiohttp import WSCloseCode

from tests.support.hall import API, Sitting, updates_until
from tests.support.talk import (
    finish,
    get,
    heard,
    listen,
    post,
    say,
    texts_in,
    three_seated,
    until,
    until_said,
    whisper,
    write_notes,
)


async def command(table, seat, **fields):
    reply = await table.send(seat, fields)
    assert reply.status == 200, await reply.text()
    return await reply.json()


async def open_invite(table, seat):
    (opening,) = (await table.read("/invite", seat))["others"]
    return opening["invite"]


async def appoint(table, role):
    """By everyone's vote. Gives the official's token."""
    matter = {"type": "appoint", "role": role}
    motion = (await command(table, 0, type="propose", matter=matter, text="Olga"))["seq"]
    await command(table, 1, type="vote", motion=motion, agree=True)
    body = {"invite": await open_invite(table, 0)}
    reply = await table.client.post(f"{API}/tables/{table.id}/officials", json=body)
    return (await reply.json())["token"]


async def test_a_replaced_player_gets_nothing_more_and_the_substitute_nothing_private(real_site):
    table = await Sitting.open(await real_site.gateway())
    elsewhere = table.through(await real_site.gateway())
    await say(table, 1, "table", "Hello all")
    await whisper(table, 1, 0, "For Ann alone")
    await write_notes(table, 0, "Ann's own")
    offered = await command(table, 0, type="hand_over", to="substitute")
    ann = {"seat": 0, "joined": offered["players"][0]["joined"]}

    async with listen(elsewhere, 0) as ws:
        await until_said(ws, "For Ann alone")
        joined = await table.join("Sam", invite=await open_invite(table, 0))
        sam = (await joined.json())["token"]
        await whisper(table, 1, 0, "For Sam alone")
        await say(table, 1, "table", "Welcome")
        assert (await ws.receive(timeout=60)).data == WSCloseCode.POLICY_VIOLATION

    assert (await post(table, 1, "private", "Ann?", to=ann)).status == 409
    assert await heard(table, sam, "private") == ["For Sam alone"]
    assert await heard(table, sam, "table") == ["Hello all", "Welcome"]
    assert (await (await get(table, sam, "/notes")).json())["text"] == ""
    for tail in ("/talk/table", "/talk/private", "/notes", "/live"):
        assert "changed hands" in (await (await get(elsewhere, 0, tail)).json())["detail"]


async def test_who_resigns_is_out_of_the_talk_until_the_end(client):
    table = await three_seated(client)
    async with listen(table, 1, "talk=table") as ws:
        await until(ws, lambda message: "feed" in message)
        await command(table, 1, type="resign")
        await say(table, 0, "table", "Two left")
        refused = [
            await heard(table, 1, "table"),
            (await post(table, 1, "private", "A tip", to={"seat": 0})).status,
            (await post(table, 0, "private", "A tip?", to={"seat": 1})).status,
        ]
        moved = await table.move()
        during = await until(ws, lambda message: message.get("seq") == moved["seq"])
        await command(table, 2, type="resign")
        await say(table, 1, "table", "Well played")

        assert (refused, texts_in(during)) == ([403, 403, 409], [])
        assert texts_in(await until_said(ws, "Well played")) == ["Two left", "Well played"]


async def test_a_referee_talks_with_the_table_but_reads_nothing_private(client):
    table = await Sitting.open(client)
    referee = await appoint(table, "referee")
    await whisper(table, 0, 1, "Psst")
    await say(table, referee, "table", "Play on")

    (message,) = (await table.read("/talk/table", 0))["messages"]
    assert (message["sender"]["role"], message["sender"]["name"]) == ("referee", "Olga")
    assert await heard(table, referee, "private") == 403
    assert (await write_notes(table, referee, "Watch Bo")).status == 200
    assert (await post(table, referee, "watchers", "Bo holds ice")).status == 403
    assert (await post(table, None, "watchers", "I rule", name="olga")).status == 409


async def test_a_commentator_writes_nowhere_until_the_end(client):
    table = await Sitting.open(client)
    commentator = await appoint(table, "commentator")
    await say(table, None, "watchers", "What does Bo hold?")

    for feed, more in [("table", {}), ("watchers", {}), ("private", {"to": {"seat": 0}})]:
        assert (await post(table, commentator, feed, "Ice", **more)).status == 403
    assert await heard(table, commentator, "table") == 403
    await finish(table)
    await say(table, commentator, "watchers", "It was ice")
    assert await heard(table, 0, "watchers") == ["What does Bo hold?", "It was ice"]


async def test_a_commentators_socket_sees_all_only_while_consent_stands(client):
    table = await Sitting.open(client)
    commentator = await appoint(table, "commentator")

    async with listen(table, commentator, "") as ws:
        seq = (await table.move())["seq"]
        seen = (await updates_until(ws, seq))[-1]["frame"]["view"]
        await command(table, 1, type="end_commentary")
        await table.move()
        assert (await ws.receive(timeout=60)).data == WSCloseCode.POLICY_VIOLATION

    await finish(table)
    everything, public = [await table.read(f"/frames/{seq}?as={who}") for who in ("all", "public")]
    assert seen == everything["view"] != public["view"]
    assert (await get(table, commentator, "/live")).status == 403
