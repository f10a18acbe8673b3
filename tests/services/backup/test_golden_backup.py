"""Every later release restores format 1. tests/golden/record.py made this backup."""

import json

from domain.games import TITLES
from tests.support.backups import GOLDEN, records_in, restore
from tests.support.exports import verified
from tests.support.hall import Sitting
from tests.support.members import Device
from tests.support.talk import heard

KNOWN = json.loads(GOLDEN.with_suffix(".json").read_text())


async def test_its_games_go_on_and_its_account_logs_in(real_site):
    assert records_in(GOLDEN)[0]["format"] == 1
    tally = await restore(real_site, GOLDEN)
    assert (tally.tables, tally.running, tally.accounts, tally.damaged) == (6, 5, 1, {})
    client = await real_site.gateway()
    tables = {name: Sitting(client, each["id"], "", each["tokens"]) for name, each in KNOWN.items()}

    ravens, astrid = tables["ravens"], await Device.logged_in(client, "Astrid")
    assert (await astrid.frame(ravens))["seat"] == 0
    assert await heard(ravens, 1, "table") == ["Skål!"]
    assert await heard(ravens, 1, "private") == ["Psst."]
    assert (await ravens.read("/notes", 0))["text"] == "Save the mountains."
    report = verified(await (await tables["finished"].get("/export")).read())
    assert report.verdict in ("sound", "differs")
    assert report.public_key == (await real_site.store().server_key()).public_key

    assert "greatjon_umber" not in json.dumps((await tables["thrones"].log())[-2:])
    for game in TITLES:
        frame = await tables[game].move()
        assert frame["game"] == game
    assert "Greatjon Umber" in json.dumps((await tables["thrones"].log())[-1])
