"""Gains that take what is left, and draws from the bag and the pile (FEU-1.3, FEU-1.5)."""

from domain.games.feudum.events.supplies import MarkersGained, PointsScored
from domain.games.feudum.state import Category, Realm, Stock
from domain.games.feudum.vocabulary import GOODS, Good, Goods
from domain.secrecy import Seat


def draw_goods(game: Realm, count: int, bag: Stock | None = None) -> Goods:
    """In the order drawn. They stay in the bag until an event moves them."""
    left = dict(game.state.bag if bag is None else bag)
    drawn: list[Good] = []
    for _ in range(min(count, sum(left.values()))):
        cube = game.chance.below("bag", sum(left.values()))
        for good in GOODS:
            if (cube := cube - left[good]) < 0:
                left[good] -= 1
                drawn.append(good)
                break
    return tuple(drawn)


def draw_discs(game: Realm, count: int) -> list[int]:
    return game.chance.sample("pile", game.state.pile, min(count, len(game.state.pile)))


def gain_markers(game: Realm, seat: Seat, count: int, rule: str, cause: str | None = None) -> None:
    if amount := min(count, game.state.spare_markers[seat]):
        game.emit(MarkersGained(seat, amount, rule=rule, cause=cause))


def score(
    game: Realm, seat: Seat, points: int, category: Category, rule: str, cause: str | None = None
) -> None:
    if points:
        game.emit(PointsScored(seat, points, category, rule=rule, cause=cause))
