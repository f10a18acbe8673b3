"""Disputes, the referee and the commentator."""

import pytest

from domain.secrecy import ALL, PUBLIC
from domain.table.commands import (
    AnswerDispute,
    CallTime,
    Dispute,
    EndCommentary,
    HandOver,
    LookAtSecrets,
    Propose,
    Resign,
    RuleOn,
    TakeOffice,
    TakeOver,
    Vote,
    WithdrawDispute,
)
from domain.table.matters import Appoint
from domain.table.terms import Clock
from tests.support.affairs import DAY, WORDS, Affairs
from tests.support.auction import Bid

rules = pytest.mark.rules


def disputed(referee=None, **terms):
    """Bo disputes Ann's sealed bid of 2."""
    t = Affairs(referee=referee, **terms)
    if referee:
        t.do(None, TakeOffice("referee"))
    move = t.do(0, Bid(2))
    return t, move, t.do(1, Dispute(move, WORDS))


@rules("TBL-7.1")
def test_a_seat_has_one_dispute_at_a_time_about_a_move_that_stands():
    t, move, dispute = disputed()
    other = t.do(2, Bid(1))
    t.refuses("TBL-7.1", 1, Dispute(other, WORDS))
    for seq in (move, dispute, 1, 99):
        t.refuses("TBL-7.1", 2, Dispute(seq, WORDS))
    t.do(0, Dispute(other, WORDS))
    assert len(t.state.disputes) == 2


def test_words_never_enter_a_commit():
    t = Affairs()
    with pytest.raises(TypeError):
        t.do(1, Dispute(t.do(0, Bid(2)), "in plain words"))


@rules("TBL-7.1")
def test_only_a_players_first_three_disputes_stop_the_clocks():
    t = Affairs(2, clock=Clock(move_seconds=60))
    move = t.do(0, Bid(2))
    for day in range(3):
        dispute = t.do(1, Dispute(move, WORDS), at=day * DAY)
        assert t.state.deadlines() == {1: (day + 7) * DAY + 60_000}
        t.do(1, WithdrawDispute(dispute), at=(day + 1) * DAY)
    t.do(1, Dispute(move, WORDS), at=3 * DAY + 10_000)
    assert t.state.deadlines() == {1: 3 * DAY + 60_000}


@rules("TBL-7.2", "TBL-7.3")
def test_everyone_agrees_to_undo_it_after_one_changes_their_mind():
    t, move, dispute = disputed()
    t.do(0, AnswerDispute(dispute, "uphold", WORDS))
    t.do(2, AnswerDispute(dispute, "rewind"))
    assert t.bids == {0: 2}
    t.do(0, AnswerDispute(dispute, "rewind"))
    assert (t.bids, t.state.disputes) == ({}, {})
    assert t.told()[1] == f"Everyone agrees that move {move} is undone."


@rules("TBL-7.3")
def test_everyone_agrees_that_it_stands():
    t, _, dispute = disputed()
    for seat in (0, 2, 1):
        assert dispute in t.state.disputes
        t.do(seat, AnswerDispute(dispute, "uphold"))
    assert (t.bids, t.state.disputes) == ({0: 2}, {})


@rules("TBL-7.3")
def test_only_its_raiser_withdraws_it():
    t, _, dispute = disputed()
    t.refuses("TBL-7.3", 0, WithdrawDispute(dispute))
    t.do(1, WithdrawDispute(dispute))
    assert (t.bids, t.state.disputes) == ({0: 2}, {})
    t.refuses("TBL-7.2", 0, AnswerDispute(dispute, "rewind"))


@rules("TBL-7.3")
def test_it_lapses_and_the_move_stands():
    t, move, dispute = disputed(answer_seconds=100)
    t.refuses("TBL-7.2", 0, AnswerDispute(dispute, "rewind"), at=100_000)
    t.do(None, CallTime(), at=100_000)
    assert (t.bids, t.told()) == ({0: 2}, [f"The dispute lapses, and move {move} stands."])


