import asyncio

import pytest
from redis.asyncio import Redis

from services.local.folder import DataFolder
from services.local.own_redis import OwnRedis, running_redis
from services.local.redis_binary import redis_server
from services.local.redis_state import loaded_redis, trouble
from services.store.errors import Loading


@pytest.fixture
def claim(tmp_path, monkeypatch, request):
    monkeypatch.chdir(tmp_path)  # and back afterwards, from wherever a deep folder has taken us
    folder = DataFolder(tmp_path / getattr(request, "param", "data"))
    with folder.claimed():
        yield folder


async def ask(url, *command):
    async with Redis.from_url(url) as redis:
        return await redis.execute_command(*command)


@pytest.mark.parametrize("claim", ["a b'\"%41#?ø", "line\nbreak", "deep/" * 40], indirect=True)
async def test_any_folder_keeps_its_data_from_one_run_to_the_next(claim):
    async with running_redis(claim, redis_server()) as url:
        await ask(url, "SET", "move", "kept")
    assert await trouble(url)
    async with running_redis(claim, redis_server()) as url:
        assert await ask(url, "GET", "move") == b"kept"


async def test_a_leftover_redis_is_shut_down_before_another_starts(claim, monkeypatch):
    monkeypatch.setattr("services.local.own_redis.tethered", lambda *command: command)
    earlier = OwnRedis(claim, redis_server())
    leftover = await earlier.spawn()
    try:
        await earlier.ready(leftover)
        await ask(earlier.url, "SET", "move", "kept")
        async with running_redis(claim, redis_server()) as url:
            assert await asyncio.wait_for(leftover.wait(), 60) == 0
            assert await ask(url, "GET", "move") == b"kept"
    finally:
        if leftover.returncode is None:
            leftover.kill()


async def size(redis):
    async with redis as url:
        return await ask(url, "DBSIZE")


async def until(check):
    while not await check():  # noqa: ASYNC110
        await asyncio.sleep(0.01)


async def test_a_redis_that_is_loading_is_waited_for(claim, monkeypatch):
    async def is_rewritten():
        return not (await ask(url, "INFO"))["aof_rewrite_in_progress"]

    async def is_loading():
        return isinstance(await trouble(url), Loading)

    async with running_redis(claim, redis_server()) as url:
        await ask(url, "EVAL", "for n = 1, 9000 do redis.call('SET', n, redis.sha1hex(n)) end", 0)
        await ask(url, "BGREWRITEAOF")
        await until(is_rewritten)
    slowly = ("--key-load-delay", "1000", "--loading-process-events-interval-bytes", "1024")
    monkeypatch.setattr("services.local.own_redis.tethered", lambda *command: command + slowly)

    async with asyncio.TaskGroup() as tasks:
        owner = tasks.create_task(size(running_redis(claim, redis_server())))
        await until(is_loading)
        guest = tasks.create_task(size(loaded_redis(url)))
        assert await is_loading() and await is_loading()
        assert not owner.done() and not guest.done()
        guest.cancel()
        await ask(url, "CONFIG", "SET", "key-load-delay", 0)
    assert owner.result() == 9000
