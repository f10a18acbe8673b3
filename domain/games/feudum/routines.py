"""Standing orders, and choosing a card's action early."""

from collections.abc import Iterator
from typing import Final

from domain.bots import Sight
from domain.games.feudum import commands as c
from domain.games.feudum.chores import has_chore
from domain.games.feudum.state import Realm
from domain.games.feudum.steps import Considering, Defending, Gathering, Starving, Turn
from domain.games.feudum.view import FeudumView
from domain.games.feudum.vocabulary import Offer
from domain.messages import Command
from domain.routines import Answer, Foresight, StandingOrder, always
from domain.secrecy import Seat


def standing_orders(sight: Sight) -> Iterator[StandingOrder]:
    yield from _ORDERS
    if sight.view().advanced:
        yield from _ADVANCED_ORDERS


def _never_defend(sight: Sight) -> Command | None:
    return c.Pass() if isinstance(sight.view().step, Defending | Starving) else None


def _declining(offer: Offer) -> Answer:
    return lambda sight: c.Pass() if sight.view().step == Considering(sight.seat, offer) else None


def _one_card(sight: Sight) -> Command | None:
    return c.Pass() if sight.view().step == Turn(sight.seat, second=True) else None


def _most_wine(sight: Sight) -> Command | None:
    return max(sight.offered(c.StoreSulfur), key=lambda way: way.barrel, default=None)


def _food_for_all(sight: Sight) -> Command | None:
    if not any(type(each.command) is c.Nourish for each in sight.options):
        return None
    view: FeudumView = sight.view()
    pawns = enumerate(view.players[sight.seat].pawns)
    return c.Nourish(food=tuple(number for number, pawn in pawns if pawn and not pawn.drunk))


def _collect_all(sight: Sight) -> Command | None:
    view: FeudumView = sight.view()
    if not isinstance(view.step, Gathering):
        return None
    tended = (id for id in view.step.locations if view.sites[id].serf == sight.seat)
    return c.Collect(locations=tuple(tended))


_ORDERS = (
    StandingOrder("never_defend", "Never play Defend when asked", _never_defend),
    StandingOrder("add_nothing_to_attacks", "Add nothing to my attacks", always(c.Strike())),
    StandingOrder("one_card_a_turn", "Never play a second card", _one_card),
    StandingOrder(
        "sulfur_to_supply", "Put sulfur in my supply", always(c.StoreSulfur(0)), "sulfur"
    ),
    StandingOrder("sulfur_to_barrel", "Put sulfur in my wine barrel", _most_wine, "sulfur"),
    StandingOrder("feed_all", "Give all my pawns food, if I have enough", _food_for_all),
    StandingOrder("collect_all", "Collect from all my landscapes", _collect_all),
    StandingOrder("decline:voyage", "Decline the epic voyage", _declining("voyage")),
    StandingOrder("decline:military", "Decline military service", _declining("military")),
)
_ADVANCED_ORDERS = (StandingOrder("decline:dig", "Decline Shovels & Swords", _declining("dig")),)


def _is_coming(game: Realm, seat: Seat) -> bool:
    state = game.state
    return state.active not in (None, seat) and bool(state.players[seat].hand)


def _suppose(game: Realm, seat: Seat) -> None:
    """Others' chores would hold the turn up."""
    state = game.state
    state.active, state.steps, state.just_left = seat, [Turn(seat)], []
    for player in state.players:
        player.new_sulfur = 0
        del player.writs[game.pack.numbers.writ_limit :]


def _has_come(game: Realm, seat: Seat) -> bool:
    return game.state.steps[-1] == Turn(seat) and not has_chore(game, game.state.players[seat])


FORESIGHT: Final = Foresight(_is_coming, _suppose, _has_come)
