"""What a house gains and loses, in any phase: power, supply, units, places and cards."""

from domain.games.thrones import wording
from domain.games.thrones.events.base import Detail, Fact, station, withdraw
from domain.games.thrones.state import Piece, Recruit, State
from domain.games.thrones.vocabulary import Track, Unit
from domain.games.thrones.wording import Say, who
from domain.words import counted, listed


class PowerGained(Fact, frozen=True):
    house: str
    amount: int

    def change(self, state: State) -> None:
        state.houses[self.house].power += self.amount

    def describe(self, say: Say) -> str:
        return f"{who(say, self.house)} gains {self.amount} power{self.because(say)}"


class PowerDiscarded(Fact, frozen=True):
    house: str
    amount: int

    def change(self, state: State) -> None:
        state.houses[self.house].power -= self.amount

    def describe(self, say: Say) -> str:
        return f"{who(say, self.house)} discards {self.amount} power{self.because(say)}"


class SupplySet(Detail, frozen=True):
    house: str
    level: int

    def change(self, state: State) -> None:
        state.houses[self.house].supply = self.level

    def describe(self, say: Say) -> str:
        return f"{who(say, self.house)} has supply {self.level}{self.because(say)}"


class UnitsMustered(Fact, frozen=True):
    house: str
    recruits: tuple[Recruit, ...]

    def change(self, state: State) -> None:
        for new in self.recruits:
            station(state, self.house, new.to, (new.unit,), routed=False)
            if new.upgrade:
                force = state.forces[new.to]
                (force.units if "footman" in force.units else force.routed).remove("footman")

    def describe(self, say: Say) -> str:
        recruits = listed(wording.recruit(say.pack, new) for new in self.recruits)
        return f"{who(say, self.house)} musters {recruits}."


class UnitsDestroyed(Fact, frozen=True):
    house: str
    units: tuple[Piece, ...]

    def change(self, state: State) -> None:
        for piece in self.units:
            withdraw(state, self.house, piece.area, (piece.unit,), piece.routed)

    def describe(self, say: Say) -> str:
        units = wording.pieces(say.pack, self.units)
        return f"{who(say, self.house)} loses {units}{self.because(say)}"


class UnitsReplaced(Fact, frozen=True):
    house: str
    units: tuple[Piece, ...]
    by: Unit

    def change(self, state: State) -> None:
        for piece in self.units:
            force = state.force(self.house, piece.area)
            ranks = force.routed if piece.routed else force.units
            ranks[ranks.index(piece.unit)] = self.by
            ranks.sort()

    def describe(self, say: Say) -> str:
        old = wording.pieces(say.pack, self.units)
        new = wording.units(say.pack, [self.by] * len(self.units))
        return f"{who(say, self.house)} replaces {old} with {new}{self.because(say)}"


class PortTaken(Fact, frozen=True):
    house: str
    port: str
    ships: int

    def change(self, state: State) -> None:
        for _ in range(self.ships):
            station(state, self.house, self.port, ("ship",), routed=False)

    def describe(self, say: Say) -> str:
        names = say.pack.names
        return f"{who(say, self.house)} puts {counted(self.ships, 'ship')} in {names[self.port]}."


class InfluenceShifted(Fact, frozen=True):
    house: str
    track: Track
    position: int
    """From 1."""

    def change(self, state: State) -> None:
        state.tracks[self.track].remove(self.house)
        state.tracks[self.track].insert(self.position - 1, self.house)

    def describe(self, say: Say) -> str:
        track = wording.TRACKS[self.track]
        text = f"{who(say, self.house)} goes to place {self.position} on {track}"
        if self.track == "iron_throne" and self.cause in say.pack.house_card:
            text += "; marches go on by place, so a house may be passed over for one lap"
        return text + self.because(say)


class CardsDiscarded(Detail, frozen=True):
    house: str
    cards: tuple[str, ...]

    def change(self, state: State) -> None:
        house = state.houses[self.house]
        house.hand = [card for card in house.hand if card not in self.cards]
        house.discards += self.cards

    def describe(self, say: Say) -> str:
        cards = wording.names(say.pack, self.cards)
        return f"{who(say, self.house)} discards {cards}{self.because(say)}"


class CardsRegained(Fact, frozen=True):
    house: str
    cards: tuple[str, ...]

    def change(self, state: State) -> None:
        house = state.houses[self.house]
        house.discards = [card for card in house.discards if card not in self.cards]
        house.hand = sorted([*house.hand, *self.cards])

    def describe(self, say: Say) -> str:
        cards = wording.names(say.pack, self.cards)
        return f"{who(say, self.house)} takes back {cards}{self.because(say)}"
