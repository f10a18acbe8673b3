"""Signing up, logging in and out, and the cookie."""

import asyncio
import threading
from ipaddress import ip_network

import pytest

from services.accounts import passwords
from tests.support.hall import API, dump
from tests.support.members import PASSWORD, Device

WRONG = {"login": "Ann", "password": "not the password"}
RIGHT = {"login": "Ann", "password": PASSWORD}


async def test_an_account_made_at_one_gateway_logs_in_at_another_until_it_logs_out(site):
    one, other = await site.gateway(), await site.gateway()
    laptop = await Device.signed_up(one, " Þór  🐦")
    phone = await Device.logged_in(other, "þÓR 🐦")
    assert (await phone.account())["name"] == "Þór 🐦"

    copied = Device(one, phone.cookie)
    await phone.ok("DELETE", "/session")
    assert (await phone.account(), await copied.account()) == (None, None)
    assert await laptop.account()
    site.clock.skip(400 * 86400)
    assert await laptop.account() is None


async def test_the_store_holds_an_argon2_hash_and_no_secret(real_site, client):
    ann = await Device.signed_up(client)
    token = (await ann.api_token())["token"]
    stored = str(dump(real_site.redis))
    assert "$argon2id$" in stored
    for secret in (PASSWORD, ann.cookie[-43:], token[-43:]):
        assert secret not in stored


async def test_hashing_is_done_off_the_event_loop(client, monkeypatch):
    threads, real = [], passwords._HASHER

    class Watched:
        def __getattr__(self, name):
            def method(*arguments):
                threads.append(threading.current_thread())
                return getattr(real, name)(*arguments)

            return method

    monkeypatch.setattr(passwords, "_HASHER", Watched())
    await Device.signed_up(client)
    await Device.logged_in(client)
    assert len(threads) == 2
    assert threading.current_thread() not in threads


@pytest.mark.parametrize(
    ("change", "status", "cause"),
    [
        ({"name": "ANN"}, 409, "name is taken"),
        ({"name": " "}, 400, "name is empty"),
        ({"name": "b" * 41}, 413, "40 characters"),
        ({"name": "bo@example.org"}, 400, "cannot be a mail address"),
        ({"password": "short"}, 400, "8 to 256"),
        ({"password": "p" * 257}, 413, "8 to 256"),
        ({"email": "bo@example.org\nBcc: x@example.org"}, 400, "name@example.org"),
        ({"admin": True}, 400, "unknown field"),
    ],
)
async def test_a_bad_sign_up_is_refused_by_name(real_site, client, change, status, cause):
    await Device.signed_up(client)
    new = {"name": "Bo", "password": PASSWORD} | change
    refusal = await Device(client).refused("POST", "/accounts", new)
    assert (refusal[0], cause in refusal[1]) == (status, True)
    assert real_site.redis.scard("meadhall:{accounts}:ids") == 1


@pytest.mark.parametrize(
    ("public_url", "name", "secure"),
    [(None, "meadhall", False), ("https://hall.example", "__Host-meadhall", True)],
)
async def test_the_cookie_is_closed_to_scripts_and_other_sites(real_site, public_url, name, secure):
    device = Device(await real_site.gateway(public_url=public_url))
    reply = await device.send("POST", "/accounts", {"name": "Ann", "password": PASSWORD})
    cookie = reply.cookies[name]
    assert (cookie["httponly"], cookie["samesite"], cookie["path"]) == (True, "Lax", "/")
    assert bool(cookie["secure"]) == secure
    assert cookie.value not in await reply.text()
    assert await device.account()


async def test_only_a_page_at_the_public_url_can_log_in_or_use_the_cookie(real_site):
    client = await real_site.gateway(public_url="https://hall.example")
    ann, rename = await Device.signed_up(client), ("PUT", "/account/name", {"name": "Eve"})
    own_address = str(client.make_url("").origin())
    for headers in (
        {"Origin": "https://other.example"},
        {"Origin": "http://hall.example"},
        {"Origin": own_address},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "same-site"},
    ):
        assert (await ann.refused(*rename, **headers))[0] == 403
        assert (await Device(client).refused("POST", "/session", RIGHT, **headers))[0] == 403
    assert (await ann.account())["name"] == "Ann"
    await ann.ok(*rename, Origin="https://hall.example")


