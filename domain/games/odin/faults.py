"""What can be wrong with a corrected pack, beyond its types."""

from collections.abc import Iterable, Iterator
from typing import get_args

from domain.games.odin import vocabulary as v
from domain.games.odin.components import BOAT, KNARR, LONGSHIP, SHED, Length, Occupation, OdinPack
from domain.games.odin.puzzle import puzzle_faults
from domain.games.odin.puzzle.components import RANDOM_WEAPON
from domain.games.odin.state import COLOURS
from domain.packs import Fault, repeated_ids
from domain.words import quoted

_NAMED_BY_RULES = {
    "ships": (BOAT, KNARR, LONGSHIP),
    "boards": (SHED,),
    "goods": ("game_meat", "silverware"),
}
_LAYOUTS = ("base_game", "published", "one_per_letter", "all")
_SEATS = range(1, len(COLOURS) + 1)


def pack_faults(pack: OdinPack) -> Iterator[Fault]:
    yield from puzzle_faults(pack)
    yield from repeated_ids(pack, "spaces", "occupations")
    yield from repeated_ids(pack, "strips", reserved=pack.item_names)
    for part, ids in _NAMED_BY_RULES.items():
        present = [record.id for record in getattr(pack, part)]
        yield from (Fault(f"`{each}` is missing", part) for each in ids if each not in present)
    for index, space in enumerate(pack.spaces):
        problems = list(_ops(pack, space.effect))
        if space.imitation == bool(space.effect):
            problems.append("exactly the imitation spaces have no effect")
        if any(isinstance(op, v.Act | v.UseSpace) for op in v.walk(space.effect)):
            problems.append("only an occupation can give another action")
        yield from (Fault(each, "spaces", index, "effect") for each in problems)
    for index, card in enumerate(pack.occupations):
        yield from (Fault(each, "occupations", index, at) for at, each in _occupation(pack, card))
    yield from _course(pack)
    yield from _supplies(pack)


def _occupation(pack: OdinPack, card: Occupation) -> Iterator[tuple[str, str]]:
    if not (card.clauses or card.modifiers or card.knacks):
        yield "clauses", "an occupation must do something"
    for clause in card.clauses:
        problems = [*_ops(pack, clause.do), *_match(pack, clause.match)]
        problems += (each for given in clause.given for each in _quantity(pack, given.of))
        if clause.on == "state" and (clause.may or not clause.once):
            problems.append("a `state` clause runs once, and is not optional")
        if clause.on in ("anytime", "instead_of") and not clause.may:
            problems.append(f"an `{clause.on}` clause is optional")
        yield from (("clauses", each) for each in problems)
    for modifier in card.modifiers:
        problems = list(_match(pack, modifier.match))
        if modifier.kind in ("discount", "spend_value"):
            problems += _unknown([modifier.item or ""], _stocked(pack))
        if modifier.kind != "roll" and modifier.amount < 1:
            problems.append("only a `roll` modifier can be less than 1")
        yield from (("modifiers", each) for each in problems)


def _stocked(pack: OdinPack) -> list[str]:
    return [*pack.good, *(each.id for each in pack.resources), *pack.weapon_ids]


def _unknown(items: Iterable[str], known: Iterable[str]) -> Iterator[str]:
    allowed = set(known)
    return (f"{quoted(item)} cannot be named here" for item in items if item not in allowed)


def _match(pack: OdinPack, match: v.Match) -> Iterator[str]:
    named = [*match.items, *filter(None, (match.ship, match.pays))]
    return _unknown(named, (*pack.item_names, *v.CLASSES, v.SILVER_PAIR))


def _quantity(pack: OdinPack, quantity: v.Quantity) -> Iterator[str]:
    items = quantity.items if isinstance(quantity, v.Tally) else ()
    return _unknown(items, (*pack.item_names, *v.CLASSES))


