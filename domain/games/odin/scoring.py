"""Points by category, on any position (ODIN-13)."""

from collections.abc import Mapping

from domain.games.odin.holdings import norwegians
from domain.games.odin.puzzle import SILVER, with_slots_filled, yields_of
from domain.games.odin.state import Player, Voyage
from domain.memo import kept_while
from domain.secrecy import Seat

_NO_POINTS = dict.fromkeys(
    (
        "Ships", "Emigrations", "Exploration boards", "Buildings", "Animals", "Occupations",
        "Point tokens", "Silver", "English crown", "Home board", "Exploration gaps",
        "Building gaps", "Thing penalties",
    ),
    0,
)  # fmt: skip
_HEADINGS = {
    "home": ("Home board", "Home board"),
    "exploration": ("Exploration boards", "Exploration gaps"),
}
"""By a board's kind, the categories of its worth and of its minus points."""
_BUILDING = ("Buildings", "Building gaps")


def _counted(game: Voyage, seat: Seat) -> object:
    p = game.state.players[seat]
    return p.stock, p.pregnant, p.boards, p.ships, p.emigrated, p.played, p.tokens, p.penalties


@kept_while(_counted)
def score_of(game: Voyage, seat: Seat) -> Mapping[str, int]:
    pack, player, points = game.pack, game.state.players[seat], _NO_POINTS.copy()
    stock = player.stock
    expanded = norwegians(game)
    for layout in with_slots_filled(pack, player.boards, stock):
        board = pack.board[layout.board]
        worth, gaps = _HEADINGS.get(board.kind, _BUILDING)
        points[worth] += board.worth(expanded)
        points[gaps] -= yields_of(pack, layout).minus_points
    for ship in player.ships:
        points["Ships"] += pack.ship[ship.kind].vp
    for kind in player.emigrated:
        points["Emigrations"] += pack.ship[kind].emigration_vp
    for animal in pack.animals:
        if animal.id in stock:
            pregnant = player.pregnant.get(animal.id, 0)
            points["Animals"] += (stock[animal.id] - pregnant) * animal.vp
            points["Animals"] += pregnant * (animal.vp_pregnant or 0)
    for card in player.played:
        points["Occupations"] += pack.occupation[card].vp
    for tile in pack.scoring_tiles:
        if tile.id in stock or any(tile.id in layout.items for layout in player.boards):
            points["English crown"] += tile.vp
    points["Point tokens"] = sum(player.tokens)
    points["Silver"] = stock.get(SILVER, 0)
    points["Thing penalties"] = -player.penalties * pack.constants.thing_penalty
    return points


def special_tiles(game: Voyage, player: Player) -> list[str]:
    """In stock and on boards."""
    placed = (piece.item for layout in player.boards for piece in layout.pieces)
    return [item for item in (*player.stock, *placed) if item in game.pack.special_tile]
