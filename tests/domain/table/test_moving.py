"""Moves: who may make them, prompt ids, and what a failed one leaves behind."""

from dataclasses import replace

import pytest

from domain.refusals import Refused
from domain.table.commands import CallTime, TakeSeat
from domain.table.texts import Hashed
from tests.support.auction import AUCTION, PACK, Auction, Bid
from tests.support.tables import open_table, position, restored, started_table

rules = pytest.mark.rules
REFUSED_LATE, CRASHES_LATE = Bid(100), Bid(200)


class Fragile(Auction):
    """Some bids go wrong only after they have been sealed, sold on, and have drawn a prize."""

    def decide(self, seat, command, chance):
        if command not in (REFUSED_LATE, CRASHES_LATE):
            return super().decide(seat, command, chance)
        super().decide(seat, Bid(1), chance)
        raise Refused("AUC-2.2", "No.") if command == REFUSED_LATE else ZeroDivisionError


def auction(seats=3, title=AUCTION, **options):
    return started_table(title, pack=PACK, seats=seats, **options)


def prompts(table):
    return [table.state.players[seat].prompt for seat in sorted(table.state.players)]


@rules("TBL-2.1")
@pytest.mark.parametrize(
    ("seat", "by_bot"), [(None, False), (3, False), (-1, False), (0, True)], ids=str
)
def test_only_a_seats_holder_or_its_bot_moves(seat, by_bot):
    with pytest.raises(Refused, match=r"TBL-2\.1"):
        auction().execute(seat, Bid(1), 0, by_bot=by_bot)


@pytest.mark.parametrize("command", [CallTime(), TakeSeat(Hashed("name"))], ids=repr)
def test_a_seat_cannot_send_the_servers_commands(command):
    with pytest.raises(Refused):
        auction().execute(0, command, 0)


@rules("TBL-2.2")
def test_one_seats_move_leaves_the_prompts_of_the_others_current():
    table = auction()
    assert prompts(table) == [4, 4, 4]
    table.execute(1, Bid(1), 0)
    assert (prompts(table), table.state.waiting_on) == ([4, 5, 4], (0, 2))
    table.execute(1, Bid(2), 0)
    table.execute(0, Bid(0), 0)
    assert (prompts(table), table.state.waiting_on) == ([7, 6, 4], (2,))
    table.execute(2, Bid(0), 0)
    assert (prompts(table), table.state.waiting_on) == ([8, 8, 8], (0, 1, 2))
    assert table.game.state.coins == [5, 3, 5]


@rules("TBL-2.3")
def test_a_draft_is_narrowed_not_played():
    table = auction()
    with pytest.raises(Refused, match=r"unfinished.*TBL-2\.3"):
        table.execute(0, Bid(), 0)
    assert [option.command for option in table.narrow(0, Bid())] == [Bid(n) for n in range(6)]
    with pytest.raises(Refused, match=r"TBL-2\.3"):
        table.narrow(0, Bid(9))


def test_time_never_runs_backwards():
    table = auction()
    assert [table.execute(0, Bid(1), at).commit.at for at in (50, 20, 70)] == [50, 50, 70]


@pytest.mark.parametrize("earlier_moves", [1, 60, 61, 62, 130])
@pytest.mark.parametrize(
    ("command", "error"), [(REFUSED_LATE, Refused), (CRASHES_LATE, ZeroDivisionError)], ids=repr
)
def test_a_command_that_fails_after_emitting_leaves_no_trace(earlier_moves, command, error):
    troubled, calm = auction(2, replace(AUCTION, game=Fragile)), auction(2)
    for table in (troubled, calm):
        for move in range(earlier_moves):
            table.execute(0, Bid(move % 5), move)
    for _ in range(2):
        with pytest.raises(error):
            troubled.execute(1, command, 999)
        assert position(troubled) == position(calm)
    assert troubled.execute(1, Bid(3), 200) == calm.execute(1, Bid(3), 200)


def test_a_set_up_that_crashes_leaves_the_seat_free():
    class Unready(Auction):
        def proceed(self):
            raise ZeroDivisionError

    table = open_table(replace(AUCTION, game=Unready), pack=PACK)
    before = restored(table)
    with pytest.raises(ZeroDivisionError):
        table.execute(None, TakeSeat(Hashed("name"), "nonce"), 0)
    assert position(table) == position(before)


def test_an_abandoned_proposal_leaves_no_trace():
    table, calm = auction(1), auction(1)
    table.propose(0, Bid(4), 5)
    table.abandon()
    assert table.execute(0, Bid(1), 1) == calm.execute(0, Bid(1), 1)


def test_each_draw_from_a_source_has_the_next_index():
    table = auction(1)
    draws = [draw for _ in range(2) for draw in table.execute(0, Bid(0), 0).commit.draws]
    assert [(draw.source, draw.index) for draw in draws] == [("prizes", 1), ("prizes", 2)]
