"""Who may send what, and which rule decides it. Game moves pass through here too."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from domain.messages import Command, Event
from domain.refusals import Refused
from domain.secrecy import Seat
from domain.table import (
    clocks,
    commands,
    disputes,
    motions,
    opening,
    outages,
    rest,
    seating,
    takebacks,
)
from domain.table.decision import Decision
from domain.table.ending import cancel, end_with, halt
from domain.table.events.restores import TableRestored

if TYPE_CHECKING:
    from domain.table.aggregate import Table


def check_unfinished(table: "Table") -> None:
    if table.state.status == "finished":
        raise Refused("TBL-4.1", "This game is over.")


def check_mover(table: "Table", seat: Seat, *, by_bot: bool) -> None:
    state = table.state
    if seat not in state.players:
        raise _not_seated()
    if by_bot and not state.bot_for(seat):
        raise Refused("TBL-2.1", "No bot plays for this seat.")
    if not by_bot and (state.players[seat].forfeited or state.players[seat].vacant):
        raise Refused("TBL-3.1", "You have left this game.")


def decide(
    decision: Decision,
    seat: Seat | None,
    command: Command,
    by_bot: bool,
    inherited: Sequence[Event],
) -> None:
    table, state = decision.table, decision.state
    check_unfinished(table)
    outages.credit(decision, table.outages)
    if seat is None:
        _from_no_seat(decision, command, inherited)
    else:
        if not isinstance(command, commands.LeaveTable):
            table.running_game()
        check_mover(table, seat, by_bot=by_bot)
        if not isinstance(command, commands.TableCommand):
            _move(decision, seat, command, by_bot)
        elif by_bot or not state.players[seat].present:
            raise Refused("TBL-2.1", "A bot only makes moves.")
        else:
            _from_a_seat(decision, seat, command)
    _settle(decision)


def _move(decision: Decision, seat: Seat, command: Command, by_bot: bool) -> None:
    game = decision.table.running_game()
    decision.events += game.decide(seat, command, decision.new_chance())
    decision.asked_again.add(seat)
    if decision.state.players[seat].overdue and not by_bot:
        clocks.welcome_back(decision, seat)
    if (winners := game.winners()) is not None:
        end_with(decision, winners)


def _settle(decision: Decision) -> None:
    """Whatever has happened may have settled a vote or a dispute, and that one another."""
    while motions.settle_one(decision) or disputes.settle_one(decision):
        pass


def _from_no_seat(decision: Decision, command: Command, inherited: Sequence[Event]) -> None:
    match command:
        case commands.OpenTable() if decision.state.seq == 0:
            opening.open_table(decision, command, inherited)
        case commands.TakeSeat():
            seating.take_seat(decision, command)
        case commands.CancelTable():
            cancel(decision)
        case commands.TakeOver():
            seating.take_over(decision, command)
        case commands.TakeOffice(role):
            seating.take_office(decision, role)
        case commands.RenewLink(seat):
            seating.renew_link(decision, seat)
        case commands.CallTime():
            _settle(decision)
            clocks.call_time(decision)
            if not decision.events:
                raise Refused("TBL-3.2", "Nobody is out of time.")
        case commands.RecordRestore(backup_at):
            decision.emit(TableRestored(backup_at, rule="TBL-5.4"))
        case commands.HaltGame():
            halt(decision)
        case commands.LookAtSecrets():
            disputes.look(decision)
        case commands.RuleOn():
            disputes.rule_on(decision, command)
        case _:
            raise _not_seated()


def _from_a_seat(decision: Decision, seat: Seat, command: Command) -> None:
    match command:
        case commands.LeaveTable():
            seating.leave_table(decision, seat)
        case commands.Resign():
            seating.resign(decision, seat)
        case commands.HandOver():
            seating.hand_over(decision, seat, command)
        case commands.KeepSeat():
            seating.keep_seat(decision, seat)
        case commands.EndCommentary():
            seating.end_commentary(decision, seat)
        case commands.TakeBack():
            takebacks.take_back(decision, seat, command)
            clocks.check_time_to_take_back(decision, seat)
        case commands.Propose():
            motions.propose(decision, seat, command)
        case commands.Vote():
            motions.vote(decision, seat, command)
        case commands.Dispute():
            disputes.raise_dispute(decision, seat, command)
        case commands.AnswerDispute():
            disputes.answer(decision, seat, command)
        case commands.WithdrawDispute(dispute):
            disputes.withdraw(decision, seat, dispute)
        case _ if isinstance(command, commands.Rest):
            rest.decide(decision, seat, command)
        case _:
            raise Refused("TBL-2.1", "That command is not a player's to send.")


def _not_seated() -> Refused:
    return Refused("TBL-2.1", "Only a seated player can move.")
