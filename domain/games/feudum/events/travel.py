"""Pawns and monsters come, go and move."""

from bisect import insort
from typing import Literal

from msgspec.structs import replace

from domain.games.feudum import wording
from domain.games.feudum.state import Beast, Pawn, State
from domain.games.feudum.vocabulary import Character, Good, Mode, Monster
from domain.games.feudum.wording import Say
from domain.messages import Event
from domain.secrecy import Seat


class PawnEntered(Event, frozen=True):
    seat: Seat
    pawn: int
    character: Character
    location: str

    def apply(self, state: State) -> None:
        state.players[self.seat].pawns[self.pawn] = Pawn(self.character, self.location)

    def describe(self, say: Say) -> str:
        pawn, where = wording.one(self.character), say.pack.names[self.location]
        return f"{say.seat(self.seat)} brings {pawn} to {where}."


class PawnLeft(Event, frozen=True):
    seat: Seat
    pawn: int
    was: Pawn
    why: Literal["withdrawn", "defeated", "unfed"]

    def apply(self, state: State) -> None:
        _disembark(state, self.was)
        state.bag["sulfur"] += self.was.drunk
        state.players[self.seat].pawns[self.pawn] = None

    def describe(self, say: Say) -> str:
        where = say.pack.names[self.was.location]
        return f"{say.seat(self.seat)}'s {self.was.character} leaves {where}, {self.why}."


class PawnMoved(Event, frozen=True):
    seat: Seat
    pawn: int
    was: Pawn
    to: str
    mode: Mode
    launched: bool = False

    def apply(self, state: State) -> None:
        player, was = state.players[self.seat], self.was
        vessel = None if self.mode == "road" or self.mode == "ferry" else self.mode
        if vessel != was.vessel:
            _disembark(state, was)
            if vessel:
                (player if self.launched else state.sites[was.location]).vessels.remove(vessel)
        player.pawns[self.pawn] = replace(was, location=self.to, vessel=vessel)

    def describe(self, say: Say) -> str:
        start, end = say.pack.names[self.was.location], say.pack.names[self.to]
        how = f"{'a newly launched ' * self.launched}{wording.plain(self.mode)}"
        return f"{say.seat(self.seat)}'s {self.was.character} goes from {start} to {end} by {how}."


class MonsterMoved(Event, frozen=True):
    seat: Seat
    monster: Monster
    to: str

    def apply(self, state: State) -> None:
        state.beasts[self.monster] = Beast(self.seat, self.to)

    def describe(self, say: Say) -> str:
        monster = wording.plain(self.monster)
        return f"{say.seat(self.seat)}'s {monster} goes to {say.pack.names[self.to]}."


class GoodPilfered(Event, frozen=True):
    seat: Seat
    location: str
    good: Good

    def apply(self, state: State) -> None:
        state.players[self.seat].receive((self.good,), state.sites[self.location].goods)

    def describe(self, say: Say) -> str:
        return f"{say.seat(self.seat)} pilfers 1 {self.good} at {say.pack.names[self.location]}."


class VoyageAdvanced(Event, frozen=True):
    seat: Seat
    space: int

    def apply(self, state: State) -> None:
        player = state.players[self.seat]
        player.discs -= not player.voyage
        player.voyage = self.space

    def describe(self, say: Say) -> str:
        return f"{say.seat(self.seat)} reaches space {self.space} of the epic voyage."


def _disembark(state: State, pawn: Pawn) -> None:
    if pawn.vessel:
        insort(state.sites[pawn.location].vessels, pawn.vessel)
        state.just_left.append((pawn.location, pawn.vessel))
