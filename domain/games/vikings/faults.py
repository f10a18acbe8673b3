"""What can be wrong with a corrected pack, beyond its types."""

from collections.abc import Iterable, Iterator
from typing import Final

from domain.games.vikings import components as c
from domain.games.vikings.components import TOWN_HALL, Effect, VikingsPack
from domain.games.vikings.state import CLANS
from domain.games.vikings.stats import stat_names
from domain.packs import Fault, repeated_ids
from domain.words import quoted

_DEAREST: Final = 99


def pack_faults(pack: VikingsPack) -> Iterator[Fault]:
    parts = ("cards", "foes", "buildings", "missions", "bonuses")
    yield from repeated_ids(pack, *parts, reserved=(TOWN_HALL, "any", "opponent"))
    for index, card in enumerate(pack.cards):
        yield from (Fault(problem, "cards", index, field) for field, problem in _card(pack, card))
    for index, foe in enumerate(pack.foes):
        yield from (Fault(each, "foes", index, "reward") for each in _effects(pack, foe.reward))
    for index, building in enumerate(pack.buildings):
        ability = building.ability
        if (ability.type in ("produce", "store")) != (ability.resource is not None):
            problem = "exactly the abilities `produce` and `store` name a resource"
            yield Fault(problem, "buildings", index, "ability.resource")
    yield from _hall(pack)
    yield from _costs(pack)
    yield from _goals(pack)
    if not any(card.pile == "starter" and card.min_players == 2 for card in pack.cards):
        yield Fault("there must be starter cards for any number of players", "cards", field="pile")


def _card(pack: VikingsPack, card: c.Card) -> Iterator[tuple[str, str]]:
    undead = card.kind == "undead"
    if undead and card.pile != "path":
        yield "pile", "an undead card belongs to the pile `path`"
    if undead and not card.toughness:
        yield "toughness", "an undead card needs a toughness of 1 or more"
    for field in ("attack", "defence", "play", "one_shot") if undead else ("toughness", "reward"):
        if getattr(card, field):
            yield field, f"{'no' if undead else 'only an'} undead card has this"
    if undead and card.cost is not None:
        yield "cost", "an undead card is not for sale, so leave its cost empty"
    if card.cost is None and card.pile in ("market", "path") and not undead:
        yield "cost", "a card that is for sale needs a cost"
    for field, effects in (("play", card.play), ("reward", card.reward)):
        yield from ((field, problem) for problem in _effects(pack, effects))


def _effects(pack: VikingsPack, effects: Iterable[Effect]) -> Iterator[str]:
    for effect in effects:
        if isinstance(effect, c.GainPer) and effect.per not in ("opponent", *pack.building):
            yield f"`per` must be `opponent` or a building's id, not {quoted(effect.per)}"


def _hall(pack: VikingsPack) -> Iterator[Fault]:
    if not pack.town_hall:
        yield Fault("there must be a level 1", "town_hall")
    for index, hall in enumerate(pack.town_hall):
        if hall.level != index + 1:
            yield Fault(f"levels count up from 1: this is {index + 1}", "town_hall", index, "level")
        for field in () if index else ("cost", "vp"):
            if getattr(hall, field):
                yield Fault("level 1 is never bought or scored", "town_hall", index, field)
        if index and hall.cost is None:
            yield Fault("an upgrade needs a cost", "town_hall", index, "cost")
        for field in ("max_types", "max_copies") if index else ():
            if getattr(hall, field) < getattr(pack.town_hall[index - 1], field):
                yield Fault("an upgrade cannot lower a limit", "town_hall", index, field)


def _costs(pack: VikingsPack) -> Iterator[Fault]:
    """`Goods` also counts what a clan has, so its type sets no upper limit."""
    for part in ("cards", "buildings", "town_hall"):
        for index, record in enumerate(getattr(pack, part)):
            for resource in c.RESOURCES:
                if record.cost and record.cost[resource] > _DEAREST:
                    yield Fault(f"a cost is at most {_DEAREST}", part, index, f"cost.{resource}")


def _goals(pack: VikingsPack) -> Iterator[Fault]:
    stats, constants = stat_names(pack), pack.constants
    for index, mission in enumerate(pack.missions):
        if mission.stat not in stats:
            known = ", ".join(stat for stat in stats if not stat.startswith("owned.card."))
            problem = f"there is no stat {quoted(mission.stat)}: use {known} or owned.card.<id>"
            yield Fault(problem, "missions", index, "stat")
    for index, bonus in enumerate(pack.bonuses):
        if bonus.most not in stats or bonus.most.startswith("turn."):
            problem = f"{quoted(bonus.most)} is not a stat that lasts to the end"
            yield Fault(problem, "bonuses", index, "most")
    dealt = len(CLANS) * constants.active_missions.value
    if sum(mission.count for mission in pack.missions if mission.vp == 1) < dealt:
        yield Fault(f"the set-up deals {dealt} missions worth 1 VP", "missions", field="count")
    if len(pack.bonuses) < constants.bonuses_in_play.value:
        yield Fault("there are fewer bonuses than this", "constants", field="bonuses_in_play")
