"""The lobby's part of a worker's round, beyond the table's own read models."""

from domain.table.state import TableState
from services.lobby.invitations import Invitations
from services.lobby.ratings import note_result, update_board
from services.play.tables import Tables


async def tend_lobby(tables: Tables, id: str, state: TableState) -> None:
    link = tables.store.link
    if state.status == "finished" or (state.status == "playing" and _is_young(state)):
        await Invitations(link).close(id)
    if state.status == "finished" and await note_result(tables, id, state):
        await update_board(link, state.terms.game)


def _is_young(state: TableState) -> bool:
    """Spares a read at most moves. An invitation that this misses is not shown, and goes later."""
    return any(player.last_move is None for player in state.players.values())
