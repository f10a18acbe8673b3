"""What a seat or the referee may do about the table, as options.

Each is complete. A client may change its move, length of time or text before sending it.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from domain.options import Option
from domain.refusals import passes
from domain.secrecy import Seat
from domain.table import commands, disputes, matters, motions, rest, takebacks
from domain.table.state import Party, TableState
from domain.table.terms import DAY_SECONDS, Clock
from domain.table.wording import matter_in_words

_STOCK_REASON = "I think this move is against the rules."
_SUBSTITUTE = Option("Look for a substitute", commands.HandOver("substitute"))
_LEAVING = (
    Option("Hand your seat to a bot", commands.HandOver("bot")),
    Option("Resign", commands.Resign()),
)
_STOCK_CLOCK = Clock(move_seconds=3 * DAY_SECONDS)


def table_options(state: TableState, party: Party, names: Sequence[str]) -> list[Option]:
    if state.status != "playing":
        return []
    if party == "referee" and state.officials[party].joined:
        return list(_rulings(state))
    if isinstance(party, str) or not state.players[party].present:
        return []
    return [
        *_answers(state, party, names),
        *_objections(state, party),
        *_proposals(state, party, names),
        *rest.options(state, party),
        *_ways_out(state, party),
    ]


def _rulings(state: TableState) -> Iterator[Option]:
    for id, dispute in state.disputes.items():
        yield Option(f"Uphold move {dispute.move}", commands.RuleOn(id, "uphold"))
        yield Option(f"Rewind to before move {dispute.move}", commands.RuleOn(id, "rewind"))
    if state.disputes:
        yield Option("Look at every secret", commands.LookAtSecrets())


def _answers(state: TableState, seat: Seat, names: Sequence[str]) -> Iterator[Option]:
    for id, motion in state.motions.items():
        matter = matter_in_words(motion.matter, names)
        if seat in motions.yet_to_vote(state, motion):
            yield Option(f"Agree to {matter}", commands.Vote(id, agree=True))
        if seat == motion.seat:
            yield Option(f"Withdraw the proposal to {matter}", commands.Vote(id, agree=False))
        elif seat in motions.electorate(state, motion.matter):
            yield Option(f"Refuse to {matter}", commands.Vote(id, agree=False))
    for id, dispute in state.disputes.items():
        yield Option(f"Undo move {dispute.move}", commands.AnswerDispute(id, "rewind"))
        yield Option(f"Let move {dispute.move} stand", commands.AnswerDispute(id, "uphold"))
        if seat == dispute.seat:
            yield Option("Withdraw the dispute", commands.WithdrawDispute(id))


def _objections(state: TableState, seat: Seat) -> Iterator[Option]:
    if move := takebacks.free_move(state, seat):
        yield Option("Take back your move", commands.TakeBack(move))
    if (move := state.last_move) and passes(disputes.check_may_dispute, state, seat, move):
        yield _dispute(move)
    if "commentator" in state.officials:
        yield Option("Close the commentator's view", commands.EndCommentary())


@lru_cache(maxsize=1024)
def _dispute(move: int) -> Option:
    return Option(f"Dispute move {move}", commands.Dispute(move, _STOCK_REASON))


def _proposals(state: TableState, seat: Seat, names: Sequence[str]) -> Iterator[Option]:
    for matter in _matters(state, seat):
        names_a_seat = type(matter) is matters.Replace
        may_be_barred = state.motions or names_a_seat
        if not may_be_barred or passes(motions.check_proposal, state, seat, matter, state.at):
            yield _proposal(matter, names) if names_a_seat else _usual_proposal(matter)


def _proposal(matter: matters.Matter, names: Sequence[str] = ()) -> Option:
    name = matter.role.title() if isinstance(matter, matters.Appoint) else None
    return Option(f"Propose to {matter_in_words(matter, names)}", commands.Propose(matter, name))


_usual_proposal = lru_cache(maxsize=1024)(_proposal)
"""One that names nobody is the same at every table."""


def _matters(state: TableState, seat: Seat) -> Iterator[matters.Matter]:
    if (move := state.players[seat].last_move) and not takebacks.free_move(state, seat):
        yield matters.Rewind(move)
    yield matters.Resume() if state.paused_until > state.at else matters.Pause(7 * DAY_SECONDS)
    yield matters.ChangeClock(None if state.terms.clock else _STOCK_CLOCK)
    for other, player in state.players.items():
        if player.overdue or not player.present:
            yield matters.Replace(other, "bot")
            yield matters.Replace(other, "substitute")
    yield matters.Appoint("referee")
    if "commentator" not in state.officials:
        yield matters.Appoint("commentator")
    yield matters.Abandon()


def _ways_out(state: TableState, seat: Seat) -> Iterator[Option]:
    if state.players[seat].offered:
        yield Option("Keep your seat", commands.KeepSeat())
    else:
        yield _SUBSTITUTE
    yield from _LEAVING
