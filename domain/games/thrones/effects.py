"""The effects of cards that need no choice."""

from domain.game import leaders
from domain.games.thrones import board, objectives, upkeep
from domain.games.thrones import vocabulary as v
from domain.games.thrones.events import houses, westeros
from domain.games.thrones.events.base import Fact
from domain.games.thrones.events.objectives import PointsLost
from domain.games.thrones.stages import Scene
from domain.games.thrones.steps import Bidding, Reconciling, Resolving


class Befall(Scene[Resolving]):
    def proceed(self) -> bool:
        step = self.step
        if event := self._event():
            self.settle(event, *event.then)
        else:
            self.passed(step.house, "effect", step.rule)
        return True

    def _event(self) -> Fact | None:
        game, state, step = self.game, self.state, self.step
        house, own, rule, cause = step.house, state.houses[step.house], step.rule, step.cause
        match effect := step.effect:
            case v.ForbidOrders():
                return westeros.OrdersBanned(effect.orders, rule=rule, cause=cause)
            case v.SetWildlingTrack():
                return westeros.WildlingsMoved(effect.value, rule=rule, cause=cause)
            case v.WildlingAttack():
                return self._attack(state.wildlings, tuple(state.turn_order))
            case v.AttackAgain():
                others = tuple(each for each in state.turn_order if each != house)
                return self._attack(effect.strength, others)
            case v.AdjustSupply():
                lands = board.lands_of(game, house)
                return self._supply(sum(self.pack.area[id].supply for id in lands))
            case v.ShiftSupply():
                return self._supply(own.supply + effect.amount)
            case v.CollectPower():
                return upkeep.gain(game, house, self._income(effect.ports), rule, cause)
            case v.GainPower():
                return upkeep.gain(game, house, effect.amount, rule, cause)
            case v.RefundBid():
                return upkeep.gain(game, house, state.bids.get(house, 0), rule, cause)
            case v.GainPowerPerOpponentStrength():
                card = state.fight.against(house).card
                printed = self.pack.house_card[card].strength if card else 0
                return upkeep.gain(game, house, printed * effect.factor, rule, cause)
            case v.DiscardPower():
                amount = own.power if effect.amount == "all" else min(effect.amount, own.power)
                return houses.PowerDiscarded(house, amount, rule=rule, cause=cause)
            case v.LoseVictoryPoint() if len(own.scored) >= effect.min_scored_objectives:
                points = min(effect.amount, own.victory_points)
                return PointsLost(house, points, rule=rule, cause=cause)
            case v.ReclaimDiscards() if own.discards:
                return houses.CardsRegained(house, tuple(own.discards), rule=rule, cause=cause)
            case v.DiscardStrongestCards():
                best = leaders({id: self.pack.house_card[id].strength for id in own.hand})
                if len(best) < len(own.hand):
                    return houses.CardsDiscarded(house, best, rule=rule, cause=cause)
            case v.DrawThenReturnObjective():
                return objectives.draw_to_return(game, rule, cause)
        return None

    def _attack(self, strength: int, bidders: tuple[str, ...]) -> Fact:
        then = (Bidding("wildlings", bidders, strength),)
        return westeros.WildlingsAttacked(
            strength, rule="GOT-8.1", cause=self.step.cause, then=then
        )

    def _supply(self, level: int) -> Fact:
        step, limits = self.step, self.pack.constants.army_limits.value
        level = max(0, min(level, len(limits) - 1))
        fed = board.fits(board.sizes_of(self.game, step.house).values(), limits[level])
        then = () if fed else (Reconciling(step.house),)
        return houses.SupplySet(step.house, level, rule=step.rule, cause=step.cause, then=then)

    def _income(self, ports: bool) -> int:
        game, house = self.game, self.step.house
        icons = sum(self.pack.area[id].power for id in board.lands_of(game, house))
        return icons + sum(
            self.state.force(house, port.id).size > 0
            and not board.is_hostile_sea(game, house, port.sea)
            for port in (self.pack.ports if ports else ())
        )
