"""`meadhall serve` with real processes, which are stopped in every way that they can be."""

import json
import os
import signal
import socket
import stat
import sys

import pytest
from redis import Redis

from services.local.redis_binary import redis_server
from tests.support.calls import AgainstBot, call, complaint, eventually, fetch, meadhall
from tests.support.served import Served, wait_until_gone


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    with Served(tmp_path_factory.mktemp("serve") / "data") as server:
        yield server


def child(server, word):
    """The id of the server's worker or Redis."""
    word = {"worker": "worker --supervised", "redis": "redis-server"}[word]
    return min(pid for pid, command in server.children().items() if word in command)


def test_an_acknowledged_move_and_its_receipt_survive_kill_9_of_every_process(tmp_path):
    with Served(tmp_path) as server:
        seat = AgainstBot(server.url)
        move, key = seat.next_move(), {"Idempotency-Key": "before the crash"}
        receipt = seat.ask("/commands", move, key)["receipt"]
        server.kill()
        server.start()

        (stored,) = [each for each in seat.commits() if each["seq"] == receipt["seq"]]
        assert (stored["seat"], stored["hash"]) == (0, receipt["hash"])
        last = seat.turn()["seq"]
        assert seat.ask("/commands", move, key)["receipt"] == receipt
        assert seat.ask()["seq"] == last
        assert seat.play_a_round() > last


def test_kill_9_of_serve_or_its_group_leaves_no_orphan_and_it_starts_again_at_once(tmp_path):
    awkward = tmp_path / 'Björn\'s "games" 100% #1?' / ("deep " * 25)
    with Served(awkward) as server:
        seat = AgainstBot(server.url)
        last = seat.turn()["seq"]
        for kill in (os.kill, os.killpg):
            children = server.children()
            assert len(children) >= 2
            kill(server.process.pid, signal.SIGKILL)
            if sys.platform == "linux" and kill is os.killpg:
                wait_until_gone(list(children))  # with no new server to displace them
            server.start()

            wait_until_gone(list(children))
            assert seat.ask()["seq"] == last


@pytest.mark.parametrize("sent", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_a_signal_to_the_terminals_group_stops_the_worker_and_then_redis(tmp_path, sent):
    inherited = signal.signal(signal.SIGHUP, signal.SIG_DFL)  # the tests may run under nohup
    with Served(tmp_path) as server:
        signal.signal(signal.SIGHUP, inherited)
        children, worker = server.children(), child(server, "worker")
        os.kill(worker, signal.SIGSTOP)  # so that the second signal finds it still stopping
        os.killpg(server.process.pid, sent)
        os.killpg(server.process.pid, sent)
        os.kill(worker, signal.SIGCONT)
        assert server.process.wait() == 0

    wait_until_gone(list(children))
    announcement, *lines = sorted(server.output().splitlines(), key=lambda line: line[0] == "{")
    assert server.url in announcement
    lines = [json.loads(line) for line in lines]
    stops = [(line["child"], line["status"]) for line in lines if line["event"] == "child stopped"]
    assert stops == [("worker", 0), ("redis", 0)]
    assert {line["level"] for line in lines} == {"info"}


def test_ctrl_c_while_starting_stops_what_has_started(tmp_path):
    server = Served(tmp_path)
    server.launch()
    server.wait_for("child started")
    children = eventually(lambda: len(found := server.children()) == 2 and found)
    os.killpg(server.process.pid, signal.SIGINT)

    assert server.process.wait() == 0
    wait_until_gone(list(children))
    assert "Traceback" not in server.output()


@pytest.mark.parametrize("victim", ["redis", "worker"])
def test_a_killed_child_comes_back_and_the_bot_goes_on_moving(shared, victim):
    seat = AgainstBot(shared.url)
    before, killed = seat.play_a_round(), child(shared, victim)
    os.kill(killed, signal.SIGKILL)
    wait_until_gone([killed])

    assert seat.turn()["seq"] == before
    after = seat.play_a_round()
    assert child(shared, victim) != killed
    eventually(lambda: call(seat.url)["seq"] == after)
    assert fetch(f"{shared.url}/healthz")[0] == 200


def test_its_redis_is_durable_and_private(shared, monkeypatch):
    monkeypatch.chdir(shared.data_dir / "redis")
    with Redis(unix_socket_path="redis.sock", decode_responses=True) as redis:
        assert redis.config_get("appendonly", "appendfsync", "maxmemory-policy", "port") == {
            "appendonly": "yes",
            "appendfsync": "always",
            "maxmemory-policy": "noeviction",
            "port": "0",
        }
    assert stat.S_IMODE(shared.data_dir.stat().st_mode) == 0o700


def test_a_port_in_use_is_named_before_anything_is_made(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = meadhall("serve", "--data", tmp_path / "data", MEADHALL_PORT=str(port))
    assert f"Port {port} is in use" in complaint(result)
    assert not (tmp_path / "data").exists()


def test_a_folder_in_use_is_named_and_its_server_is_left_alone(shared):
    children = shared.children().keys()
    said = complaint(meadhall("serve", "--port", "0", "--data", shared.data_dir))
    assert f"{shared.data_dir} is in use by another Meadhall (process {shared.process.pid})" in said
    assert shared.children().keys() == children
    assert fetch(f"{shared.url}/healthz")[0] == 200


def test_a_damaged_store_is_reported_and_left_as_it_is(tmp_path):
    redis_server()  # so that no word of fetching it is printed below
    damaged = tmp_path / "redis/appendonly.aof"
    damaged.parent.mkdir()
    before_a_whole_write = b"*1\r\nnot a command\r\n*1\r\n$5\r\nMULTI\r\n*1\r\n$4\r\nEXEC\r\n"
    damaged.write_bytes(before_a_whole_write)
    result = meadhall("serve", "--port", "0", "--data", tmp_path)
    assert "Redis stopped as it started" in complaint(result)
    assert [file.read_bytes() for file in tmp_path.rglob("appendonly.aof")] == [
        before_a_whole_write
    ]
