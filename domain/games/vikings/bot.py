"""The standard bot. It draws, raids, spends and claims, in that order, and knows no card by name.

Each move uses up a card, a resource or a mission, so its turn always ends.
"""

from collections.abc import Iterable

from domain.bots import Sight
from domain.chance import Chance
from domain.games.vikings import commands as c
from domain.games.vikings.components import Card, Draw, Goods, Recover
from domain.games.vikings.outlook import Outlook, card_progress
from domain.games.vikings.shopping import Shopping
from domain.games.vikings.tactics import Campaign, best_defence
from domain.messages import Command

_LEANEST_DECK = 9


def standard_bot(sight: Sight, chance: Chance) -> Command:
    outlook = Outlook(sight.pack, sight.view(), sight.seat)
    cards = outlook.pack.card
    match sight.options[0].command:
        case c.Defend() if outlook.view.attack:
            return best_defence(outlook, outlook.view.attack)
        case c.TakeFavour() | c.Recruit():
            gifts: list[c.TakeFavour | c.Recruit] = [
                *sight.offered(c.TakeFavour),
                *sight.offered(c.Recruit),
            ]
            return max(gifts, key=lambda gift: _gift(outlook, cards[gift.card]))
        case c.ChooseResource():
            return max(sight.offered(c.ChooseResource), key=lambda each: _spending(outlook, each))
        case c.Steal():
            return max(sight.offered(c.Steal), key=lambda theft: _harm(outlook, theft))
        case c.PeekAt():
            return chance.pick("rival", sight.options).command
        case c.Keep() | c.RecoverCards() | c.TrashCards():
            return _pick_cards(sight, outlook)
    return _take_turn(sight, outlook)


def _take_turn(sight: Sight, outlook: Outlook) -> Command:
    pack = outlook.pack
    playable = [
        card
        for card in outlook.hand
        if card.play and not card.attack
        if card.id not in pack.plain_yield and outlook.effects(card.play) > 0.2 * card.defence
    ]
    if drawing := [card for card in playable if _draws(card)]:
        return c.Play(drawing[0].id)
    rivals = [attack.defender for attack in sight.offered(c.Attack)]
    monsters = [fight.monster for fight in sight.offered(c.Fight)]
    if move := Campaign(outlook, rivals, monsters).next_move():
        return move
    if sight.offered(c.PlayResources):
        return c.PlayResources()
    if playable:
        return c.Play(playable[0].id)
    claims = sight.offered(c.Claim)
    claim = max(claims, key=lambda each: pack.mission[each.mission].vp, default=None)
    if claim and pack.mission[claim.mission].stat.startswith("stored."):
        return claim
    return _purchase(sight, outlook) or claim or c.EndTurn()


def _purchase(sight: Sight, outlook: Outlook) -> Command | None:
    """The view does not say if the Town Hall was raised this turn, but the options do."""
    offered = [option.command for option in sight.options if not option.draft]
    for may_upgrade in (True, False):
        if (first := Shopping(outlook).best(may_upgrade).first) is None or first in offered:
            return first
    return None


def _pick_cards(sight: Sight, outlook: Outlook) -> Command:
    """One more card at a time, for as long as that is better than stopping."""
    options = sight.options
    while True:
        best = max(options, key=lambda option: _picked(outlook, option.command))
        if not best.draft:
            return best.command
        options = sight.narrow(best.command)


def _picked(outlook: Outlook, command: Command) -> float:
    def uses(ids: Iterable[str]) -> list[float]:
        return [outlook.use(outlook.pack.card[id]) for id in ids]

    if isinstance(command, c.TrashCards):
        if outlook.owned.total() - len(command.cards) < _LEANEST_DECK:
            return -len(command.cards)
        return sum(_riddance(outlook, spot) for spot in command.cards)
    assert isinstance(command, c.Keep | c.RecoverCards)
    return sum(uses(command.cards))


def _riddance(outlook: Outlook, spot: c.Spot) -> float:
    card = outlook.pack.card[spot.card]
    lost = {stat: -amount for stat, amount in card_progress(card).items()}
    unplayed = outlook.use(card) if spot.zone == "hand" else 0.0
    return outlook.bonuses(lost) - outlook.gaining(card) - unplayed - 0.2


def _gift(outlook: Outlook, card: Card) -> float:
    return outlook.gaining(card) + outlook.goals(card_progress(card))


def _spending(outlook: Outlook, choice: c.ChooseResource) -> tuple[float, bool]:
    """The amount on offer is not in the view: one or two more show which is wanted."""
    extras = (Goods.of(choice.resource, amount) for amount in (1, 2))
    worth = sum(Shopping(outlook, extra).best(may_upgrade=True).worth for extra in extras)
    return worth, choice.resource == "gold"


def _harm(outlook: Outlook, theft: c.Steal) -> tuple[int, int]:
    victim = outlook.view.clans[theft.victim]
    return victim.village[theft.building].tokens, victim.vp


def _draws(card: Card) -> bool:
    return any(isinstance(effect, Draw | Recover) for effect in card.play)
