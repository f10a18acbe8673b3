"""A crash stores nothing wrong, touches one table, shows up, and clears when it heals."""

import msgspec
import pytest

from domain.table.aggregate import Table
from services.operating.doctor import examine
from services.operating.tables import Steward
from services.play.tables import Tables
from services.store.keys import table_keys
from services.workers import projector
from services.workers.rebuild import rebuild_store
from tests.support.crashing import HAND, RAVENS, crashing, shows
from tests.support.exports import verified
from tests.support.hall import Sitting, dump, eventually

DRAW = {"type": "draw", "piles": ["flight"] * 5}


async def faults(site):
    store = site.store()
    found = await examine(store, store.link, site.clock, lambda *_: None)
    assert HAND not in msgspec.json.encode(found).decode()
    return [finding for finding in found.findings if finding.level == "fault"]


async def steward(site):
    store = site.store()
    return Steward(Tables(store), await store.server_key(), site.clock)


async def reaches(table, seq):
    return (await table.read())["seq"] >= seq


async def test_a_rule_that_crashes_halfway_stores_nothing_and_shows_until_play_goes_on(
    real_site, client
):
    table, store = await Sitting.open(client), real_site.store()
    before, began = await table.read(seat=0), real_site.clock()
    with crashing(RAVENS, "decide", afterwards=True):
        replies = [await table.send(0, DRAW) for _ in range(2)]
    await real_site.worker()

    assert [reply.status for reply in replies] == [500, 500]
    assert HAND not in await replies[0].text()
    assert await table.read(seat=0) == before
    await eventually(lambda: shows(real_site, client, tables_behind=0, tables_failing=1))
    (finding,) = await faults(real_site)
    failure = finding.failure
    assert (failure.table, failure.seq, failure.doing, failure.times) == (table.id, 3, "request", 2)
    assert began <= failure.since <= failure.at
    assert "ZeroDivisionError in support/crashing.py" in finding.text
    assert HAND not in str(dump(real_site.redis))

    await table.move()
    await eventually(lambda: shows(real_site, client, tables_failing=0))
    assert await store.failures.all() == []


@pytest.mark.parametrize(
    ("owner", "name", "doing"), [(projector, "project", "models"), (Table, "sight", "bot")]
)
async def test_a_crash_in_a_worker_holds_up_one_table_and_heals_unaided(
    real_site, client, owner, name, doing
):
    terms = {"people": ["Ann"], "bots": ["standard"]}
    stuck, other = await Sitting.open(client, **terms), await Sitting.open(client, **terms)
    with crashing(owner, name, when=lambda table, *_: table.id == stuck.id):
        await real_site.worker()
        await eventually(lambda: reaches(other, 3))
        await eventually(lambda: shows(real_site, client, tables_failing=1))

        assert [(each.table, each.failure.doing) for each in await faults(real_site)] == [
            (stuck.id, doing)
        ]
        assert await stuck.seq() == 2
        assert await (await steward(real_site)).stuck() == [stuck.id]
        assert (await (await steward(real_site)).retry(stuck.id)).doing == doing

    await eventually(lambda: shows(real_site, client, tables_failing=0, tables_behind=0))
    assert await reaches(stuck, 3)


async def test_a_crash_in_calling_time_shows_and_heals(real_site, client):
    table = await Sitting.open(client, clock={"move_seconds": 3600, "on_timeout": "forfeit"})
    await real_site.worker()
    with crashing(Table, "propose"):
        real_site.clock.skip(3600)
        await eventually(lambda: shows(real_site, client, tables_failing=1))
        assert (await faults(real_site))[0].failure.doing == "clock"

    await eventually(lambda: shows(real_site, client, tables_failing=0))
    assert (await table.read(seat=0))["status"] == "finished"


async def test_a_crash_on_a_socket_shows_and_a_retry_clears_it(real_site, served):
    store, _, client = served
    table = await Sitting.open(client)
    with crashing(RAVENS, "options"):
        async with table.live(0) as ws:
            assert (await ws.receive(timeout=60)).data == 1011
        await eventually(store.failures.count)
        assert await (await steward(real_site)).retry(table.id)

    assert await (await steward(real_site)).retry(table.id) is None
    assert await store.failures.count() == 0


@pytest.mark.rules("TBL-4.2")
async def test_the_operator_ends_a_game_whose_every_rule_crashes(real_site, client):
    table = await Sitting.open(client)
    await table.play(5)
    with crashing(RAVENS, "decide", "question", "options", "scores", "view", "winners"):
        await real_site.worker()
        await eventually(lambda: shows(real_site, client, tables_failing=1))

        await (await steward(real_site)).end(table.id)

        await eventually(lambda: shows(real_site, client, tables_failing=0, tables_behind=0))
        for frame in (await table.read(), await table.read(seat=0)):
            assert (frame["status"], frame["winners"], frame["scores"]) == ("finished", [], [0, 0])
        assert "operator ends the game" in (await table.log())[-1]["events"][0]["text"]
        export = await (await table.get("/export")).read()

    assert verified(export).verdict == "sound"
    assert (await table.read(seat=0))["view"]


async def test_a_rebuild_folds_each_commit_once_while_a_table_moves_on(
    real_site, client, monkeypatch
):
    table, store, workers = await Sitting.open(client), real_site.store(), real_site.store()
    await table.play(70)
    save, project, folded, moves = store.models.save, projector.project, [], iter(range(3))

    async def overtaken(*what):
        if next(moves, None) is not None:
            await table.move()
            monkeypatch.setattr(projector, "project", project)
            await projector.catch_up(Tables(workers), table.id)
            monkeypatch.setattr(projector, "project", counting)
        return await save(*what)

    def counting(aggregate, entries, texts):
        folded.extend(entry.commit.seq for entry in entries)
        return project(aggregate, entries, texts)

    monkeypatch.setattr(store.models, "save", overtaken)
    monkeypatch.setattr(projector, "project", counting)
    await rebuild_store(store, lambda *_: None)
    models = table_keys(table.id).models + "*"
    built = dump(real_site.redis, models)

    assert folded == list(range(1, 77))
    await rebuild_store(workers, lambda *_: None)
    assert dump(real_site.redis, models) == built
