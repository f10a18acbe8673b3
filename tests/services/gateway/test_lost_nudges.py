"""Sockets at a gateway that hears nothing from pub/sub, and cannot tell."""

import pytest

from services.gateway.accounts import acting
from services.gateway.context import HALL
from services.gateway.live import stragglers
from services.store.channels import Channels
from services.talk.census import RENEW_MS
from tests.support.hall import Sitting, eventually, seqs_in, updates_until
from tests.support.members import Device
from tests.support.talk import listen, say, texts_in, until, until_said, whisper


@pytest.fixture(autouse=True)
def deaf(monkeypatch):
    listen = Channels.listen

    async def ignore(_):
        pass

    monkeypatch.setattr(Channels, "listen", lambda self, name, _: listen(self, name, ignore))
    monkeypatch.setattr(stragglers, "LOOK_SECONDS", 0.02)
    monkeypatch.setattr(acting, "RECHECK_SECONDS", 0.02)


@pytest.mark.parametrize("seat", [1, None])
async def test_the_last_move_arrives(real_site, client, seat):
    await real_site.worker()
    table = await Sitting.open(client)
    async with table.live(seat) as ws:
        updates = await updates_until(ws, 3)
        await table.move()

        assert seqs_in(updates + await updates_until(ws, 4)) == [1, 2, 3, 4]


async def test_the_last_word_arrives(client):
    table = await Sitting.open(client)
    async with listen(table, 1, "talk=table,private") as ws:
        await until(ws, lambda message: message.get("feed") == "private")
        await say(table, 0, "table", "Aloud")
        await whisper(table, 0, 1, "Aside")

        assert texts_in(await until_said(ws, "Aside")) == ["Aloud", "Aside"]


async def test_a_feed_that_is_closed_to_a_socket_is_not_read_again_and_again(client, monkeypatch):
    table, looks, reads = await Sitting.open(client), [], []
    talk, published = client.app[HALL].talk, stragglers.published
    read = talk.read
    await say(table, None, "watchers", "Not for players")
    monkeypatch.setattr(talk, "read", lambda *asked: reads.append(1) or read(*asked))
    async with listen(table, 0, "talk=watchers"):
        monkeypatch.setattr(stragglers, "published", lambda *of: looks.append(1) or published(*of))
        await eventually(lambda: reads and len(looks) > 8)

    assert len(reads) <= 2


async def test_who_is_there_arrives(real_site, client):
    table = await Sitting.open(client)
    async with listen(table, None, "presence=true") as ws:
        for _ in range(2):
            real_site.clock.skip(RENEW_MS // 1000)
            await client.app[HALL].census.tick()

        assert (await until(ws, lambda message: message.get("watchers")))[-1]["watchers"] == 1


async def test_a_socket_is_closed_once_its_key_has_ended(client):
    table, ann = await Sitting.open(client, ["Bo"]), await Device.signed_up(client)
    await ann.sit(table, "Ann")
    async with ann.live(table) as ws:
        await ws.receive_json(timeout=60)
        await ann.send("DELETE", "/session")

        assert (await ws.receive(timeout=60)).data == 1008
