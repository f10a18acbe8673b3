"""Ships at work: what an action needs in the bay, exploring and emigrating (ODIN-7)."""

from collections.abc import Iterator, Sequence

from domain.games.odin import supply, wording
from domain.games.odin.commands import Pick
from domain.games.odin.components import KNARR, LONGSHIP, ORE
from domain.games.odin.effects.goods import cost_of
from domain.games.odin.effects.picks import Picking
from domain.games.odin.events.actions import Emigrated, IslandClaimed
from domain.games.odin.events.stock import ShipArmed
from domain.games.odin.holdings import Have, changed, in_play, open_cells
from domain.games.odin.puzzle import SILVER
from domain.games.odin.run import Rule, Run
from domain.games.odin.state import Island
from domain.games.odin.vocabulary import Emigrate, Explore, Launch, Sail
from domain.refusals import Refused
from domain.words import listed


def ships_used(run: Run, any_of: tuple[str, ...], count: int, have: Have) -> tuple[str, ...]:
    """Longships sail first, since cards may reward their use."""
    if LONGSHIP in any_of and KNARR not in any_of and "knarr_as_longship" in run.hooks.knacks:
        any_of = (*any_of, KNARR)
    ships = [kind for kind in any_of for _ in range(have.get(kind, 0))]
    if len(ships) < count:
        needed = listed([wording.amount(run.pack, kind, count) for kind in any_of], "or")
        raise Refused("ODIN-5.12", f"That needs {needed} in your bay.")
    return tuple(sorted(ships, key=LONGSHIP.__ne__)[:count])


class Sailing(Rule[Sail]):
    def foresee(self, have: Have) -> Sequence[Have]:
        ships_used(self.run, self.op.any_of, self.op.count, have)
        return (have,)

    def do(self) -> None:
        run = self.run
        if run.can((self.op,), self.task):
            run.note(ships=ships_used(run, self.op.any_of, self.op.count, run.have()))


class Launching(Rule[Launch]):
    def foresee(self, have: Have) -> Sequence[Have]:
        supply.check_affordable(self.run, {ORE: self.op.ore}, have, "OCC-5.1")
        supply.check_available(self.run, self.task, self.op.ship, 1, have)
        return (changed(have, {ORE: -self.op.ore, self.op.ship: 1}),)

    def do(self) -> None:
        run, op = self.run, self.op
        if run.can((op,), self.task):
            supply.gain(run, self.task, {op.ship: 1})
            berth = len(run.player.ships) - 1
            run.game.emit(ShipArmed(run.seat, op.ship, berth, op.ore, **run.why(self.task)))


class Exploring(Picking[Explore]):
    rule = "ODIN-7.6"
    decline_label = "Do not explore"

    def foresee(self, have: Have) -> Sequence[Have]:
        ships_used(self.run, self.op.ships, 1, have)
        if not self._islands():
            raise Refused(self.rule, "No exploration board is in reach of this space.")
        return (have,)

    def question(self) -> str:
        return "Choose an exploration board."

    def picks(self) -> list[tuple[str, ...]]:
        able = self.run.can((self.op,), self.task)
        return [(island.board,) for island in self._islands() if able]

    def label(self, pick: tuple[str, ...]) -> str:
        silver = self._silver_on(pick[0])
        return f"Explore {self.name(pick[0])}" + (f", with {silver} silver" if silver else "")

    def take(self, command: Pick) -> None:
        run, (board,) = self.run, command.items
        silver = self._silver_on(board)
        run.note(ships=ships_used(run, self.op.ships, 1, run.have()))
        run.game.emit(IslandClaimed(run.seat, board, silver, **self.why()))
        supply.really_did(run, self.task, "exploration")
        supply.received(run, self.task, {board: 1} | ({SILVER: silver} if silver else {}))

    def _islands(self) -> list[Island]:
        run = self.run
        if run.action.column == 1 and "explore_anywhere" in run.hooks.knacks:
            return run.state.islands
        return [i for i in run.state.islands if run.pack.board[i.board].tier in self.op.tiers]

    def _silver_on(self, board: str) -> int:
        return next(each.silver for each in self.run.state.islands if each.board == board)


class Emigrating(Picking[Emigrate]):
    rule = "ODIN-7.4"
    decline_label = "Do not emigrate"

    def foresee(self, have: Have) -> Sequence[Have]:
        run, rule, kinds = self.run, self._rule(), self._kinds()
        if not (ships := [each for each in kinds if have.get(each, 0) > 0]):
            names = listed(map(self.name, kinds), "or")
            raise Refused(rule, f"Emigrating takes a {names}, and you have none.")
        supply.check_affordable(run, cost := self._cost(), have, rule)
        if not (ships := [each for each in ships if self._has_room(each)]):
            raise Refused(rule, "Your banquet table has no room for these emigrants.")
        return [changed(have, cost | {each: 1}, -1) for each in ships]

    def question(self) -> str:
        return "Choose the ship that emigrates."

    def picks(self) -> Iterator[tuple[str, ...]]:
        if self.run.can((self.op,), self.task):
            have = self.run.have()
            yield from (
                (each,) for each in self._kinds() if have.get(each) and self._has_room(each)
            )

    def label(self, pick: tuple[str, ...]) -> str:
        cost = f" for {wording.items(self.run.pack, self._cost())}" if self._cost() else ""
        return f"Emigrate with a {self.name(pick[0])}{cost}"

    def take(self, command: Pick) -> None:
        run, (ship,) = self.run, command.items
        supply.pay(run, self.task, self._cost())
        berth = supply.by_ore(run.player, ship)[-1]
        run.game.emit(Emigrated(run.seat, ship, berth, **run.why(self.task, self._rule())))
        if not self.op.small:
            run.note(ships=(*run.action.ships, ship))
            supply.really_did(run, self.task, "emigration")

    def _rule(self) -> str:
        return "ODIN-7.5" if self.op.small else self.rule

    def _kinds(self) -> list[str]:
        run, size = self.run, "small" if self.op.small else "large"
        ships = run.pack.ships
        return [s.id for s in ships if s.berth == size and in_play(run.game, s.emigration_set)]

    def _has_room(self, ship: str) -> bool:
        run = self.run
        return run.pack.ship[ship].emigration_cells <= open_cells(run.game, run.player)

    def _cost(self) -> dict[str, int]:
        return {} if self.op.small else cost_of(self.run, self.task, {SILVER: self.run.state.round})
