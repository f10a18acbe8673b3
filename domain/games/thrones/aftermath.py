"""A combat once it has a winner: casualties, retreat, advance and discards (GOT-12.11, GOT-13)."""

from domain.games.thrones import board, strength, upkeep
from domain.games.thrones import vocabulary as v
from domain.games.thrones.abilities import trigger
from domain.games.thrones.choices import or_pass
from domain.games.thrones.commands import Pass, Retreat
from domain.games.thrones.events import combat as events
from domain.games.thrones.events.houses import CardsDiscarded, UnitsDestroyed
from domain.games.thrones.events.rounds import HousePassed
from domain.games.thrones.selection import Demand, Picked, Selection, so_many
from domain.games.thrones.stages import Answers, Choice, Scene
from domain.games.thrones.state import Outcome, Piece, Realm, Side
from domain.games.thrones.steps import (
    Advancing,
    AnyStep,
    Bleeding,
    Closing,
    Losing,
    Retreating,
    Withdrawing,
)
from domain.messages import Command
from domain.options import Question
from domain.refusals import Refused
from domain.words import counted


def _outcome(game: Realm) -> Outcome:
    if (outcome := game.state.fight.outcome) is None:
        raise LookupError("the combat has no winner yet")
    return outcome


def _loser(game: Realm) -> Side:
    return game.state.fight.against(_outcome(game).winner)


def _fighters(game: Realm, house: str) -> list[Piece]:
    """A side's unrouted units."""
    area = game.state.fight.area
    return [Piece(area, unit) for unit in game.state.force(house, area).units]


def _surplus(game: Realm, house: str, to: str) -> int:
    """How many of a side's units an area cannot take (GOT-13.3)."""
    count = len(_fighters(game, house))
    return count - board.room(game, house, to, count, leaving=game.state.fight.area)


def _going(game: Realm, way: Withdrawing) -> list[AnyStep]:
    lost = _surplus(game, way.house, way.to)
    steps: list[AnyStep] = [Losing(way.house, lost, "GOT-13.3")] if lost else []
    return [*steps, way] if lost < len(_fighters(game, way.house)) else steps


class CountCasualties(Scene[Bleeding]):
    def proceed(self) -> bool:
        game, fight = self.game, self.state.fight
        if trigger(game, "outcome"):
            return True
        outcome, loser = _outcome(game), _loser(game)
        self._destroy_helpless(loser)
        tallies = {each.house: each for each in (outcome.attacker, outcome.defender)}
        swords, forts = tallies[outcome.winner].swords, tallies[loser.house].forts
        left = {side.house: len(_fighters(game, side.house)) for side in fight.sides}
        wounds = [(loser, swords - forts, "GOT-12.12")]
        wounds += [
            (s, tallies[fight.against(s.house).house].skulls, "GOT-18.4") for s in fight.sides[::-1]
        ]
        losses = []
        for side, count, rule in wounds:
            count = min(count, left[side.house])
            if count > 0 and not strength.modifiers(game, side, v.PreventCasualties):
                losses.append(Losing(side.house, count, rule))
                left[side.house] -= count
        slain = sum(each.count for each in losses if each.rule == "GOT-12.12")
        shield = loser.card if strength.modifiers(game, loser, v.PreventCasualties) else None
        herds = strength.modifiers(game, fight.side(outcome.winner), v.ChooseOpponentRetreatArea)
        retreat = (
            [Retreating(outcome.winner if herds else loser.house)] if left[loser.house] else []
        )
        counted = events.CasualtiesCounted(
            loser.house, swords, forts, slain, rule="GOT-12.12", cause=shield
        )
        self.settle(counted, *losses, *retreat, Advancing())
        return True

    def _destroy_helpless(self, loser: Side) -> None:
        game, fight = self.game, self.state.fight
        pieces = board.pieces_in(fight.area, self.state.force(loser.house, fight.area))
        if doomed := [p for p in pieces if p.routed or not self.pack.unit[p.unit].can_retreat]:
            game.emit(UnitsDestroyed(loser.house, tuple(doomed), rule="GOT-12.11"))
        if loser is fight.defender and fight.area in self.state.garrisons:
            game.emit(events.GarrisonFell(fight.area, rule="GOT-17.2"))


class TakeLosses(Selection[Losing]):
    def ask(self) -> Question:
        step, area = self.step, self.pack.names[self.state.fight.area]
        why = {"GOT-12.12": "to swords", "GOT-18.4": "to a skull"}.get(
            step.rule, "for want of room"
        )
        return Question(f"Lose {counted(step.count, 'unit')} in {area} {why}.", step.rule)

    def demand(self) -> Demand:
        return so_many(_fighters(self.game, self.step.house), self.step.count)

    def resolve(self, picked: Picked) -> None:
        self.settle(UnitsDestroyed(self.step.house, picked, rule=self.step.rule))


