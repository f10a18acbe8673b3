"""The abilities of house cards that have a moment of their own (GOT-14)."""

from domain.games.thrones import board, strength, upkeep
from domain.games.thrones import vocabulary as v
from domain.games.thrones.choices import Carded, or_pass
from domain.games.thrones.commands import ChooseCard, Pass, PlayCard, RemoveOrder, UseAbility
from domain.games.thrones.components import Timing
from domain.games.thrones.events import combat, houses
from domain.games.thrones.selection import Demand, Picked, Selection, so_many
from domain.games.thrones.stages import Answers, Choice
from domain.games.thrones.state import Realm
from domain.games.thrones.steps import Rearming, Resolving
from domain.options import Question


def trigger(game: Realm, *timings: Timing) -> bool:
    """Start the next ability that is due, by timing and then in turn order (GOT-14.2)."""
    state, fight = game.state, game.state.fight
    sides = sorted(fight.sides, key=lambda side: state.turn_order.index(side.house))
    for timing in timings:
        for side, card in ((side, side.card) for side in sides if side.card):
            for n, ability in enumerate(game.pack.house_card[card].abilities):
                if (
                    ability.timing == timing
                    and not isinstance(ability.effect, v.Modifier)
                    and (card, n) not in fight.fired
                    and ability.cost <= state.houses[side.house].power
                    and strength.applies(game, side, ability)
                ):
                    step = Resolving(side.house, ability.effect, ability.rule, card, ability.cost)
                    game.emit(combat.AbilityTriggered(card, n, rule=ability.rule, then=(step,)))
                    return True
    return False


class _Offer(Carded[v.CombatEffect], Choice[Resolving]):
    """An ability that its owner may decline."""

    def rival(self) -> str:
        return self.state.fight.against(self.step.house).house

    def offers(self) -> Answers:
        raise NotImplementedError

    def answers(self) -> Answers:
        return or_pass(self.offers())

    def price(self) -> str:
        return f", paying {self.step.cost} power" if self.step.cost else ""

    def accepted(self, command: object) -> bool:
        """Settles a refusal, or takes the cost."""
        if isinstance(command, Pass):
            self.unaffected()
            return False
        if self.step.cost:
            self.game.emit(houses.PowerDiscarded(self.step.house, self.step.cost, **self.why))
        return True


class CancelCard(_Offer):
    def offers(self) -> Answers:
        card = self.state.fight.side(self.rival()).card
        return {UseAbility(): f"Send {self.pack.names[card]} back{self.price()}"} if card else {}

    def resolve(self, command: UseAbility | Pass) -> None:
        rival = self.state.fight.side(self.rival())
        if self.accepted(command) and rival.card:
            cancelled = combat.CardCancelled(rival.house, rival.card, **self.why)
            self.settle(cancelled, Rearming(rival.house, self.step.cause))


class PlayAnother(Choice[Rearming]):
    def ask(self) -> Question:
        return Question("Your card is cancelled. Play another.", "GOT-14.4")

    def answers(self) -> Answers:
        house = self.step.house
        hand, cancelled = self.state.houses[house].hand, self.state.fight.side(house).card
        others: Answers = {
            PlayCard(id): f"Play {self.pack.names[id]}" for id in hand if id != cancelled
        }
        return others or {Pass(): "Fight without a card"}

    def resolve(self, command: PlayCard | Pass) -> None:
        step, card = self.step, command.card if isinstance(command, PlayCard) else None
        self.settle(combat.CardReplaced(step.house, card, rule="GOT-14.4", cause=step.cause))


class ReplaceCard(_Offer):
    def offers(self) -> Answers:
        others = (id for id in self.state.houses[self.step.house].hand if id != self.step.cause)
        return {PlayCard(id): f"Play {self.pack.names[id]}{self.price()}" for id in others}

    def resolve(self, command: PlayCard | Pass) -> None:
        step = self.step
        if self.accepted(command) and isinstance(command, PlayCard) and step.cause:
            self.game.emit(houses.CardsDiscarded(step.house, (step.cause,), rule=step.rule))
            self.settle(combat.CardReplaced(step.house, command.card, **self.why))


class DrainPower(_Offer):
    def offers(self) -> Answers:
        power = self.state.houses[self.rival()].power
        return {UseAbility(): f"Make your opponent discard {power} power{self.price()}"}

    def resolve(self, command: UseAbility | Pass) -> None:
        if self.accepted(command):
            power = self.state.houses[self.rival()].power
            self.settle(houses.PowerDiscarded(self.rival(), power, **self.why))


class DiscardRivalCard(_Offer):
    def offers(self) -> Answers:
        hand = self.state.houses[self.rival()].hand
        return {ChooseCard(id): f"Discard {self.pack.names[id]}" for id in hand}

    def resolve(self, command: ChooseCard | Pass) -> None:
        if self.accepted(command) and isinstance(command, ChooseCard):
            self.settle(houses.CardsDiscarded(self.rival(), (command.card,), **self.why))
            upkeep.refill_hand(self.game, self.rival())


class RemoveRivalOrder(Carded[v.RemoveOpponentOrder], Choice[Resolving]):
    def answers(self) -> Answers:
        fight, names = self.state.fight, self.pack.names
        rival, near = fight.against(self.step.house).house, self.pack.area[fight.area].adjacent
        found: Answers = {
            RemoveOrder(area): f"Remove {names[laid.order]} in {names[area]}"
            for area, laid in self.state.orders.items()
            if laid.house == rival and (self.effect.where == "anywhere" or area in near)
        }
        return or_pass(found) if self.effect.optional or not found else found

    def resolve(self, command: RemoveOrder | Pass) -> None:
        if isinstance(command, Pass):
            self.unaffected()
        else:
            self.settle(upkeep.removal(self.game, command.area, **self.why))


class DestroyRivalUnit(Carded[v.DestroyOpponentUnit], Selection[Resolving]):
    verb = "Destroy"

    def demand(self) -> Demand:
        fight = self.state.fight
        rival = fight.against(self.step.house)
        pieces = board.pieces_in(fight.area, self.state.force(rival.house, fight.area))
        shielded = strength.modifiers(self.game, rival, v.PreventCasualties)
        return so_many([p for p in pieces if p.unit == self.effect.unit], 0 if shielded else 1)

    def resolve(self, picked: Picked) -> None:
        rival = self.state.fight.against(self.step.house).house
        if picked:
            self.settle(houses.UnitsDestroyed(rival, picked, **self.why))
        else:
            self.passed(rival, "effect", self.step.rule)
