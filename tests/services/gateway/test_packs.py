"""What players are told of the pack that new tables get."""

import re

import pytest
from aiohttp.test_utils import TestClient, TestServer

from services.gateway.server import create_app
from services.packs.folders import load_packs
from services.settings import Settings
from tests.support.packs import edit, exported


@pytest.fixture
async def shipped(fake_site):
    return await fake_site.gateway()


@pytest.fixture
async def corrected(fake_site, tmp_path):
    """Of a Vikings pack with no stand-in left."""
    folder = exported(tmp_path)
    for file in folder.iterdir():
        file.write_bytes(file.read_bytes().replace(b"standin", b"sourced"))
    edit(folder / "cards.csv", "gossip", {"name": "<b>Scroll</b>", "play": "draw amount=7"})
    app = await create_app(fake_site.store(), Settings(), corrected=load_packs(folder))
    async with TestClient(TestServer(app)) as client:
        yield client


async def text(client, path):
    return await (await client.get(path)).text()


async def test_stand_ins_are_owned_up_to_before_the_rules_and_on_each_card(shipped):
    rules = await text(shipped, "/rules/vikings")
    assert rules.index("Stand-ins: ") < rules.index('<nav aria-label="Sections')
    assert re.search(r"Gossip</th><td>Draw 2 cards\. .*cost beer 3.*Stand-in</td>", rules)
    assert "corrected pack" not in rules
    home = await text(shipped, "/")
    assert '/rules/vikings#pack">Mostly stand-ins' in home
    assert "/rules/ravens#pack" not in home


async def test_a_corrected_pack_is_announced_and_its_names_stay_text(corrected):
    rules = await text(corrected, "/rules/vikings")
    assert "corrected pack" in rules
    assert "Stand-ins: " not in rules
    assert re.search(r"&lt;b&gt;Scroll&lt;/b&gt;</th><td>Draw 7 cards\. .*Sourced</td>", rules)
    assert "/rules/vikings#pack" not in await text(corrected, "/")
    games = (await (await corrected.get("/api/v1/games")).json())["games"]
    packs = {game["id"]: game["pack"] for game in games}
    assert [game for game, pack in packs.items() if pack["corrected"]] == ["vikings"]
    assert packs["vikings"]["bases"]["standin"] == 0