class ChooseRetreat(Choice[Retreating]):
    """A winner who may choose can decline only where that gives what it could not pick itself."""

    def house(self) -> str:
        return self.step.chooser

    def ask(self) -> Question:
        names, fight, loser = self.pack.names, self.state.fight, _loser(self.game)
        area = names[fight.area]
        if self.step.chooser != loser.house:
            return Question(f"Choose where your opponent retreats from {area}.", "GOT-14.16")
        rule = "GOT-13.1" if loser is fight.attacker else "GOT-13.2"
        return Question(f"You have lost in {area}. Choose where you retreat.", rule)

    def proceed(self) -> bool:
        if self._refuges():
            return super().proceed()
        house = _loser(self.game).house
        self.settle(UnitsDestroyed(house, tuple(_fighters(self.game, house)), rule="GOT-13.4"))
        return True

    def answers(self) -> Answers:
        house = _loser(self.game).house
        losses = {area: _surplus(self.game, house, area) for area in self._refuges()}
        fewest = min(losses.values())
        cost = f", losing {counted(fewest, 'unit')}" if fewest else ""
        best = [area for area, lost in losses.items() if lost == fewest]
        answers: Answers = {Retreat(id): f"Retreat to {self.pack.names[id]}{cost}" for id in best}
        fight = self.state.fight
        if house == fight.attacker.house and fight.origin not in best:
            return or_pass(answers, "Do not choose the retreat")
        return answers

    def explain(self, command: Command) -> None:
        if isinstance(command, Retreat) and command.to in self._refuges():
            raise Refused("GOT-13.3", "Another retreat would cost fewer units.")

    def resolve(self, command: Retreat | Pass) -> None:
        house, chooser, rule = _loser(self.game).house, self.step.chooser, self.ask().rule
        cause = None if chooser == house else self.state.fight.side(chooser).card
        if isinstance(command, Pass):
            self.settle(HousePassed(chooser, "ability", rule=rule, cause=cause), Retreating(house))
            return
        chosen = events.RetreatChosen(chooser, command.to, rule=rule, cause=cause)
        self.settle(chosen, *_going(self.game, Withdrawing(house, command.to, True, "GOT-13.5")))

    def _refuges(self) -> list[str]:
        game, fight, loser = self.game, self.state.fight, _loser(self.game)
        areas = [fight.origin] if loser is fight.attacker else []
        if loser is fight.defender or self.step.chooser != loser.house:
            around = board.destinations(game, loser.house, fight.area)
            areas += [id for id in around if id != fight.origin and id not in self.state.neutrals]
        return [id for id in areas if board.controller(game, id) in (None, loser.house)]


class Withdraw(Scene[Withdrawing]):
    def proceed(self) -> bool:
        step = self.step
        units = tuple(piece.unit for piece in _fighters(self.game, step.house))
        self.settle(events.UnitsWithdrew(step.house, units, step.to, step.routed, rule=step.rule))
        return True


class Advance(Scene[Advancing]):
    def proceed(self) -> bool:
        game, state, fight = self.game, self.state, self.state.fight
        if fight.area in state.orders and fight.area not in state.forces:
            game.emit(upkeep.removal(game, fight.area, "GOT-13.6"))
        if not fight.force.size:
            self._discard()
        elif repelled := strength.modifiers(game, fight.defender, v.AttackerReturnsToOrigin):
            house, rule = fight.attacker.house, repelled[0][1]
            then = tuple(_going(game, Withdrawing(house, fight.origin, False, rule)))
            game.emit(events.AttackRepelled(house, rule=rule, cause=fight.defender.card, then=then))
        else:
            self._enter()
        return True

    def _enter(self) -> None:
        game, fight = self.game, self.state.fight
        house, units = fight.attacker.house, tuple(fight.force.units)
        upkeep.oust_token(game, house, fight.area)
        if carried := strength.modifiers(game, fight.attacker, v.CarryMarchOrderIntoArea):
            order, rule, cause = fight.order, carried[0][1], fight.attacker.card
            game.emit(events.AreaTaken(house, fight.area, units, order, rule=rule, cause=cause))
        else:
            game.emit(events.AreaTaken(house, fight.area, units, rule="GOT-13.6"))

    def _discard(self) -> None:
        sides = self.state.fight.sides
        *first, last = (
            CardsDiscarded(s.house, (s.card,), rule="GOT-13.7") for s in sides if s.card
        )
        for event in first:
            self.game.emit(event)
        self.settle(last, Closing())
        for side in sides:
            upkeep.refill_hand(self.game, side.house)


class CloseCombat(Scene[Closing]):
    def proceed(self) -> bool:
        if not trigger(self.game, "discard", "after_combat"):
            self.settle(events.CombatEnded(self.state.fight.area, rule="GOT-12.1"))
            upkeep.clear_ports(self.game)
        return True
