"""What a viewer may know of a race."""

from msgspec import Struct

from domain.games.ravens.race import Race
from domain.games.ravens.state import RAVENS, Placing
from domain.games.ravens.track import LoopCard, Space, Target, Track
from domain.secrecy import Seat, Viewer, may_see


class RavenView(Struct, frozen=True):
    raven: str
    at: str
    flown: int
    finished: bool
    hand: tuple[str, ...] | None
    """`None` unless the viewer may see it."""
    flight_in_hand: int
    loki_in_hand: int
    flight_pile: int
    loki_pile: int
    discard: tuple[str, ...]
    spent: tuple[str, ...]
    visited: tuple[str, ...]
    touched: tuple[Target, ...]


class RavensView(Struct, frozen=True):
    race: int
    turn: int
    first: Seat
    active: Seat | None
    last_turn: bool
    track: Track
    path: tuple[Space, ...]
    """Huginn's. Muninn flies it backwards."""
    land_deck: int
    removed: tuple[str, ...]
    revealed: LoopCard | None
    """The loop card that waits to be placed."""
    players: tuple[RavenView, ...]


def view_of(game: Race, viewer: Viewer) -> RavensView:
    state = game.state
    step = state.steps[-1] if state.steps else None
    return RavensView(
        race=state.race,
        turn=state.turn,
        first=state.first,
        active=state.active,
        last_turn=state.last_turn,
        track=state.track,
        path=state.track.paths[0],
        land_deck=len(state.deck),
        removed=tuple(state.removed),
        revealed=step.card if isinstance(step, Placing) else None,
        players=(_raven(game, 0, viewer), _raven(game, 1, viewer)),
    )


def _raven(game: Race, seat: Seat, viewer: Viewer) -> RavenView:
    player, track, is_flight = game.state.players[seat], game.state.track, game.pack.terrain_of
    flight = len([card for card in player.hand if card in is_flight])
    return RavenView(
        raven=RAVENS[seat],
        at=player.at,
        flown=track.flown(seat, player.at),
        finished=player.finished,
        hand=tuple(player.hand) if may_see(viewer, seat) else None,
        flight_in_hand=flight,
        loki_in_hand=len(player.hand) - flight,
        flight_pile=len(player.flight),
        loki_pile=len(player.loki),
        discard=tuple(player.discard),
        spent=tuple(player.spent),
        visited=tuple(player.visited),
        touched=tuple(player.touched),
    )
