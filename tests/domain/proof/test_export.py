"""An honest export verifies, however it was saved."""

import json
from dataclasses import replace

import pytest

from domain.proof.export import export_lines
from domain.table.aggregate import Table
from tests.support.edits import SAVED
from tests.support.exports import played, short_game, verified


@pytest.mark.parametrize("people", [0, 1, None], ids=["bots", "both", "people"])
def test_a_whole_game_is_sound_and_gives_back_what_was_exported(title, people):
    game = played(title, people=people)
    report = verified(game.export())
    assert (report.verdict, report.seq, report.differences) == ("sound", None, ())
    assert (report.table, report.public_key) == (game.table.id, game.key.public_key)
    assert report.contents.table.snapshot() == game.table.snapshot()
    assert b"".join(export_lines(*report.contents)) == game.export()


def test_every_line_is_json_and_a_commit_can_be_sliced_from_its_line(game):
    header, pack, *commits, seal = game.lines()
    assert json.loads(header)["seed"] == game.table.seed.hex()
    assert pack[8:-2] == game.table.pack.body
    assert json.loads(seal)["seal"]["hash"] == game.entries[-1].hash
    for line, entry in zip(commits, game.entries, strict=True):
        assert (line[9:73].decode(), line[84:-2]) == (entry.hash, entry.body)
        assert json.loads(line)["commit"]["seq"] == entry.commit.seq


def test_a_game_in_progress_is_not_exported(title, game):
    table = Table(game.table.id, title, game.table.pack, game.table.seed)
    table.fold(game.entries[0])
    with pytest.raises(ValueError, match="must be over"):
        next(export_lines(table, game.entries[:1], {}, game.receipt(1)))


@pytest.mark.parametrize("save", SAVED.values(), ids=SAVED)
def test_a_file_as_people_save_it_verifies_like_a_clean_one(game, save):
    report = verified(save(game.export().decode()))
    assert report.verdict == "sound"
    assert b"".join(export_lines(*report.contents)) == game.export()


def test_names_may_hold_anything(title):
    names = ('"}\r\n\u2028\x85\\', "\x00\x1b[2J e\u0301")
    game = short_game(title, names=names * 3)
    assert verified(game.export()).contents.texts == game.names


def test_an_erased_name_is_reported_as_not_checked(game):
    report = verified(replace(game, names=dict(list(game.names.items())[1:])).export())
    assert report.verdict == "sound"
    assert "1 text that the file leaves out" in report.unchecked
