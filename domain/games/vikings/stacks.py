"""Stacks of attackers: their strength, and whether unfinished ones can be made legal (VGW-6.1)."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Final, NamedTuple

from domain.games.vikings.components import Card, VikingsPack
from domain.refusals import Refused

UNFINISHED: Final = 3
"""The most stacks that a draft may leave short at once. The search is exponential in them."""


class Need(NamedTuple):
    """What a stack still lacks."""

    strength: int
    leader: bool


def leads(card: Card) -> bool:
    return card.kind in ("unit", "hero")


def attackers(pack: VikingsPack, ids: Iterable[str]) -> list[Card]:
    return [card for id in ids if (card := pack.card[id]).attack]


def need_of(stack: Sequence[Card], against: int) -> Need:
    strength = sum(card.attack for card in stack)
    return Need(max(0, against - strength), not any(map(leads, stack)))


def check_can_attack(stack: Iterable[Card]) -> None:
    for card in stack:
        if not card.attack:
            raise Refused("VGW-6.1", f"{card.name} cannot attack.")


def check_stack(stack: Sequence[Card], against: int, target: str, rule: str) -> None:
    check_can_attack(stack)
    need = need_of(stack, against)
    if need.leader:
        raise Refused("VGW-6.1", f"The stack against {target} needs a unit or hero.")
    if need.strength:
        sent = against - need.strength
        raise Refused(rule, f"{target} needs attack {against}, and you sent {sent}.")


def best_attacker(cards: Iterable[Card]) -> int:
    return max(card.attack for card in cards if leads(card))


def reach(cards: Sequence[Card]) -> int:
    """The strongest single stack that these attackers can make, or 0 if they can make none."""
    return sum(card.attack for card in cards) if any(map(leads, cards)) else 0


def can_meet(needs: Iterable[Need], spare: Iterable[Card]) -> bool:
    """Whether the spare cards can be shared out so that no stack lacks anything."""
    if not (unmet := sorted(filter(any, needs))):
        return True
    cards = sorted([(card.attack, leads(card)) for card in spare], reverse=True)
    return _can_meet(tuple(unmet), tuple(cards))


@lru_cache(maxsize=1 << 16)
def _can_meet(needs: tuple[Need, ...], cards: tuple[tuple[int, bool], ...]) -> bool:
    """Excess strength does no harm, so the strongest card may as well go to a stack it helps."""
    lacking, at_hand = sum(need.strength for need in needs), sum(attack for attack, _ in cards)
    if lacking > at_hand or sum(need.leader for need in needs) > sum(lead for _, lead in cards):
        return False
    if not lacking or len(needs) == 1:
        return True
    (attack, leader), rest = cards[0], cards[1:]
    for index, need in reversed(list(enumerate(needs))):
        met = Need(max(0, need.strength - attack), need.leader and not leader)
        others = (*needs[:index], *needs[index + 1 :])
        if met != need and _can_meet(tuple(sorted((*others, met))) if any(met) else others, rest):
            return True
    return False
