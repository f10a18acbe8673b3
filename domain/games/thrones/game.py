"""The aggregate."""

from typing import Any

from domain.game import Scores
from domain.games.thrones import (
    abilities,
    aftermath,
    choices,
    combat,
    marches,
    objectives,
    planning,
    rounds,
    westeros,
)
from domain.games.thrones import vocabulary as v
from domain.games.thrones.consolidation import ResolveConsolidation
from domain.games.thrones.effects import Befall
from domain.games.thrones.goals import points_of
from domain.games.thrones.raids import ResolveRaid
from domain.games.thrones.selection import Reconcile
from domain.games.thrones.state import Realm, State
from domain.games.thrones.steps import Resolving
from domain.games.thrones.upkeep import CapturePort
from domain.games.thrones.view import ThronesView
from domain.games.thrones.viewing import view_of
from domain.secrecy import Seat, Viewer
from domain.steps import Stage, stages_of

_EFFECTS: dict[type[v.Effect], type[Stage[Any, Any]]] = {
    v.OneOf: choices.PickOption,
    v.Mustering: choices.MusterUnits,
    v.DestroyUnits: choices.LoseUnits,
    v.DowngradeKnights: choices.Downgrade,
    v.UpgradeFootmen: choices.Upgrade,
    v.MoveOnTrack: choices.ShiftInfluence,
    v.DropOnBestTrack: choices.ShiftInfluence,
    v.DemoteOpponent: choices.ShiftInfluence,
    v.DiscardChosenCard: choices.DiscardCard,
    v.RetrieveCard: choices.RetrieveCard,
    v.CancelOpponentCard: abilities.CancelCard,
    v.ReplaceThisCard: abilities.ReplaceCard,
    v.DrainOpponentPower: abilities.DrainPower,
    v.DiscardOpponentCard: abilities.DiscardRivalCard,
    v.RemoveOpponentOrder: abilities.RemoveRivalOrder,
    v.DestroyOpponentUnit: abilities.DestroyRivalUnit,
}
"""The effects that may need a choice. `Befall` resolves the others."""


class Thrones(Realm):
    stages = stages_of(
        rounds.ChooseHouse,
        rounds.MoveOn,
        westeros.ReadCard,
        westeros.PlaceBids,
        westeros.BreakTies,
        westeros.NameBidder,
        Befall,
        Reconcile,
        planning.LayOrders,
        planning.SendRaven,
        ResolveRaid,
        marches.ResolveMarch,
        marches.AnswerPlea,
        combat.DeclareSupport,
        combat.ChooseCards,
        abilities.PlayAnother,
        combat.Reckon,
        combat.WieldBlade,
        aftermath.CountCasualties,
        aftermath.TakeLosses,
        aftermath.ChooseRetreat,
        aftermath.Withdraw,
        aftermath.Advance,
        aftermath.CloseCombat,
        CapturePort,
        ResolveConsolidation,
        objectives.SiftObjectives,
        objectives.DraftObjective,
        objectives.ClaimSpecial,
        objectives.ScoreFromHand,
    )
    turn_rule = "GOT-21.2"

    def stage(self) -> Stage[Any, Any]:
        step = self.state.steps[-1] if self.state.steps else None
        if isinstance(step, Resolving) and (stage := _EFFECTS.get(type(step.effect))):
            return stage(self, step)
        return super().stage()

    def blank(self) -> State:
        return State()

    def set_up(self) -> None:
        rounds.set_up(self)

    def view(self, viewer: Viewer) -> ThronesView:
        return view_of(self, viewer)

    def factions(self) -> list[str]:
        return self.state.seats

    def scores(self) -> Scores:
        houses = dict(enumerate(self.state.seats))
        return points_of(self, map(houses.get, range(self.setup.seats)))

    def winners(self) -> tuple[Seat, ...] | None:
        return (self.state.seat_of(self.state.winner),) if self.state.winner else None
