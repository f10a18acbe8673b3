"""Reading the board: control, reserves, supply and where units can go."""

from collections.abc import Iterable, Iterator

from domain.games.thrones.components import Layout, OrderKind
from domain.games.thrones.state import Force, Piece, Realm
from domain.games.thrones.vocabulary import Unit


def layout_of(game: Realm) -> Layout:
    return game.pack.layout[game.state.layout]


def controller(game: Realm, area: str) -> str | None:
    """GOT-1.4."""
    state = game.state
    area = game.pack.area[area].land or area
    if force := state.forces.get(area):
        return force.house
    return state.tokens.get(area) or state.homes.get(area)


def control(game: Realm) -> dict[str, str]:
    """The controller of every area that has one, ports aside."""
    state, areas = game.state, game.pack.area
    held = {area: force.house for area, force in state.forces.items() if not areas[area].land}
    return state.homes | state.tokens | held


def lands_of(game: Realm, house: str) -> list[str]:
    areas = game.pack.area
    return [id for id, who in control(game).items() if who == house and areas[id].type == "land"]


def forces_of(game: Realm, house: str) -> dict[str, Force]:
    """By area, with attackers in the area that they attack."""
    state = game.state
    forces = {area: force for area, force in state.forces.items() if force.house == house}
    if (combat := state.combat) and combat.force.house == house and combat.force.size:
        forces[combat.area] = combat.force
    return forces


def pieces_in(area: str, force: Force) -> list[Piece]:
    fresh = [Piece(area, unit) for unit in force.units]
    return fresh + [Piece(area, unit, routed=True) for unit in force.routed]


def pieces_of(game: Realm, house: str) -> list[Piece]:
    forces = forces_of(game, house).items()
    return [piece for area, force in forces for piece in pieces_in(area, force)]


def reserve(game: Realm, house: str) -> dict[Unit, int]:
    left = {unit.id: unit.per_house for unit in game.pack.units}
    for force in forces_of(game, house).values():
        for unit in force.units + force.routed:
            left[unit] -= 1
    return left


def pool(game: Realm, house: str) -> int:
    """The power tokens that a house can still gain (GOT-1.3)."""
    own = game.state.houses[house]
    return own.power_tokens - own.power - list(game.state.tokens.values()).count(house)


def sizes_of(game: Realm, house: str) -> dict[str, int]:
    return {area: force.size for area, force in forces_of(game, house).items()}


def limits_of(game: Realm, house: str) -> tuple[int, ...]:
    return game.pack.constants.army_limits.value[game.state.houses[house].supply]


def fits(sizes: Iterable[int], limits: tuple[int, ...]) -> bool:
    """Whether so many units in each area are within supply (GOT-5.1)."""
    armies = sorted([size for size in sizes if size > 1], reverse=True)
    return len(armies) <= len(limits) and all(map(int.__le__, armies, limits))


def room(game: Realm, house: str, area: str, most: int, leaving: str | None = None) -> int:
    """How many of `most` more units an area can take, within supply and a port's capacity."""
    sizes, limits = sizes_of(game, house), limits_of(game, house)
    if leaving:
        sizes.pop(leaving, None)
    present = sizes.pop(area, 0)
    if game.pack.area[area].type == "port":
        most = min(most, game.pack.constants.port_capacity.value - present)
    return next((n for n in range(most, 0, -1) if fits([*sizes.values(), present + n], limits)), 0)


def is_hostile_sea(game: Realm, house: str, sea: str) -> bool:
    force = game.state.forces.get(sea)
    return force is not None and force.house != house


def destinations(game: Realm, house: str, origin: str) -> list[str]:
    """Where a house's units can go in one step, whoever is there (GOT-11.3, GOT-11.4)."""
    areas, closed = game.pack.area, layout_of(game).impassable
    if areas[origin].type != "land":
        return [
            id
            for id in areas[origin].adjacent
            if areas[id].type == "sea" or (areas[id].land and controller(game, id) == house)
        ]
    found, passed = [], [origin]
    for stop in passed:
        for id in areas[stop].adjacent:
            if areas[id].type == "land":
                if id != origin and id not in closed and id not in found:
                    found.append(id)
            elif areas[id].type == "sea" and id not in passed:
                force = game.state.forces.get(id)
                if force and force.house == house:
                    passed.append(id)
    return found


def orders_of(game: Realm, house: str, kind: OrderKind) -> list[str]:
    """The areas where a house has an order of this kind."""
    orders = game.pack.order
    return [
        area
        for area, laid in game.state.orders.items()
        if laid.house == house and orders[laid.order].kind == kind
    ]


def supporters(game: Realm, area: str) -> Iterator[tuple[str, list[str]]]:
    """In turn order, each house with support orders that reach an area, and where they lie."""
    pack, found = game.pack, dict[str, list[str]]()
    for id in pack.area[area].adjacent:
        laid = game.state.orders.get(id)
        if laid and pack.order[laid.order].kind == "support" and area in pack.reach[id]:
            found.setdefault(laid.house, []).append(id)
    return ((house, found[house]) for house in game.state.turn_order if house in found)


def stars_allowed(game: Realm, house: str) -> int:
    return layout_of(game).star_orders[game.state.tracks["kings_court"].index(house)]
