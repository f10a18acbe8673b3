"""Seats that change hands."""

import pytest

from domain.table.commands import (
    CallTime,
    HandOver,
    KeepSeat,
    Propose,
    RenewLink,
    Resign,
    TakeOver,
    Vote,
)
from domain.table.matters import Appoint, Replace
from domain.table.terms import Clock
from domain.table.texts import Text
from tests.support.affairs import DAY, WORDS, Affairs
from tests.support.auction import Bid

rules = pytest.mark.rules


def cy_is_overdue(on_timeout="remind"):
    t = Affairs(clock=Clock(move_seconds=60, on_timeout=on_timeout))
    t.round(1, 1)
    t.do(None, CallTime(), at=60_000)
    return t


@rules("TBL-3.4")
def test_a_seat_handed_to_a_bot_plays_on_and_can_win():
    t = Affairs(2, settings={"rounds": 1})
    t.do(0, HandOver("bot"))
    assert t.told() == ["Ann leaves the table.", "Standard bot sits down."]
    t.do(0, Bid(5), by_bot=True)
    t.do(1, Bid(0))
    assert t.state.winners == (0,)


@rules("TBL-3.4")
def test_a_player_plays_on_until_a_substitute_comes_and_the_log_keeps_both_names():
    t = Affairs()
    t.refuses("TBL-3.4", None, TakeOver(0, WORDS))
    t.do(0, HandOver("substitute"))
    before, nonces = t.do(0, Bid(1)), list(t.state.nonces)
    swap = t.do(None, TakeOver(0, WORDS))
    t.texts[swap] = Text("Eir", "")
    t.do(0, Bid(2))
    assert t.told(before) == ["Ann bids in secret."]
    assert t.told(swap) == ["Ann leaves the table.", "Eir sits down as a substitute."]
    assert (t.told(), t.state.nonces) == (["Eir bids in secret."], nonces)
    t.refuses("TBL-3.4", None, TakeOver(0, WORDS))


@rules("TBL-3.4")
def test_an_offer_can_be_withdrawn():
    t = Affairs()
    t.refuses("TBL-3.4", 0, KeepSeat())
    t.do(0, HandOver("substitute"))
    t.do(0, KeepSeat())
    t.refuses("TBL-3.4", None, TakeOver(0, WORDS))


@rules("TBL-3.5")
def test_only_an_overdue_player_is_voted_out_and_has_no_vote():
    t = cy_is_overdue()
    t.refuses("TBL-3.5", 0, Propose(Replace(1, "bot")))
    t.refuses("TBL-3.5", 0, Propose(Replace(7, "bot")))
    motion = t.do(0, Propose(Replace(2, "bot")))
    t.refuses("TBL-3.5", 2, Vote(motion, agree=False))
    t.do(1, Vote(motion, agree=True))
    assert "Cy is voted out." in t.told()
    assert (t.state.status, t.state.bots_to_move()) == ("playing", [2])


@rules("TBL-3.5")
def test_a_player_who_moves_in_time_keeps_their_seat():
    t = cy_is_overdue()
    t.do(0, Propose(Replace(2, "bot")))
    t.do(2, Bid(1))
    assert t.told()[-1] == "The proposal to give Cy's seat to a bot no longer applies."


@rules("TBL-3.5")
def test_a_player_stays_overdue_while_a_bot_moves_for_them():
    t = cy_is_overdue("bot")
    t.do(2, Bid(1), at=60_000, by_bot=True)
    assert Propose(Replace(2, "substitute")) in t.offered(0)


@rules("TBL-3.5")
def test_with_no_clock_a_player_is_overdue_after_a_week():
    t = Affairs(2)
    t.do(0, Bid(1))
    assert (t.state.deadlines(), t.state.next_due()) == ({}, 7 * DAY)
    t.do(None, CallTime(), at=7 * DAY)
    assert (t.told(), t.state.next_due()) == (["The game has waited 7 days for Bo."], None)
    t.do(0, Propose(Replace(1, "bot")))
    assert t.state.bots_to_move() == [1]


@rules("TBL-3.5")
def test_a_vacant_seat_has_no_clock_and_its_substitute_gets_a_whole_one():
    t = cy_is_overdue()
    t.carry(Replace(2, "substitute"), at=70_000)
    assert (t.state.waiting_on, t.state.deadlines(), t.state.bots_to_move()) == ((2,), {}, [])
    t.refuses("TBL-3.1", 2, Bid(1))
    t.do(None, TakeOver(2, WORDS), at=DAY)
    assert t.state.deadlines() == {2: DAY + 60_000}


@rules("TBL-3.5")
def test_a_resigned_seat_can_be_given_to_a_substitute():
    t = Affairs()
    t.do(2, Resign())
    t.refuses("TBL-3.5", 0, Propose(Replace(2, "bot")))
    t.carry(Replace(2, "substitute"))
    t.do(None, TakeOver(2, WORDS))
    assert t.state.voters() == [0, 1, 2]


@rules("TBL-3.1")
def test_a_player_who_resigned_sees_no_secret_though_the_bot_does():
    t = Affairs()
    t.do(2, Resign())
    t.do(2, Bid(4), by_bot=True)
    assert t.table.view(2).bids == {2: None}
    assert t.log(2)[-1].command is None
    assert t.table.sight(2).view().bids == {2: 4}


@rules("TBL-1.5")
def test_a_new_link_is_logged_and_is_only_for_a_person():
    t = Affairs(2, bots=("random",))
    t.refuses("TBL-1.5", None, RenewLink(1))
    t.do(None, RenewLink(0))
    assert t.told() == ["Ann gets a new link, and the old one stops working."]


@rules("TBL-3.5")
def test_two_overdue_players_do_not_keep_each_other_in_their_seats():
    t = Affairs(clock=Clock(move_seconds=60))
    t.round(1)
    t.do(None, CallTime(), at=60_000)
    t.do(0, Propose(Replace(2, "bot")))
    t.do(0, Propose(Replace(1, "bot")))
    assert t.state.bots_to_move() == [1, 2]


@rules("TBL-3.5")
def test_a_vote_on_an_overdue_seat_is_stopped_by_a_no_but_not_by_silence():
    t = cy_is_overdue()
    t.do(1, Vote(t.do(0, Propose(Replace(2, "bot"))), agree=False))
    t.do(0, Propose(Replace(2, "bot")), at=60_000)
    assert t.state.voters() == [0, 1, 2]
    t.do(None, CallTime(), at=60_000 + 7 * DAY)
    assert t.state.voters() == [0, 1]


@rules("TBL-6.2")
def test_a_substitute_is_not_bound_by_the_vote_of_whoever_sat_there():
    t = Affairs()
    motion = t.do(0, Propose(Appoint("commentator"), WORDS))
    t.do(1, Vote(motion, agree=True))
    t.do(1, HandOver("substitute"))
    t.do(None, TakeOver(1, WORDS))
    t.do(2, Vote(motion, agree=True))
    assert t.state.officials == {}
    t.do(1, Vote(motion, agree=True))
    assert list(t.state.officials) == ["commentator"]
