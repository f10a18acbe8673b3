"""A live data folder, with tabs open, through an upgrade and through a restore."""

import json
import os
import re
import shutil
from pathlib import Path

import pytest
import redis
from playwright.sync_api import expect

from services.local.folder import DataFolder
from services.store.keys import SIGNING_KEY, table_keys
from tests.support.calls import AgainstBot, eventually, meadhall
from tests.support.moat_cailin import MoatCailin
from tests.support.remote import RemoteTable, preferring
from tests.support.served import Served

ROOT = Path(__file__).parents[2]
AWAY = ("WebSocket", "ERR_CONNECTION", "ERR_EMPTY", "ERR_SOCKET", "503")
OLD_SNAPSHOT = b"in a shape that the next release cannot decode"
COUNT_LOADS = "sessionStorage.loads = Number(sessionStorage.loads ?? 0) + 1"


def next_release(folder):
    """A copy of this one whose read models and pages differ."""
    for package in ("projections", "services"):
        shutil.copytree(ROOT / package, folder / package)
    models = folder / "projections/models.py"
    models.write_text(re.sub(r"(?m)^MODELS_REVISION = ", r"\g<0>1000 + ", models.read_text()))
    with (folder / "services/gateway/static/css/base.css").open("a") as style:
        style.write("\nbody { --release: next; }\n")
    return {"PYTHONSAFEPATH": "1", "PYTHONPATH": f"{folder}{os.pathsep}{os.environ['PYTHONPATH']}"}


def loads(visitor):
    return int(visitor.page.evaluate("sessionStorage.loads"))


def test_an_upgrade_in_mid_combat(visit, tmp_path):
    arryn, data = visit(allowing=AWAY), tmp_path / "data"
    arryn.page.add_init_script(COUNT_LOADS)
    store = redis.Redis.from_url(DataFolder(data).redis_url())
    with Served(data) as old:
        clock = {"move_seconds": 86_400, "on_timeout": "forfeit"}
        battle = MoatCailin(arryn.page.request, old.url, clock=clock)
        battle.seal_a_card()
        idle = RemoteTable(arryn.page.request, old.url, "ravens", "Ann", "Bo")
        battle.show(arryn, "arryn")
        arryn.page.locator("#talk [data-key=table]").click()
        arryn.page.get_by_label("Message to all").fill("Yield, Sta")
        eventually(lambda: store.hexists(table_keys(idle.id).models, "head"))
        arryn.until_public()
        keys = table_keys(battle.table.id)
        frames = {house: battle.frame(house) for house in ("stark", "arryn")}
        key, deadline = store.get(SIGNING_KEY), store.zscore(keys.shard.deadlines, battle.table.id)
        store.hset(keys.models, "head", OLD_SNAPSHOT)
    store.close()

    new = Served(data, env=next_release(tmp_path / "release"))
    new.port = old.port
    with new, store:
        expect(arryn.page.locator("body")).to_have_css("--release", "next")
        arryn.reach(frames["arryn"]["seq"])
        arryn.page.locator("#talk [data-key=table]").click()
        expect(arryn.page.get_by_label("Message to all")).to_have_value("Yield, Sta")

        for house, before in frames.items():
            after = battle.frame(house)
            assert all(after[part] == before[part] for part in ("hash", "view", "prompt"))
        for id in (idle.id, battle.table.id):
            models = table_keys(id).models
            eventually(lambda at=models: int(store.hget(at, "checkpoint").split(b".")[0]) > 1000)
        assert store.hget(keys.models, "head") not in (None, OLD_SNAPSHOT)
        assert store.get(SIGNING_KEY) == key
        assert store.zscore(keys.shard.deadlines, battle.table.id) == deadline > 0

        expect(arryn.page.locator("#log")).not_to_contain_text("Greatjon Umber")
        battle.send("arryn", "play_card", card="alayne_stone")
        expect(arryn.page.locator("#log")).to_contain_text("Greatjon Umber")
        assert loads(arryn) == 2


class Gateways:
    """Stands between a tab and its server, and says which build the socket has reached."""

    def __init__(self, visitor):
        self.page, self.sockets = visitor.page, []
        self.page.add_init_script(COUNT_LOADS)
        self.page.route_web_socket("**/live?*", self._connect)

    def _connect(self, socket):
        self.sockets.append(socket)
        socket.connect_to_server()

    def reach(self, build):
        self.sockets[-1].send(json.dumps({"type": "build", "build": build}))


def about_to_end_a_turn(visitor, url):
    def may_end(frame):
        return any(each["command"]["type"] == "end_turn" for each in frame["prompt"]["options"])

    table = RemoteTable(visitor.page.request, url, "ravens", "Ann", "Bo")
    table.show(visitor, table.advance(may_end, preferring("Draw a flight card"))["seat"])
    expect(visitor.page.locator("#log")).to_contain_text("Bo sits down.")
    return table, visitor.button("End turn").first


@pytest.mark.thorough
def test_a_reload_waits_for_a_move_and_mixed_gateways_cause_no_second(visit, served):
    gateways = Gateways(visitor := visit(allowing=(*AWAY, "ERR_FAILED")))
    table, end_turn = about_to_end_a_turn(visitor, served.url)
    page, seq = visitor.page, visitor.seq()
    page.route("**/commands", lambda route: route.abort())
    end_turn.click()
    expect(page.locator("#connection")).to_contain_text("has not been confirmed")
    gateways.reach("newer")
    for _ in range(2):
        page.wait_for_event("requestfailed")
    assert loads(visitor) == 1

    with page.expect_event("load"):
        page.unroute("**/commands")
    visitor.reach(seq + 1)
    assert table.frame(0)["seq"] == seq + 1

    # The page came from an old gateway again. With the menu open, a wish to reload would show.
    visitor.button("Menu").click()
    gateways.reach("newer")
    page.evaluate("() => new Promise((done) => setTimeout(done, 600))")
    expect(page.locator("#connection")).to_be_hidden()
    gateways.reach("newest")
    expect(page.locator("#connection")).to_contain_text("Meadhall has been updated")
    assert loads(visitor) == 2


def test_a_player_with_a_newer_receipt_is_told_of_the_restore(own_served, visit, tmp_path):
    table, end_turn = about_to_end_a_turn(visitor := visit(allowing=AWAY), own_served.url)
    page, seq, file = visitor.page, visitor.seq(), tmp_path / "hall.backup"
    bot = AgainstBot(own_served.url)
    assert meadhall("backup", file, "--data", own_served.data_dir).returncode == 0
    end_turn.click()
    visitor.reach(seq + 1)
    shelved = "async (id) => (await (await import('/static/receipts/shelf.js')).shelved(id)).length"
    eventually(lambda: page.evaluate(shelved, table.id))
    own_served.stop()

    assert meadhall("restore", file, "--data", own_served.data_dir, "--force").returncode == 0
    own_served.start()

    warning = page.locator("#contradiction")
    expect(warning).to_contain_text(f"restored from a backup, and play went back to move {seq}")
    expect(page.locator("#log")).to_contain_text("The server is restored from a backup of")
    expect(end_turn).to_be_enabled()
    bot.play_a_round()
