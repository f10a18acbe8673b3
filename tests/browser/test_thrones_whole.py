"""Whole games of A Game of Thrones, and every kind of question in it, by the board alone."""

import msgspec
import pytest
from playwright.sync_api import expect

from domain.bots import random_bot
from domain.chance import Chance
from domain.games.thrones import TITLE
from domain.games.thrones.game import _EFFECTS, Thrones
from domain.games.thrones.stages import Decision, Sealing
from domain.table.aggregate import Table
from domain.table.commands import OpenTable
from tests.support import luck
from tests.support.games.thrones_openings import opening
from tests.support.games.thrones_sitter import PACK, ThronesSitter
from tests.support.remote import RemoteTable
from tests.support.sitter import SCREENS
from tests.support.tables import PUBLIC_KEY, fill_seats, terms_for

pytestmark = [pytest.mark.thorough, pytest.mark.timeout(1800)]

PLAYERS = ("Astrid", "Bjorn", "Gudrun", "Leif", "Sigrid", "Torvald")
QUESTIONS = {
    stage
    for stage in (*Thrones.stages.values(), *_EFFECTS.values())
    if issubclass(stage, Decision | Sealing)
}
MOST_GAMES = 300


@pytest.mark.parametrize(
    ("screen", "terms"),
    [
        ("desktop", {"Variant": "Base game", "Seats": "6", "Houses": "Chosen"}),
        ("phone", {"Variant": "A Feast for Crows"}),
    ],
    ids=SCREENS,
)
def test_a_whole_game_is_played_by_the_board(visit, served, tmp_path, screen, terms):
    astrid = ThronesSitter(visit(SCREENS[screen]), tmp_path)
    astrid.sit_with_bots(served.url, **terms)
    astrid.play_to_the_end()
    expect(astrid.page.locator(".herald")).to_contain_text("Game over")


def rehearsals():
    """Games without a server. Each has the seed that the server draws after `luck.begin(name)`."""
    for n in range(MOST_GAMES):
        variant, seats = [("base", 6), ("feast_for_crows", 4), ("base", 5), ("base", 3)][n % 4]
        settings = {"tides_of_battle": n % 3 == 0, "houses": "chosen"}
        terms = {"variant": variant, "settings": settings}
        luck.begin(name := f"rehearsal {n}")
        table = Table("rehearsal", TITLE, PACK, luck.new_seed())
        table.execute(None, OpenTable(terms_for(TITLE, seats=seats, **terms), (), PUBLIC_KEY), 0)
        fill_seats(table)
        yield name, terms, table


def scripted(table, seat, script):
    """The house's next move in the script, once it is asked for one of that kind."""
    houses = table.game.state.seats
    moves = script.get(houses[seat]) if seat < len(houses) else None
    return moves.pop(0) if moves and table.sight(seat).offered(type(moves[0])) else None


def self_play(table, chance):
    """One move in five is at random, which leads where the standard bot would not go."""
    script = opening(table)
    while waiting := table.state.waiting_on:
        bot = chance.pick("bot", [random_bot, *[TITLE.standard_bot] * 4])
        command = scripted(table, waiting[0], script) or bot(table.sight(waiting[0]), chance)
        yield waiting[0], command
        table.execute(waiting[0], command, 0)


@pytest.mark.parametrize("screen", SCREENS)
def test_every_kind_of_question_and_command_is_answered_by_the_board(
    visit, served, tmp_path, screen
):
    player, met = ThronesSitter(visit(SCREENS[screen]), tmp_path), set()
    for name, terms, table in rehearsals():
        remote, unsent = None, []
        for seat, command in self_play(table, Chance(name.encode())):
            stage = type(table.game.stage())
            if (stage, type(command)) in met:
                unsent.append((seat, msgspec.to_builtins(command)))
                continue
            met.add((stage, type(command)))
            if remote is None:
                luck.begin(name)
                names = PLAYERS[: table.state.terms.seats]
                remote = RemoteTable(player.page.request, served.url, "thrones", *names, **terms)
            while unsent:
                remote.send(*unsent.pop(0))
            player.play(player.take_over(remote, seat), command)
        if not (unmet := {*QUESTIONS, *TITLE.commands}.difference(*met)):
            break
    assert not unmet
