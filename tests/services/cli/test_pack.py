"""`meadhall pack` and `--packs`, with real processes."""

import hashlib
import json

import pytest

from domain.games import TITLES
from services.catalogue import shipped_pack
from services.packs.folders import load_packs
from tests.support.calls import AgainstBot, call, complaint, eventually, fetch, meadhall
from tests.support.packs import edit, exported, replace_text, rows_of
from tests.support.served import Served


def test_export_edit_check_and_export_again(tmp_path):
    assert meadhall("pack", "export", "vikings", cwd=tmp_path).returncode == 0
    cards = tmp_path / "packs/vikings/cards.csv"
    edit(cards, "gossip", {"name": "Scroll", "basis": "sourced"})
    assert "nothing was written" in complaint(meadhall("pack", "export", "vikings", cwd=tmp_path))

    checked = meadhall("pack", "check", "packs", "--games", "1", cwd=tmp_path)
    standins = sum(each["standin"] for each in shipped_pack(TITLES["vikings"]).bases().values())
    assert checked.returncode == 0
    assert f"{load_packs(cards.parent)['vikings'].hash} (corrected)" in checked.stdout
    assert f"stand-ins: {standins - 1} of" in checked.stdout
    assert all(f"{seats} seats: 1 game played out" in checked.stdout for seats in (2, 3, 4))

    meadhall("pack", "export", "vikings", "--packs", "packs", "--out", "again", cwd=tmp_path)
    assert rows_of(tmp_path / "again/cards.csv") == rows_of(cards)


@pytest.mark.parametrize(
    "command",
    [
        "pack check",
        "serve --port 0 --packs",
        "simulate vikings --packs",
        "gateway --port 0 --redis unix:///nowhere --packs",
    ],
)
def test_a_faulty_pack_is_refused_everywhere_in_the_same_words(tmp_path, command):
    row = edit(exported(tmp_path) / "cards.csv", "gossip", {"count": "x"})
    result = meadhall(*command.split(), "vikings", cwd=tmp_path)
    told = f"vikings/cards.csv, row {row}, count: this must be a whole number from 1 to 99, not 'x'"
    assert result.returncode == 1
    assert told in result.stdout + result.stderr
    assert [each.name for each in tmp_path.iterdir()] == ["vikings"]


def test_tables_keep_their_pack_through_restarts_with_another_or_none(tmp_path):
    folder = exported(tmp_path, "ravens")
    replace_text(folder / "numbers.json", '"track_slots": 16', '"track_slots": 6')
    short, shipped = load_packs(folder)["ravens"].hash, shipped_pack(TITLES["ravens"]).hash

    def offered():
        games = call(f"{server.url}/api/v1/games")["games"]
        return next(game["pack"] for game in games if game["id"] == "ravens")

    def pinned(url):
        return hashlib.sha256(fetch(f"{url}/pack")[1]).hexdigest()

    with Served(tmp_path / "data", "--packs", str(folder)) as server:
        assert (offered()["hash"], offered()["corrected"]) == (short, True)
        running = AgainstBot(server.url)
        running.play_a_round()
        terms = {"game": "ravens", "seats": 2, "bots": ["standard", "standard"]}
        ended = f"{server.url}/api/v1/tables/{call(f'{server.url}/api/v1/tables', terms)['id']}"
        before = eventually(lambda: (got := fetch(f"{ended}/export"))[0] == 200 and got[1])

        edit(folder / "terrains.csv", "ice", {"name": "Glacier"})
        for flags, hash in ((server.flags, load_packs(folder)["ravens"].hash), ((), shipped)):
            server.stop()
            server.flags = flags
            server.start()
            assert offered()["hash"] == pinned(AgainstBot(server.url).url) == hash != short
            assert pinned(running.url) == pinned(ended) == short
            assert fetch(f"{ended}/export")[1] == before
        assert not offered()["corrected"]

        while (frame := eventually(lambda: settled(running.ask())))["status"] != "finished":
            ending = running.next_move()
            assert running.ask("/commands", ending)["seq"] > frame["seq"]
        after = eventually(lambda: (got := fetch(f"{running.url}/export"))[0] == 200 and got[1])
    for export in (before, after):
        assert json.loads(export.splitlines()[1])["pack"]["numbers"]["track_slots"] == 6
        (tmp_path / "game.jsonl").write_bytes(export)
        assert meadhall("verify", tmp_path / "game.jsonl").returncode == 0


def settled(frame):
    return (frame["status"] == "finished" or frame["waiting_on"] == [0]) and frame
