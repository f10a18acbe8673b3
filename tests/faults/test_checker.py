"""The checker passes a sound store, and fails one that was broken on purpose."""

import asyncio
from types import SimpleNamespace

import msgspec
import pytest
from msgspec import Raw

from domain.commits import chain_hash
from services.play.tables import Tables
from services.store.keys import SIGNING_KEY, rating_keys, table_keys
from services.workers.projector import catch_up
from services.workers.rebuild import rebuild_store
from tests.faults.checker import check
from tests.faults.client import Client
from tests.faults.ledger import Ledger
from tests.faults.players import Party, Players
from tests.faults.run import come_to_rest, session
from tests.faults.site import Service
from tests.support.hall import Sitting, eventually

PAUSE = {"type": "propose", "matter": {"type": "pause", "seconds": 60}}


@pytest.fixture
async def game(real_site, request):
    """A table that has been played and watched, with its read models built and no worker."""
    gateway, ledger, store = await real_site.gateway(), Ledger(), real_site.store()
    async with session() as http, asyncio.TaskGroup() as tasks:
        players = Players(Client(http, [str(gateway.make_url(""))], ledger), tasks, 1)
        party = Party(players, "vikings", "checker")
        await party.sit_down(with_socket=True)
        await party.play(getattr(request, "param", 10))
        state = (await catch_up(Tables(store), party.id)).state
        await store.outbox.settle(party.id, state.hash, state.at)
        await come_to_rest(store, players)

        async def found():
            verdict = await check(store, [real_site.redis], ledger)
            return {finding.kind for finding in verdict.findings}

        yield SimpleNamespace(
            found=found,
            party=party,
            players=players,
            ledger=ledger,
            store=store,
            redis=real_site.redis,
            keys=table_keys(party.id),
            table=Sitting(gateway, party.id, "", party.tokens),
        )


def rewrite(game, change):
    """Store the changed bodies under a chain that holds, as a dishonest operator could."""
    redis, keys = game.redis, game.keys
    bodies = change([fields[b"body"] for _, fields in redis.xrange(keys.commits)])
    seed, hash = bytes.fromhex(redis.hget(keys.beside, "seed").decode()), "00" * 32
    redis.delete(keys.commits)
    for seq, body in enumerate(bodies, 1):
        hash = chain_hash(hash, seed, seq, body)
        redis.xadd(keys.commits, {"body": body, "hash": hash}, id=f"{seq}-0")
    redis.hset(keys.beside, "hash", hash)


def last_with(**fields):
    def change(bodies):
        return [*bodies[:-1], msgspec.json.encode(msgspec.json.decode(bodies[-1]) | fields)]

    return change


async def test_a_sound_store_passes(game):
    rewrite(game, lambda bodies: bodies)

    assert await game.found() == set()


async def test_a_move_that_was_lost(game):
    rewrite(game, lambda bodies: bodies[:-1])

    assert await game.found() == {"lost", "socket", "model"}


async def test_a_table_that_was_lost(game):
    game.redis.delete(*game.redis.keys(f"{game.keys.shard.prefix}:*"))

    assert await game.found() == {"lost", "socket"}


async def test_a_signing_key_that_was_lost(game):
    game.redis.delete(SIGNING_KEY)

    assert await game.found() == {"lost"}


async def test_a_move_that_was_replaced(game):
    rewrite(game, last_with(at=2**42))

    assert {"lost", "twice"} <= await game.found()


async def test_a_move_made_twice_by_a_store_that_forgot_its_key(game):
    await game.table.send(0, PAUSE, key="once")
    await game.party.send(
        1, Raw(b'{"type":"vote","motion":%d,"agree":false}' % await game.table.seq())
    )
    game.redis.delete(game.keys.retries)
    game.party.keys = iter(["once"])
    assert await game.party.send(0, Raw(msgspec.json.encode(PAUSE)))

    assert "twice" in await game.found()


