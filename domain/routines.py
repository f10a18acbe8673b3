"""What a game declares so that a player need not come back for every question."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar, cast

from domain.bots import Sight
from domain.messages import Command
from domain.packs import Components
from domain.secrecy import Seat

Answer = Callable[[Sight], Command | None]

_Pack = TypeVar("_Pack", bound=Components)
_Made = TypeVar("_Made")


class StandingOrder(NamedTuple):
    """One way of answering a routine question, which a player may choose once for all."""

    id: str
    """One that is made for each of several cards is `<kind>:<card>`."""
    words: str
    answer: Answer
    """Asked whenever the seat is waited for. A command that is not on offer counts as none.

    It must go by public facts alone, since everyone sees how fast a seat answers.
    """
    topic: str = ""
    """A player can give only one of the orders that share a topic."""


class Foresight(NamedTuple):
    """How a seat's next ordinary turn can be chosen early. Each function is given the game."""

    is_coming: Callable[[Any, Seat], bool]
    """Whether a seat that is not waited for has such a turn ahead in this round."""
    suppose: Callable[[Any, Seat], None]
    """On a copy, makes it that turn with all else as it stands. Nothing is drawn or revealed."""
    has_come: Callable[[Any, Seat], bool]
    """Whether a seat that is waited for is at such a turn, and not at an interrupt."""
    round: Callable[[Any], int] = lambda game: game.state.round
    """A queued move does not outlast this."""


def always(command: Command) -> Callable[[Sight], Command]:
    """For a command that only the routine question offers."""
    return lambda _: command


def once_a_pack(make: Callable[[_Pack], _Made]) -> Callable[[_Pack], _Made]:
    """For the orders that are made from cards, since they are listed for every prompt."""
    name = f"{make.__module__}.{make.__name__}"

    def made(pack: _Pack) -> _Made:
        if name not in (kept := vars(pack)):
            kept[name] = make(pack)
        return cast(_Made, kept[name])

    return made
