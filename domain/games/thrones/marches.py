"""Marches, and asking for support against a neutral force (GOT-11, GOT-17)."""

from collections.abc import Iterator
from itertools import combinations

from domain.games.thrones import combat, upkeep, wording
from domain.games.thrones.commands import March, Support
from domain.games.thrones.ending import won_by_castles
from domain.games.thrones.events import orders as events
from domain.games.thrones.events.rounds import PhaseBegan
from domain.games.thrones.routes import Moves, Route
from domain.games.thrones.stages import Answers, Choice, Lap
from domain.games.thrones.state import Plea, Tally
from domain.games.thrones.steps import Consolidating, Marching, Pleading
from domain.messages import Command
from domain.options import Option, Question
from domain.packs import named
from domain.refusals import Refused, chosen
from domain.secrecy import Seat


class ResolveMarch(Lap[Marching]):
    kind = "march"

    def proceed(self) -> bool:
        if plea := self.state.plea:
            self._assault(plea)
            return True
        if won_by_castles(self.game):
            return True
        if self.turn is None:
            self.settle(PhaseBegan("consolidation", rule="GOT-15.1"), Consolidating())
            return True
        first, *others = self.origins()
        if others or any((route := self._route(first)).additions(())):
            return False
        self.automatic = True
        self._march(route, (), leave_token=False)
        return True

    def ask(self) -> Question:
        return Question("Resolve one of your marches.", "GOT-11.1")

    def options(self, seat: Seat) -> Iterator[Option]:
        for origin in self.origins():
            yield Option(f"March from {self.pack.names[origin]}…", March(origin), draft=True)

    def narrow(self, seat: Seat, draft: Command) -> Iterator[Option]:
        if not isinstance(draft, March) or draft.leave_token is not None:
            return
        names, origin, moves = self.pack.names, draft.origin, draft.moves
        route = self._route(origin)
        route.check_draft(moves)
        if route.is_whole(moves):
            label = (
                f"March {wording.moves(self.pack, moves)}" if moves else f"Stay in {names[origin]}"
            )
            yield Option(label, March(origin, moves, leave_token=False))
            if not route.token_objection(moves):
                yield Option(f"{label}, leaving a power token", March(origin, moves, True))
        for move in route.additions(moves):
            verb = "against" if move.to in route.hostile else "to"
            label = f"Send a {names[move.unit]} {verb} {names[move.to]}…"
            yield Option(label, March(origin, (*moves, move)), draft=True)

    def handle(self, seat: Seat, command: Command) -> None:
        if not isinstance(command, March):
            raise self.not_now(seat)
        route, moves = self._route(command.origin), command.moves
        route.check(moves)
        leave_token = chosen(command.leave_token, "whether to leave a power token")
        if leave_token and (objection := route.token_objection(moves)):
            raise Refused("GOT-11.7", objection)
        area = route.target(moves)
        if area is None or area not in self.state.neutrals:
            self._march(route, moves, leave_token)
            return
        plea = Plea(route.house, route.origin, moves, leave_token, area)
        if _tally(route, plea).total >= self.state.neutrals[area]:
            self._assault(plea)
        else:
            then = (Pleading(tuple(route.helpers(area))),)
            self.game.emit(events.HelpSought(plea, rule="GOT-17.4", then=then))

    def _route(self, origin: str) -> Route:
        if origin not in self.origins():
            raise Refused("GOT-11.1", f"You have no march in {named(self.pack, origin)}.")
        return Route(self.game, self.house(), origin)

    def _assault(self, plea: Plea) -> None:
        route, force = self._route(plea.origin), self.state.neutrals[plea.area]
        if (tally := _tally(route, plea)).total < force:
            self.game.emit(events.NeutralForceHeld(plea.area, force, tally, rule="GOT-17.4"))
        else:
            self.game.emit(events.NeutralForceBeaten(plea.area, force, tally, rule="GOT-17.3"))
            self._march(route, plea.moves, plea.leave_token)

    def _march(self, route: Route, moves: Moves, leave_token: bool) -> None:
        game, house, origin, target = self.game, route.house, route.origin, route.target(moves)
        defender = route.defender(target) if target else None
        embattled = target if defender else None
        made = events.MarchMade(house, origin, moves, embattled, rule="GOT-11.2")
        self.settle(made, self.following())
        if leave_token:
            game.emit(events.PowerTokenLeft(house, origin, rule="GOT-11.7"))
        for move in moves:
            if move.to != embattled:
                upkeep.oust_token(game, house, move.to)
        if embattled and defender:
            units = tuple(move.unit for move in moves if move.to == embattled)
            combat.begin(game, house, defender, embattled, origin, route.order, units)
        upkeep.clear_ports(game)


class AnswerPlea(Choice[Pleading]):
    """Houses are asked only while their answers can still decide the matter."""

    @property
    def plea(self) -> Plea:
        if self.state.plea is None:
            raise LookupError("nobody has asked for support")
        return self.state.plea

    def house(self) -> str:
        return self.step.houses[0]

    def ask(self) -> Question:
        house, area = wording.leader(self.game, self.plea.house), self.pack.names[self.plea.area]
        return Question(f"Do you support {house} against the neutral force in {area}?", "GOT-17.4")

    def answers(self) -> Answers:
        areas = self._route().helpers(self.plea.area)[self.house()]
        return {
            Support(given): f"Support from {wording.names(self.pack, given)}" if given else "Refuse"
            for size in range(len(areas), -1, -1)
            for given in combinations(areas, size)
        }

    def resolve(self, command: Support) -> None:
        route, plea = self._route(), self.plea.with_support(command.attacker)
        rest, helpers = self.step.houses[1:], route.helpers(plea.area)
        hoped = plea.with_support(tuple(area for house in rest for area in helpers[house]))
        force = self.state.neutrals[plea.area]
        undecided = _tally(route, plea).total < force <= _tally(route, hoped).total
        answer = events.HelpAnswered(self.house(), command.attacker, rule="GOT-17.4")
        self.settle(answer, *([Pleading(rest)] if undecided else []))

    def _route(self) -> Route:
        return Route(self.game, self.plea.house, self.plea.origin)


def _tally(route: Route, plea: Plea) -> Tally:
    units = [move.unit for move in plea.moves if move.to == plea.area]
    return route.assault(plea.area, units, plea.support)
