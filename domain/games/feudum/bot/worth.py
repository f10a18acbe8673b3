"""What a position is worth, in points at the end of the game. The weights are rules of thumb."""

from typing import Final

from domain.games.feudum.bot.prospect import Prospect
from domain.games.feudum.components import Charter
from domain.games.feudum.vocabulary import Good, Kind

_GOODS: Final[dict[Good, tuple[float, ...]]] = {
    "saltpeter": (1.6, 1.2, 0.6),
    "sulfur": (0.2,),
    "iron": (1.5, 0.8, 0.3),
    "wood": (1.5, 0.8, 0.3),
    "food": (0.2,) * 12,
}
"""The first of a good, the second, and so on."""
_MARKERS: Final = (0.8, 0.6, 0.5, 0.4, 0.3, 0.2, 0.1)
"""Likewise, for each dawn to come."""
_HUNGER: Final = (0.6, 0.2, 0.05)
"""The cost of a meal that is lacking by the next round, the one after, and so on.

It counts once for each player, since all buy from one shelf of food.
"""
_ROUNDS_PER_EPOCH: Final = 2
_RANK: Final = 1.1
"""A rank also brings a push or a pull."""
_UNBUILT: Final = 0.8
"""The share of a feudum's gain that its seal is worth, so that the search keeps the purchase."""


def worth(now: Prospect) -> float:
    held = _lands(now) + _guilds(now) + _supplies(now) + _deeds(now) + _ambition(now)
    return now.me.vp + held - _hunger(now)


def promise(now: Prospect, location: str, regions: set[str]) -> float:
    """Roughly what a marker at a location would bring, given the regions that already score."""
    site, role = now.sites[location], now.role(location)
    if role is None or role == "subject" or (site.landscape and role == "new ruler"):
        return 0
    rule = 1.5 + now.dawns * (0.5 if now.pack.location[location].region in regions else 2.5)
    if role != "serf":
        return rule
    return rule + 2 * now.dawns if site.landscape else rule * 0.4


def charter_vp(now: Prospect, charter: Charter) -> int:
    if charter.measure == "ruled_locations":
        count = sum(now.sites[id].ruler == now.seat for id in charter.locations)
    else:
        count = now.me.barrel if charter.measure == "barrel_sulfur" else now.me.monsters_defeated
    return charter.vp_by_count[min(count, len(charter.vp_by_count) - 1)]


def _lands(now: Prospect) -> float:
    numbers, dawns, seat = now.pack.numbers, now.dawns, now.seat
    regions, kinds = now.regions(), []
    total: float = numbers.region_vp[len(regions)] * dawns
    for site in now.sites.values():
        if site.ruler == seat:
            kinds.append(site.kind)
            total += numbers.final_location_vp + 0.5 * dawns
            total -= 0.8 * dawns * (site.serf is not None and not site.subject)
            total += 0.2 * sum(site.goods.values()) * (site.kind == "farm" and dawns > 0)
        elif site.serf == seat and site.landscape:
            total += numbers.stocked_landscape_vp * dawns
            if dawns and not site.produce:
                total -= numbers.stocked_landscape_vp - numbers.empty_landscape_vp
        elif site.serf == seat:
            total += dawns * (1.2 if now.view.advanced and now.me.tiles else 0.4)
    total += _sets(kinds, numbers.set_size) * numbers.set_vp
    total += dawns * (1.2 * ("farm" in kinds) + 0.6 * ("town" in kinds))
    if feudums := kinds.count("feudum"):
        total += feudums * (numbers.final_feudum_vp - numbers.final_location_vp)
        total -= _disloyalty(now)
    stands = {pawn.location for pawn in now.me.pawns if pawn}
    promises = sorted((promise(now, id, regions) for id in stands), reverse=True)
    return total + 0.4 * sum(promises[: now.me.markers])