async def test_an_unknown_name_and_a_wrong_password_look_the_same(client):
    await Device.signed_up(client)
    wrong = await Device(client).refused("POST", "/session", WRONG)
    assert wrong == await Device(client).refused("POST", "/session", WRONG | {"login": "Nobody"})
    assert wrong[0] == 401


async def test_guesses_are_throttled_across_gateways_and_do_not_lock_the_owner_out(real_site):
    settings = {"trusted_proxies": (ip_network("127.0.0.1"),), "rate_limits": False}
    gateways = [await real_site.gateway(**settings) for _ in range(2)]
    await Device.signed_up(gateways[0])
    real_site.clock.stop()
    away = [Device(gateway, headers={"X-Forwarded-For": "192.0.2.9"}) for gateway in gateways]
    await away[0].ok("POST", "/session", RIGHT)

    guesses = await asyncio.gather(*(d.refused("POST", "/session", WRONG) for d in away * 7))
    assert sorted(status for status, _ in guesses) == [401] * 10 + [429] * 4
    late = await away[0].send("POST", "/session", RIGHT)
    assert (late.status, late.headers["Retry-After"]) == (429, "90")
    await Device.logged_in(gateways[1])
    real_site.clock.skip(90)
    await away[1].ok("POST", "/session", RIGHT)


async def test_a_new_password_needs_the_old_one_and_logs_other_devices_out(client):
    laptop, phone = await Device.signed_up(client), await Device.logged_in(client)
    token = (await laptop.api_token())["token"]
    change = {"password": PASSWORD, "new_password": "smörgåsbord"}
    assert (await laptop.refused("PUT", "/account/password", change | {"password": "x"}))[0] == 403

    await laptop.ok("PUT", "/account/password", change)
    assert await laptop.account()
    assert await phone.account() is None
    await Device(client).ok("GET", "/account/seats", token=token)
    assert (await phone.refused("POST", "/session", RIGHT))[0] == 401
    phone = await Device.logged_in(client, password="smo\u0308rga\u030asbord")

    await phone.ok("DELETE", "/account/sessions")
    assert (await laptop.account(), (await phone.account())["name"]) == (None, "Ann")


async def test_a_new_name_frees_the_old_one(client):
    ann, bo = await Device.signed_up(client), await Device.signed_up(client, "Bo")
    assert (await bo.refused("PUT", "/account/name", {"name": "ann"}))[0] == 409
    await ann.ok("PUT", "/account/name", {"name": "O'Neil, Jr"})
    await bo.ok("PUT", "/account/name", {"name": "@everyone"})
    assert await (await Device.logged_in(client, "o'neil, jr")).account() == await ann.account()
    await Device.signed_up(client, "Ann")


async def test_the_operator_can_close_sign_ups_and_ask_for_an_account(real_site, client):
    await Device.signed_up(client)
    closed = await real_site.gateway(signups=False, require_account=True)
    guest, table = Device(closed), {"game": "ravens", "seats": 2}
    assert await guest.refused("POST", "/accounts", {"name": "Bo", "password": PASSWORD}) == (
        403,
        "Sign-ups are closed on this server.",
    )
    assert "Sign-ups are closed" in await (await closed.get("/account/signup")).text()
    assert (await guest.refused("POST", "/tables", table))[0] == 401

    ann = await Device.logged_in(closed)
    await guest.ok("POST", "/tables", table, token=(await ann.api_token())["token"])
    made = await ann.ok("POST", "/tables", table)
    joining = {"name": "Bo", "invite": made["invite"]}
    assert (await closed.post(f"{API}/tables/{made['id']}/seats", json=joining)).status == 201
