"""A Game of Thrones, played by tapping its map."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import DESKTOP, PHONE
from tests.support.moat_cailin import MoatCailin
from tests.support.remote import preferring

CALM = {"reduced_motion": "reduce"}


def pieces(visitor, area, kind):
    """The units or orders that the map shows in an area."""
    found = visitor.page.locator(f"[data-area={area}] [data-{kind}]")
    return found.evaluate_all("(all, kind) => all.map(e => e.dataset[kind]).sort()", kind)


def terms(visitor, side):
    """A side's sum: each term's source, amount and rule."""
    return visitor.page.locator(f".combat .{side} [data-source]").evaluate_all(
        """all => all.map(term => [
            term.dataset.source,
            term.querySelector("b").textContent,
            term.querySelector("a").getAttribute("href").replace("/rules/thrones#", ""),
        ].join(" "))"""
    )


def name_on_map(visitor, name):
    return visitor.page.locator(".names").get_by_text(name, exact=True)


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def catch_up(mover, *others):
    for other in others:
        other.reach(mover.seq())


def test_planning_a_split_march_and_a_combat_are_played_on_the_map(visit, served):
    arryn, stark, watcher = visit(PHONE | CALM), visit(DESKTOP | CALM), visit()
    opening = MoatCailin(stark.page.request, served.url)
    opening.plan("baratheon", "lannister")
    for visitor, house in ((stark, "stark"), (watcher, None), (arryn, "arryn")):
        opening.show(visitor, house)
    assert pieces(watcher, "mountains_of_the_moon", "unit") == ["footman", "footman", "knight"]
    assert watcher.lit() == []
    expect(stark.page.locator("#log > *").last).to_be_in_viewport(ratio=0.9)

    for area, order in (
        ("The Mountains of the Moon", "Raid"),
        ("The Eyrie", "Consolidate"),
        ("The Fingers", "Consolidate"),
        ("The Twins", "Defense +1"),
    ):
        arryn.tap(f"Give an order in {area}")
        arryn.tap(order)
    arryn.tap("Give an order in The Narrow Sea")
    assert "Consolidate" not in arryn.lit(), "both tokens are laid"
    arryn.tap("Defense +1")
    arryn.tap("Seal 5 orders")
    arryn.tap("Change the order in The Mountains of the Moon")
    arryn.tap("March +1★")
    arryn.tap("Seal 5 orders")
    catch_up(arryn, stark, watcher)
    assert pieces(arryn, "mountains_of_the_moon", "order") == ["march_star"]
    for outsider in (stark, watcher):
        expect(outsider.page.locator("[data-area] .back.of-arryn")).to_have_count(5)
        expect(outsider.page.locator("[data-area] [data-order]")).to_have_count(0)

    opening.plan("stark")
    expect(watcher.page.locator("[data-area] [data-order]")).to_have_count(5 + 4 + 6 + 6)
    assert pieces(watcher, "mountains_of_the_moon", "order") == ["march_star"]
    arryn.tap("Pass")
    opening.lannister_stays()

    arryn.tap("March from The Mountains of the Moon…")
    reachable = {label for label in arryn.lit() if label.startswith("Send to")}
    assert {"Send to Crackclaw Point", "Send to Moat Cailin"} <= reachable, "by bridge and by ship"
    assert "Send to Harrenhal" not in reachable, "the river is in the way"
    arryn.tap("Pick footman 1")
    arryn.tap("Send to Crackclaw Point")
    arryn.tap("Send to Moat Cailin")
    expect(arryn.page.locator("[data-attacking=moat_cailin] [data-unit]")).to_have_count(2)
    assert pieces(arryn, "crackclaw_point", "unit") == ["footman"]
    assert pieces(watcher, "crackclaw_point", "unit") == []
    arryn.tap(next(label for label in arryn.lit() if label.endswith("leaving a power token")))
    catch_up(arryn, stark, watcher)
    assert pieces(watcher, "crackclaw_point", "unit") == ["footman"]
    expect(watcher.page.locator("[data-area=mountains_of_the_moon] .coin.of-arryn")).to_be_visible()
    assert terms(watcher, "attacker") == ["units 3 GOT-12.5", "order +1 GOT-12.5"]
    assert terms(watcher, "defender") == [
        "units 1 GOT-12.5",
        "order +1 GOT-12.5",
        "support +2 GOT-12.2",
    ]

    expect(stark.page.locator(".dock .card", has_text="Catelyn")).to_contain_text("defense order")
    stark.tap("Catelyn Stark")
    stark.tap("Play Catelyn Stark")
    catch_up(stark, arryn)
    expect(arryn.page.locator(".combat .defender")).to_contain_text("Card sealed")
    expect(arryn.board).not_to_contain_text("Catelyn")
    arryn.tap("Littlefinger")
    arryn.tap("Play Littlefinger")
    catch_up(arryn, stark, watcher)
    assert terms(watcher, "defender") == [
        "units 1 GOT-12.5",
        "order +1 GOT-12.5",
        "ability +1 GOT-14.13",
        "support +2 GOT-12.2",
        "card +0 GOT-12.9",
    ]
    expect(watcher.page.locator(".combat .total")).to_have_text(["7", "5"])
    expect(watcher.page.locator(".verdict")).to_contain_text("(Arryn) wins")

    expect(watcher.page.locator(".combat .defender")).to_contain_text(opening.player("stark"))
    attack = f"{opening.player('arryn')} (Arryn) attacks {opening.player('stark')} (Stark) in Moat"
    expect(watcher.page.locator("#log")).to_contain_text(attack)

    stark.page.mouse.click(*middle(name_on_map(stark, "Greywater Watch")))
    stark.tap("Retreat to Greywater Watch")
    catch_up(stark, arryn, watcher)
    assert pieces(arryn, "moat_cailin", "unit") == ["footman", "knight"]
    assert pieces(arryn, "greywater_watch", "unit") == ["footman"], "the siege engine is lost"
    assert arryn.page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]


def test_a_casualty_is_chosen_by_tapping_it_and_can_be_spared_until_confirmed(visit, served):
    arryn = visit(PHONE | CALM)
    opening = MoatCailin(arryn.page.request, served.url)
    opening.attack()
    opening.send("stark", "play_card", card="greatjon_umber")
    opening.send("arryn", "play_card", card="alayne_stone")
    opening.show(arryn, "arryn")
    attackers = arryn.page.locator("[data-attacking=moat_cailin]")

    attackers.locator("[data-unit=knight] .pad").tap()
    expect(attackers.locator(".doomed")).to_have_attribute("data-unit", "knight")
    arryn.tap("Spare the knight in Moat Cailin")
    arryn.tap("Choose the footman in Moat Cailin")
    arryn.tap("Lose 1 footman in Moat Cailin")

    assert pieces(arryn, "mountains_of_the_moon", "unit") == ["knight"]


def test_a_lone_card_needs_no_tap_before_it_is_scored(visit, served):
    lannister = visit(PHONE | CALM)
    opening = MoatCailin(lannister.page.request, served.url)
    opening.seal_a_card()
    opening.send("arryn", "play_card", card="alayne_stone")
    claim = {"type": "claiming", "house": "lannister"}
    opening.table.advance(lambda frame: frame["view"]["step"] == claim, preferring())
    opening.show(lannister, "lannister")
    bar, herald = (lannister.page.locator(each).bounding_box() for each in ("#prompt", ".herald"))
    assert herald["y"] >= bar["y"] + bar["height"] - 1, "a long question hides no part of the board"
    lannister.tap("Score 1 point")
    expect(lannister.page.locator(".house.own").get_by_label("Points: 1/7")).to_be_visible()


def test_the_map_is_dragged_wheeled_and_fitted_and_a_drag_chooses_nothing(visit, served):
    stark = visit(DESKTOP | CALM)
    MoatCailin(stark.page.request, served.url).show(stark, "stark")
    name, mouse = name_on_map(stark, "Winterfell"), stark.page.mouse
    expect(name).to_be_in_viewport()
    expect(name_on_map(stark, "Sunspear")).not_to_be_in_viewport()
    (x, y), width = middle(name), name.bounding_box()["width"]

    mouse.move(x, y)
    mouse.down()
    mouse.move(x - 30, y - 60, steps=3)
    mouse.up()
    assert middle(name) == pytest.approx((x - 30, y - 60), abs=1)
    expect(stark.page.locator(".hint")).to_contain_text("Tap an area")

    mouse.wheel(0, -300)
    expect(stark.page.locator(".chart")).to_have_attribute("style", re.compile(r"scale\(1\."))
    assert name.bounding_box()["width"] > 1.5 * width
    assert middle(name) == pytest.approx((x - 30, y - 60), abs=2), "it zooms about the pointer"

    stark.button("Fit to the screen").click()
    for far in ("Castle Black", "Salt Shore", "Sunset Sea", "Dragonstone"):
        expect(name_on_map(stark, far)).to_be_in_viewport()


def test_two_fingers_zoom_the_map_and_a_tap_puts_an_area_into_words(visit, served):
    watcher = visit(PHONE | CALM)
    opening = MoatCailin(watcher.page.request, served.url)
    opening.show(watcher, None)
    name = name_on_map(watcher, "Harrenhal")
    (x, y), width = middle(name), name.bounding_box()["width"]
    screen = watcher.page.context.new_cdp_session(watcher.page)

    for type, apart in (("touchStart", 30), ("touchMove", 60), ("touchMove", 90), ("touchEnd", 0)):
        fingers = [{"x": x + side * apart, "y": y} for side in (-1, 1) if apart]
        screen.send("Input.dispatchTouchEvent", {"type": type, "touchPoints": fingers})
    watcher.settle()
    assert name.bounding_box()["width"] == pytest.approx(3 * width, rel=0.05)

    watcher.page.touchscreen.tap(*middle(name))
    expect(watcher.page.locator(".caption")).to_have_text(
        f"Harrenhal held by {opening.player('lannister')} (Lannister) · castle · 1 power"
        " · 1 footman, 1 knight"
    )

    watcher.flick((x, y), (x - 150, y))
    watcher.press(watcher.button("Fit to the screen"))  # at once: a fling would swallow this tap
    expect(name_on_map(watcher, "Castle Black")).to_be_in_viewport()
