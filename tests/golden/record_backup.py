"""Recording the golden backup from a real server, for `record.py`."""

import json
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from domain.games import TITLES
from tests.support.calls import call, meadhall
from tests.support.exports import fewest_seats
from tests.support.members import PASSWORD
from tests.support.moat_cailin import MoatCailin
from tests.support.remote import RemoteTable
from tests.support.served import Served

NAMES = ("Astrid", "Bjorn", "Gudrun", "Leif")
CLOCK = {"move_seconds": 3600, "on_timeout": "forfeit"}


def short_game(http, url, title, **terms):
    table = RemoteTable(http, url, title.id, *NAMES[: fewest_seats(title.variants[0])], **terms)
    table.advance(lambda frame: frame["seq"] >= 10, lambda options: options[-1])
    return table


def furnish(http, url):
    """Gives what a test needs to know: each table's id and tokens."""
    tables = {
        id: short_game(http, url, title, clock=CLOCK, listed=True)
        for id, title in TITLES.items()
        if id != "thrones"
    }
    tables["finished"] = short_game(http, url, TITLES["ravens"])
    tables["finished"].send(1, {"type": "resign"})
    battle = MoatCailin(http, url)
    battle.seal_a_card()
    tables["thrones"] = battle.table

    ravens = tables["ravens"]
    api, astrid = f"{url}/api/v1", {"Authorization": f"Bearer {ravens.tokens[0]}"}
    call(f"{api}/tables/{ravens.id}/talk/table", {"text": "Skål!"}, astrid)
    call(f"{api}/tables/{ravens.id}/talk/private", {"text": "Psst.", "to": {"seat": 1}}, astrid)
    notes = {"text": "Save the mountains.", "version": 0}
    assert http.put(f"{api}/tables/{ravens.id}/notes", data=notes, headers=astrid).ok
    assert http.post(f"{api}/accounts", data={"name": "Astrid", "password": PASSWORD}).ok
    claim = http.post(f"{api}/account/seats", data={"table": ravens.id, "token": ravens.tokens[0]})
    assert claim.ok, claim.text()
    return {name: {"id": table.id, "tokens": table.tokens} for name, table in tables.items()}


def record_backup(path):
    with (
        tempfile.TemporaryDirectory() as data,
        Served(Path(data)) as served,
        sync_playwright() as playwright,
    ):
        tables = furnish(playwright.request.new_context(), served.url)
        meadhall("backup", path, "--data", data).check_returncode()
    path.chmod(0o644)
    path.with_suffix(".json").write_text(json.dumps(tables, indent=2) + "\n")
