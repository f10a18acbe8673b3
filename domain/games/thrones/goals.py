"""Measuring a house: for objectives (GOT-19.19) and for its score."""

from collections.abc import Iterable
from typing import assert_never, get_args

from domain.games.thrones import board
from domain.games.thrones import vocabulary as v
from domain.games.thrones.state import Category, Realm

_CATEGORIES: tuple[Category, ...] = get_args(Category)


def points_of(game: Realm, houses: Iterable[str | None]) -> list[dict[str, int]]:
    """For each house, by category. A seat that has no house yet has none."""
    if board.layout_of(game).victory == "objectives":
        won = (game.state.houses[house].points if house else {} for house in houses)
        return [{category: each.get(category, 0) for category in _CATEGORIES} for each in won]
    castles = game.pack.castles
    held: list[tuple[str | None, str]] = [
        (holder, castles[id]) for id, holder in board.control(game).items() if id in castles
    ]
    return [
        {"Castles": held.count((house, "castle")), "Strongholds": held.count((house, "stronghold"))}
        for house in houses
    ]


def is_met(game: Realm, house: str, objective: str) -> bool:
    return all(_holds(game, house, goal) for goal in game.pack.objective[objective].goals)


def _holds(game: Realm, house: str, goal: v.Goal) -> bool:
    match goal:
        case v.ControlsAll():
            return all(board.controller(game, area) == house for area in goal.areas)
        case v.ControlsEither():
            return any(_holds(game, house, v.ControlsAll(group)) for group in goal.groups)
        case v.Holds():
            return game.state.holder(goal.token) == house
        case v.OwnUnitsIn():
            return sum(game.state.force(house, area).size for area in goal.areas) == goal.exactly
        case v.AtLeast():
            return measure(game, house, goal.measure) >= goal.value
        case v.Exactly():
            return measure(game, house, goal.measure) == goal.value
        case v.StrictlyMost() | v.StrictlyLeast():
            own = measure(game, house, goal.measure)
            rest = (measure(game, h, goal.measure) for h in game.state.houses if h != house)
            return all(own > n if isinstance(goal, v.StrictlyMost) else own < n for n in rest)
    assert_never(goal)


def measure(game: Realm, house: str, what: v.Measure) -> int:
    pack, state, own = game.pack, game.state, game.state.houses[house]
    match what:
        case "land_areas":
            return len(board.lands_of(game, house))
        case "sea_areas":
            return sum(pack.area[id].type == "sea" for id in board.forces_of(game, house))
        case "ports":
            return sum(board.controller(game, port.id) == house for port in pack.ports)
        case "castle_only_areas" | "stronghold_areas":
            kind = "castle" if what == "castle_only_areas" else "stronghold"
            return sum(pack.castles.get(id) == kind for id in board.lands_of(game, house))
        case "castle_or_stronghold_areas":
            return sum(id in pack.castles for id in board.lands_of(game, house))
        case "areas_with_power_icon":
            return sum(pack.area[id].power > 0 for id in board.lands_of(game, house))
        case "other_homes_controlled":
            return sum(id in state.homes and id != own.home for id in board.lands_of(game, house))
        case "supply_level":
            return own.supply
        case "victory_points":
            return own.victory_points
        case "available_power":
            return own.power
        case "power_on_board":
            return list(state.tokens.values()).count(house)
        case "knights_on_board" | "ships_on_board":
            unit = "knight" if what == "knights_on_board" else "ship"
            return sum(piece.unit == unit for piece in board.pieces_of(game, house))
        case "house_cards_in_hand":
            return len(own.hand)
    assert_never(what)