def _sets(kinds: list[Kind], size: int) -> int:
    """Feudums are taken to join the kind that they suit best."""
    counts = [kinds.count(each) for each in ("outpost", "farm", "town")]
    spare = max(count % size for count in counts) + kinds.count("feudum")
    return sum(count // size for count in counts) + spare // size


def _disloyalty(now: Prospect) -> int:
    """What a feudum would cost at the dawns to come, without further military service."""
    penalties, coming = now.pack.numbers.military_penalties, now.pack.epochs[now.view.epoch :]
    return sum(sum(penalties[now.me.military : epoch.military_due]) for epoch in coming)


def _ambition(now: Prospect) -> float:
    """A seal in hand is most of a feudum, if a town would be better as one."""
    if not (now.me.seals and now.dawns and (towns := now.ruled("town"))):
        return 0
    pack, numbers = now.pack, now.pack.numbers
    guilds = (each.id for each in now.view.guilds if each.feudums_left)
    built = (now.at(towns[0], kind="feudum", guild=id).reseated() for id in guilds)
    if (ranks := max(map(_rank_vp, built), default=None)) is None:
        return 0
    tiles = (now.stacks[pack.location[id].region] for id in towns)
    bonus = pack.improvement["town"].bonus
    gain = _RANK * now.dawns * (ranks - _rank_vp(now))
    gain += max((tile + bonus for tile in tiles if tile <= now.view.epoch), default=0)
    gain += numbers.final_feudum_vp - numbers.final_location_vp
    return _UNBUILT * max(0, gain - (0 if now.ruled("feudum") else _disloyalty(now)))


def _rank_vp(now: Prospect) -> int:
    return sum(now.pack.ranks[rank].dawn_vp for rank in now.ranks.values())


def _guilds(now: Prospect) -> float:
    """A pawn brings steps and reach."""
    reeves = 1.5 * len(now.me.reeves)
    return now.dawns * (_RANK * _rank_vp(now) + 0.5 * sum(map(bool, now.me.pawns)) + reeves)


def _supplies(now: Prospect) -> float:
    me, dawns = now.me, now.dawns
    useful = sum(sum(_GOODS[good][:count]) for good, count in me.goods.items())
    useful += 1.2 * len(me.tiles) + 0.4 * me.barrel + 0.3 * min(me.shillings, 6)
    useful += 0.4 * sum(me.beads[:1]) + 0.3 * bool(me.seals)
    afloat = bool(me.vessels) or any(pawn and pawn.vessel for pawn in me.pawns)
    lasting = sum(_MARKERS[: me.markers]) + 0.7 * afloat
    coins = me.shillings / now.pack.numbers.shillings_per_vp
    return useful * min(1, dawns / 2) + lasting * dawns + coins


def _deeds(now: Prospect) -> float:
    """The epic voyage, where each space is a start on the next, and the charters."""
    me, pack = now.me, now.pack
    spaces = pack.voyage[me.voyage - 1 : me.voyage + (now.dawns > 1)] if me.voyage else ()
    voyage = sum(each.vp_leading for each in spaces) / len(spaces) if spaces else 0
    held = (pack.charter[id] for id in now.secrets.writs if id in pack.charter)
    charters = sorted((charter_vp(now, each) for each in held), reverse=True)
    unsealed = 0.1 * now.dawns * sum(charters[me.seals :])
    return voyage + sum(charters[: me.seals]) + unsealed + 0.2 * now.dawns * me.writ_count


def _hunger(now: Prospect) -> float:
    """A pawn that would starve in this round costs more than any rank that it holds."""
    me, pawns = now.me, [pawn for pawn in now.me.pawns if pawn]
    if not now.dawns:
        return 0
    meals = me.goods["food"] + me.barrel + len(me.tiles) - sum(not pawn.drunk for pawn in pawns)
    cost: float = max(0, -meals) * (now.pack.ranks[0].dawn_vp + 3) * now.dawns
    meals = max(0, meals) + me.barrel
    for weight in _HUNGER[: now.dawns * _ROUNDS_PER_EPOCH - 1]:
        meals -= len(pawns)
        cost += weight * len(now.view.players) * max(0, -meals)
    return cost
