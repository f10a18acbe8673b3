"""Which cards to play in a round, and in what order: a narrow search that ignores the rivals."""

from collections.abc import Sequence
from typing import NamedTuple

from domain.games.feudum.bot.ideas import ideas
from domain.games.feudum.bot.prospect import Prospect
from domain.games.feudum.bot.worth import worth
from domain.games.feudum.commands import Forfeit
from domain.games.feudum.drafts import Draft
from domain.games.feudum.vocabulary import CardId

_WIDTH = 3
_HASTE = 0.05
"""A gain counts a little more for each card that it comes sooner, since rivals may spoil it."""
_HALF_A_VOYAGE = 1.5
"""Keeps a first Move in the search until the second can earn the voyage."""


class Plan(NamedTuple):
    cards: tuple[CardId, ...]
    then: Prospect
    merit: float
    head_start: float


def best_plans(now: Prospect, cards: Sequence[CardId], size: int) -> list[Plan]:
    """Ways to play so many of these cards, best first."""
    plans = [Plan((), now, 0, 0)]
    for left in reversed(range(size)):
        longer = [
            _with(plan, card, left) for plan in plans for card in cards if card not in plan.cards
        ]
        longer.sort(key=lambda plan: -plan.merit)
        by_cards: dict[frozenset[CardId], Plan] = {}
        for plan in longer:
            by_cards.setdefault(frozenset(plan.cards), plan)
        plans = list(by_cards.values())[:_WIDTH] if left else longer
    return plans


def plays(now: Prospect, card: CardId) -> list[tuple[float, Draft, Prospect]]:
    """Best first, and with the forfeit, which is always legal."""
    found: list[tuple[float, Draft, Prospect]] = [
        (worth(then), move, then) for move, then in ideas(now, card)
    ]
    idle = now.but(played=(*now.me.played, card))
    found.append((worth(idle) - _HASTE, Forfeit(card), idle))
    return sorted(found, key=lambda play: -play[0])


def _with(plan: Plan, card: CardId, left: int) -> Plan:
    usable = (
        play
        for play in plays(plan.then, card)
        if left or card != "conquer" or isinstance(play[1], Forfeit)
    )
    value, _, then = next(usable)
    hope = _HALF_A_VOYAGE * (left > 0 and then.me.moves == 1 and "repeat" not in then.me.played)
    merit = value + plan.head_start + hope
    head_start = plan.head_start + _HASTE * value
    return Plan((*plan.cards, card), then, merit, head_start)
