"""Whole games of Vikings Gone Wild against bots, by the board alone."""

import pytest

from domain.games.vikings import commands as c
from tests.support.browser import DESKTOP, PHONE
from tests.support.packs import edit, exported
from tests.support.served import Served
from tests.support.vikings_sitter import VikingsSitter

pytestmark = [pytest.mark.thorough, pytest.mark.timeout(1200)]

SCREENS = {"desktop": DESKTOP, "phone": PHONE | {"color_scheme": "dark"}}
ASKING = ("press_gang", "second_wind", "keyhole_charm", "riddle_dwarf", "borrowed_keg", "flotsam")
RARE = ("recruit", "recover_cards", "peek_at", "trash_cards", "steal", "choose_resource", "keep")


@pytest.mark.parametrize(("screen", "seats"), [("desktop", 4), ("phone", 2)])
def test_a_whole_game_is_played_by_the_board(visit, served, tmp_path, screen, seats):
    astrid = VikingsSitter(visit(SCREENS[screen]), tmp_path)
    astrid.sit_with_bots(served.url, seats)
    astrid.play_to_the_end()
    print(astrid.moves, "moves")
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


@pytest.mark.parametrize("screen", SCREENS)
def test_each_rare_question_is_answered_by_the_board(visit, curious, tmp_path, screen):
    astrid = VikingsSitter(visit(SCREENS[screen]), tmp_path)
    astrid.sit_with_bots(curious.url, 3)
    wanted = {f"before {each}" for each in RARE} | {"buy by tokens step 2", "withheld"}
    for sight in astrid.turns():
        command = unusual(astrid, sight) or astrid.advice(sight)
        astrid.play(sight, command)
        if getattr(command, "withhold", ()):
            astrid.note("withheld")
        if wanted <= astrid.seen:
            break
    assert wanted <= astrid.seen


def unusual(sitter, sight):
    """A move that leads to a rare question, or that the bot would never make."""
    moves = [option.command for option in sight.options if not option.draft]
    built = {each.kind for each in sight.view().clans[sight.seat].village}
    for move in moves:
        if isinstance(move, c.Play) and move.card in ASKING:
            return move
    if c.Buy() in sight.offered(c.Buy) and "buy by tokens step 2" not in sitter.seen:
        purchase = sight.narrow(c.Buy())[0].command
        return sight.narrow(purchase)[-1].command
    for move in moves:
        if isinstance(move, c.Buy) and move.item in {"drakkar", "beer_container", "brewery"} - built:
            return move
        if isinstance(move, c.EndTurn) and move.withhold and "withheld" not in sitter.seen:
            return move
    return None
