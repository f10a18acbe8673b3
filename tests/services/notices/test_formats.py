"""Each kind of contact gets its own format, in which names stay text and no secret travels."""

import re
from email.header import decode_header, make_header

import pytest
import structlog
from structlog.testing import capture_logs

from tests.support.hooks import PushBrowser, vapid_claims

NAMES = ["<b>x</b>", "O'Neil, Jr", "Þór 🐦", "@everyone <!here> <@1> *a* [b](c)"]


async def test_names_stay_text_everywhere(post):
    table = await post.table(NAMES, game="vikings", seats=4)
    vote, browser = {"topics": ["vote"]}, PushBrowser()
    discord = await post.hook(table, 1, "discord", mention="123456789", **vote)
    slack = await post.hook(table, 1, "slack", mention="U012AB3CD", **vote)
    ntfy, plain = await post.hook(table, 1, "ntfy", **vote), await post.hook(table, 1, **vote)
    push = await post.hook(table, 1, "push", keys=browser.keys, **vote)
    await post.mail(table, 1, "oneil@example.org", **vote)
    await table.send(3, {"type": "propose", "matter": {"type": "abandon"}})
    await post.wait(20)
    title = f"Your vote is needed: Vikings Gone Wild with {NAMES[0]}, {NAMES[2]} and {NAMES[3]}"
    text = f"{NAMES[3]} proposes to abandon the game, and needs your vote."
    url = f"{post.home}/tables/{table.id}#notice"

    (mail,) = post.smtp.mails
    assert (mail["Subject"], mail.get_content_type()) == (title, "text/plain")
    assert mail.get_content().startswith(f"{text}\n{url}=")
    assert plain()[0].json()["title"] == title
    assert browser.read(push()[0]) == {"title": title, "body": text, "url": url, "tag": table.id}

    (sent,) = ntfy()
    assert str(make_header(decode_header(sent.headers["Title"]))) == title
    assert (sent.headers["Click"], sent.body.decode()) == (url, f"{text}\n{url}")

    sent = discord()[0].json()
    assert sent["allowed_mentions"] == {"parse": [], "users": ["123456789"]}
    assert re.sub(r"\\(.)", r"\1", sent["content"]) == f"<@123456789> **{title}**\n{text}\n{url}"
    markup = re.findall(r"[<>@*\[]", re.sub(r"\\.", "", sent["content"]))
    assert "".join(markup) == "<@>****"

    sent = slack()[0].json()
    assert sent["text"].count("<") == 1 and "&lt;!here&gt;" in sent["text"]
    assert [(block["text"]["type"], block["text"]["text"]) for block in sent["blocks"]] == [
        ("plain_text", title),
        ("plain_text", text),
        ("mrkdwn", f"<@U012AB3CD> <{url}|Open in Meadhall>"),
    ]


async def test_a_push_is_encrypted_for_its_browser_and_signed_by_the_server(post):
    table, browser = await post.table(), PushBrowser()
    await post.hook(table, 0, "push", keys=browser.keys, topics=[])
    (sent,) = post.hooks.posts
    await post.start()
    claims = vapid_claims(sent, (await (await post.ask(table, 0)).json())["push_key"])
    assert (claims["aud"], claims["sub"]) == (post.hooks.url, post.home)
    assert 0 < claims["exp"] - post.clock() // 1000 <= 24 * 3600
    assert (sent.headers["Content-Encoding"], sent.headers["TTL"]) == ("aes128gcm", "86400")
    assert browser.read(sent)["title"] == "A test from Meadhall"
    assert b"Meadhall" not in sent.body


async def test_no_address_and_no_secret_gets_out(post, monkeypatch):
    monkeypatch.setattr("services.notices.office.log", structlog.get_logger())  # not a cached one
    table = await post.table()
    _, seat = await post.awaited(table)
    with capture_logs() as logged:
        await post.mail(table, seat, "marker@example.org")
        await post.add(table, seat, kind="json", address=f"{post.hooks.url}/marker")
        await post.pass_turn(table)
        post.smtp.refusals, post.hooks.statuses = ["451 Not now, marker@example.org"], [500]
        await post.wait(20)
        await post.wait(15)
    prompt = (await table.read(seat=seat))["prompt"]
    sent = post.smtp.mails[0].get_content() + post.hooks.posts[-1].body.decode()
    assert sent.count("it is your turn") == 3
    secrets = [*table.tokens, table.invite, prompt["text"], prompt["options"][0]["label"]]
    assert [secret for secret in secrets if secret in sent] == []

    assert f"{post.hooks.url}/marker" not in str(await post.contacts(table, seat))
    assert (await post.ask(table, None)).status == 401
    shown = [logged, post.seen, await post.contacts(table, 1 - seat)]
    await table.send(0, {"type": "resign"})
    for viewer in (None, 1 - seat):
        for tail in ("", "/log?after=0", "/export", "/scores"):
            shown.append(await (await table.get(tail, viewer)).text())
    assert [line["event"] for line in logged].count("notice not sent") == 2
    assert "marker" not in str(shown)


@pytest.mark.parametrize(
    ("contact", "cause"),
    [
        ({"kind": "pigeon"}, "$.kind"),
        ({"zone": "Mars/Olympus"}, "no time zone 'Mars/Olympus'"),
        ({"hour": 24}, "$.hour"),
        ({"topics": ["gossip"]}, "$.topics"),
        ({"mention": "123456789"}, "to mention"),
        ({"kind": "discord", "mention": "&1> @everyone"}, "to mention"),
        ({"kind": "push"}, "`keys`"),
        ({"kind": "push", "keys": {"p256dh": "Þ", "auth": "a"}}, "`keys`"),
        ({"kind": "mail"}, "mail address"),
    ],
)
async def test_a_bad_contact_is_refused_by_name(post, contact, cause):
    table = await post.table()
    reply = await post.ask(
        table, 0, "POST", **{"kind": "json", "address": post.hooks.url} | contact
    )
    assert (reply.status, cause in (await reply.json())["detail"]) == (400, True)
    assert await post.contacts(table, 0) == []


async def test_without_mail_settings_all_else_works(post):
    await post.start(smtp_url=None)
    table = await post.table()
    refused = await post.ask(table, 0, "POST", kind="mail", address="ann@example.org")
    assert (refused.status, "no mail settings" in await refused.text()) == (409, True)
    await post.hook(table, 0)
    notices = await (await post.ask(table, 0)).json()
    assert (notices["mail"], notices["contacts"][0]["status"]) == (False, "sent")
