"""A finished game, taken into another server."""

import asyncio
from contextlib import suppress
from itertools import count

import pytest

from domain.games import TITLES
from domain.refusals import Refused
from services.play.errors import Conflict, Malformed
from services.play.importing import check_importable, import_table
from services.store.keys import table_keys
from tests.support import exports
from tests.support.exports import commits_of, played, revised, short_game, signed_again, verified
from tests.support.hall import API, Sitting, dump, eventually, seqs_in, updates_until
from tests.support.histories import eventful_game, forked_game

TITLE = next(iter(TITLES.values()))


async def imported(site, data):
    game = verified(data).contents
    check_importable(game)
    return await import_table(site.store(), game, site.clock)


async def export_of(table):
    return await (await table.get("/export")).read()


@pytest.mark.parametrize("title", TITLES.values(), ids=TITLES)
async def test_it_can_be_watched_replayed_and_audited_and_exports_to_the_same_bytes(
    real_site, client, title
):
    game = eventful_game(title)
    assert await imported(real_site, game.export())
    table = Sitting(client, game.table.id, "")
    frame = await table.read()
    assert (frame["status"], frame["imported"], frame["seq"]) == ("finished", True, game.last)
    assert frame["players"][0]["name"] == "Åsa"
    assert (await table.read("/frames/7?as=0"))["hash"] == game.entries[6].hash
    assert "That was\nno fair draw." in [commit.get("said") for commit in await table.log()]
    for seq in (1, 7, game.table.state.rewound_at, game.last):
        assert (await table.read(f"/audit/{seq}"))["verdict"] == "sound"
    async with table.live() as ws:
        assert seqs_in(await updates_until(ws, game.last)) == [*range(1, game.last + 1)]
    assert await export_of(table) == game.export()


async def test_a_fork_is_imported_without_its_original(real_site, client):
    fork = forked_game(TITLE)
    assert await imported(real_site, fork.export())
    table = Sitting(client, fork.table.id, "")
    assert (await table.read())["origin"]["table"] == eventful_game(TITLE).table.id
    assert await export_of(table) == fork.export()


async def test_it_is_unlisted_and_its_tokens_and_invite_open_nothing(fake_site, real_site, client):
    original = await Sitting.open(await fake_site.gateway(), listed=True)
    await original.send(0, {"type": "resign"})
    await imported(real_site, await export_of(original))
    await real_site.worker()
    await eventually(lambda: real_site.redis.exists(table_keys(original.id).models))

    table = original.through(client)
    assert (await table.read())["imported"]
    assert "imported" not in await original.read()
    assert (await (await client.get(f"{API}/tables")).json())["tables"] == []
    assert (await table.get(seat=0)).status == 403
    assert (await table.send(1, {"type": "resign"})).status == 403
    assert (await table.join("Loki")).status == 403


async def test_a_repeat_changes_nothing_and_of_several_at_once_one_imports(site):
    data = short_game(TITLE).export()
    assert sorted(await asyncio.gather(*(imported(site, data) for _ in range(3)))) == [0, 0, 1]
    before = dump(site.redis)
    assert not await imported(site, data)
    assert dump(site.redis) == before


async def test_an_import_cut_off_before_any_of_its_writes_leaves_no_table_and_can_be_repeated(
    real_site, client
):
    game = short_game(TITLE)
    contents, table = verified(game.export()).contents, Sitting(client, game.table.id, "")

    async def import_within(allowed):
        store = real_site.store()
        calls = store.link.calls

        async def counted(each):
            nonlocal allowed
            if (allowed := allowed - 1) < 0:
                raise InterruptedError
            return await calls(each)

        store.link.calls = counted
        with suppress(InterruptedError):
            return await import_table(store, contents, real_site.clock)

    for allowed in count():
        if (new := await import_within(allowed)) is not None:
            break
        assert (await table.get()).status == 404
        assert real_site.redis.keys(f"*{table.id}*") == []
    assert (new, allowed > 1) == (True, True)
    assert await export_of(table) == game.export()


async def test_a_game_played_here_keeps_its_seats_and_is_not_marked(real_site, client):
    table = await Sitting.open(client)
    await table.send(0, {"type": "resign"})
    assert not await imported(real_site, await export_of(table))
    assert "imported" not in await table.read(seat=0)


async def test_another_history_under_the_same_id_is_refused(real_site):
    game = short_game(TITLE)
    commits = commits_of(game)
    commits[9]["at"] += 1
    await imported(real_site, game.export())
    before = dump(real_site.redis)
    with pytest.raises(Conflict, match="another history"):
        await imported(real_site, signed_again(game, commits))
    assert dump(real_site.redis) == before


async def test_a_game_that_still_runs_here_is_not_ended_by_an_import(real_site, client):
    table = await Sitting.open(client)
    keys = table_keys(table.id)
    backup = {key: real_site.redis.dump(key) for key in (keys.commits, keys.beside)}
    await table.send(0, {"type": "resign"})
    data = await export_of(table)
    for key, value in backup.items():
        real_site.redis.restore(key, 0, value, replace=True)
    with pytest.raises(Conflict, match="still being played here, at seq 3"):
        await imported(real_site, data)


async def test_a_game_that_only_differs_is_imported(real_site, monkeypatch):
    class Fixed(TITLE.game):
        __module__ = TITLE.game.__module__

        def handle(self, seat, command):
            raise Refused("TBL-2.1", "No longer.")

    game = played(TITLE)
    monkeypatch.setitem(TITLES, TITLE.id, revised(TITLE, game=Fixed)[TITLE.id])
    assert verified(game.export()).verdict == "differs"
    assert await imported(real_site, game.export())
    table = Sitting(await real_site.gateway(), game.table.id, "")
    assert (await table.read())["scores"] == game.table.totals()
    assert (await table.read("/audit/7"))["verdict"] == "differs"
    assert await export_of(table) == game.export()


def test_a_sound_file_that_no_server_would_write_is_refused(monkeypatch):
    far_future = commits_of(game := short_game(TITLE))
    far_future[-1]["at"] = 10**18
    long_name = short_game(TITLE, names=("x" * 10_001, "y")).export()
    monkeypatch.setattr(exports, "table_id", lambda _: "{s00}:table")
    odd_id = short_game(TITLE, seed="odd id").export()
    for data, cause in [
        (signed_again(game, far_future), "cannot show"),
        (long_name, "over 10,000 characters"),
        (odd_id, "not an id"),
    ]:
        with pytest.raises(Malformed, match=cause):
            check_importable(verified(data).contents)
