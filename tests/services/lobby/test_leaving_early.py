"""Leaving a table whose game has not started."""

import asyncio

from tests.support.exports import verified
from tests.support.hall import Sitting
from tests.support.lobby import among, ask, do, games_of, listed, look, settled
from tests.support.members import PASSWORD, Device


async def test_a_guest_leaves_and_the_next_takes_the_seat(real_site, client):
    await real_site.worker()
    table = await Sitting.open(client, [], open=True)
    table.tokens.append((await (await table.join("Ann", nonce="Ann's")).json())["token"])
    assert (await do(table, 0, "leave_table"))["players"] == [None, None]
    await settled(real_site)
    assert await listed(client, "status=open") == []
    assert await games_of(client, (table, 0)) == {"games": [], "offers": [], "missing": []}

    for name in ("Bo", "Cy"):
        status, problem = await ask(table, "GET", "", 0)
        assert (status, problem["rule"]) == (403, "TBL-1.7")
        table.tokens.append((await (await table.join(name, nonce=name)).json())["token"])
    assert (await ask(table, "GET", "", 0))[1]["rule"] == "TBL-1.7"
    told = [commit["events"][0]["text"] for commit in (await table.log())[1:]]
    assert told == ["Ann sits down.", "Ann leaves the table.", "Bo sits down.", "Cy sits down."]

    await table.read("/frames/3", 1)
    await do(table, 2, "resign")
    audits = [await table.read(f"/audit/{seq}", 1) for seq in (2, 3, 4)]
    assert [audit["verdict"] for audit in audits] == ["sound"] * 3
    assert "Bo sits down." in str(audits[2])
    assert verified(await (await table.get("/export")).read()).verdict == "sound"


async def test_an_account_that_left_can_be_invited_and_come_back_to_one_seat(client):
    laptop = await Device.signed_up(client, "Cy")
    phone = await Device.logged_in(client, "Cy")
    table = await Sitting.open(client, ["Ann"], game="vikings", seats=4)
    await laptop.sit(table, "Cy")
    await laptop.ok(
        "POST", f"/tables/{table.id}/commands", {"command": {"type": "leave_table"}}, "session"
    )
    assert (await laptop.ok("GET", "/account/games"))["games"] == []
    _, reply = await ask(table, "POST", "/invitations", 0, {"name": "Cy"})
    assert reply["invited"] == [{"name": "Cy", "declined": False}]

    seats = await asyncio.gather(laptop.sit(table, "Cy"), phone.sit(table, "Cy"))
    assert [each["seat"] for each in seats] == [1, 1]
    players = (await phone.frame(table))["players"]
    assert [player and player["name"] for player in players] == ["Ann", "Cy", None, None]


async def test_whoever_left_is_not_rated_and_can_erase_their_name(real_site, client):
    await real_site.worker()
    gone, winner, loser = [await Device.signed_up(client, name) for name in ("Ann", "Bo", "Cy")]
    table = await among(client, gone)
    await do(table, 0, "leave_table")
    await gone.ok("GET", "/account/seats")
    await gone.ok("GET", "/account/export")
    for device in (winner, loser):
        await device.sit(table, "Stayer")
    table.tokens.append((await loser.api_token())["token"])
    await do(table, 1, "resign")
    await settled(real_site)
    players = (await look(client, "/ratings/ravens"))["players"]
    assert [(each["name"], each["wins"]) for each in players] == [("Bo", 1), ("Cy", 0)]

    await gone.ok("POST", "/account/delete", {"password": PASSWORD})
    told = [commit["events"][0]["text"] for commit in (await table.read("/log"))["commits"][1:4]]
    assert told == ["Seat 1 sits down.", "Seat 1 leaves the table.", "Stayer sits down."]


async def test_only_whoever_has_sat_longest_can_cancel(client):
    table = await Sitting.open(client, ["Ann", "Bo", "Cy"], game="vikings", seats=4)
    status, problem = await ask(table, "POST", "/cancel", 1)
    assert (status, "Only the host" in problem["detail"]) == (403, True)

    await do(table, 0, "leave_table")
    table.tokens.append((await (await table.join("Di")).json())["token"])
    assert [(await ask(table, "POST", "/cancel", n))[0] for n in (0, 3, 2)] == [403] * 3
    assert (await table.read(seat=1))["status"] == "open"
    assert (await ask(table, "POST", "/cancel", 1))[0] == 200
    assert (await table.read(seat=2))["cancelled"]
