"""Players' URLs cannot reach private addresses.

Other addresses are only judged here, by functions that open no connection. Whatever is posted is
aimed at the test's own receiver, so a broken guard could reach nothing else.
"""

from ipaddress import ip_address, ip_network

import pytest

from services.notices import egress
from services.notices.egress import Egress, Post
from services.notices.errors import Undelivered
from services.play.errors import Malformed
from tests.support.hooks import PushBrowser, Receiver

LOOPBACK = (ip_network("127.0.0.1"),)
BARRED = """
    0.0.0.0 10.1.2.3 100.64.0.1 127.0.0.1 127.8.8.8 169.254.1.1 172.16.0.1 192.0.0.8 192.168.1.1
    198.18.0.1 224.0.0.1 240.0.0.1 255.255.255.255 :: ::1 ::127.0.0.1 ::ffff:127.0.0.1
    ::ffff:10.1.2.3 ::ffff:11.1.2.3 64:ff9b::10.1.2.3 2002:a01:203:: 2001::1 fc00::1 fe80::1
    fec0::1 ff0e::1
"""


@pytest.fixture
def hooks(monkeypatch):
    monkeypatch.setattr(egress, "look_up", lambda host: ["127.0.0.1"])
    monkeypatch.setattr(egress, "TIMEOUT_SECONDS", 120)
    with Receiver() as receiver:
        yield receiver


def test_only_public_addresses_are_allowed_unless_the_operator_names_more():
    def allowed(texts, *networks):
        guard = Egress([ip_network(each) for each in networks])
        return [text for text in texts.split() if guard.allows(ip_address(text))]

    assert allowed(BARRED) == []
    assert allowed("11.1.2.3 2a00::1") == ["11.1.2.3", "2a00::1"]
    assert allowed(BARRED, "192.168.0.0/16") == ["192.168.1.1"]


@pytest.mark.parametrize(
    "url",
    [
        *("", "hook.test", "file:///x", "ftp://hook.test", "http://", "http://a b.test"),
        *("http://hook.test:99999", "http://[::1", "http://a..b", "http://hook.test/\0"),
        *("http://127.0.0.1", "http://[::ffff:127.0.0.1]/", "http://hook.test/" + "x" * 2000),
    ],
)
def test_a_bad_url_is_refused_as_it_is_typed(url):
    with pytest.raises(Malformed):
        Egress(()).checked_url(url)


@pytest.mark.parametrize("answer", [["127.0.0.1"], ["::ffff:127.0.0.1"], ["127.0.0.1"] * 2])
async def test_the_address_that_a_name_resolves_to_is_judged(hooks, monkeypatch, answer):
    monkeypatch.setattr(egress, "look_up", lambda host: answer)
    with pytest.raises(Undelivered, match="private or local") as raised:
        await Egress(()).post(Post(f"http://hook.test:{hooks.port}/", {}, b""))
    assert (raised.value.lasting, hooks.posts) == (True, [])


async def test_a_number_is_judged_at_sending_too_and_the_operator_can_allow_it(hooks):
    with pytest.raises(Undelivered, match="private or local"):
        await Egress(()).post(Post(hooks.url, {}, b""))
    assert hooks.posts == []
    await Egress(LOOPBACK).post(Post(f"http://hook.test:{hooks.port}/", {}, b"word"))
    assert [post.body for post in hooks.posts] == [b"word"]


async def test_a_redirect_is_not_followed(hooks):
    hooks.statuses = [307]
    with pytest.raises(Undelivered, match="redirects"):
        await Egress(LOOPBACK).post(Post(f"{hooks.url}/first", {}, b""))
    assert [post.path for post in hooks.posts] == ["/first"]


async def test_a_hook_that_never_answers_is_given_up(hooks, monkeypatch):
    monkeypatch.setattr(egress, "TIMEOUT_SECONDS", 0.05)
    hooks.answering.clear()
    with pytest.raises(Undelivered, match="No answer") as raised:
        await Egress(LOOPBACK).post(Post(hooks.url, {}, b""))
    assert not raised.value.lasting


async def test_a_player_is_told_why_a_hook_or_a_push_was_barred(post, hooks):
    await post.start(private_hooks=())
    table, named = await post.table(), f"http://hook.test:{hooks.port}"
    assert (await post.ask(table, 0, "POST", kind="json", address=hooks.url)).status == 400
    await post.add(table, 0, kind="slack", address=f"{named}/hook")
    await post.add(table, 0, kind="push", address=f"{named}/push", keys=PushBrowser().keys)
    failures = [contact["failure"] for contact in await post.contacts(table, 0)]
    assert ["private or local" in failure for failure in failures] == [True, True]
    assert hooks.posts == []
