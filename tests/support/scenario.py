"""Given a position, when a seat moves, then these things hold: the half that suits any game.

A game's own half is `tests/support/games/<id>.py`.
"""

from contextlib import contextmanager

import pytest

from domain.chance import Chance, Draw
from domain.refusals import Refused
from tests.support.reaching import reachable
from tests.support.tables import fill_seats, open_table, position, restored


class Scenario:
    """A started table. Every move is also checked against the options and the invariants."""

    def __init__(self, title, **options):
        self.table = open_table(title, **options)
        self.entries = fill_seats(self.table)

    @property
    def game(self):
        return self.table.game

    @property
    def state(self):
        return self.table.game.state

    @property
    def waiting_on(self):
        return self.table.state.waiting_on

    @property
    def winners(self):
        """`None` until the game is over."""
        return self.table.state.winners if self.table.state.status == "finished" else None

    @contextmanager
    def given(self):
        """Arrange the game's state by hand. It must be one that the invariants allow."""
        yield self.state
        self.table = restored(self.table)
        self.table.state.waiting_on = tuple(
            seat
            for seat in self.table.state.players
            if (question := self.table.question(seat)) and question.required
        )
        self.table = restored(self.table)
        self._check_invariants()

    def play(self, *commands, seat=None):
        """Make moves, each for `seat` or else for the first seat that the game waits on."""
        for command in commands:
            mover = self._mover(seat)
            offered = self.offers(command, seat=mover)
            self.entries.append(self.table.execute(mover, command, self.table.state.at))
            assert offered, f"{command} was accepted, but no option leads to it"
            self._check_invariants()

    def refuses(self, command, rule, *, seat=None):
        """Asserts that the move is not offered, is refused under `rule`, and costs nothing."""
        mover, before = self._mover(seat), restored(self.table)
        assert not self.offers(command, seat=mover), f"{command} is offered"
        with pytest.raises(Refused) as refusal:
            self.table.execute(mover, command, self.table.state.at)
        assert refusal.value.rule == rule, str(refusal.value)
        assert position(self.table) == position(before)
        return refusal.value.reason

    def offers(self, command, *, seat=None):
        sight = self.table.sight(self._mover(seat))
        return reachable(command, sight.options, sight.narrow)

    def events(self, kind=object):
        """Those of the latest commit."""
        return [event for event in self.entries[-1].commit.events if isinstance(event, kind)]

    def _mover(self, seat):
        return self.waiting_on[0] if seat is None else seat

    def _check_invariants(self):
        assert list(self.table.title.broken_invariants(self.game)) == []


class Loaded(Chance):
    """Gives these values in turn, for a rule that is tested apart from its table."""

    def __init__(self, *values):
        super().__init__(b"")
        self._values = iter(values)

    def below(self, source, bound):
        value = next(self._values)
        assert value < bound
        self.draws.append(Draw(source, len(self.draws), bound, value))
        return value
