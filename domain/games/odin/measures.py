"""Quantities and conditions (OCC-3.5)."""

from collections.abc import Callable, Iterator

from domain.games.odin.agenda import Task
from domain.games.odin.components import LONGSHIP, Space
from domain.games.odin.holdings import Have, total_income
from domain.games.odin.puzzle import SILVER
from domain.games.odin.run import Run
from domain.games.odin.scoring import special_tiles
from domain.games.odin.vocabulary import Condition, Quantity, Stat, StatName, Tally


def measure(run: Run, quantity: Quantity, task: Task, have: Have | None = None) -> int:
    if isinstance(quantity, Stat):
        return _STATS[quantity.name](run, task)
    return _tally(run, quantity, have) if isinstance(quantity, Tally) else quantity


def holds(run: Run, condition: Condition, task: Task, have: Have | None = None) -> bool:
    value = measure(run, condition.of, task, have)
    return condition.least <= value and (condition.most is None or value <= condition.most)


def own_crews(run: Run) -> Iterator[tuple[Space, int]]:
    """Where the player's Vikings of this round stand, and how many."""
    for space, crew in run.state.occupied.items():
        if crew.seat == run.seat and crew.round == run.state.round:
            yield run.pack.space[space], crew.vikings


def _tally(run: Run, tally: Tally, have: Have | None) -> int:
    match tally.among:
        case "own":
            among = run.have() if have is None else have
        case "spent":
            among = run.action.spent
        case "received":
            among = run.action.received
        case "served":
            among = run.served
    counts = [among.get(item, 0) for item in run.pack.expanded(tally.items)]
    if tally.how == "kinds":
        return sum(map(bool, counts))
    return min(counts) if tally.how == "sets" else sum(counts)


def _later_cards(run: Run, task: Task) -> int:
    played = run.action.played
    return len(played) - (played.index(task.card) + 1 if task.card in played else 0)


def _printed_silver(run: Run, task: Task) -> int:
    action = run.action
    printed = run.pack.space[action.space].printed_silver if action.space else 0
    return printed if action.received.get(SILVER, 0) >= printed else 0


def _price_by_weapons(run: Run, task: Task) -> int:
    stock = run.player.stock
    halves = 2 * stock.get("long_sword", 0) + stock.get("bow", 0) + stock.get("spear", 0)
    return max(0, (2 * run.pack.ship[LONGSHIP].price - halves) // 2)


def _earlier_in_column_2(run: Run, task: Task) -> int:
    return run.player.columns[: -1 if run.action.vikings else None].count(2)


_STATS: dict[StatName, Callable[[Run, Task], int]] = {
    "round": lambda run, _: run.state.round,
    "players": lambda run, _: len(run.state.players),
    "harvest_level": lambda _, task: task.figure,
    "income": lambda run, _: total_income(run.pack, run.player),
    "special_tiles": lambda run, _: len(special_tiles(run.game, run.player)),
    "exploration_boards": lambda run, _: sum(
        run.pack.board[each.board].kind == "exploration" for each in run.player.boards
    ),
    "ore_on_ships": lambda run, _: sum(ship.ore for ship in run.player.ships),
    "longships_with_2_ore": lambda run, _: sum(
        ship.kind == LONGSHIP and ship.ore >= 2 for ship in run.player.ships
    ),
    "thing_vikings": lambda run, _: run.player.thing,
    "vikings_returned": lambda _, task: task.figure,
    "vikings_crafting": lambda run, _: sum(n for at, n in own_crews(run) if "crafting" in at.tags),
    "vikings_column_2": lambda run, _: sum(n for at, n in own_crews(run) if at.column == 2),
    "vikings_column_3": lambda run, _: sum(n for at, n in own_crews(run) if at.column == 3),
    "earlier_column_2_placements": _earlier_in_column_2,
    "later_cards_played": _later_cards,
    "printed_silver": _printed_silver,
    "rolls_made": lambda run, _: run.action.rolls,
    "boats_used": lambda run, _: run.action.boats,
    "price_by_weapons": _price_by_weapons,
}
