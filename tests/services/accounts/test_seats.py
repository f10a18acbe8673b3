"""An account at tables: joining, claiming, API tokens and new links."""

import asyncio

import aiohttp
import pytest

from services.store.keys import REVOKED_CHANNEL
from tests.support.hall import Sitting, bearer, eventually
from tests.support.members import Device


async def closing_code(ws):
    while (message := await ws.receive(timeout=60)).type == aiohttp.WSMsgType.TEXT:
        pass
    return message.data


async def seated(client):
    """Bo as a guest in seat 0, and Ann's account in seat 1."""
    table, ann = await Sitting.open(client, ["Bo"]), await Device.signed_up(client)
    await ann.sit(table, "Ann")
    return table, ann


async def test_a_seat_taken_while_logged_in_opens_on_any_device_until_it_logs_out(site):
    one, other = await site.gateway(), await site.gateway()
    table, laptop = await Sitting.open(one, ["Bo"]), await Device.signed_up(one)
    joined = await laptop.sit(table, "Ann")
    assert (joined["seat"], joined["token"], "#" in joined["url"]) == (1, "session", False)

    phone = await Device.logged_in(other)
    assert (await phone.frame(table))["seat"] == 1
    assert (await phone.ok("GET", f"/tables/{table.id}"))["seat"] is None
    assert await phone.ok("GET", "/account/seats") == {
        "seats": [{"table": table.id, "seat": 1, "joined": 3}]
    }
    async with phone.live(table) as ws:
        assert (await ws.receive_json())["frame"]["seat"] == 1
        await Device(one, phone.cookie).ok("DELETE", "/session")
        assert await closing_code(ws) == 1008
    assert (await phone.refused("GET", f"/tables/{table.id}", token="session"))[0] == 401
    assert (await laptop.frame(table))["seat"] == 1


async def test_devices_that_join_at_once_take_one_seat(real_site):
    one, other = await real_site.gateway(), await real_site.gateway()
    table = await Sitting.open(one, [], game="vikings", seats=4)
    cookie = (await Device.signed_up(one)).cookie
    devices = [Device(gateway, cookie) for gateway in (one, other) * 3]
    joined = await asyncio.gather(*(d.sit(table, "Ann", nonce=str(id(d))) for d in devices))
    assert all(reply == joined[0] | {"url": reply["url"]} for reply in joined)
    assert await table.seq() == 2


async def test_a_join_that_was_cut_short_is_finished_by_the_next(real_site, client):
    table, ann = await seated(client)
    real_site.redis.delete(*real_site.redis.keys("*:owners"), *real_site.redis.keys("*:seats"))
    assert (await ann.sit(table, "Annie", nonce="another"))["seat"] == 1
    assert len((await ann.ok("GET", "/account/seats"))["seats"]) == 1


async def test_an_api_token_plays_the_accounts_seats_and_no_others(client):
    table, ann = await seated(client)
    token, program = (await ann.api_token())["token"], Device(client)
    table.tokens.append(token)
    while (await table.move())["seat"] != 1:
        pass

    elsewhere = await Sitting.open(client, ["Bo"])
    path = f"/tables/{elsewhere.id}"
    assert (await program.ok("GET", path, token=token))["seat"] is None
    assert await program.refused("GET", f"{path}/plan", token=token) == (
        403,
        "Your account holds no seat at this table.",
    )
    body = {"name": "Ann's bot", "invite": elsewhere.invite}
    assert (await program.ok("POST", f"{path}/seats", body, token))["token"] == token
    assert (await ann.frame(elsewhere))["seat"] == 1

    for request in (
        ("POST", f"{path}/link", None),
        ("POST", "/account/tokens", {"label": "Another"}),
        ("GET", "/account/export", None),
    ):
        assert (await program.refused(*request, token))[0] == 403


async def test_a_revoked_token_is_dead_at_every_gateway_with_its_sockets(real_site, client):
    table, ann = await seated(client)
    gone, kept = await ann.api_token("Old"), await ann.api_token("New")
    table.tokens += [gone["token"], kept["token"]]
    far = table.through(await real_site.gateway())
    async with far.live(1) as ended, far.live(2) as open_:
        await ended.receive_json(), await open_.receive_json()
        await ann.ok("DELETE", f"/account/tokens/{gone['id']}")
        assert (await far.get(seat=1)).status == 401
        assert await closing_code(ended) == 1008
        await table.send(0, {"type": "resign"})
        assert (await open_.receive_json())["frame"]["status"] == "finished"
    with pytest.raises(aiohttp.WSServerHandshakeError):
        await far.live(1)
    del kept["token"]
    assert await ann.ok("GET", "/account/tokens") == {"tokens": [kept]}
    assert (await ann.refused("DELETE", f"/account/tokens/{gone['id']}"))[0] == 404


