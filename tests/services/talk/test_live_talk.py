import asyncio
import socket

import msgspec
import pytest

from services.gateway.context import HALL
from services.gateway.live import outlet
from services.store.keys import talk_keys
from services.talk import talk
from tests.support.hall import Sitting, eventually, updates_until
from tests.support.talk import finish, listen, say, texts_in, until, until_said, whisper


@pytest.mark.parametrize("feed", ["table", "private", "watchers"])
async def test_a_socket_that_keeps_reconnecting_misses_and_repeats_no_message(
    real_site, monkeypatch, feed
):
    monkeypatch.setattr(talk, "PAGE", 2)
    table = await Sitting.open(await real_site.gateway())
    elsewhere = table.through(await real_site.gateway())
    speaker, reader = (None, None) if feed == "watchers" else (0, 1)
    to = {"to": {"seat": 1}} if feed == "private" else {}
    texts, pages = [f"Word {n}" for n in range(24)], []

    async def speak():
        for text in texts:
            await say(table, speaker, feed, text, **to)

    speaking = asyncio.create_task(speak())
    while (count := len(texts_in(pages))) < 24:
        async with listen(elsewhere, reader, f"talk={feed}:{count}") as ws:
            pages += await until_said(ws, texts[min(count + 4, 23)])
    await speaking

    assert texts_in(pages) == texts


async def test_what_was_said_while_the_gateway_was_cut_off_from_pubsub_arrives(real_site, client):
    table = await Sitting.open(client)
    async with listen(table, None) as ws:
        await until(ws, lambda message: "feed" in message)
        await eventually(lambda: real_site.redis.client_kill_filter(_type="pubsub"))
        await say(table, None, "watchers", "One")
        await say(table, None, "watchers", "Two")

        assert texts_in(await until_said(ws, "Two")) == ["One", "Two"]


async def test_a_players_socket_gets_the_watchers_chat_only_after_the_last_move(client):
    table = await Sitting.open(client)
    async with listen(table, 0) as ws:
        before = await until(ws, lambda message: message.get("feed") == "private")
        await say(table, None, "watchers", "Bo will resign")
        await say(table, 1, "table", "Enough")
        before += await until_said(ws, "Enough")
        await finish(table)
        *_, page = await until_said(ws, "Bo will resign")

    assert "watchers" not in {message.get("feed") for message in before}
    assert page["feed"] == "watchers"


async def test_a_plain_socket_gets_nothing_but_updates(client):
    table = await Sitting.open(client)
    async with table.live(1) as plain, listen(table, 0, "talk=table&presence=true") as eager:
        await until(eager, lambda message: message.get("seats") == [0, 1])
        await whisper(table, 0, 1, "Psst")
        await say(table, 0, "table", "Hello")
        await until_said(eager, "Hello")
        await table.move()

        for update in await updates_until(plain, 4):
            assert update.keys() == {"after", "seq", "commits", "frame"}


async def test_a_message_is_encoded_once_for_all_watchers(real_site, client, monkeypatch):
    table = await Sitting.open(client)
    crowd = [await listen(table, None, "talk=watchers") for _ in range(12)]
    await eventually(lambda: real_site.redis.pubsub_numsub(talk_keys(table.id).said)[0][1])
    encoded, encode = [], msgspec.json.encode
    monkeypatch.setattr(msgspec.json, "encode", lambda it: encoded.append(it) or encode(it))

    async def shared():
        """A socket that is still settling in reads for itself, so this may take a second try."""
        encoded.clear()
        text = f"Word {next(numbers)}"
        await say(table, None, "watchers", text)
        for ws in crowd:
            await until_said(ws, text)
        return sum(isinstance(each, talk.TalkPage) for each in encoded) == 1

    numbers = iter(range(20))
    await eventually(shared)


@pytest.mark.parametrize(
    ("query", "status", "cause"),
    [("talk=tavern", 404, "no feed"), ("talk=table:x", 400, "`talk`"), ("presence=2", 400, "true")],
)
async def test_a_bad_subscription_is_refused_by_name(client, query, status, cause):
    reply = await (await Sitting.open(client)).get(f"/live?{query}")

    assert reply.status == status and cause in (await reply.json())["detail"]


async def test_nothing_piles_up_for_a_watcher_who_stalls_and_they_resume_with_no_gap(
    real_site, monkeypatch
):
    monkeypatch.setattr(outlet, "BACKLOG_BYTES", 1024)
    monkeypatch.setattr(outlet, "PATIENCE_SECONDS", 600)
    table = await Sitting.open(await real_site.gateway(rate_limits=False))
    hall, texts = table.client.app[HALL], [f"{n:03}" + "🐦" * 997 for n in range(200)]
    async with listen(table, None) as slow:
        await until(slow, lambda message: "feed" in message)
        (stalled,) = hall.rooms._rooms[talk_keys(table.id).said]
        transport, client_side = stalled._outlet._transport, slow._conn.transport
        transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
        client_side.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 65536)
        transport.set_write_buffer_limits(1024)
        client_side.pause_reading()

        async with listen(table, None) as brisk:
            for text in texts:
                await say(table, None, "watchers", text)
            assert texts_in(await until_said(brisk, texts[-1])) == texts
        assert stalled._sent["watchers"] < 200

        client_side.resume_reading()
        assert texts_in(await until_said(slow, texts[-1])) == texts
