"""Banks, turns, take-backs and outages."""

import msgspec
import pytest

from domain.bots import random_bot
from domain.chance import Chance
from domain.games import TITLES
from domain.games.odin.events.actions import TurnBegan
from domain.proof.replay import decide_again
from domain.table.commands import CallTime, Dispute, HandOver, Propose, TakeBack, TakeOver
from domain.table.matters import Abandon, ChangeClock, Pause, Replace, Rewind
from domain.table.terms import Clock
from tests.support.affairs import DAY, WORDS, Affairs
from tests.support.auction import AUCTION, PACK, Bid
from tests.support.tables import blank_table, position, started_table

rules = pytest.mark.rules
S = 1000


def bank(**more):
    return Clock(**{"bank_seconds": 100, "increment_seconds": 10} | more)


def left(t):
    return [player.timer.left // S for player in t.state.players.values()]


@rules("TBL-9.1", "TBL-9.2")
def test_banks_run_at_once_and_each_gains_one_increment_a_round():
    t = Affairs(clock=bank())
    t.do(0, Bid(1), at=5 * S)
    t.do(1, Bid(1), at=30 * S)
    t.do(2, Bid(1), at=40 * S)
    assert left(t) == [105, 80, 70]
    assert t.state.deadlines() == {0: 145 * S, 1: 120 * S, 2: 110 * S}


@rules("TBL-9.2")
def test_a_bank_grows_no_further_than_its_cap():
    t = Affairs(2, clock=bank(cap_seconds=115))
    t.round(1, 1)
    t.round(1, 1)
    assert left(t) == [115, 115]


@rules("TBL-9.2")
def test_replacing_a_sealed_choice_gains_nothing():
    t = Affairs(2, clock=bank())
    for amount in (1, 2, 3):
        t.do(0, Bid(amount), at=20 * S)
    assert left(t) == [90, 80]


@rules("TBL-9.2")
def test_a_turn_of_many_commands_gains_one_increment():
    table = started_table(TITLES["ravens"], clock=bank(), settings={"first_player": "huginn"})
    whim, turns, commands = Chance(b"whim"), [0, 0], [0, 0]
    while min(turns) < 4:
        seat = table.state.waiting_on[0]
        table.execute(seat, random_bot(table.sight(seat), whim), 0)
        commands[seat] += 1
        turns[seat] += seat not in table.state.waiting_on
    assert min(commands) > max(turns)
    assert left(table) == [100 + 10 * count for count in turns]


@rules("TBL-9.4")
@pytest.mark.parametrize("clock", [bank(), Clock(move_seconds=100)], ids=["bank", "move"])
def test_a_move_and_its_take_back_gain_nothing_and_restore_nothing(clock):
    t = Affairs(2, clock=clock)
    for second in (20, 40, 60):
        t.do(0, TakeBack(t.do(0, Bid(1), at=second * S)), at=second * S)
        assert t.state.deadlines() == {0: 100 * S, 1: 100 * S}
    first, second = t.do(0, Bid(1), at=70 * S), t.do(0, Bid(2), at=70 * S)
    t.do(0, TakeBack(second), at=70 * S)
    t.do(0, TakeBack(first), at=70 * S)
    assert t.state.deadlines() == {0: 100 * S, 1: 100 * S}


@rules("TBL-9.4")
def test_a_take_back_that_would_forfeit_the_seat_is_refused():
    t = Affairs(2, clock=bank(on_timeout="forfeit"))
    t.refuses("TBL-9.4", 0, TakeBack(t.do(0, Bid(1), at=100 * S)), at=100 * S)


@rules("TBL-5.3")
def test_a_rewind_leaves_the_banks_as_they_are():
    t = Affairs(2, clock=bank())
    first = t.do(0, Bid(1), at=20 * S)
    t.do(1, Bid(1), at=50 * S)
    t.carry(Rewind(first), at=50 * S)
    assert left(t) == [90, 60]


@rules("TBL-9.3")
@pytest.mark.parametrize(("on_timeout", "by_bot"), [("remind", False), ("bot", True)])
def test_after_an_empty_bank_the_next_turn_has_the_increment(on_timeout, by_bot):
    t = Affairs(2, clock=bank(on_timeout=on_timeout))
    t.do(0, Bid(3))
    t.do(None, CallTime(), at=100 * S)
    t.do(1, Bid(1), at=500 * S, by_bot=by_bot)
    assert t.state.deadlines() == {0: 610 * S, 1: 510 * S}
    assert (t.state.bots_to_move(), t.state.players[1].overdue) == ([], by_bot)
    assert t.table.game.state.coins == [2, 4]


@rules("TBL-9.3")
def test_an_empty_bank_is_called_once_in_a_turn_of_many_commands():
    table, whim = started_table(TITLES["ravens"], clock=bank()), Chance(b"whim")
    longest = 0
    while longest < 2:
        at, moves = table.state.next_due(), 0
        late = table.execute(None, CallTime(), at).commit.events[0].seat
        while late in table.state.waiting_on:
            assert table.state.players[late].overdue
            assert late not in table.state.deadlines()
            table.execute(late, random_bot(table.sight(late), whim), at)
            moves += 1
        assert not table.state.players[late].overdue
        longest = max(longest, moves)


@rules("TBL-3.2")
@pytest.mark.parametrize("clock", [bank(on_timeout="bot"), Clock(10, "bot")], ids=["bank", "move"])
def test_in_a_solo_game_the_bot_takes_one_turn_for_each_time_out(clock):
    table, whim = started_table(TITLES["odin"], seats=1, clock=clock), Chance(b"whim")
    for _ in range(3):
        at, turns = table.state.next_due(), 0
        table.execute(None, CallTime(), at)
        while table.state.bots_to_move():
            move = table.execute(0, random_bot(table.sight(0), whim), at, by_bot=True)
            turns += any(isinstance(event, TurnBegan) for event in move.commit.events)
        assert turns <= 1
        assert table.state.deadlines() == {0: at + 10 * S}


@rules("TBL-9.9")
def test_a_move_counts_until_its_time_out_is_recorded():
    t = Affairs(2, clock=bank(on_timeout="forfeit"))
    t.do(0, Bid(1))
    t.do(1, Bid(1), at=101 * S)
    t.refuses("TBL-3.2", None, CallTime(), at=101 * S)
    assert left(t) == [110, 10]


@rules("TBL-6.3")
def test_a_bank_can_be_paused_and_voted_in():
    t = Affairs(2, clock=Clock(move_seconds=60))
    t.carry(ChangeClock(bank(cap_seconds=3600, vacation_days=2)), at=50 * S)
    assert t.told()[-1] == (
        "From now on the table has a bank of 100 seconds plus 10 seconds a turn, up to 1 hour"
        " (then a reminder) and 2 vacation days."
    )
    t.carry(Pause(1000), at=70 * S)
    assert t.state.deadlines() == dict.fromkeys((0, 1), 1150 * S)


@rules("TBL-9.10")
def test_handing_a_seat_on_refills_no_bank_but_voting_its_player_out_does():
    t = Affairs(2, clock=bank())
    t.do(0, Bid(1))
    t.do(1, HandOver("substitute"))
    t.do(None, TakeOver(1, WORDS), at=70 * S)
    assert t.state.deadlines() == {1: 100 * S}
    t.do(None, CallTime(), at=100 * S)
    t.carry(Replace(1, "substitute"), at=100 * S)
    t.do(None, TakeOver(1, WORDS), at=DAY)
    assert t.state.deadlines() == {1: DAY + 100 * S}


@rules("TBL-9.8")
def test_an_outage_is_credited_once_before_any_time_out_and_verifies():
    t = Affairs(2, clock=bank(on_timeout="forfeit"), answer_seconds=200)
    t.do(0, Propose(Abandon()))
    t.table.outages = [(40 * S, 640 * S)]
    t.do(None, CallTime(), at=650 * S)
    assert t.told() == ["The server was away for 10 minutes, which counts against nobody."]
    t.refuses("TBL-3.2", None, CallTime(), at=699 * S)
    t.do(0, Bid(1), at=660 * S)
    assert t.state.deadlines() == {1: 700 * S}
    assert [motion.lapses for motion in t.state.motions.values()] == [800 * S]

    again = blank_table(AUCTION, pack=PACK)
    assert [decide_again(again, entry) for entry in t.entries] == [None] * len(t.entries)
    assert position(again) == position(t.table)


@rules("TBL-9.8")
def test_an_outage_lengthens_a_dispute_and_gives_a_stopped_clock_nothing():
    t = Affairs(2, clock=bank(), answer_seconds=200)
    t.do(1, Dispute(t.do(0, Bid(1)), WORDS), at=30 * S)
    t.table.outages = [(100 * S, 400 * S)]
    t.do(None, CallTime(), at=400 * S)
    assert [dispute.lapses for dispute in t.state.disputes.values()] == [530 * S]
    assert t.state.deadlines() == {1: 600 * S}


@rules("TBL-9.8")
def test_an_outage_does_not_save_a_clock_that_had_run_out_before_it():
    t = Affairs(2, clock=bank())
    t.table.outages = [(101 * S, 900 * S)]
    t.do(None, CallTime(), at=900 * S)
    assert [player.late for player in t.state.players.values()] == [True, True]


@pytest.mark.parametrize(
    ("clock", "named"),
    [
        ({}, "bank_seconds"),
        ({"move_seconds": 5, "bank_seconds": 5}, "either"),
        ({"bank_seconds": -5}, "bank_seconds"),
        ({"bank_seconds": 5, "increment_seconds": -1}, "increment_seconds"),
        ({"move_seconds": 5, "increment_seconds": 1}, "increment_seconds"),
        ({"bank_seconds": 5, "cap_seconds": 4}, "cap_seconds"),
        ({"move_seconds": 5, "vacation_days": 91}, "vacation_days"),
    ],
)
def test_a_bad_clock_is_refused_by_name(clock, named):
    with pytest.raises(msgspec.ValidationError, match=named):
        msgspec.convert(clock, Clock)


def test_a_clock_is_stored_with_only_what_was_chosen():
    assert msgspec.json.encode(Clock(60)) == b'{"move_seconds":60,"on_timeout":"remind"}'
