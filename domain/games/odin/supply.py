"""Moving things between a player and the supplies, with the record and triggers that follow."""

from collections.abc import Mapping

from domain.games.odin import wording
from domain.games.odin.agenda import BuildShed, Task
from domain.games.odin.components import SHED
from domain.games.odin.events import boards, stock
from domain.games.odin.events.rounds import ReadyLapsed
from domain.games.odin.holdings import Have, changed, free_berths
from domain.games.odin.puzzle.components import RANDOM_WEAPON
from domain.games.odin.run import Run
from domain.games.odin.state import Player
from domain.games.odin.triggers import for_each_piece
from domain.games.odin.vocabulary import ANY_WEAPON, SHIP_ORE, Tag
from domain.packs import copies
from domain.refusals import Refused, passes


def check_available(run: Run, task: Task, item: str, count: int, have: Have) -> None:
    """For a ship, a building or a special tile."""
    pack, state = run.pack, run.state
    if item in pack.ship:
        if free_berths(pack, have, item) < count:
            raise Refused("ODIN-7.1", f"Your bay has no free berth for a {pack.item_names[item]}.")
    elif item in pack.special_tile:
        if item not in state.special_tiles:
            raise Refused("ODIN-1.3", f"The {pack.item_names[item]} is not on offer.")
    elif state.buildings.get(item, 0) < count and not _artisan_will_do(run, task, item):
        raise Refused("ODIN-8.1", f"No {pack.item_names[item]} is left in the supply.")


def check_affordable(run: Run, cost: Mapping[str, int], have: Have, rule: str) -> None:
    for item, count in cost.items():
        held = have.get(item, 0)
        if item == ANY_WEAPON:
            held = sum(have.get(each, 0) for each in run.pack.weapon_ids)
        elif item == SHIP_ORE:
            held = sum(ship.ore for ship in run.player.ships if ship.kind == "longship")
        if held < count:
            needed = wording.amount(run.pack, item, count)
            raise Refused(rule, f"That takes {needed}, and you have {held or 'none'}.")


def gain(run: Run, task: Task, items: Mapping[str, int], *, bonus: bool = False) -> None:
    """What is not available is lost."""
    pack, why = run.pack, run.why(task)
    other = (RANDOM_WEAPON, *pack.weapon_ids)
    got = {item: n for item, n in items.items() if item not in pack.limited and item not in other}
    if got:
        run.game.emit(stock.GoodsGained(run.seat, dict(got), **why))
    for item in copies((item, n) for item, n in items.items() if item not in got):
        if item == RANDOM_WEAPON:
            draw_weapons(run, task, 1)
        elif _take_weapon(run, task, item) if item in other else _take_limited(run, task, item):
            got[item] = got.get(item, 0) + 1
    received(run, task, got, bonus=bonus)


def received(run: Run, task: Task, items: dict[str, int], *, bonus: bool = False) -> None:
    """For everything that has newly entered a player's stock, by whatever event."""
    if not items:
        return
    if task.own:
        run.note(received=changed(run.action.received, items))
    if run.player.ready and not run.anytime:
        run.game.emit(ReadyLapsed(run.seat, rule="ODIN-12.5"))
    for_each_piece(run, task, "gained", items, bonus=bonus)


def really_did(run: Run, task: Task, tag: Tag) -> None:
    if task.own:
        run.note(done=(*run.action.done, tag))


def pay(run: Run, task: Task, cost: Mapping[str, int]) -> None:
    pack, seat, why = run.pack, run.seat, run.why(task)
    weapons = copies((item, n) for item, n in cost.items() if item in pack.weapon_ids)
    goods = {item: n for item, n in cost.items() if item not in pack.ship and item not in weapons}
    if goods:
        run.game.emit(stock.GoodsPaid(seat, goods, **why))
    if weapons:
        run.game.emit(stock.WeaponsSpent(seat, weapons, **why))
    for ship in copies((item, n) for item, n in cost.items() if item in pack.ship):
        run.game.emit(stock.ShipGivenUp(seat, ship, by_ore(run.player, ship)[-1], **why))
    if task.own and cost:
        run.note(spent=changed(run.action.spent, dict(cost)))


def by_ore(player: Player, kind: str) -> list[int]:
    """The berths of one kind of ship, the best armed first. The last is the one to give up."""
    berths = [index for index, ship in enumerate(player.ships) if ship.kind == kind]
    return sorted(berths, key=lambda index: -player.ships[index].ore)


def draw_weapons(run: Run, task: Task, count: int) -> None:
    state, game = run.state, run.game
    while count and (state.weapons or state.weapon_discards):
        if not state.weapons:
            game.emit(stock.WeaponsReshuffled(rule="ODIN-1.5"))
        drawn = state.weapons.next_cards(game.chance, "weapons", count)
        game.emit(stock.WeaponsDrawn(run.seat, drawn, **run.why(task)))
        received(run, task, {each: drawn.count(each) for each in drawn})
        count -= len(drawn)


def _take_weapon(run: Run, task: Task, weapon: str) -> bool:
    from_pile = weapon not in run.state.weapon_discards
    if from_pile and weapon not in run.state.weapons.loose:
        return False
    run.game.emit(stock.WeaponTaken(run.seat, weapon, from_pile, **run.why(task)))
    return True


def _take_limited(run: Run, task: Task, item: str) -> bool:
    if not passes(check_available, run, task, item, 1, run.have()):
        return False
    if item in run.pack.special_tile:
        run.game.emit(stock.SpecialTileTaken(run.seat, item, **run.why(task)))
    elif item in run.pack.ship:
        run.game.emit(stock.ShipGained(run.seat, item, **run.why(task)))
        really_did(run, task, "build_ship")
    else:
        if _artisan_will_do(run, task, item):
            run.push(task, BuildShed())
        else:
            run.game.emit(boards.BuildingRaised(run.seat, item, **run.why(task)))
        really_did(run, task, "build_house")
    return True


def _artisan_will_do(run: Run, task: Task, item: str) -> bool:
    return item == SHED and task.own and run.player.artisan_tile is not None
