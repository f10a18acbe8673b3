"""The phases that each player goes through alone, and that a card can repeat."""

from collections import Counter
from collections.abc import Iterator

from msgspec.structs import replace

from domain.games.odin import puzzle, supply, wording
from domain.games.odin.agenda import (
    BonusOrSilverware,
    ClearTable,
    Fire,
    Grant,
    LayTable,
    Task,
    TopUp,
)
from domain.games.odin.commands import AddSilver, Pick, Serve
from domain.games.odin.effects.picks import Picking
from domain.games.odin.events.boards import FeastServed, PenaltiesGiven, SilverServed
from domain.games.odin.events.stock import AnimalPregnant, YoungBorn
from domain.games.odin.holdings import crops, open_cells
from domain.games.odin.plans import area_of
from domain.games.odin.puzzle import GAP, SILVER, Banquet, Dishes
from domain.games.odin.run import Choice, Rule, Run
from domain.games.odin.state import Voyage
from domain.games.odin.vocabulary import Area, RunPhase
from domain.memo import kept_while
from domain.options import Option
from domain.secrecy import Seat
from domain.words import counted


def collect_bonuses(run: Run, task: Task, area: Area | None = None) -> None:
    """All are fixed before the first is taken. Those that a card may change come last."""
    maid = run.hooks.knacks.get("silverware_bonus")
    grants = []
    run.push(task, Fire("phase_end", "bonus"))
    for layout in run.player.boards:
        where = area_of(run.pack.board[layout.board])
        if area in (None, where) and (items := puzzle.bonuses(run.pack, layout)):
            if maid and where == "house" and sum(items.values()) == 1:
                run.tasks.append(Task(BonusOrSilverware(items), "OCC-5.1", maid))
            else:
                grants.append(Grant(items, bonus=True))
    run.push(task, *grants)


class RunningPhase(Rule[RunPhase]):
    def do(self) -> None:
        run, op, task = self.run, self.op, self.task
        match op.phase:
            case "harvest":
                start, end = Fire("phase_start", "harvest"), Fire("phase_end", "harvest")
                run.push(
                    replace(task, figure=op.level), start, Grant(crops(run.pack, op.level)), end
                )
            case "breeding":
                self._breed()
            case "feast":
                start, end = Fire("phase_start", "feast"), Fire("phase_end", "feast")
                run.push(task, start, LayTable(), end, ClearTable(run.served))
            case "bonus":
                collect_bonuses(run, task, op.area)
                run.push(task, Fire("phase_start", "bonus"))

    def _breed(self) -> None:
        run, why = self.run, self.run.why(self.task, "ODIN-3.8")
        for animal in run.pack.animals:
            mothers = run.player.pregnant.get(animal.id, 0)
            pair = run.player.stock.get(animal.id, 0) >= 2
            if mothers or (pair and animal.breeding == "every_round"):
                run.game.emit(YoungBorn(run.seat, animal.id, mothers or 1, mothers, **why))
                supply.received(run, self.task, {animal.id: mothers or 1})
            elif pair:
                run.game.emit(AnimalPregnant(run.seat, animal.id, **why))


class SwappingBonus(Picking[BonusOrSilverware]):
    rule = "OCC-5.1"

    def question(self) -> str:
        return f"A house yields {wording.items(self.run.pack, self.op.items)}, or silverware."

    def picks(self) -> Iterator[tuple[str, ...]]:
        return ((item,) for item in dict.fromkeys((*self.op.items, "silverware")))

    def take(self, command: Pick) -> None:
        self.run.push(self.task, Grant({command.items[0]: 1}, bonus=True))


def _banquet_of(game: Voyage, seat: Seat) -> Banquet:
    player = game.state.players[seat]
    knacks = game.pack.hooks(player.played).knacks
    lengthwise = {"peas": 2} if "two_peas_lengthwise" in knacks else {}
    return Banquet(game.pack, open_cells(game, player), player.stock, lengthwise)


