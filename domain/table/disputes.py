"""Disputing a move, and the four ways in which a dispute ends."""

from typing import Final

from domain.refusals import Refused
from domain.secrecy import Seat
from domain.table import takebacks
from domain.table.commands import AnswerDispute, Dispute, RuleOn, Verdict
from domain.table.decision import Decision
from domain.table.events.disputes import (
    DisputeAnswered,
    DisputeClosed,
    DisputeRaised,
    Ending,
    RefereeLooked,
)
from domain.table.state import OpenDispute, TableState
from domain.table.texts import hash_of

STOPPING_DISPUTES: Final = 3
"""How many of a player's disputes stop the clocks."""


def check_may_dispute(state: TableState, seat: Seat, move: int) -> None:
    if any(dispute.seat == seat for dispute in state.disputes.values()):
        raise Refused("TBL-7.1", "Your earlier dispute is still open.")
    if any(dispute.move == move for dispute in state.disputes.values()):
        raise Refused("TBL-7.1", f"Move {move} is disputed already: answer that dispute.")


def raise_dispute(decision: Decision, seat: Seat, command: Dispute) -> None:
    state, move = decision.state, command.move
    check_may_dispute(state, seat, move)
    takebacks.check_stands(decision, move, "TBL-7.1")
    reason, stops = hash_of(command.text) or "", state.players[seat].disputes < STOPPING_DISPUTES
    decision.emit(DisputeRaised(seat, move, reason, decision.answer_by(), stops, rule="TBL-7.1"))


def answer(decision: Decision, seat: Seat, command: AnswerDispute) -> None:
    id, state = command.dispute, decision.state
    dispute, said = _open(decision, id), hash_of(command.text)
    decision.emit(DisputeAnswered(id, dispute.move, seat, command.wants, said, rule="TBL-7.2"))
    if all(wish_of(state, dispute, voter) == command.wants for voter in state.voters()):
        _close(decision, id, "agreed", command.wants)


def wish_of(state: TableState, dispute: OpenDispute, seat: Seat) -> Verdict | None:
    """A substitute is not bound by the answer of whoever sat there before."""
    given = dispute.answers.get(seat)
    return given.wants if given and given.seq > state.players[seat].joined else None


def withdraw(decision: Decision, seat: Seat, id: int) -> None:
    if _open(decision, id).seat != seat:
        raise Refused("TBL-7.3", "Only the player who raised a dispute can withdraw it.")
    _close(decision, id, "withdrawn", "uphold")


def look(decision: Decision) -> None:
    _check_referee(decision.state)
    if not decision.state.disputes:
        raise Refused("TBL-8.2", "The referee may look at secrets only while a move is disputed.")
    decision.emit(RefereeLooked(rule="TBL-8.2"))


def rule_on(decision: Decision, command: RuleOn) -> None:
    _check_referee(decision.state)
    _open(decision, command.dispute)
    _close(decision, command.dispute, "ruled", command.verdict, hash_of(command.text))


def settle_one(decision: Decision) -> bool:
    """Close the first dispute that has lost its move, time or player. False if there is none."""
    state = decision.state
    for id, dispute in state.disputes.items():
        raiser = state.players[dispute.seat]
        if state.is_undone(dispute.move):
            _close(decision, id, "moot", None)
        elif dispute.lapses <= decision.at:
            _close(decision, id, "lapsed", "uphold")
        elif not raiser.present or raiser.joined > id:
            _close(decision, id, "withdrawn", "uphold")
        else:
            continue
        return True
    return False


def _open(decision: Decision, id: int) -> OpenDispute:
    if (dispute := decision.state.disputes.get(id)) is None or dispute.lapses <= decision.at:
        raise Refused("TBL-7.2", "That dispute is not open.")
    return dispute


def _check_referee(state: TableState) -> None:
    if "referee" not in state.officials or not state.officials["referee"].joined:
        raise Refused("TBL-8.1", "This table has no referee.")


def _close(
    decision: Decision, id: int, how: Ending, verdict: Verdict | None, said: str | None = None
) -> None:
    move = decision.state.disputes[id].move
    decision.emit(DisputeClosed(id, move, how, verdict, said, rule="TBL-7.3"))
    if verdict == "rewind":
        takebacks.rewind(decision, move)
