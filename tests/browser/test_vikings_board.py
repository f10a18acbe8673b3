"""Vikings Gone Wild, played by tapping its board. The numbers are those of the shipped pack."""

from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.remote import RemoteTable, preferring

WOLF, BEAR = 0, 1
MARKUP = "<b>Bjorn</b>"
PASS = preferring("End turn")
ARM = preferring("Buy Herring Slinger", "Buy Nettle Hedge", "End turn")
FACTORY = f"Attack Gold Factory of {MARKUP} (Bear)"


def clan(visitor, name):
    return visitor.board.get_by_role("region", name=f"({name})")


def shows(place, meaning):
    expect(place.get_by_role("img", name=meaning, exact=True).first).to_be_visible()


def offers(seat, label):
    def reached(frame):
        return frame["seat"] == seat and label in [o["label"] for o in frame["prompt"]["options"]]

    return reached


def hand(frame):
    return frame["view"]["clans"][frame["seat"]]["secrets"]["hand"]


def test_two_clans_buy_build_attack_and_defend_while_a_third_watches(visit, served):
    astrid, bjorn, watcher = visit(), visit(PHONE), visit()
    table = RemoteTable(astrid.page.request, served.url, "vikings", "Astrid", MARKUP)

    def skip_to(position, pick):
        """With the players away, so that no page asks about a turn that has gone by."""
        for player in (astrid, bjorn):
            player.page.goto("about:blank")
        table.advance(position, pick)

    buy = "Buy Herring Slinger for 2 beer"
    skip_to(offers(WOLF, buy), PASS)
    table.show(astrid, WOLF)
    astrid.tap(buy)
    expect(astrid.board.locator(".market [data-id=herring_slinger] .count")).to_have_text("\u00d77")
    clan(astrid, "Wolf").get_by_role("button", name="Discards").click()
    expect(astrid.page.get_by_role("dialog")).to_contain_text("Herring Slinger")

    build = "Build Gold Factory for 3 beer"
    skip_to(offers(BEAR, build), PASS)
    table.show(bjorn, BEAR)
    bjorn.tap(build)
    factory = clan(bjorn, "Bear").locator("[data-building=gold_factory]")
    shows(factory, "Under construction")
    built_in = table.frame(BEAR)["view"]["round"]

    def raid_is_possible(frame):
        view = frame["view"]
        return (
            frame["seat"] == WOLF
            and view["round"] > built_in
            and not view["clans"][BEAR]["attacked"]
            and "herring_slinger" in hand(frame)
            and "nettle_hedge" in hand(table.frame(BEAR))
        )

    def raid(*taps):
        skip_to(raid_is_possible, ARM)
        table.show(astrid, WOLF)
        table.show(bjorn, BEAR)
        for label in taps:
            astrid.tap(label)
        expect(astrid.board.locator(".clash")).to_have_text("2vs2Gold Factory")
        astrid.tap("Attack Gold Factory")
        expect(bjorn.board.locator(".clash")).to_have_text("2vs2Gold Factoryfalls")
        shows(factory, "attack 2")

    raid(FACTORY, "Send Herring Slinger")
    bjorn.tap("Send Nettle Hedge")
    expect(bjorn.board.locator(".clash")).to_have_text("2vs2+1Gold Factoryholds")
    bjorn.tap("Defend with Nettle Hedge")
    shows(clan(astrid, "Bear").locator("header"), "points 1")  # VGW-6.6
    expect(factory.get_by_role("img", name="Damaged")).to_have_count(0)

    raid("Send Herring Slinger", FACTORY)
    bjorn.tap("Do not defend")
    shows(factory, "Damaged")
    shows(clan(astrid, "Wolf").locator("header"), "points 2")

    table.show(watcher, None)
    expect(clan(watcher, "Bear").locator("bdi")).to_have_text(MARKUP)
    assert watcher.lit() == []
    expect(watcher.board.locator(".hand")).to_have_count(0)
    assert bjorn.page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]


def test_a_card_that_the_board_has_never_heard_of_is_drawn_from_the_pack(visit, served):
    astrid, name, text = visit(PHONE), "<i>Elf</i> Archer", "A long and winding sentence. " * 8
    table = RemoteTable(astrid.page.request, served.url, "vikings", "Astrid", "Bjorn")

    def correct_pack(route):
        pack = route.fetch().json()
        card = next(each for each in pack["cards"] if each["id"] == "herring_slinger")
        card |= {"name": name, "basis": "sourced"}
        route.fulfill(json=pack)

    astrid.page.route("**/pack", correct_pack)
    astrid.page.route("**/texts", lambda r: r.fulfill(json={"texts": {"herring_slinger": text}}))
    table.show(astrid, WOLF)

    market = astrid.board.locator(".market")
    expect(market.locator("[data-id=herring_slinger] .art > svg use")).to_have_attribute(
        "href", "#unit"
    )
    expect(market.locator("[data-id=herring_slinger] .stand-in")).to_have_count(0)
    expect(market.locator("[data-id=door_kicker] .stand-in")).to_be_visible()
    astrid.button(f"Enlarge {name}").tap()
    expect(astrid.page.get_by_role("dialog", name=name).locator(".text")).to_have_text(text)


def test_a_building_that_is_aimed_at_stays_in_sight_on_a_phone(visit, served):
    """It is far down the page, and its draft has options that are wider than the screen."""
    astrid = visit(PHONE)
    table = RemoteTable(astrid.page.request, served.url, "vikings", "Astrid", MARKUP)
    arm = preferring("Build Gold Factory", "Buy Herring Slinger", "End turn")
    table.advance(offers(WOLF, f"Attack {MARKUP} (Bear)…"), arm)
    table.show(astrid, WOLF)
    astrid.tap_first("Attack ")
    astrid.settle()
    expect(astrid.board.locator(".plot[aria-current]")).to_be_in_viewport(ratio=1)


def test_the_one_lit_card_of_a_long_hand_is_in_sight_on_a_phone(visit, served):
    astrid = visit(PHONE)
    page = astrid.page
    table = RemoteTable(page.request, served.url, "vikings", "Astrid", MARKUP)
    cards = [card["id"] for card in page.request.get(f"{table.api}/pack").json()["cards"]][:10]
    frame = table.frame(WOLF)
    hand(frame)[:] = cards
    play = {"label": "Play it", "command": {"type": "play", "card": cards[-1]}, "draft": False}
    frame["prompt"] = {"id": "1", "text": "Play.", "rule": "VIK-1.1", "options": [play]}
    page.route(f"**/api/v1/tables/{table.id}", lambda route: route.fulfill(json=frame))
    page.route_web_socket("**/live*", lambda socket: None)

    table.show(astrid, WOLF)

    held = astrid.board.get_by_role("group", name="Your hand")
    assert held.evaluate("hand => hand.scrollWidth > hand.clientWidth")
    expect(held.locator(".target")).to_be_in_viewport(ratio=0.99)
