"""How this game's things are named in labels, refusals and the log."""

from collections.abc import Iterable
from functools import lru_cache

from domain.games.vikings.components import RESOURCES, Goods, VikingsPack
from domain.games.vikings.state import CLANS, Clan
from domain.messages import Voice
from domain.secrecy import Seat
from domain.words import listed, numbered, seated, tallied

Say = Voice[VikingsPack]


@lru_cache(maxsize=1024)
@lru_cache(maxsize=1024)
def goods(amounts: Goods) -> str:
    """`2 beer and 1 gold`."""
    return listed(f"{amounts[resource]} {resource}" for resource in RESOURCES if amounts[resource])


def cards(pack: VikingsPack, ids: Iterable[str]) -> str:
    return tallied(pack.names[card] for card in ids)


def clan(seat: Seat) -> str:
    """Shown as `Astrid (Wolf)`."""
    return f"{seated(seat)} ({CLANS[seat]})"


def building(pack: VikingsPack, owner: Clan, number: int) -> str:
    """`Brewery`, or `Brewery 2` in a village that has several."""
    kinds = [each.kind for each in owner.village]
    return numbered(pack.names[kinds[number]], kinds, number)
