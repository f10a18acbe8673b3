"""How this game's things are named in labels, refusals and the log."""

from collections import Counter
from collections.abc import Iterable, Mapping

from domain.games.odin.components import OdinPack
from domain.games.odin.puzzle import GAP, Dish
from domain.games.odin.state import Phase, Stop
from domain.messages import Voice
from domain.words import listed, quoted

Say = Voice[OdinPack]

PHASES: dict[Phase, str] = {
    "new_viking": "A new Viking",
    "harvest": "Harvest",
    "exploration": "Exploration boards",
    "weapons": "New weapons",
    "actions": "Actions",
    "start_player": "Start player",
    "income": "Income",
    "breeding": "Breeding",
    "feast": "Feast",
    "bonus": "Bonuses",
    "mountains": "Mountains",
    "return": "The Vikings return",
    "final_placing": "Final placing",
    "scoring": "Scoring",
}
STOPS: dict[Stop, str] = {"income": "income", "bonus": "bonuses", "final_placing": "scoring"}

_OTHER_ITEMS = {
    "random_weapon": "random weapon",
    "any_weapon": "weapon",
    "any_orange": "orange good",
    "any_red": "red good",
    "any_animal": "animal",
    "occupation_from_hand": "occupation from your hand",
    "ship_ore": "ore from your longship",
    "silver_pair": "pair of silver",
}
_COUNTABLE = (
    "weapon", "good", "animal", "boat", "knarr", "ship", "house", "shed", "bow", "snare", "spear",
    "sword", "chest", "hide", "rune stone", "pig", "horse", "robe", "hoard", "fur",
)  # fmt: skip


def name(pack: OdinPack, item: str) -> str:
    """Also for an id that a player sent, which may be anything."""
    return pack.item_names.get(item) or _OTHER_ITEMS.get(item) or quoted(item)


def plural(pack: OdinPack, item: str) -> str:
    word = name(pack, item)
    return word + "s" * word.endswith(_COUNTABLE)


def amount(pack: OdinPack, item: str, count: int) -> str:
    if item in pack.special_tile and count == 1:
        return f"the {name(pack, item)}"
    return f"{count} {name(pack, item) if count == 1 else plural(pack, item)}"


def items(pack: OdinPack, counts: Mapping[str, int]) -> str:
    """`2 wood and 1 knarr`."""
    return listed([amount(pack, item, count) for item, count in counts.items()])


def pieces(pack: OdinPack, ids: Iterable[str]) -> str:
    return items(pack, Counter(ids))


def card(pack: OdinPack, id: str) -> str:
    return pack.occupation[id].name if id in pack.occupation else quoted(id)


def space(pack: OdinPack, id: str) -> str:
    return pack.space[id].name if id in pack.space else quoted(id)


def dishes(pack: OdinPack, row: Iterable[Dish]) -> str:
    """With the cells that each takes: `flax (3 cells), gap, silver`."""
    words = [
        (GAP if dish.item == GAP else name(pack, dish.item))
        + f" ({dish.width} cells)" * (dish.width > 1)
        for dish in row
    ]
    return ", ".join(words) or "nothing"
