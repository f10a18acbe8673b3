import pytest
import redis
from click.testing import CliRunner

from domain.games import TITLES
from domain.proof.reading import SIZE_LIMIT
from services.cli import main
from tests.support.calls import call, fetch, meadhall
from tests.support.edits import SAVED
from tests.support.exports import commits_of, short_game, signed_again
from tests.support.served import Served

TITLE = next(iter(TITLES.values()))
GAME = short_game(TITLE)


def test_import_makes_a_data_folder_and_also_works_while_its_server_runs(tmp_path):
    data, other = tmp_path / "data", short_game(TITLE, seed="two")
    (first := tmp_path / "first").write_bytes(SAVED["powershell"](GAME.export().decode().rstrip()))
    (second := tmp_path / "second").write_bytes(other.export())

    down = meadhall("import", first, "--data", data)
    assert (down.returncode, down.stderr) == (0, "")
    assert f"Imported: {TITLE.name}, {GAME.last} commits, at /tables/{GAME.table.id}" in down.stdout
    with Served(data) as server:
        assert meadhall("import", second, "--data", data).returncode == 0
        for game in (GAME, other):
            url = f"{server.url}/api/v1/tables/{game.table.id}"
            assert call(url)["imported"]
            assert fetch(f"{url}/export") == (200, game.export())


def test_a_repeat_exits_0_and_another_history_exits_1(redis_url, tmp_path):
    with redis.Redis.from_url(redis_url) as client:
        client.flushall()
    commits = commits_of(GAME)
    commits[9]["at"] += 1
    for data, code, words in [
        (GAME.export(), 0, "Imported: "),
        (GAME.export(), 0, "Already here: "),
        (signed_again(GAME, commits), 1, "Nothing was imported. This server has another history"),
    ]:
        (file := tmp_path / "game.jsonl").write_bytes(data)
        result = meadhall("import", file, "--redis", redis_url)
        assert (result.returncode, words in result.stdout + result.stderr) == (code, True), result


@pytest.fixture
def refusal(tmp_path):
    """The exit code and message for a file, once it is seen that no store was so much as made."""

    def attempt(file):
        result = CliRunner().invoke(main, ["import", str(file), "--data", str(tmp_path / "data")])
        assert not (tmp_path / "data").exists()
        (line,) = result.output.splitlines()
        assert line.startswith("Error: Nothing was imported. ")
        return result.exit_code, line

    return attempt


def test_an_altered_file_exits_1_and_names_the_seq(refusal, tmp_path):
    lines = GAME.lines()
    (file := tmp_path / "game.jsonl").write_bytes(b"".join(lines[:8] + lines[9:]))
    code, line = refusal(file)
    assert (code, "Altered at seq 7." in line) == (1, True)


def test_what_cannot_be_read_or_fully_checked_exits_2(refusal, tmp_path, monkeypatch):
    (photo := tmp_path / "photo").write_bytes(b"\x89PNG\r\n")
    (unknown := tmp_path / "unknown").write_bytes(GAME.export())
    with (large := tmp_path / "large").open("wb") as file:
        file.truncate(SIZE_LIMIT + 1)
    monkeypatch.delitem(TITLES, TITLE.id)
    for path, cause in [
        (photo, "not a Meadhall export"),
        (large, "larger than 64 MiB"),
        (tmp_path / "missing", "No such file"),
        (unknown, "does not have the game"),
    ]:
        code, line = refusal(path)
        assert (code, cause in line) == (2, True), line
