"""Standing orders, and choosing a raid, a march or a muster early."""

from collections.abc import Iterator
from functools import partial
from typing import Final

from msgspec import Struct, structs

from domain.bots import Sight
from domain.games.thrones import board
from domain.games.thrones import commands as c
from domain.games.thrones import steps as s
from domain.games.thrones import vocabulary as v
from domain.games.thrones.components import ThronesPack
from domain.games.thrones.raids import ResolveRaid
from domain.games.thrones.state import Phase, Realm
from domain.games.thrones.view import ThronesView
from domain.messages import Command
from domain.routines import Answer, Foresight, StandingOrder, always, once_a_pack
from domain.secrecy import Seat

_DECLINABLE = (
    v.CancelOpponentCard,
    v.ReplaceThisCard,
    v.DrainOpponentPower,
    v.DiscardOpponentCard,
    v.RetrieveCard,
    v.UpgradeFootmen,
)
_LAPS: dict[type[s.AnyStep], Phase] = {
    s.Raiding: "raids",
    s.Marching: "marches",
    s.Consolidating: "consolidation",
}


def standing_orders(sight: Sight) -> Iterator[StandingOrder]:
    view: ThronesView = sight.view()
    house = next((each for each in view.houses if each.seat == sight.seat), None)
    yield from _ORDERS
    if house and house.special_objective:
        yield _OBJECTIVE_ORDER
    owners = (None, house and house.id)
    yield from (order for owner, order in _card_orders(sight.pack) if owner in owners)


@once_a_pack
def _card_orders(pack: ThronesPack) -> list[tuple[str | None, StandingOrder]]:
    """Each with the house whose card it is. A wildling card can fall to any."""
    cards: list[tuple[str | None, str]]
    cards = [(card.house, card.id) for card in pack.house_cards if _is_optional(card.abilities)]
    cards += ((None, card.id) for card in pack.wildling_cards if _is_optional(card))
    return [
        (house, StandingOrder(f"decline:{id}", f"Decline {pack.names[id]}", partial(_decline, id)))
        for house, id in cards
    ]


def _is_optional(part: object) -> bool:
    """Whether this part of a card holds an effect that may be declined."""
    if isinstance(part, v.RemoveOpponentOrder):
        return part.optional
    if isinstance(part, _DECLINABLE):
        return True
    if isinstance(part, Struct):
        part = structs.astuple(part)
    return isinstance(part, tuple) and any(map(_is_optional, part))


def _decline(card: str, sight: Sight) -> Command | None:
    step = sight.view().step
    if not (isinstance(step, s.Resolving) and step.cause == card and _is_optional(step.effect)):
        return None
    return c.ChooseUnits() if isinstance(step.effect, v.UpgradeFootmen) else c.Pass()


def _at(step: type[s.AnyStep], answer: Answer) -> Answer:
    return lambda sight: answer(sight) if isinstance(sight.view().step, step) else None


def _first(sight: Sight) -> Command:
    return sight.options[0].command


def _blade_if_it_wins(sight: Sight) -> Command | None:
    """A Tides card is left to the player. The holder wins ties, so +1 must just close the gap."""
    view = sight.view()
    if view.step.redraw:
        return None
    own, rival = view.combat.attacker.tally, view.combat.defender.tally
    if own.house != view.step.house:
        own, rival = rival, own
    wins = own.total < rival.total == sum(term.amount for term in own.terms) + 1
    return c.UseBlade() if wins else c.Pass()


def _no_bid(against_wildlings: bool) -> Answer:
    def answer(sight: Sight) -> Command | None:
        return c.Bid(0) if (sight.view().step.prize == "wildlings") == against_wildlings else None

    return _at(s.Bidding, answer)


_PASS = always(c.Pass())
_ORDERS = (
    StandingOrder("support_only_myself", "Support only myself", always(c.Support())),
    StandingOrder("keep_the_blade", "Keep the blade", _at(s.Wielding, _PASS), topic="blade"),
    StandingOrder(
        "blade_to_win",
        "Use the blade just when +1 wins the combat",
        _at(s.Wielding, _blade_if_it_wins),
        topic="blade",
    ),
    StandingOrder("never_use_the_raven", "Never use the raven", _at(s.Ravening, _PASS)),
    StandingOrder("bid_nothing_for_tracks", "Bid nothing for influence", _no_bid(False)),
    StandingOrder("bid_nothing_for_the_watch", "Bid nothing against wildlings", _no_bid(True)),
    StandingOrder("fill_ports", "Put all that I can in a captured port", _at(s.Capturing, _first)),
)
_OBJECTIVE_ORDER = StandingOrder(
    "take_the_special_objective", "Take the special objective", _at(s.Claiming, _first)
)


def _next_lap(game: Realm, seat: Seat) -> s.AnyStep | None:
    """The first kind of order that this house will be asked to resolve. Orders lie open by now."""
    state, pack = game.state, game.pack
    if not state.orders:
        return None
    house = state.seats[seat]
    if state.combat and any(side.house == house for side in state.combat.sides):
        return None
    place = state.turn_order.index(house)
    if raids := board.orders_of(game, house, "raid"):
        choices = ResolveRaid(game, s.Raiding(place)).options(seat)
        if len(list(choices)) > len(raids):
            return s.Raiding(place)
    if board.orders_of(game, house, "march"):
        return None if state.plea and state.plea.house == house else s.Marching(place)
    castles = (id for id in board.orders_of(game, house, "consolidate") if id in pack.castles)
    if any(pack.order[state.orders[id].order].may_muster for id in castles):
        return s.Consolidating(place)
    return None


def _suppose(game: Realm, seat: Seat) -> None:
    """Others' combat is set aside, as if its attackers were not there."""
    state, lap = game.state, _next_lap(game, seat)
    assert lap
    state.phase, state.steps = _LAPS[type(lap)], [lap]
    state.combat, state.plea, state.rebuffed = None, None, []


FORESIGHT: Final = Foresight(
    lambda game, seat: _next_lap(game, seat) is not None,
    _suppose,
    lambda game, _: type(game.state.steps[-1]) in _LAPS,
)
