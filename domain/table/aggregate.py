"""The table aggregate: turns commands into chained commits, and commits back into a position."""

from typing import Any

import msgspec

from domain.bots import Sight
from domain.commits import FORMAT, Commit, Entry, chain_hash
from domain.game import Game, Scores, Setup
from domain.messages import Command, Event
from domain.options import Option, Question
from domain.packs import Pack
from domain.refusals import Refused
from domain.secrecy import ALL, Seat, Viewer
from domain.table.codec import TABLE_EVENTS, codec_for
from domain.table.commands import Resign
from domain.table.events import GameStarted
from domain.table.rules import Decision
from domain.table.state import TableState
from domain.title import Title

_TABLE_EVENTS = frozenset(TABLE_EVENTS)
_RESTORE_SPAN = 64
"""The most commits that a restore folds again. No state is copied for each command."""


class Table:
    """A table and its game, as of its latest commit or of a snapshot."""

    state: TableState
    game: Game[Any, Any] | None
    _base: bytes
    _since: list[Entry]
    """With `_base`, a recent snapshot, what `abandon` restores from."""
    _asked: dict[Seat, Question | None] | None

    def __init__(
        self, id: str, title: Title, pack: Pack, seed: bytes, snapshot: bytes | None = None
    ) -> None:
        self.id = id
        self.title = title
        self.pack = pack
        self.seed = seed
        self.codec = codec_for(title)
        self._load(snapshot or msgspec.msgpack.encode((TableState(), None)))

    # Commands

    def propose(
        self, seat: Seat | None, command: Command, at: int, *, by_bot: bool = False
    ) -> Entry:
        """Decide a command. The caller must then `confirm` the entry or `abandon` it.

        A refused or failed command leaves no trace.
        """
        state, before = self.state, self._questions()
        decision = Decision(self, max(at, state.at))
        if self.game:
            self.game.emitted = []
        try:
            decision.make(seat, command, by_bot)
            self._asked = None
            after = self._questions()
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
                asked=tuple(n for n in after if n == seat or after[n] != before.get(n)),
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
        state.seq, state.hash, state.at = commit.seq, entry.hash, commit.at
        state.waiting_on = commit.waiting_on
        for draw in commit.draws:
            state.draws[draw.source] = draw.index + 1
        for seat in commit.asked:
            player = state.players[seat]
            player.prompt, player.asked_at = commit.seq, commit.at
            if seat not in commit.waiting_on or (seat == commit.seat and not commit.by_bot):
                player.late = False
        self._since.append(entry)
        if len(self._since) >= _RESTORE_SPAN:
            self._base, self._since = self.snapshot(), []

    def abandon(self) -> None:
        """Go back to the latest confirmed commit."""
        since = self._since
        self._load(self._base)
        for entry in since:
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
        self._asked = None
        self.confirm(entry)

    def apply(self, event: Event) -> None:
        if type(event) not in _TABLE_EVENTS:
            event.apply(self.running_game().state)
            return
        event.apply(self.state)
        if isinstance(event, GameStarted):
            self.game = self._new_game(None)

    def snapshot(self) -> bytes:
        return msgspec.msgpack.encode((self.state, self.game.state if self.game else None))

    def _load(self, snapshot: bytes) -> None:
        self.state, game_state = self.codec.snapshot(snapshot)
        self.game = None if game_state is None else self._new_game(game_state)
        self._base, self._since, self._asked = snapshot, [], None

    def _new_game(self, state: Any) -> Game[Any, Any]:
        terms = self.state.terms
        settings = msgspec.convert(terms.settings, self.title.settings)
        setup = Setup(terms.variant, terms.seats, settings)
        return self.title.game(self.pack.components, setup, state)

    # Queries

    def running_game(self) -> Game[Any, Any]:
        if self.game is None:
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

    def table_options(self, seat: Seat) -> list[Option]:
        if self.state.status != "playing" or self.state.players[seat].forfeited:
            return []
        return [Option("Resign", Resign())]

    def sees_as(self, viewer: Viewer) -> Viewer:
        """When a game ends, everything in it opens."""
        return ALL if self.state.status == "finished" else viewer

    def view(self, viewer: Viewer) -> msgspec.Struct | None:
        return self.game.view(self.sees_as(viewer)) if self.game else None

    def sight(self, seat: Seat) -> Sight:
        return Sight(
            seat,
            self.pack.components,
            lambda: self.view(seat),
            self.options(seat),
            lambda draft: self.narrow(seat, draft),
        )

    def scores(self) -> Scores:
        if self.state.status == "finished":
            return list(self.state.scores)
        return self.game.scores() if self.game else [{} for _ in range(self.state.terms.seats)]

    def totals(self) -> list[int]:
        return [sum(points.values()) for points in self.scores()]

    def _questions(self) -> dict[Seat, Question | None]:
        if self._asked is None:
            game, over = self.game, self.state.status == "finished"
            seats = range(self.state.terms.seats)
            self._asked = {n: None if over else game.question(n) for n in seats} if game else {}
        return self._asked
