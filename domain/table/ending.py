"""How a game ends."""

from domain.refusals import Refused
from domain.secrecy import Seat
from domain.table.decision import Decision
from domain.table.events.disputes import DisputeClosed
from domain.table.events.life import GameEnded, GameHalted, TableCancelled
from domain.table.events.motions import MotionClosed
from domain.table.state import TableState


def end(decision: Decision, winners: tuple[Seat, ...], rule: str) -> None:
    state, table = decision.state, decision.table
    for id, motion in list(state.motions.items()):
        decision.emit(MotionClosed(id, motion.matter, "moot", rule="TBL-4.1"))
    for id, dispute in list(state.disputes.items()):
        decision.emit(DisputeClosed(id, dispute.move, "lapsed", "uphold", rule="TBL-4.1"))
    scores = [{} for _ in range(state.terms.seats)] if state.halted else table.scores()
    decision.emit(GameEnded(tuple(scores), winners, table.seed.hex(), rule=rule))


def halt(decision: Decision) -> None:
    """The game is asked nothing, so this holds where it crashes, and the same once it is fixed."""
    if decision.state.status == "open":
        decision.emit(TableCancelled(rule="TBL-4.2"))
    decision.emit(GameHalted(rule="TBL-4.2"))
    end(decision, (), "TBL-4.2")


def cancel(decision: Decision) -> None:
    if decision.state.status != "open":
        raise Refused("TBL-1.6", "The game has started: resign, or propose to abandon it.")
    decision.emit(TableCancelled(rule="TBL-1.6"))
    end(decision, (), "TBL-1.6")


def end_if_deserted(decision: Decision) -> None:
    if len(remaining := _remaining(decision.state)) <= 1:
        end(decision, remaining, "TBL-3.3")


def end_with(decision: Decision, winners: tuple[Seat, ...]) -> None:
    """The game has named its winners, but a seat that has forfeited cannot be one."""
    remaining = _remaining(decision.state)
    best = tuple(seat for seat in winners if seat in remaining)
    if winners and not best:
        totals = decision.table.totals()
        top = max(totals[seat] for seat in remaining)
        best = tuple(seat for seat in remaining if totals[seat] == top)
    end(decision, best, "TBL-4.1")


def _remaining(state: TableState) -> tuple[Seat, ...]:
    return tuple(seat for seat in sorted(state.players) if not state.players[seat].forfeited)
