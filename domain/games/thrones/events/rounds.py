"""The set-up, the passing of rounds and phases, and the end."""

from typing import ClassVar, Final, Literal

from msgspec import Struct

from domain.games.thrones.events.base import Detail, Fact, station
from domain.games.thrones.state import Deck, Garrison, House, Phase, State
from domain.games.thrones.vocabulary import Track, Unit
from domain.games.thrones.wording import Say, who
from domain.messages import Weight
from domain.piles import Pile
from domain.secrecy import Seat

Matter = Literal["effect", "ability", "muster", "raven", "blade", "special", "objective", "port"]
_PASSES: Final[dict[Matter, str]] = {
    "effect": "is not affected",
    "ability": "makes no use of the card",
    "muster": "musters nothing",
    "raven": "does not use the raven",
    "blade": "does not use the blade",
    "special": "does not score its special objective",
    "objective": "scores no objective",
    "port": "leaves the captured port empty",
}


class Holding(Struct, frozen=True):
    """What a house begins with."""

    house: str
    home: str
    supply: int
    power: int
    power_tokens: int
    cards: tuple[str, ...]
    units: dict[str, tuple[Unit, ...]]
    power_on_board: tuple[str, ...]
    garrisons: dict[str, int]


class BoardLaid(Detail, frozen=True):
    layout: str
    holdings: tuple[Holding, ...]
    tracks: dict[Track, tuple[str, ...]]
    neutrals: dict[str, int]
    westeros: tuple[tuple[str, ...], ...]
    wildlings: int
    wildling_cards: tuple[str, ...]
    objectives: tuple[str, ...]

    def change(self, state: State) -> None:
        state.layout, state.wildlings = self.layout, self.wildlings
        state.tracks = {track: list(houses) for track, houses in self.tracks.items()}
        state.neutrals = dict(self.neutrals)
        state.westeros = [Deck(Pile.of(cards)) for cards in self.westeros]
        state.wildling_deck = Pile.of(self.wildling_cards)
        state.objective_deck = Pile.of(self.objectives)
        for each in self.holdings:
            id, hand = each.house, sorted(each.cards)
            state.houses[id] = House(each.home, each.supply, each.power, each.power_tokens, hand)
            state.homes[each.home] = id
            state.tokens |= dict.fromkeys(each.power_on_board, id)
            state.garrisons |= {area: Garrison(id, n) for area, n in each.garrisons.items()}
            for area, units in each.units.items():
                station(state, id, area, units, routed=False)

    def describe(self, say: Say) -> str:
        return f"The board is laid for {len(self.holdings)} houses."


class HouseTaken(Fact, frozen=True):
    seat: Seat
    house: str

    def change(self, state: State) -> None:
        state.seats.append(self.house)

    def describe(self, say: Say) -> str:
        return f"{say.seat(self.seat)} leads House {say.pack.names[self.house]}."


class RoundBegan(Fact, frozen=True):
    round: int

    weight: ClassVar[Weight] = "heading"

    def change(self, state: State) -> None:
        state.round, state.phase = self.round, "westeros"

    def describe(self, say: Say) -> str:
        return f"Round {self.round}"


class PhaseBegan(Detail, frozen=True):
    phase: Phase

    def change(self, state: State) -> None:
        state.phase = self.phase

    def describe(self, say: Say) -> str:
        return f"The round moves on to {self.phase}."


class HousePassed(Detail, frozen=True):
    house: str
    matter: Matter

    def describe(self, say: Say) -> str:
        return f"{who(say, self.house)} {_PASSES[self.matter]}{self.because(say)}"


class BoardCleared(Detail, frozen=True):
    def change(self, state: State) -> None:
        state.orders, state.banned = {}, []
        state.blade_used = state.raven_used = False
        for force in state.forces.values():
            force.units, force.routed = sorted(force.units + force.routed), []

    def describe(self, say: Say) -> str:
        return "The last orders are taken back, and routed units rally."


class RealmWon(Fact, frozen=True):
    house: str
    points: int
    tied: tuple[str, ...] = ()
    """The houses with as many points, which lost the tie-break."""

    weight: ClassVar[Weight] = "heading"

    def change(self, state: State) -> None:
        state.winner, state.steps = self.house, []

    def describe(self, say: Say) -> str:
        tie = ", on the tie-break" if self.tied else ""
        return f"{who(say, self.house)} wins with a score of {self.points}{tie}."
