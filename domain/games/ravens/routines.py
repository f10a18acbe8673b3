"""Standing orders, and choosing a turn's first move early."""

from typing import Final

from domain.bots import Sight
from domain.games.ravens.commands import Draw
from domain.games.ravens.race import Race
from domain.games.ravens.state import Turn
from domain.routines import Foresight, StandingOrder
from domain.secrecy import Seat


def standing_orders(_: Sight) -> tuple[StandingOrder, ...]:
    return _ORDERS


def _flight_cards(sight: Sight) -> Draw | None:
    draws = (each for each in sight.offered(Draw) if "loki" not in each.piles)
    return max(draws, key=lambda draw: len(draw.piles), default=None)


_ORDERS = (StandingOrder("draw_flight_cards", "Draw only flight cards", _flight_cards),)


def _is_coming(game: Race, seat: Seat) -> bool:
    return game.state.active == 1 - seat and not game.state.players[seat].finished


def _suppose(game: Race, seat: Seat) -> None:
    game.state.active, game.state.steps = seat, [Turn(seat)]


def _has_come(game: Race, seat: Seat) -> bool:
    return game.state.steps[-1] == Turn(seat)


FORESIGHT: Final = Foresight(_is_coming, _suppose, _has_come, lambda game: game.state.race)
