"""One person's games, and rematches."""

import asyncio

import pytest

from services.play.tables import Tables
from services.store.link import Link
from tests.support.hall import API, Sitting
from tests.support.lobby import among, ask, do, games_of, settled
from tests.support.members import Device

FIRST, SECOND = ({"settings": {"first_player": raven}} for raven in ("huginn", "muninn"))


async def test_what_waits_for_me_comes_first_by_urgency_then_the_rest(
    real_site, client, monkeypatch
):
    async def table(**terms):
        real_site.clock.skip(1)
        made = await Sitting.open(client, **terms)
        if terms.get("settings") == SECOND["settings"]:
            while 0 in (await made.read(seat=0))["waiting_on"]:  # both draw before the first turn
                await made.move()
        return made

    real_site.clock.stop()
    finished, theirs, older, newer = [await table(**t) for t in (FIRST, SECOND, FIRST, FIRST)]
    day = await table(clock={"move_seconds": 86400}, **FIRST)
    hour = await table(clock={"move_seconds": 3600}, **FIRST)
    vote, dispute = await table(answer_seconds=7200, **SECOND), await table(**SECOND)
    gathering = await table(people=["Ann"])
    await do(vote, 1, "propose", matter={"type": "abandon"})
    while (await dispute.read(seat=1))["last_move"] is None:
        await dispute.move()
    await do(dispute, 1, "dispute", move=(await dispute.read(seat=1))["last_move"], text="No")
    real_site.clock.skip(1)
    await do(finished, 0, "resign")
    expected = [
        (hour, "waiting", "move"),
        (vote, "waiting", "vote"),
        (day, "waiting", "move"),
        (dispute, "waiting", "dispute"),
        (older, "waiting", "move"),
        (newer, "waiting", "move"),
        (gathering, "running", None),
        (theirs, "running", None),
        (finished, "finished", None),
    ]
    seats = sorted(((each, 0) for each, _, _ in expected), key=lambda seat: seat[0].id)

    from_streams = await games_of(client, *seats)
    assert [
        (game["table"]["id"], game["group"], game["need"] and game["need"]["what"])
        for game in from_streams["games"]
    ] == [(each.id, group, need) for each, group, need in expected]

    await real_site.worker()
    await settled(real_site)
    reads, send = [], Link.calls

    def counting(link, calls, **options):
        reads.extend([len(calls)] * (calls[0][0] == "HMGET"))
        return send(link, calls, **options)

    monkeypatch.setattr(Link, "calls", counting)
    monkeypatch.setattr(Tables, "hold", None)
    assert await games_of(client, *seats) == from_streams
    assert reads == [2 * len(seats)]


async def test_an_account_has_its_games_on_any_device_and_a_former_seat_is_nobodys(client):
    laptop = await Device.signed_up(client)
    kept, left = [await among(client, laptop, bots=["random"], **FIRST) for _ in range(2)]
    await do(left, 0, "hand_over", to="bot")
    handed, renewed, as_guest = [await Sitting.open(client, **SECOND) for _ in range(3)]
    await do(handed, 0, "hand_over", to="bot")
    await ask(renewed, "POST", "/link", 0)
    held = [{"table": t.id, "token": t.tokens[0]} for t in (handed, renewed, as_guest)]
    held += [{"table": "a" * 20, "token": "lost"}, {"table": left.id, "token": "wrong"}]

    phone = await Device.logged_in(client)
    mine = await phone.ok("POST", "/account/games", {"seats": held})
    assert [game["table"]["id"] for game in mine["games"]] == [kept.id, as_guest.id]
    assert mine["missing"] == sorted(["a" * 20, left.id])
    assert (await client.get(f"{API}/account/games")).status == 401


@pytest.mark.rules("RAV-2.6")
@pytest.mark.parametrize(("loser", "starter"), [(0, 0), (1, 1), (None, 1)])
async def test_one_rematch_opens_however_many_ask_and_the_loser_starts(
    real_site, client, loser, starter
):
    table = await Sitting.open(client, clock={"move_seconds": 9000}, **FIRST)
    assert (await ask(table, "POST", "/rematch", 0))[0] == 409
    if loser is None:
        motion = (await do(table, 0, "propose", matter={"type": "abandon"}))["seq"]
        await do(table, 1, "vote", motion=motion, agree=True)
    else:
        await do(table, loser, "resign")
    assert (await ask(table, "POST", "/rematch", None))[0] == 401
    ways = table, table.through(await real_site.gateway())

    replies = await asyncio.gather(*(ask(w, "POST", "/rematch", n) for w in ways for n in (0, 1)))
    ((id, invite),) = {(r["rematch"]["table"]["id"], r["rematch"]["invite"]) for _, r in replies}
    assert await real_site.store().journal.count() == 2

    again = Sitting(client, id, invite)
    await again.join("Bo", seat=1, nonce="Bo's second")
    assert (await games_of(client, (table, 1)))["offers"] == []
    (offer,) = (await games_of(client, (table, 0)))["offers"]
    assert (offer["table"]["id"], offer["seat"], offer["rematch_of"]) == (id, 0, table.id)
    joined = await again.join("Ann", seat=0, invite=offer["invite"], nonce="Ann's second")
    again.tokens.append((await joined.json())["token"])
    frame = await again.read(seat=0)
    assert (frame["view"]["first"], frame["clock"]["move_seconds"]) == (starter, 9000)
    await do(again, 0, "resign")
    nonces = [commit["command"].get("nonce") for commit in (await again.log())[1:3]]
    assert nonces == ["Bo's second", "Ann's second"]


async def test_a_rematch_keeps_the_bots_and_can_be_declined_and_asked_for_again(client):
    table = await Sitting.open(client, game="vikings", seats=3, bots=["random"], open=True)
    for seat in (0, 1):
        await do(table, seat, "resign")
    assert await table.read("/rematch", 1) == {"rematch": None}
    first = (await ask(table, "POST", "/rematch", 0))[1]["rematch"]["table"]
    assert [player and player["bot"] for player in first["players"]] == [None, None, "random"]
    assert (await Sitting(client, first["id"], "").join("Stranger")).status == 403

    assert (await ask(table, "DELETE", "/rematch", 1))[0] == 200
    assert (await table.read("/rematch", 0))["rematch"]["table"]["cancelled"]
    assert (await games_of(client, (table, 1)))["offers"] == []
    second = (await ask(table, "POST", "/rematch", 1))[1]["rematch"]["table"]
    assert (second["status"], second["id"] == first["id"]) == ("open", False)
