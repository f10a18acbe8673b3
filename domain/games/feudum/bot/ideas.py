"""The few ways to play each card that are worth weighing, and what the bot expects of each.

An expectation may be wrong, and an idea illegal: the game is asked before one is sent.
"""

from collections.abc import Callable, Iterator
from itertools import combinations
from typing import Final

from msgspec.structs import replace

from domain.games.feudum import commands as c
from domain.games.feudum.bot.attacks import attacks
from domain.games.feudum.bot.dealings import dealings
from domain.games.feudum.bot.prospect import Prospect
from domain.games.feudum.bot.travel import best_move
from domain.games.feudum.bot.worth import promise
from domain.games.feudum.drafts import Action
from domain.games.feudum.state import Pawn, no_goods, several
from domain.games.feudum.vocabulary import GUILDS, CardId, Character, Goods, Kind

Ideas = Iterator[tuple[Action, Prospect]]


def ideas(now: Prospect, card: CardId) -> Ideas:
    played = now.but(played=(*now.me.played, card))
    return _repeat(played) if card == "repeat" else _CARDS[card](played)


def entered(now: Prospect, character: Character, location: str) -> Prospect:
    pawns = list(now.me.pawns)
    pawns[pawns.index(None)] = Pawn(character, location)
    return now.but(pawns=tuple(pawns)).reseated()


def _has(now: Prospect, character: Character | None, location: str | None = None) -> bool:
    """Whether a special ability that needs this pawn can be used."""
    return now.view.advanced and any(
        pawn and pawn.character == character and location in (None, pawn.location)
        for pawn in now.me.pawns
    )


def _further(now: Prospect, kind: Kind) -> int:
    return len(now.ruled(kind, "feudum")) - 1


def _migrate(now: Prospect) -> Ideas:
    pack, cost = now.pack, now.pack.numbers.migrate_cost
    if all(now.me.pawns) or not now.can_pay(cost):
        return
    stands, regions = [pawn.location for pawn in now.pawns.values()], now.regions()
    homes = stands + [id for id, site in now.sites.items() if now.seat in (site.ruler, site.serf)]
    if not homes or _has(now, pack.ability["distant_kin"].character):
        homes += pack.starts
    home = max(homes, key=lambda id: -1 if id in stands else promise(now, id, regions))
    paid = now.paying(cost)
    for character in GUILDS:
        yield c.Migrate(character, home), entered(paid, character, home)


def _move(now: Prospect) -> Ideas:
    if found := best_move(now):
        move, then = found
        me = then.me
        sails = me.moves == 1 and bool(me.voyage or me.discs) and me.voyage < len(now.pack.voyage)
        yield move, then.plus(moves=1, voyage=sails, discs=-(sails and not me.voyage))


def _influence(now: Prospect) -> Ideas:
    ability = now.pack.ability["money_is_influence"]
    reach = [id for id in dict.fromkeys(n.location for n in now.pawns.values()) if now.role(id)]
    bribes = [
        id
        for id in reach
        if now.role(id) == "serf" and not now.sites[id].subject
        if _has(now, ability.character, id) and now.me.shillings >= ability.shillings
    ]
    for size in range(1, min(len(reach), now.me.markers) + 1):
        for chosen in combinations(reach, size):
            for bribe in (None, *(id for id in bribes if id in chosen)):
                then = now.plus(markers=-size, shillings=-ability.shillings if bribe else 0)
                for id in chosen:
                    then = _marked(then, id, id == bribe)
                yield c.Influence(chosen, bribe), then.reseated()


def _marked(now: Prospect, location: str, bribed: bool) -> Prospect:
    role = now.role(location)
    if role == "subject":
        return now.at(location, subject=True)
    if role == "serf" and not bribed:
        return now.at(location, serf=now.seat)
    ousted = now.sites[location].ruler
    return now.at(location, ruler=now.seat, serf=ousted, subject=role == "new ruler")


