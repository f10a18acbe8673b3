import asyncio
import hashlib

import pytest

from tests.support.hall import API, Sitting, bearer, dump


async def test_the_games_are_listed_with_their_variants(client):
    games = {
        game["id"]: game for game in (await (await client.get(f"{API}/games")).json())["games"]
    }

    (variant,) = games["ravens"]["variants"]
    assert games["ravens"]["name"] == "Odin's Ravens"
    assert (variant["id"], variant["min_seats"], variant["max_seats"]) == ("standard", 2, 2)


async def test_the_game_starts_when_the_last_seat_is_taken(client):
    table = await Sitting.open(client, people=["Ann"])
    waiting = await table.read(seat=0)
    assert (waiting["status"], waiting["prompt"], waiting["scores"]) == ("open", None, [0, 0])
    assert waiting["players"][1] is None

    joined = await (await table.join("Bo")).json()

    frame = await table.read(seat=0)
    assert (joined["seat"], joined["receipt"]["seq"], joined["receipt"]["table"]) == (
        1,
        3,
        table.id,
    )
    assert (frame["status"], frame["waiting_on"]) == ("playing", [0, 1])


async def test_of_ten_people_racing_through_two_gateways_two_are_seated(real_site):
    one = await Sitting.open(await real_site.gateway(), people=[])
    other = one.through(await real_site.gateway())

    replies = await asyncio.gather(*((one, other)[n % 2].join(f"P{n}") for n in range(10)))

    assert sorted(reply.status for reply in replies) == [201] * 2 + [409] * 8
    assert {(await reply.json()).get("seat") for reply in replies} == {0, 1, None}
    assert {(await reply.json()).get("rule") for reply in replies} == {"TBL-1.2", None}


async def test_joining_again_with_the_same_key_or_the_token_takes_no_second_seat(real_site):
    table = await Sitting.open(await real_site.gateway(), people=[])
    first = await (await table.join("Ann", key="k", nonce="n")).json()

    retried = await table.through(await real_site.gateway()).join("Ann", key="k", nonce="n")
    body = {"name": "Ann", "invite": table.invite}
    reopened = await table.client.post(
        table.path("/seats"), json=body, headers=bearer(first["token"])
    )

    for again in (await retried.json(), await reopened.json()):
        assert [again[part] for part in ("seat", "token", "receipt")] == [
            first[part] for part in ("seat", "token", "receipt")
        ]
    assert (await table.join("Eve", key="k", nonce="n")).status == 409
    assert await table.seq() == 2


async def test_names_and_tokens_stay_out_of_the_stream_and_tokens_out_of_the_store(real_site):
    table = await Sitting.open(await real_site.gateway(), people=[])
    token = (await (await table.join("Marker Name")).json())["token"]

    assert "Marker Name" not in repr(dump(real_site.redis, "*:commits"))
    assert "Marker Name" in repr(dump(real_site.redis))
    for secret in (token, table.invite):
        assert secret not in repr(dump(real_site.redis))


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("<b>x</b>", "<b>x</b>"),
        ("Þór 🐦", "Þór 🐦"),
        ("  O'Neil,\t Jr\n", "O'Neil, Jr"),
        ("{0}", "{0}"),
    ],
)
async def test_a_name_stays_text(client, typed, shown):
    table = await Sitting.open(client, people=[typed])

    assert (await table.read())["players"][0]["name"] == shown
    assert (await table.log())[1]["events"][0]["text"] == f"{shown} sits down."


async def test_links_follow_the_public_url(real_site):
    client = await real_site.gateway(public_url="https://hall.example/")
    table = await Sitting.open(client, people=["Ann"])
    page = f"https://hall.example/tables/{table.id}"

    assert (await table.read("/invite", 0))["invite_url"] == f"{page}#invite={table.invite}"
    joined = await (await table.join("Bo")).json()
    assert joined["url"] == f"{page}#seat={joined['token']}"
    assert (await table.get("/invite")).status == 401


async def test_a_table_serves_the_pack_that_its_first_commit_pinned(client):
    table = await Sitting.open(client)

    body = await (await table.get("/pack")).read()
    assert hashlib.sha256(body).hexdigest() == (await table.log())[0]["events"][0]["pack"]
