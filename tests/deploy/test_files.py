"""The image's recipe, the file of settings and the systemd unit."""

import re
import shlex
import shutil
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path
from urllib.request import HTTPSHandler, ProxyHandler, build_opener

import pytest

from services.cli.serve import serve
from services.local.redis_binary import redis_server
from tests.support.calls import AgainstBot
from tests.support.compose import ROOT, SERVICES, Stack
from tests.support.served import Running, environment, wait_until_gone

DOCKERFILE = (ROOT / "deploy/Dockerfile").read_text()
EXAMPLE = dict(re.findall(r"^#(\w+)=(.*)$", (ROOT / "deploy/meadhall.env").read_text(), re.M))


def installed_here(unit):
    return unit.read_text().replace("/opt/meadhall/bin", str(Path(sys.executable).parent))


def test_only_the_proxy_can_be_reached_from_outside():
    assert [name for name, service in SERVICES.items() if "ports" in service] == ["proxy"]
    assert SERVICES["redis"]["networks"] == ["store"]


def test_all_that_the_image_copies_exists_and_is_sent_to_the_build():
    copies = re.findall(r"^COPY (?!--from)(.+) \S+$", DOCKERFILE, re.MULTILINE)
    sources = {source for line in copies for source in line.split()}
    sent = re.findall(r"^!(.+)$", (ROOT / ".dockerignore").read_text(), re.MULTILINE)
    assert sources == set(sent) >= {"uv.lock", "services"}
    assert all((ROOT / source).exists() for source in sources)


def test_the_example_has_every_setting_with_a_value_that_is_taken(monkeypatch):
    flags = {flag.envvar for flag in serve.params}
    composes = set(re.findall(r"\$\{(\w+)", (ROOT / "docker-compose.yml").read_text()))
    assert EXAMPLE.keys() == flags | composes | {"COMPOSE_FILE"}
    for name in flags:
        monkeypatch.setenv(name, EXAMPLE[name])
    assert None not in serve.make_context("serve", []).params.values()


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="systemd is not installed.")
def test_systemd_finds_no_fault_in_the_units(tmp_path):
    for unit in (*ROOT.glob("deploy/*.service"), *ROOT.glob("deploy/*.timer")):
        (tmp_path / unit.name).write_text(installed_here(unit))
    command = ["systemd-analyze", "verify", *tmp_path.iterdir()]
    checked = subprocess.run(command, capture_output=True, text=True)
    assert (checked.returncode, "meadhall" in checked.stderr) == (0, False), checked.stderr


def test_the_units_command_serves_behind_the_proxy_and_one_signal_stops_it_all(tmp_path):
    unit = installed_here(ROOT / "deploy/meadhall.service").replace("/var/", f"{tmp_path}/")
    lines = " ".join(re.findall(r"^Environment=(.*)", unit, re.MULTILINE))
    variables = dict(each.split("=", 1) for each in shlex.split(lines))
    variables["PATH"] = f"{redis_server().parent}:{environment()['PATH']}"
    (command,) = re.findall(r"^ExecStart=(.*)", unit, re.MULTILINE)
    with ExitStack() as exits:
        site = Stack(exits, tmp_path)
        site.start_proxy(GATEWAY_HOST="127.0.0.1")
        variables |= {"MEADHALL_PORT": str(site.port), "MEADHALL_PUBLIC_URL": site.url}
        service = exits.enter_context(Running(*shlex.split(command), env=variables))
        service.wait_for("serving at")
        seat = AgainstBot(f"http://127.0.0.1:{site.port}")
        seat.play_a_round()
        browser = build_opener(ProxyHandler({}), HTTPSHandler(context=site.tls))
        with browser.open(f"{site.url}/tables/{seat.id}") as page:
            assert site.url in page.read().decode()
        children = list(service.children())
    assert service.process.returncode == 0
    wait_until_gone(children)
    assert (tmp_path / "lib/meadhall/redis/appendonlydir").is_dir()
