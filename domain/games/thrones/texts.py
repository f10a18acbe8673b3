"""What each card does, in words made from its data."""

from typing import Final, assert_never

from domain.games.thrones import vocabulary as v
from domain.games.thrones import wording
from domain.games.thrones.components import Ability, ThronesPack, Timing
from domain.words import capital, counted, listed

_PLAIN: Final[dict[type, str]] = {
    v.Nothing: "nothing happens",
    v.ReshuffleAndRedraw: "shuffle this deck with its discards, and turn up another card",
    v.BidForTracks: "bid for all three influence tracks",
    v.WildlingAttack: "the wildlings attack",
    v.PoolAndDraftObjectives: "each house gives up an objective, then takes one of those given",
    v.DrawThenReturnObjective: "each house draws an objective, then returns one",
    v.AdjustSupply: "recount supply and reconcile armies",
    v.RefundBid: "take your bid back",
    v.DiscardStrongestCards: "discard your strongest house cards, unless they are all you hold",
    v.DiscardChosenCard: "discard a house card, unless it is your last",
    v.ReclaimDiscards: "take back all your discarded house cards",
    v.RetrieveCard: "you may take back one discarded house card",
    v.CancelOpponentCard: "you may send your opponent's card back, to be replaced by another",
    v.ReplaceThisCard: "you may discard this card and play another",
    v.DemoteOpponent: "move your opponent to the bottom of a track of your choice",
    v.DiscardOpponentCard: "you may discard a card from your opponent's hand",
    v.DrainOpponentPower: "you may make your opponent discard all available power",
    v.ZeroOpponentPrintedStrength: "the printed strength of your opponent's card counts as 0",
    v.PreventCasualties: "you lose no units to swords, skulls or abilities",
    v.ChooseOpponentRetreatArea: "you may choose the retreat, among those that cost fewest units",
    v.AttackerReturnsToOrigin: "the attackers go back to where they came from",
    v.CarryMarchOrderIntoArea: "your march order enters with your units, and can be used again",
}
_MOMENTS: Final[dict[Timing, str]] = {
    "cancel": "first of all, ",
    "immediate": "at once, ",
    "after_combat": "after the combat, ",
}
_CIRCUMSTANCES: Final[dict[v.Circumstance, str]] = {
    "attacking": "you attack",
    "defending": "you defend",
    "won": "you win",
    "lost": "you lose",
    "supported": "you are supported",
    "not_supported": "you are not supported",
    "area_has_castle_or_stronghold": "the area has a castle or a stronghold",
    "has_other_card_in_hand": "you hold another card",
    "more_power_than_opponent": "you have more power than your opponent",
    "less_power_than_opponent": "you have less power than your opponent",
}
_MEASURES: Final[dict[v.Measure, str]] = {
    "land_areas": "land areas",
    "sea_areas": "seas",
    "ports": "ports",
    "castle_only_areas": "castles (not strongholds)",
    "stronghold_areas": "strongholds",
    "castle_or_stronghold_areas": "castles or strongholds",
    "areas_with_power_icon": "areas with a power icon",
    "other_homes_controlled": "of the other houses' homes",
    "supply_level": "supply",
    "victory_points": "victory points",
    "available_power": "available power",
    "power_on_board": "power tokens on the board",
    "knights_on_board": "knights on the board",
    "ships_on_board": "ships on the board",
    "house_cards_in_hand": "of your house cards in hand",
}


def card_texts(pack: ThronesPack) -> dict[str, str]:
    """Strength, icons and points are shown as numbers, and so are not repeated here."""
    texts = {c.id: " ".join(_ability(pack, each) for each in c.abilities) for c in pack.house_cards}
    texts |= {c.id: f"{capital(effect_text(pack, c.effect))}." for c in pack.westeros_cards}
    for card in pack.wildling_cards:
        texts[card.id] = (
            f"Lowest bidder: {effect_text(pack, card.lowest_bidder)}."
            f" Everyone else: {effect_text(pack, card.everyone_else)}."
            f" If the Watch holds, highest bidder: {effect_text(pack, card.highest_bidder)}."
        )
    for objective in pack.objectives:
        texts[objective.id] = f"{capital(listed(_goal(pack, g) for g in objective.goals))}."
    return texts


