"""A Feast for Odin without a pointer, and without the picture. No step depends on the seed."""

import pytest
from playwright.sync_api import expect

from tests.support.access import (
    MOST_TABS,
    assert_accessible,
    assert_plain,
    play_by_keyboard,
    preferring,
    show_text,
    skip,
)
from tests.support.remote import RemoteTable


@pytest.fixture
def table_of(visit, served):
    def start(*moves):
        astrid = visit()
        table = RemoteTable(astrid.page.request, served.url, "odin", "Astrid")
        for move in moves:
            table.send(0, move)
        table.show(astrid, 0)
        return astrid, table

    return start


def focused(visitor):
    return visitor.page.evaluate("document.activeElement.dataset.key") or ""


def strike(visitor, *keys):
    for key in keys:
        visitor.page.keyboard.press(key)
        visitor.reach(0)


def enter(visitor, label, by="Tab"):
    for _ in range(MOST_TABS):
        if focused(visitor) == label:
            strike(visitor, "Enter")
            assert_plain(visitor)
            return
        visitor.page.keyboard.press(by)
    raise AssertionError(f"{by} never reached {label!r}.")


def test_a_round_is_played_on_the_picture_by_the_keyboard_alone(table_of):
    astrid, table = table_of({"type": "occupy", "space": "craft_linen"})
    board = astrid.board
    skip(astrid, "Skip to the board")
    enter(astrid, "Fishing")
    strike(astrid, "Enter")
    expect(board.locator(".decision :focus")).to_have_count(1)
    assert_accessible(astrid)
    enter(astrid, "Fail, and take 1 snare and 1 spear", "Shift+Tab")
    expect(board.locator(".space.open:focus")).to_have_count(1)

    enter(astrid, "Boards", "Shift+Tab")
    enter(astrid, "Take linen")
    expect(board.locator(".advice")).to_contain_text("It fits on A1-D1.")
    strike(astrid, "n", "ArrowRight")
    expect(board.locator(".advice")).to_contain_text("It fits on C1-F1.")
    assert_accessible(astrid)
    strike(astrid, "Enter")
    enter(astrid, "Commit 1 tile")
    enter(astrid, "Pass")
    enter(astrid, "Ready for income")
    enter(astrid, "Suggest a feast")
    assert_accessible(astrid)
    enter(astrid, "Serve the feast")
    enter(astrid, "Ready for bonuses")

    expect(board.locator(".round")).to_contain_text("Round 2 of 7")
    (piece,) = table.frame(0)["view"]["players"][0]["boards"][0]["pieces"]
    assert piece["cells"] == [[2, 0], [3, 0], [4, 0], [5, 0]]
    for tab in ("Supply", "Clan"):
        enter(astrid, tab, "Shift+Tab")
        assert_accessible(astrid)


def test_the_text_board_tells_the_position_and_plays_a_round(table_of):
    astrid, _ = table_of({"type": "occupy", "space": "craft_linen"})
    words = show_text(astrid)
    for line in (
        "Free Vikings: 5",
        "Goods: 1 linen (green), 1 mead (red), 1 beans (orange) and 1 peas (orange)",
        "Minus points: 86",
        "Bare income cells: 0 on A1, 1 on B2, 2 on C3",
        "Bare in row 1: A1 to G1",
        "Feast: 6 cells to cover",
        "Weave linen\tAstrid, 1 Viking\tPay 1 flax to take 1 linen.",
    ):
        assert line in words
    assert_accessible(astrid)

    laying = preferring("Place 1 piece", "Linen on A1-A4", "Home board: linen", "Place pieces")
    play_by_keyboard(astrid, 4, laying)
    words = show_text(astrid)
    for line in ("Tiles: linen (green) on A1-A4", "Income: 1", "Bare in row 1: B1 to G1"):
        assert line in words

    play_by_keyboard(astrid, 4, preferring("Pass", "Ready", "Serve"))
    assert "Round 2 of 7" in show_text(astrid)
