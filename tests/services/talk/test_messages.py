import asyncio

import pytest

from services.store.keys import talk_keys
from services.talk import messages, talk
from tests.support.hall import Sitting, dump
from tests.support.talk import finish, heard, post, say, three_seated, whisper, write_notes

AWKWARD = ["<b>x</b>", "O'Neil, Jr", "Þór 🐦", "@everyone", 'a "b"\n\\c %s 1 -']


async def test_the_table_chat_is_for_its_players_also_after_the_end(client):
    table = await Sitting.open(client)
    await say(table, 0, "table", "Good luck")
    await say(table, 1, "table", "You too")
    refused = await post(table, None, "table", "Hello")
    await finish(table)

    first, _ = (await table.read("/talk/table", 1))["messages"]
    assert first["sender"] == {"role": "player", "name": "Ann", "seat": 0, "joined": 2}
    assert await heard(table, 0, "table") == ["Good luck", "You too"]
    assert (refused.status, await heard(table, None, "table")) == (403, 403)


async def test_a_private_message_reaches_two_seats_and_leaves_no_gap_for_a_third(client):
    table = await three_seated(client)
    await whisper(table, 0, 1, "Let us gang up")
    await whisper(table, 1, 0, "Done")

    assert await whisper(table, 2, 0, "Friends?") == 1
    assert await heard(table, 0, "private") == ["Let us gang up", "Done", "Friends?"]
    assert await heard(table, 1, "private") == ["Let us gang up", "Done"]
    assert await heard(table, 2, "private") == ["Friends?"]


async def test_the_watchers_chat_opens_to_players_at_the_end(client):
    table = await Sitting.open(client)
    await say(table, None, "watchers", "Ann has blundered")
    during = await heard(table, 0, "watchers"), (await post(table, 0, "watchers", "Hm")).status
    await finish(table)
    await say(table, 0, "watchers", "It was a plan")

    said = (await table.read("/talk/watchers", 1))["messages"]
    assert during == (403, 403)
    assert [(each["sender"]["role"], each["sender"]["name"], each["text"]) for each in said] == [
        ("watcher", "Wanda", "Ann has blundered"),
        ("player", "Ann", "It was a plan"),
    ]


async def test_a_watchers_name_cannot_pass_for_a_players(client):
    table = await Sitting.open(client, ("Ann", "Þór 🐦"))
    cyrillic, unseen = "\u0410nn", "A\u200bnn"

    for name in ("Ann", " aNN ", "Änn", "A.n.n", cyrillic, unseen, "þor", "Referee"):
        reply = await post(table, None, "watchers", "I resign", name=name)
        assert reply.status == 409, name
        assert "could pass for" in (await reply.json())["detail"]
    await say(table, None, "watchers", "Hello", name="Anna")


async def test_awkward_texts_and_names_come_back_as_they_were_sent(client):
    table = await Sitting.open(client)
    for text in AWKWARD:
        await say(table, None, "watchers", text, name=text.split("\n")[0])
        await whisper(table, 0, 1, text)

    said = (await table.read("/talk/watchers"))["messages"]
    assert [each["text"] for each in said] == await heard(table, 1, "private") == AWKWARD
    assert [each["sender"]["name"] for each in said[:4]] == AWKWARD[:4]


async def test_talk_leaves_the_game_alone_and_makes_no_move_stale(real_site, client):
    table = await Sitting.open(client)
    before, frame = dump(real_site.redis), await table.read(seat=0)
    await say(table, 1, "table", "Hurry up")
    await whisper(table, 1, 0, "Please")
    await say(table, None, "watchers", "Slow, this")
    await write_notes(table, 0, "Draw first")

    after = dump(real_site.redis)
    assert {key: after[key] for key in before} == before
    assert await table.read(seat=0) == frame
    move = await table.any_command(0, frame["prompt"])
    assert (await table.send(0, move, frame["prompt"]["id"])).status == 200


