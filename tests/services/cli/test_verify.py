import hashlib
from dataclasses import replace

import msgspec
import pytest
from click.testing import CliRunner

from domain.games import TITLES
from domain.proof.reading import SIZE_LIMIT
from domain.refusals import Refused
from services.cli.verify import verify
from tests.support.exports import KEY, OTHER_KEY, commits_of, short_game, signed_again

TITLE = next(iter(TITLES.values()))


@pytest.fixture
def game():
    return short_game(TITLE)


@pytest.fixture
def saved(tmp_path):
    def save(data, name="game.jsonl"):
        (path := tmp_path / name).write_bytes(data)
        return str(path)

    return save


def run(*arguments, **options):
    result = CliRunner().invoke(verify, arguments, catch_exceptions=False, **options)
    return result.exit_code, result.output


def test_a_sound_export_exits_0_with_the_fingerprint_and_what_was_checked(game, saved):
    code, output = run(saved(game.export()))
    assert code == 0
    assert output.startswith("Sound.")
    assert hashlib.sha256(bytes.fromhex(KEY.public_key)).hexdigest()[:32] in output.replace(" ", "")
    assert f"the chain of {game.last} commits" in output
    assert "seat 0: 'Åsa'" in output


def test_the_export_may_come_from_standard_input(game):
    assert run("-", input=game.export())[0] == 0


def test_a_dropped_line_exits_1_and_names_the_seq(game, saved):
    lines = game.lines()
    code, output = run(saved(b"".join(lines[:8] + lines[9:])))
    assert code == 1
    assert output.startswith("Altered at seq 7.")
    assert "Checked" not in output


def test_what_cannot_be_read_exits_2_and_names_the_cause(saved, tmp_path):
    with (large := tmp_path / "large").open("wb") as file:
        file.truncate(SIZE_LIMIT + 1)
    causes = {
        saved(b"\x89PNG\r\n"): "not a Meadhall export",
        str(tmp_path / "missing"): "No such file",
        str(tmp_path): "Is a directory",
        str(large): "larger than 64 MiB",
    }
    for path, cause in causes.items():
        code, output = run(path)
        assert (code, cause in output) == (2, True), output


def test_an_unknown_game_exits_2_and_says_what_was_not_checked(game, saved, monkeypatch):
    monkeypatch.delitem(TITLES, TITLE.id)
    code, output = run(saved(game.export()))
    assert code == 2
    assert f"Not checked:\n  - whether commits 1 to {game.last} follow the rules" in output


def test_a_rules_fix_exits_3_and_lists_the_moves(game, saved, monkeypatch):
    class Fixed(TITLE.game):
        def handle(self, seat, command):
            raise Refused("TBL-2.1", "No longer.")

    monkeypatch.setitem(TITLES, TITLE.id, replace(TITLE, revision=TITLE.revision + 1, game=Fixed))
    code, output = run(saved(game.export()))
    assert code == 3
    assert f"seq {max(game.names) + 1} (revision {TITLE.revision}): the rules refuse" in output
    assert "and 6 more" in output


def test_receipts_come_from_several_files_or_the_environment(game, saved):
    commits = commits_of(game)
    commits[9]["at"] += 1
    export = saved(signed_again(game, commits))
    early = saved(msgspec.json.encode({"seat": 0, "receipt": game.receipt(2)}), "early.json")
    late = saved(msgspec.json.encode([game.receipt(12)]), "late.json")
    assert run(export, "--receipt", early)[0] == 0
    code, output = run(export, "--receipt", late, "--receipt", early)
    assert code == 1
    assert "Signed by this key, and contradicting the file: 1 receipt, seq 12" in output
    assert run(export, env={"MEADHALL_RECEIPT": f"{late}:{early}"}) == (code, output)


def test_another_key_exits_1_and_a_foreign_or_unreadable_receipt_exits_2(game, saved):
    export = saved(short_game(TITLE, key=OTHER_KEY).export())
    foreign = short_game(TITLE, seed="two").receipt(2)
    cases = [
        (msgspec.json.encode(game.receipt(2)), 1, "signed with another key"),
        (msgspec.json.encode(foreign), 2, "no receipt is for this table"),
        (b"hello", 2, "kept.json: The file does not hold receipts"),
    ]
    for data, expected, cause in cases:
        code, output = run(export, "--receipt", saved(data, "kept.json"))
        assert (code, cause in output) == (expected, True), output


def test_text_from_the_file_is_printed_without_control_characters(saved):
    game = short_game(TITLE, names=("\x1b[2J\nSound.\u202e\x9b",) * 6)
    stray_field = game.export().replace(b'"format"', rb'"\u001b[2J\r\nSound.\u202e":0,"format"', 1)
    for data in (game.export(), stray_field):
        _, output = run(saved(data), color=True)
        assert r"\x1b[2J" in output
        assert output.replace("\n", "").isprintable()
        assert "\nSound." not in output
