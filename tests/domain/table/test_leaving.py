"""Resigning, clocks and the end."""

import pytest

from domain.refusals import Refused
from domain.secrecy import PUBLIC
from domain.table.commands import CallTime, Resign, TakeSeat
from domain.table.events import GameEnded, TimeRanOut
from domain.table.offers import table_options
from domain.table.terms import Clock
from domain.table.texts import Hashed
from tests.support.auction import AUCTION, PACK, Bid
from tests.support.tables import seed_of, started_table

rules = pytest.mark.rules
MINUTE = 60_000


def auction(seats=3, on_timeout=None, **options):
    clock = Clock(60, on_timeout) if on_timeout else None
    return started_table(AUCTION, pack=PACK, seats=seats, clock=clock, **options)


def bid(table, *amounts, at=0):
    """For each seat in turn, by its bot where one plays."""
    for seat, amount in enumerate(amounts):
        entry = table.execute(seat, Bid(amount), at, by_bot=bool(table.state.bot_for(seat)))
    return entry


def outcome(table):
    return table.state.status, table.state.winners


@rules("TBL-3.1")
def test_a_bot_plays_on_for_a_seat_that_resigns():
    table = auction()
    table.execute(1, Resign(), 0)
    assert (table.state.status, table.state.bots_to_move()) == ("playing", [1])
    assert table_options(table.state, 1, "ABC") == []
    for command in (Bid(1), Resign()):
        with pytest.raises(Refused, match=r"TBL-3\.1"):
            table.execute(1, command, 0)
    table.execute(1, Bid(1), 0, by_bot=True)
    assert table.state.waiting_on == (0, 2)


@rules("TBL-3.1", "TBL-3.3")
def test_the_last_seat_left_wins_even_if_the_others_resign_while_not_waited_for():
    table = auction()
    bid(table, 1, 1)
    table.execute(0, Resign(), 0)
    table.execute(1, Resign(), 0)
    assert (*outcome(table), table.state.waiting_on) == ("finished", (2,), ())


@rules("TBL-3.3")
def test_a_solo_player_who_resigns_does_not_win():
    table = auction(1)
    table.execute(0, Resign(), 0)
    assert outcome(table) == ("finished", ())


@rules("TBL-3.1", "TBL-4.1")
def test_when_a_seat_that_left_has_the_best_score_the_next_best_wins():
    table = auction(settings={"rich": True})
    table.execute(0, Resign(), 0)
    while table.state.status == "playing":
        bid(
            table,
            *{"prize_3": (1, 0, 0), "prize_2": (0, 0, 1)}.get(table.game.state.prize, (1, 1, 0)),
        )
    assert (table.totals(), table.state.winners) == ([4, 1, 2], (2,))


@rules("TBL-3.2")
def test_each_move_has_its_own_time_and_only_seats_that_are_waited_for_are_timed():
    table = auction(on_timeout="remind", bots=["random"])
    assert table.state.deadlines() == {0: MINUTE, 1: MINUTE}
    bid(table, 1, at=10_000)
    assert table.state.deadlines() == {1: MINUTE}
    bid(table, 1, 1, 1, at=25_000)
    assert table.state.deadlines() == {0: 25_000 + MINUTE, 1: 25_000 + MINUTE}


@rules("TBL-3.2")
@pytest.mark.parametrize(
    ("on_timeout", "at"), [("forfeit", MINUTE - 1), (None, 7 * 24 * 60 * MINUTE - 1)]
)
def test_time_cannot_be_called_early_or_without_a_clock(on_timeout, at):
    with pytest.raises(Refused, match=r"TBL-3\.2"):
        auction(on_timeout=on_timeout).execute(None, CallTime(), at)


@rules("TBL-3.2")
def test_remind_notes_the_delay_once_and_waits():
    table = auction(2, "remind")
    bid(table, 1)
    called = table.execute(None, CallTime(), MINUTE).commit
    assert called.events == (TimeRanOut(1, "remind", rule="TBL-3.2"),)
    assert (called.asked, called.waiting_on, table.state.bots_to_move()) == ((), (1,), [])
    with pytest.raises(Refused, match=r"TBL-3\.2"):
        table.execute(None, CallTime(), 9 * MINUTE)
    table.execute(1, Bid(0), 9 * MINUTE)
    assert table.state.deadlines() == {0: 10 * MINUTE, 1: 10 * MINUTE}


@rules("TBL-3.2")
def test_a_bot_moves_for_a_late_seat_until_the_game_stops_waiting_for_it():
    table = auction(on_timeout="bot")
    bid(table, 4)
    table.execute(None, CallTime(), MINUTE)
    assert table.state.bots_to_move() == [1, 2]
    table.execute(1, Bid(0), MINUTE, by_bot=True)
    assert table.state.bot_for(1) is None
    table.execute(2, Bid(0), MINUTE)
    assert table.state.bots_to_move() == []
    assert table.game.state.coins == [1, 5, 5]


@rules("TBL-3.2", "TBL-3.3")
def test_a_late_seat_forfeits_and_the_other_wins():
    table = auction(2, "forfeit")
    bid(table, 1)
    table.execute(None, CallTime(), MINUTE)
    assert outcome(table) == ("finished", (0,))


@rules("TBL-3.2", "TBL-3.1")
def test_the_game_goes_on_after_a_forfeit_while_two_seats_are_left():
    table = auction(3, "forfeit")
    bid(table, 1, 1)
    table.execute(None, CallTime(), MINUTE)
    assert (table.state.status, table.state.bots_to_move()) == ("playing", [2])
    assert table.state.deadlines() == {}


@rules("TBL-3.3")
def test_nobody_wins_when_all_seats_forfeit_together():
    table = auction(3, "forfeit")
    table.execute(None, CallTime(), MINUTE)
    assert outcome(table) == ("finished", ())


@rules("TBL-4.1")
def test_the_last_commit_has_the_scores_the_winners_and_the_seed():
    table = auction(2)
    last = [bid(table, 0, 1) for _ in range(3)][-1].commit
    scores = ({"Prizes": 0}, {"Prizes": 6})
    assert last.events[-1] == GameEnded(scores, (1,), seed_of("seed").hex(), rule="TBL-4.1")
    assert (last.waiting_on, table.options(0), table_options(table.state, 0, "ABC")) == ((), [], [])


@rules("TBL-4.1")
def test_at_the_end_everything_opens_and_nothing_can_be_added():
    table = auction(2, "forfeit")
    bid(table, 4)
    assert table.view(PUBLIC).bids == {0: None}
    table.execute(1, Resign(), 0)
    assert table.view(PUBLIC).bids == {0: 4}
    for seat, command in [
        (0, Bid(1)),
        (0, Resign()),
        (None, CallTime()),
        (None, TakeSeat(Hashed("x"))),
    ]:
        with pytest.raises(Refused, match=r"TBL-4\.1"):
            table.execute(seat, command, 9 * MINUTE)
