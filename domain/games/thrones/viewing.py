"""Builds the view by allow-list: the public one, and then what a viewer knows besides."""

from typing import NamedTuple

from msgspec.structs import replace

from domain.games.thrones import board, goals, strength
from domain.games.thrones.state import Realm, Side, Tally
from domain.games.thrones.steps import Heralded
from domain.games.thrones.view import (
    AreaView,
    CombatView,
    DeckView,
    HouseSecrets,
    HouseView,
    ObjectiveView,
    SideView,
    ThronesView,
)
from domain.games.thrones.vocabulary import TRACK_OF, Unit
from domain.memo import kept_while, whole_state
from domain.secrecy import ALL, PUBLIC, Viewer, may_see

_EMPTY, _CLOSED = AreaView(), AreaView(impassable=True)


class Troops(NamedTuple):
    armies: tuple[int, ...]
    reserve: dict[Unit, int]


def view_of(game: Realm, viewer: Viewer) -> ThronesView:
    public = _public(game)
    if viewer == PUBLIC:
        return public
    houses = [
        replace(house, secrets=_secrets(game, house.id)) if knows(game, viewer, house.id) else house
        for house in public.houses
    ]
    return replace(
        public,
        houses=tuple(houses),
        wildling_deck=_wildling_deck(game, viewer),
        combat=public.combat and _with_tides(game, viewer, public.combat),
    )


@kept_while(whole_state)
def _public(game: Realm) -> ThronesView:
    state = game.state
    troops, points = _troops(game), goals.points_of(game, state.turn_order)
    houses = zip(state.turn_order, points, strict=True)
    return ThronesView(
        layout=state.layout,
        round=state.round,
        phase=state.phase,
        step=state.steps[-1] if state.steps else None,
        areas=_areas(game),
        houses=tuple([_house(game, id, won, troops[id]) for id, won in houses]),
        tracks={track: tuple(houses) for track, houses in state.tracks.items()},
        holders={token: state.holder(token) for token in TRACK_OF},
        blade_used=state.blade_used,
        raven_used=state.raven_used,
        banned=tuple(state.banned),
        westeros=tuple(
            DeckView(len(deck.pile), tuple(deck.discards), Heralded(n) in state.steps)
            for n, deck in enumerate(state.westeros)
        ),
        wildlings=state.wildlings,
        wildling_deck=_wildling_deck(game, PUBLIC),
        last_wildling_card=state.wildlings_shown[-1] if state.wildlings_shown else None,
        bids=dict(state.bids),
        objectives_left=len(state.objective_deck),
        objective_pool=tuple(state.objective_pool),
        plea=state.plea,
        combat=_combat(game),
        last_combat=state.last_combat,
        winner=state.winner,
    )


def knows(game: Realm, viewer: Viewer, house: str) -> bool:
    """Whether the viewer may see this house's secrets."""
    seats = game.state.seats
    return may_see(viewer, seats.index(house)) if house in seats else viewer == ALL


def wildlings_known(game: Realm, viewer: Viewer) -> list[str]:
    state = game.state
    known = list(state.wildlings_shown)
    for id, house in state.houses.items():
        if house.glimpsed and knows(game, viewer, id):
            known += house.glimpsed
    return known


def _wildling_deck(game: Realm, viewer: Viewer) -> tuple[str | None, ...]:
    known = wildlings_known(game, viewer)
    return tuple([card if card in known else None for card in game.state.wildling_deck])


def _on_the_map(game: Realm) -> object:
    state = game.state
    fixed = state.layout, state.homes, state.garrisons, state.neutrals
    return fixed, state.forces, state.orders, state.tokens


@kept_while(_on_the_map)
def _areas(game: Realm) -> dict[str, AreaView]:
    """Only an area with something in it needs a view of its own."""
    state, held = game.state, board.control(game)
    areas = dict.fromkeys(game.pack.area, _EMPTY)
    areas |= dict.fromkeys(board.layout_of(game).impassable, _CLOSED)
    areas |= {id: AreaView(neutral=strength) for id, strength in state.neutrals.items()}
    held |= {port.id: held[port.land] for port in game.pack.ports if port.land in held}
    for id in {*held, *state.forces, *state.orders, *state.garrisons}:
        force, laid = state.forces.get(id), state.orders.get(id)
        areas[id] = AreaView(
            controller=held.get(id),
            house=force.house if force else None,
            units=tuple(force.units) if force else (),
            routed=tuple(force.routed) if force else (),
            order=laid.order if laid else None,
            token=state.tokens.get(id),
            garrison=state.garrisons.get(id),
        )
    return areas


def _house(game: Realm, id: str, points: dict[str, int], troops: Troops) -> HouseView:
    state, house, special = game.state, game.state.houses[id], None
    if board.layout_of(game).victory == "objectives":
        special = _objective(game, id, game.pack.special_objective[id].id)
    return HouseView(
        id=id,
        seat=state.seat_of(id) if id in state.seats else None,
        home=house.home,
        score=sum(points.values()),
        power=house.power,
        power_pool=board.pool(game, id),
        supply=house.supply,
        army_limits=board.limits_of(game, id),
        armies=troops.armies,
        stars=board.stars_allowed(game, id),
        reserve=troops.reserve,
        hand=tuple(house.hand),
        discards=tuple(house.discards),
        has_sealed=house.sealed is not None,
        special_objective=special,
        scored=tuple(house.scored),
        objectives_held=len(house.objectives),
        secrets=None,
    )


@kept_while(lambda game: (game.state.forces, game.state.combat, list(game.state.houses)))
def _troops(game: Realm) -> dict[str, Troops]:
    def of(house: str) -> Troops:
        armies = sorted([n for n in board.sizes_of(game, house).values() if n > 1], reverse=True)
        return Troops(tuple(armies), board.reserve(game, house))

    return {house: of(house) for house in game.state.houses}


def _secrets(game: Realm, id: str) -> HouseSecrets:
    house = game.state.houses[id]
    return HouseSecrets(house.sealed, tuple([_objective(game, id, n) for n in house.objectives]))


def _objective(game: Realm, house: str, card: str) -> ObjectiveView:
    return ObjectiveView(card, goals.is_met(game, house, card))


def _with_tides(game: Realm, viewer: Viewer, shown: CombatView) -> CombatView:
    """A house knows its own Tides of Battle card before it is shown."""
    attacker, defender = (
        replace(view, tide=side.tide) if knows(game, viewer, side.house) else view
        for view, side in zip((shown.attacker, shown.defender), game.state.fight.sides, strict=True)
    )
    return replace(shown, attacker=attacker, defender=defender)


def _combat(game: Realm) -> CombatView | None:
    if (combat := game.state.combat) is None:
        return None

    def side_view(side: Side, reckoned: Tally | None) -> SideView:
        force = game.state.force(side.house, combat.area)
        return SideView(
            tally=reckoned or strength.tally(game, side),
            units=tuple(force.units),
            routed=tuple(force.routed),
            card=side.card,
            tide=side.tide if combat.tides_shown else None,
        )

    outcome = combat.outcome
    return CombatView(
        area=combat.area,
        origin=combat.origin,
        order=combat.order,
        attacker=side_view(combat.attacker, outcome.attacker if outcome else None),
        defender=side_view(combat.defender, outcome.defender if outcome else None),
        winner=outcome.winner if outcome else None,
    )
