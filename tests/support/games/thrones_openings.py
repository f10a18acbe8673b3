"""First rounds of the base game that lead to questions which bots never reach."""

from domain.games.thrones.commands import PlayCard, Retreat
from tests.support.games.thrones import march, orders

PLEA = {
    "baratheon": [
        orders(kingswood="march_star", dragonstone="raid", shipbreaker_bay="defense"),
        march("kingswood", boneway="F"),
    ],
    "tyrell": [orders(dornish_marches="support", highgarden="raid", redwyne_straits="defense")],
}
"""With five houses, Baratheon opens against the Boneway, and needs Tyrell's support for it."""

MACE = {
    "baratheon": [
        orders(dragonstone="march_minus_1", kingswood="march_0", shipbreaker_bay="defense"),
        march("dragonstone", kingswood="F"),
        march("kingswood", boneway="F", reach="F"),
        PlayCard("melisandre"),
        Retreat("reach"),
    ],
    "martell": [
        orders(salt_shore="march_minus_1", sunspear="march_0", sea_of_dorne="defense"),
        march("salt_shore"),
        march("sunspear", boneway="FK"),
        PlayCard("areo_hotah"),
    ],
    "tyrell": [
        orders(dornish_marches="march_minus_1", highgarden="march_0", redwyne_straits="defense"),
        march("dornish_marches"),
        march("highgarden", reach="K"),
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