async def test_a_key_sends_once_at_any_gateway_and_is_the_senders_own(site):
    table = await Sitting.open(await site.gateway())
    both = [table, table.through(await site.gateway())]

    numbers = await asyncio.gather(*(whisper(each, 0, 1, "Deal?", "k") for each in both * 3))
    reused = await post(table, 0, "table", "Deal?", "k")
    await whisper(table, 1, 0, "Deal?", "k")

    assert (numbers, reused.status) == ([1] * 6, 409)
    assert await heard(table, 1, "private") == ["Deal?", "Deal?"]
    assert await heard(table, 1, "table") == []


async def test_a_feed_keeps_its_latest_messages_and_only_their_keys(real_site, client, monkeypatch):
    monkeypatch.setitem(messages.KEPT, "private", 3)
    monkeypatch.setattr(talk, "PAGE", 2)
    table = await Sitting.open(client)
    for number in range(1, 9):
        await whisper(table, number % 2, 1 - number % 2, f"Offer {number}")

    pages = [await table.read(f"/talk/private?after={after}", 0) for after in (0, 7)]
    assert [([m["n"] for m in page["messages"]], page["more"]) for page in pages] == [
        ([6, 7], True),
        ([8], False),
    ]
    assert real_site.redis.hlen(talk_keys(table.id).retries) == 3


@pytest.mark.parametrize("party", [0, None], ids=["player", "watcher"])
async def test_a_flood_is_slowed(real_site, monkeypatch, party):
    monkeypatch.setattr(talk, "MESSAGES", talk.Rate("messages", 2, 3600))
    table = await Sitting.open(await real_site.gateway(rate_limits=True))
    feed = "watchers" if party is None else "table"

    replies = [await post(table, party, feed, "Spam") for _ in range(3)]
    await say(table, 1, "table", "Somebody else still can")
    real_site.clock.skip(3600)

    assert [reply.status for reply in replies] == [201, 201, 429]
    assert await say(table, party, feed, "Later")


async def test_a_bad_message_is_refused_by_its_cause_and_stores_nothing(real_site, client):
    table = await Sitting.open(client, game="vikings", seats=3, bots=["random"])
    before = dump(real_site.redis)
    for party, feed, body, status, cause in [
        (0, "table", {"text": " \n\u200b"}, 400, "empty"),
        (0, "table", {"text": "x" * 1001}, 413, "1,000"),
        (0, "table", {"text": "a\x00b"}, 400, "control character"),
        (0, "table", {"text": 7}, 400, "text"),
        (0, "table", {"text": "x", "to": {"seat": 1}}, 400, "Only a private"),
        (0, "lobby", {"text": "x"}, 404, "no feed"),
        (0, "private", {"text": "x"}, 400, "`to`"),
        (0, "private", {"text": "x", "to": {"seat": 0}}, 409, "own seat"),
        (0, "private", {"text": "x", "to": {"seat": 2}}, 409, "bot"),
        (0, "private", {"text": "x", "to": {"seat": 10**30}}, 404, "Nobody"),
        ("not-a-token", "table", {"text": "x"}, 403, "token"),
        (None, "watchers", {"text": "x", "name": None}, 400, "`name`"),
        (None, "watchers", {"text": "x", "name": "x" * 41}, 413, "40"),
    ]:
        reply = await post(table, party, feed, **body)
        assert (reply.status, cause in (await reply.json())["detail"]) == (status, True), cause
    assert dump(real_site.redis) == before
    assert await say(table, 0, "table", "🐦" * 1000) == 1


async def test_notes_are_replaced_only_by_who_has_read_the_latest(site):
    table = await Sitting.open(await site.gateway())
    phone = table.through(await site.gateway())

    first, repeat = [await write_notes(table, 0, "Þór 🐦 lies") for _ in range(2)]
    stale = await write_notes(phone, 0, "Trust nobody")
    assert await first.json() == await repeat.json() == {"text": "Þór 🐦 lies", "version": 1}
    assert (stale.status, await phone.read("/notes", 0)) == (409, await first.json())

    assert (await write_notes(phone, 0, "x" * 5001, 1)).status == 413
    assert await (await write_notes(phone, 0, "", 1)).json() == {"text": "", "version": 2}
    assert await table.read("/notes", 1) == {"text": "", "version": 0}
    assert (await table.get("/notes")).status == 401
