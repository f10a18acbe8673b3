"""First rounds of the base game that lead to questions which bots never reach."""

from domain.games.thrones.commands import March, PlaceOrders, PlayCard, Retreat
from domain.games.thrones.state import Move, Placement


def _orders(**by_area):
    return PlaceOrders(tuple(Placement(*each) for each in by_area.items()))


def _march(origin, **by_area):
    moves = tuple(Move(to, unit) for to, units in by_area.items() for unit in units.split())
    return March(origin, moves, leave_token=False)


PLEA = {
    "baratheon": [
        _orders(kingswood="march_star", dragonstone="raid", shipbreaker_bay="defense"),
        _march("kingswood", boneway="footman"),
    ],
    "tyrell": [_orders(dornish_marches="support", highgarden="raid", redwyne_straits="defense")],
}
"""With five houses, Baratheon opens against the Boneway, and needs Tyrell's support for it."""

MACE = {
    "baratheon": [
        _orders(dragonstone="march_minus_1", kingswood="march_0", shipbreaker_bay="defense"),
        _march("dragonstone", kingswood="footman"),
        _march("kingswood", boneway="footman", reach="footman"),
        PlayCard("melisandre"),
        Retreat("reach"),
    ],
    "martell": [
        _orders(salt_shore="march_minus_1", sunspear="march_0", sea_of_dorne="defense"),
        _march("salt_shore"),
        _march("sunspear", boneway="footman knight"),
        PlayCard("areo_hotah"),
    ],
    "tyrell": [
        _orders(dornish_marches="march_minus_1", highgarden="march_0", redwyne_straits="defense"),
        _march("dornish_marches"),
        _march("highgarden", reach="knight"),
        PlayCard("mace_tyrell"),
    ],
}
"""With six, Martell routs a footman to where a fresh one stands, for Mace Tyrell to pick from."""


def opening(table):
    """Each house's scripted moves, in order. Tides of battle could kill the routed footman."""
    terms = table.state.terms
    calm = terms.variant == "base" and not terms.settings["tides_of_battle"]
    script = {5: PLEA, 6: MACE}.get(terms.seats, {}) if calm else {}
    return {house: list(moves) for house, moves in script.items()}
