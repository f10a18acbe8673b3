"""The pushes and pulls that turn markers into seals, and seals into beads (FEU-15.6, FEU-16)."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import combinations

from domain.games.feudum import wording
from domain.games.feudum.commands import Guild
from domain.games.feudum.deals import Deal, Terms
from domain.games.feudum.events import guilds as events
from domain.games.feudum.state import State
from domain.games.feudum.supplies import draw_discs
from domain.refusals import Refused
from domain.secrecy import Seat, Secret
from domain.words import counted, seated

Gaps = list[set[str]]
"""The empty spaces of each unfinished row of the scrolls, or of each such column."""


class MarkersToSeals(Deal):
    fields = ("rows", "spaces")
    personal = True

    @staticmethod
    def basis(state: State, seat: Seat) -> object:
        return [bool(row) for row in state.rows], list(state.scrolls), len(state.pile)

    def read(self, draft: Guild) -> Terms:
        rows, spaces, manned, empty = draft.rows, draft.spaces, self._manned(), self._empty()
        possible = min(len(manned), len(empty), len(self.state.pile))
        stuck = "That needs a marker in a knight row, a seal in the pile and room on the scrolls."
        most, missing = self.can_move(len(rows), possible, "rows", stuck)
        if len(set(rows)) < len(rows) or any(row not in manned for row in rows):
            raise Refused(self.rule, "Choose different knight rows that hold a marker.")
        if len(set(spaces)) < len(spaces) or any(id not in empty for id in spaces):
            raise Refused(self.rule, "Choose different empty spaces of the scrolls.")
        uneven = Refused(self.rule, "Choose one space of the scrolls for each marker.")
        if len(spaces) > len(rows):
            raise uneven
        seats = [seated(seat) for seat in range(len(self.state.players))]
        markers = wording.markers(rows, seats) if rows else "markers"
        where = wording.spaces(self.pack, spaces) if spaces else "the scrolls"
        text = f"turn {markers} into {'a seal' if len(rows) == 1 else 'seals'} on {where}"
        if len(spaces) < len(rows):
            more = (draft.but(spaces=(*spaces, id)) for id in empty if id not in spaces)
            return Terms(text, more, uneven)
        more = (draft.but(rows=(*rows, n)) for n in manned if n not in rows and len(rows) < most)
        if missing:
            return Terms(text, more, missing)
        lines = _new_lines(self._gaps(), spaces)
        return Terms(f"{text}, completing {counted(lines, 'line')}", more, reach=(lines, lines))

    def examples(self, blank: Guild) -> Iterator[Guild]:
        """Markers come from the rows of others first."""
        rows = sorted(self._manned(), key=lambda row: row == self.seat)
        new_lines = partial(_new_lines, self._gaps())
        yield blank
        for size in range(1, min(self.function.count, len(rows)) + 1):
            if ways := list(combinations(self._empty(), size)):
                yield blank.but(rows=tuple(rows[:size]), spaces=max(ways, key=new_lines))

    def make(self, command: Guild) -> int:
        lines = _new_lines(self._gaps(), command.spaces)
        discs = Secret(tuple(draw_discs(self.game, len(command.spaces))))
        self.game.emit(events.ScrollsSealed(command.rows, command.spaces, discs, rule=self.rule))
        return lines

    def _manned(self) -> list[int]:
        return [row for row, markers in enumerate(self.state.rows) if markers]

    def _empty(self) -> list[str]:
        return [id for id in self.pack.scroll if id not in self.state.scrolls]

    def _gaps(self) -> list[Gaps]:
        rows, columns = defaultdict[int, set[str]](set), defaultdict[int, set[str]](set)
        for id in self._empty():
            rows[self.pack.scroll[id].row].add(id)
            columns[self.pack.scroll[id].column].add(id)
        return [list(rows.values()), list(columns.values())]


def _new_lines(gaps: list[Gaps], spaces: tuple[str, ...]) -> int:
    """Rows or columns, whichever gives more."""
    filled = set(spaces).issuperset
    return max([sum(map(filled, lines)) for lines in gaps])


class SealsToBeads(Deal):
    fields = ("spaces",)

    @staticmethod
    def basis(state: State, seat: Seat) -> object:
        return list(state.scrolls), state.rosary, state.chickens, [n.beads for n in state.players]

    def read(self, draft: Guild) -> Terms:
        spaces, stuck = draft.spaces, "That needs a seal on the scrolls and room on the rosary."
        most, missing = self.can_move(len(spaces), self._possible(), "seals", stuck)
        others = self.check_sealed(spaces)
        chosen = f" ({wording.spaces(self.pack, spaces)})" if spaces else ""
        text = f"turn {counted(most, 'seal')}{chosen} onto the rosary"
        if missing:
            return Terms(text, (draft.but(spaces=(*spaces, id)) for id in others), missing)
        total, unseen = sum(self.state.rosary), self._unseen()
        low, high = total + sum(unseen[:most]), total + sum(unseen[-most:])
        return Terms(f"{text}, bringing it to {_span(low, high)}", reach=(low, high))

    def examples(self, blank: Guild) -> Iterable[Guild]:
        most = min(self.function.count, self._possible())
        return [blank.but(spaces=tuple(self.check_sealed(())[:most]))]

    def make(self, command: Guild) -> int:
        values = tuple(self.state.scrolls[id] for id in command.spaces)
        self.game.emit(events.BeadsStrung(command.spaces, values, rule=self.rule))
        return sum(self.state.rosary)

    def _possible(self) -> int:
        return min(len(self.state.scrolls), self.numbers.rosary - len(self.state.rosary))

    def _unseen(self) -> list[int]:
        """The values that are not showing, which anybody can work out."""
        state = self.state
        values = sorted(each.value for each in self.pack.beads for _ in range(each.count))
        for beads in (state.rosary, state.chickens, *(player.beads for player in state.players)):
            for bead in beads:
                values.remove(bead)
        return values


class BeadToChicken(Deal):
    @staticmethod
    def basis(state: State, seat: Seat) -> object:
        return state.rosary, state.chickens

    def read(self, draft: Guild) -> Terms:
        low, high = (sum(self.state.chickens) + bead for bead in self.bead_pair())
        if len(self.state.chickens) >= self.numbers.chickens:
            raise Refused("FEU-15.4", "Every chicken has a bead.")
        text = f"move {self.bead_text()} from the rosary to the chickens"
        return Terms(f"{text}, bringing them to {_span(low, high)}", reach=(low, high))

    def make(self, command: Guild) -> int:
        self.game.emit(events.ChickenBlessed(self.draw_bead(), rule=self.rule))
        return sum(self.state.chickens)


def _span(low: int, high: int) -> str:
    return str(low) if low == high else f"between {low} and {high}"
