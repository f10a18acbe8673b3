"""Turns, decisions, dice and voyages."""

from typing import ClassVar

from domain.games.odin import wording
from domain.games.odin.agenda import Agenda
from domain.games.odin.puzzle import SILVER, Layout
from domain.games.odin.state import Crew, OpenStrip, State, Turn
from domain.games.odin.wording import Say
from domain.messages import Detail, Event, Weight
from domain.secrecy import Seat
from domain.words import counted


class TurnBegan(Detail, frozen=True):
    seat: Seat

    parts_turns: ClassVar[bool] = True

    def apply(self, state: State) -> None:
        state.steps.append(Turn(self.seat))

    def describe(self, say: Say) -> str:
        return f"It is {say.seat(self.seat)}'s turn."


class TurnEnded(Detail, frozen=True):
    seat: Seat

    def apply(self, state: State) -> None:
        state.steps.pop()

    def describe(self, say: Say) -> str:
        return f"{say.seat(self.seat)}'s turn ends."


class Passed(Event, frozen=True):
    seat: Seat

    def apply(self, state: State) -> None:
        state.players[self.seat].passed = True

    def describe(self, say: Say) -> str:
        return f"{say.seat(self.seat)} {'is done for the round' if self.automatic else 'passes'}."


class VikingsPlaced(Event, frozen=True):
    seat: Seat
    space: str
    column: int
    vikings: int
    imitated: str | None = None

    def apply(self, state: State) -> None:
        player = state.players[self.seat]
        player.thing -= self.vikings
        player.columns.append(self.column)
        state.occupied[self.space] = Crew(self.seat, self.vikings, state.round)
        state.last_placer, state.steps[-1] = self.seat, Turn(self.seat, self.column)

    def describe(self, say: Say) -> str:
        where = wording.space(say.pack, self.space)
        copy = f", to copy {wording.space(say.pack, self.imitated)}" if self.imitated else ""
        return f"{say.seat(self.seat)} sends {counted(self.vikings, 'Viking')} to {where}{copy}."


class ActionGranted(Event, frozen=True):
    seat: Seat
    like: str
    """The space whose effect it has."""

    def apply(self, state: State) -> None:
        pass

    def describe(self, say: Say) -> str:
        action = wording.space(say.pack, self.like)
        return f"{say.seat(self.seat)} takes the action {action} without Vikings."


class EffectLapsed(Event, frozen=True):
    seat: Seat

    def apply(self, state: State) -> None:
        pass

    def describe(self, say: Say) -> str:
        return f"{say.seat(self.seat)} can no longer carry out the effect, which lapses."


class VikingsReturned(Event, frozen=True):
    seat: Seat
    space: str
    count: int

    def apply(self, state: State) -> None:
        state.players[self.seat].thing += self.count
        crew = state.occupied[self.space]
        if left := crew.vikings - self.count:
            state.occupied[self.space] = Crew(crew.seat, left, crew.round)
        else:
            del state.occupied[self.space]

    def describe(self, say: Say) -> str:
        where = wording.space(say.pack, self.space)
        return f"{say.seat(self.seat)} gets {counted(self.count, 'Viking')} back from {where}."


class DecisionOpened(Event, frozen=True):
    seat: Seat
    agenda: Agenda

    weight: ClassVar[Weight] = "silent"

    def apply(self, state: State) -> None:
        state.players[self.seat].agendas.append(self.agenda)

    def describe(self, say: Say) -> str:
        return f"{say.seat(self.seat)} has a decision to make."


class DecisionClosed(Event, frozen=True):
    seat: Seat
    declined: bool = False

    weight: ClassVar[Weight] = "silent"

    def apply(self, state: State) -> None:
        state.players[self.seat].agendas.pop()

    def describe(self, say: Say) -> str:
        return f"{say.seat(self.seat)} {'declines' if self.declined else 'decides'}."


class DieRolled(Event, frozen=True):
    seat: Seat
    die: int
    face: int
    result: int
    ore: int = 0
    """What the ore on ships adds, or takes off."""
    cards: dict[str, int] = {}
    """Likewise for each card."""

    reveals: ClassVar[bool] = True

    def apply(self, state: State) -> None:
        pass

    def describe(self, say: Say) -> str:
        result = f", which counts as {self.result}" if self.result != self.face else ""
        return f"{say.seat(self.seat)} rolls {self.face} on the {self.die}-sided die{result}."


class OutcomeDeclared(Event, frozen=True):
    seat: Seat
    success: bool

    def apply(self, state: State) -> None:
        pass

    def describe(self, say: Say) -> str:
        return f"{say.seat(self.seat)} {'succeeds' if self.success else 'fails'}."


class StripQuarried(Event, frozen=True):
    seat: Seat
    strip: str
    count: int
    items: dict[str, int]

    def apply(self, state: State) -> None:
        for item, count in self.items.items():
            state.players[self.seat].add(item, count)
        index = [each.id for each in state.strips].index(self.strip)
        left = state.strips[index].items[self.count :]
        state.strips[index : index + 1] = [OpenStrip(self.strip, left)] if left else []

    def describe(self, say: Say) -> str:
        items = wording.items(say.pack, self.items)
        return f"{say.seat(self.seat)} takes {items} from a mountain strip."


class IslandClaimed(Event, frozen=True):
    seat: Seat
    board: str
    silver: int

    def apply(self, state: State) -> None:
        state.islands = [each for each in state.islands if each.board != self.board]
        state.players[self.seat].boards.append(Layout(self.board))
        state.players[self.seat].add(SILVER, self.silver)

    def describe(self, say: Say) -> str:
        silver = f" and finds {self.silver} silver" if self.silver else ""
        return f"{say.seat(self.seat)} explores {say.pack.item_names[self.board]}{silver}."


class Emigrated(Event, frozen=True):
    seat: Seat
    ship: str
    berth: int

    def apply(self, state: State) -> None:
        del state.players[self.seat].ships[self.berth]
        state.players[self.seat].emigrated.append(self.ship)

    def describe(self, say: Say) -> str:
        return f"{say.seat(self.seat)} sends emigrants off in a {say.pack.item_names[self.ship]}."
