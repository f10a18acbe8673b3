"""Odin's Ravens, played wholly by tapping its board."""

import re
import subprocess

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, mover_among
from tests.support.served import MEADHALL

PLAIN_PLAY = ("Draw a flight card", "Discard", "Fly", "End turn")
TERRAINS = ("Mountain", "Forest", "Plains", "Water", "Ice")


def ravens(visitor):
    script = "all => Object.fromEntries(all.map(e => [e.dataset.raven, e.dataset.at]))"
    return visitor.page.eval_on_selector_all(".raven", script)


def land(visitor):
    script = "all => Object.fromEntries(all.map(e => [e.dataset.card, e.dataset.faces.split(' ')]))"
    return visitor.page.eval_on_selector_all("[data-card]", script)


def to_go(visitor, seat=".mine"):
    return int(visitor.page.locator(f"{seat} .badge .to-go").text_content().split()[0])


def overflows(visitor):
    return (
        visitor.page.evaluate("document.documentElement.scrollWidth") > PHONE["viewport"]["width"]
    )


def test_two_friends_play_a_whole_race_while_a_third_watches(visit, seat_two, tmp_path):
    astrid, bjorn, watcher = visit(), visit(PHONE), visit()
    seat_two(astrid, bjorn)
    watcher.page.goto(astrid.page.url)
    watcher.reach(3)
    assert ravens(watcher) == {"Huginn": "start", "Muninn": "start"}
    assert list(land(watcher)) == [str(number) for number in range(1, 17)]
    assert to_go(astrid) == to_go(bjorn) == 32

    while mover := mover_among(astrid, bjorn, watcher):
        assert mover is not watcher
        assert mover.page.title().startswith("Your turn")
        assert ravens(astrid) == ravens(bjorn) == ravens(watcher)
        assert watcher.page.locator("[data-held]").count() == 0
        assert mover.page.locator(".far [data-held]").count() == 0
        mover.tap_first(*PLAIN_PLAY)

    expect(watcher.page.locator("#result h2")).to_have_text(re.compile(r"(Astrid|Bjorn) wins\."))
    name = watcher.page.locator(".player.won .name").text_content()
    winner, loser = (astrid, bjorn) if name == "Astrid" else (bjorn, astrid)
    expect(winner.page.locator("#result h2")).to_have_text("You win!")
    expect(loser.page.locator("#result h2")).to_have_text(f"{name} wins.")
    expect(winner.page.locator(".mine .badge")).to_contain_text("Home with Odin")
    assert ravens(watcher)["Huginn" if winner is astrid else "Muninn"] == (
        "b1" if winner is astrid else "a1"
    )
    assert not overflows(bjorn)

    draws = [
        line for line in watcher.page.locator(".line button").all_text_contents() if "draws" in line
    ]
    assert len(draws) >= 10
    assert all(line.split(": ")[1].startswith(TERRAINS) for line in draws)
    with watcher.page.expect_download() as download:
        watcher.page.get_by_role("link", name="Download the record").click()
    download.value.save_as(tmp_path / "game.jsonl")
    subprocess.run([*MEADHALL, "verify", tmp_path / "game.jsonl"], check=True)

    bjorn.page.locator("#slider").fill("13")  # both have drawn their first five cards
    expect(bjorn.board).to_have_attribute("data-seq", "13")
    expect(bjorn.page.locator(".far [data-held]").first).to_be_visible()
    assert not overflows(bjorn)


def advance(player):
    before = to_go(player)
    player.tap_first("Loki: advance")
    assert to_go(player) == before - 1


def push(player):
    before = to_go(player, ".far")
    player.tap_first("Loki: push")
    assert to_go(player, ".far") == before + 1


def rotate(player):
    before = land(player)
    player.tap("Loki: rotate a card")
    lit = player.lit()
    card = next(n for n, (a, b) in before.items() if a != b and f"Rotate card {n}" in lit)
    player.tap(f"Rotate card {card}")
    assert land(player) == before | {card: before[card][::-1]}
    expect(player.page.locator(f'[data-card="{card}"] .loki-mark')).to_be_visible()


