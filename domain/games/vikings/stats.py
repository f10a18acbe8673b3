"""What missions and bonuses measure (VGW-7.3), and how each measure is put in words."""

from collections.abc import Callable
from operator import attrgetter
from typing import Final

from domain.games.vikings.components import VikingsPack
from domain.games.vikings.state import Clan
from domain.games.vikings.village import built
from domain.routines import once_a_pack

Gauge = Callable[[Clan], int]

_FIXED: Final = {
    "turn.path_bought": "cards bought from Odin's Path in one turn",
    "turn.buildings_bought": "buildings bought in one turn",
    "turn.defences_bought": "defence cards bought in one turn",
    "turn.beer_spent": "beer spent in one turn",
    "turn.gold_spent": "gold spent in one turn",
    "turn.attack_total": "attack sent in one turn",
    "turn.best_attacker": "attack on one unit or hero sent this turn",
    "turn.buildings_damaged": "buildings damaged in one turn",
    "turn.hall_level_damaged": "level of a Town Hall damaged this turn",
    "built.any": "finished buildings",
    "stored.beer": "beer in containers",
    "stored.gold": "gold in containers",
    "owned.buildings": "buildings",
    "owned.attack_total": "attack on all your cards",
    "owned.defence_total": "defence on all your cards",
    "owned.path_cards": "cards from Odin's Path",
    "owned.missions_done": "completed missions",
}


def stat_names(pack: VikingsPack) -> dict[str, str]:
    """Every stat that this pack may use."""
    buildings = {f"built.{each.id}": f"finished {each.name} buildings" for each in pack.buildings}
    return (
        _FIXED | buildings | {f"owned.card.{each.id}": f"{each.name} cards" for each in pack.cards}
    )


def measure(pack: VikingsPack, clan: Clan, stat: str) -> int:
    return gauges(pack)[stat](clan)


@once_a_pack
def gauges(pack: VikingsPack) -> dict[str, Gauge]:
    """How to read each stat off a clan. Every view takes a few dozen readings."""
    return {stat: _gauge(pack, stat) for stat in stat_names(pack)}


def _gauge(pack: VikingsPack, stat: str) -> Gauge:
    match stat.split("."):
        case ["turn", deed]:
            return attrgetter(f"deeds.{deed}")
        case ["built", "any"]:
            return lambda clan: sum(building.finished for building in clan.village[1:])
        case ["built", kind]:
            return lambda clan: built(clan, kind)
        case ["stored", "beer" | "gold" as resource]:
            kinds = pack.holder_kinds.get(("store", resource), {})
            return lambda clan: sum([each.tokens for each in clan.village if each.kind in kinds])
        case ["owned", "buildings"]:
            return lambda clan: len(clan.village) - 1
        case ["owned", "attack_total"]:
            return _over_cards({card.id: card.attack for card in pack.cards})
        case ["owned", "defence_total"]:
            return _over_cards({card.id: card.defence for card in pack.cards})
        case ["owned", "path_cards"]:
            return _over_cards({card.id: int(card.pile == "path") for card in pack.cards})
        case ["owned", "missions_done"]:
            return lambda clan: len(clan.completed)
        case ["owned", "card", card]:
            return lambda clan: clan.owned().count(card)
    raise ValueError(f"unknown stat {stat}")


def _over_cards(values: dict[str, int]) -> Gauge:
    return lambda clan: sum(map(values.__getitem__, clan.owned()))
