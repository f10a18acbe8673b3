"""The aggregate."""

from typing import Annotated, Literal

from msgspec import Meta

from domain.game import Scores, Settings
from domain.games.ravens.hands import DiscardCards, DrawCards, HandOver
from domain.games.ravens.race import Race, begin_race
from domain.games.ravens.state import State
from domain.games.ravens.turns import PlaceLoopCard, TakeTurn
from domain.games.ravens.view import RavensView, view_of
from domain.secrecy import Seat, Viewer
from domain.steps import stages_of


class RavensSettings(Settings, frozen=True):
    first_player: Annotated[
        Literal["random", "huginn", "muninn"],
        Meta(title="First player", description="Whoever lost the last race goes first."),
    ] = "random"


class Ravens(Race):
    stages = stages_of(TakeTurn, PlaceLoopCard, DrawCards, DiscardCards, HandOver)
    turn_rule = "RAV-4.1"

    def blank(self) -> State:
        return State()

    def set_up(self) -> None:
        first = {"huginn": 0, "muninn": 1}.get(self.setup.settings.first_player)
        begin_race(self, self.chance.below("first player", 2) if first is None else first)

    def view(self, viewer: Viewer) -> RavensView:
        return view_of(self, viewer)

    def scores(self) -> Scores:
        """The race has no points. These count the way flown, and the tie-break where it applies."""
        track, players = self.state.track, self.state.players
        scores = [
            {"Spaces flown": len(track.paths[0]) if each.finished else track.flown(seat, each.at)}
            for seat, each in enumerate(players)
        ]
        if players[0].finished and players[1].finished:
            for points, each in zip(scores, players, strict=True):
                points["Cards in hand"] = len(each.hand)
        return scores

    def winners(self) -> tuple[Seat, ...] | None:
        return None if self.state.winner is None else (self.state.winner,)


def loser_starts(game: Ravens, winners: tuple[Seat, ...]) -> dict[str, str]:
    """RAV-2.6. A race with no winner counts as a tie."""
    second = winners[0] if len(winners) == 1 else game.state.first
    return {"first_player": ("muninn", "huginn")[second]}