@rules("TBL-7.3")
def test_it_closes_when_its_raiser_leaves():
    t, _, _ = disputed()
    t.do(1, Resign())
    assert (t.bids, t.state.disputes) == ({0: 2}, {})


@rules("TBL-4.1")
def test_the_end_of_the_game_closes_it():
    t, move, _ = disputed(seats=2, settings={"rounds": 1})
    t.do(1, Bid(0))
    assert f"The dispute lapses, and move {move} stands." in t.told()
    assert (t.state.disputes, t.state.next_due()) == ({}, None)


@rules("TBL-7.3", "TBL-8.1")
@pytest.mark.parametrize(("verdict", "bids"), [("uphold", {0: 2}), ("rewind", {})])
def test_the_referee_rules(verdict, bids):
    t, _, dispute = disputed(WORDS)
    t.refuses("TBL-2.1", 0, RuleOn(dispute, verdict))
    t.do(None, RuleOn(dispute, verdict, WORDS))
    assert (t.bids, t.state.disputes) == (bids, {})


@rules("TBL-7.3")
def test_a_rewind_closes_disputes_about_the_moves_that_it_undoes():
    t, _, dispute = disputed(WORDS)
    later = t.do(2, Bid(1))
    t.do(0, Dispute(later, WORDS))
    t.do(None, RuleOn(dispute, "rewind"))
    assert t.told()[-1] == f"The dispute closes, since move {later} is undone."


@rules("TBL-8.1")
def test_a_referee_is_named_later_by_all_and_their_link_works_once():
    t, _, dispute = disputed()
    t.refuses("TBL-8.1", 0, Propose(Appoint("referee")))
    t.refuses("TBL-8.1", None, TakeOffice("referee"))
    t.carry(Appoint("referee"), WORDS)
    t.refuses("TBL-8.1", None, RuleOn(dispute, "rewind"))
    t.do(None, TakeOffice("referee"))
    t.refuses("TBL-8.1", None, TakeOffice("referee"))
    assert RuleOn(dispute, "rewind") in t.offered("referee")


@rules("TBL-8.2")
def test_a_referee_sees_secrets_only_up_to_a_look_that_all_are_told_of():
    t, move, dispute = disputed(WORDS)
    assert t.table.view("referee").bids == {0: None}
    t.do(None, LookAtSecrets())
    assert t.told() == ["The referee looks at every secret up to here."]
    t.do(2, AnswerDispute(dispute, "uphold"))
    assert t.table.view("referee").bids == {0: 2}

    later = t.do(2, Bid(3))
    assert t.table.view("referee").bids == {0: None, 2: None}
    log = t.log("referee")
    assert [log[seq - 1].events[0]["text"] for seq in (move, later)] == [
        "Ann bids 2.",
        "Cy bids in secret.",
    ]
    t.do(None, RuleOn(dispute, "uphold"))
    t.refuses("TBL-8.2", None, LookAtSecrets())


@rules("TBL-8.3")
def test_a_commentator_sees_all_only_while_everyone_consents():
    t = Affairs()
    motion = t.do(0, Propose(Appoint("commentator"), WORDS))
    t.do(1, Vote(motion, agree=True))
    assert t.table.sees_as("commentator") == PUBLIC
    t.do(2, Vote(motion, agree=True))
    assert t.told()[-1] == "With every player's consent, a commentator may see every secret."
    assert t.table.sees_as("commentator") == ALL
    t.do(1, EndCommentary())
    assert t.table.sees_as("commentator") == PUBLIC
    t.refuses("TBL-8.3", 1, EndCommentary())


@rules("TBL-8.3")
def test_a_substitute_has_not_consented():
    t = Affairs()
    t.carry(Appoint("commentator"), WORDS)
    t.do(0, HandOver("substitute"))
    t.do(None, TakeOver(0, WORDS))
    assert t.table.sees_as("commentator") == PUBLIC
