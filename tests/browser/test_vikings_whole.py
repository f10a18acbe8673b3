"""Whole games of Vikings Gone Wild against bots, by the board alone."""

import pytest

from domain.messages import tag_of
from tests.support.games.vikings_sitter import VikingsSitter
from tests.support.packs import edit, exported
from tests.support.remote import RemoteTable, preferring
from tests.support.served import Served
from tests.support.sitter import SCREENS

pytestmark = [pytest.mark.thorough, pytest.mark.timeout(1200)]

ASKING = ("press_gang", "second_wind", "keyhole_charm", "riddle_dwarf", "borrowed_keg", "flotsam")
RARE = ("recruit", "recover_cards", "peek_at", "trash_cards", "steal", "choose_resource", "keep")
SETTLE = preferring(
    *("Play Press", "Play Second", "Play Keyhole", "Play Riddle", "Play Borrowed", "Play Flotsam"),
    *("Build Beer Container", "Build Brewery", "Build Drakkar", "Gain 2 gold", "Gain 1 gold"),
    "End turn",
)


@pytest.mark.parametrize(("screen", "seats"), [("desktop", 4), ("phone", 2)])
def test_a_whole_game_is_played_by_the_board(visit, served, tmp_path, screen, seats):
    astrid = VikingsSitter(visit(SCREENS[screen]), tmp_path)
    astrid.sit_with_bots(served.url, Seats=seats)
    astrid.play_to_the_end()
    assert {f"before {each}" for each in ("buy", "attack", "defend", "claim")} <= astrid.seen


@pytest.fixture(scope="module")
def curious(browser, tmp_path_factory):
    """A hall whose starting decks hold a card for each question that a card can ask."""
    packs = tmp_path_factory.mktemp("packs")
    cards = exported(packs) / "cards.csv"
    for card in ASKING:
        edit(cards, card, {"pile": "starter", "count": "1", "cost.beer": "", "cost.gold": ""})
    with Served(tmp_path_factory.mktemp("data"), "--packs", str(packs)) as running:
        yield running


def asks(kind, wanted=lambda command: True):
    """Whether a frame offers such a command."""
    return lambda frame: any(
        each["command"]["type"] == kind and wanted(each["command"])
        for each in frame["prompt"]["options"]
    )


@pytest.mark.parametrize("screen", SCREENS)
def test_each_rare_question_is_answered_by_the_board(visit, curious, tmp_path, screen):
    player = VikingsSitter(visit(SCREENS[screen]), tmp_path)
    table = RemoteTable(player.page.request, curious.url, "vikings", "Astrid", "Bjorn", "Carl")
    waiting = {kind: asks(kind) for kind in RARE} | {
        "buy": asks("buy", lambda command: command["item"] is None),
        "end_turn": asks("end_turn", lambda command: command["withhold"]),
    }
    while waiting:
        player.page.goto("about:blank")
        frame = table.advance(lambda frame: any(is_up(frame) for is_up in waiting.values()), SETTLE)
        kind = next(kind for kind, is_up in waiting.items() if is_up(frame))
        sight = player.take_over(table, frame["seat"])
        player.play(sight, fullest(sight, kind))
        del waiting[kind]


def fullest(sight, kind):
    """The last move of this kind, with all the cards or tokens that it can take."""
    option = [each for each in sight.options if tag_of(type(each.command)) == kind][-1]
    while option.draft:
        option = sight.narrow(option.command)[-1]
    return option.command
