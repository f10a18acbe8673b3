"""A crash in the middle of a write, for the data folder's Redis and for `deploy/start-redis`."""

import asyncio
import subprocess
from contextlib import asynccontextmanager

import pytest
from redis.asyncio import Redis

from services.local.errors import CannotStart
from services.local.folder import SOCKET, DataFolder
from services.local.own_redis import running_redis
from services.local.redis_binary import redis_server
from services.local.redis_state import trouble
from services.local.torn_file import cut_torn_write
from tests.support.topologies import DEPLOY, deploy_environment

BOTH = "redis.call('SET', KEYS[1], 'value') redis.call('SET', KEYS[2], 'value')"
EXEC = b"*1\r\n$4\r\nEXEC\r\n"


def by_serve(folder):
    return running_redis(folder, redis_server())


@asynccontextmanager
async def by_deploy(folder):
    command = [DEPLOY / "start-redis", folder.redis, DEPLOY / "redis.conf", "--port", "0"]
    process = await asyncio.create_subprocess_exec(
        *command, "--unixsocket", SOCKET, env=deploy_environment(), stdout=subprocess.DEVNULL
    )
    try:
        while await trouble(folder.redis_url()):
            if process.returncode is not None:
                raise CannotStart
            await asyncio.sleep(0.01)
        yield folder.redis_url()
    finally:
        if process.returncode is None:
            process.terminate()
        await process.wait()


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    folder = DataFolder(tmp_path / "data")
    with folder.claimed():
        yield folder


async def start_and_write(start, folder, *names):
    """Writes two keys for each name, in one script. Gives the keys that it found on starting."""
    async with start(folder) as url, Redis.from_url(url) as redis:
        found = sorted(key.decode() for key in await redis.keys())
        for name in names:
            await redis.eval(BOTH, 2, f"{name}1", f"{name}2")
    return found


def file_of(folder):
    (path,) = folder.redis.glob("appendonlydir/*.incr.aof")
    return path


@pytest.mark.parametrize("start", [by_serve, by_deploy])
@pytest.mark.parametrize(
    ("cut", "zeros"),
    [(5, 0), (len(EXEC) + 4, 0), (len(EXEC), 4096)],
    ids=["in the EXEC", "in a command", "zeros after a power cut"],
)
async def test_a_torn_transaction_is_gone_at_the_next_start_and_stays_gone(
    folder, start, cut, zeros
):
    await start_and_write(start, folder, "kept", "torn")
    file_of(folder).write_bytes(file_of(folder).read_bytes()[:-cut] + bytes(zeros))

    assert await start_and_write(start, folder, "later") == ["kept1", "kept2"]
    assert await start_and_write(start, folder) == ["kept1", "kept2", "later1", "later2"]


async def test_wherever_the_tear_is_the_cut_is_at_the_end_of_the_last_whole_write(folder):
    await start_and_write(by_serve, folder, "kept", "torn")
    path, binary = file_of(folder), redis_server()
    whole = path.read_bytes()
    sound = whole.index(EXEC) + len(EXEC)

    for length in range(sound, len(whole), 3):
        path.write_bytes(whole[:length])
        cut_torn_write(folder.redis, binary)
        assert path.read_bytes() == whole[:sound], length


@pytest.mark.parametrize("start", [by_serve, by_deploy])
async def test_damage_before_acknowledged_writes_is_left_for_the_operator(folder, start):
    await start_and_write(start, folder, "first", "second")
    damaged = file_of(folder).read_bytes().replace(b"$6\r\nfirst1", b"!6\r\nfirst1")
    file_of(folder).write_bytes(damaged)

    with pytest.raises(CannotStart):
        await start_and_write(start, folder)
    assert file_of(folder).read_bytes() == damaged
