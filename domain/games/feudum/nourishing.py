"""Feeding the pawns at the end of a round (FEU-17)."""

from domain.games.feudum import wording
from domain.games.feudum.commands import Nourish
from domain.games.feudum.dawn import end_round
from domain.games.feudum.events.rounds import MealPlanned, NourishingBegan, PawnsNourished
from domain.games.feudum.events.supplies import GoodsPaid
from domain.games.feudum.events.travel import PawnLeft
from domain.games.feudum.forms import Asking, Form, Reading, distinct, forms_of
from domain.games.feudum.standing import reseat
from domain.games.feudum.state import Meal, Player, Realm, several
from domain.games.feudum.steps import Nourishing
from domain.games.feudum.vocabulary import Goods
from domain.options import Question
from domain.refusals import Refused
from domain.secrecy import Seat
from domain.words import counted, listed


def begin_nourishing(game: Realm) -> None:
    asked = tuple(seat for seat, player in enumerate(game.state.players) if _has_choice(player))
    game.emit(NourishingBegan(asked, rule="FEU-17.4"))


def _hungry(player: Player) -> tuple[int, ...]:
    return tuple(number for number, pawn in player.on_map().items() if not pawn.drunk)


def _has_choice(player: Player) -> bool:
    hungry, food = len(_hungry(player)), player.goods["food"]
    short = food < hungry and (food or player.writs)
    return bool(hungry and (player.barrel or player.tiles or short))


class PlanningMeal(Form[Nourish]):
    rule = "FEU-17.1"

    def read(self, draft: Nourish) -> Reading:
        player, hungry, fed = self.player, _hungry(self.player), draft.food + draft.wine
        distinct(fed, self.rule, "pawns")
        if any(number not in hungry for number in fed):
            raise Refused(self.rule, "You have no such pawn to nourish.")
        if len(draft.wine) > player.barrel:
            raise Refused(self.rule, f"Your barrel holds {player.barrel} wine.")
        unfed = tuple(number for number in hungry if number not in fed)
        more = (
            draft.but(**{meal: (*getattr(draft, meal), number)})
            for number in unfed
            for meal in ("food", "wine")
        )
        least = min(len(hungry), player.goods["food"] + player.barrel + len(draft.tiles))
        missing = None
        if len(fed) < least:
            missing = Refused("FEU-17.2", f"You must nourish {counted(least, 'pawn')}.")
        shares = (("food", draft.food), ("wine", draft.wine), ("nothing", () if missing else unfed))
        parts = [
            f"{meal} to {listed(wording.piece(player, number) for number in pawns)}"
            for meal, pawns in shares
            if pawns
        ]
        cost = several("food", len(draft.food))
        return Reading(f"Give {'; '.join(parts)}" if parts else "Nourish", more, missing, cost)

    def prepare(self, command: Nourish, cost: Goods) -> None:
        """Nothing is paid while the plan can still be replaced."""

    def make(self, command: Nourish) -> None:
        meal = Meal(command.food, command.wine, command.tiles)
        self.game.emit(MealPlanned(self.seat, meal, rule="FEU-17.4"))


class NourishPawns(Asking[Nourishing]):
    forms = forms_of(PlanningMeal)
    together = True
    unfolded = True

    def proceed(self) -> bool:
        game, state = self.game, self.game.state
        if any(state.players[seat].meal is None for seat in self.step.asked):
            return False
        for seat in state.order_from(state.first):
            if any(state.players[seat].pawns):
                self._serve(seat)
        reseat(game, state.first)
        end_round(game)
        return True

    def question(self, seat: Seat) -> Question | None:
        if seat not in self.step.asked:
            return None
        if self.game.state.players[seat].meal is not None:
            return Question("You may still change your pawns' meal.", "FEU-17.4", required=False)
        return Question(
            "Give each pawn food, or wine: it lasts two rounds, but makes it drunk.", "FEU-17.1"
        )

    def _serve(self, seat: Seat) -> None:
        game, player = self.game, self.game.state.players[seat]
        hungry, pawns, unasked = _hungry(player), player.on_map(), player.meal is None
        meal = player.meal or Meal(hungry[: player.goods["food"]])
        if meal.food:
            food = several("food", len(meal.food) - len(meal.tiles))
            game.emit(GoodsPaid(seat, food, meal.tiles, rule="FEU-17.1"))
        sobered = tuple(number for number in pawns if number not in hungry)
        game.emit(
            PawnsNourished(seat, sobered, meal.food, meal.wine, rule="FEU-17.1", automatic=unasked)
        )
        for number in hungry:
            if number not in meal.food + meal.wine:
                game.emit(PawnLeft(seat, number, pawns[number], "unfed", rule="FEU-17.2"))
