"""Choosing and fetching Redis, from a channel of one made-up package in a folder."""

import socket
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest

from services.local.errors import CannotStart
from services.local.redis_binary import redis_server
from tests.support.channel import redis_channel


def script(version):
    return f"#!/bin/sh\necho Redis server v={version} bits=64\n"


def put(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    path.chmod(0o755)


def version_of(binary):
    return subprocess.check_output([binary], text=True).split()[2]


@pytest.fixture(autouse=True)
def machine(tmp_path, monkeypatch):
    """An empty cache, an empty PATH, and a channel that offers Redis 8.0.1."""
    channel = redis_channel(tmp_path / "channel", script("8.0.1"))
    monkeypatch.setenv("MEADHALL_CONDA_CHANNEL", channel)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))


@pytest.mark.parametrize("version", ["6.2.0", "7.0.15", "10.0.0"])
def test_a_redis_on_the_path_is_used(tmp_path, version):
    put(tmp_path / "bin/redis-server", script(version))
    assert redis_server() == tmp_path / "bin/redis-server"
    assert not (tmp_path / "cache").exists()


@pytest.mark.parametrize("text", [script("6.0.16"), "not a program"])
def test_an_old_or_broken_one_is_passed_over(tmp_path, text):
    put(tmp_path / "bin/redis-server", text)
    assert version_of(redis_server()) == "v=8.0.1"


def test_callers_at_the_same_time_share_one_fetch(capfd):
    with ThreadPoolExecutor(3) as pool:
        found = list(pool.map(lambda _: redis_server(), range(3)))
    assert [version_of(each) for each in [*found, redis_server()]] == ["v=8.0.1"] * 4
    assert capfd.readouterr().err.count("Fetching Redis") == 1


def test_what_an_interrupted_fetch_left_is_not_trusted(tmp_path):
    put(tmp_path / "cache/meadhall/redis/env/bin/redis-server", script("7.7.7"))
    assert version_of(redis_server()) == "v=8.0.1"


def test_being_offline_is_said_plainly_and_the_next_try_works(monkeypatch, capfd):
    with socket.socket() as unused, monkeypatch.context() as offline:
        unused.bind(("127.0.0.1", 0))
        offline.setenv("MEADHALL_CONDA_CHANNEL", f"http://127.0.0.1:{unused.getsockname()[1]}/c")
        with pytest.raises(CannotStart, match=r"^Redis could not be fetched .* --redis\.$"):
            redis_server()
    assert "Traceback" not in capfd.readouterr().err
    assert version_of(redis_server()) == "v=8.0.1"


def test_a_cache_that_cannot_be_written_is_named(tmp_path):
    (tmp_path / "cache").touch()
    with pytest.raises(CannotStart, match=r"cannot be fetched into .*cache"):
        redis_server()
