"""What each card does, in words made from its data."""

from collections.abc import Iterable, Iterator
from typing import assert_never

from domain.games.vikings import components as c
from domain.games.vikings.components import Effect, VikingsPack
from domain.games.vikings.stats import stat_names
from domain.words import capital, counted


def card_texts(pack: VikingsPack) -> dict[str, str]:
    """Costs, attack, defence and points are shown as numbers, and so are not repeated here."""
    stats = stat_names(pack)
    texts = {card.id: " ".join(_card(pack, card)) for card in pack.cards}
    for foe in pack.foes:
        times = "Once" if foe.uses_per_turn == 1 else f"{foe.uses_per_turn} times"
        texts[foe.id] = f"{times} a turn. {_reward(pack, foe.toughness, foe.reward)}"
    texts |= {building.id: _ability(building.ability) for building in pack.buildings}
    for mission in pack.missions:
        texts[mission.id] = f"{capital(stats[mission.stat])}: at least {mission.at_least}."
    return texts | {bonus.id: f"Most {stats[bonus.most]}." for bonus in pack.bonuses}


def effect_text(pack: VikingsPack, effect: Effect) -> str:
    match effect:
        case c.Gain(resource="choice"):
            return f"Gain {effect.amount} beer or {effect.amount} gold."
        case c.Gain():
            return f"Gain {effect.amount} {effect.resource}."
        case c.GainPer():
            each = "opponent" if effect.per == "opponent" else f"finished {pack.names[effect.per]}"
            return f"Gain {effect.amount} {effect.resource} for each {each}."
        case c.GainToken():
            return f"Take {counted(effect.amount, effect.resource + ' token')}."
        case c.StealToken():
            return f"Steal {counted(effect.amount, effect.resource + ' token')} from a container."
        case c.Draw():
            return f"Draw {counted(effect.amount, 'card')}."
        case c.Trash():
            cards = counted(effect.amount, "card")
            return f"Remove up to {cards} in your hand or discards from the game."
        case c.Recover():
            return f"Take up to {counted(effect.amount, 'card')} back from your discards."
        case c.GainCard():
            return (
                f"Take a free {effect.kind} card costing up to {effect.max_cost} from the market."
            )
        case c.GainVp():
            return f"Score {effect.amount} VP."
        case c.Peek():
            return "Look at an opponent's hand."
        case _:
            assert_never(effect)


def _card(pack: VikingsPack, card: c.Card) -> Iterator[str]:
    if card.kind == "undead":
        yield _reward(pack, card.toughness, card.reward)
    if card.play:
        yield ("Or play it: " if card.attack or card.defence else "") + _effects(pack, card.play)
    if card.attack and card.kind not in ("unit", "hero"):
        yield "Attacks only beside a unit or hero."
    if card.one_shot:
        yield "Leaves the game once used."


def _reward(pack: VikingsPack, toughness: int, reward: Iterable[Effect]) -> str:
    return f"Beat it with attack {toughness}. {_effects(pack, reward)}".strip()


def _effects(pack: VikingsPack, effects: Iterable[Effect]) -> str:
    return " ".join(effect_text(pack, effect) for effect in effects)


def _ability(ability: c.Ability) -> str:
    match ability.type:
        case "produce":
            return f"Makes {ability.amount} {ability.resource} each round, if it is empty."
        case "store":
            return f"Stores {ability.amount} {ability.resource}, and scores each round when full."
        case "extra_draw":
            return f"Draw {counted(ability.amount, 'more card')} each round."
        case "keep":
            return f"Keep {counted(ability.amount, 'card')} in hand for the next round."
