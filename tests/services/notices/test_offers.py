"""Invitations and rematches are told once, and only while they stand."""

import pytest

from tests.support.hall import Sitting
from tests.support.lobby import ask, do
from tests.support.members import Device


@pytest.fixture
async def cy(post):
    return await Device.signed_up(post.client, "Cy")


async def hook_of(post, device, topic="game"):
    contact = {"kind": "json", "address": f"{post.hooks.url}/{topic}", "topics": [topic]}
    await device.ok("POST", "/account/notices", contact)
    await post.wait()
    return post.inbox(f"/{topic}")


async def inviting_cy(post):
    table = await post.table(["Ann"], game="vikings", seats=3)
    assert (await ask(table, "POST", "/invitations", 0, {"name": "Cy"}))[0] == 200
    return table


async def test_an_invitation_is_told_once_and_without_the_invite(post, cy):
    inbox, other_topic = await hook_of(post, cy), await hook_of(post, cy, "turn")
    table = await inviting_cy(post)
    await post.wait(20)
    (told,) = [each.json() for each in inbox()]
    assert told["title"] == "An invitation: Vikings Gone Wild with Ann"
    assert (told["url"], told["items"][0]["about"]) == (f"{post.home}/", "invitation")
    assert table.invite not in str(told)

    await ask(table, "POST", "/invitations", 0, {"name": "Cy"})
    await post.wait(20)
    assert inbox() == other_topic() == []


async def test_an_invitation_that_no_longer_stands_is_not_told(post, cy):
    inbox = await hook_of(post, cy)
    taken, declined, cancelled, left = [await inviting_cy(post) for _ in range(4)]
    await cy.sit(taken, "Cy")
    await cy.ok("DELETE", f"/account/invitations/{declined.id}")
    await ask(cancelled, "POST", "/cancel", 0)
    await do(left, 0, "leave_table")
    await post.wait(20)
    assert inbox() == []


async def test_strangers_cannot_flood_a_contact_with_invitations(post, cy):
    inbox = await hook_of(post, cy)
    for _ in range(11):
        await inviting_cy(post)
    await post.wait(20)
    assert (len(inbox()), len((await cy.ok("GET", "/account/games"))["offers"])) == (10, 11)


async def test_a_rematch_is_told_to_the_others_while_their_seat_is_free(post, cy):
    table = await post.table(["Ann", "Bo"], game="vikings", seats=3)
    await cy.sit(table, "Cy")
    inboxes = [await post.hook(table, 0), await post.hook(table, 1), await hook_of(post, cy)]
    await cy.ok("POST", f"/tables/{table.id}/commands", {"command": {"type": "resign"}}, "session")
    motion = await do(table, 0, "propose", matter={"type": "abandon"})
    await do(table, 1, "vote", motion=motion["seq"], agree=True)

    async def heard():
        await post.wait(20)
        return [[each.json()["text"] for each in inbox()] for inbox in inboxes]

    await heard()
    told = [f"Ann wants a rematch.\n{post.home}/tables/{table.id}#notice"]
    for expected in ([[], told, told], [[], [], []]):
        await ask(table, "POST", "/rematch", 0)
        assert await heard() == expected

    await ask(table, "DELETE", "/rematch", 1)
    again = (await ask(table, "POST", "/rematch", 0))[1]["rematch"]
    await Sitting(post.client, again["table"]["id"], again["invite"]).join("Bo", seat=1)
    assert await heard() == [[], [], told]

    await ask(table, "DELETE", "/rematch", 1)
    await ask(table, "POST", "/rematch", 0)
    await ask(table, "DELETE", "/rematch", 1)
    assert await heard() == [[], [], []]
