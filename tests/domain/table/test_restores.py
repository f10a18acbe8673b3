"""TBL-5.4: the record of a restore."""

import pytest

from domain.games import TITLES
from domain.table.commands import RecordRestore, Resign, TakeBack
from tests.support.affairs import Affairs
from tests.support.auction import Bid
from tests.support.exports import verified
from tests.support.histories import Recording

RAVENS = TITLES["ravens"]


@pytest.mark.rules("TBL-5.4")
def test_the_log_says_when_the_backup_was_made():
    table = Affairs()
    table.do(None, RecordRestore(1_750_000_000_000))
    (line,) = table.log()[-1].events
    assert (line["type"], line["rule"]) == ("table_restored", "TBL-5.4")
    assert "a backup of 2025-06-15 15:06 UTC" in line["text"]


@pytest.mark.rules("TBL-5.4")
def test_it_is_the_servers_alone_and_never_follows_the_end():
    table = Affairs(seats=2)
    table.refuses("TBL-2.1", 0, RecordRestore(0))
    table.do(0, Resign())
    table.refuses("TBL-4.1", None, RecordRestore(0))


@pytest.mark.rules("TBL-5.4")
def test_prompts_and_sealed_choices_stand_but_cannot_be_taken_back():
    table = Affairs()
    move = table.do(0, Bid(2))
    assert table.state.undoable == [move]
    game, prompts = table.table.view("all"), [p.prompt for p in table.state.players.values()]
    table.do(None, RecordRestore(0))
    assert table.table.view("all") == game
    assert [player.prompt for player in table.state.players.values()] == prompts
    table.refuses("TBL-5.1", 0, TakeBack(move))


@pytest.mark.rules("TBL-5.4")
def test_the_same_moves_draw_other_cards_after_each_restore_and_the_game_verifies():
    drawn = []
    for restores in range(3):
        game = Recording(RAVENS, "restored")
        for _ in range(restores):
            game.do(None, RecordRestore(0))
        drawn.append(game.move_until(lambda commit: commit.draws).draws)
        assert verified(game.finish().export()).verdict == "sound"
    assert len({tuple((draw.source, draw.index) for draw in draws) for draws in drawn}) == 1
    assert len(set(drawn)) == 3
