"""The limits on sizes, on a gateway that is served as `meadhall gateway` serves it."""

import asyncio
import gzip
import json
import socket

import pytest
from aiohttp import WSCloseCode

from services.gateway import serving
from services.gateway.server import create_app
from services.play import business
from services.settings import Settings
from tests.support.hall import API, Sitting, eventually
from tests.support.wire import wire_to

NEW = b'{"game": "ravens", "seats": 2}'
OPEN = f"POST {API}/tables"


async def test_a_request_past_a_limit_gets_a_problem_without_its_body_being_waited_for(served):
    zipped = gzip.compress(NEW)
    for line, headers, body, status, words in [
        ("GET /?" + "secret" * 1400, [], b"", 413, "8 KB"),
        ("GET /", ["Authorization: Bearer " + "secret" * 1400], b"", 413, "8 KB"),
        ("GET /", [f"X-{n}: secret" for n in range(101)], b"", 413, "100 headers"),
        ("GET /", ["Authorization: Bearer secret\x00"], b"", 400, "not valid HTTP"),
        ("GET /", ["Expect: \xe4secret"], b"", 417, "100-continue"),
        ("GET /nowhere", ["Expect: secret"], b"", 417, "100-continue"),
        (OPEN, ["Content-Length: 65537"], b"", 413, "64 KB"),
        (OPEN, ["Content-Length: 65537", "Expect: 100-continue"], b"", 413, "64 KB"),
        (OPEN, ["Transfer-Encoding: chunked"], b"10001\r\n" + b" " * 65537, 413, "64 KB"),
        (OPEN, [f"Content-Length: {len(zipped)}", "Content-Encoding: gzip"], zipped, 400, "as it"),
    ]:
        async with wire_to(served[1]) as wire:
            wire.send(line, *headers, body=body)
            reply = await wire.reply()
        assert (reply.status, words in reply.json()["detail"]) == (status, True), reply
        assert reply.headers["Content-Type"] == "application/problem+json"
        assert "default-src 'self'" in reply.headers["Content-Security-Policy"]
        assert reply.headers["Referrer-Policy"] == "no-referrer"
        assert b"secret" not in reply.body


async def test_a_request_just_within_the_limits_is_served(served):
    async with wire_to(served[1]) as wire:
        headers = ["X-Long: " + "x" * 8000, *(f"X-{n}: x" for n in range(90))]
        wire.send(f"{OPEN}?{'x' * 8000}", *headers, "Content-Length: 65536", "Expect: 100-continue")
        assert (await wire.reply()).status == 100
        wire.writer.write(NEW.ljust(65536))
        assert (await wire.reply()).status == 201


async def test_headers_that_never_end_are_not_waited_for(real_site, monkeypatch):
    monkeypatch.setattr(serving, "IDLE_SECONDS", 0.05)
    app = await create_app(real_site.store(), Settings())
    listener = socket.create_server(("127.0.0.1", 0))
    async with serving.serving(app, listener), wire_to(listener.getsockname()[1]) as wire:
        wire.writer.write(b"GET / HTTP/1.1\r\nHost: ha")
        try:
            assert await wire.ends()
        except ConnectionResetError:
            assert wire.writer.is_closing()


async def test_a_client_that_leaves_during_the_append_has_moved_once(served, monkeypatch):
    store, port, client = served
    table, append = await Sitting.open(client), store.journal.append
    appending, left = asyncio.Event(), asyncio.Event()

    async def slowly(*what):
        appending.set()
        await left.wait()
        return await append(*what)

    monkeypatch.setattr(store.journal, "append", slowly)
    body = json.dumps({"command": {"type": "resign"}}).encode()
    headers = [f"{name}: {value}" for name, value in table.headers(0, "key").items()]
    async with wire_to(port) as wire:
        line = f"POST {table.path('/commands')}"
        wire.send(line, *headers, f"Content-Length: {len(body)}", body=body)
        await eventually(appending.is_set)
        wire.writer.write_eof()
        assert await wire.ends()
    left.set()

    assert await table.seq() == 4
    again = await table.send(0, {"type": "resign"}, key="key")
    assert (await again.json())["receipt"]["seq"] == 4


async def test_a_socket_takes_a_message_of_64_kb_and_no_more(client):
    table = await Sitting.open(client)
    async with table.live(0) as ws:
        await ws.receive(timeout=60)
        await ws.send_str("x" * 65536)
        assert (await ws.receive_json(timeout=60))["problem"]["status"] == 400
        await ws.send_str("x" * 65538)
        assert (await ws.receive(timeout=60)).data == WSCloseCode.MESSAGE_TOO_BIG


@pytest.mark.parametrize(
    ("inside", "status"),
    [
        ("[" * 62 + "]" * 62, 200),
        ("[" * 63 + "]" * 63, 413),
        (json.dumps(['\\"' + "[{" * 100, *[[]] * 100]), 200),
        ('"' + '\\"[' * 20_000, 400),
    ],
    ids=["64 levels", "65 levels", "brackets in text", "text with no end"],
)
async def test_json_may_be_nested_64_deep(client, inside, status):
    table, body = await Sitting.open(client), f'{{"plan": {{"a": {inside}}}}}'
    reply = await client.put(table.path("/plan"), data=body, headers=table.headers(0))
    assert reply.status == status


async def test_a_seat_that_has_used_up_its_proposals_can_still_vote_and_resign(client, monkeypatch):
    monkeypatch.setattr(business, "WITH_WORDS", 2)
    table, abandon = await Sitting.open(client), {"type": "propose", "matter": {"type": "abandon"}}

    async def propose(seat, key):
        seq = (await (await table.send(seat, abandon, key=key)).json())["seq"]
        vote = await table.send(1 - seat, {"type": "vote", "motion": seq, "agree": False})
        assert vote.status == 200

    for key in "ab":
        await propose(0, key)
    refused = await table.send(0, abandon)

    assert (refused.status, "`propose` 2 times" in (await refused.json())["detail"]) == (413, True)
    assert (await table.send(0, abandon, key="b")).status == 200
    await propose(1, "c")
    assert (await table.send(0, {"type": "resign"})).status == 200
