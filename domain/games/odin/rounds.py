"""The phases of a round, the stops between them, and the end (ODIN-3, ODIN-12.5)."""

from collections.abc import Callable, Iterator

from domain.game import leaders
from domain.games.odin import supply, triggers, wording
from domain.games.odin.agenda import EndAction, Fire, Task, Work
from domain.games.odin.commands import Ready
from domain.games.odin.components import Strip
from domain.games.odin.effects.mountains import summed
from domain.games.odin.effects.phases import collect_bonuses
from domain.games.odin.events import rounds
from domain.games.odin.events.boards import SlotsFilled
from domain.games.odin.holdings import norwegians, settings_of, this_round, total_income
from domain.games.odin.interpreter import Interpreter, perform
from domain.games.odin.puzzle import SILVER, with_slots_filled
from domain.games.odin.run import Run
from domain.games.odin.state import Closing, OpenStrip, Phase, Stop, Stopped, Upcoming, Voyage
from domain.games.odin.turns import begin_turn
from domain.games.odin.vocabulary import DrawWeapons, Replaceable, RunPhase
from domain.options import Option, Question
from domain.secrecy import Seat
from domain.steps import Stage

_RULES: dict[Phase, str] = {
    "new_viking": "ODIN-3.1",
    "harvest": "ODIN-3.2",
    "exploration": "ODIN-3.3",
    "weapons": "ODIN-3.4",
    "actions": "ODIN-3.5",
    "start_player": "ODIN-3.6",
    "income": "ODIN-3.7",
    "breeding": "ODIN-3.8",
    "feast": "ODIN-3.9",
    "bonus": "ODIN-3.10",
    "mountains": "ODIN-3.11",
    "return": "ODIN-3.12",
    "final_placing": "ODIN-3.13",
    "scoring": "ODIN-3.13",
}
_PHASES = tuple(_RULES)
_ROUND, _LAST_ROUND = _PHASES[:12], _PHASES[:9] + _PHASES[12:]
_ISLAND_SILVER = 2


def begin_round(game: Voyage) -> None:
    number = game.state.round + 1
    phases = _LAST_ROUND if number == settings_of(game).rounds else _ROUND
    game.emit(rounds.RoundBegan(number, phases, rule="ODIN-3.1"))


def kept_strips(game: Voyage) -> list[Strip]:
    """Those set aside for the last round."""
    kept = norwegians(game) and settings_of(game).long_strip == "last_round"
    return [strip for strip in game.pack.strips if strip.long and kept]


def open_strip(game: Voyage, rule: str) -> None:
    state, kept = game.state, kept_strips(game)
    if kept and state.round + 1 == settings_of(game).rounds:
        game.emit(rounds.StripOpened(OpenStrip(kept[0].id, kept[0].items), True, rule=rule))
    elif state.strip_pile:
        id = state.strip_pile.next_card(game.chance, "mountain strips")
        items = next(strip.items for strip in game.pack.strips if strip.id == id)
        game.emit(rounds.StripOpened(OpenStrip(id, items), rule=rule))


def stop_to_confirm(game: Voyage, seat: Seat) -> Stop | None:
    """The stop for which a seat that has no decision open may say now that it is ready."""
    state, player = game.state, game.state.players[seat]
    if player.ready:
        return None
    if isinstance(step := state.steps[-1], Stopped):
        return step.before
    if state.phase == "feast":
        return "final_placing" if state.round == settings_of(game).rounds else "bonus"
    return "income" if state.phase in ("actions", "start_player") and player.passed else None


def ready_option(stop: Stop) -> Option:
    return Option(f"Ready for {wording.STOPS[stop]}", Ready())


def _anybody_deciding(game: Voyage) -> bool:
    return any(player.agendas for player in game.state.players)


def _for_everybody(game: Voyage, work: Callable[[Run], None]) -> None:
    """In seat order. A seat that has to decide does not hold up the others."""
    for seat in game.state.order_from(game.state.first):
        run = Interpreter(game, seat)
        work(run)
        run.go()


