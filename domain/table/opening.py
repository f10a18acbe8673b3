"""Opening a table: on the terms asked for, and perhaps from another game's position."""

from collections.abc import Iterable, Sequence

import msgspec

from domain.chance import seed_hash
from domain.commits import Entry
from domain.messages import Event
from domain.refusals import Refused
from domain.table.commands import OpenTable
from domain.table.decision import Decision
from domain.table.events import TABLE_EVENTS
from domain.table.events.life import PositionInherited, TableOpened
from domain.table.events.seats import BotSeated, OfficialNamed
from domain.table.seating import start_when_full
from domain.table.state import TableState
from domain.table.terms import Terms
from domain.title import Title
from domain.words import abridged, counted, listed, quoted


def open_table(decision: Decision, command: OpenTable, inherited: Sequence[Event]) -> None:
    table, key = decision.table, command.public_key
    terms = settle_terms(table.title, command.terms, command.bots)
    promise = seed_hash(table.seed)
    decision.emit(TableOpened(table.id, terms, table.pack.hash, promise, key, rule="TBL-1.1"))
    if terms.origin:
        if not inherited:
            raise Refused("TBL-1.4", "The game had not started by then.")
        decision.emit(PositionInherited(terms.origin, rule="TBL-1.4"))
        for event in inherited:
            decision.emit(event)
        if table.game and table.game.winners() is not None:
            raise Refused("TBL-1.4", "The game was over by then: choose an earlier move.")
    if command.referee:
        decision.emit(OfficialNamed("referee", 1, command.referee.hash, rule="TBL-8.1"))
    for seat, bot in enumerate(command.bots, start=terms.seats - len(command.bots)):
        if bot is not None:
            decision.emit(BotSeated(seat, bot, rule="TBL-1.2"))
    start_when_full(decision)


def game_events(entries: Iterable[Entry], state: TableState) -> list[Event]:
    """What a fork inherits from these commits, which lead to `state`."""
    return [
        event
        for commit, _, _ in entries
        if not state.is_undone(commit.seq)
        for event in commit.events
        if not isinstance(event, TABLE_EVENTS)
    ]


def settle_terms(title: Title, terms: Terms, bots: Sequence[str | None]) -> Terms:
    """The terms with every setting spelled out, so that a later default cannot change the game."""
    if terms.game != title.id:
        raise _refused(f"This table is for {title.name}, not {quoted(terms.game)}.")
    variant = next((each for each in title.variants if each.id == terms.variant), None)
    if variant is None:
        known = listed((each.id for each in title.variants), "or")
        raise _refused(f"{title.name} has no variant {quoted(terms.variant)}: choose {known}.")
    fewest, most = variant.min_seats, variant.max_seats
    if not fewest <= terms.seats <= most:
        allowed = counted(most, "seat") if fewest == most else f"{fewest} to {most} seats"
        raise _refused(f"{title.name} ({variant.id}) needs {allowed}, not {terms.seats!s:.20}.")
    if len(bots) > terms.seats:
        raise _refused(f"There are {len(bots)} bots for {counted(terms.seats, 'seat')}.")
    for bot in bots:
        if bot is not None and bot not in title.bots:
            raise _refused(f"There is no bot {quoted(bot)}: choose {listed(title.bots, 'or')}.")
    try:
        settings = msgspec.convert(terms.settings, title.settings)
    except msgspec.ValidationError as error:
        raise _refused(f"These settings do not fit {title.name}: {abridged(error)}.") from error
    return msgspec.structs.replace(
        terms, settings=msgspec.json.decode(msgspec.json.encode(settings))
    )


def _refused(reason: str) -> Refused:
    return Refused("TBL-1.1", reason)
