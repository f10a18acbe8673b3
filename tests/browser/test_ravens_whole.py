"""Whole races of Odin's Ravens against the bot, by the board alone."""

import pytest

from domain.games.ravens import commands as c
from domain.games.ravens.loki import TRICKS
from domain.messages import tag_of
from tests.support.sitter import SCREENS, Sitter

pytestmark = [pytest.mark.thorough, pytest.mark.timeout(1200)]


class RavensSitter(Sitter):
    game = "ravens"

    def play(self, sight, command):
        """A loop card of one terrain is shown only one way round."""
        if isinstance(command, c.PlaceLoop) and len(set(sight.view().revealed.faces)) == 1:
            command = c.PlaceLoop(command.side, command.west, flip=False)
        super().play(sight, command)

    def advice(self, sight):
        """A pile gives one card a tap."""
        command = super().advice(sight)
        return c.Draw(command.piles[:1]) if isinstance(command, c.Draw) else command


@pytest.mark.parametrize("screen", SCREENS)
def test_a_whole_race_is_played_by_the_board(visit, served, tmp_path, screen):
    astrid = RavensSitter(visit(SCREENS[screen]), tmp_path)
    astrid.sit_with_bots(served.url)
    astrid.play_to_the_end()
    assert {"before draw", "before fly", "before end_turn"} <= astrid.seen


@pytest.mark.parametrize("screen", SCREENS)
def test_each_trick_and_a_discard_are_played_by_the_board(visit, served, tmp_path, screen):
    astrid = RavensSitter(visit(SCREENS[screen]), tmp_path)
    astrid.sit_with_bots(served.url)
    wanted = {f"before {tag_of(kind)}" for kind in (*TRICKS, c.PlaceLoop, c.Discard)}
    for sight in astrid.turns():
        astrid.play(sight, mischief(astrid, sight) or astrid.advice(sight))
        if wanted <= astrid.seen:
            break
    assert wanted <= astrid.seen


def mischief(sitter, sight):
    """Draw every Loki card and try each trick once, without ever flying."""
    for option in sight.options:
        kind = type(option.command)
        if kind in TRICKS and f"before {tag_of(kind)}" not in sitter.seen:
            while option.draft:
                option = sight.narrow(option.command)[-1]
            return option.command
    offered = [option.command for option in sight.options]
    return next((move for move in (c.Draw(("loki",)), c.EndTurn()) if move in offered), None)
