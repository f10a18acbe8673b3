"""The wheel, alone in a new environment, on a machine that has no Redis and no checkout."""

import os
import re
import shlex
import shutil
import subprocess
import zipfile
from pathlib import Path

import pytest

from domain.games import TITLES
from services.local.redis_binary import redis_server
from tests.support import luck
from tests.support.calls import AgainstBot, call, fetch
from tests.support.channel import redis_channel
from tests.support.compose import ROOT
from tests.support.served import Running, environment

PACKAGES = ("domain", "projections", "services")


def run(*command, **options):
    ended = subprocess.run(command, capture_output=True, text=True, **options)
    assert ended.returncode == 0, ended.stderr
    return ended.stdout


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    if not shutil.which("uv"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("uv is not on PATH.")
    folder = tmp_path_factory.mktemp("dist")
    run("uv", "build", "--wheel", "--out-dir", folder, cwd=ROOT)
    (built,) = folder.glob("*.whl")
    return built


@pytest.fixture
def meadhall(wheel, tmp_path):
    """The wheel says which libraries are installed. The lock only chooses their versions."""
    pins, env = tmp_path / "pins.txt", tmp_path / "env"
    pins.write_text(run("uv", "export", "--frozen", "--no-emit-project", "--no-hashes", cwd=ROOT))
    run("uv", "venv", env, cwd=ROOT)
    quick = os.environ | {"UV_COMPILE_BYTECODE": "0"}
    run("uv", "pip", "install", "--python", env, "-c", pins, wheel, cwd=tmp_path, env=quick)
    return env / "bin/meadhall"


@pytest.fixture
def machine(tmp_path, monkeypatch):
    """Its variables. Of the checkout it has only what fixes the server's luck."""
    startup = shutil.copytree(luck.STARTUP, tmp_path / "startup")
    (startup / "tests/support").mkdir(parents=True)
    shutil.copy(luck.__file__, startup / "tests/support")
    real = f'#!/bin/sh\nexec {shlex.quote(str(redis_server()))} "$@"\n'
    monkeypatch.chdir(tmp_path)
    return {
        "PATH": str(tmp_path / "nothing"),
        "PYTHONPATH": str(startup),
        "XDG_CACHE_HOME": str(tmp_path / "cache"),
        "MEADHALL_CONDA_CHANNEL": redis_channel(tmp_path / "channel", real),
    }


def test_the_wheel_holds_every_file_of_the_three_packages_and_no_other(wheel):
    sources = {
        path.relative_to(ROOT).as_posix()
        for package in PACKAGES
        for path in (ROOT / package).rglob("[!.]*")
        if path.is_file() and "__pycache__" not in path.parts
    }
    with zipfile.ZipFile(wheel) as archive:
        assert {name for name in archive.namelist() if ".dist-info/" not in name} == sources


def test_once_installed_it_fetches_redis_and_plays_with_its_pages_rules_and_packs(
    meadhall, machine
):
    with Running(meadhall, "serve", "--port", "0", env=machine) as server:
        url = server.wait_for(r"serving at (\S+) ")[1]
        assert "Fetching Redis" in server.output()
        seat = AgainstBot(url)
        seat.play_a_round()
        seat.ask("/commands", {"command": {"type": "resign"}})
        Path("game.jsonl").write_bytes(fetch(f"{seat.url}/export")[1])

        assert [game["id"] for game in call(f"{url}/api/v1/games")["games"]] == list(TITLES)
        assets = set()
        for path in ("", "verify", f"tables/{seat.id}", *(f"rules/{game}" for game in TITLES)):
            status, page = fetch(f"{url}/{path}")
            assert status == 200, path
            assets |= set(re.findall(r'"(/static/[^"#]+\.\w+)', page.decode()))
        assert {Path(asset).suffix for asset in assets} >= {".js", ".css", ".svg"}
        assert [asset for asset in assets if fetch(url + asset)[0] != 200] == []
    assert server.process.returncode == 0
    assert Path("meadhall-data/redis/appendonlydir").is_dir()

    run(meadhall, "verify", "game.jsonl", env=environment(**machine))
    assert "Wrote the shipped pack" in run(
        meadhall, "pack", "export", "vikings", env=environment(**machine)
    )
