"""A Feast for Odin, played by its board. Every step here is open whatever the seed."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import DESKTOP, PHONE
from tests.support.games.odin_taps import on_screen, point_at, press
from tests.support.remote import RemoteTable

ABOVE_FINGER = 36

each_device = pytest.mark.parametrize(
    "device", [pytest.param(DESKTOP, marks=pytest.mark.thorough), PHONE], ids=["desktop", "phone"]
)


def send_vikings(visitor, space):
    press(visitor, re.compile(f"^{space}(:|$)"))
    visitor.press(visitor.page.locator("dialog[open] .primary"))


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag(visitor, source, x, y):
    """A tile rides above a finger, so the finger goes a little lower."""
    source.scroll_into_view_if_needed()
    (to_x, to_y), mouse = on_screen(visitor, x, y), visitor.page.mouse
    if visitor.touch:
        visitor.flick(middle(source), (to_x, to_y + ABOVE_FINGER))
    else:
        mouse.move(*middle(source))
        mouse.down()
        mouse.move(to_x, to_y, steps=4)
        mouse.up()
    visitor.reach(0)


def tiles(visitor, kind=""):
    return visitor.board.locator(f".easel .terrain > .tile{kind}")


def figure(visitor, name):
    return visitor.board.locator(f"[data-figure={name}] > span")


@pytest.fixture
def alone(visit, served):
    """A solo game in which Astrid has woven her flax into linen, four cells long."""

    def start(device):
        astrid = visit(device)
        table = RemoteTable(astrid.page.request, served.url, "odin", "Astrid")
        table.show(astrid, 0)
        send_vikings(astrid, "Weave linen")
        return astrid, table

    return start


@each_device
def test_a_round_with_a_roll_a_rotated_tile_and_a_feast(alone, visit, device):
    astrid, table = alone(device)
    board, watcher = astrid.board, visit()
    expect(board.locator("[data-space=craft_linen] .vikings-of .icon")).to_have_count(1)
    expect(board.locator(".crew")).to_have_attribute("aria-label", "5 Vikings free")

    send_vikings(astrid, "Fishing")
    expect(board.locator(".decision")).to_contain_text("2 rolls of the d8 left")
    press(astrid, "Roll again")
    expect(board.locator(".decision")).to_contain_text("1 roll of the d8 left")
    face = board.locator(".roll").text_content()
    expect(astrid.page.locator("#log .line", has_text="rolls").last).to_contain_text(
        f"rolls {face}"
    )
    press(astrid, "Fail")
    expect(board.locator(".decision")).to_have_count(0)

    press(astrid, "Boards")
    press(astrid, "Take linen")
    point_at(astrid, 5.5, 5.5)
    expect(board.locator(".advice")).to_contain_text("Income cell F6 needs")
    press(astrid, "Rotate") if astrid.touch else astrid.page.keyboard.press("r")
    astrid.reach(0)
    point_at(astrid, 0.5, 1.9)
    expect(figure(astrid, "Income")).to_have_text("0 → 1")
    press(astrid, "Lay here")
    expect(tiles(astrid, ".planned")).to_have_attribute("data-cells", "0,0 0,1 0,2 0,3")

    seq = astrid.seq()
    astrid.page.reload()
    astrid.reach(seq)
    press(astrid, "Boards")
    expect(tiles(astrid, ".planned")).to_have_attribute("data-cells", "0,0 0,1 0,2 0,3")
    table.show(watcher, None)
    press(watcher, "Boards")
    expect(tiles(watcher)).to_have_count(0)

    press(astrid, "Commit 1 tile")
    for visitor in (astrid, watcher):
        expect(tiles(visitor, ":not(.planned)")).to_have_attribute("data-item", "linen")
        expect(tiles(visitor)).to_have_count(1)
        expect(figure(visitor, "Income")).to_have_text("1")
    assert astrid.seq() == seq + 1

    press(astrid, "Pass")
    press(astrid, "Ready")
    press(astrid, "Add peas over 2 cells")
    press(astrid, "Add beans over 2 cells")
    expect(board.locator(".advice")).to_contain_text("Orange may not lie next to orange")
    expect(dishes(astrid)).to_have_count(1)
    press(astrid, "Suggest a feast")
    expect(board.locator(".advice")).to_have_text("Every cell is covered.")
    press(astrid, "Serve the feast")
    press(astrid, "Ready")
    expect(watcher.board.locator(".round")).to_contain_text("Round 2 of 7")
    assert table.frame(0)["view"]["players"][0]["penalties"] == 0
    width = astrid.page.evaluate("document.documentElement.scrollWidth")
    assert width <= device["viewport"]["width"]


@each_device
def test_a_planned_tile_is_dragged_undone_and_waits_while_it_is_not_in_stock(alone, device):
    astrid, _ = alone(device)
    planned = tiles(astrid, ".planned")
    press(astrid, "Boards")

    drag(astrid, astrid.board.locator("[data-take=linen]"), 2, 11.5)
    press(astrid, "Undo")  # at once: a fling would swallow this tap
    expect(planned).to_have_count(0)
    drag(astrid, astrid.board.locator("[data-take=linen]"), 2, 11.5)
    expect(planned).to_have_attribute("data-cells", "0,11 1,11 2,11 3,11")
    expect(figure(astrid, "Score")).to_have_text("−86 → −82")  # noqa: RUF001
    drag(astrid, planned, 2, 0.5)
    expect(planned).to_have_attribute("data-cells", "0,0 1,0 2,0 3,0")
    press(astrid, "Undo")
    expect(planned).to_have_attribute("data-cells", "0,11 1,11 2,11 3,11")

    press(astrid, "Actions")
    send_vikings(astrid, "Mountain 1, upgrade 1")
    press(astrid, re.compile("^Take 1 "))
    press(astrid, re.compile("linen.*silk", re.IGNORECASE))
    expect(astrid.board.locator(".decision")).to_have_count(0)
    press(astrid, "Boards")
    expect(tiles(astrid, ".stuck")).to_have_count(1)
    expect(astrid.board.locator(".advice")).to_contain_text("You have no linen")
    expect(astrid.board.get_by_role("button", name="Commit plan")).to_be_disabled()


def test_a_finger_that_goes_along_the_tray_scrolls_it_and_takes_no_tile(alone):
    astrid, _ = alone(PHONE)
    press(astrid, "Boards")
    tray = astrid.board.locator(".tray")
    tray.evaluate("tray => { tray.style.width = '8em'; tray.scrollIntoView({ block: 'center' }); }")
    astrid.settle()
    x, y = middle(tray.locator("[data-take]").first)

    astrid.flick((x + 10, y), (x - 70, y))

    expect(tray).not_to_have_js_property("scrollLeft", 0)
    expect(tray.locator(".held")).to_have_count(0)


def test_a_click_counts_once_though_the_board_is_redrawn_while_the_mouse_is_down(alone):
    astrid, table = alone(DESKTOP)
    press(astrid, "Boards")
    linen, mouse = astrid.board.locator("[data-take=linen]"), astrid.page.mouse
    mouse.move(*middle(linen))
    mouse.down()
    options = table.frame(0)["prompt"]["options"]
    passing = next(each["command"] for each in options if each["command"]["type"] == "pass")
    astrid.reach(table.send(0, passing)["seq"])
    mouse.up()

    expect(linen).to_have_class(re.compile("held"))  # a second click would put it back


def dishes(visitor, kind=""):
    return visitor.board.locator(f".banquet > .tile{kind}")


@each_device
def test_a_feast_is_planned_in_the_action_phase_kept_and_served_later(alone, visit, device):
    astrid, table = alone(device)
    board, watcher, seq = astrid.board, visit(), astrid.seq()
    advice = board.locator(".advice")
    press(astrid, re.compile("^Feast"))
    press(astrid, "Suggest a feast")
    expect(advice).to_contain_text("Every cell is covered.")
    expect(board.get_by_role("button", name="Serve the feast")).to_be_disabled()
    press(astrid, "Clear the table")
    press(astrid, "Add peas over 2 cells")
    beans = board.get_by_role("button", name="Add beans over 2 cells")
    beans.tap() if astrid.touch else beans.hover()
    expect(advice).to_contain_text("Orange may not lie next to orange")
    expect(board.locator(".ghost:not(.fits) .tile")).to_have_attribute("data-item", "beans")
    press(astrid, "Add mead over 2 cells")
    press(astrid, "Add beans over 2 cells")

    astrid.page.reload()
    astrid.reach(seq)
    press(astrid, re.compile("^Feast"))
    expect(dishes(astrid, ".planned")).to_have_count(3)
    assert astrid.seq() == seq
    table.show(watcher, None)
    press(watcher, re.compile("^Feast"))
    expect(dishes(watcher)).to_have_count(0)

    press(astrid, "Actions")
    send_vikings(astrid, "Mountain 1, upgrade 1")
    press(astrid, re.compile("^Take 1 "))
    press(astrid, re.compile("mead.*oil", re.IGNORECASE))
    press(astrid, "Pass")
    press(astrid, "Ready")
    expect(dishes(astrid, ".stuck")).to_have_attribute("data-item", "mead")
    expect(advice).to_contain_text("You have no mead")
    box = board.get_by_role("button", name="Serve the feast").bounding_box()
    assert box["x"] + box["width"] <= device["viewport"]["width"]

    seq = astrid.seq()
    press(astrid, "Serve the feast")
    astrid.reach(seq + 1)
    served = table.frame(0)["view"]["players"][0]["feast"]
    assert [dish["item"] for dish in served] == ["peas", "gap", "gap", "beans"]
    press(astrid, "Ready")
    expect(board.locator(".round")).to_contain_text("Round 2 of 7")
    press(astrid, re.compile("^Feast"))
    expect(advice).to_contain_text("still empty")
    expect(dishes(astrid)).to_have_count(0)