def _ops(pack: OdinPack, ops: v.Ops) -> Iterator[str]:
    stocked = _stocked(pack)
    buildings = [board.id for board in pack.boards if board.kind in ("shed", "house")]
    gains = (*stocked, *pack.ship, *pack.special_tile, *buildings, RANDOM_WEAPON)
    for op in v.walk(ops):
        match op:
            case v.Gain():
                yield from _unknown(op.items, gains)
            case v.Pay():
                other = (v.ANY_WEAPON, v.HAND_CARD, v.SHIP_ORE)
                yield from _unknown(op.items, (*stocked, *pack.ship, *other))
            case v.PickItems(among=items) | v.Mountain(only=items):
                yield from _unknown(items, stocked)
            case v.UpgradeGoods():
                yield from _unknown(op.only, (*pack.good, *v.CLASSES))
            case v.Hunt() | v.Raid():
                yield from _unknown(op.pay_with, stocked)
                prizes = (*op.failure, *(op.success if isinstance(op, v.Hunt) else ()))
                yield from _unknown(prizes, gains)
            case v.Sail(any_of=ships) | v.Explore(ships=ships):
                yield from _unknown(ships, pack.ship)
            case v.Launch():
                yield from _unknown([op.ship], (s.id for s in pack.ships if s.ore_slots >= op.ore))
            case v.Impregnate():
                yield from _unknown([op.animal], (a.id for a in pack.animals if a.vp_pregnant))
            case v.FillSlot():
                yield from _unknown([op.item], stocked)
            case v.PlaceNow():
                yield from _unknown([op.item], (each for each in stocked if each in pack.piece))
                yield from _quantity(pack, op.count)
            case v.LiftTile():
                yield from _unknown([op.tile], pack.special_tile)
                yield from _unknown(op.refill, (g.id for g in pack.goods if g.colour == "blue"))
            case v.Act():
                tags = (tag for space in pack.spaces for tag in space.tags)
                yield from _unknown([op.tag], ("play_occupation", *tags))
                yield from _quantity(pack, op.discount)
            case v.Times(count=amount) | v.UpTo(count=amount) | v.Tier(of=amount):
                yield from _quantity(pack, amount)
            case v.Require():
                yield from _quantity(pack, op.condition.of)
            case v.Parts() if not (op.free or op.optional):
                yield "`parts` needs at least one part"


def _course(pack: OdinPack) -> Iterator[Fault]:
    for length in get_args(Length):
        rounds = [each for each in pack.rounds if each.length == length]
        if [each.round for each in rounds] != list(range(1, length + 1)):
            yield Fault(f"a game of {length} rounds needs each of them once, in order", "rounds")
        for field in ("vikings", "table_cells"):
            values = [getattr(each, field) for each in rounds]
            if values != sorted(values):
                yield Fault("this never falls from round to round", "rounds", field=field)
        if [each.length for each in pack.crews].count(length) != 1:
            yield Fault(f"a game of {length} rounds needs one record", "crews")
    for layout in _LAYOUTS:
        counts = [n for each in pack.archipelagos if each.layout == layout for n in each.players]
        if sorted(counts) != list(_SEATS):
            yield Fault(f"`{layout}` needs one record for each number of players", "archipelagos")


def _supplies(pack: OdinPack) -> Iterator[Fault]:
    tiles, resources = [t.id for t in pack.exploration_tiles], [r.id for r in pack.resources]
    named: list[tuple[str, str, list[list[str]], Iterable[str]]] = [
        ("crops", "id", [[each.id] for each in pack.crops], pack.good),
        (
            "strips",
            "items",
            [[i for m in each.items for i in m] for each in pack.strips],
            resources,
        ),
        ("goods_grid", "goods", [list(filter(None, r.goods)) for r in pack.goods_grid], pack.good),
        (
            "archipelagos",
            "one_of_each",
            [[tile for group in each.one_of_each for tile in group] for each in pack.archipelagos],
            tiles,
        ),
    ]
    for part, field, records, known in named:
        for index, items in enumerate(records):
            yield from (Fault(each, part, index, field) for each in _unknown(items, known))
    for problem in _unknown(pack.constants.starting_items, _stocked(pack)):
        yield Fault(problem, "constants", field="starting_items")
    if len(pack.artisan_tiles) < len(_SEATS):
        yield Fault("there must be an artisan tile for each player", "artisan_tiles")
