"""Exporting and deleting an account."""

import json

from click.testing import CliRunner

from services.accounts.accounts import Accounts
from services.cli import main
from services.play.tables import Tables
from services.store.keys import table_keys
from tests.support.hall import API, Sitting, dump, eventually
from tests.support.members import PASSWORD, Device

MARKS = (
    "Gudrun",
    "gudrun@",
    "Sibyl",
    "grievance",
    "scheme",
    "banter",
    "whisper",
    "jotting",
    "Golem",
    "draw_flight_cards",
)


async def busy_account(client):
    """Gudrun plays seat 1 as Sibyl, and leaves a marked word wherever one can be left."""
    table = await Sitting.open(client, ["Bo"], listed=True)
    device = await Device.signed_up(client, "Gudrun", email="gudrun@example.org")
    await device.sit(table, "Sibyl")
    table.tokens.append((await device.api_token("Golem"))["token"])
    await table.play(4)
    for seat, text in ((1, "a grievance"), (0, "Bo's own complaint")):
        reply = await table.send(seat, {"type": "dispute", "move": 4 + seat, "text": text})
        assert reply.status == 200, await reply.text()
    for method, tail, body in (
        ("PUT", "/plan", {"plan": {"a": "scheme"}}),
        ("PUT", "/orders/draw_flight_cards", None),
        ("PUT", "/notes", {"text": "a jotting", "version": 0}),
        ("POST", "/talk/table", {"text": "some banter"}),
        ("POST", "/talk/private", {"text": "a whisper", "to": {"seat": 0}}),
    ):
        await device.ok(method, f"/tables/{table.id}{tail}", body, "session")
    return table, device


def marks_in(anything):
    return {mark for mark in MARKS if mark.lower() in str(anything).lower()}


async def test_the_export_has_all_that_is_the_accounts_and_no_secret_or_other_player(client):
    table, device = await busy_account(client)
    export = await device.ok("GET", "/account/export")
    assert marks_in(export) == set(MARKS)
    (seat,) = export["seats"]
    assert (seat["table"], seat["seat"], seat["texts"][0]) == (
        table.id,
        1,
        {"seq": 3, "text": "Sibyl"},
    )
    for absent in ("argon2", "Bo's own", table.tokens[1][-43:], device.cookie[-43:]):
        assert absent not in json.dumps(export)


async def test_deletion_erases_every_word_and_the_game_still_verifies(real_site, client, tmp_path):
    await real_site.worker()
    table, device = await busy_account(client)
    running = table.through(await real_site.gateway())
    await running.read(seat=0)
    finished = await Sitting.open(client, ["Bo"], listed=True)
    await device.sit(finished, "Sibyl")
    link = await device.ok("POST", f"/tables/{finished.id}/link", None, "session")
    await finished.send(0, {"type": "resign"})

    def projected():
        return not any(
            real_site.redis.zcard(table_keys(t.id).shard.behind) for t in (table, finished)
        )

    await eventually(projected)
    assert marks_in(dump(real_site.redis)) == set(MARKS)
    assert "Sibyl" in str(dump(real_site.redis, "*:model:*"))
    assert (await device.refused("POST", "/account/delete", {"password": "wrong"}))[0] == 403

    old_cookie = Device(client, device.cookie)
    await device.ok("POST", "/account/delete", {"password": PASSWORD})
    assert (await finished.read())["players"][1]["name"] == "Seat 2"
    await eventually(projected)
    assert marks_in(dump(real_site.redis)) == set()
    assert real_site.redis.keys("*{accounts}*") == real_site.redis.keys("*:owners") == []
    assert await old_cookie.account() is None
    assert (await table.get(seat=1)).status == 401
    assert (await device.refused("GET", f"/tables/{finished.id}", token=link["token"]))[0] == 403

    frame = await running.read(seat=0)
    assert (frame["status"], frame["winners"]) == ("finished", [0])
    cards = (await (await client.get(f"{API}/tables")).json())["tables"]
    assert [[player["name"] for player in card["players"]] for card in cards] == [
        ["Bo", "Seat 2"]
    ] * 2
    export = await (await running.get("/export")).read()
    assert marks_in((export, await running.log(0))) == set()
    assert b"Bo's own complaint" in export
    (file := tmp_path / "game.jsonl").write_bytes(export)
    assert CliRunner().invoke(main, ["verify", str(file)]).exit_code == 0
    await Device.signed_up(client, "Gudrun")


async def test_deleting_a_former_player_leaves_their_substitute_alone(real_site, client):
    table, _ = await busy_account(client)
    await table.send(1, {"type": "hand_over", "to": "substitute"})
    (opening,) = (await table.read("/invite", 1))["others"]
    table.tokens[1] = (await (await table.join("Cy", invite=opening["invite"])).json())["token"]
    reply = await table.send(1, {"type": "dispute", "move": 6, "text": "Cy's complaint"})
    assert reply.status == 200, await reply.text()
    await client.put(table.path("/plan"), json={"plan": {"by": "Cy"}}, headers=table.headers(1))

    store = real_site.store()
    accounts = Accounts(Tables(store), await store.server_key(), real_site.clock)
    await accounts.data.delete((await accounts.records.find("gudrun")).account.id)
    assert marks_in(dump(real_site.redis)) == set()
    frame = await table.read(seat=1)
    assert (frame["status"], frame["players"][1]["name"]) == ("playing", "Cy")
    assert await table.read("/plan", 1) == {"plan": {"by": "Cy"}}
    assert "Cy's complaint" in str(await table.log(0))