def effect_text(pack: ThronesPack, effect: v.Effect | v.Modifier | v.ReshuffleAndRedraw) -> str:
    match effect:
        case v.OneOf():
            who = (
                f"the holder of {wording.TOKENS[effect.token]} chooses"
                if effect.token
                else "choose"
            )
            options = (effect_text(pack, each) for each in effect.options.values())
            return f"{who}: {'; or '.join(options)}"
        case v.ForbidOrders():
            return f"{wording.names(pack, effect.orders)} cannot be placed this round"
        case v.SetWildlingTrack():
            return f"the wildling track goes to {effect.value}"
        case v.ShiftSupply():
            return f"supply {'rises' if effect.amount > 0 else 'falls'} by {abs(effect.amount)}"
        case v.Mustering():
            where = f"{'one' if effect.one_area else 'each'} area with a {listed(effect.at, 'or')}"
            return f"muster in {where}"
        case v.CollectPower():
            return "collect power for power icons" + " and for ships in open ports" * effect.ports
        case v.GainPower():
            return f"gain {effect.amount} power"
        case v.DiscardPower():
            return f"discard {effect.amount} power"
        case v.LoseVictoryPoint():
            who = f"each house with {effect.min_scored_objectives} or more scored objectives"
            return f"{who} loses {counted(effect.amount, 'point')}"
        case v.DestroyUnits():
            where = "" if effect.where == "anywhere" else ", in one castle area if you can"
            return f"lose {counted(effect.count, 'unit')}{where}"
        case v.DowngradeKnights():
            return f"turn {effect.count} of your knights into footmen"
        case v.UpgradeFootmen():
            among = " that fought or supported" * effect.in_combat
            return f"you may make knights of up to {effect.up_to} of your footmen{among}"
        case v.DropOnBestTrack():
            return f"fall {counted(effect.positions, 'place')} on your best track"
        case v.MoveOnTrack():
            tracks = (wording.TRACKS[track] for track in effect.tracks)
            joint = "or" if effect.pick == "one" else "and"
            return f"go to the {effect.to} of {listed(tracks, joint)}"
        case v.AttackAgain():
            return f"the wildlings attack the other houses again, with strength {effect.strength}"
        case v.DestroyOpponentUnit():
            return f"destroy one opposing {pack.names[effect.unit]} in the combat"
        case v.RemoveOpponentOrder():
            where = "anywhere" if effect.where == "anywhere" else "next to the embattled area"
            return f"{'you may ' * effect.optional}remove one of your opponent's orders {where}"
        case v.GainPowerPerOpponentStrength():
            return f"gain {effect.factor} power for each point printed on your opponent's card"
        case v.CardBonus():
            icons = ((effect.swords, "sword"), (effect.forts, "fort"))
            gains = [f"{effect.strength} strength"] if effect.strength else []
            return f"this card gains {listed(gains + [counted(n, icon) for n, icon in icons if n])}"
        case v.SetUnitStrength():
            whose = "your" if effect.whose == "own" else "all other houses'"
            units = f"{whose} fighting and supporting {pack.unit[effect.unit].plural}"
            return f"{units} have strength {effect.value}"
        case v.MultiplyOwnDefenseOrder():
            return f"your defense order in the area counts {effect.factor} times"
    return _PLAIN[type(effect)]


def _ability(pack: ThronesPack, ability: Ability) -> str:
    when = f"if {listed(_condition(pack, c) for c in ability.when)}, " if ability.when else ""
    cost = f", for {ability.cost} power" if ability.cost else ""
    moment = _MOMENTS.get(ability.timing, "")
    return capital(f"{moment}{when}{effect_text(pack, ability.effect)}{cost}.")


def _condition(pack: ThronesPack, condition: v.Condition) -> str:
    match condition:
        case v.OpponentHigherOnTrack():
            return f"your opponent is higher on {wording.TRACKS[condition.track]}"
        case v.CardInOwnDiscard():
            return f"{pack.names[condition.card]} is among your discards"
        case v.Controls():
            return f"you control{' or win' * condition.or_winning} {pack.names[condition.area]}"
    return _CIRCUMSTANCES[condition]


def _goal(pack: ThronesPack, goal: v.Goal) -> str:
    match goal:
        case v.ControlsAll():
            return f"control {wording.names(pack, goal.areas)}"
        case v.ControlsEither():
            return "control " + ", or ".join(wording.names(pack, group) for group in goal.groups)
        case v.Holds():
            return f"hold {wording.TOKENS[goal.token]}"
        case v.OwnUnitsIn():
            units = f"exactly {counted(goal.exactly, 'unit')}" if goal.exactly else "no units"
            return f"have {units} in {listed((pack.names[id] for id in goal.areas), 'or')}"
        case v.AtLeast():
            return f"have at least {goal.value} {_MEASURES[goal.measure]}"
        case v.Exactly():
            return f"have exactly {goal.value} {_MEASURES[goal.measure]}"
        case v.StrictlyMost():
            return f"have more {_MEASURES[goal.measure]} than any other house"
        case v.StrictlyLeast():
            return f"have fewer {_MEASURES[goal.measure]} than any other house"
    assert_never(goal)
