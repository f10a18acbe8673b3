"""The aggregate."""

from typing import get_args

from domain.game import Scores
from domain.games.vikings.defence import DefendVillage
from domain.games.vikings.effects import ChooseEffect
from domain.games.vikings.favours import PickFavour
from domain.games.vikings.rounds import CloseRound, KeepCards, set_up
from domain.games.vikings.state import Category, Saga, State
from domain.games.vikings.storage import StoreTokens
from domain.games.vikings.turns import BeginTurn, TakeTurn
from domain.games.vikings.view import VikingsView, view_of
from domain.secrecy import Seat, Viewer
from domain.steps import stages_of

_NO_POINTS: dict[str, int] = dict.fromkeys(get_args(Category), 0)


class Vikings(Saga):
    stages = stages_of(
        BeginTurn,
        TakeTurn,
        ChooseEffect,
        DefendVillage,
        PickFavour,
        StoreTokens,
        CloseRound,
        KeepCards,
    )
    turn_rule = "VGW-3.6"

    def blank(self) -> State:
        return State()

    def set_up(self) -> None:
        set_up(self)

    def view(self, viewer: Viewer) -> VikingsView:
        return view_of(self, viewer)

    def scores(self) -> Scores:
        return [_NO_POINTS | clan.points for clan in self.state.clans]

    def winners(self) -> tuple[Seat, ...] | None:
        return self.state.winners
