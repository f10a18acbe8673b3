"""Which units to raise and to lose, and which of the rivals' orders to remove."""

from collections import Counter

from domain.games.thrones.bot.aims import Aims
from domain.games.thrones.state import Piece, Recruit


def mustering(aims: Aims, recruits: tuple[Recruit, ...]) -> float:
    """Each recruit counts by its worth for one point, since points are what runs out."""
    outlook, worth = aims.outlook, 0.0
    sizes, raised = Counter(outlook.sizes), Counter[str]()
    for new in recruits:
        owned = aims.pack.unit[new.unit].per_house - aims.me.reserve[new.unit] + raised[new.unit]
        match new.unit:
            case "ship":
                worth += _berth(aims, new.to, sizes[new.to]) + aims.wish("ships_on_board") / 2
            case "footman":
                worth += 0.9 if sizes[new.to] else 1.3
            case "knight":
                worth += (1.1 if new.upgrade else 1.2) + aims.wish("knights_on_board") / 2
            case "siege_engine":
                wanted = _besieges(aims, new.to) and sizes[new.to] > new.upgrade
                worth += (1.0 if owned else 1.4) if wanted else 0.1
        sizes[new.to] += not new.upgrade
        raised[new.unit] += 1
    return worth


def _berth(aims: Aims, area: str, ships: int) -> float:
    outlook = aims.outlook
    if sea := aims.pack.area[area].sea:
        return 1.0 if outlook.defender(sea) and ships < 2 else 0.05 if ships else 0.3
    if not ships:
        return 1 + aims.worth[area] / 4
    if ships == 1 and any(map(aims.prize, outlook.steps(aims.me.id, area))):
        return 0.7 + 1.5 * outlook.risk(area, ships) + aims.wish("sea_areas") / 2
    return 0.2 + 1.5 * outlook.risk(area, ships)


def _besieges(aims: Aims, area: str) -> bool:
    outlook = aims.outlook
    return any(
        id in aims.pack.castles and outlook.hostile(id) for id in outlook.steps(aims.me.id, area)
    )


def loss(aims: Aims, pieces: tuple[Piece, ...]) -> float:
    """The units' cost, and the areas that they leave empty."""
    taken = Counter(piece.area for piece in pieces).items()
    emptied = sum(aims.worth[id] for id, n in taken if n == aims.outlook.sizes.get(id))
    return emptied + sum(
        aims.pack.unit[piece.unit].cost + 0.05 * aims.pull[piece.area] for piece in pieces
    )


def removal(aims: Aims, area: str) -> float:
    """Of taking a rival's order off the board."""
    outlook = aims.outlook
    if (order := outlook.order(area)) is None:
        return 0
    strength = outlook.strength(outlook.areas[area].units) + order.bonus
    combat = outlook.view.combat
    match order.kind:
        case "support":
            now = combat and not combat.winner and combat.area in aims.pack.reach[area]
            return 1 + 0.5 * strength + (5 if now else 0)
        case "consolidate":
            return 3.5 if order.may_muster and area in aims.pack.castles else 2
        case "march":
            return 2 + 0.5 * strength
    return 1
