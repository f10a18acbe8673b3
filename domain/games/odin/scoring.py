"""Points by category, on any position (ODIN-13)."""

from domain.games.odin.holdings import norwegians
from domain.games.odin.puzzle import SILVER, minus_points, with_slots_filled
from domain.games.odin.state import Player, Voyage


def score_of(game: Voyage, player: Player) -> dict[str, int]:
    pack, stock = game.pack, player.stock
    worth = dict.fromkeys(("home", "exploration", "building"), 0)
    gaps = worth.copy()
    for layout in with_slots_filled(pack, player.boards, stock):
        board = pack.board[layout.board]
        kind = board.kind if board.kind in worth else "building"
        worth[kind] += board.worth(norwegians(game))
        gaps[kind] -= minus_points(pack, layout)
    animals = 0
    for animal in pack.animals:
        pregnant = player.pregnant.get(animal.id, 0)
        animals += (stock.get(animal.id, 0) - pregnant) * animal.vp
        animals += pregnant * (animal.vp_pregnant or 0)
    return {
        "Ships": sum(pack.ship[ship.kind].vp for ship in player.ships),
        "Emigrations": sum(pack.ship[ship].emigration_vp for ship in player.emigrated),
        "Exploration boards": worth["exploration"],
        "Buildings": worth["building"],
        "Animals": animals,
        "Occupations": sum(pack.occupation[card].vp for card in player.played),
        "Point tokens": sum(player.tokens),
        "Silver": stock.get(SILVER, 0),
        "English crown": sum(pack.special_tile[tile].vp for tile in special_tiles(game, player)),
        "Home board": gaps["home"],
        "Exploration gaps": gaps["exploration"],
        "Building gaps": gaps["building"],
        "Thing penalties": -player.penalties * pack.constants.thing_penalty,
    }


def special_tiles(game: Voyage, player: Player) -> list[str]:
    """In stock and on boards."""
    placed = (piece.item for layout in player.boards for piece in layout.pieces)
    return [item for item in (*player.stock, *placed) if item in game.pack.special_tile]
