"""Standing orders and queued moves, as far as they are a matter of the position alone."""

from collections.abc import Iterator
from functools import cache

from domain.bots import Sight
from domain.chance import Chance
from domain.messages import Command
from domain.options import Option, completes
from domain.refusals import Refused
from domain.routines import StandingOrder
from domain.secrecy import Seat
from domain.table.aggregate import Table
from domain.words import listed

Trail = tuple[str, ...]
"""The labels of the options that lead to a command, its own last. They are what it means."""

_NARROWINGS = 300
"""Far more than any offered command takes. It bounds the search for one that is not."""


def trail_to(command: Command, sight: Sight) -> Trail | None:
    """`None` if the command is not on offer."""
    kind = type(command)
    waiting: list[tuple[Option, Trail]]
    waiting = [(option, ()) for option in sight.options if type(option.command) is kind]
    seen: set[Command] = set()
    while waiting and len(seen) < _NARROWINGS:
        option, before = waiting.pop()
        trail = (*before, option.label)
        if not option.draft:
            if option.command == command:
                return trail
        elif option.command not in seen and completes(command, option.command):
            seen.add(option.command)
            waiting += ((each, trail) for each in sight.narrow(option.command))
    return None


def sight_of(table: Table, seat: Seat) -> Sight:
    """With the view made once, since every order may look at it."""
    sight = table.sight(seat)
    return sight._replace(view=cache(sight.view))


def answers(table: Table, sight: Sight) -> Iterator[tuple[StandingOrder, Command, str]]:
    """Each order that would answer the seat's question now, with its command and the label."""
    if sight.seat in table.state.waiting_on:
        for order in table.title.standing_orders(sight):
            if (command := order.answer(sight)) is not None and (trail := trail_to(command, sight)):
                yield order, command, trail[-1]


def may_queue(table: Table, seat: Seat) -> bool:
    state, foresight = table.state, table.title.foresight
    if not foresight or state.status != "playing" or seat in state.waiting_on:
        return False
    return not state.players[seat].forfeited and foresight.is_coming(table.game, seat)


def sight_ahead(table: Table, seat: Seat) -> Sight:
    """What the seat would be shown if its next turn began now."""
    if not (table.title.foresight and may_queue(table, seat)):
        raise Refused("TBL-2.5", "You have no turn ahead that a move could be queued for.")
    copy = _copy(table)
    table.title.foresight.suppose(copy.running_game(), seat)
    return copy.sight(seat)


def check_queued(table: Table, seat: Seat, command: Command, meant: Trail) -> None:
    """At the seat's turn: that the move is still on offer, and in the same words."""
    trail = trail_to(command, table.sight(seat))
    if trail is None:
        _copy(table).running_game().decide(seat, command, Chance(b""))
        raise Refused("TBL-2.5", "It is no longer among your choices.")
    if changed := [label.removesuffix("…") for label in trail if label not in meant]:
        raise Refused("TBL-2.5", f"It would now mean something else: {listed(changed)}.")


def _copy(table: Table) -> Table:
    return Table(table.id, table.title, table.pack, b"", table.snapshot())
