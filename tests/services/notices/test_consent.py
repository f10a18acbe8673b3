"""The links in mail: saying yes, saying no, and getting to one's seat."""

import pytest

from tests.support.hall import bearer
from tests.support.mail import links_in

ANN = "ann@example.org"


async def call_a_vote(post, table):
    await table.send(1, {"type": "propose", "matter": {"type": "abandon"}})
    await post.wait(20)


async def test_a_typed_address_gets_no_notice_until_its_owner_says_yes(post):
    table = await post.table()
    await post.add(table, 0, kind="mail", address=ANN, topics=["vote"])
    await call_a_vote(post, table)
    (asking,) = post.smtp.mails
    _, confirm, _ = links_in(asking)
    assert "Yes, send them" in await (await post.follow(confirm, "GET")).text()
    assert (await post.follow(confirm[:-1] + "x")).status == 404
    assert (await post.follow(confirm.replace("/confirm/", "/unsubscribe/"))).status == 404
    await post.wait()
    assert len(post.smtp.mails) == 1
    await post.follow(confirm)
    await post.wait()
    assert post.smtp.mails[1]["Subject"].startswith("Your vote is needed")


async def test_a_stranger_is_asked_only_a_few_times_and_can_refuse_for_good(post):
    async def ask(address):
        reply = await post.ask(await post.table(), 0, "POST", kind="mail", address=address)
        await post.wait()
        return reply.status

    spellings = [
        ANN,
        "Ann@example.org",
        "a.nn@example.org",
        "ann+1@example.org",
        "ann+2@EXAMPLE.org",
    ]
    assert [await ask(each) for each in spellings] == [201, 201, 201, 201, 429]
    assert len(post.smtp.mails) == 4
    assert (await post.follow(post.smtp.mails[0]["List-Unsubscribe"].strip("<>"))).status == 200
    post.clock.skip(365 * 86_400)
    assert await ask("ann+3@example.org") == 409
    assert len(post.smtp.mails) == 4


async def test_one_click_unsubscribes_and_a_scanners_visit_does_not(post):
    table = await post.table()
    await post.mail(table, 0, ANN, topics=["vote", "digest"])
    await call_a_vote(post, table)
    (mail,) = post.smtp.mails
    link = mail["List-Unsubscribe"].strip("<>")
    assert mail["List-Unsubscribe-Post"] == "List-Unsubscribe=One-Click"
    assert links_in(mail)[-1] == link
    for method in ("GET", "HEAD"):
        assert (await post.follow(link, method)).status == 200
    assert len(await post.contacts(table, 0)) == 1
    for _ in range(2):
        assert (await post.follow(link, data={"List-Unsubscribe": "One-Click"})).status == 200
    assert await post.contacts(table, 0) == []
    await post.wait(2 * 86_400)
    assert len(post.smtp.mails) == 1


@pytest.fixture
async def elsewhere(post):
    """A guest's table, and a way for them to ask for a link from a device that has no seat."""
    table = await post.table()
    await post.mail(table, 0, ANN, topics=["vote"])
    await call_a_vote(post, table)
    slip = links_in(post.smtp.mails[0])[0].partition("#notice=")[2]

    async def ask():
        assert (await post.follow(f"{post.home}/notices/recall/{slip}")).status == 200
        await post.wait()
        return links_in(post.smtp.mails[-1])[0]

    return table, ask


async def test_a_mailed_link_opens_the_seat_once_and_for_an_hour(post, elsewhere):
    table, ask = elsewhere
    link = await ask()
    assert "Open my seat" in await (await post.follow(link, "GET")).text()
    page, _, token = (await post.follow(link)).headers["Location"].partition("#seat=")
    frame = await (await post.client.get(table.path(), headers=bearer(token))).json()
    assert (page, frame["seat"]) == (f"/tables/{table.id}", 0)
    assert (await post.follow(link)).status == 403
    post.clock.skip(1)
    link = await ask()
    post.clock.skip(3600)
    assert (await post.follow(link)).status == 403


async def test_a_new_personal_link_shuts_out_an_earlier_address(post, elsewhere):
    table, ask = elsewhere
    await post.doors.renew_link(table.id, 0, (await table.read())["players"][0]["joined"])
    reply = await post.follow(await ask())
    assert (reply.status, "replaced" in await reply.text()) == (403, True)
