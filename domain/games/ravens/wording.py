"""How this game's things are named in labels, refusals and the log."""

from collections.abc import Callable

from domain.games.ravens.components import RavensPack
from domain.games.ravens.track import Target
from domain.messages import Voice
from domain.secrecy import Seat
from domain.words import seated

Say = Voice[RavensPack]
Naming = Callable[[Seat], str]


def raven_name(seat: Seat, name: Naming = seated) -> str:
    return f"{name(seat)}'s raven"


def side_name(side: str, name: Naming = seated) -> str:
    """By the player whose raven flies out along it."""
    return f"{name(0 if side == 'a' else 1)}'s side"


def card_name(target: Target, name: Naming = seated) -> str:
    """`card 5`, or `the loop card at 5 on Astrid's side`."""
    if isinstance(target, int):
        return f"card {target}"
    west, _, ring = target[1:].partition(".")
    which = "the loop card" if ring == "1" else f"loop card {ring}"
    return f"{which} at {west} on {side_name(target[0], name)}"
