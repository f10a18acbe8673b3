"""Proposals, and what they do once carried."""

import pytest

from domain.table.commands import CallTime, Propose, Resign, Vote
from domain.table.matters import Abandon, ChangeClock, Pause, Resume
from domain.table.terms import Clock
from tests.support.affairs import DAY, Affairs
from tests.support.auction import Bid

rules = pytest.mark.rules
CLOCK = Clock(move_seconds=60)


@rules("TBL-6.2", "TBL-3.6")
def test_a_proposal_needs_every_person_and_no_bot():
    t = Affairs(4, bots=("random",))
    motion = t.do(0, Propose(Abandon()))
    t.do(1, Vote(motion, agree=True))
    t.refuses("TBL-6.2", 1, Vote(motion, agree=True))
    assert t.state.status == "playing"
    t.do(2, Vote(motion, agree=True))
    assert (t.state.status, t.state.winners) == ("finished", ())


@rules("TBL-6.2")
@pytest.mark.parametrize(("seat", "ending"), [(0, "is withdrawn"), (1, "fails")])
def test_one_no_ends_it(seat, ending):
    t = Affairs()
    motion = t.do(0, Propose(Abandon()))
    t.do(seat, Vote(motion, agree=False))
    assert t.told()[-1] == f"The proposal to abandon the game {ending}."
    t.refuses("TBL-6.2", 2, Vote(motion, agree=True))


@rules("TBL-6.2")
def test_it_lapses_after_the_time_to_answer():
    t = Affairs(answer_seconds=100)
    t.do(0, Propose(Abandon()), at=5000)
    assert t.state.next_due() == 105_000
    t.refuses("TBL-3.2", None, CallTime(), at=104_999)
    t.do(None, CallTime(), at=105_000)
    assert (t.state.motions, t.state.status) == ({}, "playing")


@rules("TBL-6.2")
def test_a_vote_that_comes_after_the_time_to_answer_is_refused():
    t = Affairs(2, answer_seconds=100)
    t.refuses("TBL-6.2", 1, Vote(t.do(0, Propose(Abandon())), agree=True), at=100_000)


@rules("TBL-6.2")
def test_it_is_carried_when_the_last_doubter_leaves_and_dropped_when_its_proposer_does():
    t = Affairs(4)
    pause, abandon = t.do(0, Propose(Pause(60))), t.do(3, Propose(Abandon()))
    for seat in (1, 2):
        t.do(seat, Vote(pause, agree=True))
        t.do(seat, Vote(abandon, agree=True))
    t.do(3, Resign())
    assert (t.state.motions, t.state.paused_until, t.state.status) == ({}, 60_000, "playing")


@rules("TBL-6.1")
def test_one_proposal_at_a_time_and_play_goes_on_with_the_same_prompts():
    t = Affairs(clock=CLOCK)
    prompts = [player.prompt for player in t.state.players.values()]
    t.do(0, Propose(Abandon()), at=30_000)
    t.refuses("TBL-6.1", 0, Propose(Pause(60)))
    t.refuses("TBL-6.1", 1, Propose(Abandon()))
    assert [player.prompt for player in t.state.players.values()] == prompts
    assert t.state.deadlines() == {0: 60_000, 1: 60_000, 2: 60_000}
    t.do(0, Bid(1))
    assert len(t.state.motions) == 1


@rules("TBL-6.3")
def test_a_pause_stops_the_clocks_until_it_ends_or_is_ended():
    t = Affairs(2, clock=CLOCK)
    t.refuses("TBL-6.3", 0, Propose(Resume()))
    t.carry(Pause(24 * 3600), at=20_000)
    assert t.state.deadlines() == dict.fromkeys((0, 1), DAY + 60_000)
    t.carry(Resume(), at=500_000)
    assert t.state.deadlines() == dict.fromkeys((0, 1), 540_000)


@rules("TBL-6.3")
def test_a_new_clock_starts_afresh():
    t = Affairs(2, clock=CLOCK)
    t.refuses("TBL-6.3", 0, Propose(ChangeClock(CLOCK)))
    t.carry(ChangeClock(Clock(move_seconds=10)), at=50_000)
    assert t.state.deadlines() == dict.fromkeys((0, 1), 60_000)
    t.carry(ChangeClock(None), at=55_000)
    assert t.state.deadlines() == {}
