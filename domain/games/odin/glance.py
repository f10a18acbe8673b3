"""Which spaces a player can use. Most are told at a glance, without foreseeing their effects."""

from typing import NamedTuple

from domain.games.odin import vocabulary as v
from domain.games.odin.agenda import Action
from domain.games.odin.components import OdinPack
from domain.games.odin.effects.upgrades import upgradable
from domain.games.odin.holdings import Have
from domain.games.odin.modifiers import modifiers
from domain.games.odin.routes import check_usable
from domain.games.odin.run import Run
from domain.games.odin.triggers import before_action
from domain.refusals import passes
from domain.routines import once_a_pack


class Way(NamedTuple):
    """What one way to begin an effect needs, as printed."""

    price: tuple[tuple[str, int], ...] = ()
    one_of: frozenset[str] | None = None
    enough: bool = False
    """Nothing else is needed, whatever the player's cards and whatever is left in the supply."""


_FREE, _UNKNOWN = Way(enough=True), Way()


def is_usable(run: Run, action: Action, effect: v.Ops, have: Have) -> bool:
    """`check_usable` as a question, for the action on a space."""
    in_reach = False
    for price, one_of, enough in _ways_by_space(run.pack)[action.space]:
        if (one_of is None or not one_of.isdisjoint(have)) and (not price or _can_pay(price, have)):
            if enough:
                return True
            in_reach = True
    may_do = in_reach or _card_may_help(run, action, effect)
    return may_do and passes(check_usable, run, action, effect, have)


def _can_pay(price: tuple[tuple[str, int], ...], have: Have) -> bool:
    for item, count in price:  # noqa: SIM110 (a generator would cost three times as much)
        if have.get(item, 0) < count:
            return False
    return True


def _card_may_help(run: Run, action: Action, effect: v.Ops) -> bool:
    hooks = run.hooks
    return bool(
        hooks.knacks
        or action.discount
        or "instead_of" in hooks.clauses
        or (hooks.modifiers and modifiers(hooks, "discount", action))
        or ("before_action" in hooks.clauses and before_action(run, action, effect))
    )


@once_a_pack
def _ways_by_space(pack: OdinPack) -> dict[str | None, list[Way]]:
    return {space.id: _ways(pack, space.effect) for space in pack.spaces}


def _ways(pack: OdinPack, ops: v.Ops) -> list[Way]:
    if not ops:
        return [_FREE]
    ways = _ways_to_do(pack, ops[0])
    if all(_FREE in _ways_to_do(pack, op) for op in ops[1:]):
        return ways
    return [Way(each.price, each.one_of) for each in ways]


def _ways_to_do(pack: OdinPack, op: v.AnyOp) -> list[Way]:
    match op:
        case v.Pay(items=items):
            plain = [each for each in items.items() if each[0] not in (v.ANY_WEAPON, v.SHIP_ORE)]
            return [Way(tuple(plain), enough=len(plain) == len(items))]
        case v.Sail(any_of=ships) | v.Explore(ships=ships):
            return [Way(one_of=frozenset(ships))]
        case v.Emigrate(small=small):
            size = "small" if small else "large"
            return [Way(one_of=frozenset(each.id for each in pack.ships if each.berth == size))]
        case v.UpgradeGoods():
            return [Way(one_of=frozenset(upgradable(pack, op, pack.good)), enough=True)]
        case v.Replaceable(do=printed):
            return _ways(pack, printed)
        case v.OneOf(branches=branches):
            return [way for branch in branches for way in _ways(pack, branch)]
        case v.Parts(free=free, optional=optional):
            return [way for part in free + optional for way in _ways(pack, part)]
        case v.Gain(items=items) if pack.limited.isdisjoint(items):
            return [_FREE]
        case v.Hunt() | v.PickItems():
            return [_FREE]
    return [_UNKNOWN]
