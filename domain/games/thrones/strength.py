"""Each side's strength, term by term, from public facts alone (GOT-12.5, GOT-12.9)."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, TypeVar, assert_never

from domain.games.thrones import board
from domain.games.thrones import vocabulary as v
from domain.games.thrones.components import Ability
from domain.games.thrones.state import Realm, Side, Tally, Term
from domain.games.thrones.vocabulary import Unit

M = TypeVar("M", bound=v.Modifier)


def applies(game: Realm, side: Side, ability: Ability) -> bool:
    return all(_holds(game, side, condition) for condition in ability.when)


def modifiers(game: Realm, side: Side, kind: type[M]) -> list[tuple[M, str]]:
    """Those of this kind that a side's card has in force, each with its rule."""
    abilities = game.pack.house_card[side.card].abilities if side.card else ()
    return [
        (ability.effect, ability.rule)
        for ability in abilities
        if isinstance(ability.effect, kind) and applies(game, side, ability)
    ]


def support_of(game: Realm, side: Side) -> list[str]:
    """The orders that were given to a side and are still on the board."""
    return [area for area in side.support if area in game.state.orders]


def assault(
    game: Realm, house: str, area: str, order: str, units: Sequence[Unit], support: Iterable[str]
) -> Tally:
    """A march against a neutral force (GOT-17.3)."""
    siege = area in game.pack.castles
    terms = (
        Term("units", _sum(game, units, siege), "GOT-17.3", units=tuple(units)),
        Term("order", game.pack.order[order].bonus, "GOT-17.3", item=order),
        *(_support(game, each, siege) for each in support),
    )
    return Tally(house, terms, max(0, sum(term.amount for term in terms)))


def tally(game: Realm, side: Side) -> Tally:
    """As things stand. A card or a Tides card counts once it has been shown."""
    pack, combat = game.pack, game.state.fight
    terms, swords, forts, skulls = list(_on_the_board(game, side)), 0, 0, 0
    if side.card:
        card, rival = pack.house_card[side.card], combat.against(side.house)
        terms.append(Term("card", card.strength, "GOT-12.9", item=card.id))
        swords, forts = card.swords, card.forts
        for _, rule in modifiers(game, rival, v.ZeroOpponentPrintedStrength)[:1]:
            terms.append(Term("ability", -card.strength, rule, item=rival.card))
        for bonus, rule in modifiers(game, side, v.CardBonus):
            terms.append(Term("ability", bonus.strength, rule, item=card.id))
            swords, forts = swords + bonus.swords, forts + bonus.forts
    terms += _unit_changes(game, side)
    if side.tide and combat.tides_shown:
        tide = pack.tide_card[side.tide]
        terms.append(Term("tide", tide.strength, "GOT-18.3", item=tide.id))
        swords, forts, skulls = swords + tide.swords, forts + tide.forts, tide.skulls
    if side.blade:
        terms.append(Term("blade", 1, "GOT-12.8"))
    total = max(0, sum(term.amount for term in terms))
    return Tally(side.house, tuple(terms), total, swords, forts, skulls)


def _on_the_board(game: Realm, side: Side) -> Iterator[Term]:
    pack, state, combat = game.pack, game.state, game.state.fight
    units, siege = state.force(side.house, combat.area).units, _besieges(game, side)
    yield Term("units", _sum(game, units, siege), "GOT-12.5", units=tuple(units))
    if side is combat.attacker:
        yield Term("order", pack.order[combat.order].bonus, "GOT-12.5", item=combat.order)
    else:
        laid = state.orders.get(combat.area)
        if laid and (order := pack.order[laid.order]).kind == "defense":
            yield Term("order", order.bonus, "GOT-12.5", item=order.id)
            for times, rule in modifiers(game, side, v.MultiplyOwnDefenseOrder):
                yield Term("ability", order.bonus * (times.factor - 1), rule, item=side.card)
        if garrison := state.garrisons.get(combat.area):
            yield Term("garrison", garrison.strength, "GOT-17.2")
    yield from (_support(game, area, siege) for area in support_of(game, side))


class _Setting(NamedTuple):
    effect: v.SetUnitStrength
    rule: str
    side: Side


def _unit_changes(game: Realm, side: Side) -> Iterator[Term]:
    """What each card that sets units' strength adds to this side, or takes from it."""
    state, combat = game.state, game.state.fight
    settings = [
        _Setting(effect, rule, each)
        for each in combat.sides
        for effect, rule in modifiers(game, each, v.SetUnitStrength)
    ]
    if not settings:
        return
    forces = [state.force(side.house, combat.area)]
    forces += [state.forces[area] for area in support_of(game, side)]
    units = [(force.house, unit) for force in forces for unit in force.units]
    values = [_sum(game, (unit,), _besieges(game, side)) for _, unit in units]
    for effect, rule, owner in sorted(settings, key=lambda each: each.effect.priority):
        before = sum(values)
        for n, (house, unit) in enumerate(units):
            if unit == effect.unit and (house == owner.house) == (effect.whose == "own"):
                values[n] = effect.value
        if change := sum(values) - before:
            yield Term("ability", change, rule, item=owner.card)


def _besieges(game: Realm, side: Side) -> bool:
    combat = game.state.fight
    return side is combat.attacker and combat.area in game.pack.castles


def _sum(game: Realm, units: Iterable[Unit], siege: bool) -> int:
    types = (game.pack.unit[unit] for unit in units)
    return sum(each.strength_attacking_castle if siege else each.strength for each in types)


def _support(game: Realm, area: str, siege: bool) -> Term:
    force, order = game.state.forces[area], game.pack.order[game.state.orders[area].order]
    amount = _sum(game, force.units, siege) + order.bonus
    return Term("support", amount, "GOT-12.2", area, force.house, order.id, tuple(force.units))


def _holds(game: Realm, side: Side, condition: v.Condition) -> bool:
    state, combat = game.state, game.state.fight
    rival, own = combat.against(side.house).house, state.houses[side.house]
    winner = combat.outcome.winner if combat.outcome else None
    match condition:
        case "attacking":
            return side is combat.attacker
        case "defending":
            return side is combat.defender
        case "won":
            return winner == side.house
        case "lost":
            return winner == rival
        case "supported":
            return bool(support_of(game, side))
        case "not_supported":
            return not support_of(game, side)
        case "area_has_castle_or_stronghold":
            return combat.area in game.pack.castles
        case "has_other_card_in_hand":
            return len(own.hand) > 1
        case "more_power_than_opponent":
            return own.power > state.houses[rival].power
        case "less_power_than_opponent":
            return own.power < state.houses[rival].power
        case v.OpponentHigherOnTrack():
            track = state.tracks[condition.track]
            return track.index(rival) < track.index(side.house)
        case v.CardInOwnDiscard():
            return condition.card in own.discards
        case v.Controls():
            winning = combat.area == condition.area and winner == side.house
            held = board.controller(game, condition.area) == side.house
            return held or (condition.or_winning and winning)
    assert_never(condition)
