"""The game of docs/example-game.md, typed into a copy of the source as a reader would."""

import os
import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.access import assert_plain, show_text
from tests.support.calls import call, fetch, meadhall
from tests.support.served import Served

ROOT = Path(__file__).parents[2]
FILE = re.compile(r"^`(\S+)`\n\n```(\w+)\n(.*?)^```$", re.MULTILINE | re.DOTALL)


def follow_the_guide(copy):
    """Gives the files that were there before, and have been changed."""
    for package in ("domain", "projections", "services"):
        shutil.copytree(ROOT / package, copy / package)
    changed = []
    for name, language, text in FILE.findall((ROOT / "docs/example-game.md").read_text()):
        path = copy / name
        if path.exists():
            changed.append(name)
        if language == "diff":
            edits, text = re.findall(r"^-(.*)\n\+(.*)$", text, re.MULTILINE), path.read_text()
            for old, new in edits:
                assert text.count(old) == 1
                text = text.replace(old, new)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    return changed


@pytest.fixture
def source(tmp_path, monkeypatch):
    assert follow_the_guide(tmp_path / "source") == ["domain/games/__init__.py"]
    monkeypatch.chdir(tmp_path / "source")
    path = os.pathsep.join([str(tmp_path / "source"), str(ROOT), os.environ["PYTHONPATH"]])
    monkeypatch.setenv("PYTHONPATH", path)


def test_it_is_played_in_the_browser_and_its_export_verifies(source, visit, tmp_path):
    player = visit()
    with Served(tmp_path / "data") as served:
        player.page.goto(served.url)
        form = player.page.locator("form[data-game=hoard]")
        form.get_by_role("button", name="Play a bot").click()
        player.sit("Astrid")
        for bid in (5, 5, 0):  # the bot bids what a treasure is worth: 2, 3 or 4
            expect(player.board.get_by_role("button", name=f"Bid {bid}")).to_be_visible()
            assert_plain(player)
            before = player.board.inner_text()
            player.tap(f"Bid {bid}")
            expect(player.board).not_to_contain_text(re.search(r"The \w+", before)[0])
        assert "Nothing." in show_text(player)

        id = player.page.locator("body").get_attribute("data-table")
        table = f"{served.url}/api/v1/tables/{id}"
        log = call(f"{table}/log")["commits"]
        cards = [e["card"] for each in log for e in each["events"] if "card" in e]
        last = {"ring": 2, "horn": 3, "helm": 4}[cards[-1]]
        end = call(f"{table}/frames/{len(log)}")
        assert (end["status"], end["scores"], end["winners"]) == ("finished", [9 - last, last], [0])
        assert call(f"{table}/audit/{len(log)}")["verdict"] == "sound"
        assert b'id="HRD-1.3"' in fetch(f"{served.url}/rules/hoard")[1]
        assert b'id="type-hoard.Bid"' in fetch(f"{served.url}/api")[1]
        (tmp_path / "game.jsonl").write_bytes(fetch(f"{table}/export")[1])
        player.page.close()

    verified = meadhall("verify", tmp_path / "game.jsonl")
    assert verified.returncode == 0, verified.stdout + verified.stderr
