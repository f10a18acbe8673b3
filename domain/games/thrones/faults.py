"""What can be wrong with a corrected pack, beyond its types."""

from collections import Counter
from collections.abc import Iterator
from typing import get_args

import msgspec

from domain.games.thrones import vocabulary as v
from domain.games.thrones.board import fits
from domain.games.thrones.components import Layout, Start, ThronesPack
from domain.packs import Fault, repeated_ids
from domain.words import quoted

_TABLES = (("feast_for_crows", 4), *(("base", seats) for seats in range(3, 7)))
_NAMED = ("areas", "houses", "units", "orders", "house_cards", "westeros_cards", "wildling_cards")
_AREA_KEYS = ("adjacent", "land", "sea", "area", "areas", "groups", "home", "impassable")
_REFERENCES = dict.fromkeys((*_AREA_KEYS, "power_on_board"), "areas") | {
    "house": "houses",
    "special_for": "houses",
    "layout": "layouts",
    "westeros_decks": "westeros_decks",
    "orders": "orders",
    "card": "house_cards",
}
"""The part whose ids a field holds, wherever in a record that field is."""
_KEYED = dict.fromkeys(("units", "garrisons", "neutral_forces"), "areas") | {
    "cards": "westeros_cards",
    "points": "houses",
}


def pack_faults(pack: ThronesPack) -> Iterator[Fault]:
    yield from repeated_ids(pack, *_NAMED, "tide_cards", "objectives")
    if unknown := list(_unknown_ids(pack)):
        yield from unknown
        return
    if set(pack.unit) != set(get_args(v.Unit)):
        yield Fault("every kind of unit needs a record", "units", field="id")
    if set(pack.constants.muster_points.value) != set(get_args(v.Castle)):
        yield Fault("castles and strongholds both need mustering points", "constants")
    if sum(card.count for card in pack.tide_cards) < 3:
        yield Fault("there must be three Tides cards", "tide_cards")
    if not pack.wildling_cards:
        yield Fault("there must be a wildling card", "wildling_cards")
    for n, area in enumerate(pack.areas):
        if any(area.id not in pack.area[id].adjacent for id in area.adjacent):
            yield Fault("a border must be listed from both sides", "areas", n, "adjacent")
        if (area.type == "port") != bool(area.land and area.sea):
            yield Fault("exactly the ports name a land area and a sea", "areas", n, "land")
    for n, deck in enumerate(pack.westeros_decks):
        effects = {id: pack.westeros_card[id].effect for id in deck.cards}
        lasting = (deck.cards[id] for id in effects if effects[id] != v.ReshuffleAndRedraw())
        if sum(lasting) < pack.constants.rounds.value - 1:
            yield Fault("a deck needs a card for each round", "westeros_decks", n, "cards")
    for variant, seats in _TABLES:
        if sum((each.variant, each.seats) == (variant, seats) for each in pack.layouts) != 1:
            yield Fault(f"{variant} needs one layout for {seats} seats", "layouts")
    for n, layout in enumerate(pack.layouts):
        yield from (Fault(problem, "layouts", n, field) for field, problem in _layout(pack, layout))
    for n, start in enumerate(pack.starts):
        found = _start(pack, start, [s for s in pack.starts[:n] if s.layout == start.layout])
        yield from (Fault(problem, "starts", n, field) for field, problem in found)


def _start(pack: ThronesPack, start: Start, earlier: list[Start]) -> Iterator[tuple[str, str]]:
    layout, limits = pack.layout[start.layout], pack.constants.army_limits.value
    closed = {*layout.impassable, *layout.neutral_forces}
    closed.update(id for s in earlier for id in (*s.units, *s.garrisons, *s.power_on_board))
    held = {start.home, *start.units, *start.power_on_board}
    for id, units in start.units.items():
        area = pack.area[id]
        if id in closed or (area.land and area.land not in held):
            yield "units", f"{area.name} is closed, or not this house's"
        elif any((unit == "ship") == (area.type == "land") for unit in units):
            yield "units", f"ships belong on water and other units on land, unlike in {area.name}"
    for field, ids in (("garrisons", start.garrisons), ("power_on_board", start.power_on_board)):
        if any(id in closed or pack.area[id].type != "land" for id in ids):
            yield field, "these lie on open land that no other house holds"
    placed = Counter(unit for units in start.units.values() for unit in units)
    if any(placed[unit.id] > unit.per_house for unit in pack.units):
        yield "units", "a house cannot start with more units than it owns"
    if start.supply >= len(limits):
        yield "supply", "a house cannot start beyond the supply track"
    elif not fits(map(len, start.units.values()), limits[start.supply]):
        yield "units", "a house cannot start over its supply"
    if start.power + len(start.power_on_board) > start.power_tokens:
        yield "power", "a house cannot start with more power tokens than it owns"


def _layout(pack: ThronesPack, layout: Layout) -> Iterator[tuple[str, str]]:
    starts = [start for start in pack.starts if start.layout == layout.id]
    houses, constants = sorted({start.house for start in starts}), pack.constants
    if not len(starts) == len(houses) == len(layout.star_orders) == layout.seats:
        yield "seats", "each seat needs a house's start and a number of stars"
    if any(sorted(layout.tracks.get(track, ())) != houses for track in v.TRACKS):
        yield "tracks", "each track must hold each house once"
    if any(sum(card.house == house for card in pack.house_cards) < 2 for house in houses):
        yield "tracks", "each house needs at least two house cards"
    if layout.victory == "objectives":
        deck = [card for card in pack.objectives if not card.special_for]
        dealt = constants.objectives_dealt.value
        if not constants.objectives_held.value <= dealt <= len(deck) // layout.seats:
            yield "victory", "there are too few objectives to deal"
        for house in houses:
            special = pack.special_objective.get(house)
            if not special or any(house not in card.points for card in (special, *deck)):
                yield "victory", f"{house} needs a special objective, and points on every objective"


def _unknown_ids(pack: ThronesPack) -> Iterator[Fault]:
    parts = msgspec.to_builtins(pack)
    del parts["constants"]
    ids = {name: {each.get("id") for each in records} for name, records in parts.items()}
    for name, records in parts.items():
        for n, record in enumerate(records):
            for field, value in record.items():
                for part, id in _references(field, value):
                    if id not in ids[part]:
                        yield Fault(f"{quoted(id)} is not among the {part}", name, n, field)


def _references(key: str, value: object) -> Iterator[tuple[str, str]]:
    if isinstance(value, dict) and key == "options":
        yield from _references("option", list(value.values()))
    elif isinstance(value, dict):
        for name, inner in value.items():
            yield from [(_KEYED[key], name)] if key in _KEYED else _references(name, inner)
    elif isinstance(value, list | tuple):
        for inner in value:
            yield from _references(key, inner)
    elif isinstance(value, str) and value and key in _REFERENCES:
        yield _REFERENCES[key], value
