"""Bad input gets a 4xx that names the cause, and writes nothing."""

import io
import json

import pytest

from tests.support.hall import API, Sitting, bearer, dump

DRAW = {"type": "draw", "piles": ["flight"]}
DEEP = b"[" * 5000 + b"]" * 5000
NEW = {"game": "ravens", "seats": 2}


@pytest.fixture
async def table(real_site):
    client = await real_site.gateway(rate_limits=False)  # a refused table is counted too
    table = await Sitting.open(client, settings={"first_player": "huginn"})
    for seat in (0, 1):
        await table.send(seat, {"type": "draw", "piles": ["flight"] * 5})

    async def everything():
        """A refused request still counts against its client's allowance."""
        kept = {
            key: held for key, held in dump(real_site.redis).items() if b":throttle:" not in key
        }
        return kept, await table.read(seat=0)

    before = await everything()
    yield table
    assert await everything() == before


async def check(reply, status, cause):
    problem = await reply.json(content_type="application/problem+json")
    assert (reply.status, problem["status"]) == (status, status)
    assert cause in problem["detail"]
    assert len(problem["detail"]) < 300
    return problem


def payload(body):
    return io.BytesIO(body if isinstance(body, bytes) else json.dumps(body).encode())


def label(value):
    return repr(value)[:40]


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        (b"", 400, "not JSON"),
        (b'{"command": ', 400, "not JSON"),
        (b'{"command": {"type": "\xff"}}', 400, "UTF-8"),
        (b'{"prompt": "\xff", "command": {}}', 400, "UTF-8"),
        (b"[]", 400, "Expected `object`"),
        (b'{"command": ' + DEEP + b"}", 413, "nested too deeply"),
        (b'{"command": "' + b"x" * 70_000 + b'"}', 413, "64 KB"),
        ({}, 400, "`command`"),
        ({"command": DRAW, "promt": "3"}, 400, "`promt`"),
        ({"command": {"type": "x" * 9000}}, 400, "$.type"),
        ({"command": {"type": "call_time"}}, 400, "call_time"),
        ({"command": {"type": "fly", "terrain": "lava"}}, 400, "lava"),
        ({"command": {"type": "end_turn", "seat": 1}}, 400, "`seat`"),
        ({"command": {"type": "end_turn"}, "prompt": "1"}, 409, "moved on"),
        ({"command": DRAW}, 422, "does not fit now"),
        ({"command": {"type": "remove", "slot": 10**30}}, 422, "no Loki card"),
    ],
    ids=label,
)
async def test_a_bad_command(table, body, status, cause):
    path, headers = table.path("/commands"), table.headers(0)
    await check(await table.client.post(path, data=payload(body), headers=headers), status, cause)


async def test_an_illegal_move_names_and_links_its_rule(table):
    problem = await check(await table.send(1, {"type": "end_turn"}), 422, "not your turn")

    assert problem["rule"] == "RAV-4.1"
    assert problem["rule_url"].endswith("/rules/ravens#RAV-4.1")


@pytest.mark.parametrize(
    ("seat", "draft", "cause"),
    [(0, {"type": "end_turn"}, "does not lead"), (1, {"type": "swap"}, "nothing to decide")],
)
async def test_a_bad_draft(table, seat, draft, cause):
    path, headers = table.path("/options"), table.headers(seat)
    await check(await table.client.post(path, json={"command": draft}, headers=headers), 422, cause)


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        (NEW | {"game": "chess"}, 404, "no game 'chess'"),
        (NEW | {"variant": "turbo"}, 422, "no variant 'turbo'"),
        (NEW | {"seats": 3}, 422, "needs 2 seats"),
        (NEW | {"seats": 10**30}, 400, "$.seats"),
        (NEW | {"seats": "2"}, 400, "$.seats"),
        (NEW | {"bots": ["genius"]}, 422, "no bot 'genius'"),
        (NEW | {"bots": ["random"] * 3}, 422, "3 bots for 2 seats"),
        (NEW | {"settings": {"wind": True}}, 422, "`wind`"),
        (NEW | {"settings": {"first_player": "x" * 9000}}, 422, "first_player"),
        (NEW | {"clock": {"move_seconds": 0}}, 400, "move_seconds"),
        (NEW | {"clock": {"move_seconds": 5, "on_timeout": "cry"}}, 400, "on_timeout"),
        (b'{"game": "ravens", "seats": 2, "settings": {"a": ' + DEEP + b"}}", 413, "nested"),
    ],
    ids=label,
)
async def test_a_bad_new_table(table, body, status, cause):
    await check(await table.client.post(f"{API}/tables", data=payload(body)), status, cause)


@pytest.mark.parametrize(
    ("change", "status", "cause"),
    [
        ({"name": " \u200b "}, 400, "empty"),
        ({"name": "x" * 41}, 413, "longer than 40"),
        ({"name": "a\x00b"}, 400, "control character"),
        ({"name": "a\u202eb"}, 400, "control character"),
        ({"nonce": 7}, 400, "$.nonce"),
        ({"invite": "güess"}, 403, "invite"),
        ({}, 409, "Every seat"),
    ],
    ids=label,
)
async def test_a_bad_join(table, change, status, cause):
    body = {"name": "Eve", "invite": table.invite} | change
    await check(await table.client.post(table.path("/seats"), json=body), status, cause)


@pytest.mark.parametrize(
    ("headers", "status", "cause"),
    [
        ({}, 401, "needs a seat's token"),
        ({"Authorization": "Basic abc"}, 401, "Bearer"),
        (bearer("güess"), 403, "does not belong"),
    ],
)
async def test_a_move_without_the_seats_token(table, headers, status, cause):
    body = {"command": {"type": "end_turn"}}
    reply = await table.client.post(table.path("/commands"), json=body, headers=headers)
    await check(reply, status, cause)


async def test_a_token_is_good_for_its_own_table_only(client):
    table, other = await Sitting.open(client), await Sitting.open(client)
    table.tokens = other.tokens

    for reply in (
        await table.send(0, DRAW),
        *[await table.get(t, 0) for t in ("", "/log", "/live")],
    ):
        await check(reply, 403, "does not belong")
    assert await table.seq() == await other.seq() == 3


@pytest.mark.parametrize(
    ("tail", "status", "cause"),
    [
        ("/frames/0", 404, "no commit 0"),
        ("/frames/99", 404, "1 to 5"),
        ("/frames/-1", 400, "`seq`"),
        ("/frames/" + "9" * 5000, 400, "`seq`"),
        ("/frames/1?as=7", 404, "no seat 7"),
        ("/frames/1?as=odin", 400, "`as`"),
        ("/log?after=²", 400, "`after`"),
        ("/live?after=99", 400, "latest commit is 5"),
        ("/live", 400, "WebSocket"),
        ("/commands", 405, "POST"),
        ("/nothing", 404, "no route"),
    ],
    ids=label,
)
async def test_a_bad_address(table, tail, status, cause):
    await check(await table.get(tail), status, cause)


@pytest.mark.parametrize("id", ["a" * 20, "nope", "%00%0a*"])
@pytest.mark.parametrize("tail", ["", "/log", "/scores", "/frames/1", "/export", "/pack", "/live"])
async def test_an_unknown_table(table, id, tail):
    await check(await table.client.get(f"{API}/tables/{id}{tail}"), 404, "no table")


async def test_a_body_with_a_byte_order_mark_reads_like_a_clean_one(client):
    reply = await client.post(f"{API}/tables", data=json.dumps(NEW).encode("utf-8-sig"))
    assert reply.status == 201
