"""An account's mails are rationed like those of notices, since anybody can ask for them."""

import asyncio

from services.gateway.accounts.entering import MAILING
from tests.support.mail import links_in
from tests.support.members import Device

ANN = "ann@example.org"


async def sign_up(post, name, address=ANN):
    device = await Device.signed_up(post.client, name, email=address)
    await post.wait()
    return device


async def forget(post):
    await Device(post.client).ok("POST", "/account/forgot", {"login": "Ann"})
    await asyncio.gather(*post.client.app[MAILING])
    await post.wait()


def last_ticket(post):
    return {"ticket": links_in(post.smtp.mails[-1])[1].partition("#")[2]}


async def test_sign_ups_and_notices_share_four_unanswered_mails_and_then_one_a_week(post):
    await post.add(await post.table(), 0, kind="mail", address=ANN)
    for n in range(4):
        last = await sign_up(post, f"Bo {n}", f"ann+{n}@example.org")
    await post.wait(6 * 86_400)
    assert (await last.refused("POST", "/account/email/resend"))[0] == 429
    assert len(post.smtp.mails) == 4
    await post.wait(86_400)
    await last.ok("POST", "/account/email/resend")
    await post.wait()
    await last.ok("POST", "/account/confirm", last_ticket(post))
    await sign_up(post, "An answered mail does not count")
    assert len(post.smtp.mails) == 6


async def test_a_confirmations_own_link_refuses_confirmations_and_resets(post):
    await (await sign_up(post, "Ann")).ok("POST", "/account/confirm", last_ticket(post))
    refuse = links_in(post.smtp.mails[0])[-1]
    assert post.smtp.mails[0]["List-Unsubscribe"] == f"<{refuse}>"
    assert (await post.follow(refuse)).status == 200
    await post.wait(365 * 86_400)
    bo = await sign_up(post, "Bo")
    assert (await bo.refused("POST", "/account/email/resend"))[0] == 409
    await forget(post)
    assert len(post.smtp.mails) == 1


async def test_unused_resets_stop_coming_but_cannot_shut_the_owner_out(post):
    ann = await sign_up(post, "Ann")
    await ann.ok("POST", "/account/confirm", last_ticket(post))
    for _ in range(6):
        await forget(post)
        await post.wait(3600)
    assert len(post.smtp.mails) == 1 + 4
    reset = last_ticket(post) | {"new_password": "a new password"}
    assert (await ann.refused("POST", "/account/reset", reset))[0] == 403
    await forget(post)
    await ann.ok("POST", "/account/reset", reset)
    await forget(post)
    assert len(post.smtp.mails) == 1 + 5
    assert (await ann.refused("POST", "/account/reset", reset))[0] == 403
