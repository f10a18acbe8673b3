"""A bug in a rule or a projector stores nothing wrong, and touches one table."""

import pytest

from domain.table import rules
from projections import models
from services.store.keys import table_keys
from services.workers.news import RETRY_FAILED_MS
from services.workers.rebuild import rebuild_store
from tests.support.hall import API, Sitting, dump, eventually, seqs_in, updates_until

DRAW = {"type": "draw", "piles": ["flight"] * 5}


class Bug:
    """Once the real function has done its work, it raises: but only at the chosen table."""

    def __init__(self, monkeypatch, module, name, table_of):
        self.table, self.crashes, real = None, 0, getattr(module, name)

        def crashing(first, *rest):
            result = real(first, *rest)
            if table_of(first).id == self.table:
                self.crashes += 1
                raise ZeroDivisionError
            return result

        monkeypatch.setattr(module, name, crashing)


@pytest.fixture
def rule_bug(monkeypatch):
    """By then the events have been applied to the cached table, and chance has been drawn."""
    return Bug(monkeypatch, rules, "decide", lambda decision: decision.table)


@pytest.fixture
def projector_bug(monkeypatch):
    """By then the commits have been folded, and the other models made."""
    return Bug(monkeypatch, models, "card_of", lambda table: table)


def stored(site, table):
    keys = table_keys(table.id)
    own = (keys.commits, keys.beside, keys.retries, keys.models, keys.standings)
    return [dump(site.redis, key) for key in own]


async def caught_up(site, table):
    """Each look moves the clock on, as far as a failed table waits to be tried again."""

    def look():
        site.clock.skip(RETRY_FAILED_MS // 1000)
        return site.redis.zscore(table_keys(table.id).shard.behind, table.id) is None

    await eventually(look)


async def assert_sound(site, table):
    await caught_up(site, table)
    before = stored(site, table)
    assert not (await rebuild_store(site.store(), lambda *_: None)).failed
    assert stored(site, table) == before
    for seq in range(1, await table.seq() + 1):
        assert (await table.read(f"/audit/{seq}"))["verdict"] == "sound"


async def test_a_crash_in_a_players_move(real_site, rule_bug):
    client = await real_site.gateway()
    await real_site.worker()
    broken, other = await Sitting.open(client), await Sitting.open(client)
    await caught_up(real_site, broken)
    before, frames = stored(real_site, broken), [await broken.read(seat=n) for n in (0, 1)]

    rule_bug.table = broken.id
    assert (await broken.send(0, DRAW, key="same")).status == 500

    assert stored(real_site, broken) == before
    assert [await broken.read(seat=n) for n in (0, 1)] == frames
    await other.play(5)
    await assert_sound(real_site, other)
    rule_bug.table = None
    assert (await (await broken.send(0, DRAW, key="same")).json())["receipt"]["seq"] == 4
    await assert_sound(real_site, broken)


async def test_a_crash_in_a_bots_move(real_site, rule_bug):
    client = await real_site.gateway()
    broken, other = [await Sitting.open(client, ["Ann"], bots=["random"]) for _ in range(2)]
    rule_bug.table = broken.id
    before = stored(real_site, broken)[:3]

    await real_site.worker()
    await eventually(lambda: rule_bug.crashes)
    await caught_up(real_site, other)

    assert (await other.log())[2]["by_bot"]
    assert stored(real_site, broken)[:3] == before
    rule_bug.table = None
    await assert_sound(real_site, broken)
    assert (await broken.log())[2]["by_bot"]


async def test_a_crash_in_a_projector(real_site, projector_bug):
    client = await real_site.gateway()
    await real_site.worker()
    broken, other = [await Sitting.open(client, listed=True) for _ in range(2)]
    await caught_up(real_site, broken)
    before = stored(real_site, broken)[3:]

    projector_bug.table = broken.id
    async with broken.live(after=3) as watcher:
        updates = await updates_until(watcher, 3)
        await broken.play(5)
        await other.play(5)
        await eventually(lambda: projector_bug.crashes)
        await caught_up(real_site, other)

        assert stored(real_site, broken)[3:] == before
        assert (await broken.read(seat=0))["seq"] == 8
        cards = (await (await client.get(f"{API}/tables")).json())["tables"]
        assert {card["id"]: card["seq"] for card in cards} == {broken.id: 3, other.id: 8}
        projector_bug.table = None
        await assert_sound(real_site, broken)
        assert seqs_in(updates + await updates_until(watcher, 8)) == [4, 5, 6, 7, 8]
