"""What the bot would do with a Guild card, and what it expects of each."""

from collections.abc import Iterator

from msgspec.structs import replace

from domain.games.feudum.bot.prospect import Prospect
from domain.games.feudum.commands import Guild
from domain.games.feudum.components import Function
from domain.games.feudum.state import cubes, no_goods, several
from domain.games.feudum.view import FunctionView
from domain.games.feudum.vocabulary import Goods

Dealings = Iterator[tuple[Guild, Prospect]]

_OFFICES = ("push", "pull")
"""By rank."""
_BASKETS: tuple[Goods, ...] = (
    ("food", "food", "food"),
    ("food", "food", "sulfur"),
    ("food", "sulfur", "sulfur"),
    ("food", "food", "wood"),
    ("food", "iron", "wood"),
    ("iron", "saltpeter", "wood"),
)
"""Each is bought from the left, as far as the shelves and the purse allow."""


def dealings(now: Prospect) -> Dealings:
    for guild in now.view.guilds:
        if guild.id in now.me.guilds_used:
            continue
        then = now.but(guilds_used=(*now.me.guilds_used, guild.id))
        for shown in guild.functions:
            function = now.pack.function[guild.id, shown.kind]
            if shown.kind == "trade":
                yield from _trades(then, function, shown)
            else:
                yield from _office(then, function, shown)


def _office(now: Prospect, function: Function, shown: FunctionView) -> Dealings:
    """The view's example is the way that scores best."""
    me, numbers, guild = now.me, now.pack.numbers, function.guild
    held = now.ranks.get(guild) == _OFFICES.index(function.kind)
    if not shown.example or not (held or (shown.feast and me.barrel)):
        return
    coins = now.view.charities[function.splits] if function.splits else 0
    writ = function.kind == "pull" and shown.least > 0 and me.writ_count < numbers.writ_limit
    points = (shown.least + shown.most) // 2
    then = now.plus(vp=points, shillings=coins - coins // 2, writ_count=writ)
    if not held:
        yield shown.example.but(feast=True), then.plus(vp=now.pack.ability["feast"].vp, barrel=-1)
    elif guild in me.reeves:
        yield shown.example, then.plus(vp=len(me.reeves) * numbers.reeve_vp)
    elif now.view.advanced and len(me.reeves) < numbers.reeves and me.discs > (not me.voyage):
        then = then.plus(vp=(len(me.reeves) + 1) * numbers.reeve_vp, discs=-1)
        yield shown.example.but(reeve=True), then.but(reeves=(*me.reeves, guild))
    else:
        yield shown.example, then


def _trades(now: Prospect, function: Function, shown: FunctionView) -> Dealings:
    blank, view = Guild(function.guild, function.kind), now.view
    if function.op == "ship_farm":
        yield from _shipments(now, function, blank)
    elif function.op == "buy_goods":
        yield from _purchases(now, function, blank)
    elif shown.example and now.me.shillings >= function.price:
        then = _spent(now, function, function.price)
        if function.op == "buy_vessel":
            for vessel in dict.fromkeys(view.for_sale):
                if _sails(now, vessel):
                    yield blank.but(vessel=vessel), then.but(vessels=(*now.me.vessels, vessel))
        elif function.op == "buy_own_row":
            yield blank, then.plus(markers=view.rows[now.seat]).reseated()
        elif function.op == "buy_seals":
            yield blank.but(spaces=view.scrolls[:1]), then.plus(seals=1)
        elif function.op == "buy_bead":
            yield blank, then.but(beads=(*now.me.beads, min(view.rosary)))


def _sails(now: Prospect, vessel: str) -> bool:
    """Whether a route for it begins at a pawn, or a road away."""
    exits = now.pack.exits
    near = [pawn.location for pawn in now.pawns.values()]
    near += [to for id in near for to, mode in exits[id] if mode == "road"]
    return any(mode == vessel for id in near for _, mode in exits[id])


def _shipments(now: Prospect, function: Function, blank: Guild) -> Dealings:
    for farm in now.ruled("farm"):
        if rewards := len(cubes(now.sites[farm].goods)) // function.count:
            for food in dict.fromkeys((min(rewards, now.view.bag["food"]), 0)):
                then = now.at(farm, goods=no_goods()).gaining(several("food", food))
                yield blank.but(location=farm, food=food), then.plus(shillings=rewards - food)


def _purchases(now: Prospect, function: Function, blank: Guild) -> Dealings:
    for basket in _BASKETS:
        market, price, bought = dict(now.market), 0, []
        for good in basket[: function.count]:
            due = now.pack.good[good].prices[market[good] - 1]
            if market[good] and price + due <= now.me.shillings:
                market[good] -= 1
                price += due
                bought.append(good)
        if bought:
            then = replace(_spent(now, function, price).gaining(bought), market=market)
            yield blank.but(goods=tuple(bought)), then


def _spent(now: Prospect, function: Function, price: int) -> Prospect:
    """A master or a journeyman gets every third coin back (FEU-15.2)."""
    rank = now.ranks.get(function.guild, len(_OFFICES))
    return now.plus(shillings=len(range(rank, price, 3)) * (rank < len(_OFFICES)) - price)
