"""Sitting down, leaving and handing a seat on; and the referee's and commentator's places."""

from msgspec import UNSET

from domain.refusals import Refused
from domain.secrecy import Seat, Secret
from domain.table.commands import HandOver, TakeOver, TakeSeat
from domain.table.decision import Decision
from domain.table.ending import end_if_deserted
from domain.table.events import seats
from domain.table.events.life import GameStarted
from domain.table.matters import Replace, Role
from domain.table.state import STAND_IN, TableState

MOST_LEAVINGS = 50
"""Each leaves a nonce behind, and the verifiers take no more than 64."""


def take_seat(decision: Decision, command: TakeSeat) -> None:
    state = decision.state
    if not (free := [n for n in range(state.terms.seats) if n not in state.players]):
        raise Refused("TBL-1.2", "Every seat at this table is taken.")
    if (seat := free[0] if command.seat is UNSET else command.seat) not in free:
        raise Refused("TBL-1.2", "That seat is not free: choose another.")
    nonce = Secret(command.nonce, (seat,))
    decision.emit(seats.SeatTaken(seat, command.name.hash, nonce, rule="TBL-1.2"))
    start_when_full(decision)


def leave_table(decision: Decision, seat: Seat) -> None:
    state = decision.state
    if state.status != "open":
        raise Refused("TBL-1.7", "The game has started: resign, or hand your seat over.")
    if sum(each.empty for each in state.seatings) >= MOST_LEAVINGS:
        raise Refused("TBL-1.7", f"{MOST_LEAVINGS} people have left: the host must cancel it.")
    decision.emit(seats.SeatFreed(seat, rule="TBL-1.7"))


def host_of(state: TableState) -> Seat | None:
    """The person who has sat at the table longest."""
    return min(state.voters(), key=lambda seat: state.players[seat].joined, default=None)


def start_when_full(decision: Decision) -> None:
    state = decision.state
    if len(state.players) == state.terms.seats:
        decision.emit(GameStarted(rule="TBL-1.3"))
        if state.terms.origin is None:
            decision.events += decision.table.running_game().start(decision.new_chance())


def resign(decision: Decision, seat: Seat) -> None:
    decision.emit(seats.SeatForfeited(seat, resigned=True, rule="TBL-3.1"))
    end_if_deserted(decision)


def hand_over(decision: Decision, seat: Seat, command: HandOver) -> None:
    if command.to == "bot":
        decision.emit(seats.SeatLeft(seat, voted_out=False, rule="TBL-3.4"))
        _seat_bot(decision, seat, "TBL-3.4")
    elif decision.state.players[seat].offered:
        raise Refused("TBL-3.4", "You are looking for a substitute already.")
    else:
        decision.emit(seats.SeatOffered(seat, rule="TBL-3.4"))


def keep_seat(decision: Decision, seat: Seat) -> None:
    if not decision.state.players[seat].offered:
        raise Refused("TBL-3.4", "You have not offered your seat.")
    decision.emit(seats.OfferWithdrawn(seat, rule="TBL-3.4"))


def take_over(decision: Decision, command: TakeOver) -> None:
    seat, state = command.seat, decision.state
    if seat not in state.players or not state.players[seat].offered:
        raise Refused("TBL-3.4", "That seat is not looking for a substitute.")
    if not state.players[seat].vacant:
        decision.emit(seats.SeatLeft(seat, voted_out=False, rule="TBL-3.4"))
    decision.emit(seats.SubstituteSeated(seat, command.name.hash, rule="TBL-3.4"))
    decision.asked_again.add(seat)
    if "commentator" in state.officials:
        decision.emit(seats.CommentaryEnded(seat, rule="TBL-8.3"))


def check_replaceable(state: TableState, matter: Replace) -> None:
    if (player := state.players.get(matter.seat)) is None:
        raise Refused("TBL-3.5", "This table has no such seat.")
    if player.present and not player.overdue:
        raise Refused("TBL-3.5", "Only a player who is overdue can be voted out.")
    if player.vacant and matter.by == "substitute":
        raise Refused("TBL-3.5", "That seat is waiting for a substitute already.")
    if (player.bot or player.forfeited) and matter.by == "bot":
        raise Refused("TBL-3.5", "A bot plays that seat already.")


def replace(decision: Decision, matter: Replace) -> None:
    seat, player = matter.seat, decision.state.players[matter.seat]
    if not player.vacant:
        decision.emit(seats.SeatLeft(seat, voted_out=player.present, rule="TBL-3.5"))
        decision.asked_again.add(seat)
    if matter.by == "bot":
        _seat_bot(decision, seat, "TBL-3.5")


def renew_link(decision: Decision, seat: Seat) -> None:
    if seat not in decision.state.voters():
        raise Refused("TBL-1.5", "Nobody holds that seat.")
    decision.emit(seats.LinkRenewed(seat, rule="TBL-1.5"))


def take_office(decision: Decision, role: Role) -> None:
    official = decision.state.officials.get(role)
    if official is None or official.joined:
        raise Refused("TBL-8.1", f"No {role}'s link is waiting to be taken up.")
    decision.emit(seats.OfficeTaken(role, rule="TBL-8.1"))


def end_commentary(decision: Decision, seat: Seat) -> None:
    if "commentator" not in decision.state.officials:
        raise Refused("TBL-8.3", "This table has no commentator.")
    decision.emit(seats.CommentaryEnded(seat, rule="TBL-8.3"))


def _seat_bot(decision: Decision, seat: Seat, rule: str) -> None:
    decision.emit(seats.BotSeated(seat, STAND_IN, rule=rule))
    decision.asked_again.add(seat)
