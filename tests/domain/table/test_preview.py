from dataclasses import replace

import pytest

from domain.refusals import Refused
from domain.table.commands import Resign
from domain.table.preview import preview
from tests.support.auction import AUCTION, PACK, Auction, Bid, PrizeShown, View
from tests.support.tables import open_table, position, restored, started_table

rules = pytest.mark.rules


def auction(game=Auction, seats=3):
    return started_table(replace(AUCTION, game=game), pack=PACK, seats=seats)


def refusal(table, seat, command):
    with pytest.raises(Refused) as caught:
        preview(table, seat, command)
    return caught.value.rule


@rules("TBL-2.4")
def test_a_preview_shows_the_seat_its_own_result_and_leaves_no_trace():
    table = auction()
    table.execute(1, Bid(4), 0)
    before = restored(table)

    result = preview(table, 0, Bid(2))

    assert result.view == View(table.game.state.prize, (5, 5, 5), {1: None, 0: 2})
    assert (result.seq, result.scores) == (before.state.seq, [{"Prizes": 0}] * 3)
    assert position(table) == position(before)


@rules("TBL-2.4")
def test_an_illegal_move_is_refused_under_its_own_rule():
    assert refusal(auction(), 0, Bid(6)) == "AUC-2.2"


@rules("TBL-2.4")
def test_only_a_marked_kind_of_move_can_be_tried():
    assert refusal(auction(), 0, Resign()) == "TBL-2.4"


class Draws(Auction):
    def handle(self, seat, command):
        self.chance.below("die", 6)
        super().handle(seat, command)


class Reveals(Auction):
    def handle(self, seat, command):
        self.emit(PrizeShown(f"prize_{1 + (self.state.prize == 'prize_1')}", rule="AUC-1.1"))
        super().handle(seat, command)


class Ends(Auction):
    def winners(self):
        return (0,) if self.state.bids else None


@pytest.mark.parametrize("game", [Draws, Reveals, Ends])
@rules("TBL-2.4")
def test_a_move_that_would_show_something_hidden_gives_no_result(game):
    assert refusal(auction(game), 0, Bid(1)) == "TBL-2.4"


@pytest.mark.parametrize("game", [Draws, Reveals])
@rules("TBL-2.4")
def test_nor_does_a_refusal_that_comes_after_a_draw_or_a_revelation(game):
    assert refusal(auction(game), 0, Bid(99)) == "TBL-2.4"


@rules("TBL-2.4")
def test_the_last_sealed_bid_cannot_be_tried_to_see_the_others():
    table = auction(seats=2)
    table.execute(1, Bid(4), 0)
    assert refusal(table, 0, Bid(0)) == "TBL-2.4"


@rules("TBL-2.4")
def test_nothing_is_tried_before_the_start_after_leaving_or_after_the_end():
    waiting = open_table(AUCTION, pack=PACK, seats=2, bots=["random"])
    assert refusal(waiting, 1, Bid(1)) == "TBL-1.3"
    table = auction()
    table.execute(0, Resign(), 0)
    assert refusal(table, 0, Bid(1)) == "TBL-3.1"
    table.execute(1, Resign(), 0)
    assert refusal(table, 2, Bid(1)) == "TBL-4.1"
