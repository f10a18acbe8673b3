"""The server-rendered pages, and the rules as HTML."""

import re
from html import unescape
from urllib.parse import urljoin

import pytest

from domain.games import TITLES
from services.catalogue import TABLE_PACKAGE, rule_texts
from services.gateway.pages.rulebook import rulebook_of
from services.gateway.pages.site import STATIC

PACKAGES = {"table": TABLE_PACKAGE} | {id: title.package for id, title in TITLES.items()}


@pytest.fixture
async def client(fake_site):
    return await fake_site.gateway(public_url="https://hall.example")


async def page(client, path, status=200):
    reply = await client.get(path)
    assert (reply.status, reply.content_type) == (status, "text/html")
    return await reply.text()


async def table_path(client):
    reply = await client.post("/api/v1/tables", json={"game": "ravens", "seats": 2})
    return f"/tables/{(await reply.json())['id']}"


@pytest.mark.parametrize("title", TITLES.values(), ids=TITLES)
async def test_every_game_is_on_the_front_page_and_has_a_board(client, title):
    home = unescape(await page(client, "/"))
    assert title.name in home
    assert f'href="/rules/{title.id}"' in home
    board = await client.get(f"/static/games/{title.id}/board.js")
    assert "export async function createBoard" in await board.text()
    assert board.content_type.endswith("/javascript")
    assert board.headers["Cache-Control"] == "no-cache"


def test_nothing_outside_a_board_names_a_game():
    files = [*STATIC.rglob("*.*"), *STATIC.with_name("templates").rglob("*.html")]
    shared = [file for file in files if STATIC / "games" not in file.parents]
    assert shared
    naming = re.compile(rf"\b({'|'.join(TITLES)})\b", re.IGNORECASE)
    assert [file.name for file in shared if naming.search(file.read_text("utf-8"))] == []


@pytest.mark.parametrize("name", PACKAGES)
async def test_each_rule_has_an_anchor_and_each_link_to_one_lands(client, name):
    html = await page(client, f"/rules/{name}")
    assert re.findall(r'<li id="([^"]+)" class="rule">', html) == list(rule_texts(PACKAGES[name]))
    assert set(re.findall(r'href="#([^"]+)"', html)) <= set(re.findall(r' id="([^"]+)"', html))


async def test_a_games_rules_say_whose_it_is_and_how_much_is_a_stand_in(client):
    html = unescape(await page(client, "/rules/ravens"))
    assert "belongs to Osprey Games. Meadhall is unofficial" in html
    assert "Land cards</th><td>0</td><td>0</td><td>15</td>" in html
    assert "Terrains</th><td>4</td><td>1</td><td>0</td>" in html


def test_a_rulebook_links_mentions_marks_rulings_and_keeps_markup_as_text():
    markdown = (
        "# Demo\n\n## 1. Bids\n\n"
        "- **DEMO-1.1** See DEMO-1.2, not DEMO-9.9 or `DEMO-1.2` *(ruling)*.\n"
        "- **DEMO-1.2** <script>x</script>\n"
        "- A plain *item*.\n"
    )
    book = rulebook_of(markdown, {"DEMO-1.2": "#DEMO-1.2"}.get)
    assert (book.title, book.sections) == ("Demo", [("1-bids", "1. Bids")])
    assert (
        'See <a href="#DEMO-1.2">DEMO-1.2</a>, not DEMO-9.9 or <code>DEMO-1.2</code>' in book.body
    )
    assert '<em class="ruling">(ruling)</em>' in book.body
    assert "&lt;script&gt;" in book.body
    assert "<li>A plain <em>item</em>.</li>" in book.body


async def test_a_tables_page_carries_the_public_url(client):
    assert 'data-public-url="https://hall.example"' in await page(client, await table_path(client))


async def test_pages_have_nothing_inline_and_all_that_they_link_to_is_here(client):
    for path in ("/", "/rules/ravens", "/rules/table", await table_path(client)):
        html = await page(client, path)
        assert not re.search(r"<style|\sstyle=|\son\w+=|<script(?![^>]*\ssrc=)", html)
        for link in set(re.findall(r'(?:href|src)="([^"#]+)', html)):
            assert link.startswith("/")
            assert (await client.get(urljoin(path, link))).status == 200


@pytest.mark.parametrize(
    ("path", "reason"),
    [
        ("/tables/" + "a" * 20, "no table at this address"),
        ("/tables/%00%FF", "no table at this address"),
        ("/rules/<i>chess", "no game called &#39;&lt;i&gt;chess&#39;"),
        ("/some/<i>where", "no page &#39;/some/&lt;i&gt;where&#39;"),
    ],
)
async def test_an_unknown_address_gets_a_page_that_says_so(client, path, reason):
    assert reason in await page(client, path, 404)


async def test_an_unknown_api_route_still_gets_a_problem(client):
    reply = await client.get("/api/v1/nothing")
    assert (reply.status, reply.content_type) == (404, "application/problem+json")


async def test_a_file_name_too_long_to_exist_is_not_found(client):
    assert "There is no page" in await page(client, "/static/" + "x" * 300, 404)
