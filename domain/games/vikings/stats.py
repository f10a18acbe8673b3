"""What missions and bonuses measure (VGW-7.3), and how each measure is put in words."""

from typing import Final

from domain.games.vikings.components import VikingsPack
from domain.games.vikings.state import Clan
from domain.games.vikings.village import built, holders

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
    match stat.split("."):
        case ["turn", deed]:
            return int(getattr(clan.deeds, deed))
        case ["built", "any"]:
            return sum(building.finished for building in clan.village[1:])
        case ["built", kind]:
            return built(clan, kind)
        case ["stored", "beer" | "gold" as resource]:
            stores = holders(pack, clan, "store", "beer" if resource == "beer" else "gold")
            return sum(building.tokens for _, building, _ in stores)
        case ["owned", "buildings"]:
            return len(clan.village[1:])
        case ["owned", "attack_total"]:
            return sum(pack.card[card].attack for card in clan.owned())
        case ["owned", "defence_total"]:
            return sum(pack.card[card].defence for card in clan.owned())
        case ["owned", "path_cards"]:
            return sum(pack.card[card].pile == "path" for card in clan.owned())
        case ["owned", "missions_done"]:
            return len(clan.completed)
        case ["owned", "card", card]:
            return clan.owned().count(card)
    raise ValueError(f"unknown stat {stat}")