def _improve(now: Prospect) -> Ideas:
    pack, epoch = now.pack, now.view.epoch
    for id in now.ruled(*pack.improvement):
        step, region = pack.improvement[now.sites[id].kind], pack.location[id].region
        if now.me.seals < step.seals or not now.can_pay(step.cost):
            continue
        then = now.paying(step.cost).plus(seals=-step.seals)
        if (tile := now.stacks[region]) <= epoch:
            unseen = pack.landscapes[0].id
            then = then.but(vp=now.me.vp + tile + step.bonus, tiles=(*then.me.tiles, unseen))
            then = replace(then, stacks=now.stacks | {region: tile + 1})
        guilds = [each.id for each in now.view.guilds if each.feudums_left]
        for guild in guilds if step.target == "feudum" else [None]:
            raised = then.at(id, kind=step.target, guild=guild)
            yield c.Improve(id, guild), raised.reseated()
    yield from _tend(now)


def _tend(now: Prospect) -> Ideas:
    ability, tiles = now.pack.ability["tend_landscape"], now.me.tiles
    if not (now.view.advanced and tiles):
        return
    tile = "orchard" if "orchard" in tiles else tiles[0]
    rest = now.but(tiles=tiles[: tiles.index(tile)] + tiles[tiles.index(tile) + 1 :])
    for id, site in now.sites.items():
        if site.serf == now.seat and not site.landscape and rest.can_pay(ability.cost):
            then = rest.paying(ability.cost).plus(vp=ability.vp)
            yield (
                c.Tend(id, tile),
                then.at(id, landscape=tile, produce=now.pack.landscape[tile].fill),
            )


def _explore(now: Prospect) -> Ideas:
    if now.ruled("outpost") and now.view.writ_deck_size:
        yield c.Explore(), now.plus(writ_count=now.me.writ_count < now.pack.numbers.writ_limit)


def _harvest(now: Prospect) -> Ideas:
    """Favours that it can pick are taken to be food, and of the others every second."""
    pack, numbers = now.pack, now.pack.numbers
    stocks = {id: sum(now.sites[id].goods.values()) for id in now.ruled("farm")}
    if not (farms := [id for id in stocks if stocks[id] < numbers.farm_full]):
        return
    farm = max(farms, key=stocks.__getitem__)
    total = numbers.harvest_base + _further(now, "farm") + sum(now.me.beads)
    total = min(total, numbers.harvest_cap, sum(now.view.bag.values()))
    kept = max((each.kept for each in pack.favours if each.harvest <= total), default=0)
    inspect = _has(now, pack.ability["inspect_the_harvest"].character)
    food = kept if inspect else kept // 2
    favours: Goods = several("food", food) + several("wood", kept - food)
    then = now.at(farm, goods=no_goods() | {"wood": stocks[farm] + total - kept})
    then = then.gaining(favours).plus(vp=numbers.harvest_vp, seals=len(now.me.beads))
    yield c.Harvest(farm, True, inspect), then.but(beads=())


def _tax(now: Prospect) -> Ideas:
    if now.ruled("town"):
        spare = now.view.spare_markers[now.seat] + now.view.rows[now.seat]
        reinforce = spare > 0 and _has(now, now.pack.ability["reinforcements"].character)
        income = now.pack.numbers.tax_base + _further(now, "town")
        yield c.Tax(reinforce), now.plus(shillings=income, markers=reinforce).reseated()


def _defend(now: Prospect) -> Ideas:
    yield c.Defend(), now.plus(vp=now.pack.numbers.defend_vp)


def _repeat(now: Prospect) -> Ideas:
    fee = now.pack.ability["deja_vu"].cost
    for card in now.me.played:
        terms = now.pack.card[card].repeat
        if terms == "free" or (terms == "deja_vu" and now.view.advanced and now.can_pay(fee)):
            for action, then in _CARDS[card](now if terms == "free" else now.paying(fee)):
                yield action.but(repeat=True), then


_CARDS: Final[dict[CardId, Callable[[Prospect], Ideas]]] = {
    "migrate": _migrate,
    "move": _move,
    "influence": _influence,
    "improve": _improve,
    "explore": _explore,
    "harvest": _harvest,
    "tax": _tax,
    "conquer": attacks,
    "defend": _defend,
    "guild": dealings,
}
