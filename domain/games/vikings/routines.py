"""Standing orders, and choosing a turn's next move early."""

from functools import partial
from typing import Final

from domain.bots import Sight
from domain.games.vikings.commands import Defend, Keep, RecoverCards, TrashCards
from domain.games.vikings.components import Recover, Trash, VikingsPack
from domain.games.vikings.state import Awaiting, Saga, Turn
from domain.games.vikings.view import VikingsView
from domain.messages import Command
from domain.routines import Foresight, StandingOrder, always, once_a_pack
from domain.secrecy import Seat

_ORDERS = (
    StandingOrder("never_defend", "Never defend", always(Defend())),
    StandingOrder("keep_nothing", "Keep no cards for the next round", always(Keep())),
)


def standing_orders(sight: Sight) -> tuple[StandingOrder, ...]:
    return _ORDERS + _card_orders(sight.pack)


@once_a_pack
def _card_orders(pack: VikingsPack) -> tuple[StandingOrder, ...]:
    return tuple(
        StandingOrder(
            f"decline:{card.id}", f"Pick no cards for {card.name}", partial(_decline, card.id)
        )
        for card in pack.cards
        if any(isinstance(effect, Trash | Recover) for effect in card.play)
    )


def _decline(card: str, sight: Sight) -> Command | None:
    view: VikingsView = sight.view()
    if view.resolving != card:
        return None
    commands = sight.offered(Command)
    return next((each for each in commands if each in (TrashCards(), RecoverCards())), None)


def _is_coming(game: Saga, seat: Seat) -> bool:
    """Also for an attacker who waits for a defence. The next round's hand is not yet drawn."""
    return Awaiting(seat) in game.state.steps or Turn(seat) in game.state.steps


def _suppose(game: Saga, seat: Seat) -> None:
    game.state.active, game.state.steps = seat, [Turn(seat)]


def _has_come(game: Saga, seat: Seat) -> bool:
    return game.state.steps[-1] == Turn(seat)


FORESIGHT: Final = Foresight(_is_coming, _suppose, _has_come)