def remove(player):
    before = land(player)
    player.tap("Loki: remove a card")
    player.tap("Remove card 16")
    del before["16"]
    assert land(player) == before


def swap(player):
    before = land(player)
    player.tap("Loki: swap two cards")
    player.tap("Swap card 13 with…")
    player.tap("Put card 13 back")
    player.tap("Swap card 14 with…")
    player.tap("Swap cards 14 and 15")
    assert land(player) == before | {"14": before["15"], "15": before["14"]}


def slide(player):
    before = to_go(player)
    player.tap("Loki: slide a card")
    player.tap("Slide card 12…")
    player.tap("Slide card 12 toward Astrid's side")
    assert to_go(player) == before - 1
    expect(player.page.locator('[data-card="12"] .spare')).to_be_visible()


def draw(player):
    player.tap_first("Loki: draw")
    expect(player.prompt).to_contain_text(re.compile("Draw 2 cards|Fly, call on Loki"))
    while "End turn" not in player.lit():
        player.tap_first("Draw a Loki card", "Draw a flight card")
    expect(player.page.locator("#log")).to_contain_text("Astrid is to draw 2 cards.")


def loop(player):
    before = to_go(player)
    player.tap("Loki: add a loop")
    player.tap("Loop at 10 and 11 on Bjorn's side…")
    ways = [label for label in player.lit() if re.fullmatch(r"\w+ at 10, \w+ at 11", label)]
    assert len(ways) == 2
    player.tap(ways[1])
    assert land(player)["b10.1"] == re.findall(r"(\w+) at", ways[1].lower())
    assert to_go(player) == before + 2


@pytest.mark.thorough
def test_every_trick_of_lokis_is_played_by_tapping(visit, seat_two):
    """Astrid draws all eight Loki cards. Bjorn only leaves the start, so that he can be pushed."""
    astrid, bjorn = visit(PHONE, motion=True), visit()
    seat_two(astrid, bjorn)
    tricks = {
        f"Loki: {trick.__name__}": trick
        for trick in (advance, push, rotate, remove, swap, slide, draw)
    } | {"Loki: add a loop": loop}
    discards = [f"Discard {terrain}" for terrain in TERRAINS]

    while tricks:
        mover = mover_among(astrid, bjorn)
        lit = mover.lit()
        if mover is bjorn:
            flight = ["Fly"] if ravens(bjorn)["Muninn"] == "start" else []
            bjorn.tap_first(*flight, "Draw a flight card", "Discard", "End turn")
        elif ready := [name for name in tricks if any(each.startswith(name) for each in lit)]:
            for half in astrid.page.locator(".mine .trick").all():
                box = half.bounding_box()
                assert 44 <= box["height"] < 60
                assert box["width"] >= 44
            tricks.pop(ready[0])(astrid)
        else:
            astrid.tap_first("Draw a Loki card", *discards, "End turn")

    mover_among(astrid, bjorn)
    assert land(bjorn) == land(astrid)
    called = re.findall(r"Astrid calls on Loki: (\w+)", bjorn.page.locator("#log").text_content())
    assert sorted(called) == [
        "Advance",
        "Draw",
        "Loop",
        "Push",
        "Remove",
        "Rotate",
        "Slide",
        "Swap",
    ]


@pytest.mark.thorough
def test_cards_to_discard_are_marked_one_by_one(visit, seat_two):
    astrid, bjorn = visit(PHONE), visit()
    seat_two(astrid, bjorn)
    while "discard 3" not in (mover := mover_among(astrid, bjorn)).prompt.inner_text():
        mover.tap_first("Draw a flight card", "Discard", "End turn")
    seq = mover.seq()

    mover.tap_first("Discard")
    expect(mover.page.locator(".doomed")).to_have_text("Drop 1")
    mover.button("Cancel").click()
    expect(mover.page.locator(".doomed")).to_have_count(0)
    for _ in range(3):
        assert mover.seq() == seq
        mover.tap_first("Discard")

    expect(mover.page.locator(".mine .hand")).to_have_attribute(
        "aria-label", re.compile("7 flight")
    )