class BeginPhase(Stage[Voyage, Upcoming]):
    def proceed(self) -> bool:
        game, state, phase = self.game, self.game.state, self.step.phase
        if _anybody_deciding(game):
            return False
        rule, row = _RULES[phase], this_round(game)
        stop = next((each for each in wording.STOPS if each == phase), None)
        game.emit(rounds.PhaseBegan(phase, stop, rule=rule))
        match phase:
            case "new_viking":
                solo = len(state.players) == 1
                count = row.solo_joining if solo else row.vikings - state.players[0].thing
                game.emit(rounds.VikingsJoined(count, rule="ODIN-11.2" if solo else rule))
                self._all(Fire("thing_changed"))
            case "harvest":
                self._all(RunPhase("harvest", level=row.harvest_level))
            case "exploration":
                self._turn_islands(row.turn_letter)
            case "weapons":
                self._all(Replaceable("new_weapon", (DrawWeapons(1),)))
            case "actions":
                begin_turn(game, state.first)
            case "start_player":
                self._all(Fire("phase_end", "actions"))
                if state.last_placer is not None and state.last_placer != state.first:
                    game.emit(rounds.StartPlayerChanged(state.last_placer, rule=rule))
            case "income" | "bonus" | "scoring":
                self._all(Fire("phase_start", phase))
            case "breeding" | "feast":
                self._all(RunPhase(phase))
            case "mountains":
                self._trim_strips()
                open_strip(game, rule)
            case "return":
                self._bring_home()
        return True

    def _all(self, op: Work) -> None:
        for seat in self.game.state.order_from(self.game.state.first):
            perform(self.game, seat, op, _RULES[self.step.phase])

    def _turn_islands(self, letter: str | None) -> None:
        game, others = self.game, []
        tiles = {tile.id: tile for tile in game.pack.exploration_tiles}
        for island in list(game.state.islands) if letter else ():
            if (tile := tiles[island.tile]).letter == letter:
                game.emit(rounds.IslandTurned(tile.id, island.board, tile.back, rule="ODIN-3.3"))
            else:
                others.append(island.board)
        if others:
            game.emit(rounds.SilverWashedUp(tuple(others), _ISLAND_SILVER, rule="ODIN-3.3"))

    def _trim_strips(self) -> None:
        game, task = self.game, Task(EndAction(), "ODIN-3.11")
        if fronts := [strip.items[0] for strip in game.state.strips]:
            game.emit(rounds.StripsTrimmed(summed(fronts), rule=task.rule))
            _for_everybody(
                game, lambda r: triggers.strip_items(r, task, "mountain_removed", fronts)
            )

    def _bring_home(self) -> None:
        game, state = self.game, self.game.state
        if len(state.players) == 1:
            spaces = tuple(id for id, crew in state.occupied.items() if crew.round < state.round)
            game.emit(rounds.CrewsChanged(spaces, rule="ODIN-11.3"))
        else:
            game.emit(rounds.VikingsCameHome(rule="ODIN-3.12"))


class AwaitReady(Stage[Voyage, Stopped]):
    def proceed(self) -> bool:
        game, stop = self.game, self.step.before
        if _anybody_deciding(game) or not all(player.ready for player in game.state.players):
            return False
        game.emit(rounds.AllReady(stop, rule="ODIN-12.5"))
        if stop == "income":
            _for_everybody(game, _pay_income)
        elif stop == "bonus":
            _for_everybody(game, lambda run: collect_bonuses(run, Task(EndAction(), "ODIN-3.10")))
        return True

    def question(self, seat: Seat) -> Question | None:
        if self.game.state.players[seat].ready:
            return None
        what = wording.STOPS[self.step.before]
        return Question(
            f"Place what you wish, then say that you are ready for {what}.", "ODIN-12.5"
        )

    def options(self, seat: Seat) -> Iterator[Option]:
        yield ready_option(self.step.before)


def _pay_income(run: Run) -> None:
    task = Task(Fire("phase_end", "income"), "ODIN-3.7")
    run.tasks.append(task)
    if silver := total_income(run.pack, run.player):
        run.game.emit(rounds.IncomePaid(run.seat, silver, rule=task.rule))
        supply.received(run, task, {SILVER: silver})


class CloseRound(Stage[Voyage, Closing]):
    def proceed(self) -> bool:
        game = self.game
        if _anybody_deciding(game):
            return False
        if game.state.round < settings_of(game).rounds:
            begin_round(game)
            return True
        self._fill_slots()
        totals = [sum(points.values()) for points in game.scores()]
        best = leaders(dict(enumerate(totals)))
        game.emit(rounds.VoyageEnded(best if totals[1:] else (), max(totals), rule="ODIN-13.3"))
        return True

    def _fill_slots(self) -> None:
        game = self.game
        for seat, player in enumerate(game.state.players):
            for index, layout in enumerate(
                with_slots_filled(game.pack, player.boards, player.stock)
            ):
                if items := layout.slots[len(player.boards[index].slots) :]:
                    game.emit(SlotsFilled(seat, index, layout.board, items, rule="ODIN-9.8"))
