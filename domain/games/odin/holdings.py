"""What a player has, and what is left for them to get."""

from domain.games.odin.agenda import LayTable
from domain.games.odin.components import OdinPack, Round
from domain.games.odin.puzzle import income
from domain.games.odin.state import OdinSettings, Player, Upcoming, Voyage
from domain.games.odin.vocabulary import HAND_CARD

Have = dict[str, int]
"""Everything that a player owns and has not placed, by item, with the size of their hand."""

_FEAST_TO_COME = Upcoming("feast")


def settings_of(game: Voyage) -> OdinSettings:
    settings: OdinSettings = game.setup.settings
    return settings


def norwegians(game: Voyage) -> bool:
    return game.setup.variant == "norwegians"


def in_play(game: Voyage, box: str) -> bool:
    return box == "base" or norwegians(game)


def this_round(game: Voyage) -> Round:
    return game.pack.schedule[settings_of(game).rounds, game.state.round]


def owned(player: Player) -> Have:
    have = player.stock | {HAND_CARD: len(player.hand)}
    for ship in player.ships:
        have[ship.kind] = have.get(ship.kind, 0) + 1
    for layout in player.boards:
        have[layout.board] = have.get(layout.board, 0) + 1
    return have


def changed(have: Have, items: dict[str, int], sign: int = 1) -> Have:
    after = have.copy()
    for item, count in items.items():
        after[item] = after.get(item, 0) + sign * count
    return after


def free_berths(pack: OdinPack, have: Have, ship: str) -> int:
    size = pack.ship[ship].berth
    berths = pack.constants.small_berths if size == "small" else pack.constants.large_berths
    return berths - sum([have.get(each.id, 0) for each in pack.ships if each.berth == size])


def open_cells(game: Voyage, player: Player) -> int:
    """Of the banquet table (ODIN-10.1)."""
    covered = sum([game.pack.ship[each].emigration_cells for each in player.emigrated])
    return this_round(game).table_cells - covered


def feast_due(game: Voyage, player: Player) -> bool:
    """Whether the player has yet to serve a feast in this round."""
    return _FEAST_TO_COME in game.state.steps or any(
        isinstance(task.op, LayTable) for agenda in player.agendas for task in agenda.tasks
    )


def total_income(pack: OdinPack, player: Player) -> int:
    return sum(income(pack, layout) for layout in player.boards)


def top_token(game: Voyage) -> int | None:
    """The highest point token left (ODIN-5.11)."""
    if not norwegians(game):
        return None
    taken = [vp for player in game.state.players for vp in player.tokens]
    tokens = game.pack.tokens
    left = (each.vp for each in tokens if not each.copies or taken.count(each.vp) < each.copies)
    return max(left, default=None)


def crops(pack: OdinPack, level: int) -> dict[str, int]:
    return {crop.id: 1 for crop in pack.crops if crop.level <= level}
