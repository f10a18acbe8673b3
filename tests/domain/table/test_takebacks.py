"""Taking moves back, alone and by vote."""

import pytest

from domain.table.commands import HandOver, Propose, Resign, TakeBack, Vote
from domain.table.matters import Pause, Rewind
from domain.table.past import PastNeeded
from tests.support.affairs import Affairs
from tests.support.auction import Bid
from tests.support.tables import position, restored

rules = pytest.mark.rules


@rules("TBL-5.1")
def test_own_moves_are_taken_back_one_by_one():
    t = Affairs()
    first, second = t.do(0, Bid(1)), t.do(0, Bid(2))
    t.refuses("TBL-5.1", 0, TakeBack(first))
    t.do(0, TakeBack(second))
    assert (t.bids, t.told()) == ({0: 1}, [f"Ann takes back move {second}."])
    t.do(0, TakeBack(first))
    assert (t.bids, t.state.waiting_on) == ({}, (0, 1, 2))
    assert [commit.seq for commit in t.log() if commit.undone] == [first, second]
    t.refuses("TBL-5.1", 0, TakeBack(first))


@rules("TBL-5.1")
def test_table_business_is_no_barrier_and_is_not_undone():
    t = Affairs()
    move = t.do(0, Bid(1))
    motion = t.do(1, Propose(Pause(60)))
    t.do(0, TakeBack(move))
    assert (t.bids, list(t.state.motions)) == ({}, [motion])
    assert not t.log()[motion - 1].undone


@rules("TBL-5.1", "TBL-5.2")
def test_another_seats_move_is_a_barrier():
    t = Affairs()
    move, other = t.do(0, Bid(1)), t.do(1, Bid(1))
    t.refuses("TBL-5.1", 0, TakeBack(move))
    t.refuses("TBL-5.1", 0, TakeBack(other))
    assert Propose(Rewind(move)) in t.offered(0)
    assert TakeBack(other) in t.offered(1)


@rules("TBL-5.1")
def test_a_move_that_reveals_is_a_barrier_even_alone_at_the_table():
    t = Affairs(1)
    t.refuses("TBL-5.1", 0, TakeBack(t.do(0, Bid(1))))


@rules("TBL-5.1")
def test_a_change_of_players_is_a_barrier():
    t = Affairs()
    move = t.do(0, Bid(1))
    t.do(1, HandOver("bot"))
    t.refuses("TBL-5.1", 0, TakeBack(move))


@rules("TBL-2.2", "TBL-5.3")
def test_no_prompt_id_comes_back():
    t = Affairs()
    undo = t.do(0, TakeBack(t.do(0, Bid(1))))
    assert [player.prompt for player in t.state.players.values()] == [undo] * 3


@rules("TBL-5.2", "TBL-5.3")
def test_a_rewind_reopens_sealed_choices_says_what_was_seen_and_draws_afresh():
    t = Affairs()
    start = restored(t.table).game.state
    first, _, last = t.round(1, 2, 3)
    t.carry(Rewind(last))
    assert (t.table.game.state, t.state.waiting_on) == (start, (0, 1, 2))
    assert t.told()[-1] == (
        f"Play goes back to before move {first}, so that all make their sealed choices again."
        f" What was drawn or revealed in move {last} (by everyone) has been seen."
        " Every draw and roll is made afresh."
    )
    t.round(1, 2, 3)
    draws = [draw for entry in t.entries for draw in entry.commit.draws]
    assert [(draw.index, draw.bound) for draw in draws] == [(0, 3), (1, 2), (2, 2)]


@rules("TBL-5.3")
def test_a_rewind_to_the_start_of_a_round_leaves_the_round_before():
    t = Affairs()
    t.round(1, 2, 3)
    t.carry(Rewind(t.round(0, 0, 0)[0]))
    assert t.table.game.state.coins == [4, 3, 2]
    assert "sealed" not in t.told()[-1]


@rules("TBL-5.3")
def test_a_rewind_brings_back_nobody():
    t = Affairs()
    move = t.do(0, Bid(1))
    t.do(2, Resign())
    t.carry(Rewind(move))
    assert (t.bids, t.state.players[2].forfeited) == ({}, True)


@rules("TBL-5.2")
def test_only_a_move_that_stands_can_be_gone_back_to():
    t = Affairs()
    undone = t.do(0, Bid(1))
    business = t.do(0, TakeBack(undone))
    for seq in (1, 4, undone, business, business + 1):
        t.refuses("TBL-5.2", 0, Propose(Rewind(seq)))


def test_a_table_that_lacks_the_past_asks_for_it_and_is_unchanged():
    t = Affairs(2)
    move = t.do(0, Bid(1))
    motion = t.do(0, Propose(Rewind(move)))
    cold = restored(t.table)
    with pytest.raises(PastNeeded) as needed:
        cold.execute(1, Vote(motion, agree=True), 0)
    assert position(cold) == position(t.table)

    seq = needed.value.seq
    cold.past.lend(seq, t.table.as_of(seq).snapshot(), t.entries[seq:])
    t.do(1, Vote(motion, agree=True))
    assert cold.execute(1, Vote(motion, agree=True), 0) == t.entries[-1]
