import pytest

from tests.support.calls import AgainstBot, call, complaint, eventually, fetch, meadhall
from tests.support.served import Served


def test_rebuild_works_with_the_server_up_and_down_and_changes_nothing_that_is_seen(tmp_path):
    data = tmp_path / 'a folder\'s "name"'
    with Served(data) as server:
        seat = AgainstBot(server.url)
        seq = seat.play_a_round()
        eventually(lambda: call(seat.url)["seq"] == seq)
        seen = [fetch(seat.url + path) for path in ("", "/frames/2")]
        report = f"Rebuilt 1 table from {seq} commits.\n"

        children = server.children().keys()
        up = meadhall("rebuild", "--data", data)
        assert (up.returncode, up.stdout, up.stderr) == (0, report, "")
        assert server.children().keys() == children

        server.kill()
        down = meadhall("rebuild", MEADHALL_DATA=str(data))
        assert (down.returncode, down.stdout, down.stderr) == (0, report, "")
        assert not (data / "redis/redis.sock").exists()

        server.start()
        assert [fetch(seat.url + path) for path in ("", "/frames/2")] == seen


@pytest.mark.parametrize("name", [".", "missing"])
def test_a_folder_with_no_store_is_refused_and_left_alone(tmp_path, name):
    result = meadhall("rebuild", "--data", tmp_path / name)
    assert "There is no Meadhall store in" in complaint(result)
    assert list(tmp_path.iterdir()) == []
