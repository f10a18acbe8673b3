"""The set-up, and how one round gives way to the next (GOT-2, GOT-3, GOT-19.8)."""

from domain.games.thrones import board, westeros
from domain.games.thrones.commands import TakeHouse
from domain.games.thrones.components import Start
from domain.games.thrones.ending import end_game, won_by_castles
from domain.games.thrones.events import rounds as events
from domain.games.thrones.objectives import drawing
from domain.games.thrones.stages import Answers, Choice, Scene
from domain.games.thrones.state import Realm
from domain.games.thrones.steps import (
    AnyStep,
    Awaiting,
    Claiming,
    Heralded,
    Planning,
    Resolving,
    Scoring,
    Seating,
    Sifting,
)
from domain.games.thrones.vocabulary import AdjustSupply
from domain.options import Question
from domain.packs import copies
from domain.secrecy import Seat


def set_up(game: Realm) -> None:
    pack, (variant, seats, settings) = game.pack, game.setup
    layout = next(each for each in pack.layouts if (each.variant, each.seats) == (variant, seats))
    decks = {deck.id: copies(deck.cards.items()) for deck in pack.westeros_decks}
    scenario, chosen = layout.victory == "objectives", settings.houses == "chosen"
    seating = (Seating(),) * seats if chosen else ()
    game.emit(
        events.BoardLaid(
            layout.id,
            holdings=tuple(
                _holding(game, each) for each in pack.starts if each.layout == layout.id
            ),
            tracks=layout.tracks,
            neutrals=layout.neutral_forces,
            westeros=tuple(decks[id] for id in layout.westeros_decks),
            wildlings=pack.constants.wildlings_start.value,
            wildling_cards=tuple(pack.wildling_card),
            objectives=tuple(c.id for c in pack.objectives if scenario and not c.special_for),
            rule="GOT-19.1" if scenario else "GOT-2.2",
            then=(*seating, Awaiting("deal" if scenario else "round")),
        )
    )
    if not chosen:
        for seat, house in enumerate(game.chance.sample("houses", game.state.turn_order, seats)):
            game.emit(events.HouseTaken(seat, house, rule="GOT-2.1"))


def _holding(game: Realm, start: Start) -> events.Holding:
    return events.Holding(
        start.house,
        start.home,
        start.supply,
        start.power,
        start.power_tokens,
        tuple(card.id for card in game.pack.house_cards if card.house == start.house),
        start.units,
        start.power_on_board,
        start.garrisons,
    )


def after_actions(game: Realm) -> list[AnyStep]:
    houses = game.state.turn_order if board.layout_of(game).victory == "objectives" else []
    supply = [Resolving(house, AdjustSupply(), "GOT-19.8") for house in houses]
    return [*supply, *map(Claiming, houses), *map(Scoring, houses), Awaiting("round_end")]


class ChooseHouse(Choice[Seating]):
    def question(self, seat: Seat) -> Question | None:
        return self.ask() if seat == len(self.state.seats) else None

    def ask(self) -> Question:
        return Question("Choose your house.", "GOT-2.1")

    def answers(self) -> Answers:
        free = (house for house in self.state.turn_order if house not in self.state.seats)
        return {TakeHouse(house): f"Lead {self.pack.names[house]}" for house in free}

    def resolve(self, command: TakeHouse) -> None:
        self.settle(events.HouseTaken(len(self.state.seats), command.house, rule="GOT-2.1"))


class MoveOn(Scene[Awaiting]):
    def proceed(self) -> bool:
        match self.step.moment:
            case "deal":
                self._deal()
            case "round":
                self._begin_round()
            case "round_end":
                self._end_round()
            case "planning" if not won_by_castles(self.game):
                houses = (h for h in self.state.turn_order if board.forces_of(self.game, h))
                self.settle(events.PhaseBegan("planning", rule="GOT-9.1"), Planning(tuple(houses)))
        return True

    def _deal(self) -> None:
        game, houses = self.game, tuple(self.state.turn_order)
        count = self.pack.constants.objectives_dealt.value
        for house in houses[:-1]:
            game.emit(drawing(game, house, count, "GOT-19.7"))
        last = drawing(game, houses[-1], count, "GOT-19.7")
        self.settle(last, Sifting("opening", houses), Awaiting("round"))

    def _begin_round(self) -> None:
        round = self.state.round + 1
        cards = [Heralded(deck) for deck in range(len(self.state.westeros)) if round > 1]
        self.settle(events.RoundBegan(round, rule="GOT-3.1"), *cards, Awaiting("planning"))
        if cards:
            westeros.turn_cards(self.game)

    def _end_round(self) -> None:
        game, state, constants = self.game, self.state, self.pack.constants
        for house in state.turn_order:
            short = len(state.houses[house].objectives) < constants.objectives_held.value
            if short and state.objective_deck:
                game.emit(drawing(game, house, 1, "GOT-19.11"))
        best = max(house.victory_points for house in state.houses.values())
        if best >= constants.points_to_win.value or state.round >= constants.rounds.value:
            end_game(game, "GOT-3.4" if board.layout_of(game).victory == "castles" else "GOT-19.12")
        else:
            self._begin_round()
