"""Where the Vikings go, and which ship to buy or arm first."""

from collections.abc import Sequence
from typing import Final

from domain.games.odin.bot.outlook import VIKING, Outlook
from domain.games.odin.bot.prospects import OUT_OF_REACH, Prospects
from domain.games.odin.commands import Arm, BuyShip, Occupy, Pass
from domain.games.odin.components import BOAT, LONGSHIP
from domain.games.odin.puzzle import SILVER
from domain.games.odin.turns import LAST_COLUMN
from domain.games.odin.vocabulary import HAND_CARD, Emigrate, Explore, Hunt, Raid, Sail, walk
from domain.messages import Command

_TIED_UP: Final = 0.25
"""Per coin. A ship scores its price, but silver can do other things."""


def take_turn(outlook: Outlook, offered: Sequence[Command]) -> Command:
    prospects = Prospects(outlook)
    moves: dict[Command, float] = {Pass(): -VIKING * (outlook.me.thing + 1)}
    for command in offered:
        if isinstance(command, Occupy):
            moves[command] = _profit(prospects, command)
        elif isinstance(command, BuyShip):
            moves[command] = _profit_with_ship(outlook, command.ship)
    best = max(moves, key=moves.__getitem__)
    if isinstance(best, Occupy) and outlook.later:
        for command in offered:
            if isinstance(command, Arm) and _helps(outlook, command, best):
                return command
    return best


def _profit(prospects: Prospects, move: Occupy) -> float:
    """What a space yields beyond what its Vikings would earn elsewhere."""
    outlook, space = prospects.outlook, prospects.pack.space[move.imitate or move.space]
    worth = prospects.of(space.effect)
    if space.column == 3:
        worth += outlook.worth(HAND_CARD)
    if space.column == 4 or move.second_viking:
        worth += prospects.cards(1)
    vikings = outlook.me.thing if space.column == LAST_COLUMN else space.column
    return worth - VIKING * vikings if worth > 0 else OUT_OF_REACH


def _profit_with_ship(outlook: Outlook, kind: str) -> float:
    """Of the best voyage that a first ship of its kind would open."""
    pack, view, price = outlook.pack, outlook.view, outlook.pack.ship[kind].price
    if outlook.have[kind]:
        return OUT_OF_REACH
    deal = {kind: 1, SILVER: -price}
    prospects = Prospects(Outlook(pack, view, outlook.seat, deal))
    voyages = [
        _profit(prospects, Occupy(id))
        for id in view.spaces
        if id not in view.occupied and pack.space[id].column <= outlook.me.thing
        if any(isinstance(op, Sail | Explore | Emigrate) for op in walk(pack.space[id].effect))
    ]
    return max(voyages, default=OUT_OF_REACH) + min(0.0, outlook.change(deal)) - _TIED_UP * price


def _helps(outlook: Outlook, arming: Arm, move: Occupy) -> bool:
    kind = outlook.me.ships[arming.ship].kind
    return any(
        (isinstance(op, Hunt) and op.max_boats > 0 and kind == BOAT)
        or (isinstance(op, Raid) and op.ship_ore and kind == LONGSHIP)
        for op in walk(outlook.pack.space[move.imitate or move.space].effect)
    )
