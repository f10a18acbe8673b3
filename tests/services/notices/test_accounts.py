"""An account chooses its notices once, for all its games."""

import pytest

from services.notices import digest
from services.notices.glimpse import glimpse
from tests.support.hall import dump
from tests.support.mail import links_in
from tests.support.members import PASSWORD, Device

NOTICES = "/account/notices"


@pytest.fixture
async def ann(post):
    return await Device.signed_up(post.client, email="marker@example.org")


async def add_hook(post, ann, *topics):
    contact = {"kind": "json", "address": f"{post.hooks.url}/marker", "topics": topics}
    await ann.ok("POST", NOTICES, contact)
    await post.wait()
    return post.inbox("/marker")


async def test_one_contact_hears_of_every_game_and_gets_one_digest(post, ann):
    inbox = await add_hook(post, ann, "turn", "digest")
    tables = [await post.table([name]) for name in ("Bo", "Cy")]
    for table in tables:
        await ann.sit(table, "Ann")
    await post.wait(20)
    assert sorted(each.json()["title"] for each in inbox()) == [
        "Your turn: Odin's Ravens with Bo",
        "Your turn: Odin's Ravens with Cy",
    ]
    await post.wait(86_400)
    (daily,) = inbox()
    assert daily.json()["title"] == "Waiting for you: 2 games"
    assert {item["table"] for item in daily.json()["items"]} == {table.id for table in tables}


async def test_a_digest_loads_no_finished_game_and_misses_none_without_a_card(
    post, ann, monkeypatch
):
    inbox = await add_hook(post, ann, "digest")
    over, running, unprojected = [await post.table([name]) for name in ("Bo", "Cy", "Di")]
    for table in (over, running, unprojected):
        await ann.sit(table, "Ann")
    await over.send(0, {"type": "resign"})
    await post.wait(20)
    await post.store.models.drop(unprojected.id)
    loaded = []
    monkeypatch.setattr(digest, "glimpse", lambda of, id: loaded.append(id) or glimpse(of, id))
    await post.wait(86_400)
    assert [each.json()["title"] for each in inbox()] == ["Waiting for you: 2 games"]
    assert sorted(loaded) == sorted([running.id, unprojected.id])


async def test_a_claimed_seat_is_covered_at_once_and_no_address_is_told_twice(post, ann):
    inbox = await add_hook(post, ann, "clock", "vote")
    table = await post.table(clock={"move_seconds": 400})
    await post.wait(20)
    await ann.ok("POST", "/account/seats", {"table": table.id, "token": table.tokens[0]})
    await post.wait(280)
    assert [each.json()["items"][0]["about"] for each in inbox()] == ["soon"]

    await post.add(table, 0, kind="json", address=f"{post.hooks.url}/marker", topics=["vote"])
    inbox()
    await table.send(1, {"type": "propose", "matter": {"type": "abandon"}})
    await post.wait(20)
    assert len(inbox()) == 1


async def test_the_accounts_confirmed_address_needs_no_second_yes(post, ann):
    await post.wait()
    ticket = links_in(post.smtp.mails[0])[1].partition("#")[2]
    await ann.ok("POST", "/account/confirm", {"ticket": ticket})
    for address, confirmed in (("marker@example.org", True), ("other@example.org", False)):
        added = await ann.ok("POST", NOTICES, {"kind": "mail", "address": address})
        assert added["confirmed"] is confirmed


async def test_an_api_token_cannot_add_a_contact(post, ann):
    table, token = await post.table(["Bo"]), (await ann.api_token())["token"]
    await ann.sit(table, "Ann")
    contact = {"kind": "mail", "address": "thief@example.org"}
    for path in (NOTICES, f"/tables/{table.id}/notices"):
        assert (await Device(post.client).refused("POST", path, contact, token))[0] == 403
    assert (await Device(post.client).refused("GET", NOTICES))[0] == 401


async def test_contacts_are_exported_and_erased_with_the_account(post, ann):
    table = await post.table(["Bo"])
    await ann.sit(table, "Ann")
    await add_hook(post, ann, "game", "digest")
    own = {"kind": "ntfy", "address": f"{post.hooks.url}/marker-of-seat"}
    await ann.ok("POST", f"/tables/{table.id}/notices", own, "session")
    await post.wait(20)
    exported = await ann.ok("GET", "/account/export")
    assert exported["notices"][0]["address"] == f"{post.hooks.url}/marker"
    assert exported["seats"][0]["notices"][0]["address"] == own["address"]

    post.hooks.posts.clear()
    await ann.ok("POST", "/account/delete", {"password": PASSWORD})
    assert "marker" not in str(dump(post.site.redis))
    await post.wait(86_400)
    assert post.hooks.posts == []
