"""`meadhall serve --demo`."""

import tempfile
from pathlib import Path

import pytest
from click.testing import CliRunner

from domain.games import TITLES
from services.cli import main
from services.demo import show
from tests.support import hall
from tests.support.calls import call, eventually, fetch
from tests.support.served import MEADHALL, Running


def test_it_has_games_to_watch_replay_and_audit_and_leaves_nothing_behind(tmp_path):
    absent = f"unix://{tmp_path}/absent.sock"
    real = {"MEADHALL_DATA": f"{tmp_path}/real", "MEADHALL_REDIS": absent}
    real |= {"MEADHALL_BROKER": absent, "MEADHALL_REPLICAS": "1"}
    with (
        tempfile.TemporaryDirectory() as scratch,
        Running(
            *MEADHALL, "serve", "--demo", "--port", "0", env=real | {"TMPDIR": scratch}
        ) as demo,
    ):
        url = demo.wait_for(r"serving at (\S+)")[1]
        api = f"{url}/api/v1"

        def one_of_each(status):
            cards = call(f"{api}/tables?status={status}")["tables"]
            by_game = {card["game"]: card for card in cards}
            return len(cards) == len(by_game) == len(TITLES) and by_game

        finished = eventually(lambda: one_of_each("finished"))
        for card in finished.values():
            assert card["winners"]
            assert call(f"{api}/tables/{card['id']}/audit/9")["verdict"] == "sound"
            assert call(f"{api}/ratings/{card['game']}")["total"] == 0
        log = call(f"{api}/tables/{finished['ravens']['id']}/log")["commits"]
        events = [event for commit in log for event in commit["events"]]
        assert [each["how"] for each in events if each["type"] == "dispute_closed"] == ["agreed"]
        for card in eventually(lambda: one_of_each("playing")).values():
            eventually(lambda at=card: call(f"{api}/tables/{at['id']}")["seq"] > at["seq"])
        assert b"nothing in it is kept" in fetch(url)[1]

        assert list(Path(scratch).glob("meadhall-demo-*"))
        assert demo.stop() == 0
        assert not list(Path(scratch).iterdir())
    assert not list(tmp_path.iterdir())
    assert "committed" not in demo.output()


@pytest.mark.parametrize("flag", ["--data=games", "--redis=unix:///absent.sock"])
def test_it_refuses_a_real_store(flag):
    result = CliRunner().invoke(main, ["serve", "--demo", flag])
    assert result.exit_code == 2
    assert f"leave out {flag.partition('=')[0]}" in result.output


async def test_a_game_that_ends_is_followed_by_another(real_site, monkeypatch):
    monkeypatch.setattr(show, "TITLES", {"ravens": TITLES["ravens"]})
    monkeypatch.setattr(show, "GAMES", 2)

    def tables():
        return len(real_site.redis.keys("*:commits"))

    async with show.demo_games(real_site.store(), {}, pause=0):
        assert tables() == 2
        await hall.eventually(lambda: tables() == 3)