def _to_serve(game: Voyage, seat: Seat) -> object:
    banquet = _banquet_of(game, seat)
    return banquet.cells, banquet.stock, banquet.lengthwise


@kept_while(_to_serve)
def _suggestion(game: Voyage, seat: Seat) -> Dishes:
    """A search, which every frame asks for while the others serve their feasts."""
    return _banquet_of(game, seat).suggestion()


class Feasting(Choice[LayTable, Serve]):
    rule = "ODIN-10.2"
    answers = (Serve,)

    def start(self) -> bool:
        return True

    def stuck(self) -> bool:
        return False

    def allows_anytime(self) -> bool:
        return True

    def question(self) -> str:
        cells = open_cells(self.run.game, self.run.player)
        return f"Serve a feast on {counted(cells, 'cell')} of your banquet table."

    def offers(self) -> Iterator[Option]:
        yield self._serving(self._banquet(), _suggestion(self.run.game, self.run.seat))
        yield Option("Lay the table yourself…", Serve(), draft=True)

    def narrow(self, draft: Serve) -> Iterator[Option]:
        banquet = self._banquet()
        yield self._serving(banquet, draft.dishes)
        yield from self._additions(banquet, draft)

    def rehearse(self, command: Serve) -> list[Option]:
        """The dishes and their penalties alone. What cards add waits for the real feast."""
        run, banquet = self.run, self._banquet()
        gaps = banquet.check(command.dishes)
        suggested = self._serving(banquet, _suggestion(run.game, run.seat))
        options = [suggested, *self._additions(banquet, command)]
        run.game.emit(FeastServed(run.seat, command.dishes, **self.why()))
        if gaps:
            run.game.emit(PenaltiesGiven(run.seat, gaps, rule="ODIN-10.5"))
        return options

    def check(self, command: Serve) -> None:
        self._banquet().check(command.dishes)

    def take(self, command: Serve) -> None:
        run, gaps = self.run, self._banquet().check(command.dishes)
        run.game.emit(FeastServed(run.seat, command.dishes, **self.why()))
        run.served = dict(Counter(dish.item for dish in command.dishes if dish.item != GAP))
        run.push(self.task, Fire("feast_served"), *[TopUp(gaps)] * bool(gaps))

    def _additions(self, banquet: Banquet, draft: Serve) -> Iterator[Option]:
        for dish in banquet.next_dishes(draft.dishes):
            label = (
                "Leave a gap"
                if dish.item == GAP
                else f"Add {wording.dishes(self.run.pack, [dish])}"
            )
            yield Option(f"{label}…", Serve((*draft.dishes, dish)), draft=True)

    def _banquet(self) -> Banquet:
        return _banquet_of(self.run.game, self.run.seat)

    def _serving(self, banquet: Banquet, dishes: Dishes) -> Option:
        gaps = banquet.check(dishes)
        penalties = counted(gaps, "Thing penalty", "Thing penalties") if gaps else "no penalty"
        return Option(f"Serve {wording.dishes(self.run.pack, dishes)}: {penalties}", Serve(dishes))


class ToppingUp(Choice[TopUp, AddSilver]):
    rule = "OCC-2.7"
    answers = (AddSilver,)

    def question(self) -> str:
        return f"You may add silver to the {counted(self.op.gaps, 'empty cell')} of your table."

    def offers(self) -> Iterator[Option]:
        run = self.run
        silver = run.player.stock.get(SILVER, 0) if "feast_served" in run.hooks.clauses else 0
        for coins in range(min(silver, self.op.gaps), -1, -1):
            yield Option(f"Add {coins or 'no'} silver", AddSilver(coins))

    def take(self, command: AddSilver) -> None:
        run = self.run
        if command.coins:
            run.game.emit(SilverServed(run.seat, command.coins, **self.why()))
        if bare := self.op.gaps - command.coins:
            run.game.emit(PenaltiesGiven(run.seat, bare, rule="ODIN-10.5", cause=self.task.card))


class Clearing(Rule[ClearTable]):
    def do(self) -> None:
        self.run.served = self.op.served
