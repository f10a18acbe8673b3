"""Standing orders and queued moves are moves that the seat could make, on what it knows."""

from functools import cache
from random import Random

import msgspec

from domain.chance import Chance
from domain.refusals import Refused
from domain.secrecy import PUBLIC
from domain.table import routines
from tests.support.conformance.moves import refusal_of
from tests.support.conformance.playthroughs import playthroughs, positions
from tests.support.reaching import reachable
from tests.support.tables import position, restored


def answers(table, seat):
    found = routines.answers(table, routines.sight_of(table, seat))
    return [(order.id, command) for order, command, _ in found]


def twin_of(table, viewer, whim):
    twin = restored(table)
    table.title.scramble(twin.game, viewer, Chance(whim.encode()))
    return restored(twin)


def kind_of(order):
    return order.partition(":")[0]


@cache
def _orders_met(subject):
    """The orders listed in a subject's games, and the first position at which each answers."""
    listed, answering = set(), {}
    for game in playthroughs(subject):
        table = game.blank()
        for entry in game.entries:
            if entry.commit.seat is not None:
                sight = routines.sight_of(table, entry.commit.seat)
                listed.update(order.id for order in table.title.standing_orders(sight))
                for order, command, _ in routines.answers(table, sight):
                    if order.id not in answering:
                        answering[order.id] = restored(table), sight.seat, command
            table.fold(entry)
    return listed, answering


def check_orders_answer_as_the_seat_could(subject):
    for order, (table, seat, command) in _orders_met(subject)[1].items():
        where, sight = f"{subject}, commit {table.state.seq}, {order}", table.sight(seat)
        assert reachable(command, sight.options, sight.narrow), f"{where}: not an option"
        assert not refusal_of(restored(table), seat, command), f"{where}: refused"
        same = answers(table, seat) == answers(twin_of(table, seat, where), seat)
        assert same, f"{where}: the answer depends on what the seat does not know"
        orders = {each.id: each for each in table.title.standing_orders(sight)}
        topics = {orders[id].topic or id for id, _ in answers(table, seat)}
        assert len(topics) == 1, f"{where}: orders on different topics answer one question"


def betrayed(table, seat):
    """The orders that would answer otherwise if the seat's secrets were others."""
    twins = (twin_of(table, PUBLIC, f"{table.state.seq} {n}") for n in range(2))
    real = set(answers(table, seat))
    return {order for twin in twins for order, _ in real ^ set(answers(twin, seat))}


def check_no_order_betrays_a_hand(subject):
    met = [(table, seat) for table, seat, _ in _orders_met(subject)[1].values()]
    tables = (at.table() for at in positions(subject)[::3])
    met += [(table, seat) for table in tables for seat in table.state.waiting_on[:1]]
    for table, seat in met:
        found = betrayed(table, seat)
        assert not found, f"{subject}, commit {table.state.seq}: {found} go by the seat's secrets"


def check_every_order_is_reached(subjects, questions):
    """Of those made for each card, one of each kind. `questions` are scenarios that end at one."""
    met = [_orders_met(subject) for subject in subjects]
    listed = {kind_of(order) for orders, _ in met for order in orders}
    unused = listed - {kind_of(order) for _, answering in met for order in answering}
    for scenario in (each() for each in questions):
        ((order, command),) = answers(scenario.table, scenario.waiting_on[0])
        scenario.play(command)
        unused.discard(kind_of(order))
    assert not unused, f"these standing orders never answer: {sorted(unused)}"


def _shown_ahead(table, seat, whim):
    """All that a seat can learn in the mode for queueing a move."""
    if not routines.may_queue(table, seat):
        return None
    sight = routines.sight_ahead(table, seat)
    assert sight.options, f"{whim}: the supposed turn has no options"
    random, options, narrowed = Random(whim), sight.options, []
    while drafts := [option for option in options if option.draft]:
        narrowed.append(options := sight.narrow(random.choice(drafts).command))
        if len(narrowed) == 6:
            break
    return msgspec.to_builtins((sight.view(), sight.options, narrowed))


def check_a_turn_ahead_shows_nothing_hidden(subject):
    for at in positions(subject):
        table = at.table()
        for seat in table.state.players:
            where = f"{at}, seat {seat}"
            shown = _shown_ahead(table, seat, where)
            same = shown == _shown_ahead(twin_of(table, seat, where), seat, where)
            assert same, f"{where}: its turn ahead depends on what it does not know"
        assert position(table) == position(at.table()), f"{at}: supposing changes the state"


def check_a_queued_move_can_be_played(subjects):
    """What is offered just before a turn is mostly still there, and passes only if it is legal."""
    foresight, kept, dropped = subjects[0].title.foresight, 0, 0
    if foresight is None:
        return
    shared = [subject for subject in subjects if subject.terms.seats > 1]
    for game in (playthroughs(subject)[0] for subject in shared[-2:]):
        table, random = game.blank(), Random(1)
        for entry, following in zip(game.entries, game.entries[1:200], strict=False):
            seat = following.commit.seat
            early = table.game and seat is not None and routines.may_queue(table, seat)
            ahead = routines.sight_ahead(table, seat) if early else None
            table.fold(entry)
            if not (ahead and foresight.has_come(table.game, seat)):
                continue
            option = random.choice(ahead.options)
            while option.draft:
                option = random.choice(ahead.narrow(option.command))
            trail = routines.trail_to(option.command, ahead)
            assert trail, f"{option} was offered, but cannot be queued"
            try:
                routines.check_queued(table, seat, option.command, trail)
            except Refused:
                dropped += 1
            else:
                kept += 1
                assert not refusal_of(restored(table), seat, option.command)
    assert kept > dropped, f"of the queued moves, {kept} were kept and {dropped} dropped"
