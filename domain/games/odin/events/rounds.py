"""Set-up, and the phases that belong to the whole table."""

from typing import ClassVar

from domain.games.odin import wording
from domain.games.odin.puzzle import HOME, SILVER, Layout
from domain.games.odin.state import (
    Closing,
    Island,
    OpenStrip,
    Phase,
    Player,
    State,
    Stop,
    Stopped,
    Upcoming,
)
from domain.games.odin.wording import Say
from domain.messages import Detail, Event, Weight
from domain.piles import Pile
from domain.secrecy import Seat
from domain.words import counted, listed


class TableLaid(Detail, frozen=True):
    first: Seat
    spaces: tuple[str, ...]
    islands: tuple[Island, ...]
    strips: tuple[str, ...]
    special_tiles: tuple[str, ...]
    buildings: dict[str, int]
    weapons: tuple[str, ...]
    occupations: tuple[str, ...]
    starting_cards: tuple[str, ...]

    def apply(self, state: State) -> None:
        state.first, state.spaces, state.islands = self.first, self.spaces, list(self.islands)
        state.special_tiles, state.buildings = list(self.special_tiles), dict(self.buildings)
        state.strip_pile, state.weapons = Pile.of(self.strips), Pile.of(self.weapons)
        state.occupations = Pile.of(self.occupations)
        state.starting_cards = Pile.of(self.starting_cards)

    def describe(self, say: Say) -> str:
        islands = listed(say.pack.item_names[each.board] for each in self.islands)
        return f"{say.seat(self.first)} starts. {islands} lie open to explorers."


class HomeFounded(Detail, frozen=True):
    seat: Seat
    vikings: int
    resting: int
    artisan_tile: str | None

    def apply(self, state: State) -> None:
        state.players.append(
            Player(
                boards=[Layout(HOME)],
                thing=self.vikings,
                resting=self.resting,
                artisan_tile=self.artisan_tile,
            )
        )

    def describe(self, say: Say) -> str:
        return f"{say.seat(self.seat)} has a home and {counted(self.vikings, 'Viking')}."


class RoundBegan(Event, frozen=True):
    round: int
    phases: tuple[Phase, ...]

    weight: ClassVar[Weight] = "heading"

    def apply(self, state: State) -> None:
        state.round, state.last_placer = self.round, None
        state.steps = [Closing(), *map(Upcoming, reversed(self.phases))]
        for player in state.players:
            player.passed, player.columns = False, []

    def describe(self, say: Say) -> str:
        return f"Round {self.round} begins."


class PhaseBegan(Detail, frozen=True):
    phase: Phase
    stop: Stop | None = None

    def apply(self, state: State) -> None:
        state.phase = self.phase
        state.steps[-1:] = [Stopped(self.stop)] if self.stop else []

    def describe(self, say: Say) -> str:
        return f"{wording.PHASES[self.phase]}."


class VikingsJoined(Detail, frozen=True):
    count: int

    def apply(self, state: State) -> None:
        for player in state.players:
            player.thing += self.count

    def describe(self, say: Say) -> str:
        return f"Each Thing Square gains {counted(self.count, 'Viking')}."


class IslandTurned(Event, frozen=True):
    tile: str
    was: str
    board: str

    def apply(self, state: State) -> None:
        turned = Island(self.tile, self.board)
        state.islands = [turned if each.tile == self.tile else each for each in state.islands]

    def describe(self, say: Say) -> str:
        names = say.pack.item_names
        return f"{names[self.was]} is turned over, and {names[self.board]} can be explored."


class SilverWashedUp(Detail, frozen=True):
    boards: tuple[str, ...]
    silver: int

    def apply(self, state: State) -> None:
        for index, each in enumerate(state.islands):
            if each.board in self.boards:
                state.islands[index] = Island(each.tile, each.board, each.silver + self.silver)

    def describe(self, say: Say) -> str:
        boards = listed(say.pack.item_names[each] for each in self.boards)
        return f"{self.silver} silver is put on {boards}."


class StartPlayerChanged(Event, frozen=True):
    seat: Seat

    def apply(self, state: State) -> None:
        state.first = self.seat

    def describe(self, say: Say) -> str:
        return f"{say.seat(self.seat)} placed Vikings last, and becomes the start player."


class ReadyGiven(Detail, frozen=True):
    seat: Seat
    before: Stop

    def apply(self, state: State) -> None:
        state.players[self.seat].ready = True

    def describe(self, say: Say) -> str:
        return f"{say.seat(self.seat)} is ready for {wording.STOPS[self.before]}."


class ReadyLapsed(Detail, frozen=True):
    seat: Seat

    def apply(self, state: State) -> None:
        state.players[self.seat].ready = False

    def describe(self, say: Say) -> str:
        return f"{say.seat(self.seat)} has gained something, and will be asked again."


class AllReady(Detail, frozen=True):
    before: Stop

    def apply(self, state: State) -> None:
        state.steps.pop()
        for player in state.players:
            player.ready = False

    def describe(self, say: Say) -> str:
        return f"Everybody is ready for {wording.STOPS[self.before]}."


class IncomePaid(Event, frozen=True):
    seat: Seat
    silver: int

    def apply(self, state: State) -> None:
        state.players[self.seat].add(SILVER, self.silver)

    def describe(self, say: Say) -> str:
        return f"{say.seat(self.seat)} earns {self.silver} silver."


class StripsTrimmed(Detail, frozen=True):
    items: dict[str, int]

    def apply(self, state: State) -> None:
        state.strips = [OpenStrip(s.id, s.items[1:]) for s in state.strips if len(s.items) > 1]

    def describe(self, say: Say) -> str:
        return f"The mountain strips lose {wording.items(say.pack, self.items)}."


class StripOpened(Detail, frozen=True):
    strip: OpenStrip
    kept_back: bool = False
    """It was not in the pile."""

    reveals: ClassVar[bool] = True

    def apply(self, state: State) -> None:
        if not self.kept_back:
            state.strip_pile.take(self.strip.id)
        state.strips.append(self.strip)

    def describe(self, say: Say) -> str:
        items = listed(wording.items(say.pack, each) for each in self.strip.items)
        return f"A mountain strip opens with {items}."


class VikingsCameHome(Detail, frozen=True):
    def apply(self, state: State) -> None:
        for crew in state.occupied.values():
            state.players[crew.seat].thing += crew.vikings
        state.occupied = {}

    def describe(self, say: Say) -> str:
        return "All Vikings return to their Thing Squares."


class CrewsChanged(Detail, frozen=True):
    spaces: tuple[str, ...]
    """Those that the resting crew comes back from."""

    def apply(self, state: State) -> None:
        (player,) = state.players
        back = sum(state.occupied.pop(space).vikings for space in self.spaces)
        player.thing, player.resting = player.resting + back, player.thing

    def describe(self, say: Say) -> str:
        return "The other crew comes home and takes over. This round's spaces stay blocked."


class VoyageEnded(Event, frozen=True):
    winners: tuple[Seat, ...]
    """Empty in a solo game."""
    points: int

    weight: ClassVar[Weight] = "heading"

    def apply(self, state: State) -> None:
        state.steps, state.winners = [], self.winners

    def describe(self, say: Say) -> str:
        points = counted(self.points, "point")
        if not self.winners:
            return f"The game ends with {points}."
        verb = "wins" if len(self.winners) == 1 else "share the win"
        return f"{listed(map(say.seat, self.winners))} {verb} with {points}."