async def test_a_receipt_for_a_move_that_was_never_made(game):
    """The store takes a new request for a repeat of an earlier one."""
    game.party.keys = iter(["once", "once"])
    for _ in range(2):
        assert await game.party.send(0, Raw(msgspec.json.encode(PAUSE)))

    assert "lost" in await game.found()


async def test_a_commit_that_does_not_have_its_hash(game):
    entries = game.redis.xrange(game.keys.commits)
    entries[5][1][b"body"] += b" "
    game.redis.delete(game.keys.commits)
    for id, fields in entries:
        game.redis.xadd(game.keys.commits, fields, id=id)

    assert await game.found() == {"chain"}


async def test_a_commit_that_the_rules_do_not_give(game):
    rewrite(game, last_with(events=[]))

    assert "chain" in await game.found()


@pytest.mark.parametrize("game", [90], indirect=True, ids=["past a keyframe"])
async def test_each_read_model_that_is_wrong(game):
    redis, keys, id = game.redis, game.keys, game.party.id
    fields = redis.hkeys(keys.models)
    assert {b"frame", b"card", b"head", b"keyframe:64"} <= set(fields)

    for damage in (
        *(("HSET", keys.models, field, "wrong") for field in fields),
        ("RPUSH", keys.standings, redis.lindex(keys.standings, -1)),
        ("ZINCRBY", keys.shard.lobby, 1, id),
        ("ZADD", keys.shard.deadlines, 1, id),
        ("DEL", keys.models),
        ("SET", "meadhall:{elsewhere}:model:of-any-name", "wrong"),
    ):
        redis.execute_command(*damage)
        assert await game.found() == {"model"}, damage


async def test_ratings_that_are_wrong(game):
    players, keys = game.players, rating_keys("ravens")
    players.members = [await players.client.sign_up() for _ in range(2)]
    rated = Party(players, "ravens", "rated")
    await rated.sit_down(with_accounts=True)
    await rated.leave()
    await rebuild_store(game.store, lambda *_: None)
    await eventually(lambda: players.watchers[-1].is_over)
    assert await game.found() == set()

    for key in keys:
        assert game.redis.delete(key)
        assert await game.found() == {"model"}, key


async def test_workers_that_never_catch_up(game):
    await game.party.send(0, Raw(b'{"type":"hand_over","to":"bot"}'))
    await come_to_rest(game.store, game.players, patience=0.2)

    assert {"stuck", "model"} <= await game.found()


@pytest.mark.parametrize("shift", [0, 2], ids=["repeat", "gap"])
async def test_a_socket_that_is_sent_a_repeat_or_a_gap(game, shift):
    watcher = game.players.watchers[0]
    seq, hash = len(watcher.hashes), watcher.hashes[-1]
    commits = [{"seq": seq + shift, "hash": hash}]
    update = {"after": seq, "seq": seq + 1, "commits": commits, "frame": None}
    message = f"{seq} {seq + 1} {hash} ".encode() + msgspec.json.encode(update)
    game.players.watch(watcher)

    def is_noticed():
        game.redis.publish(game.keys.updates, message)
        return game.ledger.findings

    await eventually(is_noticed)
    game.players.abandon()

    assert await game.found() == {"socket"}


async def test_a_500(game):
    game.redis.set(game.keys.retries, "not a hash")
    assert not await game.party.send(0, Raw(msgspec.json.encode(PAUSE)))

    assert await game.found() == {"reply"}


def test_a_service_that_logs_an_error_or_prints_a_traceback():
    lines = ['{"level":"warning"}', '{"level":"error"}', "Traceback (most recent call last):"]
    service = Service("worker", "worker 1")
    service.running = SimpleNamespace(output=lambda: "\n".join(lines))

    assert list(service.errors()) == [
        'worker 1 logged {"level":"error"}',
        "worker 1 printed a traceback",
    ]
