"""Choices in a combat: the card, whom to support, and the blade."""

from domain.games.thrones import vocabulary as v
from domain.games.thrones.bot.aims import Aims
from domain.games.thrones.bot.outlook import likely
from domain.games.thrones.commands import Support
from domain.games.thrones.view import CombatView, SideView

_CARD_POINT = 0.45
"""What a point of strength is worth if it is kept for a later combat."""


class Battle:
    def __init__(self, aims: Aims, combat: CombatView) -> None:
        self.aims, self.outlook, self.pack, self.combat = aims, aims.outlook, aims.pack, combat
        self.own, self.rival = combat.attacker, combat.defender
        if self.rival.tally.house == aims.me.id:
            self.own, self.rival = self.rival, self.own

    def playing(self, id: str) -> float:
        """Against the rival's card, or else its whole hand, the stronger cards being likelier."""
        cards, rival = self.pack.house_card, self.rival.tally.house
        card, lead = cards[id], self.outlook.lead(rival)
        hand = [self.rival.card] if self.rival.card else self.outlook.houses[rival].hand
        weights = {other: 1 + cards[other].strength for other in hand}
        stake, worth = 2 + self.aims.worth[self.combat.area], 0.0
        for other, weight in weights.items():
            margin = self._total(self.own, id, other) - self._total(self.rival, other, id) + lead
            slain = min(len(self.rival.units), max(0, card.swords - cards[other].forts))
            lost = min(len(self.own.units), max(0, cards[other].swords - card.forts))
            odds = likely(3 * margin)
            worth += weight * (odds * (stake + slain) - (1 - odds) * lost)
        return worth / sum(weights.values()) - _CARD_POINT * card.strength - 0.1 * card.swords

    def supporting(self, support: Support) -> float:
        """It helps the side that is behind on points, and the defender if they are level."""
        houses, combat = self.outlook.houses, self.combat
        lead = houses[combat.attacker.tally.house].score - houses[combat.defender.tally.house].score
        return (lead + 0.5) * (len(support.defender) - len(support.attacker))

    def wants_another_tide(self) -> bool:
        """Only when it is further behind than the blade's own +1 would mend."""
        tide = self.pack.tide_card[self.own.tide].strength if self.own.tide else 0
        return tide == 0 and -3 <= self.own.tally.total - self.rival.tally.total < -1

    def _total(self, side: SideView, card: str, against: str) -> int:
        terms, cards = side.tally.terms, self.pack.house_card
        total = sum(term.amount for term in terms if term.source not in ("card", "ability"))
        effects = (ability.effect for ability in cards[against].abilities)
        if not any(isinstance(effect, v.ZeroOpponentPrintedStrength) for effect in effects):
            total += cards[card].strength
        for ability in cards[card].abilities:
            if all(self._holds(side, condition) for condition in ability.when):
                match effect := ability.effect:
                    case v.CardBonus():
                        total += effect.strength
                    case v.SetUnitStrength(whose="own"):
                        raised = effect.value - self.pack.unit[effect.unit].strength
                        total += raised * sum(term.units.count(effect.unit) for term in terms)
                    case v.MultiplyOwnDefenseOrder() if side is self.combat.defender:
                        order = sum(term.amount for term in terms if term.source == "order")
                        total += (effect.factor - 1) * order
        return total

    def _holds(self, side: SideView, condition: v.Condition) -> bool:
        """The conditions on which a card's strength depends. It counts on no others."""
        other = self.rival if side is self.own else self.own
        house, rival = (self.outlook.houses[each.tally.house] for each in (side, other))
        match condition:
            case "attacking" | "defending":
                return (side is self.combat.attacker) == (condition == "attacking")
            case "area_has_castle_or_stronghold":
                return self.combat.area in self.pack.castles
            case "more_power_than_opponent":
                return house.power > rival.power
            case v.CardInOwnDiscard():
                return condition.card in house.discards
            case v.OpponentHigherOnTrack():
                track = self.outlook.view.tracks[condition.track]
                return track.index(rival.id) < track.index(house.id)
        return False
