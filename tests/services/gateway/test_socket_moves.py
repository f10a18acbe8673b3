"""Moves and drafts over the live socket."""

import pytest
from aiohttp import WSCloseCode

from domain.receipts import Receipt
from services.gateway.context import HALL
from services.gateway.live.sockets import Socket
from services.signing import signature_holds
from services.store.errors import StoreAway
from services.store.keys import table_keys
from tests.support.hall import Sitting, eventually, seqs_in, updates_until

ABANDON = {"type": "propose", "matter": {"type": "abandon"}}


async def ask(ws, **request):
    """The updates that came first, and the answer."""
    await ws.send_json(request)
    updates = []
    while "type" not in (message := await ws.receive_json(timeout=60)):
        updates.append(message)
    return updates, message


async def first_move(table):
    seat = (await table.read(seat=0))["waiting_on"][0]
    prompt = (await table.read(seat=seat))["prompt"]
    return seat, {"command": await table.any_command(seat, prompt), "prompt": prompt["id"]}


async def test_a_whole_race_shows_each_seat_what_its_route_does(real_site, client):
    table, other = await Sitting.open(client), await real_site.gateway()
    key = (await client.app[HALL].tables.store.server_key()).public_key
    async with table.live(0) as ann, table.through(other).live(1) as bo:
        sockets = [ann, bo]
        seen = [await updates_until(ws, 3) for ws in sockets]
        while waiting := seen[0][-1]["frame"]["waiting_on"]:
            seat = waiting[0]
            option = table.rng.choice(seen[seat][-1]["frame"]["prompt"]["options"])
            while option["draft"]:
                _, narrowed = await ask(sockets[seat], type="options", command=option["command"])
                option = table.rng.choice(narrowed["options"])
            updates, moved = await ask(sockets[seat], type="move", command=option["command"], id=7)
            receipt = Receipt(**moved["receipt"])
            seen[seat] += updates
            seen[1 - seat] += await updates_until(sockets[1 - seat], receipt.seq)

            assert moved["id"] == 7 and receipt.is_signed_by(key, signature_holds)
            assert updates[-1]["frame"]["hash"] == receipt.hash
            if receipt.seq % 16 < 2:
                assert [each[-1]["frame"] for each in seen] == [
                    await table.read(seat=n) for n in (0, 1)
                ]

    assert receipt.seq > 66  # past a snapshot, at which an aggregate forgets its commits
    assert [seqs_in(each) for each in seen] == [list(range(1, receipt.seq + 1))] * 2


async def test_a_nudge_that_is_held_back_for_a_request_follows_it(client):
    table, hall = await Sitting.open(client), client.app[HALL]
    async with table.live(1) as bo:
        await updates_until(bo, 3)
        await eventually(lambda: is_listening(hall, table))
        with hall.rooms.hushed(table.id):
            await table.move()
            await eventually(lambda: any(hall.rooms._hushed[table_keys(table.id).moves]))
        assert seqs_in(await updates_until(bo, 4)) == [4]


async def test_a_key_is_the_same_on_the_socket_and_the_route(client):
    table = await Sitting.open(client)
    seat, move = await first_move(table)
    async with table.live(seat) as ws:
        _, first = await ask(ws, type="move", key="once", **move)
        _, again = await ask(ws, type="move", key="once", **move)
    by_route = await (await table.send(seat, move["command"], move["prompt"], key="once")).json()

    assert first["receipt"] == again["receipt"] == by_route["receipt"]
    assert await table.seq() == 4


