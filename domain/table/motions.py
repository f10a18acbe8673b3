"""What needs everyone's consent: proposing it, voting, and carrying it out."""

from typing import assert_never

from domain.refusals import Refused, passes
from domain.secrecy import Seat
from domain.table import matters, seating, takebacks
from domain.table.commands import Propose, Vote
from domain.table.decision import Decision
from domain.table.ending import end
from domain.table.events.motions import MotionClosed, MotionMade, Outcome, VoteCast
from domain.table.events.seats import OfficialNamed
from domain.table.events.time import ClockChanged, ClocksPaused, ClocksResumed
from domain.table.matters import Matter
from domain.table.state import Motion, TableState
from domain.table.texts import hash_of


def electorate(state: TableState, matter: Matter) -> list[Seat]:
    """Nobody votes on their own seat."""
    subject = matter.seat if isinstance(matter, matters.Replace) else None
    return [seat for seat in state.voters() if seat != subject]


def yet_to_vote(state: TableState, motion: Motion) -> list[Seat]:
    """Two absent players must not keep each other in their seats."""
    voters = [seat for seat in electorate(state, motion.matter) if seat not in motion.agreed]
    if silence_consents(state, motion.matter):
        return [seat for seat in voters if not state.players[seat].overdue]
    return voters


def silence_consents(state: TableState, matter: Matter) -> bool:
    """Whether it frees a seat that holds the game up, so that only a no can stop it."""
    if not isinstance(matter, matters.Replace):
        return False
    player = state.players[matter.seat]
    return player.present or player.vacant


def check_proposal(state: TableState, seat: Seat, matter: Matter, at: int) -> None:
    if motions := state.motions.values():
        if any(motion.seat == seat for motion in motions):
            raise Refused("TBL-6.1", "Your earlier proposal is still open.")
        if any(motion.matter == matter for motion in motions):
            raise Refused("TBL-6.1", "That has been proposed already: vote on it.")
    if isinstance(matter, matters.Replace) and matter.seat == seat:
        raise Refused("TBL-3.5", "To give away your own seat, hand it over.")
    _check_applies(state, matter, at)


def propose(decision: Decision, seat: Seat, command: Propose) -> None:
    matter = command.matter
    check_proposal(decision.state, seat, matter, decision.at)
    if isinstance(matter, matters.Rewind):
        takebacks.check_stands(decision, matter.move, "TBL-5.2")
    if isinstance(matter, matters.Appoint) and command.text is None:
        raise Refused("TBL-8.1", f"Give the {matter.role}'s name as `text`.")
    made = MotionMade(seat, matter, decision.answer_by(), hash_of(command.text), rule="TBL-6.1")
    decision.emit(made)


def vote(decision: Decision, seat: Seat, command: Vote) -> None:
    id, state = command.motion, decision.state
    if (motion := state.motions.get(id)) is None or motion.lapses <= decision.at:
        raise Refused("TBL-6.2", "That proposal is not open.")
    if seat not in electorate(state, motion.matter):
        raise Refused("TBL-3.5", "You have no vote on your own seat. Move, and you keep it.")
    if command.agree and seat in motion.agreed:
        raise Refused("TBL-6.2", "You have agreed already.")
    if seat == motion.seat:
        _close(decision, id, "withdrawn")
        return
    decision.emit(VoteCast(id, seat, command.agree, rule="TBL-6.2"))
    if not command.agree:
        _close(decision, id, "refused")


def settle_one(decision: Decision) -> bool:
    """Close the first motion that has no more to wait for. False if there is none."""
    state = decision.state
    for id, motion in state.motions.items():
        proposer = state.players[motion.seat]
        lapsed = motion.lapses <= decision.at
        if lapsed and not silence_consents(state, motion.matter):
            _close(decision, id, "lapsed")
        elif not proposer.present or proposer.joined > id:
            _close(decision, id, "withdrawn")
        elif not passes(_check_applies, state, motion.matter, decision.at):
            _close(decision, id, "moot")
        elif lapsed or not yet_to_vote(state, motion):
            _close(decision, id, "carried")
            _carry_out(decision, id, motion.matter)
        else:
            continue
        return True
    return False


def _check_applies(state: TableState, matter: Matter, at: int) -> None:
    match matter:
        case matters.Rewind(move) if state.is_undone(move):
            raise Refused("TBL-5.2", f"Move {move} has been undone already.")
        case matters.Resume() if state.paused_until <= at:
            raise Refused("TBL-6.3", "The clocks are not paused.")
        case matters.ChangeClock(clock) if clock == state.terms.clock:
            raise Refused("TBL-6.3", "That is the clock that the table has.")
        case matters.Replace():
            seating.check_replaceable(state, matter)


def _carry_out(decision: Decision, id: int, matter: Matter) -> None:
    match matter:
        case matters.Rewind(move):
            takebacks.rewind(decision, move)
        case matters.Pause(seconds):
            decision.emit(ClocksPaused(seconds, decision.at + seconds * 1000, rule="TBL-6.3"))
        case matters.Resume():
            decision.emit(ClocksResumed(rule="TBL-6.3"))
        case matters.ChangeClock(clock):
            decision.emit(ClockChanged(clock, rule="TBL-6.3"))
        case matters.Replace():
            seating.replace(decision, matter)
        case matters.Appoint(role):
            rule = "TBL-8.1" if role == "referee" else "TBL-8.3"
            decision.emit(OfficialNamed(role, id, rule=rule))
        case matters.Abandon():
            end(decision, (), "TBL-3.6")
        case _:
            assert_never(matter)


def _close(decision: Decision, id: int, outcome: Outcome) -> None:
    decision.emit(MotionClosed(id, decision.state.motions[id].matter, outcome, rule="TBL-6.2"))
