"""The table aggregate: turns commands into chained commits, and commits back into a position."""

from collections.abc import Sequence
from typing import Any

import msgspec

from domain.bots import Sight
from domain.commits import FORMAT, Commit, Entry, Mark, chain_hash
from domain.game import Game, Scores, Setup
from domain.messages import Command, Event, Voice
from domain.options import Option, Question
from domain.packs import Pack
from domain.refusals import Refused
from domain.secrecy import ALL, PUBLIC, Seat, Viewer
from domain.table import clocks, rules, takebacks
from domain.table.codec import codec_for
from domain.table.commands import HaltGame
from domain.table.decision import Decision
from domain.table.events import TABLE_EVENTS
from domain.table.events.history import PlayRewound
from domain.table.events.life import GameStarted, PositionInherited
from domain.table.matters import Role
from domain.table.past import Past
from domain.table.quiet import Stretch
from domain.table.state import TableState, business_key
from domain.title import Title

_TABLE_EVENTS = frozenset(TABLE_EVENTS)
_RESTORE_SPAN = 64
"""The most commits that a restore folds again. No state is copied for each command."""


class Table:
    """A table and its game, as of its latest commit or of a snapshot."""

    state: TableState
    game: Game[Any, Any] | None
    imported = False
    """It was played on another server. No commit can say so, since they are kept byte for byte."""
    outages: Sequence[Stretch] = ()
    """Those that the server knows of. The next commit credits any that are new to the table."""
    _asked: dict[Seat, Question | None] | None
    _scores: Scores | None
    """Both are worked out once for each position."""

    def __init__(
        self, id: str, title: Title, pack: Pack, seed: bytes, snapshot: bytes | None = None
    ) -> None:
        self.id = id
        self.title = title
        self.pack = pack
        self.seed = seed
        self.codec = codec_for(title)
        snapshot = snapshot or msgspec.msgpack.encode((TableState(), None))
        self._load(snapshot)
        self.past = Past(self.state.seq, snapshot)

    # Commands

    def propose(
        self,
        seat: Seat | None,
        command: Command,
        at: int,
        *,
        by_bot: bool = False,
        inherited: Sequence[Event] = (),
    ) -> Entry:
        """Decide a command. The caller must then `confirm` the entry or `abandon` it.

        A refused or failed command leaves no trace. One that goes back further than `past`
        reaches raises `PastNeeded`. `inherited` is for opening a fork: the events of its game.
        """
        state = self.state
        before = {} if isinstance(command, HaltGame) else self._questions()
        decision = Decision(self, max(at, state.at))
        if self.game:
            self.game.emitted = []
        self._scores = None
        try:
            rules.decide(decision, seat, command, by_bot, inherited)
            self._asked = self._scores = None
            after, again = self._questions(), decision.asked_again
            commit = Commit(
                format=FORMAT,
                seq=state.seq + 1,
                at=decision.at,
                revision=self.title.revision,
                seat=seat,
                by_bot=by_bot,
                command=command,
                events=tuple(decision.events),
                draws=tuple(decision.chance.draws) if decision.chance else (),
                asked=tuple(n for n in after if n in again or after[n] != before.get(n)),
                waiting_on=tuple(n for n, asked in after.items() if asked and asked.required),
            )
            body = msgspec.json.encode(commit)
        except BaseException as error:
            changed = decision.events or (self.game and self.game.emitted)
            if changed or not isinstance(error, Refused):
                self.abandon()
            raise
        return Entry(commit, body, chain_hash(state.hash, self.seed, commit.seq, body))

    def confirm(self, entry: Entry) -> None:
        """Make an entry, whose events have been applied, the latest commit."""
        state, commit = self.state, entry.commit
        if not takebacks.is_move(commit):
            key = business_key(commit.seat, commit.command)
            state.business[key] = state.business.get(key, 0) + 1
        elif commit.seat is not None:
            takebacks.note_move(state, commit.seat, commit)
        clocks.count_time(state, commit)
        state.seq, state.hash, state.at = commit.seq, entry.hash, commit.at
        state.waiting_on = commit.waiting_on
        for draw in commit.draws:
            state.draws[draw.source] = draw.index + 1
        for seat in commit.asked:
            state.players[seat].prompt = commit.seq
        self.past.keep(entry)
        if state.rewound_at == state.seq or state.seq - self.past.latest_snapshot >= _RESTORE_SPAN:
            self.past.keep_snapshot(state.seq, self.snapshot())

    def abandon(self) -> None:
        """Go back to the latest confirmed commit."""
        snapshot, entries = self.past.way_to(self.state.seq)
        self._load(snapshot)
        for entry in entries:
            self.fold(entry)

    def execute(
        self, seat: Seat | None, command: Command, at: int, *, by_bot: bool = False
    ) -> Entry:
        """Propose and confirm, where no store has a say."""
        entry = self.propose(seat, command, at, by_bot=by_bot)
        self.confirm(entry)
        return entry

    # History

    def fold(self, entry: Entry) -> None:
        """Take in a stored commit. Nothing is judged, so a rule fix cannot break a stored game."""
        if entry.commit.seq != self.state.seq + 1:
            raise ValueError(f"commit {entry.commit.seq} cannot follow {self.state.seq}")
        for event in entry.commit.events:
            self.apply(event)
        self._asked = self._scores = None
        self.confirm(entry)

    def apply(self, event: Event) -> None:
        if type(event) not in _TABLE_EVENTS:
            if self.game is None:
                raise ValueError("a game's event cannot come before its game")
            event.apply(self.game.state)
            return
        if isinstance(event, PlayRewound):
            then = self.as_of(event.to)
            event.restore(self.state, then.state)
            self.game = then.game
        elif isinstance(event, GameStarted | PositionInherited) and self.game is None:
            self.game = self._new_game(None)
        event.apply(self.state)

    def as_of(self, seq: int) -> "Table":
        """A copy as it stood after an earlier commit. May raise `PastNeeded`."""
        snapshot, entries = self.past.way_to(seq)
        then = Table(self.id, self.title, self.pack, self.seed, snapshot)
        for entry in entries:
            then.fold(entry)
        return then

    def commit(self, seq: int) -> Commit[Any, Any]:
        """May raise `PastNeeded`."""
        return self.past.entries(seq - 1, seq)[0].commit

    def has_lately(self, mark: Mark) -> bool:
        """Whether this is the latest commit, or another that is still at hand."""
        state = self.state
        return mark.hash == (state.hash if mark.seq == state.seq else self.past.hash_at(mark.seq))

    def snapshot(self) -> bytes:
        return msgspec.msgpack.encode((self.state, self.game.state if self.game else None))

    def _load(self, snapshot: bytes) -> None:
        self.state, game_state = self.codec.snapshot(snapshot)
        self.game = None if game_state is None else self._new_game(game_state)
        self._asked = self._scores = None

    def _new_game(self, state: Any) -> Game[Any, Any]:
        terms = self.state.terms
        settings = msgspec.convert(terms.settings, self.title.settings)
        setup = Setup(terms.variant, terms.seats, settings)
        return self.title.game(self.pack.components, setup, state)

    # Queries

    def running_game(self) -> Game[Any, Any]:
        if self.game is None or self.state.status == "open":
            raise Refused("TBL-1.3", "The game starts when every seat is taken.")
        return self.game

    def question(self, seat: Seat) -> Question | None:
        return self._questions().get(seat)

    def options(self, seat: Seat) -> list[Option]:
        return list(self.running_game().options(seat)) if self.question(seat) else []

    def narrow(self, seat: Seat, draft: Command) -> list[Option]:
        if self.question(seat) is None:
            raise Refused("TBL-2.1", "You have nothing to decide now.")
        if not (options := list(self.running_game().narrow(seat, draft))):
            raise Refused("TBL-2.3", "That draft does not lead to a legal move.")
        return options

    def sees_as(self, who: Viewer | Role, seq: int | None = None) -> Viewer:
        """Whose secrets somebody may see now, of the commit `seq` or else the latest."""
        state = self.state
        if state.status == "finished":
            return ALL
        if isinstance(who, int):
            return PUBLIC if who in state.players and state.players[who].forfeited else who
        if who == "commentator":
            return ALL if who in state.officials else PUBLIC
        if who == "referee":
            looked = state.officials[who].looked if who in state.officials else 0
            changed = max(state.last_move or 0, state.rewound_at)
            return ALL if looked and min(seq or state.seq, changed) <= looked else PUBLIC
        return who

    def view(self, who: Viewer | Role) -> msgspec.Struct | None:
        if self.state.status == "open" or self.state.cancelled:
            return None
        try:
            return self.running_game().view(self.sees_as(who))
        except Exception:
            if self.state.halted:  # perhaps for this very crash
                return None
            raise

    def voice(self, names: Sequence[str]) -> Voice[Any]:
        return Voice(names, self.pack.components, self.game.factions() if self.game else ())

    def sight(self, seat: Seat) -> Sight:
        return Sight(
            seat,
            self.pack.components,
            lambda: self.running_game().view(seat),
            self.options(seat),
            lambda draft: self.narrow(seat, draft),
        )

    def scores(self) -> Scores:
        if self.state.status == "finished":
            return list(self.state.scores)
        if self.game is None:
            return [{} for _ in range(self.state.terms.seats)]
        if self._scores is None:
            self._scores = self.game.scores()
        return self._scores

    def totals(self) -> list[int]:
        return [sum(points.values()) for points in self.scores()]

    def _questions(self) -> dict[Seat, Question | None]:
        if self._asked is None:
            game = None if self.state.status == "open" else self.game
            over = self.state.status == "finished"
            seats = range(self.state.terms.seats)
            self._asked = {n: None if over else game.question(n) for n in seats} if game else {}
        return self._asked