@pytest.mark.parametrize(
    ("change", "status", "words"),
    [
        ({"prompt": "1"}, 409, "moved on"),
        ({"command": {"type": "vote", "motion": 2, "agree": True}}, 422, "not open"),
        ({"command": {"type": "teleport"}}, 400, "teleport"),
        ({"type": "shout"}, 400, "shout"),
        ({"colour": "red"}, 400, "colour"),
        ({"key": "k" * 257}, 413, "key"),
    ],
)
async def test_a_problem_names_its_cause_and_leaves_the_socket_open(client, change, status, words):
    table = await Sitting.open(client)
    seat, move = await first_move(table)
    async with table.live(seat) as ws:
        _, failed = await ask(ws, **{"type": "move", "id": "mine"} | move | change)
        _, moved = await ask(ws, type="move", **move)

    assert (failed["type"], failed["id"], failed["problem"]["status"]) == (
        "problem",
        "mine",
        status,
    )
    assert words in failed["problem"]["detail"]
    assert moved["receipt"]["seq"] == 4


async def test_a_spectator_cannot_move(client):
    table = await Sitting.open(client)
    _, move = await first_move(table)
    async with table.live() as ws:
        _, failed = await ask(ws, type="move", **move)

    assert failed["problem"]["status"] == 401 and await table.seq() == 3


async def test_an_absent_store_says_when_to_retry(client, monkeypatch):
    async def away(*_):
        raise StoreAway("Redis cannot be reached.")

    table = await Sitting.open(client)
    seat, move = await first_move(table)
    monkeypatch.setattr(client.app[HALL].tables.store.journal, "append", away)
    async with table.live(seat) as ws:
        _, failed = await ask(ws, type="move", **move)

    assert (failed["problem"]["status"], failed["retry_after"]) == (503, 1)


async def test_the_command_that_ends_a_token_is_answered_and_shows_no_more(client):
    table = await Sitting.open(client)
    async with table.live(0) as ws:
        await updates_until(ws, 3)
        updates, moved = await ask(ws, type="move", command={"type": "hand_over", "to": "bot"})

        assert (updates, moved["receipt"]["seq"]) == ([], 4)
        assert (await ws.receive(timeout=60)).data == WSCloseCode.POLICY_VIOLATION


async def test_messages_count_as_requests(real_site):
    client = await real_site.gateway(rate_limits=True, request_rate=1)
    real_site.clock.stop()
    table = await Sitting.open(client)
    async with table.live(0) as ws:
        answers = [(await ask(ws, type="options", command={}))[1] for _ in range(17)]

    # A burst is 20 requests. Opening, two joins and the handshake took four.
    assert [answer["problem"]["status"] for answer in answers] == [400] * 16 + [429]


async def test_a_move_at_this_gateway_reaches_both_seats_with_one_call_to_the_store(
    client, monkeypatch
):
    table = await Sitting.open(client)
    seat, move = await first_move(table)
    hall, reads = client.app[HALL], []
    monkeypatch.setattr(Socket, "expect", lambda *_: None)  # the look for lost nudges
    async with table.live(seat) as mover, table.live(1 - seat) as other:
        for ws in (mover, other):
            await updates_until(ws, 3)
        await eventually(lambda: is_listening(hall, table))
        await ask(mover, type="move", command=ABANDON)
        await updates_until(other, 4)
        for name in ("news", "read", "beside"):
            monkeypatch.setattr(hall.tables.store.journal, name, lambda *_: reads.append(1))
        await ask(mover, type="move", **move)
        await updates_until(other, 5)

    assert reads == []


async def test_an_erased_name_is_gone_from_the_next_update(real_site, client):
    table = await Sitting.open(client)
    seat, move = await first_move(table)
    hall = client.app[HALL]
    async with table.live(seat) as ws:
        await updates_until(ws, 3)
        await ask(ws, type="move", command=ABANDON)
        await hall.tables.store.journal.erase_beside(table.id, texts=[2])
        await eventually(lambda: has_forgotten(hall, table, 2))
        updates, _ = await ask(ws, type="move", **move)

    assert [player["name"] for player in updates[-1]["frame"]["players"]] == ["Seat 1", "Bo"]


async def is_listening(hall, table):
    _, count = await hall.tables.store.link.call("PUBSUB", "NUMSUB", table_keys(table.id).moves)
    return count


async def has_forgotten(hall, table, seq):
    async with hall.tables.hold(table.id, fresh=False) as held:
        return seq not in held.beside.texts
