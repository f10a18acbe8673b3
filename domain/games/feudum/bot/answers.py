"""The bot's answer to each question: the first of its wishes that the game offers.

Its only free actions use up a writ, so it cannot loop.
"""

from collections.abc import Iterator, Sequence
from itertools import chain, combinations

from domain.bots import Sight
from domain.chance import Chance
from domain.games.feudum import commands as c
from domain.games.feudum.bot.ideas import entered
from domain.games.feudum.bot.planning import best_plans, plays
from domain.games.feudum.bot.prospect import Prospect
from domain.games.feudum.bot.worth import worth
from domain.games.feudum.bot.writs import mandates, writ_value
from domain.games.feudum.steps import Arming, Considering, Defending, Gathering, Inspecting
from domain.games.feudum.vocabulary import CARDS, GUILDS, Goods
from domain.messages import Command
from domain.options import Option
from domain.refusals import Refused

_FIRST_GOODS: Goods = ("wood", "iron", "saltpeter")


def standard_bot(sight: Sight, chance: Chance) -> Command:
    now = Prospect.of(sight.pack, sight.view(), sight.seat)
    for wish in chain(mandates(now), _wishes(sight, now, chance)):
        try:
            if options := sight.narrow(wish):
                return _plainest(sight, options)
        except Refused:
            continue
    passes = [option for option in sight.options if isinstance(option.command, c.Pass)]
    return _plainest(sight, passes or sight.options)


def _plainest(sight: Sight, options: Sequence[Option]) -> Command:
    """A draft that is legal is its own first option, so this adds only what is lacking."""
    while options[0].draft:
        options = sight.narrow(options[0].command)
    return options[0].command


def _wishes(sight: Sight, now: Prospect, chance: Chance) -> Iterator[Command]:
    """Best first. Some may be illegal, or lack the tiles that pay for them."""
    step, me = now.view.step, now.me
    if me.new_sulfur:
        yield c.StoreSulfur(min(me.new_sulfur, now.pack.numbers.barrel - me.barrel))
    elif me.writ_count > now.pack.numbers.writ_limit:
        yield c.DiscardWrit(min(now.secrets.writs, key=lambda writ: writ_value(now, writ)))
    elif sight.offered(c.Forfeit):
        yield from _turn(now)
    match sight.options[0].command:
        case c.TakeGoods():
            yield c.TakeGoods(_FIRST_GOODS)
        case c.PlacePawn():
            yield _first_pawn(now, chance)
        case c.ChooseCards():
            yield from _hands(now)
        case c.KeepWrit():
            yield c.KeepWrit(max(now.secrets.drawn, key=lambda writ: writ_value(now, writ)))
        case c.TakeFavours() if isinstance(step, Inspecting):
            picks = dict.fromkeys(combinations(step.goods, step.favours))
            yield c.TakeFavours(max(picks, key=lambda goods: worth(now.gaining(goods))))
        case c.Nourish():
            yield _meal(now)
        case c.Collect() if isinstance(step, Gathering):
            yield c.Collect(tuple(id for id in step.locations if _worth_collecting(now, id)))
        case c.Strike() if isinstance(step, Arming):
            lacking = step.assault.defence + 1 - step.assault.attack
            yield from _strikes(now, lacking)
        case c.Defend() if isinstance(step, Defending) or me.goods["food"] > len(now.pawns):
            yield c.Defend()
        case c.Accept() if isinstance(step, Considering):
            if step.offer == "voyage" or (step.offer == "military" and now.ruled("feudum")):
                yield c.Accept()


def _first_pawn(now: Prospect, chance: Chance) -> c.PlacePawn:
    """It starts apart from the others, in a guild where that location will be a star."""
    taken = [pawn.location for player in now.view.players for pawn in player.pawns if pawn]

    def merit(start: c.PlacePawn) -> float:
        assert start.character and start.location
        then = entered(now, start.character, start.location).at(start.location, ruler=now.seat)
        related = now.pack.guild[start.character].related == now.sites[start.location].kind
        return worth(then) + related - 10 * taken.count(start.location)

    starts = [c.PlacePawn(character, id) for character in GUILDS for id in now.pack.starts]
    return max(chance.sample("starts", starts, len(starts)), key=merit)


def _hands(now: Prospect) -> Iterator[c.ChooseCards]:
    size = now.pack.numbers.hand
    if now.me.goods["saltpeter"]:
        plan = best_plans(now.paying(["saltpeter"]), CARDS, size + 1)[0]
        yield c.ChooseCards(plan.cards, "saltpeter")
    yield c.ChooseCards(best_plans(now, CARDS, size)[0].cards)


def _turn(now: Prospect) -> Iterator[Command]:
    hand = now.secrets.hand
    card = best_plans(now, hand, len(hand))[0].cards[0]
    yield from (move for _, move, _ in plays(now, card))


def _meal(now: Prospect) -> c.Nourish:
    """Wine goes first, as it lasts two rounds, unless a charter counts it. Tiles go last."""
    me, charters = now.me, now.pack.charter
    ranked = sorted(
        now.pawns.items(), key=lambda each: now.ranks.get(each[1].character, len(GUILDS))
    )
    hungry = tuple(number for number, pawn in ranked if not pawn.drunk)
    cellar = any(charters[each.id].measure == "barrel_sulfur" for each in now.secrets.charters)
    wine = min(me.barrel, max(0, len(hungry) - me.goods["food"] * cellar))
    return c.Nourish(hungry[wine:][: me.goods["food"] + len(me.tiles)], hungry[:wine])


def _worth_collecting(now: Prospect, location: str) -> bool:
    site = now.sites[location]
    if site.serf != now.seat or not site.landscape:
        return False
    share = [now.pack.landscape[site.landscape].resource] * (site.produce - 1)
    return worth(now.at(location, produce=0).gaining(share)) > worth(now)


def _strikes(now: Prospect, lacking: int) -> Iterator[c.Strike]:
    """A way to win, with the weapons that cost nothing before saltpeter."""
    weapons = []
    for mandate in (now.pack.mandate.get(writ) for writ in now.secrets.writs):
        if mandate and mandate.weapon and lacking > 0:
            reward = min(mandate.options, key=lambda each: len(each.cost))
            weapons.append(c.Weapon(mandate.id, reward.id))
            lacking -= reward.amount
    powder = max(0, -(-lacking // now.pack.numbers.saltpeter_attack))
    if powder <= now.me.goods["saltpeter"]:
        yield c.Strike(powder, tuple(weapons))
