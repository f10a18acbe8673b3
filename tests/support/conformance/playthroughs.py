"""Seeded self-play, done once for each subject and shared by every check."""

from collections import defaultdict
from dataclasses import dataclass, field
from functools import cache
from itertools import islice, zip_longest
from random import Random
from typing import NamedTuple

from domain.commits import Entry
from domain.table.aggregate import Table
from domain.table.selfplay import SelfPlay
from tests.support.tables import position, restored


@dataclass(eq=False)
class Playthrough:
    name: str
    table: Table
    """As play left it."""
    entries: list[Entry] = field(default_factory=list)
    broken: list[str] = field(default_factory=list)
    """The invariants that did not hold on the way."""
    diverged_at: int | None = None
    """The first commit whose stored bytes did not fold to the live state."""

    def blank(self):
        table = self.table
        return Table(table.id, table.title, table.pack, table.seed)


class Position(NamedTuple):
    """A moment of a playthrough, before its commit `seq + 1`."""

    game: Playthrough
    seq: int
    snapshot: bytes

    def __str__(self):
        return f"{self.game.name}, after commit {self.seq}"

    @property
    def next(self):
        return self.game.entries[self.seq]

    def table(self):
        return restored(self.game.table, self.snapshot)


@cache
def playthroughs(subject):
    games = [_play(subject, 0)]
    while sum(len(game.entries) for game in games) < subject.commits:
        games.append(_play(subject, len(games)))
    return games


@cache
def positions(subject):
    """Shared evenly among the kinds of move, so that a rare step is checked like a common one.

    With fewer positions than kinds, a subject takes its rarest kinds and some of the others.
    """
    by_move = defaultdict(list)
    for game in playthroughs(subject):
        for entry in game.entries[1:]:
            by_move[type(entry.commit.command)].append((game, entry.commit.seq - 1))
    for moments in by_move.values():
        Random(str(subject)).shuffle(moments)
    kinds, rare = sorted(by_move.values(), key=len), subject.positions // 2
    kinds[rare:] = Random(str(subject)).sample(kinds[rare:], len(kinds[rare:]))
    in_turn = (each for rank in zip_longest(*kinds) for each in rank if each)
    chosen = set(islice(in_turn, subject.positions or len(kinds)))
    found = []
    for game in playthroughs(subject):
        table = game.blank()
        for entry in game.entries:
            if (game, table.state.seq) in chosen:
                found.append(Position(game, table.state.seq, table.snapshot()))
            table.fold(entry)
    return found


def stored(table, entry):
    """The entry as it would come back from the store."""
    return table.codec.entry(entry.body, entry.hash)


def _play(subject, number):
    name, bots = f"{subject} game {number}", [subject.bot] * subject.terms.seats
    play = SelfPlay(subject.title, subject.pack, subject.terms, bots, name)
    game = Playthrough(name, play.table)
    live, folded = play.table, game.blank()
    for entry in play:
        game.entries.append(entry)
        seq = entry.commit.seq
        game.broken += (f"commit {seq}: {each}" for each in live.title.broken_invariants(live.game))
        if game.diverged_at is None:
            folded.fold(stored(live, entry))
            if position(folded) != position(live):
                game.diverged_at = seq
    return game
