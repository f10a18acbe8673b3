"""What each game's page owes its players and its publisher."""

import re
from html import unescape

import pytest

from domain.games import TITLES
from services.catalogue import guide_markdown, rule_texts, shipped_pack

every_game = pytest.mark.parametrize("title", TITLES.values(), ids=TITLES)
MOST_WORDS_TO_LEARN = 400


async def page_of(client, title):
    return unescape(await (await client.get(f"/rules/{title.id}")).text())


@every_game
async def test_a_game_is_its_publishers_and_meadhall_is_unofficial(client, title):
    assert f"belongs to {title.publisher}. Meadhall is unofficial" in await page_of(client, title)


@every_game
async def test_every_ruling_is_listed(client, title):
    listing = (await page_of(client, title)).split('id="rulings"')[1].split("</ul>")[0]
    ruled = [rule for rule, text in rule_texts(title.package).items() if "(ruling" in text]
    assert ruled
    assert re.findall(r'<li><strong><a href="#([^"]+)">', listing) == ruled


@every_game
async def test_every_part_with_stand_ins_is_listed_with_their_number(client, title):
    listing = (await page_of(client, title)).split('id="stand-ins"')[1].split("<h2")[0]
    standins = {
        part.replace("_", " ").capitalize(): str(count["standin"])
        for part, count in shipped_pack(title).bases().items()
        if count["standin"]
    }
    assert dict(re.findall(r"<li><strong>([^<]+)</strong>: (\d+) of", listing)) == standins
    assert standins or "has no stand-ins" in listing


@every_game
async def test_a_guide_is_short_cites_real_rules_and_is_on_the_games_page(client, title):
    guide = guide_markdown(title.package)
    assert re.findall(r"^## (.+)", guide, re.MULTILINE) == ["How to play", "Player aid"]
    assert len(guide.split("## Player aid")[0].split()) <= MOST_WORDS_TO_LEARN
    cited = set(re.findall(r"\b[A-Z]+-\d+\.\d+\b", guide))
    assert cited <= rule_texts(title.package).keys()
    shown = (await page_of(client, title)).split('<div id="guide">')[1].split("</div>")[0]
    assert set(re.findall(r'href="#([^"]+)"', shown)) == cited
    assert '<h2 id="player-aid">' in shown