async def test_a_revocation_that_a_gateway_missed_still_closes_the_socket(real_site, client):
    table, ann = await seated(client)
    await eventually(lambda: real_site.redis.publish(REVOKED_CHANNEL, ""))
    async with ann.live(table) as ws:
        await ws.receive_json()
        real_site.redis.delete(f"meadhall:{{accounts}}:account:{(await ann.account())['id']}")
        real_site.redis.client_kill_filter(_type="pubsub")
        assert await closing_code(ws) == 1008


async def test_the_cookie_opens_no_socket_for_another_origin(real_site):
    client = await real_site.gateway(public_url="https://hall.example")
    table, ann = await seated(client)
    with pytest.raises(aiohttp.WSServerHandshakeError) as refusal:
        await ann.live(table, origin=str(client.make_url("").origin()))
    assert refusal.value.status == 403
    async with ann.live(table, origin="https://hall.example") as ws:
        assert (await ws.receive_json())["frame"]["seat"] == 1


async def test_a_guests_seat_is_claimed_once_and_by_its_token(client):
    table = await Sitting.open(client)
    ann, bo = await Device.signed_up(client), await Device.signed_up(client, "Bo")

    def claim(token):
        return "POST", "/account/seats", {"table": table.id, "token": token}

    assert (await ann.refused(*claim("not a token")))[0] == 403
    assert (await Device(client).refused(*claim(table.tokens[0])))[0] == 401
    for _ in range(2):
        assert await ann.ok(*claim(table.tokens[0])) == {"table": table.id, "seat": 0, "joined": 2}
    assert (await ann.refused(*claim(table.tokens[1])))[0] == 409
    assert (await bo.refused(*claim(table.tokens[0])))[0] == 409
    assert [(await each.frame(table))["seat"] for each in (ann, bo)] == [0, None]
    assert (await table.read(seat=0))["seat"] == 0


@pytest.mark.rules("TBL-1.5")
async def test_a_guest_gets_a_new_link_and_can_ask_again_if_the_reply_is_lost(client):
    table = await Sitting.open(client)

    def renew(key):
        return client.post(table.path("/link"), headers=table.headers(0, key))

    new = await (await renew("a random key")).json()
    assert new["url"].endswith(f"#seat={new['token']}")
    assert await (await renew("a random key")).json() == new
    assert [(await renew("another")).status, (await table.get(seat=0)).status] == [403, 403]
    assert (await (await client.get(table.path(), headers=bearer(new["token"]))).json())[
        "seat"
    ] == 0
    assert await table.seq() == 4


@pytest.mark.rules("TBL-1.5")
async def test_an_account_replaces_a_lost_link_and_keeps_its_seat(client):
    table, ann = await Sitting.open(client), await Device.signed_up(client)
    await ann.ok("POST", "/account/seats", {"table": table.id, "token": table.tokens[0]})
    renew = "POST", f"/tables/{table.id}/link", None, "session"
    new = await ann.ok(*renew, **{"Idempotency-Key": "k"})
    assert await ann.ok(*renew, **{"Idempotency-Key": "k"}) == new
    assert (await table.get(seat=0)).status == 403
    table.tokens[0] = new["token"]
    assert (await table.read(seat=0))["seat"] == (await ann.frame(table))["seat"] == 0


@pytest.mark.rules("TBL-3.4")
async def test_a_seat_that_changes_hands_leaves_the_account_and_its_plan_behind(client):
    table, ann = await seated(client)
    path, cy = f"/tables/{table.id}", await Device.signed_up(client, "Cy")
    await ann.ok("PUT", f"{path}/plan", {"plan": {"bluff": True}}, "session")
    offer = {"command": {"type": "hand_over", "to": "substitute"}}
    await ann.ok("POST", f"{path}/commands", offer, "session")
    (opening,) = (await ann.ok("GET", f"{path}/invite", token="session"))["others"]

    async with ann.live(table) as ws:
        await ws.receive_json()
        await cy.sit(table, "Cy", invite=opening["invite"])
        assert await closing_code(ws) == 1008
    assert [(await each.frame(table))["seat"] for each in (ann, cy)] == [None, 1]
    assert await cy.ok("GET", f"{path}/plan", token="session") == {"plan": None}
    assert (await ann.refused("POST", f"{path}/link", None, "session"))[0] == 403
