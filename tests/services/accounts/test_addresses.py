"""Confirming an address and resetting a password, through a real SMTP server."""

import asyncio

import pytest

from services.gateway.accounts.entering import MAILING
from services.store.keys import AGENDA
from tests.support.hall import eventually
from tests.support.mail import MailServer, links_in
from tests.support.members import PASSWORD, Device

ANN = "ann@example.org"
SITE = "https://hall.example"


class Post:
    """A gateway and a worker that send mail."""

    def __init__(self, site, client, smtp):
        self.site, self.client, self.smtp = site, client, smtp

    async def delivered(self):
        await asyncio.gather(*self.client.app[MAILING])
        await eventually(lambda: not self.site.redis.zcard(AGENDA))
        return self.smtp.mails

    async def ticket(self, address, page):
        await self.delivered()
        link, _, ticket = links_in(self.smtp.to(address)[-1])[1].partition("#")
        assert link == f"{SITE}/account/{page}"
        return {"ticket": ticket}

    async def confirmed(self, name="Ann"):
        device = await Device.signed_up(self.client, name, email=ANN)
        await device.ok("POST", "/account/confirm", await self.ticket(ANN, "confirm"))
        return device

    async def reset(self, login=ANN):
        await Device(self.client).ok("POST", "/account/forgot", {"login": login})
        return await self.ticket(ANN, "reset") | {"new_password": "a new password"}


@pytest.fixture
async def post(real_site):
    with MailServer() as smtp:
        await real_site.worker(smtp_url=smtp.url, public_url=SITE)
        yield Post(real_site, await real_site.gateway(smtp_url=smtp.url, public_url=SITE), smtp)


async def test_an_address_gets_nothing_but_its_confirmation_until_that_is_opened(post):
    ann = await Device.signed_up(post.client, email="ann@EXAMPLE.org")
    for login in ("Ann", ANN):
        await ann.ok("POST", "/account/forgot", {"login": login})
    assert len(await post.delivered()) == 1
    assert (await ann.account())["email"] is None

    first = await post.ticket(ANN, "confirm")
    await ann.ok("POST", "/account/email/resend")
    second, phone = await post.ticket(ANN, "confirm"), Device(post.client)
    assert (await phone.refused("POST", "/account/confirm", first))[0] == 403
    await phone.ok("POST", "/account/confirm", second)
    assert await phone.account() is None
    account = await (await Device.logged_in(post.client, "Ann@example.org")).account()
    assert (account["email"], account["unconfirmed_email"]) == (ANN, None)


async def test_a_reset_works_once_and_ends_every_log_in_and_token(post):
    ann = await post.confirmed("<b>x</b>")
    token, reset, phone = (await ann.api_token())["token"], await post.reset(), Device(post.client)
    assert "\n<b>x</b>\n" in post.smtp.mails[-1].get_content()
    assert post.smtp.mails[-1].get_content_type() == "text/plain"
    assert (await phone.refused("POST", "/account/confirm", {"ticket": reset["ticket"]}))[0] == 403
    assert (await phone.refused("GET", "/account/seats", token=reset["ticket"]))[0] == 401
    assert (await phone.refused("POST", "/account/reset", reset | {"new_password": "x"}))[0] == 400

    await phone.ok("POST", "/account/reset", reset)
    assert ((await phone.account())["email"], await ann.account()) == (ANN, None)
    assert (await phone.refused("GET", "/account/seats", token=token))[0] == 401
    assert (await phone.refused("POST", "/account/reset", reset))[0] == 403
    await Device.logged_in(post.client, ANN, "a new password")


async def test_a_reset_lapses_after_an_hour_or_when_the_address_goes(post):
    ann = await post.confirmed()
    late = await post.reset("Ann")
    post.site.clock.skip(3600)
    assert (await ann.refused("POST", "/account/reset", late))[0] == 403
    orphaned = await post.reset()
    await ann.ok("PUT", "/account/email", {"email": None, "password": PASSWORD})
    assert (await ann.refused("POST", "/account/reset", orphaned))[0] == 403


async def test_no_reply_tells_whether_an_address_has_an_account(post):
    await post.confirmed()
    post.site.clock.stop()

    async def answers(login):
        asker = Device(post.client)
        replies = [await asker.send("POST", "/account/forgot", {"login": login}) for _ in range(6)]
        return [(reply.status, await reply.text()) for reply in replies]

    known = await answers(ANN)
    assert known == await answers("nobody@example.org")
    assert [status for status, _ in known] == [202] * 5 + [429]

    await post.delivered()
    bo = await Device.signed_up(post.client, "Bo", email=ANN)
    refusal = await bo.refused("POST", "/account/confirm", await post.ticket(ANN, "confirm"))
    assert refusal[0] == 409
    assert {mail["X-Envelope-To"] for mail in post.smtp.mails} == {ANN}


async def test_the_old_address_holds_until_the_new_one_is_confirmed(post):
    ann, change = await post.confirmed(), {"email": "new@example.org", "password": PASSWORD}
    assert (await ann.refused("PUT", "/account/email", change | {"password": "x"}))[0] == 403
    assert (await ann.ok("PUT", "/account/email", change))["email"] == ANN
    await ann.ok("POST", "/account/confirm", await post.ticket("new@example.org", "confirm"))
    assert (await ann.account())["email"] == "new@example.org"
    assert (await ann.refused("POST", "/session", {"login": ANN, "password": PASSWORD}))[0] == 401


async def test_a_mailed_link_never_follows_the_host_header(post):
    client = await post.site.gateway(smtp_url=post.smtp.url)
    new = {"name": "Ann", "password": PASSWORD, "email": ANN}
    await Device(client).ok("POST", "/accounts", new, Host="other.example")
    (mail,) = await post.delivered()
    assert links_in(mail)[1].startswith(str(client.make_url("/account/confirm#")))
    assert "other.example" not in mail.get_content()


async def test_without_smtp_the_rest_works_and_the_pages_say_so(real_site, client):
    ann = await Device.signed_up(client, email=ANN)
    assert (await ann.ok("GET", "/session"))["mail"] is False
    status, detail = await ann.refused("POST", "/account/forgot", {"login": "Ann"})
    assert (status, "sends no mail" in detail) == (409, True)
    assert not real_site.redis.exists(AGENDA)
    for page in ("/account", "/account/signup", "/account/forgot"):
        assert "sends no mail" in await (await client.get(page)).text()
