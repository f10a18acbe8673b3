"""What players see while Redis is stalled, and after it has lost a move."""

import pytest
import redis
from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.losing import copy_of
from tests.support.redis_server import RedisServer
from tests.support.served import Served

DRAW = "Draw a flight card"
NOISE = ["503", "WebSocket"]


@pytest.fixture(scope="module")
def store():
    with RedisServer() as server:
        yield server


@pytest.fixture(scope="module")
def served(browser, store, tmp_path_factory):
    with Served(tmp_path_factory.mktemp("data"), "--redis", store.url) as running:
        yield running


def test_a_redis_that_does_not_persist_is_warned_of_at_start(served):
    assert '"setting":"appendonly"' in served.output()


def test_the_page_says_that_the_store_is_away_and_its_move_is_made_once(visit, seat_two, store):
    astrid, bjorn = visit(PHONE, allowing=NOISE), visit(allowing=NOISE)
    seat_two(astrid, bjorn)
    tries = []
    astrid.page.on(
        "response", lambda reply: reply.url.endswith("/commands") and tries.append(reply)
    )

    store.freeze()
    try:
        astrid.board.get_by_role("button", name=DRAW).click()
        expect(astrid.page.locator("#connection")).to_contain_text("cannot save moves just now")
        bjorn.page.reload()
        expect(bjorn.page.locator("#connection")).to_contain_text("cannot reach its games")
    finally:
        store.thaw()

    for player in (astrid, bjorn):
        player.reach(4)
        expect(player.page.locator("#connection")).to_be_hidden()
        expect(player.page.locator(".line", has_text="Astrid draws")).to_have_count(1)
    assert (tries[0].status, tries[0].headers["retry-after"], tries[-1].status) == (503, "1", 200)
    assert len({each.request.headers["idempotency-key"] for each in tries}) == 1


@pytest.mark.thorough
def test_a_page_that_shows_a_lost_move_goes_back_to_the_stores_game(visit, seat_two, store):
    astrid, bjorn = visit(allowing=NOISE), visit(allowing=NOISE)
    seat_two(astrid, bjorn)
    with redis.Redis.from_url(store.url) as client:
        put_back = copy_of(client, "*table:*")
        astrid.tap(DRAW)
        for player in (astrid, bjorn):
            expect(player.page.locator(".line", has_text="Astrid draws")).to_have_count(1)
        put_back()
        client.client_kill_filter(_type="pubsub")

    for player in (astrid, bjorn):
        expect(player.board).to_have_attribute("data-seq", "3")
    astrid.tap(DRAW)
    bjorn.reach(4)
