"""How good each answer to the present question is. A draft is rated by what it has so far."""

from collections import Counter
from collections.abc import Callable

from domain.chance import Chance
from domain.games.thrones import commands as c
from domain.games.thrones import steps
from domain.games.thrones import vocabulary as v
from domain.games.thrones.bot import court, troops
from domain.games.thrones.bot.aims import Aims
from domain.games.thrones.bot.battle import Battle
from domain.games.thrones.bot.campaign import Campaign
from domain.games.thrones.bot.orders import Council
from domain.messages import Command

Rating = Callable[[Command], float]

_DECLINED = -1000.0


def rating(aims: Aims, chance: Chance) -> Rating:
    view = aims.outlook.view
    match view.step:
        case steps.Planning():
            return _following_orders(Council(aims).orders())
        case steps.Marching():
            return _following_march(_next_march(aims))
        case steps.Ravening():
            return _swapping(aims)
        case steps.Bidding() as step:
            wanted = court.bid(aims, step, chance)
            return lambda bid: -abs(bid.power - wanted) if isinstance(bid, c.Bid) else _DECLINED
    if combat := view.combat:
        battle = Battle(aims, combat)
        return lambda command: _in_combat(battle, command)
    return lambda command: _plain(aims, command)


def _following_orders(plan: dict[str, str]) -> Rating:
    def rate(command: Command) -> float:
        placed = command.orders if isinstance(command, c.PlaceOrders) else ()
        return sum((each.area in plan) + (plan.get(each.area) == each.order) for each in placed)

    return rate


def _next_march(aims: Aims) -> c.March:
    outlook, campaign = aims.outlook, Campaign(aims)
    ventures = (
        campaign.best(origin, bonus)
        for origin in outlook.sizes
        if (bonus := outlook.bonus(origin, "march")) is not None
    )
    return max(ventures, key=lambda venture: venture.gain).march


def _following_march(plan: c.March) -> Rating:
    def rate(command: Command) -> float:
        if not isinstance(command, c.March) or command.origin != plan.origin:
            return _DECLINED
        astray = (Counter(command.moves) - Counter(plan.moves)).total()
        return len(command.moves) - 2 * astray + (command.leave_token == plan.leave_token) / 2

    return rate


def _swapping(aims: Aims) -> Rating:
    """The raven digs in where the orders show an attack to be coming."""
    outlook, council = aims.outlook, Council(aims)

    def gain(area: str, bonus: int) -> float:
        order = outlook.order(area)
        if order is None or order.kind in ("march", "defense"):
            return -1
        return council.saved(area, bonus) - council.use(area, order) - 0.5

    def rate(command: Command) -> float:
        if isinstance(command, c.SwapOrder):
            new = aims.pack.order[command.order] if command.order else None
            if new is None:
                return gain(command.area, 1) if spare else -1
            return gain(command.area, new.bonus) if new.kind == "defense" else -2
        return 0 if isinstance(command, c.Pass) else -0.5

    placed = [outlook.order(area) for area in outlook.sizes]
    spare = any(
        placed.count(order) < order.count and order.id not in outlook.view.banned
        for order in aims.pack.orders
        if order.kind == "defense" and not order.star
    )
    return rate


def _in_combat(battle: Battle, command: Command) -> float:
    aims, step = battle.aims, battle.outlook.view.step
    match command:
        case c.PlayCard():
            cost = step.cost * aims.power if isinstance(step, steps.Resolving) else 0
            return battle.playing(command.card) - cost
        case c.Pass() if isinstance(step, steps.Resolving) and battle.own.card:
            if isinstance(step.effect, v.ReplaceThisCard):
                return battle.playing(battle.own.card)
        case c.Support():
            return battle.supporting(command)
        case c.UseBlade():
            redraw = isinstance(step, steps.Wielding) and step.redraw
            return 1 if not redraw or battle.wants_another_tide() else -1
        case c.UseAbility() if isinstance(step, steps.Resolving) and step.cost:
            return aims.outlook.houses[battle.rival.tally.house].power - step.cost
        case c.Retreat():
            if battle.combat.winner == aims.me.id:
                return -aims.worth[command.to]
            safety = 1 - aims.outlook.risk(command.to, aims.outlook.size(command.to))
            return safety * (3 + aims.prize(command.to))
    return _plain(aims, command)


def _plain(aims: Aims, command: Command) -> float:
    """Passing rates 0, like any command that it has no opinion of."""
    pack, step = aims.pack, aims.outlook.view.step
    effect = step.effect if isinstance(step, steps.Resolving) else None
    match command:
        case c.Muster():
            return troops.mustering(aims, command.recruits)
        case c.Consolidate():
            return 0.5
        case c.Raid():
            return troops.removal(aims, command.target) if command.target else 0
        case c.RemoveOrder():
            return troops.removal(aims, command.area)
        case c.ChooseUnits() if isinstance(effect, v.UpgradeFootmen | v.DestroyOpponentUnit):
            return sum(1 + aims.pull[piece.area] - piece.routed / 2 for piece in command.units)
        case c.ChooseUnits():
            return -troops.loss(aims, command.units)
        case c.TakePort():
            return -abs(command.ships - 1 - aims.wish("ships_on_board"))
        case c.Support():
            return -len(command.attacker)
        case c.DeclineSupport():
            return _DECLINED
        case c.UseAbility():
            return 1
        case c.ChooseCard():
            strength = 1 + pack.house_card[command.card].strength
            return -strength if isinstance(effect, v.DiscardChosenCard) else strength
        case c.Choose() if isinstance(effect, v.OneOf):
            return court.welcome(aims, effect.options[command.option])
        case c.ChooseTrack():
            return _shift(aims, effect, command.track)
        case c.Rank():
            return sum(court.favour(aims, id) / 4**n for n, id in enumerate(command.houses))
        case c.NameHouse():
            rewarded = isinstance(step, steps.Singling) and step.held
            return court.favour(aims, command.house) * (1 if rewarded else -1)
        case c.KeepObjectives():
            return sum(map(aims.promise, command.cards))
        case c.GiveObjective():
            return -aims.promise(command.card)
        case c.TakeObjective():
            return aims.promise(command.card)
        case c.ScoreObjective():
            return 1 + pack.objective[command.card].points[aims.me.id]
    return 0


def _shift(aims: Aims, effect: v.Effect | None, track: v.Track) -> float:
    """By the places that are won or lost, on the track that matters most."""
    view, worth = aims.outlook.view, court.track_worth(aims, track)
    houses, step = view.tracks[track], view.step
    moved = step.house if isinstance(step, steps.Resolving) else aims.me.id
    if isinstance(effect, v.DemoteOpponent) and view.combat:
        moved = Battle(aims, view.combat).rival.tally.house
    rising = isinstance(effect, v.MoveOnTrack) and effect.to == "top"
    places = houses.index(moved) - (0 if rising else len(houses) - 1)
    return worth * places * (1 if moved == aims.me.id else -1)
