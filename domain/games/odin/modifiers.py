"""Which actions a card is about, and what its modifiers do to them (OCC-2.5, OCC-4.1)."""

from domain.games.odin.agenda import Action
from domain.games.odin.components import Hooks, OdinPack
from domain.games.odin.puzzle import SILVER
from domain.games.odin.vocabulary import Match, Modifier


def fits(match: Match, action: Action) -> bool:
    """On every key but `pays`, which means one thing before an action and another after."""
    return (
        (not match.tags or any(tag in action.tags for tag in match.tags))
        and (not match.on_space or action.space is not None)
        and match.column in (None, action.column)
        and match.vikings in (None, action.vikings)
        and match.outcome in (None, action.outcome)
        and (match.ship is None or match.ship in action.ships)
    )


def modifiers(hooks: Hooks, kind: str, action: Action) -> list[Modifier]:
    return [each for each in hooks.modifiers if each.kind == kind and fits(each.match, action)]


def price(hooks: Hooks, action: Action, cost: dict[str, int]) -> dict[str, int]:
    """An action's own cost, less its discounts."""
    if not (hooks.modifiers or action.discount):
        return cost
    discounts, left = modifiers(hooks, "discount", action), {}
    for item, count in cost.items():
        off = sum(d.amount for d in discounts if d.item == item and count >= d.min_price)
        if (due := count - off - action.discount * (item == SILVER)) > 0:
            left[item] = due
    return left


def roll_limit(pack: OdinPack, hooks: Hooks, action: Action) -> int:
    limits = (each.amount for each in modifiers(hooks, "max_rolls", action))
    return max(limits, default=pack.constants.rolls)
