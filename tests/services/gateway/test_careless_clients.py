"""What a hand-written client gets wrong: it is understood, or told why not."""

import asyncio
import json

import pytest

from services.gateway.requests import reading
from tests.support.hall import API, Sitting, dump

DRAW = {"type": "draw", "piles": ["flight"]}
NEW = b'{"game": "ravens", "seats": 2}'


async def exchange(client, line, headers, body=b""):
    """The status and JSON of the reply to bytes that no HTTP library would send."""
    reader, writer = await asyncio.open_connection(client.host, client.port)
    try:
        writer.write(b"\r\n".join([f"{line} HTTP/1.1".encode(), *headers, b"", body]))
        async with asyncio.timeout(20):
            head = (await reader.readuntil(b"\r\n\r\n")).lower()
            length = int(head.partition(b"content-length:")[2].split()[0])
            return int(head.split()[1]), json.loads(await reader.readexactly(length))
    finally:
        writer.close()


async def test_a_prompt_sent_as_a_number_is_the_same_prompt(client):
    table = await Sitting.open(client)

    first = await table.send(0, DRAW, 3, key="k")
    again = await table.send(0, DRAW, "3", key="k")

    assert (first.status, again.status) == (200, 200)
    assert (await first.json())["receipt"] == (await again.json())["receipt"]
    assert (await table.send(0, DRAW, 3)).status == 409


@pytest.mark.parametrize(
    "framing", [b"Content-Length: 99", b"Transfer-Encoding: chunked"], ids=["length", "chunks"]
)
async def test_a_body_that_never_ends_is_not_waited_for(real_site, client, monkeypatch, framing):
    monkeypatch.setattr(reading, "BODY_SECONDS", 0.05)
    before, body = dump(real_site.redis), b"%x\r\n%b\r\n" % (len(NEW), NEW)

    status, problem = await exchange(client, f"POST {API}/tables", [b"Host: hall", framing], body)

    assert (status, dump(real_site.redis)) == (400, before)
    assert "cut short" in problem["detail"]


@pytest.mark.parametrize(
    ("host", "linked"), [(b"h\xe4ll:80", "http://h%E4ll:80/"), (b"[::1]:80", "http://[::1]:80/")]
)
async def test_any_host_header_can_be_put_in_a_link(client, host, linked):
    line, headers = f"POST {API}/tables", [b"Host: " + host, b"Content-Length: %d" % len(NEW)]

    status, created = await exchange(client, line, headers, NEW)
    refused, problem = await exchange(client, line, headers, NEW.replace(b"2", b"3"))

    assert (status, refused) == (201, 422)
    assert created["url"].startswith(linked) and problem["rule_url"].startswith(linked)


async def test_a_socket_key_of_raw_bytes_is_a_bad_handshake(client):
    table = await Sitting.open(client)
    headers = [b"Host: hall", b"Connection: Upgrade", b"Upgrade: websocket"]
    headers += [b"Sec-WebSocket-Version: 13", b"Sec-WebSocket-Key: " + b"\xe4" * 16]

    status, problem = await exchange(client, f"GET {table.path('/live')}", headers)

    assert status == 400
    assert "WebSocket" in problem["detail"]
