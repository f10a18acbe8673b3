"""What a bot is given, and the bot that every game has."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, TypeVar

from domain.chance import Chance
from domain.messages import Command
from domain.options import Narrow, Option

_Kind = TypeVar("_Kind", bound=Command)


class Sight(NamedTuple):
    """All that a bot may use: what a person in its seat is shown. Never the state."""

    seat: int
    pack: Any
    view: Callable[[], Any]
    options: Sequence[Option]
    narrow: Narrow

    def offered(self, kind: type[_Kind]) -> list[_Kind]:
        """The commands of this kind among the options, drafts included."""
        return [option.command for option in self.options if isinstance(option.command, kind)]


Bot = Callable[[Sight, Chance], Command]
"""Chooses a complete command. The chance is the bot's own, not the table's."""


def random_bot(sight: Sight, chance: Chance) -> Command:
    """Any legal option."""
    option = chance.pick("option", sight.options)
    while option.draft:
        option = chance.pick("option", sight.narrow(option.command))
    return option.command
