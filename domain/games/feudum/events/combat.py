"""Attacks and starvings."""

from typing import ClassVar

from msgspec.structs import replace

from domain.games.feudum import wording
from domain.games.feudum.state import State
from domain.games.feudum.steps import Arming, Assault, Defending, Starving
from domain.games.feudum.vocabulary import Marker, Monster
from domain.games.feudum.wording import Say
from domain.messages import Event, Weight
from domain.secrecy import Seat, Secret
from domain.steps import top
from domain.words import counted


class AttackLaunched(Event, frozen=True):
    assault: Assault
    victim: str
    """The target's character, or what else it is."""

    def apply(self, state: State) -> None:
        state.steps.append(Defending(self.assault))

    def describe(self, say: Say) -> str:
        assault = self.assault
        return (
            f"{say.seat(assault.attacker)} attacks {say.seat(assault.defender)}'s"
            f" {wording.plain(self.victim)} at {say.pack.names[assault.location]},"
            f" {assault.attack} against {assault.defence}."
        )


class DefendShown(Event, frozen=True):
    """The card is played out of turn."""

    seat: Seat

    def apply(self, state: State) -> None:
        player = state.players[self.seat]
        player.hand.remove("defend")
        player.played.append("defend")

    def describe(self, say: Say) -> str:
        return f"{say.seat(self.seat)} plays Defend out of turn."


class DefenceSet(Event, frozen=True):
    seat: Seat
    defence: int

    weight: ClassVar[Weight] = "detail"

    def apply(self, state: State) -> None:
        state.steps[-1] = Arming(replace(top(state, Defending).assault, defence=self.defence))

    def describe(self, say: Say) -> str:
        return f"{say.seat(self.seat)}'s defence stands at {self.defence}."


class AttackDecided(Event, frozen=True):
    seat: Seat
    attack: int
    defence: int
    won: bool

    def apply(self, state: State) -> None:
        state.steps.pop()

    def describe(self, say: Say) -> str:
        result = "succeeds" if self.won else "fails"
        return f"{say.seat(self.seat)}'s attack {result}, {self.attack} against {self.defence}."


class MonsterDefeated(Event, frozen=True):
    seat: Seat
    monster: Monster

    def apply(self, state: State) -> None:
        state.players[state.beasts.pop(self.monster).owner].markers += 1
        state.players[self.seat].monsters_defeated += 1

    def describe(self, say: Say) -> str:
        return f"{say.seat(self.seat)} defeats the {wording.plain(self.monster)}, which runs wild."


class FeudumRazed(Event, frozen=True):
    location: str
    returned: tuple[Seat, ...]
    """One entry for each marker that goes back to its owner."""
    ruler: Seat | None

    def apply(self, state: State) -> None:
        site = state.sites[self.location]
        site.kind, site.guild = "outpost", None
        site.ruler, site.serf, site.subject = self.ruler, None, False
        for seat in self.returned:
            state.players[seat].markers += 1

    def describe(self, say: Say) -> str:
        ruler = "nobody" if self.ruler is None else say.seat(self.ruler)
        return f"The feudum at {say.pack.names[self.location]} is now an outpost, ruled by {ruler}."


class StarvingBegan(Event, frozen=True):
    seat: Seat
    victim: Seat
    location: str
    marker: Marker

    def apply(self, state: State) -> None:
        state.steps.append(Starving(self.seat, self.victim, self.location, self.marker))

    def describe(self, say: Say) -> str:
        target = f"{say.seat(self.victim)}'s {self.marker} at {say.pack.names[self.location]}"
        return f"{say.seat(self.seat)}'s noble sets out to starve {target}."


class MarkerStarved(Event, frozen=True):
    victim: Seat
    location: str
    marker: Marker
    beads: int

    def apply(self, state: State) -> None:
        site = state.sites[self.location]
        if self.marker == "serf":
            site.serf = None
        else:
            site.subject = False
        state.players[self.victim].markers += 1
        state.pile, state.chickens = sorted(state.pile + state.chickens), []
        state.steps.pop()

    def describe(self, say: Say) -> str:
        beads = f", and the chickens lose {counted(self.beads, 'bead')}" if self.beads else ""
        where = say.pack.names[self.location]
        return f"{say.seat(self.victim)}'s {self.marker} is starved out of {where}{beads}."


class ImmunityGranted(Event, frozen=True):
    victim: Seat
    location: str
    marker: Marker
    sealed: bool
    disc: Secret[int | None]

    def apply(self, state: State) -> None:
        if (disc := self.disc.open()) is not None:
            state.pile.remove(disc)
            state.sites[self.location].immunity[self.marker] = disc
        state.steps.pop()

    def describe(self, say: Say) -> str:
        seal = ", and a seal protects it from now on" if self.sealed else ""
        return f"{say.seat(self.victim)}'s {self.marker} is fed{seal}."


class ServiceDone(Event, frozen=True):
    seat: Seat
    space: int

    def apply(self, state: State) -> None:
        player = state.players[self.seat]
        player.discs, player.military = player.discs - 1, self.space

    def describe(self, say: Say) -> str:
        return f"{say.seat(self.seat)} puts a disc on military space {self.space}."
