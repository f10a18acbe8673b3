"""What the mover saw, what was legal, and the way through the options to what they chose."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Final

from msgspec.structs import replace

from domain.messages import Command
from domain.options import Option, completes
from domain.refusals import Refused
from domain.secrecy import Seat
from domain.table.aggregate import Table
from domain.table.commands import TableCommand
from domain.table.offers import table_options
from projections.audit.report import Choice
from projections.people import named_options, with_names

_MOST_DRAFTS: Final = 300
"""A legal move is found straight away. One that a later revision forbids could take for ever."""


def choice_of(before: Table, seat: Seat, command: Command, names: Sequence[str]) -> Choice:
    options, others = before.options(seat), table_options(before.state, seat, names)
    if isinstance(command, TableCommand):
        chosen = [each for each in others if _unworded(each.command) == _unworded(command)]
    else:
        chosen = named_options(_way_to(command, before, seat, options), names)
    view: object = before.running_game().view(seat) if before.state.status == "playing" else {}
    if question := before.question(seat):
        question = replace(question, text=with_names(question.text, names))
    return Choice(view, question, named_options(options, names), others, command, chosen)


def _unworded(command: Command) -> Command:
    """A player puts their own words in an option's `text`."""
    return replace(command, text=None) if hasattr(command, "text") else command


def _way_to(command: Command, table: Table, seat: Seat, options: list[Option]) -> list[Option]:
    waiting: list[tuple[list[Option], list[Option]]] = [([], options)]
    opened: set[Command] = set()
    while waiting and len(opened) < _MOST_DRAFTS:
        way, offered = waiting.pop()
        for option in offered:
            if option.command == command and not option.draft:
                return [*way, option]
        drafts = (each for each in offered if each.draft and completes(command, each.command))
        if draft := next((each for each in drafts if each.command not in opened), None):
            opened.add(draft.command)
            waiting.append((way, offered))
            with suppress(Refused):
                waiting.append(([*way, draft], table.narrow(seat, draft.command)))
    return []
