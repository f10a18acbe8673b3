"""Parts of a view that are worked out again only when the facts behind them have changed.

Every viewer asks for the same position, and a move changes little of it.
"""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, TypeVarTuple, cast

from msgspec.msgpack import Encoder

from domain.game import Game

_Game = TypeVar("_Game", bound=Game[Any, Any])
_Args = TypeVarTuple("_Args")
_Made = TypeVar("_Made")

_encode = Encoder().encode


def kept_while(
    basis: Callable[[_Game, *_Args], object],
) -> Callable[[Callable[[_Game, *_Args], _Made]], Callable[[_Game, *_Args], _Made]]:
    """Keep a function's latest result, for each game and arguments, while `basis` is the same.

    `basis` gives all of the state that the function reads. It is compared by content, so a result
    stays right if the game goes back. Results are shared, and must not be changed.
    """

    def decorate(make: Callable[[_Game, *_Args], _Made]) -> Callable[[_Game, *_Args], _Made]:
        name = f"{make.__module__}.{make.__name__}"

        @wraps(make)
        def made(game: _Game, /, *args: *_Args) -> _Made:
            facts, kept = _encode(basis(game, *args)), vars(game).setdefault(name, {})
            latest = kept.get(args)
            if latest is None or latest[0] != facts:
                latest = kept[args] = (facts, make(game, *args))
            return cast(_Made, latest[1])

        return made

    return decorate


def whole_state(game: Any) -> object:
    """The basis of what all viewers of one position share."""
    return game.state
