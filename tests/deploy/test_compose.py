"""The compose file's own commands, run as plain processes on this machine's loopback."""

import os
import re
import socket
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest
import yaml
from redis import Redis

from services.local.own_redis import DURABLE
from services.local.redis_binary import redis_server
from tests.support.calls import AgainstBot, call, eventually, meadhall
from tests.support.served import Running

ROOT = Path(__file__).parents[2]
SERVICES = yaml.safe_load((ROOT / "docker-compose.yml").read_text())["services"]
DOCKERFILE = (ROOT / "deploy/Dockerfile").read_text()


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@pytest.fixture
def programs(monkeypatch):
    """What the two images have on their PATH."""
    folders = [Path(sys.executable).parent, redis_server().parent, os.environ["PATH"]]
    monkeypatch.setenv("PATH", os.pathsep.join(map(str, folders)))


def passes(command):
    return subprocess.run(command, capture_output=True).returncode == 0


def test_the_services_play_a_game_and_report_their_health(tmp_path, programs):
    redis_port, port = free_port(), free_port()
    redis_url = f"redis://127.0.0.1:{redis_port}"

    def here(text):
        text = re.sub(r"\$\{\w+:-(.*?)\}", r"\1", text)
        source, target, _ = SERVICES["redis"]["volumes"][0].split(":")
        text = text.replace(target, str(ROOT / source)).replace("redis://redis:6379", redis_url)
        return text.replace("/backups", str(tmp_path / "backups")).replace(":8000", f":{port}")

    def service(name, *flags):
        variables = {
            key: here(value) for key, value in SERVICES[name].get("environment", {}).items()
        }
        return Running(*map(here, SERVICES[name]["command"]), *flags, env=variables)

    def health_check(name):
        return [here(part) for part in SERVICES[name]["healthcheck"]["test"][1:]]

    redis_check, gateway_check = health_check("redis"), health_check("gateway")
    redis_check[1:1] = ["-p", str(redis_port)]
    redis = service("redis", "--bind", "127.0.0.1", "--port", str(redis_port), "--dir", tmp_path)
    gateway, worker = service("gateway", "--port", str(port)), service("worker")

    assert not passes(redis_check)
    with redis, ExitStack() as others:
        eventually(lambda: passes(redis_check))
        with Redis.from_url(redis_url, decode_responses=True) as client:
            assert client.config_get(*DURABLE) == DURABLE
        others.enter_context(gateway)
        others.enter_context(worker)
        gateway.wait_for("is serving")
        assert passes(gateway_check)

        seat = AgainstBot(f"http://127.0.0.1:{port}")
        seq = seat.play_a_round()
        eventually(lambda: call(seat.url)["seq"] == seq)
        assert meadhall("rebuild", "--redis", redis_url).stdout.startswith("Rebuilt 1 table")

        with service("backup") as schedule:
            schedule.wait_for("Saved 1 table")

        assert redis.stop() == 0
        assert not passes(gateway_check)
        redis.start()
        eventually(lambda: passes(gateway_check))
        assert seat.play_a_round() > seq
    assert (gateway.process.returncode, worker.process.returncode) == (0, 0)


def test_only_the_gateway_can_be_reached_from_outside():
    assert [name for name, service in SERVICES.items() if "ports" in service] == ["gateway"]
    assert SERVICES["redis"]["networks"] == ["store"]


def test_all_that_the_image_copies_exists_and_is_sent_to_the_build():
    copies = re.findall(r"^COPY (?!--from)(.+) \S+$", DOCKERFILE, re.MULTILINE)
    sources = {source for line in copies for source in line.split()}
    sent = re.findall(r"^!(.+)$", (ROOT / ".dockerignore").read_text(), re.MULTILINE)
    assert sources == set(sent) >= {"uv.lock", "services"}
    assert all((ROOT / source).exists() for source in sources)
