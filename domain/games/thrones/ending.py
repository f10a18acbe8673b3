"""Who wins, and the ties (GOT-3.3, GOT-3.4, GOT-19.12)."""

from domain.game import leaders
from domain.games.thrones import board, goals
from domain.games.thrones.events.rounds import RealmWon
from domain.games.thrones.state import Realm


def won_by_castles(game: Realm) -> bool:
    """Ends the game if a house has enough of them."""
    if board.layout_of(game).victory != "castles":
        return False
    held = [house for area, house in board.control(game).items() if area in game.pack.castles]
    if max(map(held.count, game.state.houses)) < game.pack.constants.points_to_win.value:
        return False
    end_game(game, "GOT-3.3")
    return True


def end_game(game: Realm, rule: str) -> None:
    state, castles = game.state, board.layout_of(game).victory == "castles"
    totals = [sum(each.values()) for each in goals.points_of(game, state.turn_order)]
    points = dict(zip(state.turn_order, totals, strict=True))
    best = max(points.values())
    land_counts = castles or best >= game.pack.constants.points_to_win.value

    def tie_break(house: str) -> tuple[int, int]:
        land = len(board.lands_of(game, house)) if land_counts else 0
        return land, state.houses[house].supply if castles else 0

    tied = leaders(points)
    winner = max(tied, key=tie_break)  # the first of equals, so the highest on the throne
    game.emit(RealmWon(winner, best, tuple(each for each in tied if each != winner), rule=rule))
