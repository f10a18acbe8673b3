"""Dealing, trading and scoring objectives (GOT-19)."""

from collections.abc import Iterable
from itertools import combinations

from domain.games.thrones import goals, wording
from domain.games.thrones.commands import (
    GiveObjective,
    KeepObjectives,
    Pass,
    ScoreObjective,
    TakeObjective,
)
from domain.games.thrones.events import objectives as events
from domain.games.thrones.stages import Answers, Choice, Sealing, listing, no_answer
from domain.games.thrones.state import Realm, Sealed
from domain.games.thrones.steps import AnyStep, Claiming, Drafting, Scoring, Sifting
from domain.messages import Command
from domain.options import Option, Question
from domain.refusals import Refused
from domain.secrecy import Seat, Secret
from domain.words import counted

_SIFTS = {
    "opening": Question("Choose the objectives that you keep.", "GOT-19.7"),
    "pool": Question("Give up one objective, which any house may then take.", "GOT-19.17"),
    "return": Question("Return one objective to the deck.", "GOT-19.18"),
}


def drawing(
    game: Realm, house: str, count: int, rule: str, *then: AnyStep, cause: str | None = None
) -> events.ObjectivesDrawn:
    cards = game.state.objective_deck.next_cards(game.chance, "objectives", count)
    secret = Secret(cards, (game.state.seat_of(house),))
    return events.ObjectivesDrawn(house, len(cards), secret, rule=rule, cause=cause, then=then)


def draw_to_return(game: Realm, rule: str, cause: str | None) -> events.ObjectivesDrawn | None:
    """Emits every draw but the last, which it gives: that one leads on to the returning."""
    houses = tuple(game.state.turn_order[: len(game.state.objective_deck)])
    if not houses:
        return None
    for house in houses[:-1]:
        game.emit(drawing(game, house, 1, rule, cause=cause))
    return drawing(game, houses[-1], 1, rule, Sifting("return", houses), cause=cause)


def _worth(game: Realm, house: str, card: str) -> int:
    left = game.pack.constants.points_to_win.value - game.state.houses[house].victory_points
    return min(left, game.pack.objective[card].points[house])


class SiftObjectives(Sealing[Sifting]):
    def ask(self, house: str) -> Question:
        return _SIFTS[self.step.purpose]

    def forced(self, house: str) -> Command | None:
        hand = self.state.houses[house].objectives
        return next(iter(self._answers(house))) if len(hand) == 1 else None

    def options(self, seat: Seat) -> Iterable[Option]:
        return listing(self._answers(self.state.seats[seat]))

    def seal(self, house: str, command: Command) -> None:
        seat, asked, answers = self.state.seat_of(house), self.ask(house), self._answers(house)
        if command not in answers or not isinstance(command, KeepObjectives | GiveObjective):
            raise no_answer(self, seat, command, answers, asked)
        if isinstance(command, KeepObjectives):
            cards = tuple(c for c in self.state.houses[house].objectives if c not in command.cards)
        else:
            cards = (command.card,)
        secret = Secret(cards, (seat,))
        self.game.emit(
            events.ObjectivesSetAside(house, secret, rule=asked.rule, automatic=self.automatic)
        )

    def reveal(self, sealed: dict[str, Sealed]) -> None:
        rule = _SIFTS[self.step.purpose].rule
        if self.step.purpose == "pool":
            cards = sorted(card for each in sealed.values() for card in each.objectives)
            self.settle(events.ObjectivesPooled(tuple(cards), rule=rule), *map(Drafting, sealed))
        else:
            self.settle(events.ObjectivesReturned(rule=rule))

    def _answers(self, house: str) -> Answers:
        pack, hand = self.pack, self.state.houses[house].objectives
        if self.step.purpose != "opening":
            return {GiveObjective(id): f"Give up {pack.names[id]}" for id in hand}
        kept = combinations(hand, pack.constants.objectives_held.value)
        return {KeepObjectives(cards): f"Keep {wording.names(pack, cards)}" for cards in kept}


class DraftObjective(Choice[Drafting]):
    def ask(self) -> Question:
        return Question("Take one of the objectives on offer.", "GOT-19.17")

    def answers(self) -> Answers:
        pool = self.state.objective_pool
        return {TakeObjective(id): f"Take {self.pack.names[id]}" for id in pool}

    def resolve(self, command: TakeObjective) -> None:
        self.settle(events.ObjectiveTaken(self.step.house, command.card, rule="GOT-19.17"))


class ClaimSpecial(Choice[Claiming]):
    def ask(self) -> Question:
        return Question("You meet your special objective. Do you score it?", "GOT-19.9")

    def answers(self) -> Answers:
        house = self.step.house
        card = self.pack.special_objective[house].id
        if (points := _worth(self.game, house, card)) and goals.is_met(self.game, house, card):
            return {ScoreObjective(card): f"Score {counted(points, 'point')}", Pass(): "Pass"}
        return {Pass(): "Pass"}

    def resolve(self, command: ScoreObjective | Pass) -> None:
        house = self.step.house
        if isinstance(command, Pass):
            self.passed(house, "special", "GOT-19.9")
        else:
            points = _worth(self.game, house, command.card)
            self.settle(events.SpecialObjectiveScored(house, command.card, points, rule="GOT-19.9"))


class ScoreFromHand(Choice[Scoring]):
    def proceed(self) -> bool:
        """Only an empty hand skips the question: a skip for want of a goal would betray it."""
        return not self.state.houses[self.step.house].objectives and super().proceed()

    def ask(self) -> Question:
        return Question("Score one objective that you meet, or pass.", "GOT-19.10")

    def answers(self) -> Answers:
        game, house = self.game, self.step.house
        hand = self.state.houses[house].objectives
        met = {id: _worth(game, house, id) for id in hand if goals.is_met(game, house, id)}
        scores: Answers = {
            ScoreObjective(id): f"Score {self.pack.names[id]} for {counted(points, 'point')}"
            for id, points in met.items()
        }
        return {**scores, Pass(): "Pass"}

    def explain(self, command: Command) -> None:
        if isinstance(command, ScoreObjective):
            raise Refused("GOT-19.10", "You can score only an objective that you hold and meet.")

    def resolve(self, command: ScoreObjective | Pass) -> None:
        house = self.step.house
        if isinstance(command, Pass):
            self.passed(house, "objective", "GOT-19.10")
        else:
            points = _worth(self.game, house, command.card)
            self.settle(events.ObjectiveScored(house, command.card, points, rule="GOT-19.10"))
